"""A font's measurements, in tables that a loop can index."""

import math
from threading import Lock
from typing import TYPE_CHECKING, Any

from glcore.base import scratch

if TYPE_CHECKING:
    from glcore.text.typeface import Typeface

KERNED = 0x530  # Latin, Greek and Cyrillic lie below this code point.
MAX_TEXELS = 512.0  # to the em; larger text is this, enlarged
BLANK = 1  # the glyph that has no ink
NOT_PLAIN = -1
SKIPPED = -2
PADDING = "\uffff"  # Takes no room, and its neighbours are kerned across it.
_CODE_POINTS = 0x110000
_NO_KERNING = 1e-200  # A known kerning of zero, as 0 in the table means "not looked up yet".


class Metrics:
    """Lengths are in ems, so one layout serves every size and zoom. Glyphs are numbered as they are met.

    `glyphs` and `advances` are by code point, and `kerning` by pair; 0 means that it has yet to be added.
    A font of images has `fixed_texels` to the em, and its pen is at the top of the line, not on the baseline.
    """

    def __init__(
        self,
        font: "Typeface",
        ascent: float,
        line_height: float,
        *,
        follows_zoom: bool = False,
        fixed_texels: float = 0.0,
    ) -> None:
        self.font, self.ascent, self.line_height = font, ascent, line_height
        self._follows_zoom, self.fixed_texels = follows_zoom, fixed_texels
        self.pen_height = ascent if fixed_texels else 0.0
        self.needs_preparing = False
        self.sources: list[Any] = [None, None]  # by glyph: what the font draws it from
        self.remembered: dict[object, Any] = {}  # texts and words that were lately set in this font
        self.remembered_cost = 0
        self.advances = scratch.sparse(_CODE_POINTS, "d")
        self.glyphs: memoryview[int] = scratch.sparse(_CODE_POINTS, "i")
        self.kerning: memoryview[float] = scratch.sparse(KERNED * KERNED, "d")
        self.glyphs[ord("\n")], self.glyphs[ord(PADDING)] = SKIPPED, SKIPPED
        self._numbers: dict[object, int] = {None: BLANK}
        self._lock = Lock()

    def number(self, source: Any) -> int:
        """The number of the glyph that the font draws from `source`. None is the blank."""
        if source not in self._numbers:
            with self._lock:  # The default font is shared by every thread.
                self.sources.append(source)
                self._numbers.setdefault(source, len(self.sources) - 1)
        return self._numbers[source]

    def add_character(self, code: int, text: str) -> int:
        """Look up the glyph for a code point, which `text` needs."""
        glyph = NOT_PLAIN
        if self.font.is_plain(chr(code)):
            source, self.advances[code] = self.font.plain_glyph(chr(code), text)
            glyph = self.number(source)
        self.glyphs[code] = glyph
        return glyph

    def add_kerning(self, first: int, second: int) -> float:
        """Look up what to add between two code points."""
        self.kerning[first * KERNED + second] = self.font.kerning(chr(first), chr(second)) or _NO_KERNING
        return self.kerning[first * KERNED + second]

    def shown_texels(self, size: float, zoom: float) -> float:
        """How many texels to the em would show text of this size best."""
        if self.fixed_texels:
            return self.fixed_texels
        shown = size * zoom if self._follows_zoom else size
        return min(shown, MAX_TEXELS) if shown > 2.0 else 2.0

    def stored_texels(self, shown: float) -> float:
        """The nearest of 32 sizes to an octave: none is over 1.6% out."""
        step = 1.0 / 16.0
        while shown >= 64.0 * step:
            step *= 2.0
        return self.fixed_texels or shown - math.remainder(shown, step)
