import errno
import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest

import glcore
from glcore.base import files
from glcore.cli.games import load_game
from glcore.runtime.playthrough import Playthrough
from glcore.runtime.storage import AUTOSAVE_STEPS, Storage, open_storage, save_path, saves_folder


class Saver(glcore.Game):
    pass


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr("glcore.runtime.storage.saves_folder", lambda: tmp_path)
    return save_path(Saver())


def saved(path):
    return dict(open_storage(path))


def store(path, **values):
    storage = open_storage(path)
    storage.update(values)
    storage.save()


def test_values_come_back_as_json(path):
    store(path, name="Zoë \udcff", best=np.int64(3), ghost=np.eye(2), pair=(1, 2.5), none=None)
    assert saved(path) == {
        "name": "Zoë \udcff",
        "best": 3,
        "ghost": [[1, 0], [0, 1]],
        "pair": [1, 2.5],
        "none": None,
    }
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(("key", "value"), [("a", {1, 2}), ("a", [{"b": {1: 2}}]), (1, 2), ("a", object())])
def test_what_would_not_come_back_is_refused_at_once(key, value):
    storage = Storage()
    with pytest.raises(TypeError, match=rf"storage\[{key!r}\]"):
        storage[key] = value
    assert storage == {}


def test_assignments_are_saved_by_their_step_and_nested_changes_within_a_second(path):
    with Playthrough(Saver, seed=0, storage=None) as run:
        scores = run.storage.setdefault("scores", [1])
        run.step()
        assert saved(path) == {"scores": [1]}
        scores.append(2)
        for _ in range(AUTOSAVE_STEPS):
            run.step()
        assert saved(path) == {"scores": [1, 2]}
        scores.append(3)
    assert saved(path) == {"scores": [1, 2, 3]}


def test_a_game_that_assigns_in_every_step_writes_once_a_second(path, monkeypatch):
    writes = []
    monkeypatch.setattr("glcore.runtime.storage.write_atomically", lambda *args: writes.append(args))
    with Playthrough(Saver, seed=0, storage=None) as run:
        for step in range(3 * AUTOSAVE_STEPS):
            run.storage["step"] = step
            run.step()
        assert len(writes) == 3


def test_a_game_that_stores_nothing_leaves_nothing(path):
    with Playthrough(Saver, seed=0, storage=None) as run:
        run.step()
    assert not path.parent.exists()


def test_damaged_saves_are_each_kept_aside(path, caplog):
    path.parent.mkdir()
    damaged = [b'{"version": 1, "da', b"", b"[1]", b"\xff\xfe\x00", b'{"best": 1}', b"[" * 100_000]
    for content in damaged:
        path.write_bytes(content)
        store(path, best=1)
    assert [path.with_name(f"save-damaged-{n + 1}.json").read_bytes() for n in range(len(damaged))] == damaged
    assert saved(path) == {"best": 1}
    assert "save-damaged-1.json" in caplog.text


def test_a_save_edited_in_notepad_still_loads(path):
    path.parent.mkdir()
    path.write_bytes('\ufeff{\r\n"version": 1,\r\n"data": {"name": "Zoë"}}\r\n\r\n'.encode())
    assert saved(path) == {"name": "Zoë"}


def test_a_newer_save_is_refused_and_left_alone(path):
    path.parent.mkdir()
    path.write_text('{"version": 2}')
    with pytest.raises(glcore.GlcoreError, match=r"version 2.*upgrade"):
        open_storage(path)
    assert path.read_text() == '{"version": 2}'


@pytest.fixture
def read_only(monkeypatch):
    """Locks a folder. Permissions do not stop root or Windows, so there the system calls fail instead."""
    locked = []

    def refuse(*_, **__):
        raise PermissionError(errno.EACCES, "Permission denied")

    def lock(folder):
        locked.append(folder)
        folder.chmod(0o555)
        if os.access(folder, os.W_OK):
            monkeypatch.setattr(files.tempfile, "TemporaryDirectory", refuse)
            monkeypatch.setattr(Path, "touch", refuse)

    yield lock
    for folder in locked:
        folder.chmod(0o755)


def test_in_a_read_only_folder_the_game_plays_on_and_the_old_save_survives(path, read_only, caplog):
    store(path, best=1)
    read_only(path.parent)
    with Playthrough(Saver, seed=0, storage=None) as run:
        for step in range(3 * AUTOSAVE_STEPS):
            run.storage["best"] = step + 2
            run.step()
    assert saved(path) == {"best": 1}
    assert caplog.text.count("cannot save") == 1


def test_a_damaged_save_that_cannot_be_moved_is_not_overwritten(path, read_only):
    path.parent.mkdir()
    path.write_text("{oops")
    read_only(path.parent)
    assert open_storage(path).path is None
    assert path.read_text() == "{oops"


def test_a_kill_while_saving_leaves_a_whole_save(path):
    script = (
        "import sys, itertools, pathlib; from glcore.runtime.storage import open_storage\n"
        "storage = open_storage(pathlib.Path(sys.argv[1]))\n"
        "for n in itertools.count():\n"
        "    storage['fill'] = str(n % 10) * 2_000_000; storage.save(); print(flush=True)\n"
    )
    chance = random.Random(1)
    for _ in range(3):
        with subprocess.Popen([sys.executable, "-c", script, path], stdout=subprocess.PIPE) as process:
            process.stdout.readline()
            time.sleep(chance.uniform(0.01, 0.05))
            process.kill()
        fill = json.loads(path.read_text())["data"]["fill"]
        assert fill == fill[0] * 2_000_000


def test_the_save_is_untouched_until_the_new_one_is_on_disk(path, monkeypatch):
    store(path, best=1)
    during = []
    monkeypatch.setattr(os, "fsync", lambda _: during.append(saved(path)))
    store(path, best=2)
    assert (during, saved(path)) == ([{"best": 1}], {"best": 2})


def test_two_games_with_the_same_names_do_not_share_a_save(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    paths = []
    for folder in ("one", "two", "one"):
        (tmp_path / folder).mkdir(exist_ok=True)
        (tmp_path / folder / "twin.py").write_text("import glcore\nclass Demo(glcore.Game): pass")
        paths.append(save_path(load_game(tmp_path / folder / "twin.py")()))
    assert paths[0] == paths[2] != paths[1]


def test_a_save_name_stays_text():
    names = ["../../up", "/", "a/b", "a-b", "A-B", "CON", "ゲーム", "げーむ", "x" * 999, "nul\0"]
    paths = {save_path(type("Demo", (glcore.Game,), {"save_name": name})()) for name in names}
    assert len({str(path).lower() for path in paths}) == len(names)
    assert {path.resolve().parents[1] for path in paths} == {saves_folder().resolve()}
