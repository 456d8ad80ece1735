"""Turns paths into the two sides of a triangle strip, many paths in one pass."""

import numpy as np
from numpy.typing import NDArray

# Put between paths, so that one array can hold them all.
GAP = np.full(2, np.nan, np.float32).tobytes()


def ribs(path: NDArray[np.complex64]) -> NDArray[np.complex64]:
    """For each point (x + iy), the offset to one side of a ribbon of half-width 1.

    Corners are mitred. Past 120 degrees a mitre would be over twice the width, so there the ribbon folds back
    as a real one does. A repeated point takes its neighbours' direction, and a NaN point parts two paths.
    """
    steps = np.full(len(path) + 1, np.nan, np.complex64)
    np.subtract(path[1:], path[:-1], out=steps[1:-1])
    distances = np.abs(steps)
    with np.errstate(invalid="ignore", divide="ignore", over="ignore"):
        steps *= 1 / distances
        arriving, leaving = steps[:-1], steps[1:]
        if not distances.all():
            index = np.arange(len(steps))
            moved = distances != 0
            arriving = steps[np.maximum.accumulate(index * moved)[:-1]]
            leaving = steps[np.minimum.accumulate(np.where(moved, index, len(path))[::-1])[-2::-1]]
        arriving = np.where(np.isnan(arriving.real), leaving, arriving)
        leaving = np.where(np.isnan(leaving.real), arriving, leaving)
        along = arriving + leaving
        squared = along.real * along.real + along.imag * along.imag
        folds = squared < 1
        if folds.any():
            along = np.where(folds, arriving - leaving, along)
            squared = np.where(folds, 4 - squared, squared)
            # The sides change places after each fold, or the next stretch would twist.
            folds &= distances[1:] != 0
            np.negative(along[1:], out=along[1:], where=np.logical_xor.accumulate(folds[:-1]))
        along *= 2 / squared
    along *= np.complex64(1j)
    return along
