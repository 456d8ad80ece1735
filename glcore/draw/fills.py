"""Polygons, polylines and paths: their exact coverage, drawn as strips of pixels in the sprites' batch."""

from copy import copy
from functools import partial
from typing import Any

import numpy as np

from glcore.base import scratch
from glcore.draw import meshes
from glcore.draw.buffer import Buffer
from glcore.draw.draw_list import DrawList
from glcore.geometry import coverage
from glcore.geometry.coverage import Coverage
from glcore.geometry.path import STEP_LENGTH, Path
from glcore.geometry.pen import Pen
from glcore.geometry.tracing import Tracer
from glcore.gpu.records import FILL


class Filler:
    """Holds the memory that filling needs, from one shape to the next."""

    def __init__(self) -> None:
        self._tracer, self._coverage = Tracer(), Coverage()
        self._covered = scratch.doubles(coverage.STRIP_ROWS)  # of the last pixel in each row of a strip

    def add(
        self,
        shape: Any,
        pen: Pen | None,
        closed: bool,
        is_even_odd: bool,
        color: int,
        alpha: float,
        blend: Any,
        drawing: DrawList,
    ) -> None:
        """Fill a Path or an array of points or, given a pen, a line along it."""
        state, first = drawing.begin(FILL, blend, None), drawing.quads.count
        outline = self._tracer.outline
        outline.begin(drawing.view.times(drawing.stack.matrix), is_even_odd)
        if isinstance(shape, Path):
            self._tracer.add_path(memoryview(shape.steps), pen)
        else:
            self._tracer.add_points(shape, pen, closed)
        left, top, right, bottom = drawing.scope.clip
        if drawing.is_recording:
            later = partial(self.add, copy(shape), pen, closed, is_even_odd, color, alpha, blend)
            # A curve bulges past its outline by up to the tolerance, which may be many pixels when enlarged.
            drawing.defer(
                later, (outline.left - 1.0, outline.top - 1.0, outline.right + 1.0, outline.bottom + 1.0)
            )
        elif self._coverage.begin(outline, left, top, right, bottom):
            try:
                while self._coverage.next_strip():
                    self._add_strip(drawing, state, color, alpha)
            except BaseException:
                self._coverage = Coverage()  # What it had gathered would show in the next shape.
                raise
        if drawing.sorter is not None:
            points = (
                np.array(shape.steps).reshape(-1, STEP_LENGTH)[:, 5:] if isinstance(shape, Path) else shape
            )
            meshes.stand_on_lowest(drawing, first, points)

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
