import numpy as np
from PIL import Image

import glcore
from glcore.assets.paint.platformer import paint
from glcore.games.examples.platformer import ART, Platformer


def test_the_pilot_brings_every_berry_home_and_plays_again():
    with glcore.simulate(Platformer, demo=True) as sim:
        sim.step(840)
        assert sim.game.is_home
        assert sim.game.berries == sim.game.all_berries > 0
        sim.step(70)
        assert (sim.game.is_home, sim.game.berries) == (False, 0)


def test_a_fox_that_falls_in_the_water_returns_to_dry_land():
    with glcore.simulate(Platformer) as sim:
        bank = sim.game.fox
        sim.game.fox = bank._replace(x=285)
        sim.step(60)
        assert sim.game.fox == bank


def test_the_script_paints_the_bundled_level(tmp_path):
    paint(tmp_path)
    assert sorted(file.name for file in tmp_path.iterdir()) == sorted(file.name for file in ART.iterdir())
    for name in ("meadow.tmx", "fox.json"):
        assert (tmp_path / name).read_text() == (ART / name).read_text()
    assert np.array_equal(Image.open(tmp_path / "fox.png"), Image.open(ART / "fox.png"))
