"""Checks the lists and arrays that drawing calls are given."""

import reprlib
from numbers import Real
from typing import Any

import numpy as np
from numpy import ndarray
from numpy.typing import NDArray

from glcore.base.color import packed

_FLOAT = np.dtype(np.float32)


def numbers(name: str, values: Any) -> NDArray[Any]:
    """Any list or array of real numbers, as an array."""
    try:
        array = values if type(values) is ndarray else np.asarray(values)
    except ValueError:
        raise ValueError(f"{name} has rows of different lengths; give each row the same number") from None
    if array.dtype is not _FLOAT and array.dtype.kind not in ("f", "i", "u", "b"):
        raise TypeError(f"{name} is {reprlib.repr(values)}; it must hold only numbers")
    return array


def points(name: str, values: Any) -> NDArray[Any]:
    """Positions, as an (n, 2) array."""
    array = numbers(name, values)
    shape = array.shape
    if len(shape) == 2 and shape[1] == 2:
        return array
    if shape == (0,):
        return array.reshape(0, 2)
    raise ValueError(f"{name} has shape {shape}; it must be (n, 2), one row of x and y for each point")


def float_bytes(array: NDArray[Any]) -> bytes:
    """An array's numbers as 32-bit floats, row by row."""
    return (array if array.dtype is _FLOAT else array.astype(_FLOAT)).tobytes()


def one_or_each(name: str, values: Any, count: int, shape: tuple[int, ...]) -> NDArray[Any]:
    """An array that is one value of `shape`, or one for each of `count` rows."""
    array = numbers(name, values)
    if array.shape == (count,) + shape or array.shape == shape:  # noqa: RUF005
        return array
    if array.shape == (1, *shape):
        return array.reshape(shape)
    found = f"{len(array)} values" if array.ndim and array.shape[1:] == shape else f"shape {array.shape}"
    raise ValueError(f"{name} has {found} but there are {count} rows; pass one value, or one for each row")


def within(name: str, array: NDArray[Any], low: float, high: float, rule: str) -> None:
    """Refuse an array with a value outside low to high, or a NaN."""
    if array.size and not low <= array.min() <= array.max() <= high:
        worst = array.max() if array.min() >= low else array.min()
        raise ValueError(f"{name} holds {worst}; {rule}")


def indices(name: str, values: Any, choices: int, things: str) -> NDArray[np.integer[Any]]:
    """Whole numbers, each of which picks one of `choices` things."""
    given = numbers(name, values)
    if given.dtype.kind == "f" and (fractions := given != np.floor(given)).any():
        raise ValueError(f"{name} holds {given[fractions].flat[0]}; it must hold whole numbers")
    within(name, given, 0, choices - 1, f"with {choices} {things} it runs from 0 to {choices - 1}")
    return given if given.dtype.kind in "iu" and given.dtype != np.uint64 else given.astype(np.intp)


def is_one_color(values: Any) -> bool:
    """Whether an argument that may be many colours is meant as one."""
    if isinstance(values, (tuple, list)):
        return len(values) > 0 and (type(values[0]) is int or isinstance(values[0], Real))
    if isinstance(values, ndarray):
        return values.ndim == 1 and values.size > 0 and values.dtype.kind in "fiu"
    return True


def colors(values: Any) -> NDArray[np.uint32]:
    """Many colours, each packed into one number."""
    if not (isinstance(values, ndarray) and values.dtype.kind in "fiu" and values.shape != (0,)):
        return np.fromiter(
            map(packed, np.atleast_1d(values) if isinstance(values, ndarray) else values), "u4"
        )
    if values.shape[1:] not in ((3,), (4,)):
        raise ValueError(f"color has shape {values.shape}; it must be one colour, or (n, 3) or (n, 4)")
    if values.dtype == np.uint8 and values.shape[1] == 4:
        return np.ascontiguousarray(values).view(np.uint32)[:, 0]
    if values.dtype != np.uint8:
        within("color", values, 0, 255, "channels run from 0 to 255, so clip them")
    spare = np.empty(values.size + 1, np.uint8)  # One byte over, for the last of the words below.
    rounding = 0.5 if values.dtype.kind == "f" else 0
    np.add(values, rounding, out=spare[: values.size].reshape(values.shape), casting="unsafe")
    # Reading overlapping words and setting their top byte is several times as fast as copying columns.
    words: NDArray[np.uint32] = ndarray(len(values), "<u4", spare, strides=values.shape[1:])
    return words if values.shape[1] == 4 else words | np.uint32(0xFF000000)
