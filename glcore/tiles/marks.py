"""A byte for each cell that says what is solid there, for the queries that cross many cells."""

import math
from typing import Any

import numpy as np

from glcore.geometry.figure import Figure
from glcore.tiles.mark_bits import FULL, HAIR, MARGIN_CELLS, OUTSIDE, SHAPED

_SKEW = 0.618  # A nudge along a diagonal would stay on the face of a ramp.


class Contents:
    """The figures that reach into a shaped cell, and their edges there: (x0, y0, x1, y1), clockwise."""

    def __init__(self, outlines: list[Figure], left: float, top: float, right: float, bottom: float) -> None:
        self.outlines = outlines
        self.edges: list[tuple[float, float, float, float]] = []
        for outline in outlines:
            ring = outline.parts()[0] if outline.is_convex else outline
            for corner in range(ring.count):
                edge = ring.edge(corner)
                (x0, x1), (y0, y1) = edge.xs, edge.ys
                if edge.reaches(left, top, right, bottom) and (x0 != x1 or y0 != y1):
                    # One loop of a polygon that crosses itself goes the other way round.
                    is_reversed = not ring.is_convex and ring.holds(
                        (x0 + x1) / 2 + (y1 - y0) * HAIR, (y0 + y1) / 2 + (x0 - x1) * HAIR
                    )
                    self.edges.append((x1, y1, x0, y0) if is_reversed else (x0, y0, x1, y1))


class Marks:
    """`grid[row, column]` covers a span of a map's cells and a margin. Its top left is (`left`, `top`).

    `cells` is the same, flat. `version` goes up whenever what is solid changes.
    """

    def __init__(self, terrain: Any, span: tuple[int, int, int, int], cell_size: tuple[int, int]) -> None:
        self._terrain, self.span = terrain, span
        self.width, self.height = float(cell_size[0]), float(cell_size[1])
        self.left, self.top = (span[0] - MARGIN_CELLS) * self.width, (span[1] - MARGIN_CELLS) * self.height
        self.columns, self.rows = span[2] - span[0] + 2 * MARGIN_CELLS, span[3] - span[1] + 2 * MARGIN_CELLS
        self.grid = np.full((self.rows, self.columns), OUTSIDE, np.uint8)
        self.inner = self.grid[
            MARGIN_CELLS : self.rows - MARGIN_CELLS, MARGIN_CELLS : self.columns - MARGIN_CELLS
        ]
        self.inner[:] = 0
        self.cells = self.grid.reshape(-1).data
        self.version = 0
        self._contents: dict[int, Contents] = {}

    def forget(self, left: int, top: int, right: int, bottom: int) -> None:
        """Clear some cells, for repainting."""
        self.grid[top:bottom, left:right] &= OUTSIDE
        if (right - left) * (bottom - top) > len(self._contents):
            self._contents.clear()
            return
        for row in range(top, bottom):
            for column in range(left, right):
                self._contents.pop(row * self.columns + column, None)

    def at(self, column: int, row: int) -> int:
        """A cell's marks. Past the margin nothing is solid."""
        if 0 <= column < self.columns and 0 <= row < self.rows:
            return self.cells[row * self.columns + column]
        return OUTSIDE

    def column_of(self, x: float) -> int:
        """The column that holds an x; one past the grid for any that is further out."""
        return _floor((x - self.left) / self.width, self.columns)

    def row_of(self, y: float) -> int:
        """The row that holds a y; one past the grid for any that is further out."""
        return _floor((y - self.top) / self.height, self.rows)

    def off_walls(self, x: float, y: float) -> tuple[float, float]:
        """A point, moved by a hair if that takes it off the face of a wall, as when it stands on one."""
        is_within_cell = (x + HAIR) % self.width > 2.0 * HAIR and (y + HAIR) % self.height > 2.0 * HAIR
        if is_within_cell and not self.at(self.column_of(x), self.row_of(y)) & SHAPED:
            return x, y
        free_x, free_y, is_by_wall = x + HAIR, y + _SKEW * HAIR, False
        for corner in range(4):
            near_x, near_y = x + (HAIR if corner & 1 else -HAIR), y + (HAIR if corner & 2 else -HAIR) * _SKEW
            is_by_wall |= self.at(self.column_of(near_x), self.row_of(near_y)) & (FULL | SHAPED) != 0
            if not self.is_solid(near_x, near_y):
                free_x, free_y = near_x, near_y
        return (free_x, free_y) if is_by_wall else (x, y)

    def is_solid(self, x: float, y: float) -> bool:
        """Whether a point is in something solid."""
        column, row = self.column_of(x), self.row_of(y)
        mark = self.at(column, row)
        if mark & SHAPED and not mark & FULL:
            for outline in self.contents(column, row).outlines:
                if outline.holds(x, y):
                    return True
        return mark & FULL != 0

    def contents(self, column: int, row: int) -> Contents:
        """What is in a shaped cell."""
        found = self._contents.get(row * self.columns + column)
        if found is None:
            left, top = self.left + column * self.width - HAIR, self.top + row * self.height - HAIR
            right, bottom = left + self.width + 2 * HAIR, top + self.height + 2 * HAIR
            outlines = []
            for part in self._terrain.obstacles_in(left, top, right, bottom):
                if not part.is_one_way and part.reaches(left, top, right, bottom):
                    outlines.append(part.outline.moved(part.x, part.y) if part.x or part.y else part.outline)
            found = self._contents[row * self.columns + column] = Contents(outlines, left, top, right, bottom)
        return found

    def passage(self, x: float, y: float, dx: float, dy: float, radius: float) -> tuple[float, float]:
        """The fractions of a move at which a circle comes over the grid, and leaves it."""
        enter_x, leave_x = _crossing(x - self.left + radius, dx, self.columns * self.width + 2.0 * radius)
        enter_y, leave_y = _crossing(y - self.top + radius, dy, self.rows * self.height + 2.0 * radius)
        return max(enter_x, enter_y, 0.0), min(leave_x, leave_y, 1.0)


def _floor(place: float, count: int) -> int:
    if not place >= 0.0:
        return -1
    return int(place) if place < count else count


def _crossing(start: float, speed: float, length: float) -> tuple[float, float]:
    if speed == 0.0:
        return (0.0, 1.0) if 0.0 <= start <= length else (math.inf, 0.0)
    first, second = -start / speed, (length - start) / speed
    return min(first, second), max(first, second)
