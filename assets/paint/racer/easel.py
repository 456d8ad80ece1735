"""Smooth painting in layers: shapes are masks, which are filled, shaded and stacked."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypeAlias

import font_roboto
import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageColor, ImageDraw, ImageFilter, ImageFont

Field: TypeAlias = NDArray[np.float64]

_OVERSAMPLING = 3


class Easel:
    """A picture measured in the game's pixels, and saved with `texels` to each."""

    def __init__(self, width: int, height: int, texels: int = 3) -> None:
        self.scale = texels * _OVERSAMPLING
        self.image = Image.new("RGBA", (width * self.scale, height * self.scale))
        self.y, self.x = (np.indices(self.image.size[::-1]) + 0.5) / self.scale

    def box(self, x: float, y: float, width: float, height: float, radius: float = 0) -> Field:
        """A rectangle from its top left corner."""
        across = np.maximum(abs(self.x - x - width / 2) - width / 2 + radius, 0)
        down = np.maximum(abs(self.y - y - height / 2) - height / 2 + radius, 0)
        return np.asarray(np.hypot(across, down) <= radius, float)

    def disc(self, x: float, y: float, radius: float, height: float | None = None) -> Field:
        """A circle, or an ellipse that reaches `height` up and down."""
        return np.asarray(np.hypot((self.x - x) / radius, (self.y - y) / (height or radius)) <= 1, float)

    def shape(self, corners: Iterable[Sequence[float]], rounding: float = 0) -> Field:
        """A polygon, whose corners `rounding` softens."""
        mask = Image.new("L", self.image.size)
        ImageDraw.Draw(mask).polygon([(x * self.scale, y * self.scale) for x, y in corners], 255)
        return np.asarray(self.blur(_field(mask), rounding) >= 0.5, float)

    def text(self, text: str, x: float, y: float, size: float, weight: str = "BlackItalic") -> Field:
        """Roboto, centred on x with its baseline at y."""
        file = Path(font_roboto.__file__).parent / "files" / f"Roboto-{weight}.ttf"
        font = ImageFont.truetype(file, size * self.scale, layout_engine=ImageFont.Layout.BASIC)
        mask = Image.new("L", self.image.size)
        ImageDraw.Draw(mask).text((x * self.scale, y * self.scale), text, 255, font, anchor="ms")
        return _field(mask)

    def blur(self, mask: Field, radius: float) -> Field:
        """A mask with soft edges."""
        image = Image.fromarray((mask.clip(0, 1) * 255).astype(np.uint8))
        return _field(image.filter(ImageFilter.GaussianBlur(radius * self.scale)))

    def grow(self, mask: Field, reach: float) -> Field:
        """A mask that reaches further on every side."""
        around = np.exp(1j * np.linspace(0, 2 * np.pi, 24, endpoint=False)) * reach
        grown = mask
        for way in around:
            grown = np.maximum(grown, self.shift(mask, way.real, way.imag))
        return grown

    def shift(self, mask: Field, x: float, y: float) -> Field:
        """A mask moved right and down."""
        return np.roll(mask, (round(y * self.scale), round(x * self.scale)), (0, 1))

    def fill(self, mask: ArrayLike, color: str) -> None:
        """Lay colour over the picture, as thickly as the mask says."""
        layer = Image.new("RGBA", self.image.size, ImageColor.getrgb(color))
        layer.putalpha(Image.fromarray((np.clip(mask, 0, 1) * 255).round().astype(np.uint8)))
        self.image.alpha_composite(layer)

    def emboss(self, mask: Field, depth: float, strength: float = 0.5) -> None:
        """Raise a shape: light on its top left rim, and shade on its bottom right."""
        soft = self.blur(mask, depth)
        self.fill(mask * (1 - self.shift(soft, depth, depth)) * strength * 0.8, "white")
        self.fill(mask * (1 - self.shift(soft, -depth, -depth)) * strength, "#141030")

    def finish(self) -> Image.Image:
        """The picture at its saved size."""
        return self.image.reduce(_OVERSAMPLING)


def _field(mask: Image.Image) -> Field:
    return np.asarray(np.asarray(mask) / 255)
