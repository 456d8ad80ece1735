"""The layers of a map."""

import operator
from collections import deque
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

from glcore.base import arguments
from glcore.base.color import WHITE, Color, rgba
from glcore.collide.moving import MAX_MOVE
from glcore.collide.overlap import overlap
from glcore.collide.shapes import Shape
from glcore.geometry import figure
from glcore.geometry.figure import Figure
from glcore.geometry.vec2 import Vec2
from glcore.images.texture import Texture
from glcore.nodes.bodies import figure_of
from glcore.tiles.cells import Cells, Span
from glcore.tiles.grids import Grid
from glcore.tiles.objects import MapObject
from glcore.tiles.outlines import tile_outlines
from glcore.tiles.tile import Fit, Tile
from glcore.tiles.tileset import Tilesets

MAX_COORDINATE = 1_000_000
REMEMBERED_EDITS = 4096  # What has missed more than these starts afresh.


class Look(NamedTuple):
    """A layer's settings combined with those of its groups. `color` holds the tint and the opacity."""

    visible: bool
    offset: tuple[float, float]
    parallax: tuple[float, float]
    color: tuple[float, ...]


@dataclass(eq=False, kw_only=True)
class Layer:
    """A layer or group. `visible`, `opacity`, `tint`, `offset` and `parallax` can be changed at any time."""

    name: str
    type: str = ""
    group: "Layer | None" = field(default=None, repr=False)
    visible: bool = True
    opacity: float = 1
    tint: Color | None = None
    offset: tuple[float, float] = (0, 0)
    parallax: tuple[float, float] = (1, 1)
    blend: str = "alpha"
    properties: dict[str, Any] = field(default_factory=dict)

    @property
    def path(self) -> str:
        """The name behind those of its groups, such as "town/roofs"."""
        return f"{self.group.path}/{self.name}" if self.group else self.name

    def is_within(self, other: "Layer") -> bool:
        """Whether this is `other` or lies in that group."""
        return self is other or (self.group is not None and self.group.is_within(other))

    def to_world(self) -> Vec2:
        """Where its origin is in the map: its offset plus those of its groups."""
        (x, y), group = self.offset, self.group
        while group is not None:
            x, y, group = x + group.offset[0], y + group.offset[1], group.group
        return Vec2(x, y)

    def look(self) -> Look:
        """The settings that it is drawn with."""
        red, green, blue, alpha = WHITE if self.tint is None else rgba(self.tint)
        color: tuple[float, ...] = (red, green, blue, alpha * min(max(self.opacity, 0), 1))
        if self.group is None:
            return Look(self.visible, self.offset, self.parallax, color)
        outer = self.group.look()
        return Look(
            self.visible and outer.visible,
            (self.offset[0] + outer.offset[0], self.offset[1] + outer.offset[1]),
            (self.parallax[0] * outer.parallax[0], self.parallax[1] * outer.parallax[1]),
            tuple(own * other / 255 for own, other in zip(color, outer.color, strict=True)),
        )


@dataclass(eq=False, kw_only=True)
class ImageLayer(Layer):
    """One picture, which may repeat along each axis."""

    texture: Texture | None
    repeat: tuple[bool, bool]


@dataclass(eq=False, kw_only=True)
class ObjectLayer(Layer):
    """A list of objects. If `sorts_by_y`, lower ones are drawn on top; otherwise later ones.

    If `solid`, they block movement.
    """

    objects: list[MapObject] = field(repr=False)
    sorts_by_y: bool
    grid: Grid = field(repr=False)
    solid: bool = False
    changed: set[MapObject] = field(default_factory=set, repr=False)  # since collisions last looked


@dataclass(eq=False, kw_only=True)
class TileLayer(Layer):
    """A grid of tile ids: `layer[column, row]` reads or changes one.

    If `solid`, all its tiles block movement. If `passable`, none do, whatever their shapes and properties.
    """

    solid: bool = False
    passable: bool = False
    grid: Grid = field(repr=False)
    limits: tuple[int, int] | None = field(repr=False)
    tilesets: Tilesets = field(repr=False)
    cells: Cells = field(default_factory=Cells, repr=False)
    # Every id that the layer has held, flip bits included, and how each of its pictures sits in a cell.
    palette: dict[int, Tile] = field(default_factory=dict, repr=False)
    fits: dict[tuple[int, Texture], Fit] = field(default_factory=dict, repr=False)
    # How many pixels its tiles reach past their cells: left, up, right, down.
    overhang: tuple[float, ...] = field(default=(0, 0, 0, 0), repr=False)
    _outlines: dict[int, list[Figure]] = field(default_factory=dict, repr=False)
    revision: int = field(default=0, repr=False)
    _edits: deque[tuple[int, int]] = field(default_factory=lambda: deque(maxlen=REMEMBERED_EDITS), repr=False)

    @property
    def cell_size(self) -> tuple[int, int]:
        """The map's tile size."""
        return self.grid.cell_size

    def __getitem__(self, cell: tuple[int, int]) -> int:
        """The tile id in a cell, with its flip bits; 0 if the cell is empty or outside the map."""
        return self.cells.get(*_whole(cell))

    def __setitem__(self, cell: tuple[int, int], tile: int | Tile | None) -> None:
        """Put a tile, or a tile id, in a cell. 0 or None empties it."""
        column, row = _whole(cell)
        gid = tile.gid if isinstance(tile, Tile) else arguments.whole_number("tile", tile or 0)
        if self.limits and not (0 <= column < self.limits[0] and 0 <= row < self.limits[1]):
            raise ValueError(
                f"cell {cell} is outside the {self.limits[0]} x {self.limits[1]} cells of the map"
            )
        if max(abs(column), abs(row)) > MAX_COORDINATE:
            raise ValueError(f"cell {cell} is over {MAX_COORDINATE:,} cells from the map's origin")
        if gid and not (0 < gid < 1 << 32 and self.admit(gid)):
            raise ValueError(f"no tileset of the map has tile id {gid}; pass a tile's gid, or 0 for none")
        if gid != self.cells.get(column, row):
            self.cells.put(column, row, gid)
            self._edits.append((column, row))
            self.revision += 1

    def edits_since(self, revision: int) -> list[tuple[int, int]] | None:
        """The cells changed since then, latest first, or None if they are too many to remember."""
        count = self.revision - revision
        return list(islice(reversed(self._edits), count)) if count <= len(self._edits) else None

    def admit(self, gid: int) -> bool:
        """Add an id to the palette. False if there is no such tile."""
        if gid in self.palette:
            return True
        tile = self.tilesets.get(gid)
        if tile is None:
            return False
        self.palette[gid] = tile
        width, height = self.cell_size
        for texture in [tile.texture, *(tile.animation.frames if tile.animation else ())]:
            half_x, half_y = texture.width / 2, texture.height / 2
            fit = tile.fit(
                texture, gid, *tile.size_in_layer(self.cell_size), self.grid.orientation == "hexagonal"
            )
            self.fits[gid, texture] = fit
            drawn = figure.box(-half_x, -half_y, half_x, half_y).under(fit.matrix())
            left, top, right, bottom = drawn.left, drawn.top, drawn.right, drawn.bottom
            self.overhang = tuple(map(max, self.overhang, (-left, -top - height, right - width, bottom)))
        return True

    def span_reaching(self, left: float, top: float, right: float, bottom: float) -> Span:
        """The cells whose tiles could touch a finite area, which is in the layer's own pixels."""
        over_left, over_top, over_right, over_bottom = self.overhang
        return self.grid.span_reaching(
            left - over_right, top - over_bottom, right + over_left, bottom + over_top
        )

    def outlines(self, gid: int) -> list[Figure]:
        """What a tile of the palette collides as, from its cell's top left: its shapes, or else the cell."""
        if gid not in self._outlines:
            tile, (width, height) = self.palette[gid], map(float, self.cell_size)
            shapes = [
                outline.moved(0, height) for outline in tile_outlines(tile, self.fits[gid, tile.texture])
            ]
            self._outlines[gid] = shapes or [figure.box(0.0, 0.0, width, height)]
        return self._outlines[gid]

    def touching(self, shape: Shape, *, type: str | None = None) -> list[tuple[int, int]]:
        """The (column, row) of each tile that a shape or sprite overlaps, or each of one type, by rows."""
        self.grid.check_orthogonal(f"the map of layer {self.path!r}")
        own, (width, height) = figure_of(shape).moved(*-self.to_world()), self.cell_size
        if not (own.left <= own.right and own.top <= own.bottom):
            return []
        near = (min(max(side, -MAX_MOVE), MAX_MOVE) for side in (own.left, own.top, own.right, own.bottom))
        left, top, right, bottom = self.span_reaching(*near)
        # Shapes are often drawn a little past their tile.
        columns, rows, gids = self.cells.gather((left - 1, top - 1, right + 1, bottom + 1))
        return [
            (column, row)
            for row, column, gid in sorted(zip(rows.tolist(), columns.tolist(), gids.tolist(), strict=True))
            if type in (None, self.palette[gid].type)
            and any(
                overlap(own, outline.moved(column * width, row * height)) for outline in self.outlines(gid)
            )
        ]


def _whole(cell: tuple[int, int]) -> tuple[int, int]:
    try:
        column, row = cell
        return operator.index(column), operator.index(row)
    except (TypeError, ValueError):
        raise TypeError(f"{cell!r} is not a cell; pass a whole column and row, as cell_at gives") from None
