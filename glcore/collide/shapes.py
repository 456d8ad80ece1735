"""Rectangles, circles and segments against each other, and the push-out and bounce that follow."""

import math
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from glcore.geometry.rect import Rect
from glcore.geometry.vec2 import Point, Vec2

_RIGHT, _DOWN, _UP = Vec2(1.0, 0.0), Vec2(0.0, 1.0), Vec2(0.0, -1.0)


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
        start, end = _corners(self)
        along = end - start
        fraction = along.dot(point - start) / along.dot(along) if along else 0
        return start + along * min(max(fraction, 0), 1)


class Contact(NamedTuple):
    """How one shape gets out of another: by moving `depth` pixels along the unit vector `normal`."""

    normal: Vec2
    depth: float

    @property
    def push(self) -> Vec2:
        """The shortest move that separates the two."""
        return self.normal * self.depth


Shape: TypeAlias = Rect | Circle | Segment


def overlaps(a: Shape, b: Shape) -> bool:
    """Whether two shapes overlap."""
    return contact(a, b) is not None


def contact(a: Shape, b: Shape) -> Contact | None:
    """How to push `a` out of `b`, or None if they do not overlap."""
    if not _bounds(a).overlaps(_bounds(b)):
        return None
    if isinstance(a, Circle):
        found = _circle_out_of(a, b)
    elif isinstance(b, Circle):
        normal, depth = _circle_out_of(b, a)
        found = Contact(-normal, depth)
    else:
        found = _least_overlap(_corners(a), _corners(b), _axes(a) + _axes(b))
    return found if found.depth > 0 else None


def bounce(velocity: Point, normal: Point, restitution: float = 1.0) -> Vec2:
    """The velocity after meeting a surface. Restitution 1 keeps all the speed, and 0 slides along it.

    A velocity that already leads away is unchanged, so a ball cannot get caught in a wall.
    """
    moving, unit = Vec2(*velocity), Vec2(*normal).normalized()
    return moving - unit * ((1 + restitution) * min(moving.dot(unit), 0))


def raycast(ray: Segment, shape: Shape) -> Vec2 | None:
    """Where `ray`, followed from its start, first enters `shape`, or None if it never does."""
    ray = Segment(*ray)
    if not overlaps(ray, shape):
        return None
    start, end = _corners(ray)
    along = end - start
    if not along:
        return start
    if isinstance(shape, Circle):
        to_center = shape[:2] - start
        half_chord = math.sqrt(max(shape.radius**2 - along.normalized().cross(to_center) ** 2, 0))
        entry = (along.normalized().dot(to_center) - half_chord) / along.length
    else:
        # The ray is inside once it has entered the shape's extent along every axis.
        entry = max(
            (
                min(axis.dot(corner - start) / speed for corner in _corners(shape))
                for axis in _axes(shape)
                if (speed := axis.dot(along))
            ),
            default=0,
        )
    return start + along * max(entry, 0)


def _circle_out_of(circle: Circle, other: Shape) -> Contact:
    center, reach = Vec2(circle.x, circle.y), circle.radius
    if isinstance(other, Circle):
        away, reach = center - other[:2], reach + other.radius
    else:
        away = center - (other.clamp(center) if isinstance(other, Rect) else other.nearest(center))
    if away.length > 1e-9:
        return Contact(away.normalized(), reach - away.length)
    # The centre is on or in the other shape, so the way out is through its nearest side.
    if isinstance(other, Circle) or not _axes(other):
        return Contact(_UP, reach)
    normal, depth = _least_overlap([center], _corners(other), _axes(other))
    return Contact(normal, depth + reach)


def _least_overlap(a: Sequence[Vec2], b: Sequence[Vec2], axes: Sequence[Vec2]) -> Contact:
    """The separating axis test. A depth of 0 or less means that the two are apart."""
    exits = []
    for axis in axes:
        # Scaling afterwards keeps whole-number input exact, so that touching stays touching.
        on_a, on_b = [axis.dot(point) for point in a], [axis.dot(point) for point in b]
        exits += [
            ((max(on_a) - min(on_b)) / axis.length, -axis),
            ((max(on_b) - min(on_a)) / axis.length, axis),
        ]
    depth, direction = min(exits, default=(0.0, _UP))
    return Contact(direction.normalized(), depth)


def _corners(shape: Rect | Segment) -> Sequence[Vec2]:
    return shape.corners if isinstance(shape, Rect) else (Vec2(shape.x1, shape.y1), Vec2(shape.x2, shape.y2))


def _axes(shape: Rect | Segment) -> list[Vec2]:
    if isinstance(shape, Rect):
        return [_DOWN, _RIGHT]
    across = Vec2(shape.y1 - shape.y2, shape.x2 - shape.x1)
    return [across] if across else []


def _bounds(shape: Shape) -> Rect:
    if isinstance(shape, Rect):
        bounds = shape
    elif isinstance(shape, Circle):
        x, y, radius = shape
        bounds = Rect(x - radius, y - radius, 2 * radius, 2 * radius)
    elif isinstance(shape, Segment):
        x1, y1, x2, y2 = shape
        bounds = Rect(min(x1, x2), min(y1, y2), abs(x2 - x1), abs(y2 - y1))
    else:
        raise TypeError(f"{shape!r} is not a shape; pass a Rect, a collide.Circle or a collide.Segment")
    if bounds.width < 0 or bounds.height < 0:
        raise ValueError(f"{shape!r} has a negative size; a width, height or radius is 0 or more")
    return bounds
