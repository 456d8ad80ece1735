"""What the window shows in place of a watched game: an error, or a fast-forward's progress."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from glcore.render.canvas import Canvas

BACKGROUND, ALARM, CALM = "#12151f", "#ff7a66", "#5fd68b"
_BRIGHT, _DIM, _PANEL = "#eef2f8", "#9aa7bd", "#1e2433"
_SMALLEST_PAGE = (480, 300)  # A smaller window shows the page shrunk.
_MARGIN, _HEADING_SIZE, _TEXT_SIZE, _GAP = 20, 22, 14, 3
_LONGEST_LINE = 600
_POINTER_LINE = re.compile(r"\s*[~^]+\s*")  # It lines up only in a font of fixed width.


class Notice(NamedTuple):
    heading: str
    hint: str
    text: str = ""
    progress: float | None = None  # from 0 to 1

    def draw(self, gfx: Canvas) -> None:
        zoom = min(1, *(side / least for side, least in zip(gfx.size, _SMALLEST_PAGE, strict=True)))
        width, height = gfx.size[0] / zoom, gfx.size[1] / zoom
        room, top, foot = width - 2 * _MARGIN, 2 * _MARGIN + _HEADING_SIZE, height - 2 * _MARGIN
        color = ALARM if self.progress is None else CALM
        gfx.clear(BACKGROUND)
        with gfx.push():
            gfx.scale(zoom)
            gfx.rect(0, 0, width, 4, color)
            gfx.text(self.heading, _MARGIN, _MARGIN, _BRIGHT, size=_HEADING_SIZE)
            if self.progress is not None:
                gfx.rect(_MARGIN, top, room, 10, _PANEL, radius=5)
                gfx.rect(_MARGIN, top, max(room * self.progress, 10), 10, color, radius=5)
            self._draw_text(gfx, top, room, foot - top - _MARGIN / 2)
            gfx.rect(0, foot, width, 2 * _MARGIN, _PANEL)
            gfx.text(self.hint, _MARGIN, foot + _MARGIN, _DIM, size=_TEXT_SIZE, anchor=(0, 0.5))

    def _draw_text(self, gfx: Canvas, top: float, width: float, height: float) -> None:
        """As much as fits of the end, which is where a traceback says what went wrong."""
        rows: list[tuple[str, int, float]] = []
        for line in reversed(self.text.splitlines()):
            if _POINTER_LINE.fullmatch(line):
                continue
            words, indent = line.strip()[:_LONGEST_LINE], min(len(line) - len(line.lstrip()), 8) * 6
            tall = gfx.measure(words or " ", size=_TEXT_SIZE, wrap=width - indent)[1] + _GAP
            if (height := height - tall) < 0 and rows:
                break
            rows.append((words, indent, tall))
        for words, indent, tall in reversed(rows):
            is_place = words.startswith(("Traceback (", 'File "', "at "))
            color = _DIM if is_place else _BRIGHT if indent else ALARM
            gfx.text(words, _MARGIN + indent, top, color, size=_TEXT_SIZE, wrap=width - indent)
            top += tall
