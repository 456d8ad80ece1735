import subprocess
import sys

import numpy as np
from PIL import Image
from support.xvfb import TIMEOUT, read_until, xvfb

import glcore
from glcore.cli.games import load_game

GAME = """
import glcore
from glcore import ui

class Form(glcore.Game):
    title = "Form"

    def start(self):
        self.input.bind("jump", "space", "pad_a")
        say = lambda value="clicked": print("now", value)
        rows = [
            ui.Button("Play", say),
            ui.Slider("Music", 0.5, on_change=say),
            ui.Toggle("Hints", on_change=say),
            ui.Choice("Language", ["English", "Deutsch", "Polski"], on_change=say),
            ui.KeyBinding("Jump", "jump", on_change=say),
            ui.TextField("Name", on_change=say),
            *map(str, range(9)),
        ]
        self.menu = glcore.Menu(rows, on_back=self.quit)

    def update(self, dt):
        self.menu.update(self.input)

    def draw(self, gfx):
        self.menu.draw(gfx)
"""


def test_every_row_works_by_real_keys_and_mouse_and_replays_to_the_same_pixels(tmp_path, monkeypatch):
    (tmp_path / "form.py").write_text(GAME)
    monkeypatch.setattr(sys, "path", list(sys.path))
    form = load_game(tmp_path / "form.py")
    with glcore.simulate(form) as sim:
        boxes = [sim.game.menu.row(index) for index in range(6)]

    def at(row, share):
        return "mousemove", round(boxes[row].x + share * boxes[row].width), round(boxes[row].center.y)

    with xvfb(tmp_path) as desktop:
        desktop.xdotool(*at(3, 0.5), "key", "shift")  # at rest on a row as the window opens
        subprocess.run(["setxkbmap", "fr"], env=desktop.env, check=True)
        with desktop.glcore("play", "form.py", "--record", "run.json") as game:
            desktop.window("Form")
            for action, value in [
                (("key", "Return"), "clicked"),
                (("key", "Down", "Left"), "0.45"),
                (("key", "Down", "space"), "True"),
                (("key", "Down", "Left"), "Polski"),
                (("key", "Down", "Return", "z"), "('w', 'pad_a')"),
                (("key", "Down", "type", "Zoé"), "Zoé"),
                (("key", "shift+Left", "shift+Left", "ctrl+x"), "Z"),
                (("key", "Home", "ctrl+v"), "oéZ"),
                ((*at(0, 0.5), "click", 1), "clicked"),
                ((*at(1, 0.8), "mousedown", 1, *at(2, 1), "mouseup", 1), "1"),
                ((*at(2, 0.5), "click", 1), "False"),
                ((*at(3, 0.95), "click", 1), "English"),
                ((*at(4, 0.5), "click", 1, "click", 3), "('w', 'mouse_right', 'pad_a')"),
                ((*at(5, 0.9), "mousedown", 1, *at(5, 0.2), "mouseup", 1, "key", "ctrl+v"), "oé"),
            ]:
                desktop.xdotool(*action)
                while read_until(game, "now")[-1].removesuffix(".0") != f"now {value}":
                    pass
            desktop.xdotool("click", 5, "key", "ctrl+a", "sleep", 0.2, "key", "F12")
            steps = int(read_until(game, "saved")[-1].split()[-2])
            desktop.xdotool("key", "Escape", "Escape")
            assert (game.wait(TIMEOUT), game.stderr.read()) == (0, "")

    with glcore.simulate(form, replay=tmp_path / "run.json") as sim:
        sim.step(steps)
        # Where a glyph lies in the atlas, which depends on the frames drawn before, can change its last bit.
        assert np.abs(sim.frame() - np.asarray(Image.open(tmp_path / "form-1.png"), int)).max() == 0
        sim.step_to_end()
        values = [row.value for row in sim.game.menu.rows[1:6]]
        assert values == [1, False, "English", ("w", "mouse_right", "pad_a"), "oé"]
        assert (sim.input.label("jump"), sim.game.menu.row(1), sim.running) == ("Z", boxes[0], False)
