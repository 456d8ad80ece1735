"""Real builds, each run as a player would: from elsewhere, with an empty environment and no source."""

import json
import os
import shutil
import subprocess
import sys
import time

import numpy as np
import pytest
import soundfile
from PyInstaller.archive.readers import CArchiveReader
from support.xvfb import TIMEOUT, xvfb

from glcore.base import compiled
from glcore.cli.main import main

pytestmark = pytest.mark.pack

# Takes the place of the template's last lines, and uses whatever glcore loads late.
PROBE = """
import json, sys, time

class Probe(Starfall):
    def start(self):
        super().start()
        self.storage["runs"] = self.storage.get("runs", 0) + 1
        with open("diary.txt", "a") as diary:
            diary.write("played ")
        self.capture = glcore.Capture(self.audio).__enter__()
        self.audio.play(CHIME)
        self.seen = {"runs": self.storage["runs"], "diary": Path("diary.txt").read_text()}

    def update(self, dt):
        super().update(dt)
        if self.steps == 10:
            self.seen["chime"] = float(abs(self.capture.take()).max())
            self.audio.stop_effects()
            self.audio.play(glcore.Sound("sounds/hum é.opus"), pan=-1)
        if self.steps == 20:
            self.seen["hum"] = float(abs(self.capture.take()[-800:, 0]).max())
            self.seen["names"] = [name for name in glcore.__all__ if getattr(glcore, name)]
            self.seen["compiled"] = not sys.modules["glcore.render.canvas"].__file__.endswith((".py", ".pyc"))
            print(json.dumps(self.seen), flush=True)
            if "crash" in sys.argv:
                raise RuntimeError("the balloon burst")
            self.quit()

    def draw(self, gfx):
        super().draw(gfx)
        if "first_frame" not in self.seen:
            self.seen["first_frame"] = time.time()
            self.seen["score"] = int((gfx.read()[12:50, 20:44, :3] == (255, 217, 90)).all(axis=2).sum())
        else:
            self.seen["scripts"] = True
            with gfx.shader(glcore.effects.FLASH):
                gfx.text("Ωμέγα שלום عربى ภาษาไทยง่าย", 0, 0, wrap=40, font=glcore.Font.default(bold=True))

glcore.run(Probe)
"""


@pytest.fixture
def project(tmp_path, monkeypatch):
    folder = tmp_path / "Été's [game]"
    assert main(["new", str(folder)]) == 0
    code = (folder / "game.py").read_text("utf-8")
    (folder / "game.py").write_text(code.partition('if __name__ == "__main__"')[0] + PROBE, "utf-8")
    for name in (".env", "env/pyvenv.cfg", "env/secret.txt", "upload.py", "sounds/notes.psd"):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text("import pytest")
    hum = 0.5 * np.sin(np.arange(24_000) / 10)
    soundfile.write(folder / "sounds/hum é.opus", hum, 24_000, format="OGG", subtype="OPUS")
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def play(tmp_path):
    with xvfb(tmp_path) as desktop:

        def play(executable, *arguments):
            env = {"DISPLAY": desktop.env["DISPLAY"], "HOME": str(tmp_path), "GLCORE_AUDIO": "null"}
            began = time.time()
            result = subprocess.run(
                [executable, *arguments], env=env, cwd="/", capture_output=True, timeout=TIMEOUT
            )
            assert result.returncode == ("crash" in arguments), result.stderr.decode()
            assert b"audio on Null" in result.stderr
            seen = json.loads(result.stdout)
            assert min(seen["chime"], seen["hum"]) > 0.05
            assert seen["score"] > 50
            assert seen["scripts"]
            assert "TileMap" in seen["names"]
            return seen | {"seconds": seen["first_frame"] - began}

        yield play


def move_away(built, project, place):
    os.chdir(project.parent)
    moved = built.rename(project.parent / place)
    shutil.rmtree(project)
    return moved


def test_the_template_is_packed_and_carries_its_save_over(project, play, tmp_path, capsys):
    assert main(["pack", "game.py", "--exclude", "*.PSD"]) == 0
    (built,) = (project / "dist").iterdir()
    assert built.name == "Été-s-game"
    size = f"{built.stat().st_size / 1e6:.1f} MB"
    printed = capsys.readouterr().out
    assert all(word in printed for word in ("sprites.png", "hum é.opus", "numpy", size))
    assert "warning" not in printed

    archive = CArchiveReader(str(built))
    names = [*archive.toc, *archive.open_embedded_archive("PYZ.pyz").toc]
    unwanted = ["pytest", "glcore.games", "glcore.assets", "glcore/assets", "test_game", "opening.png"]
    unwanted += [".env", "secret.txt", "upload", ".psd", "readline", "libstdc++", "imageio_ffmpeg"]
    assert [name for name in names if any(word in name for word in unwanted) and "numpy" not in name] == []
    assert "game.py" not in names
    assert built.stat().st_size < 50e6  # Past this, a dependency has brought something that no game needs.

    executable = move_away(built, project, "first")
    first = play(executable)
    second = play(executable.rename(tmp_path / "renamed (1)"), "crash")
    assert (first["runs"], second["runs"]) == (1, 2)
    assert second["diary"] == "played played "
    assert second["compiled"] == (compiled.why_uncompiled() is None)

    (folder,) = filter(os.path.isdir, (tmp_path / ".local/share/glcore").iterdir())
    report = (folder / "crash-1.txt").read_text("utf-8")
    assert 'File "game.py"' in report
    assert "RuntimeError: the balloon burst" in report
    recording = json.loads((folder / "crash-1.json").read_bytes())
    assert (recording["game"], recording["steps"], recording["storage"]) == ("Probe", 21, {"runs": 1})
    assert not (folder / "crash-2.txt").exists()
    notices = (folder / "LICENCES.txt").read_text("utf-8")
    for text in ("PYTHON SOFTWARE FOUNDATION", "LESSER GENERAL PUBLIC", "NumPy Developers", "\nglcore 0."):
        assert text in notices
    with capsys.disabled():
        print(f"\nthe packed template is {size}, and drew its first frame after {second['seconds']:.2f} s")


def test_plain_pyinstaller_works_even_uncompiled(project, play):
    command = [sys.executable, "-m", "PyInstaller", "game.py"]
    result = subprocess.run(
        command, env=os.environ | {"GLCORE_COMPILED": "0"}, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stderr
    folder = move_away(project / "dist/game", project, "moved")
    assert not list(folder.rglob("secret.txt"))
    first = play(folder / "game")
    second = play((folder / "game").rename(folder / "renamed"))
    assert (first["runs"], second["runs"], second["compiled"]) == (1, 2, False)
