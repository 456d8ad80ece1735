"""Packs rectangles into square pages, and takes them back."""

from bisect import bisect_left, insort
from dataclasses import dataclass
from typing import NamedTuple

_ACROSS, _DOWN = 0, 1


@dataclass(eq=False, slots=True)
class _Cell:
    """A page, or one of the slices into which its `parent` has been cut, along `axis`."""

    page: int
    corner: list[int]
    size: list[int]
    parent: "_Cell | None" = None
    axis: int | None = None
    before: "_Cell | None" = None  # its neighbours among those slices
    after: "_Cell | None" = None
    is_free: bool = False


class Place(NamedTuple):
    """Where a rectangle went."""

    page: int
    x: int
    y: int
    cell: _Cell


class Packer:
    """A guillotine packer: a rectangle is cut from the corner of the shortest free cell that holds it.

    What is left over makes one or two free cells, and free neighbours join up again.
    """

    def __init__(self, side: int) -> None:
        self._side = side
        self._pages: list[_Cell] = []
        self._free: list[tuple[int, int, int, list[int], _Cell]] = []  # sorted by height, and then by width

    @property
    def pages(self) -> int:
        """How many pages reach the last rectangle."""
        return len(self._pages)

    def add(self, width: int, height: int, max_pages: int) -> Place | None:
        """Find room for a rectangle in the first `max_pages` pages, or return None if there is none."""
        if max(width, height) > self._side:
            return None
        cell = self._take_free(width, height, max_pages)
        if cell is None:
            if self.pages >= max_pages:
                return None
            cell = _Cell(self.pages, [0, 0], [self._side, self._side])
            self._pages.append(cell)
        # The first cut runs right through the cell, so it is the one that leaves the deeper piece whole.
        if cell.size[_ACROSS] - width <= cell.size[_DOWN] - height:
            cell = self._cut(self._cut(cell, _DOWN, height), _ACROSS, width)
        else:
            cell = self._cut(self._cut(cell, _ACROSS, width), _DOWN, height)
        return Place(cell.page, cell.corner[0], cell.corner[1], cell)

    def remove(self, place: Place) -> None:
        """Free a rectangle's room."""
        cell = self._join_neighbours(place.cell)
        while cell.parent is not None and cell.before is None and cell.after is None:
            cell = self._join_neighbours(cell.parent)
        self._mark_free(cell)
        while self._pages and self._pages[-1].is_free:
            self._mark_taken(self._pages.pop())

    def _take_free(self, width: int, height: int, max_pages: int) -> _Cell | None:
        index = bisect_left(self._free, (height, width))
        while index < len(self._free):
            free_height, free_width, page, _, cell = self._free[index]
            if free_width < width:
                index = bisect_left(self._free, (free_height, width), index)
            elif page >= max_pages:
                index += 1
            else:
                self._mark_taken(cell)
                return cell
        return None

    def _cut(self, cell: _Cell, axis: int, length: int) -> _Cell:
        """The first `length` of a cell along an axis. The rest is freed."""
        if cell.size[axis] == length:
            return cell
        if cell.axis != axis:
            cell = _Cell(cell.page, cell.corner[:], cell.size[:], cell, axis)
        rest = _Cell(cell.page, cell.corner[:], cell.size[:], cell.parent, axis, cell, cell.after)
        rest.corner[axis] += length
        rest.size[axis] -= length
        if cell.after is not None:
            cell.after.before = rest
        cell.size[axis], cell.after = length, rest
        self._mark_free(rest)
        return cell

    def _join_neighbours(self, cell: _Cell) -> _Cell:
        """A cell, grown over the free one on each side of it."""
        if (after := cell.after) is not None and after.is_free:
            self._mark_taken(after)
            _absorb(cell, after)
        if (before := cell.before) is not None and before.is_free:
            self._mark_taken(before)
            _absorb(before, cell)
            return before
        return cell

    def _mark_free(self, cell: _Cell) -> None:
        cell.is_free = True
        insort(self._free, (*_order(cell), cell))

    def _mark_taken(self, cell: _Cell) -> None:
        cell.is_free = False
        del self._free[bisect_left(self._free, _order(cell))]


def _order(cell: _Cell) -> tuple[int, int, int, list[int]]:
    return cell.size[_DOWN], cell.size[_ACROSS], cell.page, cell.corner


def _absorb(cell: _Cell, after: _Cell) -> None:
    assert cell.axis is not None
    cell.size[cell.axis] += after.size[cell.axis]
    cell.after = after.after
    if after.after is not None:
        after.after.before = cell
