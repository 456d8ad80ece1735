"""Text: a record for each glyph of a layout."""

import math
from functools import partial
from numbers import Real
from typing import Any

from glcore.base import arguments
from glcore.base import color as colors
from glcore.draw.draw_list import DrawList
from glcore.draw.glyphs import GlyphCache, Strike
from glcore.gpu.records import GLYPH
from glcore.text.layout import Layout
from glcore.text.typeface import Typeface

_MAX_OUTLINE_TEXELS = 128.0


class Typesetter:
    """Holds a canvas's glyphs, and the memory that laying out needs."""

    def __init__(self) -> None:
        self.cache, self._layout = GlyphCache(), Layout()
        self._default_font: Typeface | None = None
        # Those of the last label, as the next is usually the same.
        self._font: Any = None
        self._recent: Strike | None = None

    def measure(self, font: Any, string: Any, size: Any, wrap: Any) -> tuple[float, float]:
        """The width and height of the box that `add` would fill."""
        self._choose_font(font)
        return self._layout.measure(self._metrics, string, size, wrap)

    def add(
        self,
        drawing: DrawList,
        string: Any,
        x: float,
        y: float,
        color: int,
        size: float,
        font: Any,
        anchor_x: float,
        anchor_y: float,
        wrap: Any,
        align: Any,
        outline: Any,
        alpha: float,
        blend: Any,
    ) -> None:
        """Write text whose box has its anchor at (x, y)."""
        alignment = _alignment(align)
        outline_color, outline_width = _outline(outline, size)
        self._choose_font(font)
        metrics, layout = self._metrics, self._layout
        shown = metrics.shown_texels(
            size, drawing.stack.matrix.magnification() * drawing.view.magnification()
        )
        texel = size / shown
        # This comes first, since it can run a bitmap font's paint function, which may write text of its own.
        strike = self._strike(drawing, metrics.stored_texels(shown))
        layout.set(metrics, string, size, wrap)
        state = drawing.begin(GLYPH, blend, None)
        if not 1e-9 < size < 1e9:
            return
        if drawing.is_recording:
            rest = string, x, y, color, size, strike.font, anchor_x, anchor_y, wrap and float(wrap), align
            drawing.defer(
                partial(
                    _add_later,
                    self,
                    (*rest, (int.to_bytes(outline_color, 4, "little"), outline_width), alpha, blend),
                ),
                None,
            )
            return

        # Centred and right-aligned lines are placed within `wrap`.
        box = float(wrap) if alignment and wrap and math.isfinite(wrap) else layout.width * size
        if layout.line_count == 1 and not (alignment and wrap):
            alignment = anchor_x
        x += (alignment - anchor_x) * box
        baseline = (metrics.ascent - anchor_y * metrics.line_height * layout.line_count) * size
        leading = metrics.line_height * size
        if outline_width > 0.0:
            grow = float(f"{min(outline_width / texel, _MAX_OUTLINE_TEXELS):.2g}")
            grown = self.cache.strike(drawing.images, strike.font, strike.texels, grow)
            self._add_glyphs(
                drawing, grown, state, x, y, baseline, leading, alignment, size, texel, outline_color, alpha
            )
        self._add_glyphs(
            drawing, strike, state, x, y, baseline, leading, alignment, size, texel, color, alpha
        )

    def trim(self) -> None:
        """Keep to the budget. Nothing queued may still need its glyphs uploaded."""
        if self.cache.trim():
            self._font = self._recent = None

    def _add_glyphs(
        self,
        drawing: DrawList,
        strike: Strike,
        state: int,
        x: float,
        y: float,
        baseline: float,
        leading: float,
        alignment: float,
        size: float,
        texel: float,
        color: int,
        alpha: float,
    ) -> None:
        if drawing.kept is not None:
            drawing.kept.add(strike)
        layout, first = self._layout, 0
        for line in range(layout.line_count):
            indent, end = -alignment * layout.line_widths[line], layout.line_ends[line]
            for index in range(first, end):
                glyph = layout.glyphs[index]
                if glyph >= len(strike.slots) or strike.slots[glyph] == 0:
                    self.cache.rasterise(drawing.images, strike, glyph)
                slot = strike.slots[glyph]
                if slot > 0:
                    pen = (indent + layout.pens[index]) * size
                    drawing.add_quad(
                        state, x, y, strike.oversampling, slot, texel, 0.0, color, alpha, pen, baseline
                    )
            first, baseline = end, baseline + leading

    def _choose_font(self, font: Any) -> None:
        if font is None:
            if self._default_font is None:
                from glcore.text.font import Font  # Its libraries load only if there is text.

                self._default_font = Font.default()
            font = self._default_font
        if font is not self._font:
            if not isinstance(font, Typeface):
                raise TypeError(f"font is {font!r}; load it once with glcore.Font(path), or use a BitmapFont")
            self._font, self._metrics = font, font.metrics

    def _strike(self, drawing: DrawList, texels: float) -> Strike:
        recent = self._recent
        if recent is None or recent.font is not self._font or recent.texels != texels:
            recent = self._recent = self.cache.strike(drawing.images, self._font, texels, 0.0)
        return recent


def _add_later(typesetter: Typesetter, details: tuple[Any, ...], drawing: DrawList) -> None:
    typesetter.add(drawing, *details)


def _alignment(align: Any) -> float:
    if isinstance(align, str):
        if align == "left":
            return 0.0
        if align in ("center", "centre"):
            return 0.5
        if align == "right":
            return 1.0
    raise ValueError(f'align is {align!r}; use "left", "center" or "right"')


def _outline(outline: Any, size: float) -> tuple[int, float]:
    """Its colour and width, from either or both."""
    if outline is None:
        return 0, 0.0
    width: Any
    color, width = outline, max(size / 14.0, 1.0)
    if isinstance(outline, (tuple, list)):
        if len(outline) == 2:
            color, width = outline[::-1] if isinstance(outline[0], (int, float, Real)) else outline
    elif not isinstance(outline, str) and isinstance(outline, (int, float, Real)):
        color, width = "black", outline
    reach = min(arguments.length("outline", width), size * 4.0)
    return colors.packed(color) if reach else 0, reach
