import numpy as np
import pytest

import glcore
from glcore.games.shooter.rules.arena import Shots
from glcore.games.shooter.rules.enemies import Arrival, Enemies, Kind
from glcore.games.shooter.rules.ship import Ship
from glcore.games.shooter.rules.stages import STAGES


def flock(*schedule):
    ship = Ship(glcore.Input(), guns=1)
    return Enemies(schedule, ship), ship


def run(enemies, steps):
    for _ in range(steps):
        enemies.update(1 / 60)


def path(kind, x=320):
    enemies, _ = flock(Arrival(0, kind, x, 1))
    points = []
    while not enemies.gone:
        run(enemies, 1)
        points += enemies.pool.xy.tolist()
    return np.array(points)


def test_they_enter_by_step_count():
    enemies, _ = flock(Arrival(7, Kind.WAVE, 200, 1), Arrival(3, Kind.STRAIGHT, 100, 1))
    counts = []
    for _ in range(9):
        run(enemies, 1)
        counts.append(len(enemies.pool))
    assert counts == [0, 0, 0, 1, 1, 1, 1, 2, 2]


def test_the_pools_hold_10_enemies_and_100_shots_and_skip_the_rest():
    enemies, _ = flock(*[Arrival(0, Kind.WAVE, 320, 1)] * 12)
    run(enemies, 1 + 11 * 30)
    assert (len(enemies.pool), len(enemies.orbs.pool)) == (10, 100)


def test_stage_one_has_every_kind():
    assert {arrival.kind for arrival in STAGES[0].schedule} == set(Kind)


def test_a_straight_one_falls_steadily_out_of_the_bottom():
    points = path(Kind.STRAIGHT)
    assert np.allclose(np.diff(points, axis=0), (0, 3.2))
    assert points[-1, 1] > 500


def test_a_wave_follows_a_sine():
    x = path(Kind.WAVE)[:, 0]
    assert np.allclose(x, 320 + 70 * np.sin(np.arange(len(x)) / 22))


def test_a_circler_loops_the_loop():
    steps = np.diff(path(Kind.CIRCLING), axis=0)
    headings = np.unwrap(np.arctan2(steps[:, 1], steps[:, 0]))
    assert headings[-1] - headings[0] > 3 * 2 * np.pi


def test_a_bouncer_turns_back_at_both_walls():
    x = path(Kind.BOUNCING)[:, 0]
    assert (x.min(), x.max()) == pytest.approx((20, 620), abs=3)
    assert np.count_nonzero(np.diff(np.sign(np.diff(x)))) == 2


@pytest.mark.parametrize("kind", Kind)
def test_none_fires_from_beside_the_ship_where_it_could_not_be_dodged(kind):
    assert abs(path(kind)[30::30, 1] - 400).min() > 40


def test_each_fires_every_30_steps_of_its_own_life():
    enemies, _ = flock(Arrival(0, Kind.WAVE, 320, 1), Arrival(7, Kind.WAVE, 320, 1))
    fired_in = []
    for step in range(100):
        run(enemies, 1)
        fired_in += [step] * len(enemies.orbs.pool)
        enemies.orbs.pool.clear()
    assert fired_in == [30, 37, 60, 67, 90, 97]


@pytest.mark.parametrize(("offset", "velocity"), [((30, 40), (3, 4)), ((-200, 0), (-5, 0)), ((0, 0), (0, 5))])
def test_a_shot_flies_5_pixels_a_step_at_where_the_ship_was(offset, velocity):
    enemies, ship = flock(Arrival(0, Kind.STRAIGHT, 300, 1))
    muzzle = glcore.Vec2(300, -30 + 3.2 * 30)
    run(enemies, 30)
    ship.position = muzzle + offset
    run(enemies, 1)
    ship.position = glcore.Vec2(40, 400)
    for _ in range(4):
        enemies.orbs.update(1 / 60)
    assert enemies.orbs.radius == 5
    assert np.allclose(enemies.orbs.pool.xy, [muzzle + glcore.Vec2(*velocity) * 4])


@pytest.mark.parametrize(
    ("xy", "outward"), [((0, 9), (-1, 0)), ((640, 9), (1, 0)), ((9, 0), (0, -1)), ((9, 480), (0, 1))]
)
def test_a_shot_dies_once_it_is_wholly_outside_an_edge(xy, outward):
    shots = Shots(1, radius=5)
    shots.pool.add(xy=xy, velocity=outward)
    counts = []
    for _ in range(5):
        shots.update(1 / 60)
        counts.append(len(shots.pool))
    assert counts == [1, 1, 1, 1, 0]
