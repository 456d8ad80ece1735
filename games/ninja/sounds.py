"""The music, and the effect that goes with each happening."""

from functools import cache

from glcore import Scene, Song
from glcore.assets import FOLDER

from .rules.battle import Battle
from .rules.enemies import CHEST
from .rules.field import WIDTH

_HOME = FOLDER / "music" / "ninja"
EFFECTS = {  # with their priorities
    "slash": ("slash", 1),
    "throw": ("shuriken", 1),
    "glance": ("glance", 2),
    "wound": ("cut", 3),
    "kill": ("cut", 3),
    "deflect": ("deflect", 4),
    "dazed": ("treasure", 5),
    "blast": ("blast", 5),
    "hurt": ("hurt", 6),
}


@cache
def song(name: str) -> Song:
    """A theme or an effect."""
    return Song(_HOME / f"{name}.mml")


def load_songs() -> None:
    """Read them all now, as a theme takes most of a frame."""
    for file in _HOME.glob("*.mml"):
        song(file.stem)


def sound_battle(scene: Scene, battle: Battle) -> None:
    """Play what the latest step calls for."""
    for name, position, enemy, *_ in battle.happenings:
        if name == "boss":
            scene.audio.music(song("boss"), fade=0.4)
        elif name == "kill" and enemy is battle.boss:
            scene.audio.music(None, fade=0.6)
            scene.audio.play(song("blast"), 7)
        elif name == "kill" and enemy and enemy.kind is CHEST:
            scene.audio.play(song("rank_up"), 7)
        elif name in EFFECTS:
            effect, priority = EFFECTS[name]
            scene.audio.play(song(effect), priority, pan=position.x / WIDTH - 0.5)
