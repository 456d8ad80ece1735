"""Real windows under Xvfb, driven by real key and mouse events."""

import json
import signal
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
import glcore

class Sketch(glcore.Game):
    size = (160, 120)
    title = "Sketch"
    background = "navy"

    def __init__(self, scaling="fit"):
        self.scaling = scaling

    def start(self):
        self.x, self.dots, self.text = 20.0, [], ""
        self.storage["runs"] = self.storage.get("runs", 0) + 1

    def update(self, dt):
        self.x += self.rng.random() * self.input.axis("left", "right")
        self.text += self.input.typed
        if self.input.held("mouse_left"):
            self.dots.append(self.input.pointer)
        for event in self.input.events:
            print(event)
        if self.input.pressed("escape"):
            self.quit()
        if self.input.pressed("delete"):
            self.missing

    def draw(self, gfx):
        gfx.circle(self.x, 30, 9, "gold")
        gfx.text(f"{self.text} {self.storage['runs']} {self.steps}", 4, 90)
        for x, y in self.dots:
            gfx.rect(x - 2, y - 2, 4, 4, "red")
        if not hasattr(self, "announced"):
            self.announced = print(gfx.driver.api)
"""


@pytest.fixture
def desktop(tmp_path):
    (tmp_path / "sketch.py").write_text(GAME)
    with xvfb(tmp_path) as desktop:
        yield desktop


def shown(desktop, width, height):
    return np.asarray(desktop.grab())[:height, :width, :3]


def test_real_input_replays_headless_to_the_same_pixels(desktop, api, monkeypatch):
    flags = ["--gles"] if api == "gles" else []
    with desktop.glcore("play", "sketch.py", "--record", "run.json", *flags) as game:
        assert read_until(game, "gl")[-1] == api
        window = desktop.window("Sketch")
        desktop.xdotool("keydown", "Right", "mousemove", "--window", window, 100, 60, "mousedown", 1)
        read_until(game, "PointerDown(x=100.0, y=60.0")
        desktop.xdotool("mousemove", "--window", window, 120, 70, "mouseup", 1, "click", 4, "click", 3)
        read_until(game, "Wheel(x=0.0, y=1.0)")
        read_until(game, "mouse_right")
        desktop.xdotool("keyup", "Right", "type", "Hi")
        desktop.xdotool("key", "F12")
        steps = int(read_until(game, "saved")[-1].split()[-2])
        desktop.xdotool("key", "Escape")
        assert game.wait(TIMEOUT) == 0
        assert game.stderr.read() == ""

    monkeypatch.setattr(sys, "path", list(sys.path))
    with glcore.simulate(
        load_game(desktop.home / "sketch.py"), replay=desktop.home / "run.json", api=api
    ) as sim:
        sim.step(steps)
        assert (sim.game.text, sim.game.dots[0], sim.game.x > 20) == ("Hi", (100, 60), True)
        assert np.array_equal(sim.frame(), np.asarray(Image.open(desktop.home / "sketch-1.png")))
        sim.step_to_end()
        assert not sim.running


def test_a_resized_window_is_letterboxed_and_a_click_lands_on_what_is_drawn(desktop, api):
    with desktop.glcore("play", "sketch.py", *(["--gles"] if api == "gles" else [])) as game:
        window = desktop.window("Sketch")
        desktop.xdotool("windowsize", window, 500, 240)
        wait_for(lambda: shown(desktop, 500, 240)[235, 400].tolist() == [0, 0, 128])
        desktop.xdotool("mousemove", "--window", window, 290, 120, "mousedown", 1)
        read_until(game, "PointerDown(x=100.0, y=60.0")
        wait_for(lambda: shown(desktop, 500, 240)[120, 290].tolist() == [255, 0, 0])
        picture = shown(desktop, 500, 240)
    assert picture[60, 90 + 40].tolist() == [255, 215, 0]
    assert picture[:, 90:410].any(axis=2).all()
    assert not picture[:, :90].any()
    assert not picture[:, 410:].any()


def test_a_hidpi_screen_gets_a_larger_window_of_the_same_logical_size(desktop):
    x11.set_scale(desktop, 2)
    with desktop.glcore("play", "sketch.py", "--set", "scaling=resize") as game:
        window = desktop.window("Sketch")
        assert "320x240" in desktop.xdotool("getwindowgeometry", window)
        desktop.xdotool("windowsize", window, 600, 300)
        read_until(game, "Resize(width=300, height=150)")
        desktop.xdotool("mousemove", "--window", window, 500, 200, "click", 1)
        read_until(game, "PointerDown(x=250.0, y=100.0")


def test_f11_fills_the_screen_and_comes_back(desktop):
    with desktop.glcore("play", "sketch.py", "--set", "scaling=resize") as game:
        desktop.window("Sketch")
        desktop.xdotool("key", "F11")
        read_until(game, "Resize(width=1280, height=800)")
        desktop.window("Sketch")
        desktop.xdotool("key", "F11")
        read_until(game, "Resize(width=160, height=120)")


def test_losing_focus_releases_a_held_key(desktop):
    with desktop.glcore("play", "sketch.py") as game:
        desktop.window("Sketch")
        desktop.xdotool("keydown", "Right")
        read_until(game, "Press(name='right')")
        desktop.xdotool("windowfocus", desktop.xdotool("search", "--maxdepth", 0, "--name", "").strip())
        assert "Release(name='right')" in read_until(game, "Focus(focused=False)")


def test_a_crash_shows_the_users_traceback_and_still_writes_the_recording(desktop):
    with desktop.glcore("play", "sketch.py", "--record", "run.json") as game:
        desktop.window("Sketch")
        desktop.xdotool("key", "Delete")
        assert game.wait(TIMEOUT) == 1
        report = game.stderr.read()
    assert report.count("File ") == 1
    assert "self.missing" in report
    events = json.loads((desktop.home / "run.json").read_text())["events"]
    assert ["press", "delete"] in [event[1:] for event in events]


@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", 143), ("SIGHUP", 129)])
def test_a_signal_ends_the_game_quietly_with_its_files_written(desktop, name, status):
    stop = signal.Signals[name]
    inherited = signal.signal(stop, signal.default_int_handler)  # a background job ignores some signals
    with desktop.glcore("play", "sketch.py", "--record", "run.json") as game:
        signal.signal(stop, inherited)
        read_until(game, "gl")
        game.send_signal(stop)
        assert (game.wait(TIMEOUT), game.stderr.read()) == (status, "")
    assert (desktop.home / "run.json").exists()
    assert [json.loads(path.read_text())["data"] for path in desktop.home.rglob("save.json")] == [{"runs": 1}]


def test_auto_falls_back_to_es_and_too_old_a_driver_is_one_message(desktop):
    old = {"MESA_GL_VERSION_OVERRIDE": "3.1"}
    with desktop.glcore("play", "sketch.py", "--steps", 2, MESA_GLES_VERSION_OVERRIDE="3.0", **old) as game:
        assert "gles" in game.communicate(timeout=TIMEOUT)[0].split()
        assert game.returncode == 0
    with desktop.glcore("play", "sketch.py", "--steps", 2, MESA_GLES_VERSION_OVERRIDE="2.0", **old) as game:
        (message,) = game.communicate(timeout=TIMEOUT)[1].splitlines()
        assert game.returncode == 1
    assert all(words in message for words in ("OpenGL 3.3", "OpenGL ES 3.0", "driver"))


def test_a_window_opens_and_closes_beside_a_headless_canvas(desktop):
    script = (
        "import glcore\n"
        "with glcore.offscreen(2, 2) as gfx:\n"
        "    gfx.clear('red'); gfx.read()\n"
        "    for api in ('gl', 'gles'): glcore.run(glcore.Game, steps=2, api=api)\n"
        "    print(gfx.read()[0, 0].tolist())\n"
    )
    assert subprocess.check_output([sys.executable, "-c", script], env=desktop.env) == b"[255, 0, 0, 255]\n"


def test_the_window_has_a_class_for_the_desktop_to_know_it_by(desktop):
    with desktop.glcore("play", "sketch.py"):
        window = desktop.window("Sketch")
        assert desktop.xdotool("search", "--classname", "^sketch$").split() == [window]
        assert desktop.xdotool("search", "--class", "^Sketch$").split() == [window]


HOST = """
import glfw, moderngl, glcore
glfw.init()
window = glfw.create_window(64, 64, "host", None, None)
glfw.make_context_current(window)
ctx = moderngl.create_context()
with glcore.attach(ctx) as hud, glcore.offscreen(8, 8) as other:
    other.clear("red")
    hud.draw(glcore.Texture(other.read()), 4, 4)
    ctx.clear(0, 1, 0, 1)
    hud.finish()
    print(ctx.error, [list(ctx.screen.read((2, y, 1, 1))) for y in (61, 2)])
"""


def test_attached_and_offscreen_canvases_work_in_someone_elses_window(desktop):
    done = subprocess.run([sys.executable, "-c", HOST], env=desktop.env, capture_output=True, text=True)
    assert done.stdout.strip() == "GL_NO_ERROR [[255, 0, 0], [0, 255, 0]]", done.stderr
