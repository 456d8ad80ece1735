"""Sound, the window and the controls."""

from glcore import Canvas, Menu, ui

from ...options import OptionsScreen
from .. import art
from ..rules.course import SCREEN
from ..view import hud
from .screen import Screen


class Options(OptionsScreen, Screen):
    """Shown over the title or the paused race."""

    def build_menu(self, rows: list[ui.Row]) -> Menu:
        menu = self.make_menu(rows, SCREEN.center.x, SCREEN.center.y - 14, 560)
        menu.title, menu.row_height = "OPTIONS", 40
        return menu

    def draw(self, gfx: Canvas) -> None:
        card = self.menu.bounds
        hud.panel(gfx, card._replace(height=card.height + 28))
        self.menu.draw(gfx)
        hud.caption(gfx, self.advice, card.center.x, card.bottom + 6, art.MUTED, 0.5)
