"""A step's events as a menu sees them: key strokes, with their modifiers and repeats, in order."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from glcore.window.events import Analog, Event, Press, Release, Text
from glcore.window.input_names import NAMES, US_LABELS, shortcut_letter

if TYPE_CHECKING:
    from glcore.runtime.input import Input

COMMANDS = {
    "choose": ("enter", "kp_enter", "space", "pad_a", "pad_start"),
    "back": ("escape", "pad_b"),
    "up": ("up", "w", "pad_up", "pad_stick_up"),
    "down": ("down", "s", "pad_down", "pad_stick_down"),
    "left": ("left", "a", "pad_left", "pad_stick_left"),
    "right": ("right", "d", "pad_right", "pad_stick_right"),
    **{key: (key,) for key in ("page_up", "page_down", "home", "end")},
}
_COMMAND_OF = {
    control: command for command, names in COMMANDS.items() for name in names for control in NAMES[name]
}
_SHIFT, _CONTROL, _ALT = {*NAMES["shift"]}, {*NAMES["control"], *NAMES["super"]}, {*NAMES["alt"]}
_MODIFIERS = _SHIFT | _CONTROL | _ALT


class Stroke(NamedTuple):
    """A key or button going down, or repeating."""

    name: str  # any pad's is "pad_a", and so on
    command: str | None  # what it means to a menu
    shift: bool
    shortcut: str | None  # with Ctrl or Cmd: the key's letter, or else its name
    repeat: bool

    @property
    def types(self) -> bool:
        """Whether the key also sends text."""
        return self.name in US_LABELS or self.name == "space"


class Keys:
    """Only a key that the menu saw go down repeats, so one that is still held from play does nothing."""

    def __init__(self) -> None:
        self._latest: str | None = None
        self._text_is_stray = False

    def read(self, input: Input) -> Iterator[Stroke | Event]:
        """Strokes in place of the presses, and the other events as they are."""
        # A slow frame can hold all of Shift+Left, so the modifiers are wound back to the start of the step.
        modifiers = set(filter(input.held, _MODIFIERS)) if input.events or self._latest else set()
        for event in reversed(input.events):
            if isinstance(event, Press | Release) and event.name in _MODIFIERS:
                modifiers ^= {event.name}
        pushed = set()
        for event in input.events:
            if isinstance(event, Press | Release) and event.name in _MODIFIERS:
                modifiers ^= {event.name}
            match event:
                case Press(name) | Analog(name, _) if input.pressed(name) and name not in pushed:
                    pushed.add(name)
                    self._latest, self._text_is_stray = name, False
                    yield _stroke(input, name, modifiers, repeat=False)
                case Release(name) if name == self._latest:
                    self._latest, self._text_is_stray = None, False
                case Text() if self._text_is_stray:
                    pass
                case _:
                    yield event
        if self._latest and not input.held(self._latest):  # a stick, or a key that came up unseen
            self._latest, self._text_is_stray = None, False
        if self._latest and not input.pressed(self._latest) and input.repeated(self._latest):
            yield _stroke(input, self._latest, modifiers, repeat=True)

    def forget(self) -> None:
        """Keep the key that is down from repeating."""
        self._latest = None

    def drop_text(self, stroke: Stroke) -> None:
        """Call when a stroke was a command, so that S, say, does not type in the row that it has moved to."""
        self._text_is_stray = stroke.types


def _stroke(input: Input, control: str, modifiers: set[str], repeat: bool) -> Stroke:
    # The game's own keys for "up" and the like work too, unless the menu has a use for them.
    aliases = (
        command for command, names in COMMANDS.items() for name in names if control in input.resolve(name)
    )
    command = _COMMAND_OF.get(control) or next(aliases, None)
    shortcut = None
    if modifiers & _CONTROL and not modifiers & _ALT:  # Windows gives AltGr, which types, as both
        shortcut = shortcut_letter(control, input.label(control)) if control in US_LABELS else control
    name = f"pad{control[4:]}" if control.startswith("pad") else control
    return Stroke(name, command, bool(modifiers & _SHIFT), shortcut, repeat)
