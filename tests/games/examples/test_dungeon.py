import numpy as np
import pytest
from PIL import Image

import glcore
from glcore.assets import FOLDER
from glcore.assets.paint.dungeon import paint
from glcore.games.examples.dungeon import FIRES, HEARTS, MONSTERS, Dungeon


@pytest.mark.parametrize("seed", range(4))
def test_every_monster_has_a_way_to_the_hero_and_takes_it(seed):
    with glcore.simulate(Dungeon, seed) as sim:
        game = sim.game
        before = game.flow.distance(game.monsters.xy)
        sim.step(30)
        after = game.flow.distance(game.monsters.xy)
    assert len(after) == MONSTERS
    assert np.isfinite(before).all()
    assert (after < before).mean() > 0.95


def test_the_pilot_fights_its_way_to_the_last_fire_and_plays_again():
    with glcore.simulate(Dungeon, 1, demo=True) as sim:
        game = sim.game
        game.cold = [min(game.cold, key=lambda brazier: game.flow.distance(brazier.position))]
        while game.cold and game.steps < 900:
            sim.step()
        assert (len(game.fires), game.hearts > 0, game.slain > 0) == (1, True, True)
        sim.step(250)
        assert len(game.cold) == FIRES


def test_a_blow_flashes_a_monster_and_shows_its_damage():
    with glcore.simulate(Dungeon) as sim:
        game = sim.game
        game.monsters.xy[0], game.monsters.health[0] = game.hero + np.array([20, 0]), 50
        sim.tap("space")
        sim.step()
        assert game.numbers.value.tolist() == [50 - game.monsters.health[0]]
        x, y = np.rint(game.camera.to_screen(game.monsters.xy[0])).astype(int)
        assert sim.frame()[y - 12 : y, x - 3 : x + 3, :3].min(axis=2).max() > 170


def test_a_hero_who_only_stands_is_overrun():
    with glcore.simulate(Dungeon) as sim:
        sim.game.hearts = HEARTS // 3
        sim.step(240)
        assert (sim.game.hearts, sim.game.is_over) == (0, True)


def test_a_pillar_casts_a_shadow():
    with glcore.simulate(Dungeon) as sim:
        game = sim.game
        pillar = glcore.Vec2(*min(game.pillars, key=game.hero.distance_to))
        game.hero = game.hero_before = pillar - (0, 32)
        game.camera.position = pillar
        game.monsters.clear()
        red = sim.frame()[..., 0]
        behind, beside = np.rint(game.camera.to_screen(np.array([(0, 28), (26, 24)]) + pillar)).astype(int)
    assert 2 * red[behind[1], behind[0]].item() < red[beside[1], beside[0]]


def test_the_script_paints_the_bundled_art(tmp_path):
    paint(tmp_path)
    assert (tmp_path / "dungeon.xml").read_text() == (FOLDER / "dungeon/dungeon.xml").read_text()
    assert np.array_equal(Image.open(tmp_path / "dungeon.png"), Image.open(FOLDER / "dungeon/dungeon.png"))
