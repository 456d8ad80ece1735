"""Rectangles, circles, ellipses and lines: distance functions on the same quads as sprites."""

from glcore.draw.draw_list import DrawList
from glcore.gpu.records import BOX, DISC, ELLIPSE, LINE


def add_rect(
    drawing: DrawList,
    x: float,
    y: float,
    width: float,
    height: float,
    radius: float,
    stroke: float,
    color: int,
    alpha: float,
    blend: object,
) -> None:
    """A rectangle from its top left corner."""
    if drawing.stack.grid is not None:
        x, y = drawing.stack.snap(x, y, 0.0, 0.0, 0.0, width, height)
    drawing.add_quad(
        drawing.begin(BOX, blend, None), x, y, radius, 0, width, height, color, alpha, stroke, 0.0
    )


def add_circle(
    drawing: DrawList,
    x: float,
    y: float,
    radius: float,
    stroke: float,
    color: int,
    alpha: float,
    blend: object,
) -> None:
    """A disc or a ring."""
    if drawing.stack.grid is not None:
        x, y = drawing.stack.snap(x, y, 0.0, 0.5, 0.5, 0.0, 0.0)
    drawing.add_quad(drawing.begin(DISC, blend, None), x, y, 0.0, 0, radius, 0.0, color, alpha, stroke, 0.0)


def add_ellipse(
    drawing: DrawList,
    x: float,
    y: float,
    radius_x: float,
    radius_y: float,
    stroke: float,
    color: int,
    alpha: float,
    blend: object,
) -> None:
    """An upright ellipse, or its rim."""
    x, y = drawing.stack.snap(x, y, 0.0, 0.5, 0.5, 0.0, 0.0)
    state = drawing.begin(ELLIPSE, blend, None)
    drawing.add_quad(state, x, y, 0.0, 0, radius_x, radius_y, color, alpha, stroke, 0.0)


def add_line(
    drawing: DrawList,
    x1: float,
    y1: float,
    x2: float,
    y2: float,
    stroke: float,
    color: int,
    alpha: float,
    blend: object,
) -> None:
    """A straight line."""
    drawing.add_quad(drawing.begin(LINE, blend, None), x1, y1, 0.0, 0, stroke, 0.0, color, alpha, x2, y2)
