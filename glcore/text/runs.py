"""Stretches of text that have one font and one direction, and their glyphs."""

from array import array
from typing import Any

from glcore.text import metrics as font_metrics
from glcore.text.metrics import Metrics

TEXT, TAB, ICON = 0, 1, 2
_ZERO_DOUBLE, _ZERO_INTEGER = (
    array("d", [0]),
    array("i", [0]),
)  # Repeating one is the quickest way to make many.


class Shaping:
    """The glyphs of a stretch of text, in its order. Lengths are in ems, along the way that it is read.

    Character n reaches from `lefts[n]` to `rights[n]`. Each glyph's pen is at `xs`, and `rises` above the
    baseline. In plain text glyph n is character n; where it `is_shaped`, character n's glyphs begin at
    `firsts[n]`, and a ligature belongs to its first character.
    """

    def __init__(self, metrics: Metrics) -> None:
        self.metrics, self.is_shaped, self.room = metrics, False, -1
        self.ascent, self.line_height = metrics.ascent, metrics.line_height

    def look_up(self, text: str) -> bool:
        """Take the glyphs from the font's tables, or return False at a character that is not plain."""
        if len(text) > self.room:
            self._make_room(len(text), len(text))
            self.lefts = self.xs
        metrics, kerned = self.metrics, font_metrics.KERNED
        pen, previous, index = 0.0, kerned, -1
        self.is_one_line = True
        for character in text:
            index += 1
            code = ord(character)
            glyph = metrics.glyphs[code]
            if glyph <= 0:
                glyph = glyph or metrics.add_character(code, text)
                if glyph == font_metrics.NOT_PLAIN:
                    return False
                if glyph == font_metrics.SKIPPED:
                    self.glyphs[index], self.xs[index], self.rights[index] = font_metrics.BLANK, pen, pen
                    self.is_one_line = False
                    continue
            if previous < kerned and code < kerned:
                pen += metrics.kerning[previous * kerned + code] or metrics.add_kerning(previous, code)
            self.glyphs[index] = glyph
            self.xs[index] = pen
            self.rights[index] = pen = pen + metrics.advances[code]
            previous = code
        return True

    def take(self, shaped: list[Any], length: int, is_reversed: bool) -> None:
        """Take the result of `Typeface.shape` for `length` characters."""
        self._make_room(len(shaped), length)
        self.is_shaped, self.rises, self.lefts = True, _doubles(len(shaped)), _doubles(length)
        self.firsts = _integers(length + 1)
        pen, cluster, cluster_pen = 0.0, 0, 0.0
        for number, (index, source, advance, across, up) in enumerate(shaped):
            if index > cluster:
                self._end_cluster(cluster, index, cluster_pen, pen, number)
                cluster, cluster_pen = index, pen
            self.glyphs[number], self.rises[number] = self.metrics.number(source), up
            self.xs[number] = pen + advance - across if is_reversed else pen + across
            pen += advance
        self._end_cluster(cluster, length, cluster_pen, pen, len(shaped))

    def _end_cluster(self, start: int, end: int, left: float, right: float, glyph_count: int) -> None:
        """Share a cluster's width among its characters, so that a caret can stand inside a ligature."""
        share = (right - left) / (end - start)
        for index in range(start, end):
            self.lefts[index] = left + share * (index - start)
            self.rights[index] = right - share * (end - index - 1)
            self.firsts[index + 1] = glyph_count

    def _make_room(self, glyph_count: int, length: int) -> None:
        self.glyphs, self.xs, self.rights = _integers(glyph_count), _doubles(glyph_count), _doubles(length)
        self.room = length


class Run:
    """Characters `start` to `end` of a text, all in one span. The first of its `shaping` is at `offset`.

    A tab's shaping is a space, and an icon's is empty: they only give their font's measurements.
    """

    def __init__(
        self, kind: int, shaping: Shaping, offset: int, start: int, end: int, span: int, level: int
    ) -> None:
        self.kind, self.shaping, self.offset = kind, shaping, offset
        self.start, self.end, self.span, self.level = start, end, span, level


def _doubles(length: int) -> "array[float]":
    return _ZERO_DOUBLE * length


def _integers(length: int) -> "array[int]":
    return _ZERO_INTEGER * length
