"""A ray through a map, a cell at a time."""

import math

from glcore.collide import overlap
from glcore.tiles.mark_bits import FULL, HAIR, SHAPED
from glcore.tiles.marks import Marks


def cast(marks: Marks, x: float, y: float, end_x: float, end_y: float) -> float:
    """The fraction of the way at which a segment is first in something solid, or -1.

    Grazing a wall is not a hit, but no ray slips along a join, or between cells that meet at a corner.
    """
    dx, dy = end_x - x, end_y - y
    if dx == 0.0 and dy == 0.0:
        x, y = marks.off_walls(x, y)
        return 0.0 if marks.is_solid(x, y) else -1.0
    time, last = marks.passage(x, y, dx, dy, 0.0)
    step_x, step_y = (1 if dx > 0.0 else -1), (1 if dy > 0.0 else -1)
    # On a line between cells, it starts in the one that it heads into.
    column = marks.column_of(x + dx * time + step_x * HAIR / 1000.0)
    row = marks.row_of(y + dy * time + step_y * HAIR / 1000.0)
    on_upright = dx == 0.0 and marks.column_of(x + HAIR / 1000.0) != column
    on_level = dy == 0.0 and marks.row_of(y + HAIR / 1000.0) != row
    aside_x, aside_y = (HAIR if on_upright else 0.0), (HAIR if on_level else 0.0)
    while time < last:
        next_x = (marks.left + (column + (dx > 0.0)) * marks.width - x) / dx if dx != 0.0 else 2.0
        next_y = (marks.top + (row + (dy > 0.0)) * marks.height - y) / dy if dy != 0.0 else 2.0
        until = min(next_x, next_y, 1.0)
        hit = _entry(marks, column, row, x - aside_x, y - aside_y, dx, dy, time, until)
        if hit >= 0.0 and (on_upright or on_level):
            beside = _entry(
                marks, column + on_upright, row + on_level, x + aside_x, y + aside_y, dx, dy, time, until
            )
            hit = max(hit, beside) if beside >= 0.0 else -1.0
        if hit >= 0.0:
            return hit
        if next_x == next_y < 1.0 and marks.at(column + step_x, row) & marks.at(column, row + step_y) & FULL:
            return until
        column += step_x if next_x <= next_y else 0
        row += step_y if next_y <= next_x else 0
        time = max(time, until)
    return -1.0


def _entry(
    marks: Marks, column: int, row: int, x: float, y: float, dx: float, dy: float, start: float, end: float
) -> float:
    """When the ray, which crosses a cell from `start` to `end`, enters what is solid there."""
    mark = marks.at(column, row)
    if mark & FULL:
        return start
    first = -1.0
    if mark & SHAPED:
        # A little past the cell, so as to cross a line that lies along its border.
        extra = HAIR / math.sqrt(dx * dx + dy * dy + HAIR * HAIR)
        start, end = max(start - extra, 0.0), min(end + extra, 1.0)
        for outline in marks.contents(column, row).outlines:
            part = overlap.entry(x + dx * start, y + dy * start, x + dx * end, y + dy * end, outline)
            if part >= 0.0 and (first < 0.0 or part < first):
                first = part
    return first if first < 0.0 else start + first * (end - start)
