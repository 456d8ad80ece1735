import subprocess
import sys
import wave

import numpy as np
import pytest
from PIL import Image

import glcore
from glcore.cli.games import load_game
from glcore.cli.main import main

GAME = """
import glcore

class Walker(glcore.Game):
    size = (64, 16)

    def start(self):
        self.x = 0
        self.color = self.rng.integers(256, size=3).tolist()
        self.audio.music(glcore.Song("o4 a1"))

    def update(self, dt):
        self.x += self.input.held("right")

    def pilot(self, controls):
        controls.press("right")

    def draw(self, gfx):
        gfx.rect(self.x, 4, 8, 8, self.color)
"""


@pytest.fixture(autouse=True)
def walker(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "walker.py").write_text(GAME)


def last_frame(path):
    with Image.open(path) as image:
        image.seek(image.n_frames - 1)
        return np.asarray(image.convert("RGBA"))


def test_options_give_what_simulate_would(capsys):
    assert (
        main(
            [
                "video",
                "walker.py",
                "a.gif",
                "--demo",
                "--seed",
                "5",
                "--seconds",
                "0.2",
                "--skip",
                "0.5",
                "--fps",
                "10",
                "--scale",
                "2",
            ]
        )
        == 0
    )
    with glcore.simulate(load_game("walker.py"), seed=5, demo=True, pixel_ratio=2) as sim:
        sim.step(30 + 7)
        assert np.array_equal(last_frame("a.gif"), sim.frame())
    output = capsys.readouterr()
    assert "wrote a.gif: 0.20 s" in output.out
    assert "100%" in output.err


def test_replay_is_recorded_to_its_end(capsys):
    with glcore.simulate(load_game("walker.py"), seed=3, record="run.json") as sim:
        sim.press("right")
        sim.step(25)
        expected = sim.frame()
    assert main(["video", "walker.py", "a.webp", "--replay", "run.json"]) == 0
    assert np.array_equal(last_frame("a.webp"), expected)
    assert main(["video", "walker.py", "a.webp", "--replay", "run.json", "--skip", "1"]) == 1
    assert "ends after 0.42 s" in capsys.readouterr().err


def test_wav_loads_no_gl():
    script = (
        "import sys; from glcore.cli.main import main;"
        "sys.modules.update(moderngl=None, glfw=None);"
        "sys.exit(main('video walker.py a.wav --seconds 0.5'.split()))"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
    with wave.open("a.wav") as file:
        assert file.getnframes() == file.getframerate() // 2
        assert np.frombuffer(file.readframes(4000), "<i2").max() > 1000


@pytest.mark.parametrize("arguments", ["a.avi", "a.gif --seconds -1", "a.gif --scale nan", "walker.py/a.gif"])
def test_wrong_arguments_give_one_line(capsys, arguments):
    assert main(["video", "walker.py", *arguments.split()]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("glcore: ")
