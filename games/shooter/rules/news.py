"""The messages by which the rules tell the effects and the sounds what has happened."""

from enum import Enum, auto
from typing import NamedTuple

import glcore


class Event(Enum):
    """The kinds of news."""

    FIRED = auto()
    ENEMY_HIT = auto()
    ENEMY_POPPED = auto()
    STAR_TAKEN = auto()
    SHIP_HIT = auto()
    BEAD_CANCELLED = auto()
    BOSS_COMING = auto()
    BOSS_STAGGERED = auto()
    BOSS_CRACKING = auto()
    BOSS_POPPED = auto()


class News(NamedTuple):
    """What happened, where, and what it scored."""

    event: Event
    position: glcore.Vec2
    points: int = 0
