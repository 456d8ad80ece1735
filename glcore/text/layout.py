"""Turns a string into lines of glyphs. Drawing and measuring both read the result."""

import math
from typing import Any

from glcore.base import arguments, scratch
from glcore.text import metrics as font_metrics
from glcore.text.line_breaking import break_line, clean
from glcore.text.metrics import Metrics

MAX_TEXT_LENGTH = 1_000_000
_NEWLINE = 10
_UNLIMITED = math.inf


class Layout:
    """One text at a time, in ems. This is the only place that knows which glyphs a string becomes.

    Line n is the `glyphs` before `line_ends[n]`, and `pens` has the x of each within its line.
    """

    def __init__(self) -> None:
        self._make_room(64)

    def set(self, metrics: Metrics, string: Any, size: float, wrap: Any) -> None:
        """Lay out a string, in lines no wider than `wrap` if that is not None."""
        text = _cleaned(string)
        limit = _UNLIMITED if wrap is None else arguments.length("wrap", wrap)
        # The margin lets text fit a box of exactly its measured width.
        limit = limit / size + 1e-9 if size > 0.0 else _UNLIMITED
        if len(text) >= len(self.glyphs):
            self._make_room(2 * len(text))
        self._count = self.line_count = 0
        self.width = 0.0
        start = 0
        while start <= len(text):
            start = self._add_line(metrics, text, start, limit)

    def measure(self, metrics: Metrics, string: Any, size: Any, wrap: Any) -> tuple[float, float]:
        """The width and height of a string's box."""
        em = arguments.length("size", size)
        self.set(metrics, string, em, wrap)
        return self.width * em, self.line_count * metrics.line_height * em

    def _add_line(self, metrics: Metrics, text: str, start: int, limit: float) -> int:
        """Add the line that begins at a character, and return where the next begins."""
        kerned = font_metrics.KERNED
        first, pen, previous = self._count, 0.0, kerned
        end, following = len(text), len(text) + 1
        for index in range(start, len(text)):
            code = ord(text[index])
            if code == _NEWLINE:
                end, following = index, index + 1
                break
            glyph = metrics.glyphs[code] or metrics.add_glyph(code, text)
            if previous < kerned and code < kerned:
                pen += metrics.kerning[previous * kerned + code] or metrics.add_kerning(previous, code)
            self.glyphs[first + index - start], self.pens[first + index - start] = glyph, pen
            pen, previous = pen + metrics.advances[glyph], code
            if pen > limit and index > start:
                end, following = break_line(text, start, index)
                break
        self._count = first + end - start
        last = self._count - 1
        width = self.pens[last] + metrics.advances[self.glyphs[last]] if end > start else 0.0
        self.line_ends[self.line_count], self.line_widths[self.line_count] = self._count, width
        self.line_count += 1
        self.width = max(self.width, width)
        return following

    def _make_room(self, length: int) -> None:
        self.glyphs, self.pens = scratch.integers(length), scratch.doubles(length)
        self.line_ends, self.line_widths = scratch.integers(length), scratch.doubles(length)


def _cleaned(string: Any) -> str:
    if not isinstance(string, str):
        raise TypeError(f"the text is {string!r}; it must be a str, so use str() or an f-string")
    text = string if type(string) is str else str.__str__(string)  # An enum's member is its value.
    if len(text) > MAX_TEXT_LENGTH:
        raise ValueError(f"the text has {len(text):,} characters; the limit is {MAX_TEXT_LENGTH:,}")
    for character in text:
        if not " " <= character <= "~":
            return clean(text)
    return text
