"""What the racer's scenes share."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from glcore import Menu, Scene

from . import art, sounds

if TYPE_CHECKING:
    from .game import Racer


class Screen(Scene):
    """A scene of the racer."""

    game: "Racer"

    def make_menu(self, items: Mapping[str, Callable[[], object]], x: float, y: float, width: float) -> Menu:
        """A menu with the racer's look and sounds."""
        return Menu(
            items,
            x,
            y,
            width=width,
            size=21,
            font=art.SLANTED,
            radius=10,
            color=art.PAPER,
            accent=art.GOLD,
            selected_color=art.INK,
            panel=art.PANEL,
            on_move=lambda: self.audio.play(sounds.MENU_MOVE, 5),
            on_choose=lambda: self.audio.play(sounds.MENU_SELECT, 5),
        )
