"""The game, and the way from each screen to the next."""

from glcore import Canvas, Game, ui

from .rules.blade import ACTIONS, bind
from .rules.field import HEIGHT, WIDTH
from .rules.missions import MISSIONS
from .rules.records import Records
from .scenes.options import Options
from .scenes.play import Play
from .scenes.title import SHOWN_MISSION, Title
from .sounds import load_songs
from .view.art import CURSOR, ICON, INK, load_pictures, moods
from .view.backdrop import Backdrop
from .view.signs import FADE_SECONDS


class Ninja(Game):
    """Swipe to slash, and tap to throw a shuriken."""

    size = (WIDTH, HEIGHT)
    window_size = (864, 486)  # small enough for 60 frames a second with no graphics card
    title = "Kagekiri"
    background = INK
    window_icon = ICON
    save_name = "glcore/ninja"

    def start(self) -> None:
        """Open on the title."""
        self.backdrop = Backdrop()
        self.backdrop.prepare(SHOWN_MISSION.view)
        self._undrawn = load_pictures()
        load_songs()
        bind(self.input)
        self.options = ui.Options(self, ACTIONS)
        self.input.cursor = CURSOR
        self.records = Records(self.storage)
        self.show_title()

    def draw(self, gfx: Canvas) -> None:
        """Draw each picture once, off screen, so that the atlas does not have to grow in a fight."""
        while self._undrawn:
            gfx.draw(self._undrawn.pop(), -WIDTH, -HEIGHT)

    def show_title(self) -> None:
        """Fade to the title."""
        self.backdrop.prepare(SHOWN_MISSION.view)
        self.scenes.reset(Title(), fade=FADE_SECONDS)

    def show_options(self) -> None:
        """Open the options over the present scene."""
        self.scenes.push(Options(self.options), overlay=True)

    def begin_mission(self, number: int, score: int = 0) -> None:
        """Fade to a mission, counted from 0."""
        self.backdrop.prepare(MISSIONS[number].view)
        moods(MISSIONS[number].boss.kind.name)
        self.scenes.reset(Play(number, score), fade=FADE_SECONDS)
