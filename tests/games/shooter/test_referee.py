import pytest
from support.shooter import hit_ship, place_puff, playing


@pytest.fixture
def play():
    with playing() as sim_and_world:
        yield sim_and_world


def test_a_popped_puff_scores_and_drops_a_star_that_scores_too(play):
    sim, world = play
    place_puff(world, 320, 290)
    sim.tap("space")
    sim.step(10)
    assert (world.run.score, len(world.enemies.pool), len(world.ship.bolts.pool)) == (100, 0, 0)
    sim.step(30)
    assert (world.run.score, world.run.popped, world.run.stars) == (150, 1, 1)


def test_a_bolt_takes_one_point_of_health_from_one_puff(play):
    sim, world = play
    for _ in range(2):
        place_puff(world, 320, 290, health=3)
    sim.tap("space")
    sim.step(10)
    assert sorted(world.enemies.pool.health) == [2, 3]
    assert world.run.score == 0


@pytest.mark.parametrize(("distance", "lives"), [(7.9, 4), (8, 5)])
def test_only_the_cockpit_can_be_hit(play, distance, lives):
    sim, world = play
    world.enemies.orbs.pool.add(xy=(320 + distance, 400))
    sim.step()
    assert world.run.lives == lives


def test_ramming_a_puff_costs_one_life_and_raises_the_shield(play):
    sim, world = play
    place_puff(world, 320, 370)
    sim.step(20)
    assert world.run.lives == 4


def test_the_shield_lasts_150_steps(play):
    sim, world = play
    hit_ship(sim, world)
    world.enemies.orbs.pool.add(xy=(320, 400))
    sim.step(149)
    assert world.run.lives == 4
    sim.step()
    assert world.run.lives == 3


def test_a_ship_with_no_lives_neither_moves_nor_shoots(play):
    sim, world = play
    for _ in range(5):
        hit_ship(sim, world)
    sim.press("space")
    sim.press("left")
    sim.step(10)
    assert (world.run.lives, world.ship.position, len(world.ship.bolts.pool)) == (0, (320, 400), 0)
