"""The current matrix, and those that `push` has saved."""

import math
from array import array

from glcore.base.errors import GlcoreError
from glcore.geometry.affine import Matrix


class MatrixStack:
    """`row` is where `matrix` stands in the draw list's table, or -1 if it has changed since it was written.

    As a context manager, it pops the push that came just before. If the block raises, it also pops whatever
    the block left open, so that the next frame starts right.
    """

    def __init__(self) -> None:
        self.matrix = Matrix()
        self.row = -1
        # While snapping: from the canvas's coordinates to those whose whole numbers things are drawn on.
        self.grid: Matrix | None = None
        self._to_grid = Matrix()
        self._saved = array("d", self.matrix.numbers())  # six numbers a push, and then spare room
        self._depth = 0
        self._block_depths: list[int] = []

    def change(self) -> Matrix:
        """The matrix, for the caller to change."""
        self.row = -1
        return self.matrix

    def push(self) -> None:
        """Save the matrix."""
        at, matrix = 6 * self._depth, self.matrix
        if at == len(self._saved):
            self._saved = array("d", bytes(self._saved)) * 2
        self._saved[at], self._saved[at + 1], self._saved[at + 2] = matrix.a, matrix.b, matrix.c
        self._saved[at + 3], self._saved[at + 4], self._saved[at + 5] = matrix.d, matrix.tx, matrix.ty
        self._depth += 1

    def pop(self) -> None:
        """Go back to the matrix that the last `push` saved."""
        if self._depth == 0:
            raise GlcoreError("pop() has no push() to match; `with gfx.push():` keeps them in pairs")
        self._depth -= 1
        at, matrix = 6 * self._depth, self.change()
        matrix.a, matrix.b, matrix.c = self._saved[at], self._saved[at + 1], self._saved[at + 2]
        matrix.d, matrix.tx, matrix.ty = self._saved[at + 3], self._saved[at + 4], self._saved[at + 5]

    def check_balanced(self) -> None:
        """Raise if a `push` outside a `with` has had no `pop`, and undo it so the canvas stays usable."""
        unmatched = self._depth - len(self._block_depths)
        if unmatched > 0:
            self._pop_to(len(self._block_depths))
            raise GlcoreError(f"{unmatched} push() had no pop(); `with gfx.push():` keeps them in pairs")

    def snap(
        self, x: float, y: float, angle: float, anchor_x: float, anchor_y: float, width: float, height: float
    ) -> tuple[float, float]:
        """Where to draw something of this size and anchor so that it stands on the grid, if there is one."""
        if self.grid is None:
            return x, y
        local, own = self._to_grid, self.matrix
        local.assign(self.grid)
        local.transform(own.a, own.b, own.c, own.d, own.tx, own.ty)
        if local.is_rotated():
            # Rounding each part of a turned figure would make it wobble, so only its pivot moves.
            undo = local.inverse() if x == 0.0 and y == 0.0 else None
            if undo is None or not math.isfinite(local.tx + local.ty):
                return x, y
            x, y = local.tx - math.remainder(local.tx, 1.0), local.ty - math.remainder(local.ty, 1.0)
            return undo.x_of(x, y), undo.y_of(x, y)
        if angle % 90.0 != 0.0:
            width = height = 0.0
        elif angle % 180.0 != 0.0:
            anchor_x, anchor_y, width, height = anchor_y, anchor_x, height, width
        return _snapped(x, local.a, local.tx, anchor_x, width), _snapped(
            y, local.d, local.ty, anchor_y, height
        )

    def __enter__(self) -> None:
        self._block_depths.append(self._depth)

    def __exit__(self, error_type: object, error: object, traceback: object) -> None:
        depth = self._block_depths.pop()
        if error_type is None:
            self.pop()
        else:
            self._pop_to(depth - 1)

    def _pop_to(self, depth: int) -> None:
        while self._depth > max(depth, 0):
            self.pop()


def _snapped(x: float, zoom: float, shift: float, anchor: float, length: float) -> float:
    place, pixels = zoom * x + shift, zoom * length
    if zoom == 0.0 or not math.isfinite(place + pixels * anchor):
        return x
    # What is not a whole number of pixels long would part from its neighbours, and what lies on the grid
    # already, as an odd width centred on a half does, would leave it.
    if not _is_whole(pixels) or (pixels != 0.0 and math.remainder(place - anchor * pixels, 1.0) == 0.0):
        return x
    return x - math.remainder(place, 1.0) / zoom  # Ties go to the even side, as with `round`.


def _is_whole(number: float) -> bool:
    return math.fabs(math.remainder(number, 1.0)) < 1e-6
