import numpy as np
from PIL import Image

import glcore
from glcore.assets.paint.platformer import paint
from glcore.games.examples.platformer import ART, Platformer


def test_the_pilot_brings_every_berry_home_and_plays_again():
    with glcore.simulate(Platformer, demo=True) as sim:
        sim.step(1400)
        assert sim.game.is_home
        assert sim.game.berries == sim.game.all_berries > 0
        sim.step(110)
        assert (sim.game.is_home, sim.game.berries) == (False, 0)


def test_a_fox_that_falls_in_the_water_returns_to_dry_land():
    with glcore.simulate(Platformer) as sim:
        bank = sim.game.fox
        sim.game.fox = bank._replace(x=285)
        sim.step(60)
        assert sim.game.fox == bank


def test_the_fox_climbs_the_ladder_stands_on_top_and_climbs_down():
    with glcore.simulate(Platformer) as sim:
        game = sim.game
        top, *_, foot = (game.level.center_of(*cell) for cell in game.level.cells("items", type="ladder"))
        game.fox = glcore.Rect(foot.x - 5, foot.y - 7, 10, 15)
        for key, ground in (("up", top.y - 8), ("down", foot.y + 8)):
            sim.press(key)
            sim.step(100)
            sim.release(key)
            sim.step(20)
            assert (game.fox.bottom, game.airtime, game.is_climbing) == (ground, 0, False)


def test_the_lift_carries_a_fox_that_stands_still():
    with glcore.simulate(Platformer) as sim:
        game = sim.game
        game.fox = glcore.Rect(game.lift.x, game.lift.rect.top - 15, 10, 15)
        sim.step(180)
        assert game.fox.x == game.lift.x == game.lift_start + game.lift.properties["travel"]


def test_the_script_paints_the_bundled_level(tmp_path):
    paint(tmp_path)
    assert sorted(file.name for file in tmp_path.iterdir()) == sorted(file.name for file in ART.iterdir())
    for name in ("meadow.tmx", "fox.json"):
        assert (tmp_path / name).read_text() == (ART / name).read_text()
    assert np.array_equal(Image.open(tmp_path / "fox.png"), Image.open(ART / "fox.png"))
