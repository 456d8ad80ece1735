"""The shortest way out when a figure is concave.

A move that frees one figure from another ends with a corner of one against an edge of the other. The moves
that do so for one corner and one edge lie along a straight border. The shortest free move is the nearest
point of a border or, in a nook, a point where two borders cross. So those are tried, shortest first.
"""

import math
from functools import lru_cache
from heapq import heappop, heappush
from operator import attrgetter
from typing import TypeAlias

from glcore.collide import overlap
from glcore.geometry.figure import Figure

# A move's length, x and y, and then the x and y of the same move made a hair clearer.
Trial: TypeAlias = tuple[float, float, float, float, float]

_CLEARANCE = 1e-7
# Only the nearest borders are tried, so intricate figures that are deep in each other get a longer way out.
_MOST_BORDERS = 512
_MOST_CROSSED_BORDERS = 128


class Border:
    """The moves that go `offset` along a unit normal, and from `low` to `high` at right angles to it."""

    def __init__(self, normal_x: float, normal_y: float, offset: float, low: float, high: float) -> None:
        self.normal_x, self.normal_y, self.offset = normal_x, normal_y, offset
        self.low, self.high = low - _CLEARANCE, high + _CLEARANCE
        aside = max(low, -high, 0.0)
        self.distance = math.sqrt(offset * offset + aside * aside)

    def spans(self, x: float, y: float) -> bool:
        """Whether a move that is on its line is between its ends."""
        return self.low <= y * self.normal_x - x * self.normal_y <= self.high

    def nearest(self) -> Trial:
        """The move straight to its line."""
        x, y, clear = self.normal_x, self.normal_y, self.offset + _CLEARANCE
        return self.offset, x * self.offset, y * self.offset, x * clear, y * clear

    def crossing(self, other: "Border") -> Trial | None:
        """The move that is on both."""
        area = self.normal_x * other.normal_y - self.normal_y * other.normal_x
        if abs(area) < 1e-6:
            return None
        x = (self.offset * other.normal_y - other.offset * self.normal_y) / area
        y = (other.offset * self.normal_x - self.offset * other.normal_x) / area
        if not (self.spans(x, y) and other.spans(x, y)):
            return None
        clear_x = x + _CLEARANCE * (other.normal_y - self.normal_y) / area
        clear_y = y + _CLEARANCE * (self.normal_x - other.normal_x) / area
        return math.sqrt(x * x + y * y), x, y, clear_x, clear_y


def concave_exit(a: Figure, b: Figure) -> tuple[float, float, float]:
    """The length and direction of a move that takes `a` out of `b`, which it overlaps."""
    # Going past the other's bounds always works.
    longest, out_x, out_y = min(
        (a.right - b.left, -1.0, 0.0),
        (a.bottom - b.top, 0.0, -1.0),
        (b.bottom - a.top, 0.0, 1.0),
        (b.right - a.left, 1.0, 0.0),
    )
    borders = _borders(a, b, 1.0, longest) + _borders(b, a, -1.0, longest)
    borders.sort(key=attrgetter("distance"))
    del borders[_MOST_BORDERS:]
    trials: list[Trial] = []
    for number, border in enumerate(borders):
        if border.offset > 0.0 and border.spans(0.0, 0.0):
            heappush(trials, border.nearest())
        for other in borders[: number if number < _MOST_CROSSED_BORDERS else 0]:
            if trial := border.crossing(other):
                heappush(trials, trial)
        # The borders that are left can give nothing shorter than their own distance.
        unbeaten = borders[number + 1].distance if number + 1 < len(borders) else longest
        while trials and trials[0][0] < unbeaten:
            length, x, y, clear_x, clear_y = heappop(trials)
            if length > 0.0 and not overlap.overlap(a.moved(clear_x, clear_y), b):
                return length, x / length, y / length
    return longest, out_x, out_y


def _borders(moving: Figure, wall: Figure, sign: float, longest: float) -> list[Border]:
    """Where the corners of one figure meet the outline of another. A `sign` of -1 makes the wall move."""
    borders, radius = [], moving.radius + wall.radius
    if wall.radius > 0.0:
        # A corner leaves a circle straight from its centre. For nooks, a polygon round the circle will do.
        for corner in range(moving.count):
            x, y = moving.xs[corner] - wall.xs[0], moving.ys[corner] - wall.ys[0]
            gap = math.sqrt(x * x + y * y)
            if 0.0 < gap < radius:
                borders.append(Border(sign * x / gap, sign * y / gap, radius - gap, -radius, radius))
        wall = wall.parts()[0]
    # An outline that crosses itself may have its outside on either side of an edge, or of a corner.
    sides, may_be_inside_out = (2 if _is_tangled(wall) else 1), _is_tangled(moving)
    for edge in range(wall.count):
        x0, y0, x1, y1 = _edge(wall, edge)
        length = math.sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0))
        if not 0.0 < length < math.inf:
            continue
        normal_x, normal_y = (y1 - y0) / length, (x0 - x1) / length
        half = length / 2.0 + radius / 4.0  # The extra closes the gaps between a circle's borders.
        for _ in range(sides):
            for corner in range(moving.count):
                x, y = (x0 + x1) / 2.0 - moving.xs[corner], (y0 + y1) / 2.0 - moving.ys[corner]
                offset, middle = x * normal_x + y * normal_y + moving.radius, y * normal_x - x * normal_y
                is_near = abs(offset) < longest and abs(middle) - half < longest
                if is_near and _can_touch(moving, corner, normal_x, normal_y, may_be_inside_out):
                    low, high = middle - half, middle + half
                    borders.append(Border(sign * normal_x, sign * normal_y, offset, low, high))
            normal_x, normal_y = -normal_x, -normal_y
    return borders


def _can_touch(
    outline: Figure, corner: int, normal_x: float, normal_y: float, may_be_inside_out: bool
) -> bool:
    """Whether a corner sticks out towards an edge that faces along a normal."""
    x0, y0, x1, y1 = _edge(outline, corner)
    x1, y1, x2, y2 = _edge(outline, (corner + 1) % outline.count)
    in_x, in_y, out_x, out_y = x1 - x0, y1 - y0, x2 - x1, y2 - y1
    is_tip = max(in_x * normal_x + in_y * normal_y, -out_x * normal_x - out_y * normal_y) <= _CLEARANCE
    return is_tip and (may_be_inside_out or outline.is_convex or in_x * out_y >= in_y * out_x)


def _crosses_itself(outline: Figure) -> bool:
    for corner in range(0 if outline.is_convex else outline.count):
        x0, y0, x1, y1 = _edge(outline, corner)
        for other in range(corner - 1):
            x2, y2, x3, y3 = _edge(outline, other)
            if _separates(x0, y0, x1, y1, x2, y2, x3, y3) and _separates(x2, y2, x3, y3, x0, y0, x1, y1):
                return True
    return False


# A level's outline may have thousands of corners, and is met on every step.
_is_tangled = lru_cache(maxsize=32)(_crosses_itself)


def _separates(
    x0: float, y0: float, x1: float, y1: float, x2: float, y2: float, x3: float, y3: float
) -> bool:
    """Whether the line through the first two points passes between the other two."""
    dx, dy = x1 - x0, y1 - y0
    return (dx * (y2 - y0) - dy * (x2 - x0)) * (dx * (y3 - y0) - dy * (x3 - x0)) < 0.0


def _edge(outline: Figure, corner: int) -> tuple[float, float, float, float]:
    """The two ends of the edge that leads to a corner."""
    before = (corner or outline.count) - 1
    return outline.xs[before], outline.ys[before], outline.xs[corner], outline.ys[corner]
