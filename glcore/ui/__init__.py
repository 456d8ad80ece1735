"""Menus: the rows that a `Menu` takes, its skins, and saved options."""

from glcore.ui.key_binding import KeyBinding
from glcore.ui.look import NineSlice
from glcore.ui.options import Options
from glcore.ui.rows import Button, Choice, Heading, Row, Slider, Toggle
from glcore.ui.text_field import TextField

__all__ = [
    "Button",
    "Choice",
    "Heading",
    "KeyBinding",
    "NineSlice",
    "Options",
    "Row",
    "Slider",
    "TextField",
    "Toggle",
]
