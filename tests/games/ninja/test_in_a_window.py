import numpy as np
from PIL import ImageColor
from support.xvfb import wait_for, xvfb

import glcore
from glcore.games.ninja import Ninja
from glcore.games.ninja.scenes.play import Play
from glcore.games.ninja.view import art

ZOOM = Ninja.window_size[0] / Ninja.size[0]


def zoomed(*logical):
    return tuple(round(value * ZOOM) for value in logical)


BEGIN_ROW, RESUME_ROW, QUIT_ROW = zoomed(380, 353), zoomed(380, 238), zoomed(380, 314)
PAUSE_BUTTON, PAUSE_BAR = zoomed(920, 40), zoomed(915, 40)
SKY = slice(*zoomed(90, 440)), slice(*zoomed(200, 800))
BLADE_YELLOW = (250, 170, 0), (255, 255, 10)
SECOND_DIGIT_OF_SCORE = slice(*zoomed(28, 52)), slice(*zoomed(820, 846))


def test_a_real_drag_draws_the_trail_and_cuts_an_enemy(tmp_path):
    recording = tmp_path / "run.json"
    with xvfb(tmp_path) as desktop, desktop.glcore("play", "ninja", "--record", recording) as process:
        window = desktop.window(Ninja.title)
        desktop.xdotool("windowmove", "--sync", window, 0, 0)

        def shows(place, color):
            return desktop.grab().getpixel(place)[:3] == ImageColor.getrgb(color)

        def pixels(area, low, high):
            colors = np.asarray(desktop.grab())[area]
            return ((colors >= low) & (colors <= high)).all(axis=2).sum()

        def drag():
            """Sweep down the screen, and say whether the blade shows."""
            first, *rest = (zoomed(600, y) for y in range(90, 440, 10))
            moves = [word for point in rest for word in ("mousemove", *point, "sleep", 0.005)]
            desktop.xdotool("mousemove", *first, "mousedown", 1, *moves, "mouseup", 1)
            return pixels(SKY, *BLADE_YELLOW) > 50

        def has_scored():
            drag()
            return pixels(SECOND_DIGIT_OF_SCORE, 230, 255) > 20

        wait_for(lambda: shows(BEGIN_ROW, art.RED))
        desktop.xdotool("mousemove", *BEGIN_ROW, "click", 1)
        wait_for(lambda: shows(PAUSE_BAR, art.PAPER))
        assert not pixels(SKY, *BLADE_YELLOW)
        wait_for(drag)
        wait_for(has_scored)
        desktop.xdotool("mousemove", *PAUSE_BUTTON, "click", 1)
        wait_for(lambda: shows(RESUME_ROW, art.RED))
        desktop.xdotool("mousemove", *QUIT_ROW, "click", 1)
        assert (process.wait(30), process.stderr.read()) == (0, "")

    with glcore.simulate(Ninja, replay=recording) as sim:
        sim.step_until(lambda: isinstance(sim.game.scenes.top, Play))
        play = sim.game.scenes.top
        sim.step_until(lambda: play.battle.score)
        assert play.battle.blade.trail.swept
        assert len(play.view.effects.pieces.children) >= 2
        sim.step_to_end()
    assert sim.game.storage["best"] == play.battle.score
