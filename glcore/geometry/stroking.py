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

from glcore.geometry.outline import Outline


def add_stroke(outline: Outline, half_width: float, closed: bool) -> None:
    """Add the outline of the path's stroke. A point that is not finite leaves a gap."""
    count = outline.point_count
    start = 0
    if closed:
        # A loop with a gap is open lines, which begin after the gap.
        while start < count and _is_finite(outline, start):
            start += 1
        closed = start == count
    # Each unbroken stretch is copied, without repeated points, into the room after the path.
    end = count
    for step in range(count):
        point = (start + step) % count
        if not _is_finite(outline, point):
            _add_line(outline, count, end - 1, half_width, False)
            end = count
        elif end == count or _distance(outline, end - 1, point) > 0.0:
            outline.points[2 * end] = outline.points[2 * point]
            outline.points[2 * end + 1] = outline.points[2 * point + 1]
            end += 1
    while closed and end - 1 > count and _distance(outline, end - 1, count) == 0.0:
        end -= 1
    _add_line(outline, count, end - 1, half_width, closed)


def _add_line(outline: Outline, first: int, last: int, half_width: float, closed: bool) -> None:
    if first < last:
        _add_side(outline, first, last, half_width, closed)
        _add_side(outline, last, first, half_width, closed)
        outline.close_loop()


def _add_side(outline: Outline, first: int, last: int, half_width: float, closed: bool) -> None:
    step = 1 if first < last else -1
    if closed:
        _add_join(outline, last, first, first + step, half_width, False)
    else:
        _add_end(outline, first, first + step, half_width)
    point = first + step
    while point != last:
        _add_join(outline, point - step, point, point + step, half_width, True)
        point += step
    if closed:
        _add_join(outline, last - step, last, first, half_width, False)
        outline.close_loop()
    else:
        _add_end(outline, last, last - step, -half_width)


def _add_end(outline: Outline, point: int, neighbour: int, offset: float) -> None:
    x, y = outline.points[2 * point], outline.points[2 * point + 1]
    dx, dy = outline.points[2 * neighbour] - x, outline.points[2 * neighbour + 1] - y
    span = _distance(outline, point, neighbour)
    outline.add_corner(x + dy / span * offset, y - dx / span * offset)


def _add_join(outline: Outline, before: int, point: int, after: int, half: float, may_cut: bool) -> None:
    """`may_cut` lets the inside stop short. If every corner of a small loop did, they could leave a hole."""
    x, y = outline.points[2 * point], outline.points[2 * point + 1]
    arrival, departure = _distance(outline, before, point), _distance(outline, point, after)
    in_x, in_y = (x - outline.points[2 * before]) / arrival, (y - outline.points[2 * before + 1]) / arrival
    out_x, out_y = (
        (outline.points[2 * after] - x) / departure,
        (outline.points[2 * after + 1] - y) / departure,
    )
    sine, cosine = in_x * out_y - in_y * out_x, in_x * out_x + in_y * out_y
    is_outside = sine >= 0.0
    # How far past the point the two sides meet, in half-widths. On the inside it is negative.
    mitre = sine / max(1.0 + cosine, 1e-12)
    fits = cosine > -0.99 and max(-mitre, -sine) * half <= min(arrival, departure)
    if cosine >= -0.5 if is_outside else may_cut and fits:
        outline.add_corner(x + (in_y + in_x * mitre) * half, y + (in_y * mitre - in_x) * half)
        return
    # A turn of over 120 degrees is squared off. An inside with no room goes round by the point itself.
    reach = 0.0
    if is_outside:
        reach = math.sqrt(2.0 - 2.0 * cosine) / (2.0 + math.sqrt(max(2.0 + 2.0 * cosine, 0.0)))
    outline.add_corner(x + (in_y + in_x * reach) * half, y + (in_y * reach - in_x) * half)
    if not is_outside:
        outline.add_corner(x, y)
    outline.add_corner(x + (out_y - out_x * reach) * half, y - (out_x + out_y * reach) * half)


def _is_finite(outline: Outline, point: int) -> bool:
    return math.isfinite(outline.points[2 * point] + outline.points[2 * point + 1])


def _distance(outline: Outline, first: int, second: int) -> float:
    dx = outline.points[2 * second] - outline.points[2 * first]
    dy = outline.points[2 * second + 1] - outline.points[2 * first + 1]
    return math.sqrt(dx * dx + dy * dy)
