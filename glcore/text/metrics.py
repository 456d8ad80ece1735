"""A font's measurements, in tables that a loop can index."""

import math
from collections.abc import Callable
from threading import Lock

from glcore.base import scratch

KERNED = 0x530  # Latin, Greek and Cyrillic lie below this code point.
MAX_TEXELS = 512.0  # to the em; larger text is this, enlarged
_CODE_POINTS = 0x110000
_NOTHING = 1e-200  # A known kerning of zero, as 0 in the table means "not looked up yet".


class Metrics:
    """Lengths are in ems, so one layout serves every size and zoom. Glyphs are numbered as they are met.

    In `glyphs`, by code point, and `kerning`, by pair, 0 means that it has yet to be added.
    `advance` is given a character and the text that needs it, and `kern` two code points.
    """

    def __init__(
        self,
        ascent: float,
        line_height: float,
        advance: Callable[[str, str], float],
        kern: Callable[[int, int], float],
        *,
        follows_zoom: bool = False,
        fixed_texels: float = 0.0,
    ) -> None:
        self.ascent, self.line_height = ascent, line_height
        self._advance, self._kern = advance, kern
        self._follows_zoom, self._fixed_texels = follows_zoom, fixed_texels
        self.characters = [""]  # by glyph; number 0 is never used
        self.advances = scratch.sparse(_CODE_POINTS + 1, "d")
        self.glyphs: memoryview[int] = scratch.sparse(_CODE_POINTS, "i")
        self.kerning: memoryview[float] = scratch.sparse(KERNED * KERNED, "d")
        self._lock = Lock()

    def add_glyph(self, code: int, text: str) -> int:
        """Number the glyph for a code point."""
        advance = self._advance(chr(code), text)
        with self._lock:  # The default font is shared by every thread.
            self.advances[len(self.characters)] = advance
            self.characters.append(chr(code))
            self.glyphs[code] = len(self.characters) - 1
        return self.glyphs[code]

    def add_kerning(self, first: int, second: int) -> float:
        """Look up what to add between two code points."""
        self.kerning[first * KERNED + second] = self._kern(first, second) or _NOTHING
        return self.kerning[first * KERNED + second]

    def shown_texels(self, size: float, zoom: float) -> float:
        """How many texels to the em would show text of this size best."""
        if self._fixed_texels:
            return self._fixed_texels
        shown = size * zoom if self._follows_zoom else size
        return min(shown, MAX_TEXELS) if shown > 2.0 else 2.0

    def stored_texels(self, shown: float) -> float:
        """The nearest of 32 sizes to an octave: a smooth zoom reuses glyphs, and none is over 1.6% out."""
        step = 1.0 / 16.0
        while shown >= 64.0 * step:
            step *= 2.0
        return self._fixed_texels or shown - math.remainder(shown, step)
