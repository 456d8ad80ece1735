"""Collisions among whole arrays of circles."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Indices: TypeAlias = NDArray[np.intp]
Floats: TypeAlias = NDArray[np.float64]

_ALL_AGAINST_ALL = 16_384  # tests; fewer than this are quicker done than sorted into a grid
_CANDIDATES_PER_CIRCLE = 12  # more than this suggests that a few large circles have made the cells too large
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
    for x1, y1, x2, y2 in np.asarray(segments, float).reshape(-1, 4).tolist():
        dx, dy, x, y = x2 - x1, y2 - y1, circles.x - x1, circles.y - y1
        along = ((x * dx + y * dy) / (dx * dx + dy * dy or 1)).clip(0, 1)
        hit[circles.row[np.hypot(x - along * dx, y - along * dy) < circles.radius]] = True
    return hit


def _circles(suffix: str, xy: ArrayLike, radius: ArrayLike) -> _Circles:
    points, radii = np.asarray(xy, float), np.asarray(radius, float)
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


def _hits(all_a: _Circles, all_b: _Circles) -> Iterator[tuple[Indices, Indices]]:
    work = [(all_a, all_b)]
    while work:
        a, b = work.pop()
        if len(a.row) * len(b.row) <= _ALL_AGAINST_ALL or min(len(a.row), len(b.row)) <= 4:
            yield _test_all(a, b) if len(a.row) <= len(b.row) else _test_all(b, a)[::-1]
            continue
        largest_a, largest_b = a.radius.max(), b.radius.max()
        if largest_a + largest_b == 0:
            continue
        a, b, starts, counts = _sort_into_grid(a, b, largest_a + largest_b)
        if counts.sum() > _CANDIDATES_PER_CIRCLE * (len(a.row) + len(b.row)):
            if largest_a >= largest_b and (parts := _split_by_size(a)):
                work += [(part, b) for part in parts]
                continue
            if largest_b >= largest_a and (parts := _split_by_size(b)):
                work += [(a, part) for part in parts]
                continue
        yield from _test_candidates(a, b, starts, counts)


def _split_by_size(circles: _Circles) -> list[_Circles]:
    """The large circles and the small, so that each get cells to suit; nothing if they are all alike."""
    small = circles.radius <= min(circles.radius.max() / 2, 2 * np.median(circles.radius))
    return [circles.pick(small), circles.pick(~small)] if small.any() else []


def _sort_into_grid(a: _Circles, b: _Circles, reach: float) -> tuple[_Circles, _Circles, Indices, Indices]:
    """Both sets in cell order, and for each circle of a, the three runs of b that lie in the cells near it.

    Cells exist only as sort keys, so empty space costs nothing.
    """
    reach *= 1.00001  # so that rounding cannot put a neighbour one cell too far away
    column = _cells(np.concatenate([a.x, b.x]), reach / _COLUMNS_PER_REACH)
    row = _cells(np.concatenate([a.y, b.y]), reach)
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
    a: _Circles, b: _Circles, starts: Indices, counts: Indices
) -> Iterator[tuple[Indices, Indices]]:
    owners, starts, counts = np.tile(np.arange(len(a.row)), 3), starts.ravel(), counts.ravel()
    ends = counts.cumsum()
    shifts = starts - (ends - counts)
    cuts = ends.searchsorted(np.arange(_CANDIDATES_PER_PASS, ends[-1], _CANDIDATES_PER_PASS))
    for first, last in pairwise(sorted({0, *cuts.tolist(), len(counts)})):
        run = np.arange(first, last).repeat(counts[first:last])
        i = owners[run]
        j = shifts[run] + np.arange(ends[last - 1] - len(run), ends[last - 1])
        hit = np.flatnonzero(_overlap(a.x[i] - b.x[j], a.y[i] - b.y[j], a.radius[i] + b.radius[j]))
        yield a.row[i[hit]], b.row[j[hit]]


def _test_all(few: _Circles, many: _Circles) -> tuple[Indices, Indices]:
    hit = _overlap(few.x[:, None] - many.x, few.y[:, None] - many.y, few.radius[:, None] + many.radius)
    i, j = np.divmod(np.flatnonzero(hit), max(len(many.row), 1))
    return few.row[i], many.row[j]


def _overlap(dx: Floats, dy: Floats, reach: Floats) -> NDArray[np.bool_]:
    """Works in place, on arrays that the caller has no further use for."""
    dx *= dx
    dy *= dy
    dx += dy
    reach *= reach
    return dx < reach
