"""The box that records can touch, so that a layer's surface need be no larger."""

import math

from glcore.geometry.affine import Box, Matrix
from glcore.gpu.records import (
    BOX,
    DISC,
    ELLIPSE,
    FILL,
    GLYPH,
    KIND,
    LINE,
    ORIGIN_BIAS,
    QUAD_WORDS,
    RIBBON,
    ROW_SHIFT,
    SIZED,
    SPRITE,
    STRETCHED,
    TILED,
)

_MARGIN = 3.0  # device pixels, for soft edges and snapped glyphs
_FAR = 1e30


class Extent:
    """Grows from nothing, in device pixels. It follows `quad.vert`, but may err on the large side."""

    def __init__(self) -> None:
        self._left = self._top = _FAR
        self._right = self._bottom = -_FAR
        self._place = Matrix()

    def box(self) -> Box:
        """All that has been added."""
        return self._left, self._top, self._right, self._bottom

    def add_box(self, left: float, top: float, right: float, bottom: float) -> None:
        """Take in a box of pixels, unless it has no area."""
        if left < right and top < bottom:
            self._left, self._top = min(self._left, left), min(self._top, top)
            self._right, self._bottom = max(self._right, right), max(self._bottom, bottom)

    def add_records(self, records: memoryview, table: memoryview, regions: memoryview, view: Matrix) -> None:
        """Take in some records, given the bytes of the tables that they refer to."""
        self._floats, self._words = records.cast("f"), records.cast("I")
        self._table, self._regions = table.cast("f"), regions.cast("H")
        for record in range(len(self._words) // QUAD_WORDS):
            at = record * QUAD_WORDS
            state, place = self._words[at + 4], self._place
            row = 8 * (state >> ROW_SHIFT)
            place.assign(view)
            place.transform(
                self._table[row], self._table[row + 1], self._table[row + 2],
                self._table[row + 3], self._table[row + 4], self._table[row + 5],
            )  # fmt: skip
            self._add_record(at, state)
        self._regions = memoryview(b"  ").cast("H")  # Their table cannot grow while it is viewed.

    def _add_record(self, at: int, state: int) -> None:
        kind, slot = state & KIND, self._words[at + 3]
        x, y, angle = self._floats[at], self._floats[at + 1], self._floats[at + 2]
        across, down = self._floats[at + 5], self._floats[at + 6]
        extra_x, extra_y = self._floats[at + 9], self._floats[at + 10]
        if kind == SPRITE:
            down = down if state & STRETCHED else across
            if not state & SIZED:
                across, down = across * self._regions[8 * slot + 2], down * self._regions[8 * slot + 3]
            self._place.translate(x, y)
            self._place.rotate(angle)
            self._add_around(-extra_x * across, -extra_y * down, across / 2.0, down / 2.0)
        elif kind == GLYPH:
            across, down = across / angle, across
            width, height = self._regions[8 * slot + 2] / 2.0, self._regions[8 * slot + 3] / 2.0
            x += extra_x + (width + self._regions[8 * slot + 4] - ORIGIN_BIAS) * across
            y += extra_y + (height + self._regions[8 * slot + 5] - ORIGIN_BIAS) * down
            self._add_around(x, y, width * across, height * down)
        elif kind in (BOX, TILED):
            self._add_around(x + across / 2.0, y + down / 2.0, across / 2.0, down / 2.0)
        elif kind in (DISC, ELLIPSE):
            self._add_around(x, y, across, across if kind == DISC else down)
        elif kind == LINE:
            self._add_around(x, y, across / 2.0, across / 2.0)
            self._add_around(extra_x, extra_y, across / 2.0, across / 2.0)
        elif kind == FILL and angle > 0.0:
            self.add_box(y, x, y + 8.0, x + across)
        elif kind == FILL:
            self.add_box(x, y, x + across, y + 8.0)
        elif kind == RIBBON:
            self._add_vertex(slot)
            self._add_vertex(slot + 1.0)
        else:
            self._add_vertex(angle + x)
            self._add_vertex(angle + y)
            self._add_vertex(angle + extra_x)
            self._add_vertex(angle + extra_y)

    def _add_vertex(self, row: float) -> None:
        at = 8 * int(row)
        half = self._table[at + 5] / 2.0  # Only a ribbon's vertices have a width.
        self._add_around(
            self._table[at], self._table[at + 1], self._table[at + 2] * half, self._table[at + 3] * half
        )

    def _add_around(self, x: float, y: float, half_width: float, half_height: float) -> None:
        place = self._place
        reach_x = math.fabs(place.a * half_width) + math.fabs(place.c * half_height) + _MARGIN
        reach_y = math.fabs(place.b * half_width) + math.fabs(place.d * half_height) + _MARGIN
        x, y = place.x_of(x, y), place.y_of(x, y)
        self.add_box(x - reach_x, y - reach_y, x + reach_x, y + reach_y)
