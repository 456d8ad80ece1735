"""The F3 panel: where a frame's time goes, and why its batches broke."""

from __future__ import annotations

from collections import deque
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

from glcore.base.steps import STEP_SECONDS

if TYPE_CHECKING:
    from glcore.render.canvas import Canvas
    from glcore.render.stats import Stats

_FRAMES_KEPT = 100
_FRAMES_AVERAGED = 30
_WIDTH, _PADDING, _LINE, _GRAPH_HEIGHT = 216, 8, 15, 30
_GRAPH_SECONDS = 2 * STEP_SECONDS
_LATE_SECONDS = 1.25 * STEP_SECONDS
_PANEL, _LABEL, _GOOD, _LATE = "#0b0e16e0", "#9aa7bd", "#5fd68b", "#ff7a66"


class FrameTimes(NamedTuple):
    """In seconds."""

    frame: float
    update: float
    draw: float


class Overlay:
    """Keeps recent timings, and draws them over the game while `visible`."""

    def __init__(self) -> None:
        self.visible = False
        self._times: deque[FrameTimes] = deque(maxlen=_FRAMES_KEPT)

    def note(self, times: FrameTimes) -> None:
        self._times.append(times)

    def lines(self, stats: Stats) -> list[tuple[str, str]]:
        """The panel's labels and values, for a frame that cost `stats`."""
        recent = list(self._times)[-_FRAMES_AVERAGED:] or [FrameTimes(0, 0, 0)]
        frame, update, draw = (fmean(column) for column in zip(*recent, strict=True))
        return [
            ("frame", f"{frame * 1000:.1f} ms, {1 / frame if frame else 0:.0f} fps"),
            ("update", f"{update * 1000:.2f} ms"),
            ("draw", f"{draw * 1000:.2f} ms"),
            ("draw calls", f"{stats.draw_calls:,}"),
            ("quads", f"{stats.quads:,}"),
            ("uploaded", f"{stats.uploaded_bytes / 1000:,.1f} kB"),
            *((f"break: {reason}", f"{count:,}") for reason, count in stats.breaks.items() if count),
        ]

    def draw(self, gfx: Canvas, stats: Stats, pixel_ratio: float) -> None:
        lines = self.lines(stats)
        floor = _PADDING + len(lines) * _LINE + _PADDING // 2 + _GRAPH_HEIGHT
        with gfx.push():
            # The same size on screen however the game is scaled.
            gfx.scale(pixel_ratio * gfx.size[0] / gfx.pixel_size[0])
            gfx.translate(_PADDING, _PADDING)
            gfx.rect(0, 0, _WIDTH, floor + _PADDING, _PANEL, radius=6)
            for row, (label, value) in enumerate(lines):
                y = _PADDING + row * _LINE
                gfx.text(label, _PADDING, y, _LABEL, size=12)
                gfx.text(value, _WIDTH - _PADDING, y, size=12, anchor=(1, 0))
            bar = (_WIDTH - 2 * _PADDING) / _FRAMES_KEPT
            for column, times in enumerate(self._times):
                height = min(times.frame / _GRAPH_SECONDS, 1) * _GRAPH_HEIGHT
                color = _LATE if times.frame > _LATE_SECONDS else _GOOD
                gfx.rect(_PADDING + column * bar, floor - height, bar, height, color)
