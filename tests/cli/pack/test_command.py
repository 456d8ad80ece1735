"""All that `glcore pack` does before and after PyInstaller's own work."""

import json
import pkgutil
import sys
from importlib.machinery import EXTENSION_SUFFIXES

import pytest
from PIL import Image
from support.drivers import needs_a_canvas

from glcore.base import compiled
from glcore.cli.main import main
from glcore.cli.pack import command, library

GAME = "import glcore\nclass Mine(glcore.Game):\n"


@pytest.fixture
def plans(tmp_path, monkeypatch):
    """Stops where the build would begin, and keeps what it was to be given."""
    plans = []

    def build(work):
        plan = json.loads((work / "plan.json").read_bytes())
        plan["manifest"] = json.loads((work / "packed.json").read_bytes())
        plan["icon"] = plan["icon"] and Image.open(plan["icon"]).getpixel((255, 255))
        plans.append(plan)
        raise KeyboardInterrupt

    monkeypatch.setattr(command, "_build", build)
    monkeypatch.chdir(tmp_path)
    return plans


def test_a_missing_extra_is_named(plans, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "PyInstaller", None)
    assert main(["pack", "racer"]) == 1
    assert "glcore[pack]" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("def oops(:", "SyntaxError"),
        (GAME + " def draw(self, gfx): gfx.text(1 / 0, 0, 0)", "ZeroDivisionError"),
        (GAME + " def start(self): glcore.Texture('a.png')\ntry: glcore.run(Mine)\nexcept: pass", "a.png"),
    ],
)
@needs_a_canvas
def test_a_game_that_does_not_start_is_refused_before_building(plans, tmp_path, capsys, code, cause):
    (tmp_path / "game.py").write_text(code)
    assert main(["pack", "game.py"]) == 1
    printed = capsys.readouterr().err
    assert "does not start" in printed
    assert cause in printed
    assert "runpy" not in printed
    assert plans == []
    assert [path.name for path in tmp_path.iterdir()] == ["game.py"]


@needs_a_canvas
def test_a_package_keeps_its_place_beside_its_art_and_gives_its_icon(plans, tmp_path):
    (tmp_path / "comet").mkdir()
    (tmp_path / "comet/__init__.py").write_text("from .play import Mine\nimport glcore.assets")
    (tmp_path / "comet/play.py").write_text(GAME + " window_icon = glcore.Texture('icon.png')")
    Image.new("RGB", (8, 8), "red").save(tmp_path / "icon.png")
    main(["pack", "comet"])
    (plan,) = plans
    assert set(plan["files"]) == {"comet/__init__.pyc", "comet/play.pyc", "icon.png", "glcore/packed.json"}
    assert (plan["name"], plan["manifest"]["working_folder"]) == ("comet", ".")
    assert plan["icon"] == (255, 0, 0, 255)


def test_a_stale_build_is_not_packed(tmp_path, monkeypatch):
    for suffix in (".py", EXTENSION_SUFFIXES[0]):
        (tmp_path / f"hot{suffix}").touch()
    monkeypatch.setattr(compiled, "SOURCES", {"glcore.draw.hot": tmp_path / "hot.py"})
    monkeypatch.setattr(compiled, "why_uncompiled", lambda: "their source has changed")
    library.pass_over_unusable_builds()
    assert pkgutil.get_importer(str(tmp_path)).find_spec("hot").origin == str(tmp_path / "hot.py")


def test_the_hook_collects_what_analysis_cannot_see():
    modules, files = library.modules(), {source.replace("\\", "/") for source, _ in library.data_files()}
    assert {*compiled.SOURCES, "glcore.effects", "_cffi_backend"} <= set(modules)
    assert not [name for name in modules if name.startswith(("glcore.games", "glcore.testing.plugin"))]
    for part in ("glcore/__init__.pyi", "quad.vert", "gamecontrollerdb.txt", "libglfw", ".ttf", "libsndfile"):
        assert any(part in file for file in files), part
    assert not [file for file in files if "/assets/" in file or "ffmpeg" in file]
