"""Many things of one kind, kept as NumPy columns."""

from numbers import Integral
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from glcore.base.checks import did_you_mean
from glcore.particles.columns import as_cells, new_column

ColumnType: TypeAlias = int | DTypeLike | tuple[DTypeLike, int]

MAX_CAPACITY = 100_000_000


class Pool:
    """A table of fixed capacity, for shots, enemies and the like: `Pool(100, xy=2, age=1, kind=int)`.

    A column is given as a number of floats a row (1 makes it flat), a dtype, or `(dtype, width)`.
    `pool.xy` is a writable view of the living rows, oldest first. Read it again after `add` or `remove`.
    """

    __slots__ = ("_capacity", "_columns", "_count")
    _capacity: int
    _columns: dict[str, NDArray[Any]]
    _count: int

    def __init__(self, capacity: int, **columns: ColumnType) -> None:
        if not isinstance(capacity, Integral):
            raise TypeError(f"capacity is {capacity!r}; pass a whole number of rows")
        if not 0 <= capacity <= MAX_CAPACITY:
            raise ValueError(f"capacity is {capacity}; a pool holds from 0 to {MAX_CAPACITY:,} rows")
        for name in columns:
            if name.startswith("_") or hasattr(Pool, name):
                raise ValueError(f"a column cannot be called {name!r}, a name that Pool keeps; rename it")
        self._capacity = int(capacity)
        self._columns = {name: new_column(name, kind, capacity) for name, kind in columns.items()}
        self._count = 0

    @property
    def capacity(self) -> int:
        """The most rows that the pool can hold."""
        return self._capacity

    @property
    def full(self) -> bool:
        """Whether `add` would skip its row."""
        return self._count == self._capacity

    def __len__(self) -> int:
        return self._count

    def __repr__(self) -> str:
        return f"<Pool of {self._count}/{self._capacity}: {', '.join(self._columns)}>"

    def __getattr__(self, name: str) -> NDArray[Any]:
        if name.startswith("_"):
            raise AttributeError(name)
        try:
            return self._columns[name][: self._count]
        except KeyError:
            raise AttributeError(self._unknown_column(name)) from None

    def __setattr__(self, name: str, value: Any) -> None:
        if name.startswith("_"):
            object.__setattr__(self, name, value)
        else:
            column = getattr(self, name)
            column[...] = as_cells(name, value, column)

    def __getitem__(self, name: str) -> NDArray[Any]:
        if not isinstance(name, str):
            raise TypeError(f"a pool is indexed by a column's name, not {name!r}; for a row, index a column")
        if name not in self._columns:
            raise KeyError(self._unknown_column(name))
        return self._columns[name][: self._count]

    def __setitem__(self, name: str, value: Any) -> None:
        column = self[name]
        column[...] = as_cells(name, value, column)

    def add(self, /, **values: Any) -> int:
        """Append one row, or many when values have a row each. Columns left out start at zero.

        In a column of objects, a list gives a row for each item, and anything else is one value.
        Rows that do not fit are skipped. Returns how many were added.
        """
        arrays = {}
        for name, value in values.items():
            if name not in self._columns:
                raise TypeError(self._unknown_column(name))
            arrays[name] = as_cells(name, value, self._columns[name])
        start = self._count
        added = min(self._rows_in(arrays), self._capacity - start)
        for name, column in self._columns.items():
            array = arrays.get(name)
            if array is None:
                column[start : start + added] = np.zeros((), column.dtype)
            else:
                column[start : start + added] = array[:added] if array.ndim == column.ndim else array
        self._count += added
        return added

    def remove(self, rows: ArrayLike) -> int:
        """Drop the rows that a mask marks or that indices name, keeping the order. Returns how many went."""
        keep = self._survivors(np.asarray(rows))
        remaining = int(np.count_nonzero(keep))
        removed = self._count - remaining
        if removed:
            survivors = np.flatnonzero(keep)
            for column in self._columns.values():
                column[:remaining] = column.take(survivors, axis=0, mode="wrap")  # the quickest mode
            self._shrink_to(remaining)
        return removed

    def clear(self) -> None:
        """Drop every row."""
        self._shrink_to(0)

    def _shrink_to(self, count: int) -> None:
        for column in self._columns.values():
            if column.dtype.hasobject:  # or the spare rows would keep their objects alive
                column[count : self._count] = np.zeros((), column.dtype)
        self._count = count

    def _survivors(self, rows: NDArray[Any]) -> NDArray[np.bool_]:
        if rows.dtype == bool:
            if rows.shape != (self._count,):
                raise ValueError(
                    f"the mask has shape {rows.shape} but there are {self._count} rows; pass one flag each"
                )
            return ~rows
        keep = np.ones(self._count, bool)
        if rows.size:
            if rows.dtype.kind not in "iu":
                raise TypeError(f"rows holds {rows.dtype} values; pass a mask of booleans, or row numbers")
            try:
                keep[rows] = False
            except IndexError as error:
                raise ValueError(f"the pool has no such row: {error}") from None
        return keep

    def _rows_in(self, arrays: dict[str, NDArray[Any]]) -> int:
        lengths = {}
        for name, array in arrays.items():
            row_shape = self._columns[name].shape[1:]
            if array.ndim and array.shape != row_shape:
                if array.shape[1:] != row_shape:
                    raise ValueError(
                        f"{name} has shape {array.shape} but one row of it has shape {row_shape}; "
                        "pass one row, or an array of rows"
                    )
                lengths[name] = len(array)
        if len(set(lengths.values())) > 1:
            raise ValueError(f"the values differ in their number of rows, {lengths}; make them agree")
        return next(iter(lengths.values()), 1)

    def _unknown_column(self, name: str) -> str:
        hint = did_you_mean(name, self._columns)
        return f"the pool has no column {name!r}{hint}; it has {', '.join(self._columns)}"
