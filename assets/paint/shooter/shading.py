"""The shooter's colour ramps, each from dark to light, and the brushes that shade with them."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor

from ..pixel_art import from_rows

Field: TypeAlias = NDArray[Any]
Ramp: TypeAlias = Sequence[str]

INK, WHITE = "#120b26", "#ffffff"
BLUE = ("#1c2f9e", "#2a5cf0", "#3f9bff", "#84d6ff", "#e4faff")
LIME = ("#1f8a3a", "#58e02c", "#b4ff4a", "#f4ffd0")
RED = ("#9c1440", "#e0243f", "#ff4d4d", "#ff8570", "#ffc4a8")
CORAL = ("#a82434", "#f0432f", "#ff7045", "#ffa070", "#ffd9ae")
ROSE = ("#a81c48", "#ee3a5c", "#ff6b7d", "#ffa0a4", "#ffdcd2")
CHERRY = ("#700f38", "#b8123a", "#f02840", "#ff6060", "#ffab98")
GOLD = ("#a8481e", "#ee8a22", "#ffc93c", "#ffee8a", "#fffde8")
CREAM = ("#b878a0", "#f0b8c4", "#ffe8e0", "#ffffff")

_BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) - 7.5) / 16


def centres(width: int, height: int) -> tuple[Field, Field]:
    """The x and y of each pixel's middle."""
    y, x = np.indices((height, width)) + 0.5
    return x, y


def dither_like(field: Field) -> Field:
    """An ordered dither from -0.5 to 0.5."""
    y, x = np.indices(field.shape)
    return np.asarray(_BAYER[y % 4, x % 4])


def shaded(level: Field, ramp: Ramp, mask: Field | bool = True, dither: float = 0.0) -> Image.Image:
    """Levels from 0 to 1 as the ramp's colours, wherever `mask` is true."""
    steps = np.rint(level * (len(ramp) - 1) + dither * dither_like(level)).clip(0, len(ramp) - 1)
    colors = np.array([ImageColor.getcolor(color, "RGBA") for color in ramp], np.uint8)
    return Image.fromarray(colors[steps.astype(int)] * np.asarray(mask)[..., None])


def lit(x: Field, y: Field) -> Field:
    """How bright a round surface is where its normal leans by (x, y). The light is at the top left."""
    z = np.sqrt((1 - x * x - y * y).clip(0))
    return np.asarray(0.24 + 0.68 * (-0.42 * x - 0.6 * y + 0.68 * z))


def ball(
    size: tuple[int, int], x: float, y: float, rx: float, ry: float, ramp: Ramp, angle: float = 0
) -> Image.Image:
    """A shaded ellipse, turned by `angle` degrees, with reflected light along its underside."""
    px, py = centres(*size)
    turn = np.exp(1j * np.radians(angle))
    local = (px - x + 1j * (py - y)) / turn
    normal = (local.real / rx + 1j * local.imag / ry) * turn
    level = lit(normal.real, normal.imag)
    level = np.where((abs(normal) > 1 - 1.3 / min(rx, ry)) & (level < 0.13), 0.3, level)
    return shaded(level, ramp, abs(normal) <= 1, dither=min(rx / 60, 0.4))


def drawn(art: str, colors: Mapping[str, str], *, mirror: bool = False) -> Image.Image:
    """An image from rows of letters, with dots for empty pixels. With `mirror`, they are its left half."""
    rows = [row + row[::-1] if mirror else row for row in art.split()]
    return from_rows(rows, {"k": INK, "w": WHITE, **colors})


def numbered(ramp: Ramp) -> dict[str, str]:
    """Keys for `drawn`: 1 is the ramp's darkest colour."""
    return {str(number): color for number, color in enumerate(ramp, 1)}


def stacked(*layers: Image.Image) -> Image.Image:
    """Images of one size, the first at the bottom."""
    result = layers[0].copy()
    for layer in layers[1:]:
        result.alpha_composite(layer)
    return result


def placed(size: tuple[int, int], image: Image.Image, top: int) -> Image.Image:
    """An image in a larger one, centred from side to side."""
    result = Image.new("RGBA", size)
    result.paste(image, ((size[0] - image.width) // 2, top))
    return result
