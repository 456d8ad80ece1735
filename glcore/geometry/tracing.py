"""Turns points or a path into an outline: curves become lines, which are filled, or dashed and stroked."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from glcore.base import scratch
from glcore.geometry import pen as pens
from glcore.geometry import stroking
from glcore.geometry.outline import Outline
from glcore.geometry.path import CLOSE, CURVE, MOVE, STEP_LENGTH
from glcore.geometry.pen import Line, Pen

MAX_DASHES = 200_000
_MOST_PIECES = 4096.0  # of one curve
_DOT_LENGTH = 1e-4  # in half-widths. A dash of no length needs a little, to give its caps a direction.


class Tracer:
    """Adds to `outline`. With no pen, a line is the edge of a filled shape."""

    def __init__(self) -> None:
        self.outline = Outline()
        self._line, self._dash = Line(), Line()
        self._make_room(32)

    def add_points(self, points: NDArray[Any], pen: Pen | None, closed: bool) -> None:
        """Join an (n, 2) array of points. In a stroke, one that is not finite leaves a gap."""
        count, start = len(points), 0
        if 2 * count > len(self._points):
            self._make_room(2 * count)
        self._rows[:count] = points
        self._begin(pen)
        # A loop with a gap is open lines, which begin after the gap.
        while (
            closed and start < count and math.isfinite(self._points[2 * start] + self._points[2 * start + 1])
        ):
            start += 1
        for step in range(count):
            at = 2 * ((start + step) % count)
            x, y = self._points[at], self._points[at + 1]
            if pen is None or math.isfinite(x + y):
                self._go_to(x, y, False)
            else:
                self._end_line(False)
        self._end_line(closed and start == count)

    def add_path(self, steps: "memoryview[float]", pen: Pen | None) -> None:
        """Follow a path's steps."""
        self._begin(pen)
        x = y = 0.0
        for step in range(len(steps) // STEP_LENGTH):
            at = step * STEP_LENGTH
            verb = steps[at]
            if verb == MOVE:
                self._end_line(False)
            else:
                self._go_to(x, y, False)
            if verb == CURVE:
                self._add_curve(x, y, steps, at)
            x, y = steps[at + 5], steps[at + 6]
            if verb != MOVE:
                self._go_to(x, y, False)
            if verb == CLOSE:
                self._end_line(True)
        self._end_line(False)

    def _begin(self, pen: Pen | None) -> None:
        self._pen = pen
        self._line.count = self._dash_count = 0

    def _go_to(self, x: float, y: float, is_smooth: bool) -> None:
        if self._pen is None:
            self.outline.add_corner(x, y)
        else:
            self._line.add(x, y, is_smooth)

    def _add_curve(self, x: float, y: float, steps: "memoryview[float]", at: int) -> None:
        """The points between a cubic's ends: as few as its sharpest bend allows, by Wang's formula."""
        x1, y1, x2, y2 = steps[at + 1] - x, steps[at + 2] - y, steps[at + 3] - x, steps[at + 4] - y
        x3, y3 = steps[at + 5] - x, steps[at + 6] - y
        bend = max(_length(x2 - 2.0 * x1, y2 - 2.0 * y1), _length(x3 - 2.0 * x2 + x1, y3 - 2.0 * y2 + y1))
        needed = math.sqrt(0.75 * bend / self.outline.tolerance)
        is_stroked = self._pen is not None
        needed = 1.5 * needed + 2.0 if is_stroked else needed
        pieces = int(needed if needed < _MOST_PIECES else _MOST_PIECES) + 1
        for piece in range(1, pieces):
            t = piece / pieces
            # A stroke's points crowd towards the ends, so that caps and joins face the curve's true way.
            t = t * t * (3.0 - 2.0 * t) if is_stroked else t
            first, second, third = 3.0 * t * (1.0 - t) * (1.0 - t), 3.0 * t * t * (1.0 - t), t * t * t
            self._go_to(
                x + first * x1 + second * x2 + third * x3, y + first * y1 + second * y2 + third * y3, True
            )

    def _end_line(self, closed: bool) -> None:
        line, pen = self._line, self._pen
        if pen is None:
            self.outline.close_loop()
            return
        # Rounding leaves a full circle's end a hair from its start, which would make a corner.
        hair = _DOT_LENGTH * min(pen.half_width, self.outline.tolerance)
        while closed and line.count > 1 and line.distance_to(line.count - 1, line.x(0), line.y(0)) <= hair:
            line.count -= 1
        if line.count == 1 and pen.cap != pens.BUTT:
            line.add(line.x(0) + _DOT_LENGTH * pen.half_width, line.y(0), False)
            closed = False
        if pen.half_width > 0.0 and pen.period > 0.0:
            self._add_dashes(pen, closed)
        elif pen.half_width > 0.0:
            stroking.add_stroke(self.outline, line, pen, closed)
        line.count = 0

    def _add_dashes(self, pen: Pen, closed: bool) -> None:
        line, dash = self._line, self._dash
        # `left` is what remains of the pattern's `part`. The even parts are dashes.
        part, left = 0, pen.dashes[0] - pen.offset
        while left < 0.0:
            part = (part + 1) % len(pen.dashes)
            left += pen.dashes[part]
        starts_in_dash, dash.count = part % 2 == 0, 0
        for point in range(line.count if closed else line.count - 1):
            after = (point + 1) % line.count
            x, y, done = line.x(point), line.y(point), 0.0
            span = line.distance_to(after, x, y)
            if not span > 0.0:
                continue
            on_x, on_y = (line.x(after) - x) / span, (line.y(after) - y) / span
            if part % 2 == 0:
                dash.add(x, y, line.is_smooth(point))
            while done + left < span:
                done += left
                dash.add(x + on_x * done, y + on_y * done, False)
                if part % 2 == 0:
                    self._end_dash(pen, on_x, on_y)
                part = (part + 1) % len(pen.dashes)
                left = pen.dashes[part]
            left -= span - done
            if after == (0 if closed else line.count - 1) and part % 2 == 0:
                dash.add(line.x(after), line.y(after), line.is_smooth(after))
                if closed and starts_in_dash:  # Run a little into the first dash, to turn the corner.
                    share = min(_DOT_LENGTH * pen.half_width / line.distance_to(1, line.x(0), line.y(0)), 1.0)
                    x, y = line.x(0), line.y(0)
                    dash.add(x + (line.x(1) - x) * share, y + (line.y(1) - y) * share, False)
                self._end_dash(pen, on_x, on_y)

    def _end_dash(self, pen: Pen, on_x: float, on_y: float) -> None:
        dash, reach = self._dash, _DOT_LENGTH * pen.half_width
        if dash.count == 1 and pen.cap != pens.BUTT:
            dash.add(dash.x(0) + on_x * reach, dash.y(0) + on_y * reach, False)
        stroking.add_stroke(self.outline, dash, pen, False)
        dash.count = 0
        self._dash_count += 1
        if self._dash_count > MAX_DASHES:
            raise ValueError(f"the path has over {MAX_DASHES:,} dashes; make them longer, or split it")

    def _make_room(self, point_count: int) -> None:
        self._points = scratch.doubles(2 * point_count)
        self._rows = np.asarray(self._points).reshape(-1, 2)


def _length(x: float, y: float) -> float:
    return math.sqrt(x * x + y * y)
