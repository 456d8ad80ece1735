"""Where a map's cells lie, in each of Tiled's orientations.

Every cell has a box of the map's tile size, and its tile stands on that box's bottom left corner. Only in an
orthogonal map do the boxes not overlap. Methods that take `Any` work on one cell or on arrays of them.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from glcore.base.errors import GlcoreError
from glcore.geometry.affine import Box
from glcore.images.document import Section
from glcore.images.pixels import MAX_SIDE
from glcore.tiles.cells import Span

_DIRECTIONS = {"right-down": (1, 1), "right-up": (1, -1), "left-down": (-1, 1), "left-up": (-1, -1)}


class Grid:
    """Rectangles in rows and columns."""

    orientation = "orthogonal"
    object_anchor = (0.0, 1.0)  # of a tile object whose tileset names none

    def __init__(self, cell_size: tuple[int, int], direction: tuple[int, int] = (1, 1)) -> None:
        self.cell_size = self.width, self.height = cell_size
        self._direction = direction

    def corner(self, column: Any, row: Any) -> tuple[Any, Any]:
        """The top left of a cell's box."""
        return column * self.width, row * self.height

    def cell_at(self, x: float, y: float) -> tuple[int, int]:
        """The cell that holds a point."""
        return math.floor(x / self.width), math.floor(y / self.height)

    def span_reaching(self, left: float, top: float, right: float, bottom: float) -> Span:
        """At least the cells whose boxes touch a finite area."""
        width, height = self.cell_size
        return int(left // width), int(top // height), int(right // width) + 1, int(bottom // height) + 1

    def bounds(self, span: Span) -> Box:
        """The area that some cells cover."""
        return (*self.corner(span[0], span[1]), *self.corner(span[2], span[3]))

    def order(self, columns: NDArray[np.intp], rows: NDArray[np.intp]) -> NDArray[np.intp]:
        """The order in which cells are drawn."""
        return np.lexsort((columns * self._direction[0], rows * self._direction[1]))

    def project(self, x: float, y: float) -> tuple[float, float]:
        """Where the numbers that Tiled shows for an object put it on the map."""
        return x, y

    def check_orthogonal(self, name: str) -> None:
        """Refuse what only rectangular cells can do."""
        if self.orientation != "orthogonal":
            raise GlcoreError(
                f"{name} is {self.orientation}, and only orthogonal maps have collisions, sight and routes; "
                "keep a TileMap.from_array for the rules, and go between the two with cell_at and center_of"
            )


class _Interlocked(Grid):
    """Cells whose boxes overlap, and which are drawn from the top of the screen down."""

    def order(self, columns: NDArray[np.intp], rows: NDArray[np.intp]) -> NDArray[np.intp]:
        return np.lexsort(self.corner(columns, rows))


class Isometric(_Interlocked):
    """Diamonds. Columns run down to the right, and rows down to the left."""

    orientation = "isometric"
    object_anchor = (0.5, 1.0)

    def __init__(self, cell_size: tuple[int, int], rows: int) -> None:
        super().__init__(cell_size)
        self._apex = rows * self.width // 2  # the x of the first cell's top

    def corner(self, column: Any, row: Any) -> tuple[Any, Any]:
        return self._apex + (column - row - 1) * self.width // 2, (column + row) * self.height // 2

    def cell_at(self, x: float, y: float) -> tuple[int, int]:
        across, down = (x - self._apex) / self.width, y / self.height
        return math.floor(down + across), math.floor(down - across)

    def span_reaching(self, left: float, top: float, right: float, bottom: float) -> Span:
        # A box's corners reach half a cell past its diamond.
        return (
            self.cell_at(left, top)[0] - 1,
            self.cell_at(right, top)[1] - 1,
            self.cell_at(right, bottom)[0] + 2,
            self.cell_at(left, bottom)[1] + 2,
        )

    def bounds(self, span: Span) -> Box:
        left, top, right, bottom = span
        x, y = self.corner(left, bottom - 1)[0], self.corner(left, top)[1]
        length = right - left + bottom - top
        return x, y, x + length * self.width // 2, y + length * self.height // 2

    def project(self, x: float, y: float) -> tuple[float, float]:
        return self._apex + (x - y) * self.width / (2 * self.height), (x + y) / 2


class Staggered(_Interlocked):
    """Hexagons, or diamonds if their `side` is 0, in lines of which every other one is shifted by half.

    The lines are rows or, if `is_turned`, columns. Within this class, `along` runs with them.
    """

    def __init__(
        self, cell_size: tuple[int, int], orientation: str, side: int, is_turned: bool, shifted: int
    ):
        super().__init__(cell_size)
        self.orientation, self._is_turned, self._shifted = orientation, is_turned, shifted
        length, thickness = self._swapped(*cell_size)
        # Like Tiled, keep to whole pixels.
        self._half, self._tip = max(length // 2, 1), max((thickness - side) // 2, 0)
        self._pitch = max(self._tip + side, 1)
        self._shortfall = self.height - self._swapped(2 * self._half, self._pitch + self._tip)[1]

    def corner(self, column: Any, row: Any) -> tuple[Any, Any]:
        along, line = self._swapped(column, row)
        x, y = self._swapped((2 * along + (line % 2 == self._shifted)) * self._half, line * self._pitch)
        return x, y - self._shortfall

    def cell_at(self, x: float, y: float) -> tuple[int, int]:
        along, across = self._swapped(x, y)
        line = math.floor(across / self._pitch)
        place = (along / self._half - (line % 2 == self._shifted)) / 2
        # Beside this line's tips are those of the line before.
        if across - line * self._pitch < self._tip * abs(2 * (place % 1) - 1):
            line -= 1
            place = (along / self._half - (line % 2 == self._shifted)) / 2
        return self._swapped(math.floor(place), line)

    def span_reaching(self, left: float, top: float, right: float, bottom: float) -> Span:
        first, last = self.cell_at(left, top), self.cell_at(right, bottom)
        return first[0] - 2, first[1] - 2, last[0] + 3, last[1] + 3

    def bounds(self, span: Span) -> Box:
        (first, first_line), (end, end_line) = self._swapped(*span[:2]), self._swapped(*span[2:])
        shift = self._half if end_line - first_line > 1 or first_line % 2 == self._shifted else 0
        start = self._swapped(2 * first * self._half, first_line * self._pitch)
        return (*start, *self._swapped(2 * end * self._half + shift, end_line * self._pitch + self._tip))

    def _swapped(self, first: Any, second: Any) -> tuple[Any, Any]:
        return (second, first) if self._is_turned else (first, second)


def read_grid(section: Section, cell_size: tuple[int, int], rows: int) -> Grid:
    """The grid that a map declares."""
    orientation = section.choice("orientation", ("orthogonal", "isometric", "staggered", "hexagonal"), "")
    if orientation == "orthogonal":
        return Grid(cell_size, _DIRECTIONS[section.choice("renderorder", _DIRECTIONS, "right-down")])
    if orientation == "isometric":
        return Isometric(cell_size, rows)
    side = section.integer("hexsidelength", 0, high=MAX_SIDE) if orientation == "hexagonal" else 0
    is_turned = section.choice("staggeraxis", ("x", "y"), "y") == "x"
    shifted = section.choice("staggerindex", ("odd", "even"), "odd") == "odd"
    return Staggered(cell_size, orientation, side, is_turned, shifted)
