"""The names of keys, mouse buttons and gamepad controls."""

from collections.abc import Mapping
from string import ascii_lowercase, digits
from types import MappingProxyType

_SIDED_KEYS = ("shift", "control", "alt", "super")
DIRECTIONS = ("left", "right", "up", "down")

# Each is GLFW's constant in lower case, without its "KEY_".
KEYS = (
    *ascii_lowercase,
    *digits,
    *DIRECTIONS,
    *("space", "enter", "escape", "tab", "backspace", "insert", "delete"),
    *("home", "end", "page_up", "page_down"),
    *("caps_lock", "scroll_lock", "num_lock", "print_screen", "pause", "menu"),
    *("apostrophe", "comma", "minus", "period", "slash", "semicolon", "equal"),
    *("left_bracket", "right_bracket", "backslash", "grave_accent", "world_1", "world_2"),
    *(f"{side}_{key}" for key in _SIDED_KEYS for side in ("left", "right")),
    *(f"f{number}" for number in range(1, 26)),
    *(f"kp_{key}" for key in (*digits, "decimal", "divide", "multiply", "subtract", "add", "enter", "equal")),
)

# Both in GLFW's order.
MOUSE_BUTTONS = ("mouse_left", "mouse_right", "mouse_middle", "mouse_back", "mouse_forward")
PAD_BUTTONS = (
    *("a", "b", "x", "y", "left_bumper", "right_bumper", "back", "start", "guide"),
    *("left_thumb", "right_thumb", "up", "right", "down", "left"),
)

PAD_STICKS = ("stick", "right_stick")
PAD_TRIGGERS = ("left_trigger", "right_trigger")
PADS = ("pad1", "pad2", "pad3", "pad4")
_PAD_PARTS = (*PAD_BUTTONS, *PAD_TRIGGERS, *(f"{stick}_{way}" for stick in PAD_STICKS for way in DIRECTIONS))

# Everything that an event can name.
CONTROLS = frozenset((*KEYS, *MOUSE_BUTTONS, *(f"{pad}_{part}" for pad in PADS for part in _PAD_PARTS)))

_PUNCTUATION = {
    " ": "space",
    "'": "apostrophe",
    ",": "comma",
    "-": "minus",
    ".": "period",
    "/": "slash",
    ";": "semicolon",
    "=": "equal",
    "[": "left_bracket",
    "]": "right_bracket",
    "\\": "backslash",
    "`": "grave_accent",
}

# Every name that a game can use without binding it, and the controls that it stands for.
NAMES: Mapping[str, tuple[str, ...]] = MappingProxyType(
    {
        **{control: (control,) for control in sorted(CONTROLS)},
        **{f"pad_{part}": tuple(f"{pad}_{part}" for pad in PADS) for part in _PAD_PARTS},
        **{key: (f"left_{key}", f"right_{key}") for key in _SIDED_KEYS},
        **{symbol: (key,) for symbol, key in _PUNCTUATION.items()},
        "ctrl": ("left_control", "right_control"),
        "esc": ("escape",),
        "return": ("enter",),
    }
)
