"""Checks the numbers and arrays that drawing calls are given, and puts them in the GPU's types."""

import operator
import reprlib
from numbers import Real
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from glcore.base.color import RGBA, known_color, rgba

Floats: TypeAlias = NDArray[np.float32]

_ROUNDING = 1e-3  # How far below 0 a length may stray, as sin(pi) does in float32.
_REAL = (float, int, Real)  # The first two are far quicker to test for.
_FLOAT = np.dtype(np.float32)


def wrong_number(**named: Any) -> Exception:
    """The error for a call whose numbers would not pack: it names the first that is at fault."""
    for name, value in named.items():
        if not isinstance(value, Real):
            return TypeError(f"{name} is {reprlib.repr(value)}; it must be one number")
    return ValueError(f"one of {', '.join(named)} is too large; keep them within float range")


def check_alpha(alpha: float) -> float:
    """An opacity from 0 to 1. What rounding has pushed just outside, as at the end of a fade, is let in."""
    if not isinstance(alpha, _REAL):
        raise wrong_number(alpha=alpha)
    if not -1e-6 <= alpha <= 1.000001:
        raise ValueError(f"alpha is {alpha}; it runs from 0 to 1, so clamp it, or divide by 255")
    return alpha


def check_lengths(**named: float) -> None:
    """Refuse anything but numbers of 0 or more."""
    for name, value in named.items():
        if not isinstance(value, _REAL):
            raise wrong_number(**{name: value})
        if value < -_ROUNDING:
            raise ValueError(f"{name} is {value}; it must be 0 or more")


def whole_numbers(**named: Any) -> list[int]:
    """The values as ints. Floats with no fraction pass, since `width / 2` is how people write it."""
    wholes = []
    for name, value in named.items():
        try:
            wholes.append(
                int(value) if isinstance(value, float) and value.is_integer() else operator.index(value)
            )
        except TypeError:
            raise TypeError(f"{name} is {value!r}; it must be a whole number") from None
    return wholes


def pair(name: str, value: Any) -> tuple[float, float]:
    """Two numbers."""
    try:
        first, second = value
        return first * 1.0, second * 1.0
    except (TypeError, ValueError) as error:
        raise type(error)(f"{name} is {reprlib.repr(value)}; it must be a pair of numbers") from None


def one_color(color: Any) -> bytes:
    """`rgba`, through its cache where the colour is hashable."""
    return known_color(color) or RGBA[color] if type(color) in (str, tuple) else rgba(color)


def numbers(name: str, values: Any) -> NDArray[Any]:
    """Any list or array of real numbers, as an array."""
    try:
        array = np.asarray(values)
    except ValueError:
        raise ValueError(f"{name} has rows of different lengths; give each row the same number") from None
    if array.dtype.kind not in "fiub":
        raise TypeError(f"{name} is {reprlib.repr(values)}; it must hold only numbers")
    return array


def floats(name: str, values: Any) -> Floats:
    """Any list or array of real numbers, as float32."""
    if type(values) is np.ndarray and values.dtype is _FLOAT:
        return values
    return numbers(name, values).astype(_FLOAT)


def points(name: str, values: Any) -> Floats:
    """Positions, as (n, 2) float32."""
    array = values if type(values) is np.ndarray and values.dtype is _FLOAT else numbers(name, values)
    if array.ndim == 2 and array.shape[1] == 2:
        if len(array) < 256 or array.flags.c_contiguous:
            return array if array.dtype is _FLOAT else array.astype(_FLOAT)
        # NumPy copies a strided array a row at a time, which for rows of two is several times as slow.
        packed = np.empty(array.shape, _FLOAT)
        packed[:, 0], packed[:, 1] = array.T
        return packed
    if array.shape == (0,):
        return np.empty((0, 2), _FLOAT)
    raise ValueError(f"{name} has shape {array.shape}; it must be (n, 2), one row of x and y for each point")


def column(name: str, values: Any, count: int) -> Floats:
    """One number or `count` of them, as float32 of shape () or (count,)."""
    if type(values) in (int, float):
        return np.array(values, _FLOAT)
    return one_or_each(name, floats(name, values), count, ())


def one_or_each(name: str, array: NDArray[Any], count: int, shape: tuple[int, ...]) -> NDArray[Any]:
    """An array that is one value of `shape`, or one for each of `count` rows."""
    if array.shape in (shape, (count, *shape)):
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


def indices(name: str, values: Any, choices: int, things: str) -> NDArray[np.intp]:
    """Whole numbers, each of which picks one of `choices` things."""
    given = numbers(name, values)
    if given.dtype.kind == "f" and (fractions := given != np.floor(given)).any():
        raise ValueError(f"{name} holds {given[fractions].flat[0]}; it must hold whole numbers")
    picks = given.astype(np.intp, copy=False)
    # Seen as unsigned, a negative number is huge, so one pass checks both ends.
    if picks.size and picks.view(np.uintp).max() >= choices:
        within(name, given, 0, choices - 1, f"with {choices} {things} it runs from 0 to {choices - 1}")
    return picks


def alphas(values: Any, count: int) -> Floats:
    """One opacity or `count` of them."""
    if isinstance(values, (float, int)):
        return np.array(check_alpha(values), _FLOAT)
    array = column("alpha", values, count)
    within("alpha", array, -1e-6, 1.000001, "it runs from 0 to 1, so clip it, or divide by 255")
    return array


def lengths(name: str, values: Any, count: int) -> Floats:
    """One length or `count` of them. A NaN draws nothing."""
    array = column(name, values, count)
    if array.size and (least := np.fmin.reduce(array, axis=None)) < -_ROUNDING:
        raise ValueError(f"{name} holds {least}; it must be 0 or more")
    return array


def colors(values: Any, count: int) -> NDArray[np.uint8]:
    """One colour or `count` of them, as uint8 of shape (4,) or (count, 4)."""
    if isinstance(values, np.ndarray) and values.dtype.kind in "fiu" and values.ndim != 1:
        array = _color_rows(values)
    elif isinstance(values, list | tuple | np.ndarray) and not (len(values) and isinstance(values[0], Real)):
        array = np.frombuffer(b"".join(map(one_color, values)), np.uint8).reshape(-1, 4)
    else:
        return np.frombuffer(one_color(values), np.uint8)
    return one_or_each("color", array, count, (4,))


def _color_rows(array: NDArray[Any]) -> NDArray[np.uint8]:
    if array.shape[1:] not in ((3,), (4,)):
        raise ValueError(f"color has shape {array.shape}; it must be one colour, or (n, 3) or (n, 4)")
    if array.dtype == np.uint8 and array.shape[1] == 4:
        return array
    if array.dtype != np.uint8:
        within("color", array, 0, 255, "channels run from 0 to 255, so clip them")
    spare = np.empty(array.size + 1, np.uint8)  # One byte over, for the last of the words below.
    channels = spare[:-1].reshape(array.shape)
    np.add(array, 0.5 if array.dtype.kind == "f" else 0, out=channels, casting="unsafe")
    if array.shape[1] == 4:
        return channels
    # Reading overlapping words and setting their top byte is several times as fast as copying columns.
    opaque: NDArray[np.uint32] = np.ndarray(len(array), "<u4", spare, strides=(3,)) | np.uint32(0xFF000000)
    return opaque.view(np.uint8).reshape(-1, 4)
