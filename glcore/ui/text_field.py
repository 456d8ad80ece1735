"""The row that takes a line of text."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from string import ascii_lowercase, ascii_uppercase, digits
from typing import TYPE_CHECKING

from glcore.base import arguments
from glcore.base.checks import in_range
from glcore.geometry.rect import Rect
from glcore.text.characters import boundaries
from glcore.ui.keys import Stroke
from glcore.ui.look import Lettering, Pen
from glcore.ui.rows import ValueRow, value_box
from glcore.window.events import PointerDown, PointerEvent
from glcore.window.input_names import device_of

if TYPE_CHECKING:
    from glcore.runtime.input import Input

MAX_LENGTH = 10_000
PAD_CHARACTERS = f"{ascii_uppercase}{ascii_lowercase}{digits}.- "
_BLINK_STEPS = 32
_MARGIN = 0.4  # inside the box, in multiples of the text's size
_BREAKS = re.compile(r"[\t\n\v\f\r\x85\u2028\u2029]+")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


class TextField(ValueRow[str]):
    """A line of text of up to `max_length` characters, with a caret, a selection and the clipboard."""

    _drags = True

    def __init__(
        self,
        label: str,
        value: str = "",
        on_change: Callable[[str], object] | None = None,
        *,
        max_length: int = 200,
    ) -> None:
        self.max_length = arguments.whole_number("max_length", max_length)
        in_range("max_length", max_length, 1, MAX_LENGTH)
        self._caret = self._anchor = 0  # The selection lies between them.
        self._scrolled_to = self._idle_steps = 0
        self._input: Input | None = None
        self._selecting = False  # with the pointer
        super().__init__(label, value, on_change)

    @property
    def selection(self) -> str:
        """The text that is selected."""
        return self.value[slice(*self._span)]

    @property
    def _span(self) -> tuple[int, int]:
        return min(self._caret, self._anchor), max(self._caret, self._anchor)

    def _checked(self, value: str) -> str:
        if not isinstance(value, str):
            raise TypeError(f"value is {value!r}; pass a string")
        if len(value) > self.max_length:
            raise ValueError(
                f"value has {len(value)} characters, and max_length is {self.max_length}; raise it"
            )
        value = _one_line(value)
        if value != getattr(self, "_value", None):
            self._caret = self._anchor = len(value)
        return value

    def _begin_step(self, input: Input) -> None:
        self._input = input
        self._idle_steps += 1

    def _choose(self) -> bool:
        self._editing = not self._editing
        self._move(len(self.value))
        return not self._editing

    def _take_text(self, text: str) -> None:
        start, end = self._span
        room = self.max_length - len(self.value) + end - start
        if text := unicodedata.normalize("NFC", _one_line(text.strip("\r\n")))[: max(room, 0)]:
            self._replace(start, end, text)

    def _take_key(self, stroke: Stroke) -> bool:
        if device_of(stroke.name) == "pad":
            return self._editing and self._take_pad(stroke)
        start, end = self._span
        assert self._input is not None
        match stroke.shortcut if stroke.shortcut in ("a", "c", "x") else stroke.name:
            case "a" if stroke.shortcut:
                self._move(len(self.value))
                self._anchor = 0
            case "c" | "x" if stroke.shortcut and start < end:
                self._input.copy(self.selection)
                if stroke.shortcut == "x":
                    self._replace(start, end, "")
            case "left" | "right" as way:
                target = self._neighbour(way == "right", by_word=bool(stroke.shortcut))
                if start < end and not stroke.shift:
                    target = end if way == "right" else start
                self._move(target, stroke.shift)
            case "home" | "end" as way if self._editing:
                self._move(len(self.value) if way == "end" else 0, stroke.shift)
            case "backspace" | "delete" as key:
                if start == end:
                    start, end = sorted((start, self._neighbour(key == "delete", bool(stroke.shortcut))))
                self._replace(start, end, "")
            case "escape" if self._editing:
                self._editing = False
                return True
            case _:
                return stroke.types and (self._editing or stroke.name != "space")
        self._editing = True
        return True

    def _take_pad(self, stroke: Stroke) -> bool:
        """As on an arcade machine: up and down turn the character before the caret, and right adds one."""
        before = self._neighbour(forward=False)
        if stroke.name == "pad_x":
            self._replace(before, self._caret, "")
        elif stroke.command == "back":
            self._editing = False
        elif stroke.command == "left":
            self._move(before)
        elif stroke.command == "right" and self._caret < len(self.value):
            self._move(self._neighbour(forward=True))
        elif stroke.command == "right" or (stroke.command in ("up", "down") and not self._caret):
            self._take_text(PAD_CHARACTERS[0])
        elif stroke.command in ("up", "down"):
            place = PAD_CHARACTERS.find(self.value[before]) + (1 if stroke.command == "down" else -1)
            self._replace(before, self._caret, PAD_CHARACTERS[place % len(PAD_CHARACTERS)])
        return stroke.command != "choose"

    def _take_pointer(self, event: PointerEvent, box: Rect, lettering: Lettering) -> bool:
        inner = _inner(value_box(box), lettering.size)
        carets = self._carets(lettering, inner)
        index = min(carets, key=lambda index: abs(carets[index] - event.x))
        if isinstance(event, PointerDown):
            self._editing, self._selecting = True, event.x >= value_box(box).left
            self._move(index if self._selecting else len(self.value))
        elif self._selecting:
            self._move(index, extend=True)
        return False

    def _neighbour(self, forward: bool, by_word: bool = False) -> int:
        if by_word:
            stops = [word.end() if forward else word.start() for word in re.finditer(r"\S+", self.value)]
        else:
            stops = boundaries(self.value)
        if forward:
            return next((stop for stop in stops if stop > self._caret), len(self.value))
        return max((stop for stop in stops if stop < self._caret), default=0)

    def _move(self, caret: int, extend: bool = False) -> None:
        self._caret, self._anchor, self._idle_steps = caret, self._anchor if extend else caret, 0

    def _replace(self, start: int, end: int, text: str) -> None:
        before, self._editing = self.value, True
        self._value = before[:start] + text + before[end:]
        self._move(start + len(text))
        if self._value != before and self.on_change is not None:
            self.on_change(self._value)

    def _end_step(self, box: Rect, lettering: Lettering) -> None:
        self._scrolled_to = self._first_shown(
            lettering.carets(self.value), _inner(value_box(box), lettering.size)
        )

    def _first_shown(self, offsets: dict[int, float], inner: Rect) -> int:
        """The text scrolls by whole characters, and no further than it takes to show the caret."""
        if not self._editing:
            return 0

        def first_that_shows(index: int) -> int:
            return next(first for first, x in offsets.items() if abs(offsets[index] - x) <= inner.width)

        caret = max(index for index in offsets if index <= self._caret)
        wanted = min(
            max(self._scrolled_to, first_that_shows(caret)), caret, first_that_shows(len(self.value))
        )
        return next(index for index in offsets if index >= wanted)

    def _carets(self, lettering: Lettering, inner: Rect) -> dict[int, float]:
        """The x of each place that the caret can stand in, whether it shows or not."""
        offsets = lettering.carets(self.value)
        first = offsets[self._first_shown(offsets, inner)]
        leftwards = offsets[len(self.value)] < offsets[0]
        origin = (inner.right if leftwards else inner.left) - first
        return {index: origin + x for index, x in offsets.items()}

    def _draw_value(self, pen: Pen, box: Rect) -> None:
        size = pen.lettering.size
        frame = Rect.from_center(*box.center, box.width, min(1.5 * size, box.height))
        inner = _inner(box, size)
        pen.fill(frame, pen.ink, 0.12)
        carets = self._carets(pen.lettering, inner)
        shown = [index for index, x in carets.items() if inner.left - 0.5 <= x <= inner.right + 0.5]
        if self._editing:
            pen.fill(frame, pen.ink, stroke=max(round(size / 12), 1))
            start, end = self._span
            top, height = box.center.y - 0.55 * size, 1.1 * size
            if selected := [carets[index] for index in shown if start <= index <= end]:
                left, width = min(selected), max(selected) - min(selected)
                if start < end:
                    pen.gfx.rect(left, top, width, height, pen.ink, alpha=0.3 * pen.alpha)
                elif self._idle_steps // _BLINK_STEPS % 2 == 0:
                    pen.gfx.rect(round(left), top, max(round(size / 12), 1), height, pen.ink, alpha=pen.alpha)
        left = min(carets[index] for index in shown)
        pen.write(self.value[shown[0] : shown[-1]], Rect(left, box.y, frame.right - left, box.height), 0)


def _one_line(text: str) -> str:
    return _UNPRINTABLE.sub("", _BREAKS.sub(" ", text))


def _inner(box: Rect, size: float) -> Rect:
    margin = round(_MARGIN * size)
    return Rect(box.x + margin, box.y, max(box.width - 2 * margin, 0), box.height)
