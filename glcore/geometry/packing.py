"""Packs rectangles into square pages, and takes them back."""

from bisect import bisect_left
from dataclasses import dataclass
from typing import NamedTuple


class Spans:
    """The free stretches of a line. Stretches that are given back join their neighbours."""

    def __init__(self, length: int) -> None:
        self._length = length
        self._free = [(0, length)]
        self.longest = length

    @property
    def unused(self) -> bool:
        """Whether nothing is taken."""
        return self.longest == self._length

    def take(self, length: int) -> int:
        """The start of the first stretch that fits. `length` must not exceed `longest`."""
        index = next(index for index, (start, end) in enumerate(self._free) if end - start >= length)
        start, end = self._free[index]
        self._free[index : index + 1] = [(start + length, end)] if start + length < end else []
        self.longest = max((end - start for start, end in self._free), default=0)
        return start

    def give(self, start: int, length: int) -> None:
        """Return a stretch that `take` gave."""
        end = start + length
        first = last = bisect_left(self._free, (start, end))
        if last < len(self._free) and self._free[last][0] == end:
            end = self._free[last][1]
            last += 1
        if first and self._free[first - 1][1] == start:
            first -= 1
            start = self._free[first][0]
        self._free[first:last] = [(start, end)]
        self.longest = max(self.longest, end - start)


@dataclass(eq=False, slots=True)
class _Shelf:
    page: int
    y: int
    height: int
    spans: Spans


class Place(NamedTuple):
    """Where a rectangle went."""

    page: int
    x: int
    y: int
    width: int
    shelf: _Shelf


class Packer:
    """A shelf packer: each page is cut into rows, and a row holds rectangles of about one height."""

    def __init__(self, side: int) -> None:
        self._side = side
        self._pages: list[Spans] = []
        self._shelves: dict[int, list[_Shelf]] = {}

    @property
    def pages(self) -> int:
        """How many pages reach the last rectangle."""
        return len(self._pages)

    def add(self, width: int, height: int, max_pages: int) -> Place | None:
        """Find room for a rectangle in the first `max_pages` pages, or return None if there is none."""
        if max(width, height) > self._side:
            return None
        # Rounding up by at most an eighth lets similar heights share a shelf.
        step = max(4, 1 << max(height.bit_length() - 4, 0))
        height = min(-(-height // step) * step, self._side)
        shelves = self._shelves.setdefault(height, [])
        shelf = next(
            (shelf for shelf in reversed(shelves) if shelf.spans.longest >= width and shelf.page < max_pages),
            None,
        )
        if shelf is None:
            page = next(
                (index for index, rows in enumerate(self._pages) if rows.longest >= height), self.pages
            )
            if page >= max_pages:
                return None
            if page == self.pages:
                self._pages.append(Spans(self._side))
            shelf = _Shelf(page, self._pages[page].take(height), height, Spans(self._side))
            shelves.append(shelf)
        return Place(shelf.page, shelf.spans.take(width), shelf.y, width, shelf)

    def remove(self, place: Place) -> None:
        """Free a rectangle's room."""
        shelf = place.shelf
        shelf.spans.give(place.x, place.width)
        if shelf.spans.unused:
            self._shelves[shelf.height].remove(shelf)
            self._pages[shelf.page].give(shelf.y, shelf.height)
            while self._pages and self._pages[-1].unused:
                self._pages.pop()
