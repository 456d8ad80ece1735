import numpy as np
import pytest
from support.xvfb import TIMEOUT, wait_for, xvfb

import glcore
from glcore.games.shooter import Shooter
from glcore.games.shooter.scenes import Play

# The real game, which also says where it is, so that the test goes at the game's pace.
TALKING_GAME = """
from glcore.games import shooter

class Shooter(shooter.Shooter):
    def update(self, dt):
        super().update(dt)
        scene = self.scenes.top
        if not self.scenes.fading:
            x = round(scene.world.ship.position.x) if hasattr(scene, "world") else ""
            print(type(scene).__name__, x)
"""


def wait_to_hear(game, words):
    assert any(line.startswith(words) for line in game.stdout), game.stderr.read()


def ship_shows_at(desktop, x):
    red, _, blue = np.asarray(desktop.grab())[380:420, :640, :3].astype(int).transpose(2, 0, 1)
    _, columns = np.nonzero((blue > 230) & (red < 90))
    return len(columns) > 100 and abs(np.median(columns) - x) < 4


def test_the_ship_follows_the_real_mouse_and_tilts(tmp_path, api):
    (tmp_path / "talking.py").write_text(TALKING_GAME)
    flags = ["--gles"] if api == "gles" else []
    with (
        xvfb(tmp_path) as desktop,
        desktop.glcore("play", "talking.py", "--record", "run.json", *flags) as game,
    ):
        window = desktop.window("Starpuff")
        desktop.xdotool("windowmove", window, 0, 0)
        wait_to_hear(game, "Title")
        desktop.xdotool("mousemove", "--window", window, 320, 234, "click", 1)
        wait_to_hear(game, "Play 320")
        desktop.xdotool("mousemove", "--window", window, 520, 400)
        wait_to_hear(game, "Play 520")
        wait_for(lambda: ship_shows_at(desktop, 520))
        desktop.xdotool("mousemove", "--window", window, 100, 400, "click", 1)
        wait_to_hear(game, "Play 100")
        desktop.xdotool("key", "Escape")
        wait_to_hear(game, "Pause")
        desktop.xdotool("key", "Up", "Return")
        wait_to_hear(game, "Title")
        desktop.xdotool("key", "Up", "Return")
        assert (game.communicate(timeout=TIMEOUT)[1], game.returncode) == ("", 0)

    tilts, shots = [], 0
    with glcore.simulate(Shooter, replay=tmp_path / "run.json") as sim:
        while sim.running and sim.steps < sim.replay_steps:
            sim.step()
            if isinstance(scene := sim.game.scenes.top, Play):
                tilts.append(scene.world.ship.tilt)
                shots = max(shots, len(scene.world.ship.bolts.pool))
    assert (max(tilts), min(tilts), shots) == pytest.approx((2 * 0.15 * 200, -75, 1))
