"""Cursors, icons, the clipboard and the rest, in real windows under Xvfb."""

import subprocess
import sys

import numpy as np
import pytest
from PIL import Image
from support import x11
from support.xvfb import TIMEOUT, read_until, wait_for, xvfb

import glcore
from glcore.cli.games import load_game

GAME = """
import numpy as np
import glcore

DOT = glcore.Texture(np.array([[[255, 0, 0], [0, 255, 0]]] * 3, np.uint8), smooth=False)
CURSORS = {"1": "hidden", "2": glcore.Cursor(DOT, (1, 2)), "3": "captured", "4": "text", "5": "hand"}

class Desk(glcore.Game):
    size = (80, 60)
    window_size = (240, 180)
    title = "Desk"
    background = "navy"
    window_icon = "icon.png"

    def __init__(self, scaling="fit"):
        self.scaling = scaling

    def start(self):
        self.log, self.travel = [self.input.label("w")], glcore.Vec2()

    def update(self, dt):
        input = self.input
        for key, cursor in CURSORS.items():
            if input.pressed(key):
                input.cursor = cursor
        if input.pressed("space"):
            input.copy("caf\\u00e9")
        self.travel += input.motion
        if input.pasted or input.dropped or input.pressed("w"):
            self.log.append(input.pasted or input.dropped or input.label("w"))
        for event in input.events:
            print(event, round(self.travel.x))

    def draw(self, gfx):
        gfx.circle(40, 30, 20.5, "gold")

    def window_closing(self):
        self.log.append("asked")
        if self.log.count("asked") == 2:
            self.quit()
"""
ICON = np.random.default_rng(0).integers(0, 256, (24, 32, 4), np.uint8)


@pytest.fixture
def desktop(tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game/desk.py").write_text(GAME)
    Image.fromarray(ICON).save(tmp_path / "game/icon.png")
    with xvfb(tmp_path) as desktop:
        yield desktop


def test_cursors_show_and_a_captured_mouse_meets_no_edge(desktop):
    desktop.xdotool("mousemove", 60, 90)
    with desktop.glcore("play", "game/desk.py") as game:
        window = desktop.window("Desk")
        assert not any("PointerMove" in line for line in read_until(game, "PointerRest(x=20.0, y=30.0) 0"))
        seen = [x11.cursor(desktop)]
        for key in "1245":
            desktop.xdotool("key", key)
            wait_for(lambda: not np.array_equal(x11.cursor(desktop)[0], seen[-1][0]))
            seen.append(x11.cursor(desktop))
        assert not seen[1][0][..., 3].any()
        assert seen[2][0].tolist() == [[[255, 0, 0, 255]] * 3 + [[0, 255, 0, 255]] * 3] * 9
        assert seen[2][1] == (3, 6)
        assert np.array_equal(x11.icon(desktop, window), ICON)

        desktop.xdotool("key", "3")
        read_until(game, "PointerRest")
        for travel in range(30, 121, 30):  # 360 device pixels, in a window of 240
            desktop.xdotool("mousemove_relative", 90, 0)
            read_until(game, f"id=0) {travel}")
            wait_for(lambda: desktop.xdotool("getmouselocation").startswith("x:120 "))
        desktop.xdotool("key", "4")
        read_until(game, "PointerRest(x=20.0, y=30.0) 120")


def test_the_clipboard_drops_layouts_and_closing_all_replay(desktop, monkeypatch):
    def layout(name):
        desktop.xdotool("key", "shift")  # The server has one keyboard for each source of keys.
        subprocess.run(["setxkbmap", name], env=desktop.env, check=True)

    files = [desktop.home / "one é.txt", desktop.home / "game"]
    files[0].write_text("level")
    layout("fr")
    with desktop.glcore("play", "game/desk.py", "--record", "run.json") as game:
        window = desktop.window("Desk")
        desktop.xdotool("key", "space")
        assert wait_for(lambda: x11.clipboard(desktop)) == "café"
        x11.drop(desktop, window, files)
        read_until(game, "game')")
        layout("dvorak")
        desktop.xdotool("key", "comma")
        read_until(game, "Release(name='w')")
        desktop.xdotool("key", "ctrl+v")
        assert read_until(game, "Paste")[-2].startswith("Press(name='period')")
        desktop.xdotool("key", "alt+Return")
        assert not any("enter" in line for line in read_until(game, "Fullscreen(on=True)"))
        for _ in range(2):
            x11.close(desktop, window)
            read_until(game, "CloseRequest")
        assert (game.wait(TIMEOUT), game.stderr.read()) == (0, "")

    monkeypatch.setattr(sys, "path", list(sys.path))
    with glcore.simulate(load_game(desktop.home / "game/desk.py"), replay=desktop.home / "run.json") as sim:
        sim.step_to_end()
    assert sim.game.log == ["Z", [*map(str, files)], ",", "café", "asked", "asked"]
    assert (sim.game.fullscreen, sim.running) == (True, False)


@pytest.mark.parametrize(
    ("scaling", "scale", "multiple", "flags"),
    [("pixel", 1.25, 4, []), ("lowres", 1.5, 4, []), ("lowres", 1.25, 4, ["--gles"])],
)
def test_pixel_art_opens_with_no_black_frame(desktop, monkeypatch, scaling, scale, multiple, flags):
    monkeypatch.setattr(sys, "path", list(sys.path))
    desk = load_game(desktop.home / "game/desk.py")
    with glcore.simulate(desk(scaling), pixel_ratio=multiple) as sim:
        expected = sim.frame()[..., :3]
    blocks = expected[::multiple, ::multiple].repeat(multiple, 0).repeat(multiple, 1)
    assert np.array_equal(expected, blocks) == (scaling == "lowres")
    x11.set_scale(desktop, scale)
    with desktop.glcore("play", "game/desk.py", "--set", f"scaling={scaling}", *flags):
        window = desktop.window("Desk")
        assert f"{80 * multiple}x{60 * multiple}" in desktop.xdotool("getwindowgeometry", window)
        wait_for(
            lambda: np.array_equal(np.asarray(desktop.grab())[: 60 * multiple, : 80 * multiple], expected)
        )
