"""A Tiled map as a game uses it."""

import math
import os
from collections.abc import Iterable
from functools import reduce
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from glcore.base.color import Color
from glcore.base.errors import GlcoreError
from glcore.geometry.rect import Rect
from glcore.images.texture import Smooth
from glcore.tiles import tile as flags
from glcore.tiles.cells import union
from glcore.tiles.collision import Obstacles, Slide, slide
from glcore.tiles.drawing import Painter
from glcore.tiles.layers import Layer, ObjectLayer, TileLayer
from glcore.tiles.objects import MapObject
from glcore.tiles.properties import read_color, read_properties, switch
from glcore.tiles.reader import MapReader
from glcore.tiles.tile import Tile

if TYPE_CHECKING:
    from glcore.render.canvas import Canvas

MAX_MOVE = 1e12
_DIRECTIONS = {"right-down": (1, 1), "right-up": (1, -1), "left-down": (-1, 1), "left-up": (-1, -1)}


class TileMap:
    """An orthogonal map from Tiled, saved as TMX or JSON. Opening it needs no GL context.

    `solid` names layers whose every tile blocks `move`. `smooth=True` filters art that is not pixel art.
    `layers` lists every layer from back to front, and `time` is the clock of animated tiles.
    """

    FLIP_X, FLIP_Y, FLIP_DIAGONAL = flags.FLIP_X, flags.FLIP_Y, flags.FLIP_DIAGONAL

    def __init__(
        self, path: str | os.PathLike[str], *, solid: str | Iterable[str] = (), smooth: Smooth = False
    ) -> None:
        reader = MapReader(Path(path), smooth)
        section = reader.section
        self.tile_size = reader.cell_size
        self.properties = read_properties(section)
        self.background: Color | None = read_color(section, "backgroundcolor")
        self.layers = list(reader.layers(section))
        self.time = 0.0
        self._file, self._tilesets = section.file, reader.tilesets
        self._finite_span = None if reader.infinite else (0, 0, *reader.grid_size)
        self._tile_layers = [layer for layer in self.layers if isinstance(layer, TileLayer)]
        self._obstacles = [Obstacles(layer) for layer in self._tile_layers]
        self._painter = Painter(
            _DIRECTIONS[section.choice("renderorder", _DIRECTIONS, "right-down")],
            (section.number("parallaxoriginx", 0), section.number("parallaxoriginy", 0)),
        )
        marked = [layer for layer in self.layers if switch(layer.properties, "solid")]
        marked += map(self.layer, [solid] if isinstance(solid, str) else solid)
        for layer in self._tile_layers:
            layer.solid = any(map(layer.is_within, marked))

    @property
    def bounds(self) -> Rect:
        """The map's area in pixels; for an infinite map, the area that its tile layers cover."""
        filled = (layer.cells.span for layer in self._tile_layers if layer.cells.blocks)
        left, top, right, bottom = self._finite_span or reduce(union, filled, (0, 0, 0, 0))
        width, height = self.tile_size
        return Rect(left * width, top * height, (right - left) * width, (bottom - top) * height)

    @property
    def size(self) -> tuple[int, int]:
        """The width and height of `bounds`."""
        bounds = self.bounds
        return int(bounds.width), int(bounds.height)

    def update(self, dt: float) -> None:
        """Advance animated tiles."""
        self.time += dt

    def draw(self, gfx: "Canvas", *layers: str) -> None:
        """Draw the map, its origin at (0, 0): the named layers and groups, or all over its background."""
        x, y, width, height = self.bounds
        chosen = [
            layer for group in map(self.layer, layers) for layer in self.layers if layer.is_within(group)
        ]
        if not layers and self.background is not None:
            gfx.rect(x, y, width, height, self.background)
        self._painter.draw(gfx, chosen or self.layers, self.time, (x, y, x + width, y + height))

    def layer(self, name: str) -> Layer:
        """The layer or group with this name, or with this path, such as "town/roofs"."""
        found = [layer for layer in self.layers if layer.path == name]
        found = found or [layer for layer in self.layers if layer.name == name]
        if len(found) == 1:
            return found[0]
        paths = ", ".join(repr(layer.path) for layer in found or self.layers)
        if found:
            raise ValueError(
                f"{self._file} has several layers named {name!r} ({paths}); pass a path or rename one"
            )
        raise ValueError(f"{self._file} has no layer {name!r}; its layers are {paths}")

    def objects(
        self, *, name: str | None = None, type: str | None = None, layer: str | None = None
    ) -> list[MapObject]:
        """The objects with this name, type (Tiled's Class) and layer or group; by default, all."""
        group = None if layer is None else self.layer(layer)
        return [
            item
            for holder in self.layers
            if isinstance(holder, ObjectLayer) and (group is None or holder.is_within(group))
            for item in holder.objects
            if name in (None, item.name) and type in (None, item.type)
        ]

    def tile(self, gid: int) -> Tile:
        """The tile with this id, whatever its flip bits."""
        tile = self._tilesets.get(gid)
        if tile is None:
            raise ValueError(f"no tileset of {self._file} has tile id {gid}; ids start at 1")
        return tile

    def cell_at(self, x: float, y: float, layer: str | None = None) -> tuple[int, int]:
        """The (column, row) that holds a point of the map. Name a layer to allow for its offset."""
        return self._cell(x, y, None if layer is None else self.layer(layer))

    def tile_at(self, x: float, y: float, layer: str | None = None) -> Tile | None:
        """The tile whose cell holds a point of the map: in the named layer, or else the topmost one."""
        for grid in reversed(self._tile_layers) if layer is None else [self._tile_layer(layer)]:
            if gid := grid[self._cell(x, y, grid)]:
                return grid.palette[gid]
        return None

    def cells(self, layer: str, *, type: str | None = None) -> list[tuple[int, int]]:
        """The (column, row) of each tile in a layer, or of each of one type (Tiled's Class), row by row."""
        grid = self._tile_layer(layer)
        columns, rows, gids = grid.cells.gather(grid.cells.span)
        wanted = np.isin(gids, [gid for gid, tile in grid.palette.items() if type in (None, tile.type)])
        places = np.stack([columns[wanted], rows[wanted]])
        return list(zip(*places[:, np.lexsort(places)].tolist(), strict=True))

    def get_tile(self, layer: str, column: int, row: int) -> int:
        """The tile id in a cell, with its flip bits; 0 if the cell is empty or outside the map."""
        return self._tile_layer(layer)[column, row]

    def set_tile(self, layer: str, column: int, row: int, tile: int | Tile | None) -> None:
        """Put a tile, or a tile id with any flip bits, in a cell. 0 or None empties it."""
        self._tile_layer(layer)[column, row] = tile

    def move(self, rect: Iterable[float], dx: float, dy: float) -> Slide:
        """Slide a box by (dx, dy) against solid tiles, at any speed.

        The result holds the new `rect`, and says which sides hit: `left`, `right`, `ceiling`, `floor`.
        """
        box = Rect(*rect)
        if not all(abs(number) <= MAX_MOVE for number in (*box, dx, dy)) or min(box.width, box.height) < 0:
            raise ValueError(f"cannot move {box} by ({dx}, {dy}); pass finite numbers and no negative size")
        obstacles = [layer for layer in self._obstacles if layer.exist()]
        if (
            not obstacles
            and not any(layer.solid for layer in self._tile_layers)
            and not self._tilesets.any_solid()
        ):
            raise GlcoreError(
                f"nothing in {self._file} is solid; name a layer, as in TileMap(path, solid='walls'), "
                "or in Tiled give a layer or tiles a true property named solid"
            )
        return slide(obstacles, box, dx, dy)

    def _tile_layer(self, name: str) -> TileLayer:
        layer = self.layer(name)
        if not isinstance(layer, TileLayer):
            raise ValueError(f"{name!r} is not a tile layer, so it has no cells")
        return layer

    def _cell(self, x: float, y: float, layer: Layer | None) -> tuple[int, int]:
        left, top = layer.look().offset if layer else (0, 0)
        return math.floor((x - left) / self.tile_size[0]), math.floor((y - top) / self.tile_size[1])
