"""Colours as users write them, turned into straight-alpha RGBA."""

import struct
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import ImageColor

from glcore.base.checks import did_you_mean
from glcore.base.memo import Memo

Color: TypeAlias = str | Sequence[float] | NDArray[Any]

WHITE = b"\xff\xff\xff\xff"
_RULE = 'a colour is "#rrggbb", "#rrggbbaa", a CSS name, or 3 or 4 numbers from 0 to 255'
_pack = struct.Struct("4B").pack


def rgba(color: Color) -> bytes:
    """Any colour as four bytes: red, green, blue and straight alpha."""
    if isinstance(color, str):
        return _parse(color)
    channels: Any = color.tolist() if type(color) is np.ndarray else color
    try:
        if len(channels) == 3:
            red, green, blue = channels
            alpha = 255
        else:
            red, green, blue, alpha = channels
        if type(red) is type(green) is type(blue) is type(alpha) is int:
            return _pack(red, green, blue, alpha)
        if 0 <= red <= 255 and 0 <= green <= 255 and 0 <= blue <= 255 and 0 <= alpha <= 255:
            return _pack(int(red + 0.5), int(green + 0.5), int(blue + 0.5), int(alpha + 0.5))
    except TypeError:
        raise TypeError(f"{color!r} is not a colour; {_RULE}") from None
    except (ValueError, struct.error):
        pass
    raise ValueError(f"{color!r} is not a colour; {_RULE}")


def _parse(text: str) -> bytes:
    name = text.strip().lower()
    if name == "transparent":
        return bytes(4)
    try:
        return bytes(ImageColor.getrgb(name)).ljust(4, b"\xff")
    except ValueError:
        hint = did_you_mean(name, ImageColor.colormap)
        raise ValueError(f"{text!r} is not a colour{hint}; {_RULE}") from None


RGBA = Memo(rgba)
# `known_color(color) or RGBA[color]` is quicker still, as a subclass of dict is slow to subscript.
known_color = RGBA.get
