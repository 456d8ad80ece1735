"""The outline of what can be seen from a point.

Each quarter of the view is worked out in perspective: a point that lies `ahead` and `aside` has the bearing
aside / ahead, from -1 to 1, and the nearness 1 / ahead. A straight wall is still a straight line there, so
what is seen is the highest of those lines at each bearing. Rows of cells are taken from near to far, and only
where something can still show, so the cost follows what is seen.
"""

import math
from bisect import bisect_right

from glcore.tiles.mark_bits import FULL, SHAPED
from glcore.tiles.marks import Marks

_RIM_SIDES = 24  # to each quarter of the circle that bounds the view
_RIM = [round(math.tan(math.pi / 2 * (side / _RIM_SIDES - 0.5)), 12) for side in range(_RIM_SIDES + 1)]
_SLIVER = 1e-9
_SAME_PLACE = 1e-7


def outline(marks: Marks, x: float, y: float, reach: float) -> list[float]:
    """The x and y of each corner, clockwise. There are none for a point that is in something solid."""
    x, y = marks.off_walls(x, y)
    corners: list[float] = []
    if reach > _SAME_PLACE and not marks.is_solid(x, y):
        for across, down in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            quarter = Quarter(marks, x, y, across, down, reach)
            quarter.look()
            quarter.trace(corners)
        # The last is the first again, unless a shadow's edge runs just where the quarters meet.
        last = len(corners) - 2
        if last > 0 and abs(corners[last] - corners[0]) + abs(corners[last + 1] - corners[1]) < _SAME_PLACE:
            del corners[last:]
    return corners


class Quarter:
    """The view towards (`across`, `down`), in pieces.

    From `_bearings[n]` to the next, the nearness is `_bases[n] + _tilts[n] * bearing`.
    """

    def __init__(self, marks: Marks, x: float, y: float, across: int, down: int, reach: float) -> None:
        self._marks, self._x, self._y, self._across, self._down = marks, x, y, across, down
        self._bearings: list[float] = list(_RIM)
        self._bases: list[float] = []
        self._tilts: list[float] = []
        for side in range(_RIM_SIDES):
            low, high = self._bearings[side], self._bearings[side + 1]
            near_low, near_high = math.sqrt(1.0 + low * low) / reach, math.sqrt(1.0 + high * high) / reach
            tilt = (near_high - near_low) / (high - low)
            self._bases.append(near_low - tilt * low)
            self._tilts.append(tilt)

    def look(self) -> None:
        """Take in the walls."""
        marks, is_level, step = self._marks, self._across != 0, self._across + self._down
        count, thickness = (marks.columns, marks.width) if is_level else (marks.rows, marks.height)
        start = self._x - marks.left if is_level else self._y - marks.top
        line = min(max(marks.column_of(self._x) if is_level else marks.row_of(self._y), 0), count - 1)
        while 0 <= line < count:
            far = ((line + (step > 0)) * thickness - start) * step
            stretches = self._open_stretches(max(far - thickness, 0.0), max(far, 0.0))
            if not stretches:
                return
            for place in range(0, len(stretches), 2):
                self._look_along(line, stretches[place], stretches[place + 1])
            line += step

    def trace(self, corners: list[float]) -> None:
        """Add the corners of what is seen."""
        for piece in range(len(self._bases)):
            low, high = self._bearings[piece], self._bearings[piece + 1]
            if high - low > _SLIVER:
                self._add_corner(corners, piece, low)
                self._add_corner(corners, piece, high)

    def _open_stretches(self, near: float, far: float) -> list[float]:
        """Where a line of cells is not yet hidden: how far aside each stretch starts and ends."""
        stretches: list[float] = []
        last, gap = 0.0, min(self._marks.width, self._marks.height)
        for piece in range(len(self._bases)):
            low, high = self._bearings[piece], self._bearings[piece + 1]
            base, tilt = self._bases[piece], self._tilts[piece]
            if (base + min(tilt * low, tilt * high)) * near < 1.0 - _SLIVER:
                start = min(low * near, low * far)
                if stretches and start < last + gap:
                    stretches.pop()
                else:
                    stretches.append(start)
                last = max(high * near, high * far)
                stretches.append(last)
        return stretches

    def _look_along(self, line: int, start: float, end: float) -> None:
        marks, is_level = self._marks, self._across != 0
        if is_level:
            first = marks.row_of(self._y + start * self._across)
            last = marks.row_of(self._y + end * self._across)
        else:
            first = marks.column_of(self._x - start * self._down)
            last = marks.column_of(self._x - end * self._down)
        for place in range(min(first, last), max(first, last) + 1):
            column, row = (line if is_level else place), (place if is_level else line)
            mark = marks.at(column, row)
            if mark & FULL:
                self._add_cell(column, row)
            elif mark & SHAPED:
                for x0, y0, x1, y1 in marks.contents(column, row).edges:
                    self._add_edge(x0, y0, x1, y1)

    def _add_cell(self, column: int, row: int) -> None:
        marks = self._marks
        left, right = marks.left + column * marks.width, marks.left + (column + 1) * marks.width
        top, bottom = marks.top + row * marks.height, marks.top + (row + 1) * marks.height
        if self._y < top and not marks.at(column, row - 1) & FULL:
            self._add_edge(left, top, right, top)
        if self._x > right and not marks.at(column + 1, row) & FULL:
            self._add_edge(right, top, right, bottom)
        if self._y > bottom and not marks.at(column, row + 1) & FULL:
            self._add_edge(right, bottom, left, bottom)
        if self._x < left and not marks.at(column - 1, row) & FULL:
            self._add_edge(left, bottom, left, top)

    def _add_edge(self, x0: float, y0: float, x1: float, y1: float) -> None:
        """An edge that goes clockwise round its wall. If it faces the eye, it starts at the high bearing."""
        across, down = self._across, self._down
        x0, y0, x1, y1 = x0 - self._x, y0 - self._y, x1 - self._x, y1 - self._y
        high_ahead, high_aside = x0 * across + y0 * down, y0 * across - x0 * down
        low_ahead, low_aside = x1 * across + y1 * down, y1 * across - x1 * down
        area = low_ahead * high_aside - high_ahead * low_aside
        starts_before, ends_after = low_aside <= -low_ahead, high_aside >= high_ahead
        if area <= 1e-14 or (low_aside >= low_ahead and not starts_before):
            return
        if high_aside <= -high_ahead and (starts_before or not ends_after):
            return
        low = -1.0 if starts_before else low_aside / low_ahead
        high = 1.0 if ends_after else high_aside / high_ahead
        self._raise(low, high, (high_aside - low_aside) / area, (low_ahead - high_ahead) / area)

    def _raise(self, start: float, end: float, base: float, tilt: float) -> None:
        """Put a line in wherever it is nearer than what is there."""
        bearings, bases, tilts = self._bearings, self._bases, self._tilts
        piece = bisect_right(bearings, start) - 1
        while piece < len(bases):
            own_low, own_high = bearings[piece], bearings[piece + 1]
            own_base, own_tilt = bases[piece], tilts[piece]
            if own_low >= end:
                return
            low, high = max(own_low, start), min(own_high, end)
            lead_low = base - own_base + (tilt - own_tilt) * low
            lead_high = base - own_base + (tilt - own_tilt) * high
            if max(lead_low, lead_high) > _SLIVER * (abs(own_base) + abs(own_tilt)):
                if min(lead_low, lead_high) < 0.0:
                    crossing = low + (high - low) * lead_low / (lead_low - lead_high)
                    low, high = (crossing, high) if lead_low < 0.0 else (low, crossing)
                if high < own_high:
                    self._split(piece, high)
                if low > own_low:
                    self._split(piece, low)
                    piece += 1
                bases[piece], tilts[piece] = base, tilt
                piece -= self._join_to_last(piece)
            piece += 1

    def _split(self, piece: int, bearing: float) -> None:
        self._bearings.insert(piece + 1, bearing)
        self._bases.insert(piece, self._bases[piece])
        self._tilts.insert(piece, self._tilts[piece])

    def _join_to_last(self, piece: int) -> bool:
        """Make one piece of two that are on the same line, so that a long wall stays cheap."""
        if piece == 0:
            return False
        base, tilt = self._bases[piece], self._tilts[piece]
        last_base, last_tilt = self._bases[piece - 1], self._tilts[piece - 1]
        if abs(base - last_base) + abs(tilt - last_tilt) > 1e-12 * (abs(base) + abs(tilt)):
            return False
        del self._bearings[piece], self._bases[piece], self._tilts[piece]
        return True

    def _add_corner(self, corners: list[float], piece: int, bearing: float) -> None:
        base, tilt = self._bases[piece], self._tilts[piece]
        if base + tilt * bearing <= 0.0:
            return
        ahead = 1.0 / (base + tilt * bearing)
        x = self._x + ahead * (self._across - bearing * self._down)
        y = self._y + ahead * (self._down + bearing * self._across)
        count = len(corners)
        if count >= 2:
            last_x, last_y = corners[count - 2], corners[count - 1]
            length = abs(x - last_x) + abs(y - last_y)
            if length < _SAME_PLACE:
                return
            if count >= 4:
                back_x, back_y = corners[count - 4], corners[count - 3]
                bend = (last_x - back_x) * (y - last_y) - (last_y - back_y) * (x - last_x)
                if abs(bend) < _SLIVER * (length + abs(last_x - back_x) + abs(last_y - back_y)):
                    del corners[count - 2 :]
        corners.append(x)
        corners.append(y)
