"""Routes for one walker, and flow fields for a crowd."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from glcore.base import arrays
from glcore.geometry.vec2 import Vec2
from glcore.tiles.crowds import Ball
from glcore.tiles.marks import Marks
from glcore.tiles.search import Search

MOST_TURNS_SKIPPED = 16  # bounds the cost of straightening a route


class Flow:
    """The way to `goal` from everywhere. It follows changes to the map, and is worked out as it is asked."""

    def __init__(self, marks: Callable[[], Marks], goal: Vec2) -> None:
        self._marks, self._goal = marks, goal
        self._search: tuple[Marks, int, Search] | None = None

    @property
    def goal(self) -> Vec2:
        """Where it leads."""
        return self._goal

    def direction(self, xy: ArrayLike) -> NDArray[np.float64]:
        """The unit vector to walk along from each of (n, 2) points, or one; zero where there is no way."""
        return self._steer(xy)[..., :2].copy()

    def distance(self, xy: ArrayLike) -> NDArray[np.float64]:
        """The walk in pixels from each of (n, 2) points, or one; infinite where there is no way."""
        return self._steer(xy)[..., 2].copy()

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_search": None}

    def _steer(self, xy: ArrayLike) -> NDArray[np.float64]:
        points, shape = rows_of("xy", xy)
        marks = self._marks()
        if self._search is None or self._search[:2] != (marks, marks.version):
            self._search = marks, marks.version, Search(marks, *self._goal, -1)
        found = np.zeros((len(points), 3))
        found[:, 2] = np.inf
        self._search[2].steer(points.ravel().data, found.ravel().data)  # type: ignore[arg-type]
        return found.reshape(*shape[:-1], 3)


def rows_of(name: str, xy: ArrayLike) -> tuple[NDArray[np.float64], tuple[int, ...]]:
    """A copy of (n, 2) points, or of a single one, as rows; and the shape in which to answer."""
    given = arrays.numbers(name, xy)
    points = np.array(arrays.points(name, given[None] if given.shape == (2,) else given), float, order="C")
    return points, (2,) if given.shape == (2,) else points.shape


def route(marks: Marks, start: Vec2, goal: Vec2) -> list[Vec2] | None:
    """The points after `start` on a shortest way over the cells, straightened where there is room."""
    column, row = max(marks.column_of(start.x), 0), max(marks.row_of(start.y), 0)
    search = Search(marks, *goal, row * marks.columns + column)
    own = search.cell_at(*start)
    if search.is_beside_goal(own, *start):
        return [goal]
    cell, last, turns = search.first_cell(own, *start), None, []
    if cell < 0:
        return None
    while cell >= 0:
        following = search.next_cell(cell)
        # A walker that asks again on each step would keep turning back to the middle of its own cell.
        if following < 0 or (following - cell != last and cell != own):
            turns.append(Vec2(*search.middle(cell)))
        cell, last = following, following - cell
    return _straightened(marks, [start, *turns, goal])


def _straightened(marks: Marks, points: list[Vec2]) -> list[Vec2]:
    """Leave out each point that a walker as wide as a cell can do without."""
    ball, radius = Ball(marks), 0.499 * min(marks.width, marks.height)
    kept, skipped = [points[0]], 0
    for point, following in pairwise(points[1:]):
        is_repeat = point in (kept[-1], following)
        if is_repeat or (
            skipped < MOST_TURNS_SKIPPED and ball.can_pass(*kept[-1], radius, *(following - kept[-1]))
        ):
            skipped += 1
        else:
            kept.append(point)
            skipped = 0
    return [*kept[1:], points[-1]]
