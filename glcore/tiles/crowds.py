"""Circles that slide along a map's solids."""

import math

from glcore.tiles.mark_bits import FULL, SHAPED
from glcore.tiles.marks import Marks

_FARTHEST = 1e12
_SMALLEST_RADIUS = 0.01  # keeps a point out of the walls, even once it is rounded to 32 bits
_SLACK = 1e-3  # An overlap of less is rounding, and not worth a push.
_GRAZE = 1e-7
_MOST_TURNS = 5
_MOST_PUSHES = 3
_STRIDE_CELLS = 2.0


def slide_all(
    marks: Marks, xy: "memoryview[float]", radii: "memoryview[float]", deltas: "memoryview[float]"
) -> None:
    """Move circles in place. `xy` and `deltas` hold an x and a y for each."""
    ball = Ball(marks)
    for number in range(len(radii)):
        x, y, dx, dy = xy[2 * number], xy[2 * number + 1], deltas[2 * number], deltas[2 * number + 1]
        size = abs(x) + abs(y) + abs(dx) + abs(dy) + radii[number]
        if size > _FARTHEST or radii[number] < 0.0:
            raise ValueError(
                f"circle {number}, of radius {radii[number]}, cannot move from ({x}, {y}) by ({dx}, {dy}); "
                "pass finite numbers and no negative radius"
            )
        if not math.isnan(size):
            ball.move(x, y, radii[number], dx, dy)
            xy[2 * number], xy[2 * number + 1] = ball.x, ball.y
        else:
            xy[2 * number], xy[2 * number + 1] = x + dx, y + dy  # With a NaN in it, it hits nothing.


class Ball:
    """One circle at a time. A surface blocks from its outside only, so a circle that is inside can leave."""

    def __init__(self, marks: Marks) -> None:
        self._marks, self._stride = marks, _STRIDE_CELLS * max(marks.width, marks.height)
        self.x = self.y = self._radius = self._dx = self._dy = 0.0
        self._time = self._normal_x = self._normal_y = 0.0  # the first hit
        self._depth = self._push_x = self._push_y = 0.0  # the deepest overlap

    def move(self, x: float, y: float, radius: float, dx: float, dy: float) -> None:
        """Slide from (x, y), having first got out of any wall that it overlaps there."""
        self.x, self.y, self._radius, self._depth = x, y, max(radius, _SMALLEST_RADIUS), _SLACK
        # An overlap is rare, and sliding notices one on its way, so it is not looked for first.
        self._slide(dx, dy, _MOST_TURNS)
        if self._depth > _SLACK or (dx == 0.0 and dy == 0.0):
            self.x, self.y = x, y
            self._get_clear()
            self._slide(dx, dy, _MOST_TURNS)

    def can_pass(self, x: float, y: float, radius: float, dx: float, dy: float) -> bool:
        """Whether a straight move meets nothing."""
        self.x, self.y, self._radius = x, y, radius
        return self._slide(dx, dy, 1)

    def _get_clear(self) -> None:
        for _ in range(_MOST_PUSHES):
            self._depth = _SLACK
            self._look(0.0, 0.0)
            if self._depth > _SLACK:
                self._slide(self._push_x * self._depth, self._push_y * self._depth, _MOST_TURNS)

    def _slide(self, dx: float, dy: float, turns: int) -> bool:
        """Go along each surface that it meets, up to `turns` of them. False if it ran out of turns."""
        stride = max(self._stride, self._radius)
        while turns > 0:
            length, part = abs(dx) + abs(dy), 1.0
            if length == 0.0:
                return True
            self._time = 2.0
            if length > stride:
                # A long move goes a stride at a time, but all at once where it is off the map.
                enter, leave = self._marks.passage(self.x, self.y, dx, dy, self._radius)
                part = max(enter, stride / length) if enter < leave else 1.0
            if part * length <= stride * 1.001:
                self._look(dx * part, dy * part)
            part *= min(self._time, 1.0)
            self.x, self.y = self.x + dx * part, self.y + dy * part
            dx, dy = dx * (1.0 - part), dy * (1.0 - part)
            if self._time <= 1.0:
                into = dx * self._normal_x + dy * self._normal_y
                dx, dy, turns = dx - into * self._normal_x, dy - into * self._normal_y, turns - 1
        return False

    def _look(self, dx: float, dy: float) -> None:
        """Note the first hit along a move, and the deepest overlap at its start."""
        marks, radius = self._marks, self._radius
        self._dx, self._dy = dx, dy
        first = marks.column_of(self.x + min(dx, 0.0) - radius)
        last = marks.column_of(self.x + max(dx, 0.0) + radius)
        top = marks.row_of(self.y + min(dy, 0.0) - radius)
        bottom = marks.row_of(self.y + max(dy, 0.0) + radius)
        for row in range(top, bottom + 1):
            for column in range(first, last + 1):
                mark = marks.at(column, row)
                if mark & FULL:
                    self._meet_cell(column, row)
                elif mark & SHAPED:
                    for x0, y0, x1, y1 in marks.contents(column, row).edges:
                        self._meet_edge(x0, y0, x1, y1)

    def _meet_cell(self, column: int, row: int) -> None:
        """Only the sides and corners that face the circle, and that no neighbour covers, can be met."""
        marks = self._marks
        left, top = marks.left + column * marks.width, marks.top + row * marks.height
        right, bottom = left + marks.width, top + marks.height
        across = -1 if self.x <= left else (1 if self.x >= right else 0)
        down = -1 if self.y <= top else (1 if self.y >= bottom else 0)
        if across != 0 and not marks.at(column + across, row) & FULL:
            x = left if across < 0 else right
            self._meet_face(x, bottom if across < 0 else top, across, 0.0, marks.height)
            if not marks.at(column, row - 1) & FULL:
                self._meet_corner(x, top)
            if not marks.at(column, row + 1) & FULL:
                self._meet_corner(x, bottom)
        if down != 0 and not marks.at(column, row + down) & FULL:
            y = top if down < 0 else bottom
            self._meet_face(left if down < 0 else right, y, 0.0, down, marks.width)
            if across >= 0 and not marks.at(column - 1, row) & FULL:
                self._meet_corner(left, y)
            if across <= 0 and not marks.at(column + 1, row) & FULL:
                self._meet_corner(right, y)

    def _meet_edge(self, x0: float, y0: float, x1: float, y1: float) -> None:
        if (self.x - x0) * (y1 - y0) >= (self.y - y0) * (x1 - x0):
            length = math.sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0))
            self._meet_face(x0, y0, (y1 - y0) / length, (x0 - x1) / length, length)
            self._meet_corner(x0, y0)
            self._meet_corner(x1, y1)

    def _meet_face(self, x: float, y: float, normal_x: float, normal_y: float, length: float) -> None:
        """It runs clockwise from (x, y), and the circle's centre is in front of it."""
        gap = (self.x - x) * normal_x + (self.y - y) * normal_y - self._radius
        along = (self.y - y) * normal_x - (self.x - x) * normal_y
        if -gap > self._depth and 0.0 <= along <= length:
            self._depth, self._push_x, self._push_y = -gap, normal_x, normal_y
        closing = -self._dx * normal_x - self._dy * normal_y
        if closing > max(gap, 1e-12):
            time = max(gap, 0.0) / closing
            along += (self._dy * normal_x - self._dx * normal_y) * time
            if time < self._time and -_GRAZE <= along <= length + _GRAZE:
                self._time, self._normal_x, self._normal_y = time, normal_x, normal_y

    def _meet_corner(self, x: float, y: float) -> None:
        away_x, away_y, dx, dy, radius = self.x - x, self.y - y, self._dx, self._dy, self._radius
        squared = away_x * away_x + away_y * away_y
        if 0.0 < squared < radius * radius and radius - math.sqrt(squared) > self._depth:
            distance = math.sqrt(squared)
            self._depth, self._push_x, self._push_y = radius - distance, away_x / distance, away_y / distance
        closing, speed = -away_x * dx - away_y * dy, dx * dx + dy * dy
        if closing <= 1e-12:
            return
        chord = closing * closing - speed * (squared - radius * radius)
        if chord > 2.0 * _GRAZE * radius * speed:
            time = max(closing - math.sqrt(chord), 0.0) / speed
            away_x, away_y = away_x + dx * time, away_y + dy * time
            distance = math.sqrt(away_x * away_x + away_y * away_y)
            if time < min(self._time, 1.0) and distance > 0.0:
                self._time, self._normal_x, self._normal_y = time, away_x / distance, away_y / distance
