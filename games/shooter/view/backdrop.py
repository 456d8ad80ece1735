"""Space: one pre-rendered picture for each stage, under three depths of passing stars."""

import math
from functools import cache

import numpy as np

import glcore

from ..rules.arena import HEIGHT, WIDTH
from . import art

PLANETS = ((246, 196), (58, 176), (84, 208), (282, 256))  # where each is, in the art's pixels
DRIFT_SECONDS = 30
MARGIN = 40  # how far off screen a star goes before it comes round again
STAR_COLORS = np.array([(255, 255, 255), (150, 200, 255), (255, 226, 170), (170, 160, 255)], np.uint8)

_DEPTH = np.repeat([0, 1, 2], [46, 18, 6])
_SPEED = np.array([16, 38, 80])[_DEPTH]  # pixels a second
_STARS = np.random.default_rng(2).uniform(0, (WIDTH, HEIGHT + 2 * MARGIN), (len(_DEPTH), 2))
_COLORS = STAR_COLORS[np.arange(len(_DEPTH)) % len(STAR_COLORS)]


@cache
def sky(stage: int) -> glcore.Texture:
    """The stage's nebula, far stars and planet, which are drawn into one texture the first time it shows."""
    nebula, planet = art.load(f"nebula{stage}"), art.load(f"planet{stage}")

    def paint(gfx: glcore.Canvas) -> None:
        rng = np.random.default_rng(stage)
        gfx.draw(nebula, anchor=(0, 0))
        xy = rng.integers(0, nebula.size, (320, 2)) + 0.5
        colors = rng.choice(STAR_COLORS, len(xy))
        gfx.draw_many(art.PIXEL, xy, color=colors, alpha=0.08 + 0.4 * rng.random(len(xy)) ** 3)
        gfx.draw(planet, *PLANETS[stage - 1])

    return glcore.Texture.painted(*nebula.size, paint, smooth=False)


def draw_backdrop(gfx: glcore.Canvas, stage: int, seconds: float, warp: float = 0, alpha: float = 1) -> None:
    """Space, `seconds` into a stage. `warp`, from 0 to 1, stretches the stars into streaks."""
    picture = sky(stage)
    hidden = picture.height * art.ZOOM - HEIGHT
    top = -hidden * math.exp(-seconds / DRIFT_SECONDS)
    gfx.draw(picture, 0, top, scale=art.ZOOM, alpha=alpha, anchor=(0, 0))

    xy = _STARS.copy()
    xy[:, 1] = (xy[:, 1] + _SPEED * seconds * (1 + 12 * warp)) % (HEIGHT + 2 * MARGIN) - MARGIN
    twinkle = alpha * (0.55 + 0.2 * np.sin(3 * seconds + _STARS[:, 0]))
    if warp:
        size = np.column_stack((np.full(len(xy), art.ZOOM), warp * _SPEED))
        gfx.draw_many(art.PIXEL, xy, size=size, color=_COLORS, alpha=twinkle)
    else:
        gfx.draw_many(art.SPARKLES, xy, index=_DEPTH, scale=art.ZOOM, color=_COLORS, alpha=twinkle)
