"""The game: its window, its controls and its first scene."""

import glcore

from .rules.arena import HEIGHT, WIDTH
from .rules.stages import STAGES
from .scenes import Title


class Shooter(glcore.Game):
    """Starpuff. `stage`, from 1 to 4, is where each run begins; 4 is the boss."""

    size = (WIDTH, HEIGHT)
    title = "Starpuff"
    background = "#080720"
    save_name = "glcore/shooter"

    def __init__(self, stage: int = 1) -> None:
        if not isinstance(stage, int) or not 1 <= stage <= len(STAGES):
            raise ValueError(f"stage is {stage!r}; pass a whole number from 1 to {len(STAGES)}")
        self.first_stage = stage

    def start(self) -> None:
        """Bind the actions and show the title."""
        for direction, key in {"left": "a", "right": "d", "up": "w", "down": "s"}.items():
            self.input.bind(direction, key, f"pad_{direction}", f"pad_stick_{direction}")
        self.input.bind("fire", "space", "z", "mouse_left", "pad_a", "pad_right_trigger")
        self.input.bind("pause", "escape", "mouse_right", "pad_start")
        self.input.bind("skip", "enter", "fire", "pad_start")
        self.scenes.push(Title())

    def update(self, dt: float) -> None:
        """M turns the sound off and on, in every scene."""
        if self.input.pressed("m"):
            self.audio.muted = not self.audio.muted
