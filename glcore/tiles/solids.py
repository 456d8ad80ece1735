"""What is solid in a map, as the obstacles that the mover takes, kept up to date as the map changes."""

import math
from collections.abc import Iterable
from itertools import chain

from glcore.base.errors import GlcoreError
from glcore.collide.sweep import Obstacle, reaching
from glcore.geometry.affine import Box
from glcore.geometry.figure import Figure
from glcore.tiles.cells import BLOCK, Span, union
from glcore.tiles.layers import Layer, ObjectLayer, TileLayer
from glcore.tiles.objects import MapObject
from glcore.tiles.outlines import object_outlines
from glcore.tiles.properties import switch

STRIDE_CELLS = 4
MAX_REACH_CELLS = 256
_NOWHERE: Box = (math.inf, math.inf, -math.inf, -math.inf)


class SolidTiles:
    """The solid parts of one tile layer."""

    def __init__(self, layer: TileLayer) -> None:
        self.layer, self.offset, self.extent = layer, (0.0, 0.0), _NOWHERE
        # For each id that blocks: its figures, from its cell's top left, and whether only their tops block.
        self.parts: dict[int, tuple[list[Figure], bool]] = {}
        self.reach: Box = (0, 0, 0, 0)  # around them all
        self._switches, self._revision, self._known = (layer.solid, layer.passable), -1, 0

    def refresh(self) -> list[Box] | None:
        """Catch up with the layer, and give the areas that have changed; None for all of it."""
        layer, changes = self.layer, list[Box]()
        is_new = self._switches != (layer.solid, layer.passable) or self._revision < 0
        if is_new:
            self.parts, self._switches, self._known = {}, (layer.solid, layer.passable), 0
        if self._known != len(layer.palette):
            self._learn_tiles()
        if not (self.parts or is_new):
            self._revision = layer.revision
            return changes
        offset = layer.to_world()
        if is_new or offset != self.offset or self._revision != layer.revision:
            edits = None if is_new or offset != self.offset else layer.edits_since(self._revision)
            self.offset, self._revision = offset, layer.revision
            self.extent = self._area(*layer.cells.span) if self.parts else _NOWHERE
            return None if edits is None else [self._area(*span) for span in _spans_around(edits)]
        return changes

    def obstacles_in(self, left: float, top: float, right: float, bottom: float) -> list[Obstacle]:
        """Those of the cells that could reach into a box."""
        layer, parts, reach, (x, y) = self.layer, self.parts, self.reach, self.offset
        (width, height), span, get = layer.cell_size, layer.cells.span, layer.cells.get
        columns = range(
            max(int((left - x - reach[2]) // width) + 1, span[0]),
            min(int((right - x - reach[0]) // width) + 1, span[2]),
        )
        rows = range(
            max(int((top - y - reach[3]) // height) + 1, span[1]),
            min(int((bottom - y - reach[1]) // height) + 1, span[3]),
        )
        return [
            Obstacle(outline, x + column * width, y + row * height, parts[gid][1], layer.palette[gid], layer)
            for row in rows
            for column in columns
            if (gid := get(column, row)) in parts
            for outline in parts[gid][0]
        ]

    def _learn_tiles(self) -> None:
        layer = self.layer
        for gid, tile in list(layer.palette.items())[self._known :]:
            if tile.blocks(layer.solid) and not layer.passable:
                _check_reach(layer, gid)
                self.parts[gid] = layer.outlines(gid), bool(switch(tile.properties, "one_way"))
                self.reach = reach_of(self.parts[gid][0], self.reach)
        self._known = len(layer.palette)

    def _area(self, left: int, top: int, right: int, bottom: int) -> Box:
        """All that the tiles in a span could cover."""
        (width, height), (x, y), reach = self.layer.cell_size, self.offset, self.reach
        return (
            x + left * width + reach[0],
            y + top * height + reach[1],
            x + (right - 1) * width + reach[2],
            y + (bottom - 1) * height + reach[3],
        )


class SolidObjects:
    """The solid objects of one layer. Each tells the layer when it changes, so still ones cost nothing."""

    def __init__(self, layer: ObjectLayer) -> None:
        self.layer, self.offset, self.extent = layer, (0.0, 0.0), _NOWHERE
        self.parts: list[Obstacle] = []
        self._by_object: dict[MapObject, list[Obstacle]] = {}
        self._objects: list[MapObject] | None = None
        self._solid = layer.solid

    def refresh(self) -> list[Box] | None:
        """Catch up with the layer, and give the areas that have changed; None for all of it."""
        layer, offset = self.layer, self.layer.to_world()
        is_new = (
            self._objects is None or self._solid != layer.solid or bool(self.parts and offset != self.offset)
        )
        self.offset, self._solid = offset, layer.solid
        if is_new:
            self.parts, self._by_object, self._objects, self.extent = [], {}, [], _NOWHERE
        elif not layer.changed and self._objects == layer.objects:
            return []
        changes = self._follow_changes()
        self.extent = _around([self.extent, *changes])
        return None if is_new else changes

    def obstacles_in(self, left: float, top: float, right: float, bottom: float) -> list[Obstacle]:
        """Those that reach into a box."""
        return reaching(self.parts, left, top, right, bottom)

    def _follow_changes(self) -> list[Box]:
        layer, touched = self.layer, list[Obstacle]()
        if self._objects != layer.objects:
            known, self._objects = self._by_object, list(layer.objects)
            layer.changed.update(item for item in layer.objects if item not in known)
            self._by_object = {item: known.pop(item, []) for item in layer.objects}
            touched += chain.from_iterable(known.values())
        for item in layer.changed & self._by_object.keys():
            item.layer = layer
            touched += self._by_object[item]
            self._by_object[item] = self._obstacles_of(item)
            touched += self._by_object[item]
        layer.changed.clear()
        if touched:
            self.parts = list(chain.from_iterable(self._by_object.values()))
        return [box for part in touched if all(map(math.isfinite, box := _box_of(part.outline)))]

    def _obstacles_of(self, item: MapObject) -> list[Obstacle]:
        is_one_way = switch(item.properties, "one_way")
        is_one_way = switch(self.layer.properties, "one_way") if is_one_way is None else is_one_way
        if not ((self.layer.solid or is_one_way) if item.solid is None else item.solid):
            return []
        outlines = [outline.moved(*self.offset) for outline in object_outlines(item)]
        return [Obstacle(outline, 0.0, 0.0, bool(is_one_way), item, item) for outline in outlines]


class Solids:
    """The solid parts of all a map's layers: the mover's terrain."""

    def __init__(self, layers: list[Layer], cell_size: tuple[int, int]) -> None:
        self.tiles = [SolidTiles(layer) for layer in layers if isinstance(layer, TileLayer)]
        self.objects = [SolidObjects(layer) for layer in layers if isinstance(layer, ObjectLayer)]
        self.stride: float = STRIDE_CELLS * max(cell_size)
        self.extent = _NOWHERE
        self._all: list[SolidTiles | SolidObjects] = [*self.tiles, *self.objects]

    def refresh(self) -> list[Box] | None:
        """Catch up with the map, and give the areas that have changed; None for all of it."""
        found = [layer.refresh() for layer in self._all]
        if found.count([]) == len(found):  # No layer has changed.
            return []
        self.extent = _around([_NOWHERE, *(layer.extent for layer in self._all)])
        return None if None in found else list(chain.from_iterable(filter(None, found)))

    def exist(self) -> bool:
        """Whether anything is solid, or is in a layer that is."""
        return any(layer.parts or layer.layer.solid for layer in self._all)

    def obstacles_in(self, left: float, top: float, right: float, bottom: float) -> list[Obstacle]:
        """At least those that reach into a box."""
        found: list[Obstacle] = []
        for layer in self._all:
            if layer.parts:
                found += layer.obstacles_in(left, top, right, bottom)
        return found


def _spans_around(cells: list[tuple[int, int]]) -> Iterable[Span]:
    """Cells that are close together share a span, so that a crater is one change and not a hundred."""
    spans: dict[tuple[int, int], Span] = {}
    for column, row in cells:
        block, own = (column // BLOCK, row // BLOCK), (column, row, column + 1, row + 1)
        spans[block] = union(spans.get(block, own), own)
    return spans.values()


def reach_of(outlines: list[Figure], least: Box = (0, 0, 0, 0)) -> Box:
    """The box around a tile's figures, and around `least`."""
    return _around([least, *map(_box_of, outlines)])


def _check_reach(layer: TileLayer, gid: int) -> None:
    (left, top, right, bottom), (width, height) = reach_of(layer.outlines(gid)), layer.cell_size
    cells = max((right - left) / width, (bottom - top) / height)
    if cells > MAX_REACH_CELLS:
        raise GlcoreError(
            f"the collision shapes of tile {layer.palette[gid].gid} in layer {layer.path!r} reach over "
            f"{cells:,.0f} cells, and the limit is {MAX_REACH_CELLS}; move them back, or use an object layer"
        )


def _box_of(outline: Figure) -> Box:
    return outline.left, outline.top, outline.right, outline.bottom


def _around(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)
