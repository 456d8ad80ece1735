import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view
from support.shooter import playing

from glcore.games.shooter.rules.boss import HEALTH, HEALTH_PER_PATTERN
from glcore.games.shooter.rules.patterns import PATTERNS


@pytest.mark.parametrize("pattern", range(len(PATTERNS)), ids=[pattern.__name__ for pattern in PATTERNS])
def test_a_pattern_keeps_2000_shots_up_and_leaves_a_wide_way_through_but_no_place_to_rest(pattern):
    columns = np.arange(40, 601, 2)
    with playing(stage=4) as (sim, world):
        world.ship.shield_steps = 10_000
        world.boss.health -= pattern * HEALTH_PER_PATTERN
        sim.step_until(lambda: world.boss.beads.pool)
        # For each x: the most room kept by any path to it at 2 pixels a step, and by staying there.
        moving = resting = np.full(len(columns), np.inf)
        counts = []
        for _ in range(1200):
            sim.step()
            xy = world.boss.beads.pool.xy
            counts.append(len(xy))
            x, y = xy[abs(xy[:, 1] - 400) < 30].T
            room = np.hypot(columns[:, None] - x, y - 400).min(axis=1, initial=30) - 6
            moving = np.minimum(sliding_window_view(np.pad(moving, 1, "edge"), 3).max(axis=1), room)
            resting = np.minimum(resting, room)
    assert 2000 <= min(counts[360:]) <= max(counts) < world.boss.beads.pool.capacity
    assert moving.max() > 15
    assert resting.max() < 0


def test_she_cannot_be_hurt_as_she_enters_and_her_shots_go_with_each_pattern():
    with playing(stage=4) as (sim, world):
        sim.press("space")
        sim.step(150)
        assert world.boss.health == HEALTH
        sim.step(120)
        assert world.boss.health < HEALTH
        assert len(world.boss.beads.pool) > 500
        sim.step_until(lambda: world.boss.staggered)
        assert not world.boss.beads.pool
        assert world.boss.health == pytest.approx(HEALTH - HEALTH_PER_PATTERN, abs=2)


def test_two_thousand_shots_and_all_the_rest_are_one_draw_call():
    with playing(stage=4, demo=True) as (sim, world):
        sim.frame()  # paints the backdrop
        sim.step_until(lambda: len(world.boss.beads.pool) > 2000)
        sim.frame()
        assert sim.stats.draw_calls == 1
        assert sim.stats.quads > 2000
