"""The 2 x 3 matrix, and upright boxes."""

import math
from typing import TypeAlias

Box: TypeAlias = tuple[float, float, float, float]  # left, top, right, bottom
Rectangle: TypeAlias = tuple[int, int, int, int]  # the same, in whole pixels

EVERYWHERE: Box = (-math.inf, -math.inf, math.inf, math.inf)
NOWHERE: Box = (0.0, 0.0, 0.0, 0.0)
_RADIANS_A_DEGREE = math.pi / 180


class Matrix:
    """x' = a*x + c*y + tx and y' = b*x + d*y + ty. It starts as the identity, and changes in place."""

    __slots__ = ("a", "b", "c", "d", "tx", "ty")

    def __init__(self) -> None:
        self.a = self.d = 1.0
        self.b = self.c = self.tx = self.ty = 0.0

    def numbers(self) -> tuple[float, float, float, float, float, float]:
        """(a, b, c, d, tx, ty)."""
        return self.a, self.b, self.c, self.d, self.tx, self.ty

    def assign(self, other: "Matrix") -> None:
        """Become equal to `other`."""
        self.a, self.b, self.c = other.a, other.b, other.c
        self.d, self.tx, self.ty = other.d, other.tx, other.ty

    def transform(self, a: float, b: float, c: float, d: float, tx: float, ty: float) -> None:
        """Apply another matrix to points before this one."""
        self.tx, self.ty = self.x_of(tx, ty), self.y_of(tx, ty)
        self.a, self.c = self.a * a + self.c * b, self.a * c + self.c * d
        self.b, self.d = self.b * a + self.d * b, self.b * c + self.d * d

    def translate(self, x: float, y: float) -> None:
        """Move the origin."""
        self.transform(1.0, 0.0, 0.0, 1.0, x, y)

    def rotate(self, angle: float) -> None:
        """Turn about the origin, in degrees clockwise."""
        if angle != 0.0:
            turn = (angle if abs(angle) < 360.0 else angle % 360.0) * _RADIANS_A_DEGREE
            cosine, sine = math.cos(turn), math.sin(turn)
            self.transform(cosine, sine, -sine, cosine, 0.0, 0.0)

    def scale(self, x: float, y: float) -> None:
        """Enlarge about the origin."""
        self.transform(x, 0.0, 0.0, y, 0.0, 0.0)

    def times(self, inner: "Matrix") -> "Matrix":
        """A new matrix that applies `inner` and then this one."""
        product = Matrix()
        product.assign(self)
        product.transform(inner.a, inner.b, inner.c, inner.d, inner.tx, inner.ty)
        return product

    def inverse(self) -> "Matrix | None":
        """The matrix that undoes this one, or None if it flattens everything."""
        area = self.a * self.d - self.b * self.c
        if area == 0.0 or not math.isfinite(area):
            return None
        undo = Matrix()
        undo.transform(self.d / area, -self.b / area, -self.c / area, self.a / area, 0.0, 0.0)
        undo.translate(-self.tx, -self.ty)
        return undo

    def x_of(self, x: float, y: float) -> float:
        """The x to which a point goes."""
        return self.a * x + self.c * y + self.tx

    def y_of(self, x: float, y: float) -> float:
        """The y to which a point goes."""
        return self.b * x + self.d * y + self.ty

    def magnification(self) -> float:
        """How much longer the more stretched axis becomes."""
        return math.sqrt(max(self.a * self.a + self.b * self.b, self.c * self.c + self.d * self.d))

    def is_identity(self) -> bool:
        """Whether it changes nothing."""
        return self.a == self.d == 1.0 and self.b == self.c == self.tx == self.ty == 0.0

    def is_rotated(self) -> bool:
        """Whether the x axis no longer runs across and the y axis down, beyond rounding."""
        return abs(self.b) + abs(self.c) > 1e-9 * (abs(self.a) + abs(self.d))

    def bounds(self, box: Box) -> Box:
        """The upright box around a transformed one."""
        left, top, right, bottom = box
        xs = self.x_of(left, top), self.x_of(right, top), self.x_of(left, bottom), self.x_of(right, bottom)
        ys = self.y_of(left, top), self.y_of(right, top), self.y_of(left, bottom), self.y_of(right, bottom)
        return (min(xs), min(ys), max(xs), max(ys)) if math.isfinite(sum(xs) + sum(ys)) else NOWHERE


def whole_pixels(box: Box) -> Rectangle:
    """The pixels whose centres are in a finite box."""
    left, top, right, bottom = box
    return (
        -int((0.5 - left) // 1),
        -int((0.5 - top) // 1),
        -int((0.5 - right) // 1),
        -int((0.5 - bottom) // 1),
    )


def grown(box: Box, margin: float) -> Box:
    """A box with a margin all round it."""
    return box[0] - margin, box[1] - margin, box[2] + margin, box[3] + margin


def intersect(first: Box, second: Box) -> Box:
    """The overlap of two boxes; it has no area if they are apart."""
    left, top = max(first[0], second[0]), max(first[1], second[1])
    return (left, top, max(left, min(first[2], second[2])), max(top, min(first[3], second[3])))
