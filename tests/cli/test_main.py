import os
import subprocess
import sys
from textwrap import dedent

import numpy as np
import pytest
from PIL import Image
from support.drivers import needs_a_canvas

import glcore
from glcore.cli.games import load_game
from glcore.cli.main import COMMANDS, main

BAR = """
import glcore

class Bar(glcore.Game):
    size = (100, 2)

    def __init__(self, color="white", pace=1, hidden=False):
        self.color, self.pace, self.hidden, self.width = color, pace, hidden, 0

    def update(self, dt):
        self.width += self.pace * (1 + self.input.held("right"))

    def draw(self, gfx):
        gfx.rect(0, 0, self.width, 2, self.color, alpha=0 if self.hidden else 1)

    def pilot(self, controls):
        controls.press("right")
"""
NEEDY = "class Needy(Bar):\n def __init__(self, pace): super().__init__(pace=float(pace))\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "bar.py").write_text(BAR)
    yield tmp_path
    for name, module in list(sys.modules.items()):
        if str(vars(module).get("__file__")).startswith(str(tmp_path)):
            del sys.modules[name]


def lit(*arguments):
    """How many pixels of the bar `shot` lights."""
    assert main(["shot", arguments[0], "out/shot.png", *arguments[1:]]) == 0
    return np.asarray(Image.open("out/shot.png"))[0, :, :3].any(axis=1).sum()


def refusal(capsys, *arguments):
    assert main(arguments) == 1
    report = capsys.readouterr().err
    assert report.startswith("glcore: ")
    assert "Traceback" not in report
    return report


@pytest.mark.parametrize(
    ("options", "width"),
    [
        ("", 60),
        ("--steps 0", 0),
        ("--steps 7 --gles", 7),
        ("--steps 7 --demo", 14),
        ("--steps 7 --scale 2", 14),
        ("--steps 7 --set pace=3 --set color=red --set hidden=No", 21),
        ("--set hidden=true", 0),
    ],
)
def test_shot_follows_its_options(options, width):
    assert lit("bar.py", *options.split()) == width


def test_shot_plays_a_whole_recording_with_its_settings():
    with glcore.simulate(load_game("bar.py"), demo=True, settings={"pace": 2}, record="run.json") as sim:
        sim.step(5)
    assert lit("bar.py", "--replay", "run.json") == 20


@pytest.mark.parametrize(
    ("ending", "width"), [("glcore.run(Bar)", 60), ("from glcore import run\nrun(Bar(pace=0.5))", 30)]
)
def test_a_script_that_ends_in_a_bare_run_opens_no_window(folder, ending, width):
    (folder / "my gäme.v2.py").write_text(f"\ufeff{BAR}\n{ending}", encoding="utf-8", newline="\r\n")
    assert lit("my gäme.v2.py") == width
    assert glcore.run.__module__ == "glcore.runtime.loop"


@pytest.mark.parametrize(
    ("ending", "options", "width"),
    [
        ("class Other(glcore.Game): pass\nif __name__ == '__main__': glcore.run(Bar)", "", 60),
        (NEEDY + "if __name__ == '__main__': glcore.run(Needy(0.5))", "", 30),
        (NEEDY + "if __name__ == '__main__': glcore.run(Needy(0.5))", "--set pace=1", 60),
        (NEEDY + "if __name__ == '__main__': glcore.run(Needy, settings={'pace': 0.25})", "", 15),
        ("if __name__ == '__main__': raise AssertionError('one plain game needs no main block')", "", 60),
        ("import argparse, sys\nargparse.ArgumentParser().parse_args()\nsys.exit(glcore.run(Bar))", "", 60),
    ],
)
def test_the_game_is_the_one_that_the_script_would_run(folder, ending, options, width):
    (folder / "script.py").write_text(f"{BAR}\n{ending}")
    assert lit("script.py", *options.split()) == width


def test_a_game_may_import_its_neighbours_or_be_a_package(folder):
    (folder / "random.py").write_text("from bar import Bar\nclass Fast(Bar): size = (50, 2)")
    (folder / "pack").mkdir()
    (folder / "pack" / "rules.py").write_text(BAR)
    (folder / "pack" / "__init__.py").write_text("from .rules import Bar")
    assert (lit("random.py"), lit("pack"), lit("pack/rules.py")) == (50, 60, 60)


def test_one_of_several_games_is_picked_by_name(folder, capsys):
    (folder / "two.py").write_text(BAR + "class Other(glcore.Game): pass")
    assert "two.py:Bar" in refusal(capsys, "shot", "two.py", "out.png")
    assert lit("two.py:Bar") == 60


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("shot racr out.png", "did you mean 'racer'"),
        ("shot none.py out.png", "no game or file called 'none.py'"),
        ("shot . out.png", "name the game's own file"),
        ("shot bar.py out.txt", "ends in .png"),
        ("shot bar.py bar.py/out.png", "bar.py is a file, not a folder"),
        ("video bar.py bar.py/out.gif", "bar.py is a file, not a folder"),
        ("play bar.py --record bar.py/run.json", "bar.py is a file, not a folder"),
        ("shot bar.py out.png --scale 0", "--scale is 0"),
        ("shot bar.py folder.png", "it is a folder"),
        ("shot bar.py out.png --replay folder.png", "is a folder"),
        ("shot wide.py out.png", "wide.py is damaged, or is not Python text"),
        ("shot exits.py out.png", "exits as it loads"),
        ("shot bar.py out.png --set speed=2", "its settings are: color, pace, hidden"),
        ("shot bar.py out.png --set pace=fast", "pace is 'fast'"),
        ("shot bar.py out.png --replay none.json", "no recording"),
        ("shot bar.py out.png --replay bar.py", "cannot replay bar.py"),
        ("play --record run.json", "need a game"),
    ],
)
def test_a_wrong_command_gets_one_line(folder, capsys, command, cause):
    (folder / "folder.png").mkdir()
    (folder / "wide.py").write_text(BAR, encoding="utf-16")
    (folder / "exits.py").write_text("raise SystemExit")
    (line,) = refusal(capsys, *command.split()).splitlines()
    assert cause in line


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("gfx.draw(glcore.Texture('none.png'))", "no image at none.png"),
        ("gfx.draw(glcore.Texture('cut.png'))", "cut.png"),
        ("gfx.rect(0, 0, 1, 1, 'rde')", "'rde' is not a colour"),
        ("self.input.held('spcae')", "did you mean 'space'"),
    ],
)
@needs_a_canvas
def test_what_glcore_refuses_is_one_message_with_the_users_line(folder, capsys, call, cause):
    Image.effect_noise((64, 64), 50).save("whole.png")
    (folder / "cut.png").write_bytes((folder / "whole.png").read_bytes()[:200])
    (folder / "wrong.py").write_text(
        f"import glcore\nclass Wrong(glcore.Game):\n def draw(self, gfx): {call}"
    )
    message, place = refusal(capsys, "shot", "wrong.py", "out.png").splitlines()
    assert cause in message
    assert place.endswith("wrong.py, line 3, in draw")


@pytest.mark.parametrize("loader", ["Texture", "Font", "TileMap", "SpriteSheet", "Sound", "Song"])
@pytest.mark.parametrize(
    "name", ["none.json", "folder.json", "noise.json", "empty.json", "bar.py/under.json"]
)
def test_a_missing_damaged_or_mistaken_file_is_named_in_one_message(folder, capsys, loader, name):
    (folder / "folder.json").mkdir()
    (folder / "noise.json").write_bytes(bytes(range(255, 0, -1)))
    (folder / "empty.json").touch()
    (folder / "wrong.py").write_text(f"import glcore\nglcore.{loader}({name!r})")
    message, _ = refusal(capsys, "shot", "wrong.py", "out.png").splitlines()
    assert name in message
    assert ";" in message


@pytest.mark.parametrize("call", ["gfx.push()", "gfx.pop()"])
def test_an_unbalanced_stack_is_one_message(folder, capsys, call):
    (folder / "wrong.py").write_text(
        f"import glcore\nclass Wrong(glcore.Game):\n def draw(self, gfx): {call}"
    )
    assert "push" in refusal(capsys, "shot", "wrong.py", "out.png")


@pytest.mark.parametrize(
    ("source", "error"),
    [
        ("class G(glcore.Game):\n def update(self, dt): int('x')", "ValueError"),
        ("class G(glcore.Game):\n def start(self): open('none')", "FileNotFoundError"),
        ("\nimport no_such_module", "ModuleNotFoundError"),
        ("\nclass G(:", "SyntaxError"),
    ],
)
def test_the_games_own_error_shows_only_its_own_traceback(folder, capsys, source, error):
    (folder / "wrong.py").write_text(f"import glcore\n{source}")
    assert main(["shot", "wrong.py", "out.png"]) == 1
    report = capsys.readouterr().err
    assert report.count("File ") == 1
    assert 'wrong.py", line 3' in report
    assert report.splitlines()[-1].startswith(error)


def command(*arguments, **env):
    inherited = {key: value for key, value in os.environ.items() if "DISPLAY" not in key}
    return subprocess.run([sys.executable, *arguments], env=inherited | env, capture_output=True, text=True)


linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")


@linux_only
@pytest.mark.parametrize("env", [{}, {"PYGLFW_LIBRARY": "/missing"}])
def test_with_no_display_or_no_glfw_play_points_to_shot(env):
    result = command("-m", "glcore", "play", "bar.py", **env)
    (line,) = result.stderr.splitlines()
    assert (result.returncode, "glcore shot" in line) == (1, True)


@linux_only
def test_with_no_driver_shot_gives_one_message():
    result = command("-m", "glcore", "shot", "bar.py", "out.png", __EGL_VENDOR_LIBRARY_FILENAMES="/missing")
    (line,) = result.stderr.splitlines()
    assert (result.returncode, "libegl1" in line) == (1, True)


@linux_only
def test_info_names_the_driver_and_what_is_missing():
    result = command("-m", "glcore", "info")
    with glcore.offscreen(1, 1) as gfx:
        assert gfx.driver.renderer in result.stdout
    assert (result.returncode, "no display" in result.stdout) == (0, True)


def test_help_lists_every_command_without_loading_numpy():
    script = """
        import sys
        from glcore.cli.main import main
        main([])
        sys.exit("numpy" in sys.modules)
    """
    result = command("-c", dedent(script))
    assert result.returncode == 0
    assert all(f"    {name} " in result.stdout for name in COMMANDS)
