"""What the racer's scenes share."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from glcore import Canvas, Menu, ui

from ...options import Coverable
from .. import art, sounds
from ..view import hud

if TYPE_CHECKING:
    from ..game import Racer


class Screen(Coverable):
    """A scene of the racer."""

    game: "Racer"
    menu: Menu

    def make_menu(
        self, items: Mapping[str, Callable[[], object]] | list[ui.Row], x: float, y: float, width: float
    ) -> Menu:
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
            panel=None,
            on_move=lambda: self.audio.play(sounds.MENU_MOVE, 5),
            on_choose=lambda: self.audio.play(sounds.MENU_SELECT, 5),
        )

    def draw_menu(self, gfx: Canvas) -> None:
        """Draw the menu on the same card as the rest of the text."""
        hud.panel(gfx, self.menu.bounds)
        self.menu.draw(gfx)
