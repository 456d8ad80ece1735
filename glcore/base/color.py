"""Colours as users write them, turned into straight-alpha RGBA."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import ImageColor

from glcore.base.checks import did_you_mean

Color: TypeAlias = str | Sequence[float] | NDArray[Any]

WHITE = b"\xff\xff\xff\xff"
_MAX_PARSED = 4096
_parsed: dict[str, int] = {}
_RULE = 'a colour is "#rrggbb", "#rrggbbaa", a CSS name, or 3 or 4 numbers from 0 to 255'


def rgba(color: Color) -> bytes:
    """Any colour as four bytes: red, green, blue and straight alpha."""
    return int.to_bytes(packed(color), 4, "little")


def fractions(color: Color) -> tuple[float, float, float, float]:
    """Any colour as GL takes it: premultiplied, and from 0 to 1."""
    word = packed(color)
    scale = (word >> 24) / 255.0**2
    return (word & 255) * scale, (word >> 8 & 255) * scale, (word >> 16 & 255) * scale, (word >> 24) / 255.0


def packed(color: Any) -> int:
    """The same four bytes as one number, with red the lowest."""
    if isinstance(color, str):
        # Compiled, a plain dict takes a quarter of the time of a call to an `lru_cache`.
        known = _parsed.get(color)
        if known is None:
            if len(_parsed) >= _MAX_PARSED:
                _parsed.clear()
            known = _parsed[color] = _parse(color)
        return known
    channels = color if type(color) is tuple else _channels(color)
    if not 3 <= len(channels) <= 4:
        raise ValueError(f"{color!r} is not a colour; {_RULE}")
    try:
        alpha = _byte(channels[3]) if len(channels) == 4 else 255
        return _byte(channels[0]) | _byte(channels[1]) << 8 | _byte(channels[2]) << 16 | alpha << 24
    except TypeError:
        raise TypeError(f"{color!r} is not a colour; {_RULE}") from None
    except (ValueError, OverflowError):
        raise ValueError(f"{color!r} is not a colour; {_RULE}") from None


def _channels(color: Any) -> tuple[Any, ...]:
    if not isinstance(color, list) and (not hasattr(color, "__len__") or getattr(color, "ndim", 1) == 0):
        raise TypeError(f"{color!r} is not a colour; {_RULE}")
    return tuple(color.tolist() if isinstance(color, np.ndarray) else color)


def _byte(channel: Any) -> int:
    level = channel if type(channel) is int else _rounded(channel)
    if not 0 <= level <= 255:
        raise ValueError
    return level


def _rounded(channel: Any) -> int:
    level = float(channel if type(channel) is float else channel * 1.0)  # Text cannot be multiplied so.
    return int(level + 0.5) if 0.0 <= level <= 255.0 else 256


def _parse(text: str) -> int:
    name = text.strip().lower()
    if name == "transparent":
        return 0
    try:
        return packed(ImageColor.getrgb(name))
    except ValueError:
        hint = did_you_mean(name, ImageColor.colormap)
        raise ValueError(f"{text!r} is not a colour{hint}; {_RULE}") from None
