"""Polygons and polylines: their outline's exact coverage, drawn as strips of pixels in the sprites' batch."""

from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from glcore.base import scratch
from glcore.draw.buffer import Buffer
from glcore.draw.draw_list import DrawList
from glcore.geometry import coverage, stroking
from glcore.geometry.coverage import Coverage
from glcore.geometry.outline import Outline
from glcore.gpu.records import FILL

_WIDEST = 1e15  # stands in for an infinite stroke


class Filler:
    """Holds the memory that filling needs, from one shape to the next."""

    def __init__(self) -> None:
        self._outline, self._coverage = Outline(), Coverage()
        self._covered = scratch.doubles(coverage.STRIP_ROWS)  # of the last pixel in each row of a strip

    def add(
        self,
        drawing: DrawList,
        points: NDArray[Any],
        stroke: float | None,
        closed: bool,
        color: int,
        alpha: float,
        blend: Any,
    ) -> None:
        """Fill a polygon or, given a `stroke`, a line of that width along it."""
        state = drawing.begin(FILL, blend, None)
        outline = self._outline
        outline.begin(points, drawing.view.times(drawing.stack.matrix))
        if stroke is None:
            outline.add_polygon()
        else:
            stroking.add_stroke(outline, min(stroke, _WIDEST) / 2.0, closed)
        if drawing.is_recording:
            later = partial(
                self.add,
                points=np.array(points),
                stroke=stroke,
                closed=closed,
                color=color,
                alpha=alpha,
                blend=blend,
            )
            drawing.defer(later, (outline.left, outline.top, outline.right, outline.bottom))
            return
        left, top, right, bottom = drawing.scope.clip
        if self._coverage.begin(outline, left, top, right, bottom):
            try:
                while self._coverage.next_strip():
                    self._add_strip(drawing, state, color, alpha)
            except BaseException:
                self._coverage = Coverage()  # What it had gathered would show in the next shape.
                raise

    def _add_strip(self, drawing: DrawList, state: int, color: int, alpha: float) -> None:
        """A record for each run of touched tiles. Its last column stretches to the next run, if it shows."""
        strip, columns = self._coverage, coverage.TILE_COLUMNS
        for row in range(coverage.STRIP_ROWS):
            self._covered[row] = 0.0
        tile = strip.first_tile
        while tile <= strip.last_tile:
            start = tile
            while strip.touched[tile]:
                strip.touched[tile] = 0
                tile += 1
            width = (tile - start) * columns
            first = 2 * drawing.coverage.reserve(width // 2)
            stretches = self._add_columns(drawing.coverage, first, start * columns, width)
            while tile <= strip.last_tile and not strip.touched[tile]:
                tile += 1
            length = (tile - start) * columns if stretches else width
            x, y = strip.left + start * columns, strip.top
            drawing.add_quad(state, x, y, strip.is_sideways, first, length, width, color, alpha, 0.0, 0.0)

    def _add_columns(self, table: Buffer, first: int, start: int, width: int) -> bool:
        """Sum the steps of some columns into bytes of the table, and say whether the last covers anything."""
        strip, rows, shows = self._coverage, coverage.STRIP_ROWS, False
        for row in range(rows):
            covered = self._covered[row]
            level = _level(covered)
            for column in range(width):
                at = (start + column) * rows + row
                if strip.steps[at] != 0.0:
                    covered += strip.steps[at]
                    strip.steps[at] = 0.0
                    level = _level(covered)
                table.octets[(first + column) * rows + row] = level
            self._covered[row] = covered
            shows = shows or level > 0
        return shows


def _level(covered: float) -> int:
    return int(min(max(covered, 0.0), 1.0) * 255.0 + 0.5)
