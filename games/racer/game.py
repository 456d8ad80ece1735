"""The game: its courses, and the ways between its screens."""

import os
from itertools import cycle

from glcore import Game, ui

from . import art, buttons
from .rules.circuit import Circuit
from .rules.course import SCREEN, load_course
from .scenes.options import Options
from .scenes.play import Play
from .scenes.title import Title
from .view.ground import Ground

BUNDLED_COURSES = ("sakura-park", "koi-lake", "ribbon-knot")
FADE_SECONDS = 0.4


class Racer(Game):
    """`course` is the path of a course file, or the name of a bundled one, to begin with."""

    size = (int(SCREEN.width), int(SCREEN.height))
    window_size = (810, 540)  # small enough for 60 frames a second with no graphics card
    title = "Sakura Sprint"
    background = art.INK
    window_icon = art.ICON

    def __init__(self, course: str | os.PathLike[str] = BUNDLED_COURSES[0]) -> None:
        bundled = {name: load_course(art.HOME / f"{name}.toml") for name in BUNDLED_COURSES}
        first = bundled.get(str(course).lower()) or load_course(course)
        self.courses = [first, *(other for other in bundled.values() if other != first)]

    def start(self) -> None:
        buttons.bind(self.input)
        self.options = ui.Options(self, buttons.ACTIONS)
        self.input.cursor = art.CURSOR
        circuits = [Circuit(course, self.storage) for course in self.courses]
        self.ground = Ground([circuit.road for circuit in circuits])
        self._circuits = cycle(circuits)
        self.circuit = next(self._circuits)
        self.show_title()

    def show_title(self) -> None:
        """Fade to the title."""
        self.scenes.reset(Title(self.circuit), fade=FADE_SECONDS)

    def show_next_course(self) -> None:
        """Fade to the title of the next course."""
        self.circuit = next(self._circuits)
        self.scenes.reset(Title(self.circuit, browsing=isinstance(self.scenes.top, Title)), fade=FADE_SECONDS)

    def show_options(self) -> None:
        """Open the options over the present scene."""
        self.scenes.push(Options(self.options), overlay=True)

    def show_race(self) -> None:
        """Fade to the start of a race."""
        self.scenes.reset(Play(self.circuit), fade=FADE_SECONDS)
