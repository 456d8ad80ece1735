"""Playing by code: the hands of a demo pilot or a test."""

import math
import os
from collections.abc import Iterable
from numbers import Real
from operator import index

from glcore.images.pixels import MAX_SIDE
from glcore.runtime.input import Input
from glcore.window import events
from glcore.window.events import Event
from glcore.window.input_names import US_LABELS


class Controls:
    """Sends an `Input` the events that a player would. They arrive in its next step.

    Pressing what is already down, or releasing what is up, sends nothing, so a pilot can state what it
    wants in every step. An action's name stands for its first key.
    """

    def __init__(self, input: Input | None = None) -> None:
        self.input = Input() if input is None else input
        """The input that receives the events."""
        self._values: dict[str, float] = {}
        self._pointers: dict[int, tuple[float, float]] = {}
        self._down: set[int] = set()

    def press(self, name: str) -> None:
        """Put a key or button down, until it is released."""
        self.hold(name, True)

    def release(self, name: str) -> None:
        """Let a key or button up."""
        self.hold(name, False)

    def tap(self, name: str) -> None:
        """Press and release, both before the next step."""
        self.release(name)
        self.press(name)
        self.release(name)

    def hold(self, name: str, down: object = True) -> None:
        """Have a key or button down if `down` is true, and otherwise up."""
        control = self._first_control(name)
        if control == "mouse_left":
            if down:
                self.pointer_down(*self._pointers.get(0, self.input.pointer))
            else:
                self.pointer_up()
        elif self._moves(control, 1.0 if down else 0.0):
            self._post(events.Press(control) if down else events.Release(control))

    def analog(self, name: str, value: float) -> None:
        """Push a trigger, one direction of a stick, or an action part of the way, from 0 to 1."""
        value = _finite("value", value)
        if not 0 <= value <= 1:
            raise ValueError(f"value is {value}; it runs from 0 to 1, and each direction has its own name")
        control = self._first_control(name)
        if control == "mouse_left":
            self.hold(control, value >= 0.5)
        elif self._moves(control, value):
            self._post(events.Analog(control, value))

    def pointer_down(self, x: float, y: float, id: int = 0) -> None:
        """Touch down at (x, y), in logical pixels. Pointer 0 is the mouse and its left button."""
        if id in self._down:
            self.pointer_move(x, y, id)
        else:
            self._post(events.PointerDown(*self._place(x, y, id)))
            self._down.add(id)

    def pointer_move(self, x: float, y: float, id: int = 0) -> None:
        """Move a pointer, whether it is down or not."""
        before = self._pointers.get(id)
        event = events.PointerMove(*self._place(x, y, id))
        if before != self._pointers[id]:
            self._post(event)

    def pointer_up(self, x: float | None = None, y: float | None = None, id: int = 0) -> None:
        """Lift a pointer: at (x, y), or else where it is."""
        if id not in self._down:
            return
        last_x, last_y = self._pointers[id]
        x, y = last_x if x is None else x, last_y if y is None else y
        self._post(events.PointerUp(*self._place(x, y, id)))
        self._down.remove(id)

    def click(self, x: float, y: float, id: int = 0) -> None:
        """Touch down and lift at (x, y), both before the next step."""
        self.pointer_up(id=id)
        self.pointer_down(x, y, id)
        self.pointer_up(x, y, id)

    def wheel(self, y: float, x: float = 0) -> None:
        """Turn the wheel by `y` notches; positive is away from the player."""
        self._post(events.Wheel(_finite("x", x), _finite("y", y)))

    def type(self, text: str) -> None:
        """Type text. It arrives in `input.typed`, and presses no keys."""
        self._post(events.Text(_text("text", text)))

    def paste(self, text: str | None = None) -> None:
        """Paste text, or else what the game last copied. It arrives in `input.pasted`."""
        self._post(events.Paste(self.input.copied if text is None else _text("text", text)))

    def drop(self, paths: str | os.PathLike[str] | Iterable[str | os.PathLike[str]]) -> None:
        """Drop a file, or several, on the window. They arrive in `input.dropped`."""
        several = [paths] if isinstance(paths, str | os.PathLike) else paths
        for path in [_text("a path", os.fspath(path)) for path in several]:
            self._post(events.Drop(path))

    def close_window(self) -> None:
        """Ask to close the window, as its close button does."""
        self._post(events.CloseRequest())

    def focus(self, focused: bool) -> None:
        """Give the window the keyboard, or take it away, which releases whatever is held."""
        if not focused:
            self._values.clear()
            self._down.clear()
        self._post(events.Focus(bool(focused)))

    def resize(self, width: int, height: int) -> None:
        """Resize the window, in logical pixels. Only a game with `scaling = "resize"` follows it."""
        if not (1 <= index(width) <= MAX_SIDE and 1 <= index(height) <= MAX_SIDE):
            raise ValueError(f"the size is {width} x {height}; each side runs from 1 to {MAX_SIDE}")
        self._post(events.Resize(index(width), index(height)))

    def release_all(self) -> None:
        """Let go of every key, button and pointer."""
        for control in list(self._values):
            self.release(control)
        for pointer in sorted(self._down):
            self.pointer_up(id=pointer)

    def send(self, event: Event) -> None:
        """Send one of `glcore.events`."""
        match event:
            case events.Press(name):
                self.press(name)
            case events.Release(name):
                self.release(name)
            case events.Analog(name, value):
                self.analog(name, value)
            case events.PointerDown(x, y, pointer):
                self.pointer_down(x, y, pointer)
            case events.PointerMove(x, y, pointer):
                self.pointer_move(x, y, pointer)
            case events.PointerUp(x, y, pointer):
                self.pointer_up(x, y, pointer)
            case events.PointerRest(x, y):
                self._post(events.PointerRest(*self._place(x, y, 0)[:2]))
            case events.Wheel(x, y):
                self.wheel(y, x)
            case events.Text(text):
                self.type(text)
            case events.Paste(text):
                self.paste(text)
            case events.Drop(path):
                self.drop(path)
            case events.KeyLabel(name, label):
                if name not in US_LABELS:
                    raise ValueError(
                        f"{name!r} is not a key that a layout changes; name a letter, digit or sign"
                    )
                self._post(events.KeyLabel(name, _text("label", label)))
            case events.CloseRequest():
                self.close_window()
            case events.Focus(focused):
                self.focus(focused)
            case events.Resize(width, height):
                self.resize(width, height)
            case events.Fullscreen(on):
                self._post(events.Fullscreen(bool(on)))
            case _:
                raise TypeError(f"{event!r} is not an event; pass one of the classes in glcore.events")

    def _post(self, event: Event) -> None:
        self.input.post(event)

    def _first_control(self, name: str) -> str:
        if not (controls := self.input.resolve(name)):
            raise ValueError(f"{name!r} has no key or button; give it one with input.bind")
        return controls[0]

    def _moves(self, control: str, value: float) -> bool:
        before = self._values.pop(control, 0.0)
        if value:
            self._values[control] = value
        return value != before

    def _place(self, x: float, y: float, pointer: int) -> tuple[float, float, int]:
        pointer = index(pointer)
        position = self._pointers[pointer] = (_finite("x", x), _finite("y", y))
        return (*position, pointer)


def _text(label: str, text: str) -> str:
    if not isinstance(text, str):
        raise TypeError(f"{label} is {text!r}; pass a string")
    return text


def _finite(label: str, number: float) -> float:
    if not isinstance(number, Real):
        raise TypeError(f"{label} is {number!r}; pass a number")
    if not math.isfinite(number):
        raise ValueError(f"{label} is {number}; pass a finite number")
    return float(number)
