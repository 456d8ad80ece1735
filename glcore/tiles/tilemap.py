"""A map as a game uses it."""

import math
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from glcore.base import arguments
from glcore.base.color import Color
from glcore.collide.shapes import Shape
from glcore.geometry.rect import Rect
from glcore.geometry.vec2 import Vec2
from glcore.images.texture import Smooth
from glcore.render.canvas import Canvas
from glcore.tiles import tile as flags
from glcore.tiles.building import Pictures, build
from glcore.tiles.drawing import Painter
from glcore.tiles.layers import ImageLayer, Layer, ObjectLayer, TileLayer
from glcore.tiles.objects import MapObject
from glcore.tiles.properties import read_color, read_properties, switch
from glcore.tiles.reader import MapReader
from glcore.tiles.tile import Tile
from glcore.tiles.world import World


class TileMap(World):
    """A map from Tiled, saved as TMX or JSON, or one made by `from_array`. It needs no GL context.

    `solid` names layers whose every tile or object blocks. `passable` names tile layers in which nothing
    does, such as coins that have collision shapes. `smooth=True` filters art that is not pixel art.
    `layers` lists every layer from back to front, and `time` is the clock of animated tiles.
    """

    FLIP_X, FLIP_Y, FLIP_DIAGONAL = flags.FLIP_X, flags.FLIP_Y, flags.FLIP_DIAGONAL

    def __init__(
        self,
        path: str | os.PathLike[str],
        *,
        solid: str | Iterable[str] = (),
        passable: str | Iterable[str] = (),
        smooth: Smooth = False,
    ) -> None:
        reader = MapReader(Path(path), smooth)
        section, size = reader.section, None if reader.infinite else reader.grid_size
        super().__init__(str(section.file), reader.grid, reader.tilesets, list(reader.layers(section)), size)
        self.properties = read_properties(section)
        self.background: Color | None = read_color(section, "backgroundcolor")
        self._start((section.number("parallaxoriginx", 0), section.number("parallaxoriginy", 0)))
        for layer in self._layers_marked("solid", solid, TileLayer | ObjectLayer):
            layer.solid = True
        for layer in self._layers_marked("passable", passable, TileLayer):
            layer.passable = True

    @classmethod
    def from_array(
        cls,
        cells: ArrayLike | Mapping[str, ArrayLike],
        textures: Pictures,
        *,
        solid: int | Iterable[int] = (),
        tile_size: int | tuple[int, int] | None = None,
    ) -> Self:
        """A map from `cells[row, column]`, where 0 is empty and n is `textures[n - 1]`, still or animated.

        `solid` lists the numbers that block. The layer is named "tiles"; for several, pass a dict of arrays
        by name, from back to front. A cell has the first texture's size unless `tile_size` is given.
        """
        level = cls.__new__(cls)
        World.__init__(level, "this map", *build(cells, textures, solid, tile_size))
        level.properties, level.background = {}, None
        level._start((0, 0))
        return level

    def _start(self, parallax_origin: tuple[float, float]) -> None:
        self.tile_size, self.orientation = self._grid.cell_size, self._grid.orientation
        self.time = 0.0
        self._painter = Painter(parallax_origin)

    @property
    def bounds(self) -> Rect:
        """The map's area in pixels; for an infinite map, the area that its tile layers cover."""
        span = self._span()
        left, top, right, bottom = self._grid.bounds(span) if any(span) else span
        return Rect(left, top, right - left, bottom - top)

    @property
    def size(self) -> tuple[int, int]:
        """The width and height of `bounds`."""
        bounds = self.bounds
        return int(bounds.width), int(bounds.height)

    def update(self, dt: float) -> None:
        """Advance animated tiles."""
        self.time += dt

    def draw(self, gfx: Canvas, *layers: str) -> None:
        """Draw the map, its origin at (0, 0): the named layers and groups, or all over its background."""
        x, y, width, height = self.bounds
        chosen = [
            layer for group in map(self.layer, layers) for layer in self.layers if layer.is_within(group)
        ]
        # Under a snapping camera, a layer's objects would otherwise part from its tiles.
        with gfx.snapped(False):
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
                f"{self._title} has several layers named {name!r} ({paths}); pass a path or rename one"
            )
        raise ValueError(f"{self._title} has no layer {name!r}; its layers are {paths}")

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
        tile = self._tilesets.get(arguments.whole_number("gid", gid))
        if tile is None:
            raise ValueError(f"no tileset of {self._title} has tile id {gid}; ids start at 1")
        return tile

    def cell_at(self, x: float, y: float, layer: str | None = None) -> tuple[int, int]:
        """The (column, row) that holds a point of the map. Name a layer to allow for its offset."""
        return self._cell(x, y, None if layer is None else self.layer(layer))

    def center_of(self, column: int, row: int, layer: str | None = None) -> Vec2:
        """The middle of a cell, in the map. Name a layer to allow for its offset."""
        # Small NumPy integers would wrap when multiplied by the tile size.
        cell = (int(place) if isinstance(place, np.integer) else place for place in (column, row))
        middle = Vec2(*self._grid.corner(*cell)) + Vec2(*self.tile_size) / 2
        return middle if layer is None else middle + self.layer(layer).to_world()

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

    def touching(self, shape: Shape, layer: str, *, type: str | None = None) -> list[tuple[int, int]]:
        """As `cells`, but only those whose tiles a shape or sprite overlaps. Collision shapes count."""
        return self._tile_layer(layer).touching(shape, type=type)

    def get_tile(self, layer: str, column: int, row: int) -> int:
        """The tile id in a cell, with its flip bits; 0 if the cell is empty or outside the map."""
        return self._tile_layer(layer)[column, row]

    def set_tile(self, layer: str, column: int, row: int, tile: int | Tile | None) -> None:
        """Put a tile, or a tile id with any flip bits, in a cell. 0 or None empties it."""
        self._tile_layer(layer)[column, row] = tile

    def _layers_marked(self, mark: str, names: str | Iterable[str], kinds: Any) -> list[Any]:
        """The layers of some kinds that are named, or have a true property, or lie in a group that does."""
        marked = [layer for layer in self.layers if switch(layer.properties, mark)]
        for name in [names] if isinstance(names, str) else names:
            layer = self.layer(name)
            if not isinstance(layer, kinds) and type(layer) is not Layer:
                kind = "an image layer" if isinstance(layer, ImageLayer) else "an object layer"
                raise ValueError(f"{name!r} is {kind}, which cannot be {mark}; name a tile layer or a group")
            marked.append(layer)
        return [
            layer for layer in self.layers if isinstance(layer, kinds) and any(map(layer.is_within, marked))
        ]

    def _tile_layer(self, name: str) -> TileLayer:
        layer = self.layer(name)
        if not isinstance(layer, TileLayer):
            raise ValueError(f"{name!r} is not a tile layer, so it has no cells")
        return layer

    def _cell(self, x: float, y: float, layer: Layer | None) -> tuple[int, int]:
        left, top = layer.to_world() if layer else (0, 0)
        if not (math.isfinite(x) and math.isfinite(y)):
            raise ValueError(f"({x}, {y}) is in no cell; pass finite numbers")
        return self._grid.cell_at(float(x) - left, float(y) - top)
