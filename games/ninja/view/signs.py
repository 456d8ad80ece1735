"""The lettering, brush strokes and menus that every screen shares."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from glcore import Input, Label, Menu, Scene, Sprite, ui

from ...options import hint
from ..sounds import song
from .art import BOLD, INK, PAPER, RED, SLANTED, WHITE, picture

FADE_SECONDS = 0.6


def heading(text: str, x: float, y: float, size: float, color: str = WHITE, side: float = 0.5) -> Label:
    """Large slanted text. `side` is 0 to start at x, 0.5 to centre on it, and 1 to end there."""
    return Label(text, x, y, color, size=size, font=SLANTED, anchor=(side, 0.5))


def caption(text: str, x: float, y: float, size: float = 15, color: str = PAPER, side: float = 0.5) -> Label:
    """Small upright text."""
    return Label(text, x, y, color, size=size, font=BOLD, anchor=(side, 0.5))


def swash(x: float, y: float, width: float, height: float, color: str = INK, alpha: float = 0.92) -> Sprite:
    """A stroke of a wide brush, to write on."""
    return Sprite(picture("swash"), x, y, size=(width, height), color=color, alpha=alpha)


def keys(input: Input, actions: str | Sequence[str]) -> str:
    """What an action is bound to, on each device that has it."""
    return " or ".join(
        filter(None, (hint(input, actions, device) for device in ("keyboard", "mouse", "pad")))
    )


def menu(
    scene: Scene,
    items: Mapping[str, Callable[[], object]] | list[ui.Row],
    x: float,
    y: float,
) -> Menu:
    """A menu with the game's look and sounds."""
    return Menu(
        items,
        x,
        y,
        on_move=partial(scene.audio.play, song("menu_move")),
        on_choose=partial(scene.audio.play, song("menu_select"), 1),
        size=19,
        font=BOLD,
        radius=2,
        color=PAPER,
        accent=RED,
        selected_color=WHITE,
        panel=INK + "e8",
    )
