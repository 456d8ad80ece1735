"""The simple rows of a menu."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from glcore.base import arguments
from glcore.base.checks import in_range
from glcore.geometry.rect import Rect
from glcore.ui.look import Lettering, Pen
from glcore.window.events import PointerDown, PointerEvent, PointerUp

if TYPE_CHECKING:
    from glcore.runtime.input import Input
    from glcore.ui.keys import Stroke

T = TypeVar("T")

_LABEL_SHARE = 0.42  # of a row's width; the rest shows its value
_SLIDER_STEPS = 20


class Row:
    """The base of everything that a `Menu` lists. Its `label` can be rewritten."""

    # The private members are what the menu calls. Each `box` is the row less its margins.
    _selectable = True
    _drags = False  # whether a pointer that goes down on it stays with it
    _editing = False  # whether it has the keys and the pointer to itself

    def __init__(self, label: str) -> None:
        if not isinstance(label, str):
            raise TypeError(f"label is {label!r}; pass a string")
        self.label = label

    def _begin_step(self, input: Input) -> None:
        """Called in every update, selected or not."""

    def _take_key(self, stroke: Stroke) -> bool:
        """The selected row is offered each key before the menu. True if it has used it."""
        return False

    def _take_text(self, text: str) -> None:
        """Typed or pasted."""

    def _take_pointer(self, event: PointerEvent, box: Rect, lettering: Lettering) -> bool:
        """A pointer that went down on this row. True if the event completes a click that chooses it."""
        return isinstance(event, PointerUp)

    def _adjust(self, direction: int) -> None:
        """Left is -1, and right is 1."""

    def _choose(self) -> bool:
        """Enter, A or a click. False if that has only begun something."""
        return True

    def _end_step(self, box: Rect, lettering: Lettering) -> None:
        """Called last in an update, while it is being edited."""

    def _draw(self, pen: Pen, box: Rect, side: float) -> None:
        pen.write(self.label, box, side)


class Button(Row):
    """Calls `action()` when it is chosen."""

    def __init__(self, label: str, action: Callable[[], object] | None = None) -> None:
        super().__init__(label)
        self.action = check_function(action)

    def _choose(self) -> bool:
        if self.action is not None:
            self.action()
        return True


class Heading(Row):
    """Small text over a group of rows. It cannot be selected."""

    _selectable = False

    def _draw(self, pen: Pen, box: Rect, side: float) -> None:
        scale = 1 if pen.lettering.is_bitmap else 0.75
        pen.write(self.label, box.moved(0, round(0.12 * box.height)), side, scale=scale, alpha=0.6)


class ValueRow(Row, Generic[T]):
    """A label on the left, and a value on the right."""

    def __init__(self, label: str, value: T, on_change: Callable[[T], object] | None) -> None:
        super().__init__(label)
        self.on_change = check_function(on_change)
        self.value = value

    @property
    def value(self) -> T:
        """Setting it does not call `on_change`, which is for what the player does."""
        return self._value

    @value.setter
    def value(self, value: T) -> None:
        self._value = self._checked(value)

    def _checked(self, value: T) -> T:
        return value

    def _change(self, value: T) -> None:
        if value != self.value:
            self.value = value
            if self.on_change is not None:
                self.on_change(self.value)

    def _draw(self, pen: Pen, box: Rect, side: float) -> None:
        self._draw_label(pen, box)
        self._draw_value(pen, value_box(box))

    def _draw_label(self, pen: Pen, box: Rect) -> None:
        pen.write(self.label, box._replace(width=box.width * _LABEL_SHARE - 0.4 * pen.lettering.size), 0)

    def _draw_value(self, pen: Pen, box: Rect) -> None:
        raise NotImplementedError


class Slider(ValueRow[float]):
    """A number from `low` to `high`, which moves by `step`: a twentieth of the range unless you give one."""

    _drags = True

    def __init__(
        self,
        label: str,
        value: float = 0.5,
        on_change: Callable[[float], object] | None = None,
        *,
        low: float = 0,
        high: float = 1,
        step: float | None = None,
    ) -> None:
        span = arguments.number("high", high) - arguments.number("low", low)
        if not 0 < span < math.inf:
            raise ValueError(f"low is {low} and high is {high}; pass finite numbers, with high the greater")
        self.low, self.high, self.step = low, high, span / _SLIDER_STEPS if step is None else step
        in_range("step", self.step, span / 1e6, span)
        self._grabbed = False
        super().__init__(label, value, on_change)

    def _checked(self, value: float) -> float:
        in_range("value", value, self.low, self.high)
        return value

    def _adjust(self, direction: int) -> None:
        steps = round((self.value - self.low) / self.step, 6)
        self._move_to(math.floor(steps) + 1 if direction > 0 else math.ceil(steps) - 1)

    def _take_pointer(self, event: PointerEvent, box: Rect, lettering: Lettering) -> bool:
        track = _track(value_box(box), lettering.size)
        # A click on the label only selects the row.
        on_track = event.x >= track.left - lettering.size / 2
        self._grabbed = on_track or (self._grabbed and not isinstance(event, PointerDown))
        if self._grabbed:
            share, steps = (event.x - track.left) / track.width, (self.high - self.low) / self.step
            self._move_to(round(max(share, 0) * steps) if share < 1 else math.ceil(steps))
        return False

    def _move_to(self, steps: int) -> None:
        # Without the rounding, three steps of 0.1 would be 0.30000000000000004.
        value = round(self.low + steps * self.step, 9 - math.floor(math.log10(self.step)))
        self._change(min(max(value, self.low), self.high))

    def _draw_value(self, pen: Pen, box: Rect) -> None:
        size = pen.lettering.size
        track, share = _track(box, size), (self.value - self.low) / (self.high - self.low)
        number = f"{self.value:g}" if abs(self.value) < 1e5 else f"{self.value:.0f}"  # never 1e+06
        if (self.low, self.high) == (0, 1):
            number = f"{100 * self.value:.0f}"
        pen.write(number, box._replace(width=track.left - box.left - 0.7 * size), 1)
        pen.fill(track, pen.ink, 0.25)
        pen.fill(track._replace(width=round(track.width * share)), pen.accent)
        knob = 2 * round(0.4 * size)
        pen.fill(Rect.from_center(track.left + round(track.width * share), box.center.y, knob, knob), pen.ink)


class Toggle(ValueRow[bool]):
    """A switch. `words` are what it says when off and on."""

    def __init__(
        self,
        label: str,
        value: bool = False,
        on_change: Callable[[bool], object] | None = None,
        *,
        words: tuple[str, str] = ("Off", "On"),
    ) -> None:
        super().__init__(label, value, on_change)
        off, on = words
        self.words = (off, on)

    def _checked(self, value: bool) -> bool:
        if value not in (False, True):
            raise TypeError(f"value is {value!r}; pass True or False")
        return bool(value)

    def _adjust(self, direction: int) -> None:
        self._change(direction > 0)

    def _choose(self) -> bool:
        self._change(not self.value)
        return True

    def _draw_value(self, pen: Pen, box: Rect) -> None:
        height = 2 * round(pen.lettering.size / 2)
        switch = Rect(box.right - 2 * height, box.center.y - height / 2, 2 * height, height)
        pen.write(self.words[self.value], box._replace(width=box.width - 2.6 * height), 1)
        pen.fill(switch, pen.accent if self.value else pen.ink, 0.5 if self.value else 0.2)
        knob = Rect(switch.x + height * self.value, switch.y, height, height).inflated(-round(height / 8))
        pen.fill(knob, pen.ink, 1 if self.value else 0.6)


class Choice(ValueRow[Any]):
    """One of `options`, each shown as `str` gives it. `value` is the option itself, at first the first."""

    def __init__(
        self,
        label: str,
        options: Iterable[Any],
        value: Any = None,
        on_change: Callable[[Any], object] | None = None,
    ) -> None:
        self.options = list(options)
        if isinstance(options, str) or not self.options:
            raise ValueError(f"options is {options!r}; pass a list of at least one")
        self._direction = 1
        super().__init__(label, self.options[0] if value is None else value, on_change)

    def _checked(self, value: Any) -> Any:
        # A saved tuple comes back from storage as a list, and an enum as its plain value.
        wanted = tuple(value) if isinstance(value, list) and value not in self.options else value
        if wanted not in self.options:
            raise ValueError(f"value is {value!r}; pass one of the options, {self.options!r:.200}")
        return self.options[self.options.index(wanted)]

    def _adjust(self, direction: int) -> None:
        index = self.options.index(self.value) if self.value in self.options else -1
        self._change(self.options[(index + direction) % len(self.options)])

    def _take_pointer(self, event: PointerEvent, box: Rect, lettering: Lettering) -> bool:
        if clicked := isinstance(event, PointerUp):
            on_left_arrow = abs(event.x - value_box(box).left - lettering.size / 2) < lettering.size
            self._direction = -1 if on_left_arrow else 1
        return clicked

    def _choose(self) -> bool:
        direction, self._direction = self._direction, 1
        self._adjust(direction)
        return True

    def _draw_value(self, pen: Pen, box: Rect) -> None:
        size, y = pen.lettering.size, box.center.y
        pen.write(str(self.value), Rect(box.x + size, box.y, box.width - 2 * size, box.height), 0.5)
        for tip, back in ((box.left, 0.45 * size), (box.right, -0.45 * size)):
            arrow = [(tip, y), (tip + back, y - 0.35 * size), (tip + back, y + 0.35 * size)]
            pen.gfx.polygon(arrow, pen.accent, alpha=pen.alpha)


def value_box(box: Rect) -> Rect:
    """The part of a row that shows its value."""
    label = round(box.width * _LABEL_SHARE)
    return Rect(box.x + label, box.y, box.width - label, box.height)


def check_function(function: T) -> T:
    """Refuse anything else but None."""
    if function is not None and not callable(function):
        raise TypeError(f"{function!r} is not a function; pass the function itself, without calling it")
    return function


def _track(box: Rect, size: float) -> Rect:
    number_width = round(min(3 * size, 0.4 * box.width))
    half_knob, half_height = round(0.4 * size), max(round(size / 8), 1)
    width = max(box.width - number_width - half_knob, 1)
    return Rect(box.x + number_width, box.center.y - half_height, width, 2 * half_height)
