"""The bounded cache of rasterised glyphs, and the pass that lays out a frame's text."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from glcore.gpu.records import GLYPH, KIND
from glcore.images.sources import View
from glcore.render.residency import EMPTY_SLOT, Residency
from glcore.text.typeface import Typeface, code_points, sparse_table

BUDGET_BYTES = 12 << 20
_GLYPH_OVERHEAD_BYTES = 1024
_FONT_BYTES = 1 << 20  # about what keeping a font alive costs
_CACHED_STYLES = 4096
_MAX_OUTLINE_TEXELS = 128
_MISSING = -1


# What `gfx.text` needs, in a plain tuple as that unpacks fastest: the strike's number, texel length and
# oversampling, the ascent and line height, and the font's `_is_plain`.
Style: TypeAlias = tuple[int, float, float, float, float, Callable[[str], bool]]


class Strike(NamedTuple):
    """A font at one raster size."""

    font: Typeface
    texels: float
    outline: float


class GlyphCache:
    """Maps (strike, character) to an atlas slot through one array, so that any mix of text is one look-up.

    Over its budget it starts afresh, which costs one frame the rasterising of the glyphs on screen.
    """

    def __init__(self, residency: Residency) -> None:
        self._residency = residency
        self.styles: dict[tuple[Typeface | None, float, float, float], Style] = {}
        self._limit = 0
        self._clear()

    def style(self, font: Typeface, size: float, zoom: float, outline: float) -> Style:
        """What shows `font` sharply at this size and zoom. It is kept in `styles`."""
        texels, texel_length, oversampling = font._raster(size, zoom)
        grow = float(f"{min(outline / texel_length, _MAX_OUTLINE_TEXELS):.2g}")
        strike = Strike(font, texels, grow)
        index = self._indices.setdefault(strike, len(self._strikes))
        if index == len(self._strikes):
            self._strikes.append(strike)
            self._bytes += 0 if font in self._fonts else _FONT_BYTES
            self._font_numbers.append(self._fonts.setdefault(font, len(self._fonts)))
            self._bytes += _GLYPH_OVERHEAD_BYTES
        if len(self.styles) >= _CACHED_STYLES:
            self.styles.clear()
        metrics = font._ascent * size, font._line_height * size
        style = self.styles[font, size, zoom, outline] = (
            index,
            texel_length,
            float(oversampling),
            *metrics,
            font._is_plain,
        )
        return style

    def strike(self, number: int) -> Strike:
        """The strike that a placeholder refers to."""
        return self._strikes[number]

    def lay_out(self, quads: NDArray[Any], labels: list[str], views: set[View] | None = None) -> None:
        """Turn placeholders, one for each character of `labels`, into glyphs.

        A placeholder has its strike where the slot goes, and its label's anchor where the pen goes.
        """
        codes = code_points("".join(labels) + "\0").astype(np.intp)
        codes, following = codes[:-1], codes[1:].copy()
        lengths = np.fromiter(map(len, labels), np.intp, len(labels))
        ends = lengths.cumsum()
        starts = ends - lengths
        following[ends - 1] = 0
        rows = slice(None) if len(codes) == len(quads) else np.flatnonzero(quads["state"] & KIND == GLYPH)
        strikes = quads["slot"][rows].astype(np.intp)

        pen = np.zeros(len(codes) + 1)
        self._steps(codes, following, strikes).cumsum(dtype=np.float64, out=pen[1:])
        pen_x = quads["extra"][:, 0]
        lefts = pen[starts]
        origins = lefts + pen_x[rows][starts] * (pen[ends] - lefts)
        pen_x[rows] = (pen[:-1] - origins.repeat(lengths)) * quads["scale_y"][rows]
        quads["slot"][rows] = slots = self._slots(strikes, codes)
        if views is not None:
            views.update(self._views[slot] for slot in set(slots.tolist()) - {EMPTY_SLOT})

    def trim(self) -> None:
        """Keep to the budget. Nothing queued may hold a strike."""
        used = self._bytes + self._table.nbytes
        if not self._limit and self._views:
            # Leave room for the first frame's text, or a frame with more than the budget would thrash.
            self._limit = BUDGET_BYTES + used
        if used > (self._limit or BUDGET_BYTES):
            self._clear()

    def _clear(self) -> None:
        self.styles.clear()
        self._strikes: list[Strike] = []
        self._indices: dict[Strike, int] = {}
        self._fonts: dict[Typeface, int] = {}
        self._font_numbers: list[int] = []
        self._views: dict[int, View] = {}
        self._columns = sparse_table(0x110000, np.int32)  # by code point; column 0 is never filled
        self._column_count = 1
        self._table = np.full((8, 128), _MISSING, np.int32)
        self._bytes = 0
        self._limit = 0

    def _steps(
        self, codes: NDArray[np.intp], following: NDArray[np.intp], strikes: NDArray[np.intp]
    ) -> NDArray[np.float32]:
        fonts = list(self._fonts)
        if len(fonts) == 1:
            return fonts[0]._steps(codes, following)
        steps = np.empty(len(codes), np.float32)
        numbers = np.take(self._font_numbers, strikes)
        for number in np.bincount(numbers).nonzero()[0]:
            own = numbers == number
            steps[own] = fonts[number]._steps(codes[own], following[own])
        return steps

    def _slots(self, strikes: NDArray[np.intp], codes: NDArray[np.intp]) -> NDArray[np.int32]:
        self._make_room()
        slots: NDArray[np.int32] = self._table.take(
            strikes * self._table.shape[1] + self._columns.take(codes)
        )
        if slots.min() != _MISSING:
            return slots
        missing = slots == _MISSING
        for strike, code in sorted(set(zip(strikes[missing].tolist(), codes[missing].tolist(), strict=True))):
            self._rasterise(strike, code)
        return self._slots(strikes, codes)

    def _rasterise(self, strike: int, code: int) -> None:
        if not self._columns[code]:
            self._columns[code] = self._column_count
            self._column_count += 1
            self._make_room()
        font, texels, outline = self._strikes[strike]
        slot = EMPTY_SLOT
        if (view := font._glyph(chr(code), texels, outline)) is not None:
            slot, _ = self._residency.locate(view, glyph=True)
            self._views[slot] = view
            self._bytes += 4 * view.rect[2] * view.rect[3] + _GLYPH_OVERHEAD_BYTES
        self._table[strike, self._columns[code]] = slot

    def _make_room(self) -> None:
        rows, columns = self._table.shape
        more_rows = len(self._strikes) if len(self._strikes) > rows else 0
        more_columns = columns if self._column_count > columns else 0
        if more_rows or more_columns:
            self._table = np.pad(self._table, ((0, more_rows), (0, more_columns)), constant_values=_MISSING)
