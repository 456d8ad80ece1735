"""Ways into the shooter for its tests."""

from contextlib import contextmanager
from unittest import mock

import glcore
from glcore.games.shooter import Shooter
from glcore.games.shooter.scenes import Play


def reach(sim, scene):
    """Step until a scene of this class is on top and has faded in, and return it."""
    scenes = sim.game.scenes
    sim.step_until(lambda: isinstance(scenes.top, scene) and not scenes.fading)
    return scenes.top


@contextmanager
def playing(stage=1, **options):
    """A simulation at the start of a stage, and its world."""
    # Only for speed: these tests never look at the title.
    with mock.patch("glcore.games.shooter.scenes.ATTRACT_HEAD_START_STEPS", 0):
        sim = glcore.simulate(Shooter, settings={"stage": stage}, **options)
    with sim:
        sim.tap("enter")
        yield sim, reach(sim, Play).world


def place_puff(world, x, y, health=1):
    """A puff that is flying straight down through (x, y)."""
    world.enemies.pool.add(xy=(x, y), entry_x=x, age=round((y + 30) / 3.2), health=health)


def hit_ship(sim, world):
    world.ship.shield_steps = 0
    world.enemies.orbs.pool.add(xy=world.ship.position)
    sim.step()
