"""The layers of a map."""

import operator
from collections import deque
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from glcore.base.color import WHITE, Color, rgba
from glcore.images.texture import Texture
from glcore.tiles.cells import Cells, Span
from glcore.tiles.objects import MapObject
from glcore.tiles.tile import Fit, Tile
from glcore.tiles.tileset import Tilesets

MAX_COORDINATE = 1_000_000
REMEMBERED_EDITS = 64  # After more than these, starting afresh is quicker than following each.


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
    type: str
    group: "Layer | None" = field(repr=False)
    visible: bool
    opacity: float
    tint: Color | None
    offset: tuple[float, float]
    parallax: tuple[float, float]
    blend: str
    properties: dict[str, Any]

    @property
    def path(self) -> str:
        """The name behind those of its groups, such as "town/roofs"."""
        return f"{self.group.path}/{self.name}" if self.group else self.name

    def is_within(self, other: "Layer") -> bool:
        """Whether this is `other` or lies in that group."""
        return self is other or (self.group is not None and self.group.is_within(other))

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
    """A list of objects. If `sorts_by_y`, lower ones are drawn on top; otherwise later ones."""

    objects: list[MapObject] = field(repr=False)
    sorts_by_y: bool


@dataclass(eq=False, kw_only=True)
class TileLayer(Layer):
    """A grid of tile ids: `layer[column, row]` reads or changes one. If `solid`, its tiles block movement."""

    solid: bool
    cell_size: tuple[int, int]
    limits: tuple[int, int] | None = field(repr=False)
    tilesets: Tilesets = field(repr=False)
    cells: Cells = field(default_factory=Cells, repr=False)
    # Every id that the layer has held, flip bits included, and how each of its pictures sits in a cell.
    palette: dict[int, Tile] = field(default_factory=dict, repr=False)
    fits: dict[tuple[int, Texture], Fit] = field(default_factory=dict, repr=False)
    # How many pixels its tiles reach past their cells: left, up, right, down.
    overhang: tuple[float, ...] = field(default=(0, 0, 0, 0), repr=False)
    revision: int = field(default=0, repr=False)
    _edits: deque[tuple[int, int]] = field(default_factory=lambda: deque(maxlen=REMEMBERED_EDITS), repr=False)

    def __getitem__(self, cell: tuple[int, int]) -> int:
        """The tile id in a cell, with its flip bits; 0 if the cell is empty or outside the map."""
        return self.cells.get(*_whole(cell))

    def __setitem__(self, cell: tuple[int, int], tile: int | Tile | None) -> None:
        """Put a tile, or a tile id, in a cell. 0 or None empties it."""
        column, row = _whole(cell)
        gid = tile.gid if isinstance(tile, Tile) else operator.index(tile or 0)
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
        """The cells changed since then, or None if they are too many to remember."""
        count = self.revision - revision
        return [self._edits[-back] for back in range(count, 0, -1)] if count <= len(self._edits) else None

    def admit(self, gid: int) -> bool:
        """Add an id to the palette. False if there is no such tile."""
        if gid in self.palette:
            return True
        tile = self.tilesets.get(gid)
        if tile is None:
            return False
        self.palette[gid] = tile
        width, height = self.cell_size
        for texture in tile.animation.frames if tile.animation else [tile.texture]:
            half_x, half_y = texture.width / 2, texture.height / 2
            fit = self.fits[gid, texture] = tile.fit(texture, gid, *tile.size_in_layer(self.cell_size))
            left, top, right, bottom = fit.box(-half_x, -half_y, half_x, half_y)
            self.overhang = tuple(map(max, self.overhang, (-left, -top - height, right - width, bottom)))
        return True

    def span_reaching(self, left: float, top: float, right: float, bottom: float) -> Span:
        """The cells whose tiles could touch a finite area, which is in the layer's own pixels."""
        (width, height), (over_left, over_top, over_right, over_bottom) = self.cell_size, self.overhang
        return (
            int((left - over_right) // width),
            int((top - over_bottom) // height),
            int((right + over_left) // width) + 1,
            int((bottom + over_top) // height) + 1,
        )


def _whole(cell: tuple[int, int]) -> tuple[int, int]:
    try:
        column, row = cell
        return operator.index(column), operator.index(row)
    except (TypeError, ValueError):
        raise TypeError(f"{cell!r} is not a cell; pass a whole column and row, as cell_at gives") from None
