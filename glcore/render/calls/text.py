"""Drawing text."""

import struct
from collections.abc import Sequence
from math import inf
from numbers import Real
from typing import Any, Literal

from glcore.base.arguments import check_alpha, check_lengths, one_color, pair, wrong_number
from glcore.base.blends import Blend
from glcore.base.color import RGBA, Color, known_color
from glcore.gpu.records import GLYPH, QUAD, STYLED, packer
from glcore.render.calls.base import CanvasBase
from glcore.text.bitmap_font import BitmapFont
from glcore.text.typeface import Typeface

_pack = packer(QUAD, "extra")
_ALIGNMENTS = {"left": 0.0, "center": 0.5, "centre": 0.5, "right": 1.0}
_STYLED_GLYPH = STYLED | GLYPH


class Text(CanvasBase):
    """`text` and `measure`. A call only queues its string; `GlyphCache.lay_out` does the rest."""

    def text(
        self,
        string: str,
        x: float,
        y: float,
        color: Color = "white",
        *,
        size: float = 16,
        font: Typeface | None = None,
        anchor: Sequence[float] = (0.0, 0.0),
        wrap: float | None = None,
        align: Literal["left", "center", "right"] | str = "left",
        outline: Color | float | tuple[Color, float] | None = None,
        alpha: float = 1.0,
        blend: Blend = "alpha",
    ) -> None:
        """Draw text whose box, as `measure` gives it, has its `anchor` at (x, y).

        `wrap` is the widest that a line may be. `align` lines them up within the box, which for centred or
        right-aligned text is then `wrap` wide. `outline` is a colour, a width, or a pair of both.
        """
        # A one-line label in a style seen before is one `pack`. All else, mistakes too, takes the long way.
        try:
            if wrap is None and outline is None and align == "left" and blend == "alpha" and alpha == 1.0:
                face = font or self._default_font
                zoom = self._zoom_value if self._pose is self._zoomed_pose else self._zoom()
                strike, texel, fine, ascent, line_height, is_plain = self._styles[face, size, zoom, 0.0]
                if is_plain(string):
                    anchor_x, anchor_y = anchor
                    baseline = ascent - anchor_y * line_height
                    state = (self._state or self._begin_plain()) + _STYLED_GLYPH
                    tint = known_color(color) or RGBA[color]
                    glyph = _pack(x, y, fine, strike, state, texel, tint, 1.0, size, anchor_x, baseline)
                    self._quads.append(glyph * len(string))
                    self._queue.labels.append(string)
                    return
        except (KeyError, TypeError, ValueError, AttributeError, struct.error):
            pass

        face = self._face(font)
        lines = face._lines(string, size, wrap)
        if align not in _ALIGNMENTS:
            raise ValueError(f'align is {align!r}; use "left", "center" or "right"')
        anchor_x, anchor_y = pair("anchor", anchor)
        alignment = _ALIGNMENTS[align] if len(lines) > 1 or (wrap and align != "left") else anchor_x
        layers = [(one_color(color), 0.0)]
        if outline is not None:
            layers.insert(0, _outline(outline, size))
        check_alpha(alpha)
        if isinstance(face, BitmapFont) and face._pixels is None:
            self._resolve(face._texture)  # It is waiting to be painted.
            face._copy_pixels()
        state = self._begin(False, blend) + GLYPH
        if not 1e-9 < size < 1e9:
            return
        shift = 0.0
        if alignment != anchor_x:
            width = wrap if wrap and alignment and wrap < inf else max(map(face._width, lines)) * size
            shift = (alignment - anchor_x) * width
        zoom, add_quads, add_label = self._zoom(), self._quads.append, self._queue.labels.append
        try:
            for tint, grow in layers:
                key = face, size, zoom, grow
                style = self._styles.get(key) or self._renderer.glyphs.style(*key)
                strike, texel, fine, baseline, line_height, _ = style
                baseline -= anchor_y * line_height * len(lines)
                for line in lines:
                    glyph = _pack(
                        x + shift, y, fine, strike, state, texel, tint, alpha, size, alignment, baseline
                    )
                    baseline += line_height
                    if line:
                        add_quads(glyph * len(line))
                        add_label(line)
        except (struct.error, TypeError):
            raise wrong_number(x=x, y=y) from None

    def measure(
        self, string: str, *, size: float = 16, font: Typeface | None = None, wrap: float | None = None
    ) -> tuple[float, float]:
        """The width and height of the box that `text` would fill."""
        return self._face(font).measure(string, size=size, wrap=wrap)

    def _face(self, font: Typeface | None) -> Typeface:
        if font is None:
            if self._default_font is None:
                from glcore.text.font import Font  # Its libraries load only if there is text.

                self._default_font = Font.default()
            return self._default_font
        if not isinstance(font, Typeface):
            raise TypeError(f"font is {font!r}; load it once with glcore.Font(path), or use a BitmapFont")
        return font


def _outline(outline: Any, size: float) -> tuple[bytes, float]:
    parts: Any = outline, max(size / 14, 1.0)
    if type(outline) in (tuple, list):
        if len(outline) == 2:
            parts = outline[::-1] if isinstance(outline[0], (int, float, Real)) else outline
    elif type(outline) is not str and isinstance(outline, (int, float, Real)):
        parts = "black", outline
    color, width = parts
    check_lengths(outline=width)
    return one_color(color) if width else bytes(4), min(float(width), size * 4)
