"""The current matrix, and those that `push` has saved."""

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
        self._saved: list[Matrix] = []  # Those past `_depth` are spare, so that a push allocates nothing.
        self._depth = 0
        self._block_depths: list[int] = []

    def change(self) -> Matrix:
        """The matrix, for the caller to change."""
        self.row = -1
        return self.matrix

    def push(self) -> None:
        """Save the matrix."""
        if self._depth == len(self._saved):
            self._saved.append(Matrix())
        saved = self._saved[self._depth]
        saved.assign(self.matrix)
        self._depth += 1

    def pop(self) -> None:
        """Go back to the matrix that the last `push` saved."""
        if self._depth == 0:
            raise GlcoreError("pop() has no push() to match; `with gfx.push():` keeps them in pairs")
        self._depth -= 1
        self.change().assign(self._saved[self._depth])

    def check_balanced(self) -> None:
        """Raise if a `push` outside a `with` has had no `pop`, and undo it so the canvas stays usable."""
        unmatched = self._depth - len(self._block_depths)
        if unmatched > 0:
            self._pop_to(len(self._block_depths))
            raise GlcoreError(f"{unmatched} push() had no pop(); `with gfx.push():` keeps them in pairs")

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
