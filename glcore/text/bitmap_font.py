"""Fonts cut from a texture."""

import unicodedata

import numpy as np
from PIL import Image, ImageFilter

from glcore.images.pixels import Pixels
from glcore.images.sources import Source, View
from glcore.images.texture import Texture, current_pixels
from glcore.text.line_breaking import clean_lines
from glcore.text.typeface import Raster, Typeface

MAX_OUTLINE_TEXELS = 32


class BitmapFont(Typeface):
    """A texture of equal cells, one for each of `characters`, whose line breaks start new rows.

    Text `size` is the height of a cell on screen. A space is a blank cell unless the font has its own. The
    font is a copy, so later writes to the texture do not change it.
    """

    _ascent = 0.0
    _line_height = 1.0

    def __init__(self, texture: Texture, characters: str) -> None:
        super().__init__()
        if not isinstance(texture, Texture) or not isinstance(characters, str):
            raise TypeError(f"BitmapFont takes a Texture and a str, not {texture!r} and {characters!r}")
        rows = unicodedata.normalize("NFC", characters).strip("\r\n").splitlines() or [""]
        columns = max(map(len, rows))
        cells = texture.grid(columns, len(rows))
        self._texture = texture
        self._cells = {
            character: cells[y * columns + x] for y, row in enumerate(rows) for x, character in enumerate(row)
        }
        self._characters = frozenset(self._cells) | {" "}
        self._cell_size = cells[0].size
        self._pixels: dict[str, Pixels] | None = None
        if texture._view.source.paint is None:
            self._copy_pixels()

    def _copy_pixels(self) -> None:
        sheet = current_pixels(self._texture._view.source)
        rects = {character: cell._view.rect for character, cell in self._cells.items()}
        self._pixels = {name: sheet[y : y + h, x : x + w].copy() for name, (x, y, w, h) in rects.items()}

    def _is_plain(self, string: str) -> bool:
        return super()._is_plain(string) and self._characters.issuperset(string)

    def _lines(self, string: str, size: float, wrap: float | None) -> list[str]:
        lines = super()._lines(string, size, wrap)
        if not self._characters.issuperset(string) and (
            missing := set("".join(clean_lines(string))) - self._characters
        ):
            raise ValueError(
                f"the bitmap font has no {min(missing)!r}, which {string!r} needs; "
                f"it has {''.join(self._cells)!r}"
            )
        return lines

    def _advance(self, character: str) -> float:
        return self._cell_size[0] / self._cell_size[1]

    def _kern(self, pair: tuple[str, str]) -> float:
        return 0.0

    def _raster(self, size: float, zoom: float) -> Raster:
        return Raster(self._cell_size[1], size / self._cell_size[1], 1)

    def _glyph(self, character: str, texels: float, outline: float) -> View | None:
        if not self._pixels or (pixels := self._pixels.get(character)) is None:
            return None
        width, height = self._cell_size
        grow = min(max(round(outline), 1), MAX_OUTLINE_TEXELS) if outline else 0
        if grow:
            ink = np.pad(pixels[..., 3], grow)
            grown = np.asarray(Image.fromarray(ink).filter(ImageFilter.MaxFilter(2 * grow + 1)))
            pixels = (grown * (ink < 255))[..., None].repeat(4, axis=2)
        size = (width + 2 * grow, height + 2 * grow)
        return View(Source(size, pixels), (0, 0, *size), self._texture._view.filter, (-grow, -grow))
