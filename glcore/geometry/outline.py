"""A shape as closed loops of straight edges."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from glcore.base import scratch
from glcore.geometry.affine import Matrix

_FARTHEST = 1e100  # Products of coordinates must stay finite.


class Outline:
    """Gathers edges under a matrix. One outline serves shape after shape, so that its memory is reused.

    `edges` holds x0, y0, x1, y1 for each edge. `points` holds the x and y of the path that it is made from,
    and then as much room again for the stroker.
    """

    def __init__(self) -> None:
        self.edges = scratch.doubles(256)
        self._make_room(32)

    def begin(self, points: NDArray[Any], matrix: Matrix) -> None:
        """Start on a new path."""
        self.point_count = len(points)
        if 4 * self.point_count > len(self.points):
            self._make_room(2 * self.point_count)
        self._rows[: self.point_count] = points
        self._matrix = matrix
        self.edge_count = 0
        self.left = self.top = _FARTHEST
        self.right = self.bottom = -_FARTHEST
        self.is_finite = True
        self._in_loop = False

    def add_polygon(self) -> None:
        """Add the path itself as a loop."""
        for point in range(self.point_count):
            self.add_corner(self.points[2 * point], self.points[2 * point + 1])
        self.close_loop()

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

    def _make_room(self, point_count: int) -> None:
        self.points = scratch.doubles(4 * point_count)
        self._rows = np.asarray(self.points).reshape(-1, 2)
