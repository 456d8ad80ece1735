"""How much of each pixel an outline covers, a strip of rows at a time.

Each row is cut into bands in which no edge begins, ends or crosses another. In a band the shape is a few
trapezoids, whose areas are exact. So a sliver fades evenly, and an overlap counts once.
"""

import math

from glcore.base import scratch
from glcore.geometry.edges import Edges
from glcore.geometry.outline import Outline

# A strip is this many rows, and is noted as touched in tiles of this many columns, of 32 pixels each.
STRIP_ROWS, TILE_COLUMNS = 8, 4
# What bounds the time: a row is cut no finer than lets it visit about this many edges, or than quarters.
_VISITS_A_ROW = 1024.0
_SAME_HEIGHT = 1e-6


class Coverage:
    """Sweeps an outline, whichever way meets fewer edges. If it `is_sideways`, its rows are columns.

    After `next_strip`, `steps[column * STRIP_ROWS + row]` is how much more of a pixel is covered than of the
    one before it, and each tile's word in `touched` has a bit for each of its steps that has been written.
    The reader zeroes both.
    """

    def __init__(self) -> None:
        self._edges = Edges()
        self.steps, self.touched = scratch.doubles(0), scratch.words(0)

    def begin(self, outline: Outline, left: float, top: float, right: float, bottom: float) -> bool:
        """Start on the part of an outline that is in a box on the screen, and say whether there is any."""
        left, top = max(left, outline.left), max(top, outline.top)
        right, bottom = min(right, outline.right), min(bottom, outline.bottom)
        if not (outline.is_finite and left < right and top < bottom):
            return False
        self.is_sideways = _travel(outline, 0, left, right) < _travel(outline, 1, top, bottom)
        x, y = (1, 0) if self.is_sideways else (0, 1)
        if self.is_sideways:
            left, top, right, bottom = top, left, bottom, right
        # On multiples of four, strips suit the blocks of pixels that rasterisers work in.
        self.left, self._first_row, columns, rows = int(left), int(top), int(right), int(bottom)
        self.left -= self.left % 4
        self._first_row -= self._first_row % 4
        columns += 1 - self.left
        self._rows, self._row = rows + 1 - self._first_row, 0
        tiles = columns // TILE_COLUMNS + 3
        if tiles > len(self.touched):
            self.steps = scratch.doubles(2 * tiles * TILE_COLUMNS * STRIP_ROWS)
            self.touched = scratch.words(2 * tiles)

        self._edges.begin(outline.edge_count, columns, self._rows, outline.is_even_odd)
        for edge in range(outline.edge_count):
            at = 4 * edge
            x0, y0 = outline.edges[at + x] - self.left, outline.edges[at + y] - self._first_row
            x1, y1 = outline.edges[at + 2 + x] - self.left, outline.edges[at + 2 + y] - self._first_row
            self._edges.add(x0, y0, x1, y1)
        self._edges.finish()
        return True

    def next_strip(self) -> bool:
        """Work out the strip whose corner is at `left` and `top`, or say that there are no more."""
        if self._row >= self._rows:
            return False
        self.top = self._first_row + self._row
        self.first_tile, self.last_tile = len(self.touched), -1
        for row in range(min(STRIP_ROWS, self._rows - self._row)):
            self._add_row(row, self._row + row)
        self._row += STRIP_ROWS
        return True

    def _add_row(self, row: int, top: float) -> None:
        edges, end = self._edges, top + 1.0
        while top < end:
            bottom = min(top + min(max(edges.crossed, 4) / _VISITS_A_ROW, 0.25), end)
            upper = lower = (top + bottom) / 2.0
            if edges.until < bottom:
                edges.sweep_to(upper)
            # If even the thinnest band holds a change, it is taken to be as it is half way down.
            if edges.since <= top + _SAME_HEIGHT and bottom <= edges.until:
                bottom = min(edges.until, end)
                upper, lower = top, bottom
            height = bottom - top
            for border in range(edges.border_count):
                edge = edges.borders[border]
                slope = edges.slopes[edge]
                x = edges.starts[edge] + (upper - edges.tops[edge]) * slope
                self._add_border(row, x, x + (lower - upper) * slope, height)
                height = -height
            top = bottom

    def _add_border(self, row: int, upper_x: float, lower_x: float, height: float) -> None:
        """Cover all that is to the right of a slanting line. A negative height uncovers it."""
        left = min(max(min(upper_x, lower_x), 0.0), self._edges.width)
        right = min(max(upper_x, lower_x, left), self._edges.width)
        column, last = int(left), int(right)
        self.first_tile = min(self.first_tile, column >> 2)
        self.last_tile = max(self.last_tile, (last + 1) >> 2)
        carried = 0.0  # what the pixel before had of the height, and left uncovered
        if column < last:
            rise = height / (right - left)
            while column < last:
                share, missed = rise * (column + 1.0 - left), (left - column + 1.0) / 2.0
                self._add_step(column, row, carried + share * (1.0 - missed))
                column += 1
                left, height, carried = column, height - share, share * missed
        missed = (left + right) / 2.0 - column
        self._add_step(column, row, carried + height * (1.0 - missed))
        self._add_step(column + 1, row, height * missed)

    def _add_step(self, column: int, row: int, step: float) -> None:
        at = column * 8 + row
        self.steps[at] += step
        self.touched[at >> 5] |= 1 << (at & 31)


def _travel(outline: Outline, axis: int, low: float, high: float) -> float:
    """How far the edges go along one axis, between two bounds."""
    total = 0.0
    for edge in range(outline.edge_count):
        start, end = outline.edges[4 * edge + axis], outline.edges[4 * edge + 2 + axis]
        total += math.fabs(min(max(end, low), high) - min(max(start, low), high))
    return total
