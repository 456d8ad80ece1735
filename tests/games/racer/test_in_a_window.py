from PIL import ImageColor
from support.racing import screen
from support.xvfb import wait_for, xvfb

import glcore
from glcore.games.racer import Racer, art, buttons
from glcore.games.racer.rules.car import Drive

ZOOM = Racer.window_size[0] / Racer.size[0]
RACE_ROW = (90, 356)
FIRST_CHECKPOINT_PIP = (31, 97.5)
RESUME_ROW, QUIT_ROW = (370, 307), (370, 391)


def test_real_keys_and_mouse_drive_the_racer(api, tmp_path):
    recording = tmp_path / "run.json"
    options = ["--record", recording, *(["--gles"] if api == "gles" else [])]
    with xvfb(tmp_path) as desktop, desktop.glcore("play", "racer", *options) as process:
        window = desktop.window(Racer.title)
        desktop.xdotool("windowmove", "--sync", window, 0, 0)

        def shows(place, color):
            pixel = desktop.grab().getpixel((int(place[0] * ZOOM), int(place[1] * ZOOM)))
            return pixel[:3] == ImageColor.getrgb(color)

        def mouse(place, *action):
            desktop.xdotool(
                "mousemove", "--window", window, *(round(value * ZOOM) for value in place), *action
            )

        throttle, left = (
            buttons.THROTTLE.center + glcore.Vec2(32, 0),
            buttons.LEFT.center + glcore.Vec2(22, 0),
        )
        wait_for(lambda: shows(RACE_ROW, art.GOLD))
        desktop.xdotool("key", "Return")
        wait_for(lambda: not shows(RACE_ROW, art.GOLD))  # or Up would still move the menu
        desktop.xdotool("keydown", "Up")
        wait_for(lambda: shows(throttle, art.GOLD))
        wait_for(lambda: shows(FIRST_CHECKPOINT_PIP, art.PINK))
        mouse(left, "mousedown", 1)
        wait_for(lambda: shows(left, art.GOLD))
        desktop.xdotool("mouseup", 1, "keyup", "Up", "key", "Escape")
        wait_for(lambda: shows(RESUME_ROW, art.GOLD))
        mouse(QUIT_ROW, "click", 1)
        wait_for(lambda: shows(RACE_ROW, art.GOLD))
        desktop.xdotool("key", "Up", "key", "Return")
        assert (process.wait(30), process.stderr.read()) == (0, "")

    with glcore.simulate(Racer, replay=recording) as sim:
        sim.step_until(lambda: screen(sim) == "Play")
        race = sim.game.scenes.top.race
        sim.step_until(lambda: race.car.drive == Drive(steer=-1, throttle=1))
        assert race.next_checkpoint == 1
        sim.step_to_end()
        assert not sim.running
