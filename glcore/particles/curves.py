"""Values that change over a particle's life, sampled once into tables."""

from collections.abc import Callable, Sequence
from numbers import Real
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from glcore.base.color import Color, rgba

Curve: TypeAlias = float | Sequence[float] | Callable[[float], float]
ColorCurve: TypeAlias = Color | Sequence[Color] | Callable[[float], Color]

# A multiple of 30, 60 and 120, so that the steps of common lifetimes fall exactly on samples.
INTERVALS = 480
_FRACTIONS = np.linspace(0, 1, INTERVALS + 1)


def sample(name: str, curve: Curve) -> NDArray[np.float64]:
    """A table of `INTERVALS + 1` values from a number, evenly spaced keys, or a function of 0 to 1."""
    rule = "a curve is a number, a sequence of numbers from birth to death, or a function of 0 to 1"
    keys = [curve(fraction) for fraction in _FRACTIONS.tolist()] if callable(curve) else curve
    try:
        values = np.array(keys, float, ndmin=1)
    except (TypeError, ValueError):
        raise TypeError(f"{name} is {curve!r}; {rule}") from None
    if values.ndim != 1 or not len(values) or not np.isfinite(values).all():
        raise ValueError(f"{name} is {curve!r}; {rule}")
    return np.asarray(np.interp(_FRACTIONS, np.linspace(0, 1, len(values)), values))


def sample_colors(curve: ColorCurve) -> NDArray[np.float64]:
    """The same for colours: a row of red, green, blue and alpha for each sample."""
    keys: Any = curve
    if callable(curve):
        keys = [curve(fraction) for fraction in _FRACTIONS.tolist()]
    elif isinstance(curve, str) or not np.iterable(keys) or isinstance(next(iter(keys), 0), Real):
        keys = [curve]
    channels = zip(*map(rgba, keys), strict=True)
    return np.column_stack([sample("color", channel) for channel in channels])
