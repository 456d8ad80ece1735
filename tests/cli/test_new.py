import importlib.metadata
import json
import subprocess
import sys
import tomllib

import numpy as np
import pytest
from PIL import Image

import glcore
from glcore.cli.main import main
from glcore.testing.compare import CHANGED
from glcore.testing.simulation import Simulation


def run_pytest(folder):
    return subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=folder, capture_output=True, text=True)


def project_table(folder):
    return tomllib.loads((folder / "pyproject.toml").read_text(encoding="utf-8"))["project"]


@pytest.fixture
def no_gl(monkeypatch):
    def frame(self):
        raise glcore.GlcoreError("no GL library")

    monkeypatch.setattr(Simulation, "frame", frame)


def test_new_project_passes_until_its_art_changes(tmp_path):
    folder = tmp_path / "Été's $HOME game"
    assert main(["new", str(folder)]) == 0
    result = run_pytest(folder)
    assert result.returncode == 0, result.stdout
    assert "4 passed" in result.stdout

    art = np.array(Image.open(folder / "sprites.png"))
    art[:, :128, 2] = 255
    Image.fromarray(art).save(folder / "sprites.png")
    result = run_pytest(folder)
    assert "1 failed, 3 passed" in result.stdout
    (picture,) = folder.glob("frame-failures/*.png")
    assert picture.name in result.stdout
    assert 2000 < (np.asarray(Image.open(picture)) == CHANGED).all(axis=2).sum() < 8000


@pytest.mark.parametrize("mine", ["game.py", "README.md", "tests", "tests/test_game.py"])
def test_nothing_is_overwritten_or_half_made(tmp_path, capsys, mine):
    (tmp_path / mine).parent.mkdir(exist_ok=True)
    (tmp_path / mine).write_text("mine")
    assert main(["new", str(tmp_path)]) != 0
    assert "already exists" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.rglob("*") if path.is_file()] == ["mine"]


@pytest.mark.usefixtures("no_gl")
def test_without_gl_the_project_is_made_and_the_last_step_is_explained(tmp_path, capsys):
    assert main(["new", str(tmp_path)]) == 0
    assert "--update-frames" in capsys.readouterr().err
    assert (tmp_path / "game.py").exists()
    assert not (tmp_path / "tests/frames").exists()


@pytest.mark.usefixtures("no_gl")
@pytest.mark.parametrize(
    ("folder", "name"),
    [("My Game", "my-game"), ("glcore", "glcore-game"), ("忍者", "my-game"), ("a'] $name", "a-name-game")],
)
def test_any_folder_gives_a_valid_project_name(tmp_path, folder, name):
    main(["new", str(tmp_path / folder)])
    assert project_table(tmp_path / folder)["name"] == name


@pytest.mark.usefixtures("no_gl")
@pytest.mark.parametrize(
    ("origin", "dependencies"),
    [
        (None, []),
        ({"url": "file:///src/glcore", "dir_info": {}}, ["glcore @ file:///src/glcore"]),
        (
            {"url": "https://example.org/g.git", "vcs_info": {"vcs": "git", "commit_id": "abc"}},
            ["glcore @ git+https://example.org/g.git@abc"],
        ),
    ],
)
def test_glcore_is_never_asked_for_by_its_bare_name(tmp_path, monkeypatch, origin, dependencies):
    if origin:
        (tmp_path / "direct_url.json").write_text(json.dumps(origin))
    installed = [importlib.metadata.Distribution.at(tmp_path)]
    monkeypatch.setattr(importlib.metadata, "distributions", lambda name: installed)
    main(["new", str(tmp_path / "game")])
    assert project_table(tmp_path / "game")["dependencies"] == dependencies
