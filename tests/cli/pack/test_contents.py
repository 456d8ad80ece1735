import sys

import pytest

from glcore import GlcoreError
from glcore.cli import project
from glcore.cli.pack import contents


def make(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(text if isinstance(text, bytes) else text.encode())


def taken(root, exclude=(), read=()):
    paths = contents.list_files(root, exclude, [root / "out"])
    chosen = contents.gather(root, root / "game.py", paths, {root / name for name in read})
    data, code = ({path.relative_to(root).as_posix() for path in part} for part in (chosen.data, chosen.code))
    return data, code, chosen


def test_art_is_taken_and_the_workshop_is_not(tmp_path):
    art = {"Art/héros 1.PNG", "frames/walk/1.png", "test_level.tmx", "maps/build/wall.tmx", "env/tree.png"}
    workshop = {
        *(".env", ".git/config", "Art/.DS_Store", "Art/Thumbs.db", "game.py~", "__pycache__/game.pyc"),
        *("tests/data.json", "sub/frames/test_game/opening.png", "frame-failures/report.html"),
        *("py311/pyvenv.cfg", "py311/bin/python", "conda/conda-meta/history", "a.egg-info/PKG-INFO"),
        *("build/x", "dist/x", "out/game", "pyproject.toml", "game.spec", "Art/big.PSD", "raw/take/1.wav"),
    }
    make(tmp_path, dict.fromkeys({"game.py", *art, *workshop}, ""))
    assert taken(tmp_path, ["*.psd", ".\\raw\\take\\"])[0] == art


def test_only_code_that_the_game_can_reach_is_taken(tmp_path):
    make(
        tmp_path,
        {
            "game.py": b"\xef\xbb\xbfimport rules\r\ndef later():\r\n    from world import cave\r\n",
            "rules.py": b"# coding: latin-1\nfrom scipy import signal as s  # \xe9\n",
            "world/__init__.py": "",
            "world/cave.py": "from . import bats",
            "world/bats.py": "",
            "world/test_cave.py": "import pytest",
            "late.py": "",
            "upload.py": "import requests; this is not even Python",
        },
    )
    data, code, chosen = taken(tmp_path, read=["late.py"])
    assert code == {"game.py", "rules.py", "late.py", "world/__init__.py", "world/cave.py", "world/bats.py"}
    assert data == set()
    assert chosen.imports == ["from scipy import signal", "from world import cave", "import rules"]


@pytest.mark.parametrize(
    ("line", "sources"),
    [("importlib.import_module(name)", set()), ("exec(open(f'levels/{n}.py').read())", {"levels/two.py"})],
)
def test_a_game_that_loads_code_by_name_takes_it_all(tmp_path, line, sources):
    make(tmp_path, {"game.py": line, "levels/two.py": "", "test_game.py": ""})
    assert taken(tmp_path)[:2] == (sources, {"game.py", "levels/two.py"})


@pytest.mark.parametrize(
    ("module", "needed"), [("glcore, math, rules", False), ("urllib.request", True), ("requests", True)]
)
def test_openssl_is_left_out_only_if_nothing_might_use_it(tmp_path, module, needed):
    make(tmp_path, {"game.py": f"import {module}", "rules.py": ""})
    assert ("ssl" not in contents.unneeded_modules(taken(tmp_path)[2])) == needed


@pytest.mark.skipif(sys.platform == "win32", reason="on Windows, links need a privilege")
def test_links_are_followed_but_not_in_circles(tmp_path):
    make(tmp_path, {"game/game.py": "", "shared/tree.png": ""})
    root = tmp_path / "game"
    for name, target in {
        "art": "../shared",
        "again": ".",
        "up": "..",
        "broken": "gone",
        "knot": "knot",
    }.items():
        (root / name).symlink_to(target)
    (root / "saves").mkdir()
    data, _, chosen = taken(root)
    assert (data, chosen.empty_folders) == ({"art/tree.png"}, [root / "saves"])


def test_art_beside_the_code_widens_the_folder_only_to_the_current_one(tmp_path, monkeypatch):
    make(tmp_path, {"src/game.py": "", "art/hero.png": ""})
    entry, read = tmp_path / "src/game.py", [tmp_path / "art/hero.png"]
    monkeypatch.chdir(tmp_path)
    assert contents.choose_root(entry, []) == tmp_path / "src"
    assert contents.choose_root(entry, read) == tmp_path
    monkeypatch.chdir(tmp_path / "src")
    with pytest.raises(GlcoreError, match=r"hero\.png, which is outside its folder"):
        contents.choose_root(entry, read)


@pytest.mark.parametrize("folder", [".", "Downloads"])
def test_a_whole_home_is_never_packed(tmp_path, monkeypatch, folder):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    with pytest.raises(GlcoreError, match="a folder of its own"):
        contents.list_files(tmp_path / folder)


def test_limits(tmp_path, monkeypatch):
    make(tmp_path, {"a": "1", "film": "123"})
    monkeypatch.setattr(contents, "MAX_BYTES", 3)
    with pytest.raises(GlcoreError, match=r"largest file is .*film"):
        contents.list_files(tmp_path)
    monkeypatch.setattr(project, "MAX_FILES", 1)
    with pytest.raises(GlcoreError, match="over 1 files"):
        contents.list_files(tmp_path)
