"""What can happen to a game. A window, a simulation, a pilot and a replay all send these same values."""

from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True, slots=True)
class Press:
    """A key or button went down. Key repeat is not a press."""

    name: str


@dataclass(frozen=True, slots=True)
class Release:
    """A key or button came up."""

    name: str


@dataclass(frozen=True, slots=True)
class Analog:
    """A trigger, or one direction of a stick, moved to `value`, from 0 to 1."""

    name: str
    value: float


@dataclass(frozen=True, slots=True)
class PointerDown:
    """A pointer touched down, in logical pixels. Pointer 0 is the mouse and its left button."""

    x: float
    y: float
    id: int = 0


@dataclass(frozen=True, slots=True)
class PointerMove:
    """A pointer moved, whether it is down or only hovering."""

    x: float
    y: float
    id: int = 0


@dataclass(frozen=True, slots=True)
class PointerUp:
    """A pointer that was down lifted."""

    x: float
    y: float
    id: int = 0


@dataclass(frozen=True, slots=True)
class PointerRest:
    """The mouse is at a new place without having moved, as when the window opens under it."""

    x: float
    y: float


@dataclass(frozen=True, slots=True)
class Wheel:
    """The wheel turned, in notches: `y` is positive away from the player, and `x` is sideways."""

    x: float
    y: float


@dataclass(frozen=True, slots=True)
class Text:
    """Characters were typed, as the player's keyboard layout gives them."""

    text: str


@dataclass(frozen=True, slots=True)
class Paste:
    """The player pasted text from the clipboard."""

    text: str


@dataclass(frozen=True, slots=True)
class Drop:
    """The player dropped a file or folder on the window."""

    path: str


@dataclass(frozen=True, slots=True)
class KeyLabel:
    """The keyboard's layout changed, and the key `name` now stands for the character `label`."""

    name: str
    label: str


@dataclass(frozen=True, slots=True)
class Focus:
    """The window gained or lost the keyboard. Losing it releases whatever is held."""

    focused: bool


@dataclass(frozen=True, slots=True)
class Resize:
    """The window has a new size in logical pixels. Only a game with `scaling = "resize"` follows it."""

    width: int
    height: int


@dataclass(frozen=True, slots=True)
class Fullscreen:
    """The player switched fullscreen on or off."""

    on: bool


@dataclass(frozen=True, slots=True)
class CloseRequest:
    """The player asked to close the window."""


PointerEvent: TypeAlias = PointerDown | PointerMove | PointerUp
_KeyEvent: TypeAlias = Press | Release | Analog | Text | Paste | KeyLabel
_WindowEvent: TypeAlias = Focus | Resize | Fullscreen | Drop | CloseRequest
Event: TypeAlias = _KeyEvent | PointerEvent | PointerRest | Wheel | _WindowEvent
