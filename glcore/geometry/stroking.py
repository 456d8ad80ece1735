"""The outline of a line that has width.

It runs out along one side of the path and back along the other, so each side is the same loop:

      +---------->----------+      The outside of a corner is drawn out to a mitre.
      |  o--------------o   |      The inside stops where the two sides cross.
      +--------<-----+  |   v
                     |  |   |      Where the path crosses itself, so does the outline,
                     ^  o   |      and the non-zero rule covers that place once.
                     +--<---+
"""

import math

from glcore.geometry import pen as pens
from glcore.geometry.outline import Outline
from glcore.geometry.pen import Line, Pen

_MITER_LIMIT = -0.875  # the cosine of the turn at which a mitre is four widths long, as in SVG
_FINEST_TURN = 0.002  # radians


def add_stroke(outline: Outline, line: Line, pen: Pen, closed: bool) -> None:
    """Add the outline of a line's stroke."""
    last = line.count - 1
    if last > 0:
        _add_side(outline, line, pen, 0, last, closed)
        _add_side(outline, line, pen, last, 0, closed)
        outline.close_loop()


def _add_side(outline: Outline, line: Line, pen: Pen, first: int, last: int, closed: bool) -> None:
    step = 1 if first < last else -1
    if closed:
        _add_join(outline, line, pen, last, first, first + step, False)
    point = first + step
    while point != last:
        _add_join(outline, line, pen, point - step, point, point + step, True)
        point += step
    if closed:
        _add_join(outline, line, pen, last - step, last, first, False)
        outline.close_loop()
    else:
        _add_cap(outline, line, pen, last - step, last)


def _add_cap(outline: Outline, line: Line, pen: Pen, before: int, point: int) -> None:
    """Cross from one side to the other, around the end."""
    x, y = line.x(point), line.y(point)
    reach = pen.half_width / line.distance_to(before, x, y)
    on_x, on_y = (x - line.x(before)) * reach, (y - line.y(before)) * reach
    if pen.cap == pens.SQUARE:
        x, y = x + on_x, y + on_y
    outline.add_corner(x + on_y, y - on_x)
    if pen.cap == pens.ROUND:
        _add_round(outline, x, y, on_y, -on_x, math.atan2(0.0, -1.0), pen.half_width)
    outline.add_corner(x - on_y, y + on_x)


def _add_join(
    outline: Outline, line: Line, pen: Pen, before: int, point: int, after: int, may_cut: bool
) -> None:
    """`may_cut` lets the inside stop short. If every corner of a small loop did, they could leave a hole."""
    x, y, half = line.x(point), line.y(point), pen.half_width
    arrival, departure = line.distance_to(before, x, y), line.distance_to(after, x, y)
    in_x, in_y = (x - line.x(before)) / arrival, (y - line.y(before)) / arrival
    out_x, out_y = (line.x(after) - x) / departure, (line.y(after) - y) / departure
    sine, cosine = in_x * out_y - in_y * out_x, in_x * out_x + in_y * out_y
    # How far past the point the two sides meet, in half-widths. On the inside it is negative.
    mitre = sine / max(1.0 + cosine, 1e-12)
    is_outside, join = sine >= 0.0, pens.ROUND if line.is_smooth(point) else pen.join
    if not is_outside:
        is_mitred = may_cut and cosine > -0.99 and max(-mitre, -sine) * half <= min(arrival, departure)
    elif join in (pens.MITER, pens.SQUARED):
        is_mitred = cosine >= (_MITER_LIMIT if join == pens.MITER else -0.5)
    else:  # So slight a turn looks the same however it is joined.
        is_mitred = cosine > 0.0 and mitre * mitre * half <= 2.0 * outline.tolerance
    if is_mitred:
        outline.add_corner(x + (in_y + in_x * mitre) * half, y + (in_y * mitre - in_x) * half)
        return
    reach = 0.0
    if is_outside and join == pens.SQUARED:
        reach = math.sqrt(2.0 - 2.0 * cosine) / (2.0 + math.sqrt(max(2.0 + 2.0 * cosine, 0.0)))
    outline.add_corner(x + (in_y + in_x * reach) * half, y + (in_y * reach - in_x) * half)
    if not is_outside:  # An inside with no room goes round by the point itself.
        outline.add_corner(x, y)
    elif join == pens.ROUND:
        _add_round(outline, x, y, in_y * half, -in_x * half, math.atan2(math.fabs(sine), cosine), half)
    outline.add_corner(x + (out_y - out_x * reach) * half, y - (out_x + out_y * reach) * half)


def _add_round(
    outline: Outline, x: float, y: float, dx: float, dy: float, turn: float, radius: float
) -> None:
    """The points between the ends of an arc, which sets out clockwise from (x + dx, y + dy)."""
    pieces = int(turn / max(math.sqrt(8.0 * outline.tolerance / radius), _FINEST_TURN)) + 1
    cosine, sine = math.cos(turn / pieces), math.sin(turn / pieces)
    for _ in range(1, pieces):
        dx, dy = dx * cosine - dy * sine, dx * sine + dy * cosine
        outline.add_corner(x + dx, y + dy)
