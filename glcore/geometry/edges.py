"""An outline's edges as a downward sweep meets them: cut to a window, and in order from left to right."""

from glcore.base import scratch

_STEPS_A_PIXEL = 65536.0  # Heights are rounded to these, so that no slope is infinite.
_PARALLEL = 1e-9


class Edges:
    """Edges within the window from (0, 0) to (`width`, `height`).

    After `sweep_to(y)`, `borders` lists the edges at which the filling rule changes its answer, going into
    the shape and out of it by turns. They stay the same from the height `since` to the height `until`.
    An edge's x is its `starts` at the height `tops`, and changes by its `slopes` for each pixel down.
    """

    def __init__(self) -> None:
        self._make_room(64)

    def begin(self, most: int, width: float, height: float, is_even_odd: bool) -> None:
        """Get ready for up to `most` calls of `add`."""
        if 3 * most > len(self.tops):
            self._make_room(4 * most)
        self.width, self.height, self._is_even_odd = width, height, is_even_odd
        self._count = self._started = self.crossed = self.border_count = 0
        self.since = self.until = 0.0

    def add(self, x0: float, y0: float, x1: float, y1: float) -> None:
        """Take in an edge. What lies beside the window is pressed against its side, where it still winds."""
        winding = 1 if y0 < y1 else -1
        if y0 > y1:
            x0, y0, x1, y1 = x1, y1, x0, y0
        top, bottom = max(y0, 0.0), min(y1, self.height)
        if bottom <= top:
            return
        start = x0 + (x1 - x0) * ((top - y0) / (y1 - y0))
        end = x1 - (x1 - x0) * ((y1 - bottom) / (y1 - y0))
        inner_start, inner_end = min(max(start, 0.0), self.width), min(max(end, 0.0), self.width)
        enters, leaves = top, bottom
        if inner_start != inner_end and (inner_start != start or inner_end != end):
            enters += (bottom - top) * ((inner_start - start) / (end - start))
            leaves -= (bottom - top) * ((end - inner_end) / (end - start))
        if enters > top or leaves < bottom:
            self._keep(inner_start, top, inner_start, enters, winding)
            self._keep(inner_end, leaves, inner_end, bottom, winding)
        self._keep(inner_start, enters, inner_end, leaves, winding)

    def finish(self) -> None:
        """End the adding."""
        _sort(self._by_top, self._count, self.tops)

    def sweep_to(self, y: float) -> None:
        """Move down to a height."""
        self._gather_crossed(y)
        _sort(self._across, self.crossed, self._places)
        self.border_count = winding = previous = 0
        for rank in range(self.crossed):
            edge = self._across[rank]
            if self._is_even_odd or winding == 0 or winding + self._windings[edge] == 0:
                self.borders[self.border_count] = edge
                self.border_count += 1
            winding += self._windings[edge]
            # The first edges to change places are always neighbours.
            closing = self.slopes[previous] - self.slopes[edge]
            if rank > 0 and abs(closing) > _PARALLEL:
                meeting = y + (self._places[edge] - self._places[previous]) / closing
                if closing > 0.0:
                    self.until = min(self.until, meeting)
                else:
                    self.since = max(self.since, meeting)
            previous = edge

    def _gather_crossed(self, y: float) -> None:
        """List the edges that reach across a height, and note the nearest ends above it and below."""
        self.until = self.height
        while self._started < self._count:
            edge = self._by_top[self._started]
            if self.tops[edge] > y:
                self.until = self.tops[edge]
                break
            self.since = max(self.since, self.tops[edge])
            self._across[self.crossed] = edge
            self.crossed += 1
            self._started += 1
        kept = 0
        for rank in range(self.crossed):
            edge = self._across[rank]
            bottom = self._bottoms[edge]
            if bottom > y:
                self.until = min(self.until, bottom)
                self._places[edge] = self.starts[edge] + (y - self.tops[edge]) * self.slopes[edge]
                self._across[kept] = edge
                kept += 1
            else:
                self.since = max(self.since, bottom)
        self.crossed = kept

    def _keep(self, x0: float, y0: float, x1: float, y1: float, winding: int) -> None:
        top, bottom = _rounded(y0), _rounded(y1)
        if top < bottom:
            edge = self._count
            self.tops[edge], self._bottoms[edge], self._windings[edge] = top, bottom, winding
            self.starts[edge], self.slopes[edge] = x0, (x1 - x0) / (bottom - top)
            self._by_top[edge] = edge
            self._count += 1

    def _make_room(self, count: int) -> None:
        self.tops, self._bottoms = scratch.doubles(count), scratch.doubles(count)
        self.starts, self.slopes = scratch.doubles(count), scratch.doubles(count)
        self._places, self._windings = scratch.doubles(count), scratch.integers(count)
        self._by_top, self._across = scratch.integers(count), scratch.integers(count)
        self.borders = scratch.integers(count)


def _rounded(y: float) -> float:
    steps = int(y * _STEPS_A_PIXEL + 0.5)
    return steps / _STEPS_A_PIXEL


def _sort(order: "memoryview[int]", count: int, keys: "memoryview[float]") -> None:
    """Shell's sort, as most lists here are a handful long, and a library's call would cost more than they."""
    gap = count
    while gap > 1:
        gap = gap // 3 | 1
        for rank in range(gap, count):
            item, place = order[rank], rank
            key = keys[item]
            while place >= gap and keys[order[place - gap]] > key:
                order[place] = order[place - gap]
                place -= gap
            order[place] = item
