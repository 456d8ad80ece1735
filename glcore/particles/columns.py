"""A pool's columns: making one, and turning values into its type without changing them."""

from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import NDArray

_NUMBERS = "biufc"
_TEXT = {"T": str, "U": str, "S": bytes}
_MAY_WRAP = (np.add, np.subtract, np.multiply, np.negative, np.power, np.square)


class SmallIntegers(np.ndarray[Any, Any]):
    """A column of integers of under 64 bits. NumPy would wrap 250 + 10 round to 4, and say nothing.

    Here sums and products are worked out in 64 bits, and storing one that does not fit is refused.
    """

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *inputs: Any, **options: Any) -> Any:
        may_wrap = ufunc in _MAY_WRAP and _is_small_integer(self.dtype)
        if may_wrap and method == "at" and inputs[0] is self:
            wide = _plain(self, np.int64)
            ufunc.at(wide, *map(_plain, inputs[1:]))
            self[...] = wide
            return None
        if may_wrap and method == "__call__" and options.keys() <= {"out"}:
            result = ufunc(*[_plain(value, np.int64 if value is self else None) for value in inputs])
            if "out" not in options:
                return result
            (out,) = options["out"]
            out[...] = result
            return out
        if "out" in options:
            options["out"] = tuple(map(_plain, options["out"]))
        return getattr(ufunc, method)(*map(_plain, inputs), **options)

    def __setitem__(self, index: Any, value: Any) -> None:
        is_checked = _is_small_integer(self.dtype)  # A copy made by `astype` has this class too.
        super().__setitem__(index, as_cells("the new value", value, self) if is_checked else value)


def new_column(name: str, kind: Any, capacity: int) -> NDArray[Any]:
    """`kind` is a number of floats a row, a dtype, or (dtype, width)."""
    if isinstance(kind, Integral):
        kind = (float, kind)
    dtype, width = kind if isinstance(kind, tuple) else (kind, 1)
    if width < 1:
        raise ValueError(f"{name} has width {width}; a column is at least 1 wide")
    try:
        dtype = np.dtype(dtype)
    except TypeError:
        raise TypeError(f"{name} is {kind!r}; a column is a width, a dtype, or (dtype, width)") from None
    if not dtype.itemsize:  # NumPy would make room for one letter.
        dtype = np.dtypes.StringDType() if dtype.kind == "U" else object
    column = np.zeros(capacity if width == 1 else (capacity, width), dtype)
    return column.view(SmallIntegers) if _is_small_integer(column.dtype) else column


def as_cells(name: str, value: Any, column: NDArray[Any]) -> NDArray[Any]:
    """One value or many as an array of the column's type. What the type would change is refused."""
    kind = column.dtype.kind
    if type(value) is list and not value:  # No rows, however wide the column is.
        return column[:0]
    if kind in _NUMBERS:
        return _numbers(name, np.asarray(value), column.dtype)
    if kind in _TEXT:
        return _text(name, np.asarray(value, object), column.dtype)
    if kind == "O":
        return _objects(value, column.ndim)
    return np.asarray(value, column.dtype)


def _is_small_integer(dtype: np.dtype[Any]) -> bool:
    return dtype.kind in "iu" and dtype.itemsize < 8


def _plain(value: Any, dtype: Any = None) -> Any:
    return np.asarray(value, dtype) if isinstance(value, SmallIntegers) else value


def _numbers(name: str, given: NDArray[Any], dtype: np.dtype[Any]) -> NDArray[Any]:
    if given.dtype == dtype:
        return given
    if given.dtype.kind not in (_NUMBERS if dtype.kind == "c" else "biuf"):
        raise TypeError(f"{name} is {given.tolist()!r:.60}; this column holds numbers that fit {dtype}")
    if dtype == np.float64:  # the usual column, which has room for any of them
        return given
    is_whole = dtype.kind in "biu"  # Floats may be rounded, but must not overflow.
    try:
        cells = _cast(given, dtype)
        if not (is_whole and np.count_nonzero(cells != given)):
            return cells
    except FloatingPointError:
        with np.errstate(all="ignore"):
            cells = given.astype(dtype)
    first = np.argmax(cells != given if is_whole else np.isinf(cells) > np.isinf(given))
    raise ValueError(
        f"{name} holds {given.flat[first]}, which {dtype} would change to {cells.flat[first]}; "
        "round or clip it, or give the column a wider type"
    )


@np.errstate(over="raise", invalid="raise", under="ignore")
def _cast(given: NDArray[Any], dtype: np.dtype[Any]) -> NDArray[Any]:
    return given.astype(dtype)


def _text(name: str, given: NDArray[Any], dtype: np.dtype[Any]) -> NDArray[Any]:
    expected = _TEXT[dtype.kind]
    for item in given.flat:
        if not isinstance(item, expected):
            raise TypeError(f"{name} holds {item!r:.60}; this column holds {expected.__name__} values")
    cells = given.astype(dtype)
    if cells.tolist() != given.tolist():
        raise ValueError(f"{name} is {given.tolist()!r:.60}, too long for {dtype}; make the column `str`")
    return cells


def _objects(value: Any, column_axes: int) -> NDArray[Any]:
    """A list holds a value for each row, and a tuple is one. In a wide column either holds a row's cells."""
    if isinstance(value, np.ndarray) and value.ndim <= column_axes:
        return value
    if column_axes == 2 and isinstance(value, list | tuple | np.ndarray):
        if len(value) and all(isinstance(row, list | tuple | np.ndarray) for row in value):
            return np.stack([_each(row) for row in value])
        return _each(value)
    return _each(value) if isinstance(value, list | range | np.ndarray) else _each([value]).reshape(())


def _each(items: Any) -> NDArray[Any]:
    # Unlike np.array, this does not look inside the items.
    return np.fromiter(items, object, len(items))
