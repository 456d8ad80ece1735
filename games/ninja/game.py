"""The game, and the way from each screen to the next."""

from glcore import Game, ui

from .rules.blade import ACTIONS, bind
from .rules.field import HEIGHT, WIDTH
from .rules.missions import MISSIONS
from .rules.records import Records
from .scenes.options import Options
from .scenes.play import Play
from .scenes.title import SHOWN_MISSION, Title
from .sounds import load_songs
from .view.art import CURSOR, ICON, INK, landscape, load_pictures, moods
from .view.signs import FADE_SECONDS


class Ninja(Game):
    """Swipe to slash, and tap to throw a shuriken."""

    size = (WIDTH, HEIGHT)
    title = "Kagekiri"
    background = INK
    window_icon = ICON
    save_name = "glcore/ninja"

    def start(self) -> None:
        """Open on the title."""
        landscape(SHOWN_MISSION.view)
        load_pictures()
        load_songs()
        bind(self.input)
        self.options = ui.Options(self, ACTIONS)
        self.input.cursor = CURSOR
        self.records = Records(self.storage)
        self.show_title()

    def show_title(self) -> None:
        """Fade to the title."""
        landscape(SHOWN_MISSION.view)  # decoded during the fade
        self.scenes.reset(Title(), fade=FADE_SECONDS)

    def show_options(self) -> None:
        """Open the options over the present scene."""
        self.scenes.push(Options(self.options), overlay=True)

    def begin_mission(self, number: int, score: int = 0) -> None:
        """Fade to a mission, counted from 0."""
        landscape(MISSIONS[number].view)
        moods(MISSIONS[number].boss.kind.name)
        self.scenes.reset(Play(number, score), fade=FADE_SECONDS)
