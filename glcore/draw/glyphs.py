"""The bounded cache of rasterised glyphs, and the stand-ins that spare a changing size its hitches."""

import math
from weakref import ref

from glcore.base import scratch
from glcore.base.errors import GlcoreError
from glcore.draw.draw_list import DrawList
from glcore.images.sources import View
from glcore.text import metrics as font_metrics
from glcore.text.metrics import Metrics

BUDGET_BYTES = 32 << 20
GLYPH_OVERHEAD_BYTES = 1024
FONT_BYTES = 4 << 20  # about what keeping a font alive costs
MAX_OUTLINE_TEXELS = 128.0
NO_INK = -1
PROVISIONAL = "a glyph is a stand-in"  # in a draw list's `kept`

ALLOWANCE = 16.0  # small glyphs that a frame rasterises before it borrows
_SMALL_GLYPH_TEXELS = 12_000.0  # So many cost as much as the fixed price of a glyph.
_NEW_SIZES, _NEW_WHOLE_SIZES = 2, 4  # A screen may bring so many in one frame. More are an animation.
_FRAMES_TO_REST = 3
_RUNGS_AN_OCTAVE, _OUTLINES_AN_OCTAVE = 4.0, 6.0
_NEIGHBOUR, _FURTHEST_LOAN, _FURTHEST_OUTLINE = 1.15, 2.5, 2.0  # ratios of size


class Strike:
    """A font's glyphs at one size in texels, or their outlines. They stay in the atlas while it lives.

    In `slots`, by glyph, 0 is yet to be rasterised, and a glyph that takes no tint has NO_INK less its slot.
    """

    def __init__(self, metrics: Metrics, texels: float, outline: float) -> None:
        self.metrics, self.texels, self.outline = metrics, texels, outline
        self.oversampling = metrics.font.oversampling(texels)
        self.slots = scratch.integers(128)
        self.slots[font_metrics.BLANK] = NO_INK
        self.views: dict[int, View] = {}
        self.used_bytes, self.last_frame = GLYPH_OVERHEAD_BYTES, -1
        self.lent_frame = -1  # when it last stood in for another
        self._shown, self._still_frames = 0.0, 0
        self._rung: Strike | None = None  # what stands in for it, while its text is changing size
        self._judged_frame, self._has_had_its_chance = -1, False

    def use(self, frame: int, shown: float) -> None:
        """Note that a frame has text of `shown` texels, and count how long that has stood still."""
        if frame != self.last_frame:
            # One frame may be missed, as a window's overlay is a frame of its own.
            is_still = frame - self.last_frame <= 2 and shown == self._shown
            self._still_frames = self._still_frames + 1 if is_still else 1
            self.last_frame, self._shown = frame, shown

    def has(self, glyph: int) -> bool:
        """Whether the glyph has been rasterised."""
        return glyph < len(self.slots) and self.slots[glyph] != 0


class GlyphCache:
    """Gives each size its own glyphs, unless there is no time.

    Rasterising is slow, and an animated size never repeats. So while frames follow one another unread, text
    that is changing size uses the next larger of a few sizes, its rung; and once a frame has spent its
    allowance, a missing glyph is borrowed from the nearest size that has it. Text that has come to rest is
    made exact within a few frames. The first frame, and any that follows a read, is exact at once.
    """

    def __init__(self) -> None:
        self._strikes: dict[tuple[Metrics, float, float], Strike] = {}
        self._stocked: dict[Metrics, list[Strike]] = {}  # those with glyphs, by font
        self.used_bytes = self._bytes_before = self._largest_frame = 0
        self.frame = 0
        self._is_hurried = False
        self._allowance = ALLOWANCE
        self._new_sizes: set[float] = set()
        # The fonts and targets that have lacked glyphs lately; each with its last frame, and how many ran.
        self._sightings: dict[object, tuple[int, int]] = {}

    def strike(self, metrics: Metrics, texels: float, outline: float) -> Strike:
        """A font at one size, grown by `outline` texels."""
        strike = self._strikes.get((metrics, texels, outline))
        if strike is None:
            strike = self._strikes[metrics, texels, outline] = Strike(metrics, texels, outline)
            self.used_bytes += GLYPH_OVERHEAD_BYTES
            if metrics not in self._stocked:
                self._stocked[metrics] = []
                self.used_bytes += FONT_BYTES
        return strike

    def supply(self, drawing: DrawList, wanted: Strike, glyph: int, shown: float, outline: float) -> Strike:
        """The strike to draw a glyph from, which `wanted` lacks. `outline` is in ems."""
        if wanted._judged_frame != self.frame:
            is_changing = self._is_changing(wanted, shown)
            wanted._rung = self._rung_for(wanted.metrics, shown, outline) if is_changing else None
            wanted._judged_frame = self.frame
        strike = wanted
        if self._is_hurried and not wanted.metrics.fixed_texels and self._is_redrawn(drawing):
            strike = wanted._rung or wanted
            if self._allowance <= 0.0 and not strike.has(glyph):
                strike = self._lender(strike, glyph, strike is not wanted) or strike
        if not strike.has(glyph):
            self._rasterise(drawing, strike, glyph)
        if strike is not wanted:
            strike.lent_frame = self.frame
            if drawing.kept is not None:
                drawing.kept.update((strike, PROVISIONAL))
        return strike

    def end_frame(self, is_read: bool) -> None:
        """Move on a frame, and keep to the budget. Nothing queued may still need its glyphs uploaded."""
        self._is_hurried = not is_read
        self._largest_frame = max(self._largest_frame, self.used_bytes - self._bytes_before)
        # The room for one frame's text comes on top, or a frame with more than the budget would thrash.
        if self.used_bytes > BUDGET_BYTES + self._largest_frame:
            self._evict(BUDGET_BYTES + self._largest_frame)
        if self._sightings:
            self._sightings = _recent(self._sightings, self.frame)
        self.frame += 1
        self._bytes_before, self._allowance = self.used_bytes, ALLOWANCE
        self._new_sizes.clear()

    def _rasterise(self, drawing: DrawList, strike: Strike, glyph: int) -> None:
        font, added = strike.metrics.font, 0
        while glyph >= len(strike.slots):
            added += strike.slots.nbytes
            strike.slots = scratch.doubled(strike.slots)
        view = font.rasterise(glyph, strike.texels, strike.outline)
        if view is None:
            strike.slots[glyph] = NO_INK
        else:
            try:
                slot = drawing.images.locate(view, True)[0]
            except GlcoreError as error:
                raise GlcoreError(f"in {font!r} at {strike.texels:g} pixels, {error}") from None
            strike.slots[glyph] = NO_INK - slot if font.is_colored(glyph) else slot
            if not strike.views:
                self._stocked[strike.metrics].append(strike)
            strike.views[glyph] = view
            area = view.rect[2] * view.rect[3]
            added += 4 * area + GLYPH_OVERHEAD_BYTES
            self._allowance -= 1.0 + area / _SMALL_GLYPH_TEXELS
        strike.used_bytes += added
        self.used_bytes += added

    def _is_changing(self, wanted: Strike, shown: float) -> bool:
        """Whether text that lacks glyphs seems to be changing size, rather than to be new."""
        if not self._is_hurried or wanted.metrics.fixed_texels:
            return False
        if wanted._still_frames > 1:
            return wanted._rung is not None and wanted._still_frames < _FRAMES_TO_REST
        self._new_sizes.add(shown)
        frames = self._frames_with(wanted.metrics)
        if frames == 1 and len(self._new_sizes) > _NEW_SIZES:
            self._allowance = 0.0  # A burst's first frame has enough to do, with nothing yet to borrow.
        if shown % 1.0 == 0.0 and not wanted._has_had_its_chance:  # Someone may have chosen a whole size.
            wanted._has_had_its_chance = True
            return len(self._new_sizes) > _NEW_WHOLE_SIZES
        was_changing = wanted._rung is not None and wanted._judged_frame == self.frame - 1
        if was_changing or frames >= _FRAMES_TO_REST or len(self._new_sizes) > _NEW_SIZES:
            return True
        for other in self._stocked[wanted.metrics]:  # Has a size close to this one just gone?
            if other.last_frame == self.frame - 1 and _ratio(other.texels, shown) < _NEIGHBOUR:
                return True
        return False

    def _is_redrawn(self, drawing: DrawList) -> bool:
        """Whether a stand-in would be replaced. What is drawn into a texture just once stays there."""
        target = drawing.scope.target
        return target is None or self._frames_with(ref(target)) > 1

    def _frames_with(self, key: object) -> int:
        """Note that this frame has something, and count the frames in a row that have had it."""
        last, count = self._sightings.get(key, (-1, 0))
        if last != self.frame:
            count += 1
            self._sightings[key] = self.frame, count
        return count

    def _rung_for(self, metrics: Metrics, shown: float, outline: float) -> Strike:
        texels = metrics.stored_texels(
            min(_on_ladder(shown, _RUNGS_AN_OCTAVE, 0.99), font_metrics.MAX_TEXELS)
        )
        width = texels * _on_ladder(outline, _OUTLINES_AN_OCTAVE, 0.5) if outline else 0.0
        return self.strike(metrics, texels, min(width, MAX_OUTLINE_TEXELS))

    def _lender(self, strike: Strike, glyph: int, may_be_any: bool) -> Strike | None:
        """The nearest size that has a glyph. New text that stands still is never put off for want of one."""
        best, least = None, _FURTHEST_LOAN
        for other in self._stocked[strike.metrics]:
            if (may_be_any or other.lent_frame >= 0) and (other.outline > 0.0) == (strike.outline > 0.0):
                distance = _ratio(other.texels, strike.texels)
                if distance < least and other.has(glyph) and _is_outline_alike(other, strike):
                    best, least = other, distance
        return best

    def _evict(self, limit: int) -> None:
        """Drop the strikes that have gone unused for longest. If those in use are too many, start afresh."""
        for strike in sorted(self._strikes.values(), key=_last_frame):
            if self.used_bytes <= limit - BUDGET_BYTES // 64 or _last_frame(strike) >= self.frame - 1:
                break
            del self._strikes[strike.metrics, strike.texels, strike.outline]
            self.used_bytes -= strike.used_bytes
            if strike.views:
                self._stocked[strike.metrics].remove(strike)
            strike._rung = None
        for metrics in self._stocked.keys() - {key[0] for key in self._strikes}:
            del self._stocked[metrics]
            self.used_bytes -= FONT_BYTES
        if self.used_bytes > limit:
            self._strikes, self._stocked, self.used_bytes, self._largest_frame = {}, {}, 0, 0


def _recent(sightings: dict[object, tuple[int, int]], frame: int) -> dict[object, tuple[int, int]]:
    return {key: seen for key, seen in sightings.items() if frame - seen[0] < 2}


def _last_frame(strike: Strike) -> int:
    return max(strike.last_frame, strike.lent_frame)


def _on_ladder(value: float, steps_an_octave: float, rounding: float) -> float:
    return math.pow(2.0, math.floor(math.log2(value) * steps_an_octave + rounding) / steps_an_octave)


def _ratio(first: float, second: float) -> float:
    return first / second if first > second else second / first


def _is_outline_alike(first: Strike, second: Strike) -> bool:
    if not first.outline:
        return True
    return _ratio(first.outline / first.texels, second.outline / second.texels) < _FURTHEST_OUTLINE
