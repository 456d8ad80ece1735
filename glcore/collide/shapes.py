"""Shapes and sprites against each other, and the push-out and bounce that follow."""

from collections.abc import Iterable
from typing import Any, NamedTuple, TypeAlias, TypeVar, overload

from glcore.collide.concave import concave_exit
from glcore.collide.overlap import convex_exit, entry, overlap
from glcore.geometry.rect import Rect
from glcore.geometry.shapes import Circle, Polygon, Segment
from glcore.geometry.vec2 import Point, Vec2
from glcore.nodes.bodies import figure_of, near
from glcore.nodes.node import Node
from glcore.nodes.sprite import Sprite

Shape: TypeAlias = Rect | Circle | Segment | Polygon | Sprite
Body = TypeVar("Body", bound=Shape | Node)


class Contact(NamedTuple):
    """How one shape gets out of another: by moving `depth` pixels along the unit vector `normal`."""

    normal: Vec2
    depth: float

    @property
    def push(self) -> Vec2:
        """The shortest move that separates the two."""
        return self.normal * self.depth


def overlaps(a: Shape, b: Shape) -> bool:
    """Whether two shapes or sprites overlap."""
    return overlap(figure_of(a), figure_of(b))


def contact(a: Shape, b: Shape) -> Contact | None:
    """How to push `a` out of `b`, or None if they do not overlap."""
    first, second = figure_of(a), figure_of(b)
    if not overlap(first, second):
        return None
    depth, x, y = (convex_exit if first.is_convex and second.is_convex else concave_exit)(first, second)
    return Contact(Vec2(x, y), depth)


@overload
def hits(shape: Shape, others: Node) -> list[Sprite]: ...
@overload
def hits(shape: Shape, others: Iterable[Body]) -> list[Body]: ...
def hits(shape: Shape, others: Any) -> list[Any]:
    """Those of `others` that a shape or sprite overlaps, in their order. A node stands for its children.

    A sprite never hits itself, and nodes that are not sprites are passed over.
    """
    own = figure_of(shape)
    itself = shape if isinstance(shape, Sprite) else None
    nearby = near(others, own.left, own.top, own.right, own.bottom)
    return [other for other in nearby if other is not itself and overlap(own, figure_of(other))]


def bounds(shape: Shape) -> Rect:
    """The upright box around a shape, or around a sprite's hitbox."""
    own = figure_of(shape)
    return Rect(own.left, own.top, own.right - own.left, own.bottom - own.top)


def bounce(velocity: Point, normal: Point, restitution: float = 1.0) -> Vec2:
    """The velocity after meeting a surface. Restitution 1 keeps all the speed, and 0 slides along it.

    A velocity that already leads away is unchanged, so a ball cannot get caught in a wall.
    """
    moving, unit = Vec2(*velocity), Vec2(*normal).normalized()
    return moving - unit * ((1 + restitution) * min(moving.dot(unit), 0))


def raycast(ray: Segment, shape: Shape) -> Vec2 | None:
    """Where `ray`, followed from its start, first enters a shape or sprite, or None if it never does."""
    line = figure_of(Segment(*ray))
    (x1, x2), (y1, y2) = line.xs, line.ys
    fraction = entry(x1, y1, x2, y2, figure_of(shape))
    return None if fraction < 0 else Vec2(x1 + (x2 - x1) * fraction, y1 + (y2 - y1) * fraction)
