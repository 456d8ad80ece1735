"""Text: a record for each glyph of a layout."""

import math
from functools import partial
from numbers import Real
from typing import Any

from glcore.base import arguments
from glcore.base import color as colors
from glcore.draw import glyphs
from glcore.draw.draw_list import DrawList
from glcore.draw.glyphs import GlyphCache, Strike
from glcore.draw.merged_outlines import Glyph, MergedOutlines
from glcore.gpu.records import GLYPH
from glcore.text import runs, spans
from glcore.text.layout import Layout, Piece
from glcore.text.metrics import Metrics

_WHITE, _OPAQUE = 0xFFFFFFFF, 0xFF000000
_FROM_THE_START = -1.0  # as an alignment: the side on which each paragraph begins
_BY_SIZE = -1.0  # as an outline's width
_SUBMISSIONS_A_FRAME = 200  # for a program that neither finishes nor reads its frames


class Typesetter:
    """Holds a canvas's glyphs, and the memory that laying out needs."""

    def __init__(self) -> None:
        self.cache, self._layout, self._merged = GlyphCache(), Layout(), MergedOutlines()
        self._default_font: Any = None
        self._submissions, self._was_just_read = 0, False
        # Those of the last label, as the next is usually the same.
        self._font: Any = None
        self._recent: Strike | None = None
        self._recent_shown = 0.0

    def measure(self, font: Any, string: Any, size: Any, wrap: Any) -> tuple[float, float]:
        """The width and height of the box that `add` would fill."""
        return self._layout.measure(self._metrics_of(font), string, size, wrap)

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
        reveal: Any,
        alpha: float,
        blend: Any,
        has_icons: bool,
    ) -> None:
        """Write text whose box has its anchor at (x, y). A picture leaves out the icons that it has."""
        alignment = _alignment(align)
        outline_color, outline_width = _outline(outline)
        metrics, layout = self._metrics_of(font), self._layout
        # Painting a bitmap font or an icon may draw text of its own, so it comes before the layout.
        if metrics.needs_preparing:
            metrics.font.prepare(drawing.images.resolve)
        is_rich = type(string) is not str
        if is_rich:
            string = _prepared(drawing, string, has_icons)
        self._shown_end = layout.set(metrics, string, size, wrap)
        if reveal is not None:
            self._shown_end = layout.index_after(_count(reveal))
        self._state = drawing.begin(GLYPH, blend, None)
        self._was_just_read = False
        if drawing.is_recording:
            look: Any = int.to_bytes(outline_color, 4, "little")
            look = look if outline_width == _BY_SIZE else (look, outline_width)
            place = string, x, y, color, size, metrics.font, anchor_x, anchor_y, wrap and float(wrap), align
            rest = look, reveal and _count(reveal), alpha, blend, False
            drawing.defer(partial(_add_later, self, place + rest), None)

        # Centred and right-aligned lines are placed within `wrap`.
        is_boxed = alignment > 0.0 and wrap is not None and 0.0 < float(wrap) < 1e300
        self._follows_direction = alignment == _FROM_THE_START
        if layout.line_count == 1 and not is_boxed:
            alignment = anchor_x
        elif self._follows_direction:
            alignment = 0.0
        self._x = x + (alignment - anchor_x) * (float(wrap) if is_boxed else layout.width)
        self._y, self._top, self._alignment, self._alpha = y, -anchor_y * layout.height, alignment, alpha
        if not drawing.is_recording:
            self._zoom = drawing.stack.matrix.magnification() * drawing.view.magnification()
            if outline_width and not self._is_opaque(color & outline_color, blend):
                self._add_merged(drawing, color, outline_color, outline_width, blend)
            else:
                if outline_width:
                    self._add_glyphs(drawing, outline_color, outline_width, None)
                self._add_glyphs(drawing, color, 0.0, None)
        if is_rich and has_icons:
            self._add_icons(drawing, blend)

    def submitted(self) -> None:
        """Hear that all that was queued has been drawn."""
        self._submissions += 1
        if self._submissions >= _SUBMISSIONS_A_FRAME:
            self.end_frame(True)

    def end_frame(self, is_read: bool) -> None:
        """Hear that a frame was finished, or read back. Nothing may be queued."""
        self.cache.end_frame(is_read or self._was_just_read)
        self._was_just_read = is_read
        self._merged.end_frame()
        self._submissions = 0
        self._recent = None

    def _add_glyphs(self, drawing: DrawList, color: int, outline: float, held: list[Glyph] | None) -> None:
        """Write the glyphs, or else their outlines. Given a list to hold them, they go there instead."""
        layout, state, x, y, alpha = self._layout, self._state, self._x, self._y, self._alpha
        for number in range(layout.piece_count):
            piece = layout.pieces[number]
            run, size = piece.run, piece.size
            if piece.start >= self._shown_end or run.kind != runs.TEXT or not 1e-9 < size < 1e9:
                continue
            shaping = run.shaping
            metrics = shaping.metrics
            shown = metrics.shown_texels(size, self._zoom)
            reach = outline and min(max(size / 14.0, 1.0) if outline == _BY_SIZE else outline, 4.0 * size)
            texel = size / shown
            strike = self._strike(drawing, metrics, shown, reach and reach / texel)
            tint = color if outline or piece.part.color == spans.INHERITED else piece.part.color
            origin, step = self._indent(piece) + piece.origin, piece.step
            line = self._top + piece.baseline - metrics.pen_height * size
            first = piece.start - run.offset
            end = (piece.end if piece.end < self._shown_end else self._shown_end) - run.offset
            is_level, known = not shaping.is_shaped, len(strike.slots)
            if not is_level:
                first, end = shaping.firsts[first], shaping.firsts[end]
            for index in range(first, end):
                glyph = shaping.glyphs[index]
                slot = strike.slots[glyph] if glyph < known else 0
                is_missing, fine, length = slot == 0, strike.oversampling, texel
                if is_missing:
                    source = self.cache.supply(drawing, strike, glyph, shown, reach / size)
                    slot, fine, known = source.slots[glyph], source.oversampling, len(strike.slots)
                    length = texel if source is strike else size / source.texels
                if slot == glyphs.NO_INK:
                    continue
                ink = tint
                if slot < 0:
                    slot, ink = glyphs.NO_INK - slot, tint | 0xFFFFFF
                pen_x = origin + step * shaping.xs[index]
                pen_y = line if is_level else line - shaping.rises[index] * size
                if held is None:
                    drawing.add_quad(state, x, y, fine, slot, length, 0.0, ink, alpha, pen_x, pen_y)
                else:
                    found = Glyph()
                    found.view = (source if is_missing else strike).views[glyph]
                    found.slot, found.tint, found.texel, found.oversampling = slot, ink, length, fine
                    found.x, found.y = pen_x, pen_y
                    held.append(found)

    def _is_opaque(self, color: int, blend: Any) -> bool:
        """Whether outlines may overlap without its showing."""
        for number in range(self._layout.piece_count):
            piece = self._layout.pieces[number]
            color &= _WHITE if piece.part.color == spans.INHERITED else piece.part.color
        return bool(self._alpha == 1.0 and color >= _OPAQUE and blend in ("alpha", "replace"))

    def _add_merged(
        self, drawing: DrawList, color: int, outline_color: int, width: float, blend: Any
    ) -> None:
        outlines: list[Glyph] = []
        bodies: list[Glyph] = []
        self._add_glyphs(drawing, outline_color, width, outlines)
        self._add_glyphs(drawing, color, 0.0, bodies)
        opacity = self._alpha * (color >> 24) / 255.0 if blend == "alpha" else 0.0
        for glyph in self._merged.merge(drawing, outlines, bodies, opacity, self._zoom):
            drawing.add_quad(
                self._state, self._x, self._y, glyph.oversampling, glyph.slot, glyph.texel, 1.0, glyph.tint,
                self._alpha, glyph.x, glyph.y,
            )  # fmt: skip

    def _add_icons(self, drawing: DrawList, blend: Any) -> None:
        """Each is in the middle of the line that its font would make."""
        for number in range(self._layout.piece_count):
            piece = self._layout.pieces[number]
            part, shaping = piece.part, piece.run.shaping
            if part.icon is not None and piece.start < self._shown_end:
                x = self._x + self._indent(piece) + piece.left
                y = (
                    self._y
                    + self._top
                    + piece.baseline
                    + (shaping.line_height / 2 - shaping.ascent) * piece.size
                )
                tint = _WHITE if part.color == spans.INHERITED else part.color
                drawing.add_sprite(
                    part.icon, x, y, 0.0, piece.width, piece.size, True, 0.0, 0.5, tint, self._alpha, blend
                )

    def _indent(self, piece: Piece) -> float:
        indent = -self._alignment * piece.line_width
        if piece.is_line_reversed and self._follows_direction:
            indent += self._layout.width - piece.line_width
        return indent

    def _metrics_of(self, font: Any) -> Metrics:
        if font is None:
            if self._default_font is None:
                from glcore.text.font import Font  # Its libraries load only if there is text.

                self._default_font = Font.default()
            font = self._default_font
        if font is not self._font:
            self._metrics = spans.metrics_of(font)
            self._font = font
        return self._metrics

    def _strike(self, drawing: DrawList, metrics: Metrics, shown: float, outline: float) -> Strike:
        strike = self._recent
        if strike is None or strike.metrics is not metrics or shown != self._recent_shown or outline:
            grow = _to_two_figures(min(outline, glyphs.MAX_OUTLINE_TEXELS)) if outline else 0.0
            strike = self.cache.strike(metrics, metrics.stored_texels(shown), grow)
            strike.use(self.cache.frame, shown)
            if not outline:
                self._recent, self._recent_shown = strike, shown
        if drawing.kept is not None:
            drawing.kept.add(strike)
        return strike


def _add_later(typesetter: Typesetter, details: tuple[Any, ...], drawing: DrawList) -> None:
    typesetter.add(drawing, *details)


def _prepared(drawing: DrawList, text: Any, has_icons: bool) -> list[Any]:
    """The parts of rich text, with their fonts and icons painted."""
    parts = spans.parts_of(text)
    for part in parts:
        if part.metrics is not None and part.metrics.needs_preparing:
            part.metrics.font.prepare(drawing.images.resolve)
        if part.icon is not None and has_icons and part.icon.cutout.stamp != drawing.stamp:
            drawing.locate(part.icon)
    return parts


def _count(reveal: Any) -> int:
    count = arguments.number("reveal", reveal)
    if math.isnan(count):
        raise ValueError("reveal is nan; it must be a number of characters, or None for them all")
    return int(min(max(count, 0.0), spans.MAX_TEXT_LENGTH))


def _to_two_figures(width: float) -> float:
    scale = 1.0 if width >= 10.0 else 10.0 if width >= 1.0 else 100.0
    return max(width * scale - math.remainder(width * scale, 1.0), 1.0) / scale


def _alignment(align: Any) -> float:
    if isinstance(align, str):
        if align == "start":
            return _FROM_THE_START
        if align == "left":
            return 0.0
        if align in ("center", "centre"):
            return 0.5
        if align == "right":
            return 1.0
    raise ValueError(f'align is {align!r}; use "start", "left", "center" or "right"')


def _outline(outline: Any) -> tuple[int, float]:
    """Its colour and width, from either or both."""
    if outline is None:
        return 0, 0.0
    width: Any
    if isinstance(outline, (tuple, list)) and len(outline) == 2:
        color, width = outline[::-1] if isinstance(outline[0], (int, float, Real)) else outline
    elif not isinstance(outline, (str, tuple)) and isinstance(outline, (int, float, Real)):
        color, width = "black", outline
    else:
        return colors.packed(outline), _BY_SIZE
    reach = arguments.length("outline", width)
    return colors.packed(color) if reach > 0.0 else 0, reach if reach > 0.0 else 0.0
