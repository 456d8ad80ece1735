"""Sliding a box against solid tiles."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from glcore.geometry.affine import Box
from glcore.geometry.rect import Rect
from glcore.tiles.layers import TileLayer
from glcore.tiles.properties import switch

# Overlaps thinner than this many pixels are rounding, and count as touching.
SKIN = 1e-6
# A longer path is searched a part at a time, so that its cost follows its length and not its area.
LONGEST_SWEEP_CELLS = 4


class Slide(NamedTuple):
    """Where a box ended up, and which of its sides ran into something."""

    rect: Rect
    left: bool
    right: bool
    ceiling: bool
    floor: bool


class _Hit(NamedTuple):
    """Hits sort by time. A face goes before a corner, so the joins in a flat floor or wall never catch."""

    time: float
    is_corner: bool
    axis: int
    edge: float


class Obstacles:
    """The solid parts of one tile layer."""

    def __init__(self, layer: TileLayer) -> None:
        self._layer = layer
        self._parts: dict[tuple[int, bool], tuple[list[Box], bool]] = {}
        self._checked = (-1, False)
        self._exist = False

    def exist(self) -> bool:
        """Whether any tile that the layer has held is solid."""
        state = len(self._layer.palette), self._layer.solid
        if state != self._checked:
            self._checked, self._exist = state, any(self._parts_of(gid)[0] for gid in self._layer.palette)
        return self._exist

    def first_hit(self, box: Box, dx: float, dy: float) -> _Hit | None:
        """The first obstacle that the box meets on its way."""
        x, y = self._layer.look().offset
        hit = self._search((box[0] - x, box[1] - y, box[2] - x, box[3] - y), dx, dy, 0, 1)
        return hit and _Hit(hit.time, hit.is_corner, hit.axis, hit.edge + (x, y)[hit.axis])

    def _search(self, box: Box, dx: float, dy: float, start: float, end: float) -> _Hit | None:
        layer = self._layer
        left, top, right, bottom = layer.span_reaching(
            box[0] + min(dx * start, dx * end) - SKIN,
            box[1] + min(dy * start, dy * end) - SKIN,
            box[2] + max(dx * start, dx * end) + SKIN,
            box[3] + max(dy * start, dy * end) + SKIN,
        )
        span = layer.cells.span
        columns, rows = (
            range(max(left, span[0]), min(right, span[2])),
            range(max(top, span[1]), min(bottom, span[3])),
        )
        if not (columns and rows):
            return None
        if math.hypot(dx, dy) * (end - start) > LONGEST_SWEEP_CELLS * max(layer.cell_size):
            middle = (start + end) / 2
            return self._search(box, dx, dy, start, middle) or self._search(box, dx, dy, middle, end)
        hit = min(self._hits(box, dx, dy, columns, rows), default=None)
        return hit if hit and hit.time <= end else None

    def _hits(self, box: Box, dx: float, dy: float, columns: range, rows: range) -> Iterator[_Hit]:
        get, (width, height) = self._layer.cells.get, self._layer.cell_size
        for row in rows:
            for column in columns:
                if gid := get(column, row):
                    parts, is_one_way = self._parts_of(gid)
                    x, y = column * width, (row + 1) * height
                    for left, top, right, bottom in parts:
                        hit = _sweep(box, dx, dy, (x + left, y + top, x + right, y + bottom))
                        if hit and (not is_one_way or (hit.axis == 1 and dy > 0)):
                            yield hit

    def _parts_of(self, gid: int) -> tuple[list[Box], bool]:
        """A tile's solid boxes, measured from its cell's bottom left, and whether only their tops block."""
        layer = self._layer
        key = gid, layer.solid
        if key not in self._parts:
            tile = layer.palette[gid]
            fit = tile.fit(tile.texture, gid, *tile.size_in_layer(layer.cell_size))
            x, y = tile.texture.width / 2, tile.texture.height / 2
            shapes = [fit.box(r.left - x, r.top - y, r.right - x, r.bottom - y) for r in tile.solid_rects()]
            parts = shapes or [(0, -layer.cell_size[1], layer.cell_size[0], 0)]
            self._parts[key] = (
                parts if tile.blocks(layer.solid) else [],
                bool(switch(tile.properties, "one_way")),
            )
        return self._parts[key]


def slide(obstacles: list[Obstacles], rect: Rect, dx: float, dy: float) -> Slide:
    """Move along (dx, dy) to the first hit, then go on along the surface with what is left of the move."""
    position, size, motion, stopped = [rect.x, rect.y], (rect.width, rect.height), [dx, dy], [0.0, 0.0]
    while any(motion):
        x, y = position
        box = (x, y, x + size[0], y + size[1])
        hit = min(filter(None, [layer.first_hit(box, *motion) for layer in obstacles]), default=None)
        if hit is None:
            position = [x + motion[0], y + motion[1]]
            break
        blocked, free = hit.axis, 1 - hit.axis
        position[blocked] = hit.edge - size[blocked] if motion[blocked] > 0 else hit.edge
        position[free] += motion[free] * hit.time
        motion[free] *= 1 - hit.time
        stopped[blocked], motion[blocked] = motion[blocked], 0
    moved = Rect(position[0], position[1], *size)
    return Slide(moved, stopped[0] < 0, stopped[0] > 0, stopped[1] < 0, stopped[1] > 0)


def _sweep(box: Box, dx: float, dy: float, wall: Box) -> _Hit | None:
    """When the moving box first touches the wall. A box that starts inside it is free to leave."""
    enter_x, leave_x = _overlap_times(box[0], box[2], dx, wall[0], wall[2])
    enter_y, leave_y = _overlap_times(box[1], box[3], dy, wall[1], wall[3])
    time = max(enter_x, enter_y)
    if not 0 <= time < min(leave_x, leave_y):
        return None
    if enter_x > enter_y:
        return _Hit(time, False, 0, wall[0] if dx > 0 else wall[2])
    return _Hit(time, enter_x == enter_y, 1, wall[1] if dy > 0 else wall[3])


def _overlap_times(
    low: float, high: float, speed: float, wall_low: float, wall_high: float
) -> tuple[float, float]:
    """When two intervals on one axis begin and cease to overlap."""
    if speed == 0:
        # An interval of no length must not slip along the join between two walls.
        overlaps = (
            high > wall_low + SKIN and low < wall_high - SKIN if high > low else wall_low <= low < wall_high
        )
        return (-math.inf, math.inf) if overlaps else (math.inf, -math.inf)
    gap, depth = (wall_low - high, wall_high - low) if speed > 0 else (low - wall_high, high - wall_low)
    return (0 if abs(gap) <= SKIN else gap / abs(speed)), (depth - SKIN) / abs(speed)
