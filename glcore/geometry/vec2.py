"""A 2D vector."""

import math
from collections.abc import Iterable
from typing import Any, NamedTuple, TypeAlias

Point: TypeAlias = Iterable[float]


class Vec2(NamedTuple):
    """An immutable point or direction. It is a tuple, and any pair of numbers can be its other operand."""

    x: float = 0.0
    y: float = 0.0

    @staticmethod
    def from_angle(angle: float, length: float = 1.0) -> "Vec2":
        """The vector that points `angle` degrees clockwise from the right."""
        return Vec2(length, 0.0).rotated(angle)

    def __add__(self, other: Point) -> "Vec2":  # type: ignore[override]
        if getattr(other, "ndim", 1) > 1:
            return NotImplemented  # an array of points, which NumPy then handles
        x, y = other
        return Vec2(self.x + x, self.y + y)

    def __radd__(self, other: Point) -> "Vec2":
        return self + other

    def __sub__(self, other: Point) -> "Vec2":
        if getattr(other, "ndim", 1) > 1:
            return NotImplemented
        x, y = other
        return Vec2(self.x - x, self.y - y)

    def __rsub__(self, other: Point) -> "Vec2":
        return -self + other

    def __mul__(self, factor: float | Point) -> "Vec2":  # type: ignore[override]
        if getattr(factor, "ndim", 1) > 1:
            return NotImplemented
        x, y = _each_axis(factor)
        return Vec2(self.x * x, self.y * y)

    def __rmul__(self, factor: float | Point) -> "Vec2":  # type: ignore[override]
        return self * factor

    def __truediv__(self, divisor: float | Point) -> "Vec2":
        if getattr(divisor, "ndim", 1) > 1:
            return NotImplemented
        x, y = _each_axis(divisor)
        return Vec2(self.x / x, self.y / y)

    def __neg__(self) -> "Vec2":
        return Vec2(-self.x, -self.y)

    def __bool__(self) -> bool:
        return bool(self.x or self.y)

    @property
    def length(self) -> float:
        """The distance from the origin."""
        return math.hypot(self.x, self.y)

    @property
    def angle(self) -> float:
        """Degrees clockwise from the right, from -180 to 180."""
        return math.degrees(math.atan2(self.y, self.x))

    def distance_to(self, other: Point) -> float:
        """The distance to another point."""
        return (self - other).length

    def dot(self, other: Point) -> float:
        """The dot product."""
        x, y = other
        return self.x * x + self.y * y

    def cross(self, other: Point) -> float:
        """The cross product: positive when `other` points clockwise of this vector on screen."""
        x, y = other
        return self.x * y - self.y * x

    def normalized(self) -> "Vec2":
        """The same direction with length 1. The zero vector stays zero."""
        length = self.length
        return self / length if length else Vec2()

    def limited(self, length: float) -> "Vec2":
        """The same direction, no longer than `length`."""
        return self.normalized() * length if self.length > length else self

    def rotated(self, angle: float) -> "Vec2":
        """Turned clockwise on screen by `angle` degrees."""
        radians = math.radians(angle)
        cos, sin = math.cos(radians), math.sin(radians)
        return Vec2(self.x * cos - self.y * sin, self.x * sin + self.y * cos)

    def reflected(self, normal: Point) -> "Vec2":
        """Mirrored in a surface that faces along `normal`, which may have any length."""
        unit = Vec2(*normal).normalized()
        return self - unit * (2 * self.dot(unit))

    def lerp(self, other: Point, fraction: float) -> "Vec2":
        """The point `fraction` of the way to `other`."""
        return self + (other - self) * fraction


def _each_axis(value: Any) -> Any:
    """A pair as it is, and a number twice. An array of no dimensions is a number."""
    return value if hasattr(value, "__len__") and getattr(value, "ndim", 1) > 0 else (value, value)
