"""Shortest ways to one goal, over free cells, in eight directions, never cutting a corner.

The search spreads from the goal, and only as far as it is asked. With a cell to aim for it is A*, and without
one Dijkstra's. Steps cost small whole numbers, so the queue is a ring of buckets, and every machine agrees.
"""

import math

from glcore.base import scratch
from glcore.tiles import rays
from glcore.tiles.mark_bits import FULL, SHAPED
from glcore.tiles.marks import Marks

_LONG_SIDE_COST = 12  # Then a square's diagonal costs 17, which is right to 0.2%.
_RING_MASK = 63  # No waiting cell is further than this ahead of the next one to be settled.
_SETTLED = 128
# The ways out of a cell, numbered as a 3 x 3 block is read.
_UP_LEFT, _UP, _UP_RIGHT, _LEFT, _RIGHT, _DOWN_LEFT, _DOWN, _DOWN_RIGHT = 0, 1, 2, 3, 5, 6, 7, 8
_AT_GOAL = 9  # in place of a way


class Search:
    """A cell is its place in the marks. The grid's margin is never free, so no step leaves the grid."""

    def __init__(self, marks: Marks, x: float, y: float, aim: int) -> None:
        self._marks, self.goal_x, self.goal_y = marks, x, y
        self._unit = max(marks.width, marks.height) / _LONG_SIDE_COST
        self._across = max(round(marks.width / self._unit), 1)
        self._down = max(round(marks.height / self._unit), 1)
        self._slant = round(math.sqrt(self._across * self._across + self._down * self._down))
        self._is_aimed, self._aim_column, self._aim_row = aim >= 0, aim % marks.columns, aim // marks.columns
        # Costs count from 1, so that 0 can mean that a cell has not been reached.
        self._costs = scratch.sparse(marks.columns * marks.rows, "i")
        self._ways = scratch.sparse(marks.columns * marks.rows, "B")
        # Each bucket is a chain of links, as are the spare ones. Link 0 ends a chain.
        self._buckets = scratch.integers(_RING_MASK + 1)
        self._cells, self._links = scratch.integers(256), scratch.integers(256)
        self._used, self._spare, self._waiting, self._level = 1, 0, 0, 1 << 30
        self._goal = self.cell_at(x, y)
        for cell in self._doors(self._goal, x, y):
            cost = 1 if cell == self._goal else 1 + self._across + self._down
            self._offer(cell, cost, _AT_GOAL)
            self._level = min(self._level, cost + self._estimate(cell))

    def cell_at(self, x: float, y: float) -> int:
        """The cell that holds a point, or -1 if that is a full one or off the grid."""
        marks = self._marks
        x, y = marks.off_walls(x, y)
        column, row = marks.column_of(x), marks.row_of(y)
        is_within = 0 < column < marks.columns - 1 and 0 < row < marks.rows - 1
        return row * marks.columns + column if is_within and not marks.at(column, row) & FULL else -1

    def middle(self, cell: int) -> tuple[float, float]:
        """The centre of a cell."""
        marks = self._marks
        row = cell // marks.columns
        column = cell - row * marks.columns
        return marks.left + (column + 0.5) * marks.width, marks.top + (row + 0.5) * marks.height

    def is_beside_goal(self, cell: int, x: float, y: float) -> bool:
        """Whether a point, which is in `cell`, shares that with the goal, and sees it."""
        return (
            cell == self._goal and cell >= 0 and rays.cast(self._marks, x, y, self.goal_x, self.goal_y) < 0.0
        )

    def first_cell(self, cell: int, x: float, y: float) -> int:
        """The free cell by which a point, which is in `cell`, sets out for the goal; -1 if none."""
        if cell >= 0 and self._marks.cells[cell] == 0:
            return cell if self._settle(cell) else -1
        best = -1
        for door in self._doors(cell, x, y):
            if self._settle(door) and (best < 0 or self._costs[door] < self._costs[best]):
                best = door
        return best

    def next_cell(self, cell: int) -> int:
        """The cell after one that is on the way, or -1 if only the goal itself is left."""
        way = self._ways[cell] & ~_SETTLED
        return -1 if way == _AT_GOAL else cell + (way // 3 - 1) * self._marks.columns + way % 3 - 1

    def steer(self, xy: "memoryview[float]", found: "memoryview[float]") -> None:
        """For each x and y that has a way, find a unit vector's x and y, and the way's length."""
        for number in range(len(xy) // 2):
            x, y = xy[2 * number], xy[2 * number + 1]
            own = self.cell_at(x, y)
            to_x, to_y, rest = self.goal_x, self.goal_y, 0.0
            if not self.is_beside_goal(own, x, y):
                cell = self.first_cell(own, x, y)
                if cell < 0:
                    continue
                cell = self.next_cell(cell) if cell == own else cell
                if cell >= 0 and cell != self._goal:
                    to_x, to_y = self.middle(cell)
                    rest = (self._costs[cell] - 1) * self._unit
            length = math.sqrt((to_x - x) * (to_x - x) + (to_y - y) * (to_y - y))
            if length > 0.0:
                found[3 * number], found[3 * number + 1] = (to_x - x) / length, (to_y - y) / length
            found[3 * number + 2] = length + rest

    def _doors(self, cell: int, x: float, y: float) -> list[int]:
        """The free cells that a point can go straight to: its own or, if that is shaped, some around."""
        marks = self._marks
        if cell < 0 or not marks.cells[cell] & SHAPED:
            return [cell] if cell >= 0 and marks.cells[cell] == 0 else []
        doors = []
        for way in range(9):
            door = cell + (way // 3 - 1) * marks.columns + way % 3 - 1
            door_x, door_y = self.middle(door)
            if marks.cells[door] == 0 and rays.cast(marks, x, y, door_x, door_y) < 0.0:
                doors.append(door)
        return doors

    def _settle(self, wanted: int) -> bool:
        """Search until a cell's way is known. False if it has none."""
        while not self._ways[wanted] & _SETTLED:
            if self._waiting == 0:
                return False
            link = self._buckets[self._level & _RING_MASK]
            if link == 0:
                self._level += 1
                continue
            cell = self._cells[link]
            self._buckets[self._level & _RING_MASK], self._links[link] = self._links[link], self._spare
            self._spare, self._waiting = link, self._waiting - 1
            if not self._ways[cell] & _SETTLED:
                self._ways[cell] |= _SETTLED
                self._spread(cell)
        return True

    def _spread(self, cell: int) -> None:
        """Offer each neighbour the way back to `cell`. A diagonal needs both the cells beside it free."""
        marks, cost = self._marks, self._costs[cell]
        above, below = cell - marks.columns, cell + marks.columns
        left = self._offer(cell - 1, cost + self._across, _RIGHT)
        right = self._offer(cell + 1, cost + self._across, _LEFT)
        if self._offer(above, cost + self._down, _DOWN):
            if left:
                self._offer(above - 1, cost + self._slant, _DOWN_RIGHT)
            if right:
                self._offer(above + 1, cost + self._slant, _DOWN_LEFT)
        if self._offer(below, cost + self._down, _UP):
            if left:
                self._offer(below - 1, cost + self._slant, _UP_RIGHT)
            if right:
                self._offer(below + 1, cost + self._slant, _UP_LEFT)

    def _offer(self, cell: int, cost: int, way: int) -> bool:
        """Queue a cell, if this is the best way from it so far. False if it is not free."""
        if self._marks.cells[cell] != 0:
            return False
        known = self._costs[cell]
        if known == 0 or cost < known:
            self._costs[cell], self._ways[cell] = cost, way
            link, bucket = self._take_link(), (cost + self._estimate(cell)) & _RING_MASK
            self._cells[link], self._links[link] = cell, self._buckets[bucket]
            self._buckets[bucket] = link
            self._waiting += 1
        return True

    def _take_link(self) -> int:
        link = self._spare
        if link != 0:
            self._spare = self._links[link]
            return link
        if self._used == len(self._links):
            self._grow()
        self._used += 1
        return self._used - 1

    def _grow(self) -> None:
        self._cells, self._links = scratch.doubled(self._cells), scratch.doubled(self._links)

    def _estimate(self, cell: int) -> int:
        """What it would cost from a cell to the aim, if nothing were in the way."""
        if not self._is_aimed:
            return 0
        row = cell // self._marks.columns
        columns, rows = abs(cell - row * self._marks.columns - self._aim_column), abs(row - self._aim_row)
        slants = min(columns, rows)
        return slants * self._slant + (columns - slants) * self._across + (rows - slants) * self._down
