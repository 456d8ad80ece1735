import pytest

import glcore
from glcore.games.examples.agents import Agents


def test_the_world_stays_under_the_pointer_through_a_zoom_and_a_drag():
    with glcore.simulate(Agents) as sim:
        camera = sim.game.camera
        grabbed = camera.to_world((400, 200))
        sim.pointer_down(400, 200)
        sim.wheel(5)
        sim.step()
        sim.pointer_move(450, 230)
        sim.step()
        assert camera.zoom == pytest.approx(0.25 * 1.2**5)
        assert camera.to_screen(grabbed) == pytest.approx((450, 230))
