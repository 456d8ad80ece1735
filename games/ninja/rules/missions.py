"""The missions: their waves, bosses and treasures, and the ranks that they earn."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from glcore import Vec2

from .bosses import DRAGON, FOX, ONI, Boss
from .enemies import BOMB, DARUMA, LANTERN, TENGU, UMBRELLA, WISP, Kind

RANKS = ("Novice", "Genin", "Chūnin", "Jōnin")

Squad: TypeAlias = list[tuple[Kind, Vec2]]
"""Enemies, and where each starts: x is measured from the right edge."""


class Wave(NamedTuple):
    """Enemies that come together. The next wave waits until they are gone."""

    squad: Squad
    hint: str = ""


class Mission(NamedTuple):
    """`view` and `treasure` name pictures; `pace` multiplies the enemies' speeds."""

    title: str
    view: str
    pace: float
    waves: Sequence[Wave]
    boss: Boss
    treasure: str
    treasure_title: str


def line(kind: Kind, count: int, x: float, y: float, across: float = 80, down: float = 0) -> Squad:
    """A row, a column or a slant."""
    return [(kind, Vec2(x + across * place, y + down * place)) for place in range(count)]


def ring(kind: Kind, count: int, x: float, y: float, radius: float = 105) -> Squad:
    """A circle."""
    return [(kind, Vec2.from_angle(360 * place / count, radius) + Vec2(x, y)) for place in range(count)]


_BAMBOO_PASS = (
    Wave(line(LANTERN, 3, 0, 180, 75, 60), "Swipe to slash. Cut several at once for a combo"),
    Wave(line(LANTERN, 5, 0, 340, 70, -52) + line(UMBRELLA, 2, 60, 0, 190) + ring(LANTERN, 5, 480, 230, 85)),
    Wave(line(WISP, 3, 0, 170, 130, 70), "No blade can cut a wisp. Tap to throw a shuriken"),
    Wave(line(UMBRELLA, 4, 0, 0, 120) + line(WISP, 2, 200, 150, 140), "Umbrellas turn shuriken aside"),
    Wave(line(TENGU, 1, 0, 190), "The tengu parries everything. Slash its fire back at it"),
    Wave(ring(LANTERN, 7, 110, 240) + line(TENGU, 1, 500, 140) + line(WISP, 2, 330, 320, 110, -90)),
)
_CASTLE_ROOFS = (
    Wave(
        line(LANTERN, 5, 0, 130, 60, 55) + line(LANTERN, 5, 380, 350, 60, -55) + line(WISP, 2, 150, 150, 260)
    ),
    Wave(line(DARUMA, 2, 0, 0, 200), "A daruma takes three clean cuts. Scrubbing dulls the blade"),
    Wave(line(BOMB, 1, 120, 240) + ring(LANTERN, 6, 120, 240, 120), "Never cut a bomb. Throw at it"),
    Wave(line(TENGU, 2, 0, 140, 60, 170) + line(UMBRELLA, 4, 100, 0, 130)),
    Wave(line(WISP, 4, 0, 130, 90, 65) + line(DARUMA, 1, 60, 0) + line(LANTERN, 6, 420, 200, 75)),
    Wave(ring(WISP, 5, 100, 230, 95) + line(BOMB, 1, 260, 230) + ring(LANTERN, 7, 620, 250)),
)
_DAWN_SEA = (
    Wave(ring(LANTERN, 8, 120, 240, 120) + line(UMBRELLA, 4, 300, 0, 110) + line(WISP, 2, 350, 140, 120)),
    Wave(line(TENGU, 3, 0, 120, 50, 115) + line(DARUMA, 2, 100, 0, 220)),
    Wave(line(BOMB, 3, 0, 170, 260, 60) + line(LANTERN, 6, 120, 130, 110, 42) + line(WISP, 3, 100, 340, 150)),
    Wave(line(DARUMA, 3, 0, 0, 150) + line(WISP, 4, 80, 130, 120, 45) + line(TENGU, 1, 300, 150)),
    Wave(line(UMBRELLA, 6, 0, 0, 100) + ring(LANTERN, 6, 520, 220, 120) + line(BOMB, 1, 520, 220)),
    Wave(
        line(LANTERN, 8, 0, 130, 65, 30)
        + line(LANTERN, 8, 420, 350, 65, -30)
        + line(TENGU, 2, 0, 150, 0, 160)
    ),
)

MISSIONS = (
    Mission("The Bamboo Pass", "dusk", 1.0, _BAMBOO_PASS, ONI, "mirror", "The Sun Mirror"),
    Mission("The Castle Roofs", "night", 1.1, _CASTLE_ROOFS, FOX, "jewel", "The Moon Jewel"),
    Mission("The Dawn Sea", "dawn", 1.22, _DAWN_SEA, DRAGON, "sword", "The Storm Sword"),
)
