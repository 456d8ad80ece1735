"""`glcore play --watch` in a real window, with its files edited under it."""

import json
import os
import signal
from contextlib import contextmanager

import numpy as np
import pytest
from PIL import Image, ImageColor
from support.xvfb import read_until, wait_for, xvfb

from glcore.runtime import notice

GAME = """
import gc, json, typing
from pathlib import Path
import glcore
import rules

ART = glcore.Texture(Path(__file__).with_name("art.png"))
LEVELS = sorted(path.name for path in Path(__file__).with_name("levels").iterdir())

class Watched(glcore.Game):
    size, title, save_name = (480, 300), "Watched", "watched"

    def start(self):
        self.storage["runs"] = self.storage.get("runs", 0) + 1
        self.x, self.luck, self.drawn, self.heard = 0, self.rng.random(), False, 0
        Path("log.txt").write_text(Path("log.txt").read_text() + "started ")

    def update(self, dt):
        rules.step(self)
        self.heard += bool(self.audio.listeners)
        if self.input.pressed("space"):
            self.x += rules.STRIDE
            self.storage["presses"] = self.storage.get("presses", 0) + 1
            self.storage.save()
            print("pressed", flush=True)
        if self.input.pressed("enter"):
            print("holding", self.input.held("right"), flush=True)

    def draw(self, gfx):
        gfx.draw(ART, 240, 150, size=(480, 300))
        rules.draw(gfx)
        if not self.drawn:
            self.drawn = True
            alive = sum(type(each).__name__ == "Texture" and each.size == (3, 3) for each in gc.get_objects())
            seen = dict(x=self.x, luck=self.luck, steps=self.steps, heard=self.heard, alive=alive)
            print("shown", json.dumps(seen | {"levels": LEVELS}), flush=True)

HINT = typing.Optional[Watched]
"""


def rules(stride=1, step="pass", draw="pass"):
    return (
        f"import glcore, time\nSTRIDE = {stride}\ndef step(game):\n    {step}\ndef draw(gfx):\n    {draw}\n"
    )


class Session:
    def __init__(self, desktop, process):
        self.desktop, self.process, self.home = desktop, process, desktop.home

    def edit(self, name, text):
        """As careful editors do: write another file, and rename it. The time is kept, to fool Python."""
        before = (self.home / name).stat()
        (self.home / "draft~").write_text(text)
        os.utime(self.home / "draft~", ns=(before.st_atime_ns, before.st_mtime_ns))
        (self.home / "draft~").replace(self.home / name)

    def shown(self):
        return json.loads(read_until(self.process, "shown")[-1].removeprefix("shown"))

    def press(self, key, answer):
        self.desktop.xdotool("key", key)
        return read_until(self.process, answer)[-1]

    def wait_for_color(self, color, at=(240, 240)):
        wait_for(lambda: self.desktop.grab().getpixel(at) == ImageColor.getrgb(color))

    def wait_for_error(self, text):
        assert any(text in line for line in self.process.stderr)
        self.wait_for_color(notice.ALARM, (100, 1))

    def saved(self):
        (file,) = self.home.glob("data/glcore/*/save.json")
        return json.loads(file.read_bytes())["data"]


@pytest.fixture
def watch(tmp_path):
    (tmp_path / "levels").mkdir()
    for name, text in {"game.py": GAME, "rules.py": rules(), "log.txt": "", "notes.txt": ""}.items():
        (tmp_path / name).write_text(text)
    Image.new("RGB", (3, 3), "red").save(tmp_path / "art.png")

    @contextmanager
    def watch(*options):
        with (
            xvfb(tmp_path, (640, 480)) as desktop,
            desktop.glcore("play", "game.py", "--watch", *options, GLCORE_AUDIO="null") as process,
        ):
            yield Session(desktop, process)

    return watch


def test_code_and_art_are_edited_and_the_code_is_broken_and_mended(watch, tmp_path):
    with watch("--record", "run.json") as game:
        first = game.shown()
        window = game.desktop.window("Watched")
        game.wait_for_color("red")
        for _ in range(3):
            game.press("space", "pressed")
        game.desktop.xdotool("key", "F6")
        game.desktop.window("held")

        game.edit("notes.txt", "Not one of the game's files.")
        game.edit("rules.py", rules(stride=7))
        held = game.shown()
        assert (held["x"], held["luck"], held["heard"]) == (21, first["luck"], 0)
        assert held["steps"] > first["steps"]

        Image.new("RGB", (3, 3), "blue").save(tmp_path / "art.png")
        assert game.shown() == held
        game.wait_for_color("blue")

        game.edit("rules.py", "STRIDE = = 7")
        game.wait_for_error("SyntaxError")
        game.edit("rules.py", rules(step="game.storage.clear(); assert game.x < 2, 'too far'"))
        game.wait_for_error("too far")
        ink = np.asarray(game.desktop.grab())[50:200] != ImageColor.getrgb(notice.BACKGROUND)
        assert ink.any(axis=2).sum() > 1000
        assert game.saved() == {"runs": 1, "presses": 3}
        shader = "vec4 effect(vec4 c, vec2 uv) { return nonsense; }"
        draw = f"gfx.push()\n    with gfx.shader(glcore.Shader({shader!r})): gfx.rect(0, 0, 9, 9, 'red')"
        game.edit("rules.py", rules(draw=draw))
        game.wait_for_error("nonsense")

        game.edit("rules.py", rules(stride=2))
        while (mended := game.shown())["x"] != 6:
            pass
        assert mended == held | {"x": 6}
        game.wait_for_color("blue")
        game.desktop.xdotool("key", "F6")
        game.desktop.window("^Watched$")
        game.press("space", "pressed")
        assert game.desktop.window("^Watched$") == window
        game.process.terminate()
        game.process.wait()
        assert game.saved() == {"runs": 1, "presses": 4}
    assert (tmp_path / "log.txt").read_text().count("started") == 6
    assert [row[1:] for row in json.loads((tmp_path / "run.json").read_bytes())["events"]].count(
        ["press", "space"]
    ) == 4


def test_new_files_a_lost_key_and_a_restart_in_a_long_fast_forward(watch, tmp_path):
    (tmp_path / "art.png").rename(tmp_path / "aside")
    (tmp_path / "rules.py").rename(tmp_path / "later")
    with watch() as game:
        game.wait_for_error("No module named 'rules'")
        (tmp_path / "later").rename(tmp_path / "rules.py")
        game.wait_for_error("there is no image")
        (tmp_path / "aside").rename(tmp_path / "art.png")
        game.shown()
        window = game.desktop.window("^Watched$")
        wait_for(lambda: "480x300" in game.desktop.xdotool("getwindowgeometry", window))
        (tmp_path / "levels/two").touch()
        assert game.shown()["levels"] == ["two"]
        (tmp_path / "levels").rename(tmp_path / "old")
        game.wait_for_error("FileNotFoundError")
        (tmp_path / "levels").mkdir()
        assert game.shown()["levels"] == []

        game.desktop.xdotool("keydown", "Right")
        game.press("space", "pressed")
        game.edit("rules.py", rules(step="if game.input.held('right'): raise SystemExit"))
        game.wait_for_color(notice.ALARM, (100, 1))
        game.desktop.xdotool("keyup", "Right")
        game.edit("rules.py", rules())
        game.shown()
        assert game.press("Return", "holding") == "holding False"

        game.edit("rules.py", rules(step="time.sleep(0.3 * (not game.audio.listeners))"))
        game.wait_for_color(notice.CALM, (100, 1))
        game.desktop.xdotool("key", "F5")
        assert game.shown()["x"] == 0
        wait_for(lambda: game.saved() == {"runs": 2, "presses": 1})


def test_an_endless_loop_gives_way_to_the_next_edit(watch):
    with watch("--demo") as game:
        game.shown()
        game.edit("rules.py", rules(step="print('stuck', flush=True)\n    while True: pass"))
        read_until(game.process, "stuck")
        game.edit("rules.py", rules())
        assert game.shown()["alive"] == 1
        assert not list(game.home.glob("data/glcore/*"))


def test_a_game_that_exits_with_a_complaint_waits_for_an_edit(watch):
    with watch() as game:
        game.shown()
        for old, new in [
            ("def start(self):", "def start(self):\n        raise SystemExit"),
            ("rules.draw(gfx)", "raise SystemExit('no art')"),
        ]:
            game.edit("game.py", GAME.replace(old, new))
            game.wait_for_error("the game called sys.exit(")
            game.edit("game.py", GAME)
            game.shown()
        game.process.terminate()
        assert game.process.wait() == 128 + signal.SIGTERM


def test_with_no_display_it_says_so_once(tmp_path):
    with xvfb(tmp_path) as desktop, desktop.glcore("play", "hello", "--watch", DISPLAY="") as process:
        assert process.communicate()[1].count("no display") == 1
        assert process.returncode == 1
