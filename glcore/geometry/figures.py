"""From the shapes that users write to figures."""

import reprlib
from typing import Any

from glcore.base import arguments
from glcore.geometry import figure
from glcore.geometry.figure import Figure
from glcore.geometry.rect import Rect
from glcore.geometry.shapes import Circle, Polygon, Segment


def bounds_of(shape: Any) -> tuple[float, float, float, float]:
    """A shape's left, top, right and bottom. Anything that is not a sound shape is refused."""
    if isinstance(shape, Rect):
        x, y, width, height = shape
        left, top = _number("x", x), _number("y", y)
        return left, top, left + _size(shape, width), top + _size(shape, height)
    if isinstance(shape, Circle):  # Making its figure would cost more than testing it.
        x, y, size = shape
        left, top, radius = _number("x", x), _number("y", y), _size(shape, size)
        return left - radius, top - radius, left + radius, top + radius
    outline = figure_of(shape)
    return outline.left, outline.top, outline.right, outline.bottom


def figure_of(shape: Any) -> Figure:
    """A Rect, Circle, Segment or Polygon as a figure."""
    if isinstance(shape, Rect):
        left, top, right, bottom = bounds_of(shape)
        return figure.box(left, top, right, bottom)
    if isinstance(shape, Circle):
        x, y, radius = shape
        return figure.circle(_number("x", x), _number("y", y), _size(shape, radius))
    if isinstance(shape, Segment):
        x1, y1, x2, y2 = shape
        return figure.segment(_number("x1", x1), _number("y1", y1), _number("x2", x2), _number("y2", y2))
    if isinstance(shape, Polygon):
        return shape.figure
    raise TypeError(
        f"{reprlib.repr(shape)} is not a shape; "
        "pass a Sprite, a Rect, or a collide.Circle, collide.Segment or collide.Polygon"
    )


def _number(name: str, value: Any) -> float:
    return value if type(value) is float else arguments.number(name, value)


def _size(shape: Any, value: Any) -> float:
    size = _number("a size", value)
    if size < 0.0:
        raise ValueError(f"{shape!r} has a negative size; a width, height or radius is 0 or more")
    return size
