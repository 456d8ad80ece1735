"""The music, and a sound for each piece of news."""

from functools import cache

import glcore
from glcore.assets import FOLDER

from .rules.arena import WIDTH
from .rules.news import Event, News

# Each effect's name and priority.
EFFECTS = {
    Event.FIRED: ("shot", 0),
    Event.ENEMY_HIT: ("enemy_hit", 1),
    Event.ENEMY_POPPED: ("explosion", 2),
    Event.BOSS_CRACKING: ("explosion", 2),
    Event.STAR_TAKEN: ("pickup", 3),
    Event.BOSS_STAGGERED: ("boss_explosion", 4),
    Event.BOSS_POPPED: ("boss_explosion", 4),
    Event.BOSS_COMING: ("warning", 5),
    Event.SHIP_HIT: ("player_hit", 6),
}
MENU_PRIORITY = 7
_HOME = FOLDER / "music" / "shooter"


@cache
def song(name: str) -> glcore.Song:
    """A theme or an effect."""
    return glcore.Song(_HOME / f"{name}.mml")


def load_songs() -> None:
    """Read them all now, as a theme takes most of a frame."""
    for file in _HOME.glob("*.mml"):
        song(file.stem)


class Sounds(glcore.Task):
    """Plays each effect from the side of the screen where it happened."""

    def __init__(self, audio: "glcore.Audio") -> None:
        self._audio = audio

    def receive(self, message: News) -> None:
        """Play the news."""
        if message.event in EFFECTS:
            name, priority = EFFECTS[message.event]
            self._audio.play(song(name), priority, pan=message.position.x / WIDTH - 0.5)
