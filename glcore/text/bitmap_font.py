"""Fonts whose glyphs are finished images."""

import os
import re
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from glcore.images.sources import Filter, View, current_pixels
from glcore.images.texture import Texture
from glcore.text import bidi, bmfont, ink
from glcore.text.bmfont import MISSING, Cell
from glcore.text.characters import clusters, visible_part
from glcore.text.metrics import Metrics
from glcore.text.typeface import ShapedGlyph, Typeface

MAX_OUTLINE_TEXELS = 32


class BitmapFont(Typeface):
    """A BMFont file; or a texture of equal cells, one for each of `characters`, whose line breaks start rows.

    Text is at its true size when `size` is the file's own, or the height of a cell. `smooth` says whether it
    is blended at other sizes; by default the file or the texture does. The font is a copy, so later writes to
    the texture do not change it.
    """

    def __init__(
        self,
        texture: Texture | str | os.PathLike[str],
        characters: str | None = None,
        *,
        smooth: bool | None = None,
    ) -> None:
        super().__init__()
        self._kerning: dict[tuple[str, str], float] = {}
        if isinstance(texture, Texture) and isinstance(characters, str):
            self._cut(texture, characters)
        elif isinstance(texture, str | os.PathLike) and characters is None:
            self._load(Path(texture))
        else:
            raise TypeError(
                f"BitmapFont takes a Texture and a str, or the path of a .fnt file, not {texture!r} and "
                f"{characters!r}"
            )
        if smooth is not None:
            self._filter = Filter.LINEAR if smooth else Filter.NEAREST

    def has(self, string: str) -> bool:
        """Whether it has a glyph for each character that shows."""
        return all(letter in self._cells or letter.isspace() for letter in visible_part(string))

    def is_plain(self, character: str) -> bool:
        """A letter that it lacks may yet be joined by an accent, into one that it has."""
        is_known = character in self._cells or character.isspace()
        return is_known and super().is_plain(character)

    def plain_glyph(self, character: str, text: str) -> tuple[Any, float]:
        """See `Typeface`."""
        name = character
        if name not in self._cells and character.isspace():
            space = self._cells.get(" ")
            return None, (space.advance if space else self._blank_advance) / self.metrics.fixed_texels
        if name not in self._cells and (name := MISSING) not in self._cells:
            raise ValueError(
                f"the bitmap font has no {character!r}, which {text[:80]!r} needs; "
                f"it has {''.join(self._cells)[:200]!r}"
            )
        return name, self._cells[name].advance / self.metrics.fixed_texels

    def kerning(self, first: str, second: str) -> float:
        """See `Typeface`."""
        return self._kerning.get((first, second), 0.0) / self.metrics.fixed_texels

    def shape(
        self, face: Any, script: str, text: str, start: int, length: int, is_reversed: bool
    ) -> list[ShapedGlyph]:
        """A glyph for each character: images do not join."""
        shaped, index = list[ShapedGlyph](), 0
        for cluster in clusters(text[start : start + length]):
            for letter in visible_part(cluster):
                name, advance = self.plain_glyph(bidi.other_bracket(letter) if is_reversed else letter, text)
                shaped.append((index, name, advance, 0.0, 0.0))
            index += len(cluster)
        return shaped

    def prepare(self, resolve: Callable[[Texture], View]) -> None:
        """Take the copy of a texture that had not yet been painted."""
        self._copy_pixels(resolve(self._texture))

    def rasterise(self, glyph: int, texels: float, outline: float) -> View | None:
        """A glyph's cell."""
        pixels, left, top, _ = self._cells[self.metrics.sources[glyph]]
        if not pixels.size:
            return None
        if not outline:
            return ink.glyph_view(np.ascontiguousarray(pixels), left, top, self._filter)
        width = min(max(round(outline), 1), MAX_OUTLINE_TEXELS)
        grown = ink.white(ink.hard_outline(pixels[..., 3], width))
        return ink.glyph_view(grown, left - width, top - width, self._filter)

    def _load(self, path: Path) -> None:
        font = bmfont.read(path)
        self._cells, self._kerning, self._blank_advance = font.cells, font.kerning, font.em / 4
        self._filter = Filter.LINEAR if font.is_smooth else Filter.NEAREST
        self.metrics = Metrics(self, font.ascent / font.em, font.line_height / font.em, fixed_texels=font.em)

    def _cut(self, texture: Texture, characters: str) -> None:
        # Not splitlines, which would also end a row at the U+0085 in a sheet of all 8-bit characters.
        rows = re.split("\r\n|[\r\n]", unicodedata.normalize("NFC", characters).strip("\r\n"))
        columns = max(map(len, rows))
        regions = texture.grid(columns, len(rows))
        self._texture, self._filter = texture, texture.cutout.view.filter
        self._rects = {
            character: regions[y * columns + x].cutout.view.rect
            for y, row in enumerate(rows)
            for x, character in enumerate(row)
        }
        self._blank_advance, height = regions[0].size
        self._cells = dict.fromkeys(
            self._rects, Cell(np.zeros((0, 0, 4), np.uint8), 0, 0, self._blank_advance)
        )
        self.metrics = Metrics(self, 1.0, 1.0, fixed_texels=height)
        self.metrics.needs_preparing = True
        if texture.cutout.view.source.paint is None:
            self._copy_pixels(texture.cutout.view)

    def _copy_pixels(self, view: View) -> None:
        sheet = current_pixels(view.source)
        for name, (x, y, width, height) in self._rects.items():
            self._cells[name] = Cell(sheet[y : y + height, x : x + width].copy(), 0, 0, width)
        self.metrics.needs_preparing = False
