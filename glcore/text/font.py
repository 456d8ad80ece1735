"""TrueType and OpenType fonts. HarfBuzz gives advances and kerning, and FreeType draws the glyphs."""

import io
import math
import os
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeAlias

import font_roboto
import numpy as np
import uharfbuzz
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from glcore.base.errors import GlcoreError
from glcore.images.sources import Filter, Source, View
from glcore.text.metrics import Metrics
from glcore.text.typeface import Typeface

FontLike: TypeAlias = "str | os.PathLike[str] | Font"

_OVERSAMPLED_UP_TO = 48  # texels; below this, whole-pixel spacing looks uneven
_PAIR_FEATURES = dict.fromkeys(("liga", "clig", "calt", "rlig", "ccmp"), False)


class Font(Typeface):
    """A TTF or OTF file. A character that it lacks comes from the first `fallback` font that has it.

    `smooth=False` suits pixel fonts: hard-edged glyphs, drawn at the text's size and enlarged as pixel art.
    """

    def __init__(
        self,
        path: str | os.PathLike[str],
        *,
        fallback: "FontLike | Iterable[FontLike]" = (),
        smooth: bool = True,
    ) -> None:
        self._faces: list[_Face] = [_Face(Path(path))]
        for other in [fallback] if isinstance(fallback, str | os.PathLike | Font) else fallback:
            self._faces += other._faces if isinstance(other, Font) else [_Face(Path(other))]
        self._smooth = smooth
        self.metrics = Metrics(
            *self._faces[0].vertical_metrics(), self._advance, self._kern, follows_zoom=smooth
        )

    @staticmethod
    def default(*, bold: bool = False, italic: bool = False) -> "Font":
        """Roboto, which covers Latin, Greek and Cyrillic: what `gfx.text` uses by default."""
        return _roboto("Bold" * bold + "Italic" * italic or "Regular")

    def __repr__(self) -> str:
        return f"<Font {self._faces[0].path.name}>"

    def _face(self, character: str) -> "_Face":
        return next((face for face in self._faces if face.has(ord(character))), self._faces[0])

    def _advance(self, character: str, text: str) -> float:
        return self._face(character).advance(ord(character))

    def _kern(self, first: int, second: int) -> float:
        face = self._face(chr(first))
        return face.kerning(first, second) if face is self._face(chr(second)) else 0.0

    def oversampling(self, texels: float) -> int:
        """Small glyphs are three times as wide, so that they can land at any x."""
        return 3 if self._smooth and 2 < texels <= _OVERSAMPLED_UP_TO else 1

    def rasterise(self, glyph: int, texels: float, outline: float) -> View | None:
        """A glyph's image, drawn by FreeType."""
        character = self.metrics.characters[glyph]
        try:
            return self._rasterise(character, texels, outline)
        except OSError as error:
            path = self._face(character).path
            raise GlcoreError(f"the font {path} is damaged at {character!r} ({error}); use another") from None

    def _rasterise(self, character: str, texels: float, outline: float) -> View | None:
        fine = self.oversampling(texels)
        font = self._face(character).at_size(texels * fine)
        mode = "L" if self._smooth else "1"
        box = font.getbbox(character, mode, stroke_width=outline * fine, anchor="ls")
        if character.isspace() or character == "\u200b" or box[2] <= box[0] or box[3] <= box[1]:
            return None
        # A clear border gives turned text a soft edge.
        left, top = (math.floor(edge / fine) - 1 for edge in box[:2])
        right, bottom = (math.ceil(edge / fine) + 1 for edge in box[2:])

        def ink(stroke: float) -> NDArray[np.uint8]:
            image = Image.new("L", ((right - left) * fine, (bottom - top) * fine))
            pen = ImageDraw.Draw(image)
            pen.fontmode = mode
            pen.text((-left * fine, -top * fine), character, 255, font, "ls", stroke_width=stroke * fine)
            # Each column becomes the ink of a whole pixel centred on it, so the glyph can land anywhere.
            return np.asarray(image.reduce((1, fine)).filter(ImageFilter.BoxBlur((fine // 2, 0))))

        # An outline is hollow, or it would show through text that is fading.
        coverage = ink(outline) * (ink(0) < 255) if outline else ink(0)
        pixels, size = coverage[..., None].repeat(4, axis=2), (coverage.shape[1], coverage.shape[0])
        texel_filter = Filter.LINEAR if self._smooth else Filter.NEAREST
        return View(Source(size, pixels), (0, 0, *size), texel_filter, (left * fine, top))


@cache
def _roboto(style: str) -> Font:
    return Font(Path(font_roboto.__file__).parent / "files" / f"Roboto-{style}.ttf")


class _Face:
    """One font file."""

    def __init__(self, path: Path) -> None:
        if not path.is_file():
            raise FileNotFoundError(f"there is no font at {path}; give the path of a .ttf or .otf file")
        self.path = path
        self._data = path.read_bytes()
        # Pillow copies the file for each size, and a Chinese font is some 20 MB.
        self.at_size = lru_cache(maxsize=8 if len(self._data) < 2 << 20 else 2)(self._open)
        face = uharfbuzz.Face(uharfbuzz.Blob(self._data))
        if not face.glyph_count:
            raise GlcoreError(f"{path} is damaged or not a font; use a .ttf or .otf file")
        self.at_size(16)
        self._units: int = face.upem
        self._shaper = uharfbuzz.Font(face)

    def _open(self, texels: float) -> ImageFont.FreeTypeFont:
        try:
            return ImageFont.FreeTypeFont(
                io.BytesIO(self._data), texels, layout_engine=ImageFont.Layout.BASIC
            )
        except OSError as error:
            raise GlcoreError(f"cannot use the font {self.path}: {error}; use one with outlines") from None

    def vertical_metrics(self) -> tuple[float, float]:
        extents = self._shaper.get_font_extents("ltr")
        height = extents.ascender - extents.descender + extents.line_gap
        return (extents.ascender + extents.line_gap / 2) / self._units, height / self._units

    def has(self, code: int) -> bool:
        return bool(self._shaper.get_nominal_glyph(code))

    def advance(self, code: int) -> float:
        if code == 0x200B:  # A zero-width space, which many fonts lack.
            return 0.0
        return float(
            self._shaper.get_glyph_h_advance(self._shaper.get_nominal_glyph(code) or 0) / self._units
        )

    def kerning(self, first: int, second: int) -> float:
        buffer = uharfbuzz.Buffer()
        buffer.add_codepoints([first, second])
        buffer.guess_segment_properties()
        uharfbuzz.shape(self._shaper, buffer, _PAIR_FEATURES)
        if len(buffer) != 2:
            return 0.0
        shaped: int = sum(position.x_advance for position in buffer.glyph_positions)
        return shaped / self._units - self.advance(first) - self.advance(second)
