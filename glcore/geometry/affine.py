"""2D matrices as tuples (a, b, c, d, tx, ty), where x' = a*x + c*y + tx and y' = b*x + d*y + ty."""

from math import cos, hypot, inf, isfinite, radians, sin
from typing import TypeAlias

Matrix: TypeAlias = tuple[float, float, float, float, float, float]
Box: TypeAlias = tuple[float, float, float, float]  # left, top, right, bottom

IDENTITY: Matrix = (1.0, 0.0, 0.0, 1.0, 0.0, 0.0)
EVERYWHERE: Box = (-inf, -inf, inf, inf)
NOWHERE: Box = (0.0, 0.0, 0.0, 0.0)


def multiply(outer: Matrix, inner: Matrix) -> Matrix:
    """The matrix that applies `inner` and then `outer`."""
    a, b, c, d, tx, ty = outer
    e, f, g, h, x, y = inner
    return (
        a * e + c * f,
        b * e + d * f,
        a * g + c * h,
        b * g + d * h,
        a * x + c * y + tx,
        b * x + d * y + ty,
    )


def placed(matrix: Matrix, x: float, y: float, angle: float, scale: float) -> Matrix:
    """`matrix` after a translation, then a rotation in degrees, then a scaling."""
    turn = radians(angle % 360)
    along, across = cos(turn) * scale, sin(turn) * scale
    return multiply(matrix, (along, across, -across, along, x, y))


def invert(matrix: Matrix) -> Matrix | None:
    """The matrix that undoes this one, or None if it flattens everything."""
    a, b, c, d, tx, ty = matrix
    area = a * d - b * c
    if not area or not isfinite(area):
        return None
    return (d / area, -b / area, -c / area, a / area, (c * ty - d * tx) / area, (b * tx - a * ty) / area)


def magnification(matrix: Matrix) -> float:
    """How much longer the more stretched axis becomes."""
    return max(hypot(matrix[0], matrix[1]), hypot(matrix[2], matrix[3]))


def is_rotated(matrix: Matrix) -> bool:
    """Whether the x axis no longer runs across and the y axis down, beyond rounding."""
    a, b, c, d, _, _ = matrix
    return abs(b) + abs(c) > 1e-9 * (abs(a) + abs(d))


def bounds(matrix: Matrix, box: Box) -> Box:
    """The upright box around a transformed one."""
    a, b, c, d, tx, ty = matrix
    corners = [(x, y) for x in box[::2] for y in box[1::2]]
    xs = [a * x + c * y + tx for x, y in corners]
    ys = [b * x + d * y + ty for x, y in corners]
    return (min(xs), min(ys), max(xs), max(ys)) if isfinite(sum(xs) + sum(ys)) else NOWHERE


def intersect(first: Box, second: Box) -> Box:
    """The overlap of two boxes; it has no area if they are apart."""
    left, top = max(first[0], second[0]), max(first[1], second[1])
    return (left, top, max(left, min(first[2], second[2])), max(top, min(first[3], second[3])))
