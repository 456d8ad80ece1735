"""Who enters each stage, and when."""

from typing import NamedTuple

from .enemies import Arrival, Kind

STRAIGHT, WAVE, CIRCLING, BOUNCING = Kind


class Stage(NamedTuple):
    """A stage's name, a hint, the guns that the ship has in it, and its enemies."""

    name: str
    hint: str
    guns: int
    schedule: tuple[Arrival, ...] = ()
    has_boss: bool = False


def _squad(step: int, kind: Kind, gap_steps: int, *xs: float) -> list[Arrival]:
    """One puff at each x, `gap_steps` apart. Each sets off toward the middle."""
    return [Arrival(step + n * gap_steps, kind, x, 1 if x <= 320 else -1) for n, x in enumerate(xs)]


STAGES = (
    Stage(
        "SAPPHIRE DRIFT",
        "KEEP MOVING: THEY AIM AT WHERE YOU ARE",
        guns=1,
        schedule=(
            *_squad(140, STRAIGHT, 45, 320, 240, 400),
            *_squad(270, WAVE, 30, 200, 200, 200),
            *_squad(420, WAVE, 30, 460, 460, 460),
            *_squad(455, CIRCLING, 0, 120),
            *_squad(760, STRAIGHT, 30, 140, 230, 320, 410, 500),
            *_squad(980, CIRCLING, 50, 420, 220),
            *_squad(1260, BOUNCING, 70, 80, 560),
            *_squad(1540, WAVE, 30, 320, 320, 320, 320),
        ),
    ),
    Stage(
        "EMERALD SHOALS",
        "HOLD FIRE, AND CATCH THE STARS",
        guns=2,
        schedule=(
            *_squad(140, STRAIGHT, 20, 520, 440, 360, 280, 200, 120),
            *_squad(280, CIRCLING, 28, 320, 320, 320, 320),
            *_squad(520, BOUNCING, 24, 60, 60, 60),
            *_squad(740, WAVE, 20, 160, 480, 160, 480, 160, 480),
            *_squad(1040, BOUNCING, 24, 580, 580, 580),
            *_squad(1180, STRAIGHT, 22, 120, 200, 280, 360),
            *_squad(1420, CIRCLING, 28, 200, 440, 200, 440, 200, 440),
        ),
    ),
    Stage(
        "AMBER VEIL",
        "EVERY HEART YOU KEEP EARNS A BONUS",
        guns=3,
        schedule=(
            *_squad(140, WAVE, 16, 140, 260, 380, 500, 380, 260, 140),
            *_squad(340, BOUNCING, 18, 60, 580, 60, 580, 60, 580),
            *_squad(620, STRAIGHT, 12, 320, 250, 390, 180, 460, 110, 530),
            *_squad(800, CIRCLING, 14, 180, 460, 180, 460, 180, 460, 180, 460),
            *_squad(1160, WAVE, 16, 520, 520, 520, 520),
            *_squad(1240, BOUNCING, 22, 60, 60, 60, 60),
            *_squad(1520, CIRCLING, 19, 320, 320, 320, 320, 320, 320),
            *_squad(1640, STRAIGHT, 16, 120, 520, 180, 460),
        ),
    ),
    Stage("QUEEN PUFF", "ONLY YOUR COCKPIT'S WHITE DOT CAN BE HIT", guns=3, has_boss=True),
)
