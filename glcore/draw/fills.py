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

_WORD = 0xFFFFFFFF
_LOWEST_BIT = np.array([max((bits & -bits).bit_length() - 1, 0) for bits in range(256)], np.intc).data


class Filler:
    """Holds the memory that filling needs, from one shape to the next."""

    def __init__(self) -> None:
        self._tracer, self._coverage = Tracer(), Coverage()
        self._covered = scratch.doubles(coverage.STRIP_ROWS)  # of the last pixel in each row of a strip
        self._levels = 0  # the same as a byte for each row, in one number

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
            # A copy, as the path could not grow while an error's traceback held a view of it.
            self._tracer.add_path(memoryview(shape.steps[:]), pen)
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
        self._levels = 0
        tile = strip.first_tile
        while tile <= strip.last_tile:
            start, first = tile, 2 * drawing.coverage.count
            while strip.touched[tile]:
                self._add_tile(drawing.coverage, tile)
                tile += 1
            width = (tile - start) * columns
            while tile <= strip.last_tile and not strip.touched[tile]:
                tile += 1
            length = (tile - start) * columns if self._levels else width
            x, y = strip.left + start * columns, strip.top
            drawing.add_quad(state, x, y, strip.is_sideways, first, length, width, color, alpha, 0.0, 0.0)

    def _add_tile(self, table: Buffer, tile: int) -> None:
        """Sum a tile's steps into the table. A column is the one before it, but for the rows that step."""
        strip, levels = self._coverage, self._levels
        touched, first = strip.touched[tile], 4 * table.reserve(2)
        strip.touched[tile] = 0
        for column in range(4):
            rows = touched >> 8 * column & 255
            while rows:
                row = _LOWEST_BIT[rows]
                rows &= rows - 1
                at = 32 * tile + 8 * column + row
                self._covered[row] += strip.steps[at]
                strip.steps[at] = 0.0
                level = _level(self._covered[row])
                levels ^= (levels >> 8 * row & 255 ^ level) << 8 * row
            table.words[first + 2 * column] = levels & _WORD
            table.words[first + 2 * column + 1] = levels >> 32
        self._levels = levels


def _level(covered: float) -> int:
    return int(min(max(covered, 0.0), 1.0) * 255.0 + 0.5)
