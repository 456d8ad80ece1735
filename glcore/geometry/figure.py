"""The one form that every shape takes for collisions: a ring of corners, or a point with a radius."""

import math
from typing import Any

from glcore.geometry.affine import Matrix

_ON_EDGE = 1e-9  # A point nearer than this to an outline is on it.
_OVAL_ERROR = 0.05  # how many pixels a polygon that stands in for a curve may stray from it
_MOST_OVAL_SIDES = 256


class Figure:
    """One corner is a point or a circle, and two are a segment. More go clockwise on the screen.

    So the outward normal of an edge that runs along (x, y) is (y, -x). A NaN in it makes its bounds NaN,
    and as every routine starts by comparing bounds, it then meets nothing.
    """

    def __init__(self, xs: list[float], ys: list[float], radius: float, is_convex: bool) -> None:
        self.xs, self.ys, self.count, self.radius, self.is_convex = xs, ys, len(xs), radius, is_convex
        self._parts: list[Figure] | None = None
        left = right = xs[0]
        top = bottom = ys[0]
        for corner in range(1, self.count):
            x, y = xs[corner], ys[corner]
            left = x if x < left or x != x else left
            top = y if y < top or y != y else top
            right, bottom = max(right, x), max(bottom, y)
        self.left, self.top = left - radius, top - radius
        self.right, self.bottom = right + radius, bottom + radius

    def __reduce__(self) -> tuple[Any, ...]:
        return Figure, (self.xs, self.ys, self.radius, self.is_convex)

    def reaches(self, left: float, top: float, right: float, bottom: float) -> bool:
        """Whether its bounds overlap a box."""
        return self.left < right and left < self.right and self.top < bottom and top < self.bottom

    def nearest(self, x: float, y: float) -> tuple[float, float]:
        """The way to a point from the nearest place on the ring of corners."""
        best_x, best_y = x - self.xs[0], y - self.ys[0]
        x0, y0 = self.xs[self.count - 1], self.ys[self.count - 1]
        for corner in range(self.count):
            x1, y1 = self.xs[corner], self.ys[corner]
            away_x, away_y = from_edge(x, y, x0, y0, x1, y1)
            if away_x * away_x + away_y * away_y < best_x * best_x + best_y * best_y:
                best_x, best_y = away_x, away_y
            x0, y0 = x1, y1
        return best_x, best_y

    def holds(self, x: float, y: float) -> bool:
        """Whether a point is inside, by the non-zero rule, and not on the outline."""
        if not self.reaches(x, y, x, y):
            return False
        away_x, away_y = self.nearest(x, y)
        distance = math.sqrt(away_x * away_x + away_y * away_y)
        if self.count == 1:
            return distance < self.radius
        winding = 0
        x0, y0 = self.xs[self.count - 1], self.ys[self.count - 1]
        for corner in range(self.count):
            x1, y1 = self.xs[corner], self.ys[corner]
            if (y0 <= y) != (y1 <= y) and x < x0 + (x1 - x0) * (y - y0) / (y1 - y0):
                winding += 1 if y0 < y1 else -1
            x0, y0 = x1, y1
        return winding != 0 and distance > _ON_EDGE

    def least_along(self, x: float, y: float) -> float:
        """The smallest dot product of a corner with a vector."""
        least = math.inf
        for corner in range(self.count):
            corner_x, corner_y = self.xs[corner], self.ys[corner]
            least = min(least, corner_x * x + corner_y * y)
        return least

    def edge(self, corner: int) -> "Figure":
        """The segment that ends at a corner."""
        before = (corner or self.count) - 1
        return segment(self.xs[before], self.ys[before], self.xs[corner], self.ys[corner])

    def parts(self) -> "list[Figure]":
        """Convex figures with straight sides that make up its surface, for a sweep to run into."""
        if self.radius == 0.0 and self.is_convex:
            return [self]
        if self._parts is None:
            if self.is_convex:
                self._parts = [oval(self.xs[0], self.ys[0], self.radius, self.radius, 1.0)]
            else:
                self._parts = [self.edge(corner) for corner in range(self.count)]
        return self._parts

    def moved(self, dx: float, dy: float) -> "Figure":
        """A shifted copy."""
        return Figure([x + dx for x in self.xs], [y + dy for y in self.ys], self.radius, self.is_convex)

    def under(self, matrix: Matrix) -> "Figure":
        """A copy as it would be drawn under a matrix. A circle that is stretched becomes a polygon."""
        a, b, c, d = matrix.a, matrix.b, matrix.c, matrix.d
        # A quarter turn leaves 1e-16 where 0 belongs, which would make neighbours that touch overlap.
        noise = 1e-14 * (abs(a) + abs(b) + abs(c) + abs(d))
        a, b = (0.0 if abs(a) < noise else a), (0.0 if abs(b) < noise else b)
        c, d = (0.0 if abs(c) < noise else c), (0.0 if abs(d) < noise else d)
        stretch = matrix.magnification()
        if self.radius > 0.0 and min(abs(a - d) + abs(b + c), abs(a + d) + abs(b - c)) > 1e-9 * stretch:
            return oval(self.xs[0], self.ys[0], self.radius, self.radius, stretch).under(matrix)
        xs, ys = [], []
        for corner in range(self.count):
            x, y = self.xs[corner], self.ys[corner]
            xs.append(a * x + c * y + matrix.tx)
            ys.append(b * x + d * y + matrix.ty)
        if a * d < b * c:
            xs.reverse()
            ys.reverse()
        return Figure(xs, ys, self.radius * stretch, self.is_convex)


def box(left: float, top: float, right: float, bottom: float) -> Figure:
    """An upright rectangle."""
    return Figure([left, right, right, left], [top, top, bottom, bottom], 0.0, True)


def circle(x: float, y: float, radius: float) -> Figure:
    """A disc, or a point."""
    return Figure([x], [y], radius, True)


def segment(x0: float, y0: float, x1: float, y1: float) -> Figure:
    """A straight line."""
    return Figure([x0, x1], [y0, y1], 0.0, True)


def oval(x: float, y: float, radius_x: float, radius_y: float, zoom: float) -> Figure:
    """A polygon just around an ellipse, flush with it at the top, bottom and sides."""
    wanted = math.pi * math.sqrt(max(radius_x, radius_y) * zoom / (2.0 * _OVAL_ERROR))
    sides = 4 * int(wanted / 4.0) + 8 if wanted < _MOST_OVAL_SIDES else _MOST_OVAL_SIDES
    half = math.pi / sides
    xs, ys = [], []
    for corner in range(sides):
        # Rounded, so that the two ends of a flat side agree, and so that every system gets the same.
        xs.append(x + radius_x * round(math.cos((2 * corner + 1) * half) / math.cos(half), 12))
        ys.append(y + radius_y * round(math.sin((2 * corner + 1) * half) / math.cos(half), 12))
    return Figure(xs, ys, 0.0, True)


def polygon(xs: list[float], ys: list[float]) -> Figure:
    """Any ring of corners."""
    kept = [n for n in range(len(xs)) if xs[n] != xs[(n or len(xs)) - 1] or ys[n] != ys[(n or len(xs)) - 1]]
    xs, ys = [xs[n] for n in kept or [0]], [ys[n] for n in kept or [0]]
    count, area, turning, turns_left, turns_right = len(xs), 0.0, 0.0, False, False
    for corner in range(count):
        before, after = (corner or count) - 1, (corner + 1) % count
        in_x, in_y = xs[corner] - xs[before], ys[corner] - ys[before]
        out_x, out_y = xs[after] - xs[corner], ys[after] - ys[corner]
        cross = in_x * out_y - in_y * out_x
        area += (xs[corner] - xs[0]) * out_y - (ys[corner] - ys[0]) * out_x
        turning += abs(math.atan2(cross, in_x * out_x + in_y * out_y))
        turns_left, turns_right = turns_left or cross < 0.0, turns_right or cross > 0.0
    if area < 0.0:
        xs.reverse()
        ys.reverse()
    # A five-pointed star turns the same way at each corner too, but goes round twice.
    return Figure(xs, ys, 0.0, not (turns_left and turns_right) and turning < 2.0 * math.pi + 1e-6)


def from_edge(x: float, y: float, x0: float, y0: float, x1: float, y1: float) -> tuple[float, float]:
    """The way to a point from the nearest place on a segment."""
    if x0 == x1 or y0 == y1:  # Clamping is exact, so what touches an upright edge stays touching.
        return x - min(max(x, min(x0, x1)), max(x0, x1)), y - min(max(y, min(y0, y1)), max(y0, y1))
    along_x, along_y = x1 - x0, y1 - y0
    squared = along_x * along_x + along_y * along_y
    fraction = ((x - x0) * along_x + (y - y0) * along_y) / squared if squared > 0.0 else 0.0
    fraction = min(max(fraction, 0.0), 1.0)
    return x - (x0 + along_x * fraction), y - (y0 + along_y * fraction)
