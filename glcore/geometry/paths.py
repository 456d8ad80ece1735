"""Finds the two sides of a triangle strip along a path, for many paths in one pass.

Points are complex, x + iy. A NaN point parts two paths, and a repeated one takes its neighbours' direction.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Points: TypeAlias = NDArray[np.complex64]

GAP = np.full(2, np.nan, np.float32).tobytes()
_QUARTER_TURN = np.complex64(1j)


def directions(path: Points) -> tuple[Points, Points, NDArray[np.float32]]:
    """The unit directions in which each point is reached and left, and the distances between points."""
    steps = np.empty(len(path) + 1, np.complex64)
    steps[0] = steps[-1] = np.nan
    np.subtract(path[1:], path[:-1], out=steps[1:-1])
    distances = np.sqrt(_squared(steps))
    steps *= 1 / distances
    arriving, leaving = steps[:-1], steps[1:]
    if not distances.all():
        index = np.arange(len(steps))
        moved = distances != 0
        arriving = steps[np.maximum.accumulate(index * moved)[:-1]]
        leaving = steps[np.minimum.accumulate(np.where(moved, index, len(path))[::-1])[-2::-1]]
    arriving = np.where(np.isnan(arriving.real), leaving, arriving)
    return arriving, np.where(np.isnan(leaving.real), arriving, leaving), distances


def ribbon_side(path: Points) -> Points:
    """For each point, the offset to one side of a ribbon of half-width 1.

    Corners are mitred. Past 120 degrees a mitre would be over twice the width, so there the ribbon folds back
    as a real one does.
    """
    arriving, leaving, distances = directions(path)
    along = arriving + leaving
    squared = _squared(along)
    folds = squared < 1
    if folds.any():
        along = np.where(folds, arriving - leaving, along)
        squared = np.where(folds, 4 - squared, squared)
        # The sides change places after each fold, or the next stretch would twist.
        folds &= distances[1:] != 0
        np.negative(along[1:], out=along[1:], where=np.logical_xor.accumulate(folds[:-1]))
    along *= 2 / squared
    along *= _QUARTER_TURN
    return along


def corner_offsets(arriving: Points, leaving: Points) -> Points:
    """Four offsets a point, at half-width 1: both sides of one segment's end, then of the next's start.

    Only the outer side of a turn is drawn out, to a mitre or, past 120 degrees, a square. So the strip covers
    exactly the line however short its segments are, though it overlaps itself.
    """
    together, apart = np.abs(arriving + leaving), np.abs(arriving - leaving)
    reach = apart / np.where(together < 1, together + 2, together)
    first_is_outer = (arriving.conj() * leaving).imag < 0
    first, second = reach * first_is_outer, reach * ~first_is_outer
    offsets = np.empty((len(arriving), 4), np.complex64)
    offsets[:, 0], offsets[:, 1] = arriving * (first + _QUARTER_TURN), arriving * (second - _QUARTER_TURN)
    offsets[:, 2], offsets[:, 3] = leaving * (_QUARTER_TURN - first), leaving * (-_QUARTER_TURN - second)
    return offsets


def _squared(vectors: Points) -> NDArray[np.float32]:
    parts = np.square(vectors.view(np.float32))
    return parts[::2] + parts[1::2]
