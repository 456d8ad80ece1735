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

# The keys whose character depends on the layout, with what a US keyboard prints on them.
US_LABELS: Mapping[str, str] = MappingProxyType(
    {key: key.upper() for key in (*ascii_lowercase, *digits)}
    | {key: symbol for symbol, key in _PUNCTUATION.items() if key != "space"}
    | {"world_1": "World 1", "world_2": "World 2"}
)

_LABELS = {
    "escape": "Esc",
    "mouse_left": "Left click",
    "mouse_right": "Right click",
    "mouse_middle": "Middle click",
    "kp_decimal": "Num .",
    "kp_divide": "Num /",
    "kp_multiply": "Num *",
    "kp_subtract": "Num -",
    "kp_add": "Num +",
    "kp_equal": "Num =",
}
_PAD_LABELS = {
    **{button: button.upper() for button in "abxy"},
    **{
        f"{side}_{part}": f"{side[0]}{part[0]}".upper()
        for side in ("left", "right")
        for part in ("bumper", "trigger")
    },
    "left_thumb": "L3",
    "right_thumb": "R3",
}
_SHORT_WORDS = {"kp": "Num", "control": "Ctrl", "ctrl": "Ctrl"}


def device_of(name: str) -> str:
    """What one of `NAMES` is on: "keyboard", "mouse" or "pad"."""
    return next((device for device in ("mouse", "pad") if name.startswith(device)), "keyboard")


def label_of(name: str, layout: Mapping[str, str]) -> str:
    """One of `NAMES` as a player would know it. `layout` holds the keys that differ from `US_LABELS`."""
    if device_of(name) == "pad":
        pad, _, part = name.partition("_")
        words = _PAD_LABELS.get(part, part.replace("_", " "))
        return words.capitalize() if pad == "pad" and "stick" in part else f"P{pad[1:]} {words}"
    if len(NAMES[name]) == 1:
        (name,) = NAMES[name]
    spelled = " ".join(_SHORT_WORDS.get(word, word.capitalize()) for word in name.split("_"))
    return layout.get(name) or US_LABELS.get(name) or _LABELS.get(name, spelled)


def unusual_labels(layout: Mapping[str, str]) -> dict[str, str]:
    """The keys of a layout that differ from a US keyboard's."""
    return dict(sorted(layout.items() - US_LABELS.items()))


def shortcut_letter(name: str, label: str) -> str:
    """The letter that a key counts as with Ctrl: the one printed on it or, in another script, its US one."""
    return label.lower() if label.isascii() else name
