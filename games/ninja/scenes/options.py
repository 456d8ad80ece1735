"""Sound, the window and the controls."""

from glcore import Canvas, Menu, ui

from ...options import OptionsScreen
from ..rules.field import HEIGHT
from ..view.art import MUTED, RED
from ..view.signs import caption, heading, menu, swash


class Options(OptionsScreen):
    """Shown over the title or the paused battle."""

    dimming = 0.4

    def build_menu(self, rows: list[ui.Row]) -> Menu:
        """A scroll of rows on the right, for the heading on the left."""
        made = menu(self, rows, 660, HEIGHT / 2)
        made.width, made.row_height = 500, 38
        return made

    def start(self) -> None:
        """Set the screen out."""
        super().start()
        self._title = swash(214, 232, 360, 112, RED, 1)
        self._title.angle = -4
        self._title.add(heading("Options", -10, 0, 52))
        self._note = swash(214, 326, 370, 52)
        self._advice = self._note.add(caption(self.advice, -8, 0, 15, MUTED))

    def update(self, dt: float) -> None:
        """Work the menu."""
        super().update(dt)
        self._advice.text = self.advice

    def draw(self, gfx: Canvas) -> None:
        """Draw over the dimmed scene."""
        self._title.draw(gfx)
        self._note.draw(gfx)
        self.menu.draw(gfx)
