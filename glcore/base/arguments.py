"""Checks single arguments. Each refusal names the argument, its value and the rule."""

import operator
import reprlib
from typing import Any

import numpy as np

ROUNDING = 1e-3  # How far below 0 a length may stray, as sin(pi) does in float32.
ALPHA_LIMIT = 2.0  # Under this, an alpha is a fade that has overshot. From it on, it is on another scale.


def number(name: str, value: Any) -> float:
    """Any one real number, as a float."""
    # Compiled, getting ready for an error costs more than converting, so it is left out where none can come.
    is_safe = type(value) is float or (type(value) is int and -0x3FFFFFFF <= value <= 0x3FFFFFFF)
    return float(value) if is_safe else _converted(name, value)


def length(name: str, value: Any) -> float:
    """A number of 0 or more."""
    checked = number(name, value)
    if checked < -ROUNDING:
        raise ValueError(f"{name} is {value}; it must be 0 or more")
    return 0.0 if checked < 0.0 else checked


def opacity(value: Any) -> float:
    """An `alpha`, held to the range from 0 to 1."""
    checked = number("alpha", value)
    if not checked < ALPHA_LIMIT:
        raise ValueError(f"alpha is {value}; it runs from 0 to 1, so clamp it, or divide by 255")
    return min(max(checked, 0.0), 1.0)


def whole_number(name: str, value: Any) -> int:
    """An int. A float with no fraction passes, since `width / 2` is how people write it."""
    if type(value) is int:
        return value
    try:
        return int(value) if isinstance(value, float) and value.is_integer() else operator.index(value)
    except TypeError:
        raise TypeError(f"{name} is {value!r}; it must be a whole number") from None


def pair(name: str, value: Any) -> tuple[float, float]:
    """Two numbers."""
    try:
        first, second = value
        return number(name, first), number(name, second)
    except (TypeError, ValueError) as error:
        raise type(error)(f"{name} is {reprlib.repr(value)}; it must be a pair of numbers") from None


def factors(name: str, value: Any) -> tuple[float, float]:
    """A pair of numbers, or one number that stands for both."""
    if isinstance(value, (int, float)) or not (isinstance(value, tuple) or np.iterable(value)):
        both = number(name, value)
        return both, both
    return pair(name, value)


def _converted(name: str, value: Any) -> float:
    if isinstance(value, (str, bytes)):  # `float` would parse it.
        raise _not_a_number(name, value)
    try:
        return float(value)
    except OverflowError:
        raise ValueError(f"{name} is too large; keep it within float range") from None
    except (TypeError, ValueError):
        raise _not_a_number(name, value) from None


def _not_a_number(name: str, value: Any) -> Exception:
    return TypeError(f"{name} is {reprlib.repr(value)}; it must be one number")
