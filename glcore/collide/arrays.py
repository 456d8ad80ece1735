"""Collisions among whole arrays of circles or rectangles."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from glcore.base import arrays

Indices: TypeAlias = NDArray[np.intp]
Floats: TypeAlias = NDArray[np.float64]

_ALL_AGAINST_ALL = 16_384  # tests; fewer than this are quicker done than sorted into a grid
_CANDIDATES_PER_BODY = 12  # more than this suggests that a few large ones have made the cells too large
_CANDIDATES_PER_PASS = 16_384  # keeps the temporary arrays in the cache
_COLUMNS_PER_REACH = 4
_MAX_CELLS_A_SIDE = 2.0**30
_MAX_RADIUS = 1e150  # its square is still finite


class _Circles(NamedTuple):
    row: Indices
    x: Floats
    y: Floats
    radius: Floats

    def pick(self, which: NDArray[Any]) -> "_Circles":
        return _Circles(*(column[which] for column in self))

    def reaches(self) -> tuple[Floats, Floats]:
        return self.radius, self.radius

    def overlap(self, i: Any, others: "_Circles", j: Any) -> NDArray[np.bool_]:
        dx, dy, reach = self.x[i] - others.x[j], self.y[i] - others.y[j], self.radius[i] + others.radius[j]
        dx *= dx
        dy *= dy
        dx += dy
        reach *= reach
        hit: NDArray[np.bool_] = dx < reach
        return hit


class _Boxes(NamedTuple):
    row: Indices
    left: Floats
    top: Floats
    right: Floats
    bottom: Floats

    @property
    def x(self) -> Floats:
        return self.left / 2 + self.right / 2

    @property
    def y(self) -> Floats:
        return self.top / 2 + self.bottom / 2

    def pick(self, which: NDArray[Any]) -> "_Boxes":
        return _Boxes(*(column[which] for column in self))

    def reaches(self) -> tuple[Floats, Floats]:
        return self.right / 2 - self.left / 2, self.bottom / 2 - self.top / 2

    def overlap(self, i: Any, others: "_Boxes", j: Any) -> NDArray[np.bool_]:
        hit: NDArray[np.bool_] = self.left[i] < others.right[j]
        hit &= others.left[j] < self.right[i]
        hit &= self.top[i] < others.bottom[j]
        hit &= others.top[j] < self.bottom[i]
        return hit


Bodies = TypeVar("Bodies", _Circles, _Boxes)


def pairs(
    xy_a: ArrayLike, radius_a: ArrayLike, xy_b: ArrayLike | None = None, radius_b: ArrayLike | None = None
) -> tuple[Indices, Indices]:
    """Every `i, j` such that circle `i` of a overlaps circle `j` of b, sorted by `i` and then by `j`.

    `xy` is (n, 2) or a single point, and a radius is one value or n. Without b, the pairs are within a, each
    once, with `i < j`. A circle with a NaN in it hits nothing.
    """
    if (xy_b is None) != (radius_b is None):
        raise TypeError("xy_b and radius_b go together; pass both, or neither for the pairs within a")
    a = _circles("_a", xy_a, radius_a)
    b = a if xy_b is None or radius_b is None else _circles("_b", xy_b, radius_b)
    return _sorted_hits(a, b)


def box_pairs(boxes_a: ArrayLike, boxes_b: ArrayLike | None = None) -> tuple[Indices, Indices]:
    """As `pairs`, for upright rectangles: (n, 4) rows of x, y, width and height, or a single one."""
    a = _boxes("boxes_a", boxes_a)
    return _sorted_hits(a, a if boxes_b is None else _boxes("boxes_b", boxes_b))


def _sorted_hits(a: Bodies, b: Bodies) -> tuple[Indices, Indices]:
    codes = [np.empty(0, np.int64)]
    with np.errstate(over="ignore", invalid="ignore"):  # far outliers overflow to infinity, which is a miss
        for i, j in _hits(a, b):
            code = (i.astype(np.int64, copy=False) << 32) | j
            codes.append(code[i < j] if a is b else code)
    ordered = np.sort(np.concatenate(codes))
    return ordered >> 32, ordered & 0xFFFFFFFF


def segments_hit(segments: ArrayLike, xy: ArrayLike, radius: ArrayLike) -> NDArray[np.bool_]:
    """A mask of the circles that any of a few segments, each (x1, y1, x2, y2), passes through."""
    circles = _circles("", xy, radius)
    hit = np.zeros(np.size(xy) // 2, bool)
    rows = _floats("segments", segments)
    if rows.shape != (0,) and rows.shape[-1:] != (4,) and rows.shape[-2:] != (2, 2):
        raise ValueError(f"segments has shape {rows.shape}; pass (n, 4) rows of x1, y1, x2 and y2")
    for x1, y1, x2, y2 in rows.reshape(-1, 4).tolist():
        dx, dy, x, y = x2 - x1, y2 - y1, circles.x - x1, circles.y - y1
        along = ((x * dx + y * dy) / (dx * dx + dy * dy or 1)).clip(0, 1)
        hit[circles.row[np.hypot(x - along * dx, y - along * dy) < circles.radius]] = True
    return hit


def _floats(name: str, values: ArrayLike) -> Floats:
    return arrays.numbers(name, values).astype(float, copy=False)


def _circles(suffix: str, xy: ArrayLike, radius: ArrayLike) -> _Circles:
    points, radii = _floats(f"xy{suffix}", xy), _floats(f"radius{suffix}", radius)
    if points.shape in ((0,), (2,)):
        points = points.reshape(-1, 2)
    if points.ndim != 2 or points.shape[1] != 2:
        raise ValueError(f"xy{suffix} has shape {points.shape}; pass (n, 2) positions, or one point")
    count = len(points)
    if radii.shape not in ((), (1,), (count,)):
        raise ValueError(
            f"radius{suffix} has shape {radii.shape} but xy{suffix} has {count} rows; "
            "pass one value, or one for each row"
        )
    if (radii < 0).any():
        raise ValueError(f"radius{suffix} holds {np.nanmin(radii)}; a radius is 0 or more")
    x, y = points.T.copy()
    circles = _Circles(np.arange(count), x, y, np.minimum(radii, _MAX_RADIUS, out=np.empty(count)))
    real = np.isfinite(x) & np.isfinite(y) & (radii >= 0)
    return circles if real.all() else circles.pick(real)


def _boxes(name: str, boxes: ArrayLike) -> _Boxes:
    rows = arrays.numbers(name, boxes)
    if rows.shape in ((0,), (4,)):
        rows = rows.reshape(-1, 4)
    if rows.ndim != 2 or rows.shape[1] != 4:
        raise ValueError(f"{name} has shape {rows.shape}; pass (n, 4) rows of x, y, width and height")
    x, y, width, height = rows.T.astype(float, order="C")
    if (rows[:, 2:] < 0).any():
        raise ValueError(f"{name} holds a size of {np.nanmin(rows[:, 2:])}; a width or height is 0 or more")
    right, bottom = x + np.minimum(width, _MAX_RADIUS), y + np.minimum(height, _MAX_RADIUS)
    found, real = _Boxes(np.arange(len(rows)), x, y, right, bottom), np.isfinite(right) & np.isfinite(bottom)
    return found if real.all() else found.pick(real)


def _hits(all_a: Bodies, all_b: Bodies) -> Iterator[tuple[Indices, Indices]]:
    work = [(all_a, all_b)]
    while work:
        a, b = work.pop()
        if len(a.row) * len(b.row) <= _ALL_AGAINST_ALL or min(len(a.row), len(b.row)) <= 4:
            yield _test_all(a, b) if len(a.row) <= len(b.row) else _test_all(b, a)[::-1]
            continue
        largest_a, largest_b = ([reaches.max() for reaches in bodies.reaches()] for bodies in (a, b))
        reach_x, reach_y = largest_a[0] + largest_b[0], largest_a[1] + largest_b[1]
        if reach_x == 0 or reach_y == 0:
            continue
        a, b, starts, counts = _sort_into_grid(a, b, reach_x, reach_y)
        if counts.sum() > _CANDIDATES_PER_BODY * (len(a.row) + len(b.row)):
            if parts := _split_by_size(a, largest_b):
                work += [(part, b) for part in parts]
                continue
            if parts := _split_by_size(b, largest_a):
                work += [(a, part) for part in parts]
                continue
        yield from _test_candidates(a, b, starts, counts)


def _split_by_size(bodies: Bodies, others_largest: list[float]) -> list[Bodies]:
    """The large and the small, so that each get cells to suit; nothing if that would not shrink the cells."""
    for reaches, other in zip(bodies.reaches(), others_largest, strict=True):
        largest = reaches.max()
        small = reaches <= min(largest / 2, 2 * np.median(reaches))
        if largest >= other and small.any():
            return [bodies.pick(small), bodies.pick(~small)]
    return []


def _sort_into_grid(
    a: Bodies, b: Bodies, reach_x: float, reach_y: float
) -> tuple[Bodies, Bodies, Indices, Indices]:
    """Both sets in cell order, and for each body of a, the three runs of b that lie in the cells near it.

    Cells exist only as sort keys, so empty space costs nothing.
    """
    slack = 1.00001  # so that rounding cannot put a neighbour one cell too far away
    column = _cells(np.concatenate([a.x, b.x]), reach_x * slack / _COLUMNS_PER_REACH)
    row = _cells(np.concatenate([a.y, b.y]), reach_y * slack)
    keys_a, keys_b = np.split((row << 32) + column, [len(a.row)])
    order_a, order_b = keys_a.argsort(), keys_b.argsort()
    keys_b = keys_b[order_b]
    # Searches in rising order are several times as fast, which is why a is sorted too.
    middles = keys_a[order_a] + np.array([[-1 << 32], [0], [1 << 32]])
    starts = keys_b.searchsorted(middles - _COLUMNS_PER_REACH)
    counts = keys_b.searchsorted(middles + _COLUMNS_PER_REACH, "right") - starts
    return a.pick(order_a), b.pick(order_b), starts, counts


def _cells(values: Floats, size: float) -> NDArray[np.int64]:
    low = values.min()
    if (values.max() - low) / size < _MAX_CELLS_A_SIDE:
        return np.asarray((values - low) / size).astype(np.int64)
    # Too spread out to number the cells, so close up every gap that is too wide for a hit to cross.
    order = values.argsort()
    gaps = np.minimum(np.diff(values[order], prepend=low) / size, _COLUMNS_PER_REACH + 2)
    cells = np.empty(len(values), np.int64)
    cells[order] = gaps.cumsum()
    return cells


def _test_candidates(
    a: Bodies, b: Bodies, starts: Indices, counts: Indices
) -> Iterator[tuple[Indices, Indices]]:
    owners, starts, counts = np.tile(np.arange(len(a.row)), 3), starts.ravel(), counts.ravel()
    ends = counts.cumsum()
    shifts = starts - (ends - counts)
    cuts: Indices = ends.searchsorted(np.arange(_CANDIDATES_PER_PASS, ends[-1], _CANDIDATES_PER_PASS))
    for first, last in pairwise(sorted({0, *cuts.tolist(), len(counts)})):
        run = np.arange(first, last).repeat(counts[first:last])
        i = owners[run]
        j = shifts[run] + np.arange(ends[last - 1] - len(run), ends[last - 1])
        hit = np.flatnonzero(a.overlap(i, b, j))
        yield a.row[i[hit]], b.row[j[hit]]


def _test_all(few: Bodies, many: Bodies) -> tuple[Indices, Indices]:
    hit = few.overlap(np.s_[:, None], many, np.s_[:])
    i, j = np.divmod(np.flatnonzero(hit), max(len(many.row), 1))
    return few.row[i], many.row[j]
