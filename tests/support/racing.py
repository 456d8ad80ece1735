"""Ways into the racer, for its tests."""

from contextlib import contextmanager

import numpy as np

import glcore
from glcore.games.racer import Racer, art
from glcore.games.racer.rules.course import load_course
from glcore.games.racer.rules.race import Race
from glcore.games.racer.rules.road import Road

DT = 1 / 60
COURSE_FILE = art.HOME / "sakura-park.toml"


def new_race(file=COURSE_FILE, seed=0):
    return Race(Road(load_course(file)), np.random.default_rng(seed))


def screen(sim):
    return type(sim.game.scenes.top).__name__


def reach(sim, name):
    """Step until the named screen is on top and has faded in, and return it."""
    sim.step_until(lambda: screen(sim) == name and not sim.game.scenes.fading, limit=6000)
    return sim.game.scenes.top


@contextmanager
def at_the_green_light(**options):
    with glcore.simulate(Racer, **options) as sim:
        sim.tap("enter")
        play = reach(sim, "Play")
        sim.step_until(lambda: play.started)
        yield sim, play
