"""The game: its window, its controls and its first scene."""

import glcore

from .controls import ACTIONS, bind
from .rules.arena import HEIGHT, WIDTH
from .rules.stages import STAGES
from .scenes import Options, Play, Title
from .sounds import load_songs
from .view import art


class Shooter(glcore.Game):
    """Starpuff. `stage`, from 1 to 4, is where each run begins; 4 is the boss."""

    size = (WIDTH, HEIGHT)
    title = "Starpuff"
    background = "#080720"
    window_icon = art.ICON
    save_name = "glcore/shooter"

    def __init__(self, stage: int = 1) -> None:
        if not isinstance(stage, int) or not 1 <= stage <= len(STAGES):
            raise ValueError(f"stage is {stage!r}; pass a whole number from 1 to {len(STAGES)}")
        self.first_stage = stage

    def start(self) -> None:
        """Bind the actions and show the title."""
        load_songs()
        art.FONT.has("a")  # The options ask for letters that it lacks, which loads Unicode's tables.
        bind(self.input)
        self.options = glcore.ui.Options(self, ACTIONS)
        self.input.cursor = art.ARROW
        self.scenes.push(Title())

    def update(self, dt: float) -> None:
        """Set the cursor, and turn the sound off or on, except where the key may be being rebound."""
        self.input.cursor = art.SIGHT if isinstance(self.scenes.top, Play) else art.ARROW
        if self.input.pressed("mute") and not isinstance(self.scenes.top, Options):
            self.audio.muted = not self.audio.muted
