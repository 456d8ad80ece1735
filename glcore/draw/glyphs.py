"""The bounded cache of rasterised glyphs."""

from glcore.base import scratch
from glcore.draw.draw_list import Images
from glcore.images.sources import View
from glcore.text.typeface import Typeface

BUDGET_BYTES = 12 << 20
GLYPH_OVERHEAD_BYTES = 1024
FONT_BYTES = 1 << 20  # about what keeping a font alive costs
NO_INK = -1


class Strike:
    """A font's glyphs at one size in texels. They stay in the atlas for as long as it lives."""

    def __init__(self, font: Typeface, texels: float, outline: float) -> None:
        self.font, self.texels, self.outline = font, texels, outline
        self.oversampling = font.oversampling(texels)
        self.slots = scratch.integers(128)  # by glyph; 0 until it has been rasterised
        self.views: list[View] = []


class GlyphCache:
    """Over its budget it starts afresh, which costs one frame the rasterising of the glyphs on screen."""

    def __init__(self) -> None:
        self._strikes: dict[tuple[Typeface, float, float], Strike] = {}
        self._fonts: set[Typeface] = set()
        self.used_bytes = self._limit = 0

    def strike(self, images: Images, font: Typeface, texels: float, outline: float) -> Strike:
        """A font at one size, grown by `outline` texels."""
        strike = self._strikes.get((font, texels, outline))
        if strike is None:
            font.prepare(images.resolve)
            strike = self._strikes[font, texels, outline] = Strike(font, texels, outline)
            self.used_bytes += GLYPH_OVERHEAD_BYTES + (0 if font in self._fonts else FONT_BYTES)
            self._fonts.add(font)
        return strike

    def rasterise(self, images: Images, strike: Strike, glyph: int) -> None:
        """Give a glyph its entry in the strike's `slots`."""
        while glyph >= len(strike.slots):
            self.used_bytes += strike.slots.nbytes
            strike.slots = scratch.doubled(strike.slots)
        view = strike.font.rasterise(glyph, strike.texels, strike.outline)
        strike.slots[glyph] = NO_INK if view is None else images.locate(view, True)[0]
        if view is not None:
            strike.views.append(view)
            self.used_bytes += 4 * view.rect[2] * view.rect[3] + GLYPH_OVERHEAD_BYTES

    def trim(self) -> bool:
        """Keep to the budget, between frames, and say whether that emptied the cache."""
        if not self._limit and self.used_bytes:
            # Leave room for the first frame's text, or a frame with more than the budget would thrash.
            self._limit = BUDGET_BYTES + self.used_bytes
        is_over = self.used_bytes > self._limit
        if is_over:
            self._strikes, self._fonts, self.used_bytes, self._limit = {}, set(), 0, 0
        return is_over
