"""Arrays for hot loops. A memoryview gives plain Python numbers, and compiles to direct indexing."""

import mmap
from typing import Any, Literal

import numpy as np


def doubles(length: int) -> "memoryview[float]":
    """Zeros."""
    return np.zeros(length).data  # type: ignore[return-value]


def integers(length: int) -> "memoryview[int]":
    """Zeros, each a C int."""
    return np.zeros(length, np.intc).data


def words(length: int) -> "memoryview[int]":
    """Zeros, each of 32 bits with no sign."""
    return np.zeros(length, np.uintc).data


def sparse(length: int, code: Literal["d", "i", "B"]) -> "memoryview[Any]":
    """Zeros that cost memory only where they are written. NumPy's own would take it 2 MB at a time."""
    return memoryview(mmap.mmap(-1, length * np.dtype(code).itemsize, access=mmap.ACCESS_COPY)).cast(code)


def doubled(values: "memoryview[Any]") -> "memoryview[Any]":
    """A copy with as many zeros again after it."""
    array = np.asarray(values)
    return np.concatenate([array, np.zeros_like(array)]).data
