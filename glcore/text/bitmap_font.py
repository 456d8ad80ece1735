"""Fonts cut from a texture."""

import unicodedata
from collections.abc import Callable

import numpy as np
from PIL import Image, ImageFilter

from glcore.images.pixels import Pixels
from glcore.images.sources import Source, View, current_pixels
from glcore.images.texture import Texture
from glcore.text.metrics import Metrics
from glcore.text.typeface import Typeface

MAX_OUTLINE_TEXELS = 32


class BitmapFont(Typeface):
    """A texture of equal cells, one for each of `characters`, whose line breaks start new rows.

    Text `size` is the height of a cell on screen. A space is a blank cell unless the font has its own. The
    font is a copy, so later writes to the texture do not change it.
    """

    def __init__(self, texture: Texture, characters: str) -> None:
        if not isinstance(texture, Texture) or not isinstance(characters, str):
            raise TypeError(f"BitmapFont takes a Texture and a str, not {texture!r} and {characters!r}")
        rows = unicodedata.normalize("NFC", characters).strip("\r\n").splitlines() or [""]
        columns = max(map(len, rows))
        cells = texture.grid(columns, len(rows))
        self._texture = texture
        self._cells = {
            character: cells[y * columns + x] for y, row in enumerate(rows) for x, character in enumerate(row)
        }
        self._cell_size = cells[0].size
        self.metrics = Metrics(0.0, 1.0, self._advance, lambda *pair: 0.0, fixed_texels=self._cell_size[1])
        self._pixels: dict[str, Pixels] | None = None
        if texture.cutout.view.source.paint is None:
            self._copy_pixels(texture.cutout.view)

    def prepare(self, resolve: Callable[[Texture], View]) -> None:
        """Take the copy of a texture that had not yet been painted."""
        if self._pixels is None:
            self._copy_pixels(resolve(self._texture))

    def _copy_pixels(self, view: View) -> None:
        sheet = current_pixels(view.source)
        rects = {character: cell.cutout.view.rect for character, cell in self._cells.items()}
        self._pixels = {name: sheet[y : y + h, x : x + w].copy() for name, (x, y, w, h) in rects.items()}

    def _advance(self, character: str, text: str) -> float:
        if character not in self._cells and character != " ":
            raise ValueError(
                f"the bitmap font has no {character!r}, which {text!r} needs; it has {''.join(self._cells)!r}"
            )
        return self._cell_size[0] / self._cell_size[1]

    def rasterise(self, glyph: int, texels: float, outline: float) -> View | None:
        """A glyph's cell."""
        character = self.metrics.characters[glyph]
        if not self._pixels or (pixels := self._pixels.get(character)) is None:
            return None
        width, height = self._cell_size
        grow = min(max(round(outline), 1), MAX_OUTLINE_TEXELS) if outline else 0
        if grow:
            ink = np.pad(pixels[..., 3], grow)
            grown = np.asarray(Image.fromarray(ink).filter(ImageFilter.MaxFilter(2 * grow + 1)))
            pixels = (grown * (ink < 255))[..., None].repeat(4, axis=2)
        size = (width + 2 * grow, height + 2 * grow)
        return View(Source(size, pixels), (0, 0, *size), self._texture.cutout.view.filter, (-grow, -grow))
