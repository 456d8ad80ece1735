"""A stage in play, on three layers: back, middle and front."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

import glcore

from ..rules.arena import Shots
from ..rules.boss import Boss
from ..rules.world import World
from . import art
from .backdrop import draw_backdrop
from .effects import Effects

JET_FRAME_STEPS = 3
JET = glcore.Animation(art.JETS, JET_FRAME_STEPS / 60)
FIDGET_STEPS = 12
COCKPIT = (0.5, 0.45)  # in fractions of the ship's image


def draw_world(gfx: glcore.Canvas, world: World, effects: Effects, seconds: float, fraction: float) -> None:
    """Draw everything as it is `fraction` of the way from the last step to this one."""
    lag = 1 - fraction
    seconds -= lag / 60
    draw_backdrop(gfx, world.run.stage, seconds)
    with effects.camera.apply(gfx, fraction):
        _draw_middle(gfx, world, seconds, lag)
        _draw_front(gfx, world, effects, lag)
    effects.draw_flash(gfx)


def draw_ship(gfx: glcore.Canvas, position: glcore.Vec2, tilt: float, seconds: float) -> None:
    """The ship and its jet, with the cockpit at `position`."""
    with gfx.push():
        gfx.translate(*position)
        gfx.rotate(tilt)
        gfx.scale(art.ZOOM)
        gfx.draw(art.GLOW, 0, 3, size=(54, 38), color=art.BLUE, alpha=0.5, blend="add")
        gfx.draw(JET.at(seconds), 0, 10, anchor=(0.5, 0))
        gfx.draw(art.SHIP, alpha=art.TINT_ALPHA, anchor=COCKPIT)


def draw_puffs(gfx: glcore.Canvas, xy: ArrayLike, frames: ArrayLike, angle: ArrayLike) -> None:
    """Puffs, each lit from behind like a lantern, so that they stand out although space shows through."""
    gfx.draw_many(art.GLOW, xy, scale=2.4, color=art.RED, alpha=0.5, blend="add")
    gfx.draw_many(art.PUFFS, xy, index=frames, angle=angle, scale=art.ZOOM, alpha=art.TINT_ALPHA)


def _draw_middle(gfx: glcore.Canvas, world: World, seconds: float, lag: float) -> None:
    ship, puffs, stars = world.ship, world.enemies.pool, world.referee.stars.pool
    spin = np.column_stack((np.cos(stars.xy[:, 1] / 24), np.ones(len(stars)))) * art.ZOOM
    gfx.draw_many(art.STAR, stars.xy - lag * stars.velocity, scale=spin)
    _draw_shots(gfx, ship.bolts, [art.BOLT], lag, glow=art.LIME)
    frames = np.where(puffs.flash_steps > 0, art.HIT_FRAME, puffs.age // FIDGET_STEPS % 2)
    draw_puffs(
        gfx, puffs.xy - lag * puffs.velocity, puffs.kind * art.FRAMES + frames, 3 * puffs.velocity[:, 0]
    )
    if world.run.lives:
        position = ship.position - ship.velocity * lag
        draw_ship(gfx, position, ship.tilt, seconds)
        if ship.shield_steps:
            strength = min(ship.shield_steps / 50, 1) * (0.7 + 0.3 * math.sin(30 * seconds))
            gfx.draw(art.RING, *position, scale=art.ZOOM, color=art.SKY, alpha=strength)
    if world.boss:
        _draw_shots(gfx, world.boss.beads, art.BEADS, lag)
        if not world.boss.popped:
            _draw_queen(gfx, world.boss, seconds)


def _draw_front(gfx: glcore.Canvas, world: World, effects: Effects, lag: float) -> None:
    """Aimed shots go over the explosions, and the ship's one weak spot over everything."""
    effects.draw(gfx)
    _draw_shots(gfx, world.enemies.orbs, [art.ORB], lag, glow=art.MAGENTA)
    if world.run.lives:
        position = world.ship.position - world.ship.velocity * lag
        gfx.draw(art.CORE, *position, scale=art.ZOOM)


def _draw_shots(
    gfx: glcore.Canvas, shots: Shots, looks: Sequence[glcore.Texture], lag: float, glow: str | None = None
) -> None:
    xy = shots.pool.xy - lag * shots.pool.velocity
    if glow:
        size = np.multiply(looks[0].size, art.ZOOM) + 14
        gfx.draw_many(art.GLOW, xy, size=size, color=glow, alpha=0.5, blend="add")
    gfx.draw_many(looks, xy, index=shots.pool.look, scale=art.ZOOM, alpha=art.TINT_ALPHA)


def _draw_queen(gfx: glcore.Canvas, queen: Boss, seconds: float) -> None:
    x, y = queen.position + glcore.Vec2(0, 3 * math.sin(2 * seconds))
    frame = art.HIT_FRAME if queen.staggered else int(seconds * 3) % 2
    # Opaque, unlike her subjects: her beads are born behind her.
    gfx.draw(art.QUEEN[frame], x + queen.staggered * 3 * math.sin(60 * seconds), y, scale=art.ZOOM)
