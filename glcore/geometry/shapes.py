"""The shapes that collide, besides `Rect`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from numpy.typing import ArrayLike

from glcore.base import arrays
from glcore.geometry.figure import Figure, polygon
from glcore.geometry.vec2 import Point, Vec2


class Circle(NamedTuple):
    """A disc centred on (x, y)."""

    x: float
    y: float
    radius: float


class Segment(NamedTuple):
    """The straight line from (x1, y1) to (x2, y2)."""

    x1: float
    y1: float
    x2: float
    y2: float

    def nearest(self, point: Point) -> Vec2:
        """The point of the segment that is closest to `point`."""
        start = Vec2(self.x1, self.y1)
        along = Vec2(self.x2, self.y2) - start
        fraction = along.dot(point - start) / along.dot(along) if along else 0
        return start + along * min(max(fraction, 0), 1)


@dataclass(frozen=True, init=False)
class Polygon:
    """What `gfx.polygon(points)` fills: three or more corners, either way round. It may be concave."""

    points: tuple[Vec2, ...]

    def __init__(self, points: ArrayLike | Iterable[Point]) -> None:
        listed = list(points) if isinstance(points, Iterator) else points
        corners = arrays.points("points", listed).astype(float).tolist()
        if len(corners) < 3:
            raise ValueError(f"a polygon of {len(corners)} points has no inside; pass three or more")
        object.__setattr__(self, "points", tuple(map(Vec2._make, corners)))

    def moved(self, dx: float, dy: float) -> "Polygon":
        """The same polygon, shifted."""
        return Polygon([(x + dx, y + dy) for x, y in self.points])

    @cached_property
    def figure(self) -> Figure:
        """The form in which the collision routines read it."""
        return polygon([x for x, _ in self.points], [y for _, y in self.points])
