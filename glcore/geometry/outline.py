"""A shape as closed loops of straight edges."""

import math

from glcore.base import scratch
from glcore.geometry.affine import Matrix

_FARTHEST = 1e100  # Products of coordinates must stay finite.
_TOLERANCE_PIXELS = 0.04


class Outline:
    """Gathers edges under a matrix. One outline serves shape after shape, so that its memory is reused.

    `edges` holds x0, y0, x1, y1 for each edge. `tolerance` is how far they may stray from a curve, before
    the matrix is applied.
    """

    def __init__(self) -> None:
        self.edges = scratch.doubles(256)

    def begin(self, matrix: Matrix, is_even_odd: bool) -> None:
        """Start on a new shape, whose inside is decided by the even-odd rule or else the non-zero one."""
        self._matrix, self.is_even_odd = matrix, is_even_odd
        zoom = matrix.magnification()
        self.tolerance = _TOLERANCE_PIXELS / zoom if 1e-100 < zoom < _FARTHEST else _FARTHEST
        self.edge_count = 0
        self.left = self.top = _FARTHEST
        self.right = self.bottom = -_FARTHEST
        self.is_finite = True
        self._in_loop = False

    def add_corner(self, local_x: float, local_y: float) -> None:
        """Continue the loop, or begin one."""
        x, y = self._matrix.x_of(local_x, local_y), self._matrix.y_of(local_x, local_y)
        if not math.fabs(x) + math.fabs(y) < _FARTHEST:
            self.is_finite = False
        self.left, self.right = min(self.left, x), max(self.right, x)
        self.top, self.bottom = min(self.top, y), max(self.bottom, y)
        if self._in_loop:
            self._add_edge(x, y)
        else:
            self._in_loop, self._first_x, self._first_y = True, x, y
        self._last_x, self._last_y = x, y

    def close_loop(self) -> None:
        """Join the last corner to the first."""
        if self._in_loop:
            self._add_edge(self._first_x, self._first_y)
            self._in_loop = False

    def _add_edge(self, x: float, y: float) -> None:
        at = 4 * self.edge_count
        if at == len(self.edges):
            self.edges = scratch.doubled(self.edges)
        self.edges[at], self.edges[at + 1] = self._last_x, self._last_y
        self.edges[at + 2], self.edges[at + 3] = x, y
        self.edge_count += 1
