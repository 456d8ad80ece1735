import pytest

import glcore
from glcore.games.ninja import Ninja
from glcore.games.shooter import Shooter


@pytest.mark.parametrize(("game", "module"), [(Ninja, "ninja.scenes.title"), (Shooter, "shooter.scenes")])
@pytest.mark.parametrize("steps", [2, 90])
def test_a_title_uses_the_same_random_numbers_however_fast_it_catches_up(game, module, steps, monkeypatch):
    def next_number():
        with glcore.simulate(game) as sim:
            sim.step()
            sim.game.scenes.reset(type(sim.game.scenes.top))
            sim.step(steps)
            sim.game.scenes.reset(glcore.Scene)
            return sim.game.rng.random()

    spread = next_number()
    monkeypatch.setattr(f"glcore.games.{module}.CATCH_UP_STEPS_PER_FRAME", 10_000)
    assert spread == next_number()
