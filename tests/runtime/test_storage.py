import enum
import errno
import json
import os
import random
import shutil
import subprocess
import sys
import threading
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from support.mangling import mangle
from support.pilgrim import Pilgrim

import glcore
from glcore.cli.games import load_game
from glcore.runtime.playthrough import Playthrough
from glcore.runtime.save_file import SaveFile
from glcore.runtime.save_paths import save_path, saves_folder
from glcore.runtime.storage import AUTOSAVE_STEPS, Storage, open_storage

OLD_SAVE = Path(__file__).parent / "fixtures/0.1.0/save.json"


class Saver(glcore.Game):
    pass


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setattr("glcore.runtime.save_paths.saves_folder", lambda: tmp_path)
    return save_path(Saver())


def saved(path):
    return dict(open_storage(path))


def play(run, steps=1):
    """Step as a window does, slowly enough for the saver's thread to keep up."""
    for _ in range(steps):
        run.step()
        if (saver := run.storage._saver) and saver._job:
            saver._job.exception()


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
        play(run)
        assert saved(path) == {"scores": [1]}
        scores.append(2)
        play(run, AUTOSAVE_STEPS + 1)
        assert saved(path) == {"scores": [1, 2]}
        scores.append(3)
    assert saved(path) == {"scores": [1, 2, 3]}


def test_a_game_that_assigns_in_every_step_writes_once_a_second(path, monkeypatch):
    writes = []
    monkeypatch.setattr(SaveFile, "_write", lambda *_: writes.append(threading.current_thread()))
    with Playthrough(Saver, seed=0, storage=None) as run:
        for step in range(3 * AUTOSAVE_STEPS):
            run.storage["step"] = step
            play(run)
        assert len(writes) == 3
        assert threading.current_thread() not in writes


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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_save_edited_in_notepad_still_loads(path, encoding):
    path.parent.mkdir()
    path.write_bytes('\ufeff{\r\n"version": 1,\r\n"data": {"name": "Zoë"}}\r\n\r\n'.encode(encoding))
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
            monkeypatch.setattr(Path, "mkdir", refuse)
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


def test_a_save_written_by_0_1_0_is_found_and_stays_whole(path):
    old = path.parents[1] / "glcore-tests-pilgrim-a2e9c7df2ceb/save.json"
    old.parent.mkdir()
    shutil.copy(OLD_SAVE, old)
    expected = {"best": 2**70, "name": "Zoë \udcff 忍", "ghost": [[1, 0], [0, 1]], "pair": [1, 2.5]}
    expected |= {"none": None, "record": float("inf"), "stars": {"1": [True, {}]}}
    with Playthrough(Pilgrim, seed=0, storage=None) as run:
        assert run.storage == expected
        run.storage["new"] = 1
    assert saved(old) == expected | {"new": 1}


def test_a_mangled_save_is_loaded_or_kept(path):
    text, chance = OLD_SAVE.read_text("utf-8"), random.Random(1)
    path.parent.mkdir()
    for _ in range(200):
        path.write_bytes(content := mangle(text, chance).encode())
        with suppress(glcore.GlcoreError):  # a newer version
            open_storage(path).save()
        (kept,) = path.parent.iterdir()
        assert kept.read_bytes() == content
        kept.unlink()


def test_two_copies_keep_each_others_changes(path):
    store(path, best=1, old=1, older=1, stars={"a": 1, "b": 1})
    first, second = open_storage(path), open_storage(path)
    first.update(best=9000, name="first", options={"music": False})
    first["stars"]["c"] = 3
    del first["old"], first["stars"]["a"]
    first.save()
    second.update(best=1, name="second", options={"fullscreen": True})
    second["stars"]["b"] = 2
    del second["older"]
    second.save()
    first["stars"]["d"] = 1
    first.save()
    assert saved(path) == {
        "best": 9000,
        "name": "second",
        "options": {"music": False, "fullscreen": True},
        "stars": {"b": 2, "c": 3, "d": 1},
    }


def test_copies_that_save_at_the_same_moment_lose_nothing(path):
    script = (
        "import sys, pathlib; from glcore.runtime.storage import open_storage\n"
        "storage = open_storage(pathlib.Path(sys.argv[1])); print(flush=True); input()\n"
        "for n in range(40): storage[sys.argv[2] + str(n)] = n; storage.save()\n"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    copies = [subprocess.Popen([sys.executable, "-c", script, path, name], **pipes) for name in "ab"]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        copy.stdin.write(b"\n")
        copy.stdin.flush()
    for copy in copies:
        copy.communicate()
    assert saved(path) == {f"{name}{n}": n for name in "ab" for n in range(40)}


def test_a_save_that_another_copy_upgrades_is_left_alone(path, caplog):
    store(path, best=1)
    storage = open_storage(path)
    path.write_text('{"version": 2}')
    storage["best"] = 2
    storage.save()
    assert path.read_text() == '{"version": 2}'
    assert "upgrade glcore" in caplog.text


SPOILERS = {
    "number key": lambda stars: stars.update({1: 3}),
    "set": lambda stars: stars.update(seen={1}),
    "function": lambda stars: stars.update(action=lambda: None),
    "method": lambda stars: stars.update(action=[].append),
    "complex array": lambda stars: stars.update(xy=np.zeros(2, complex)),
    "itself": lambda stars: stars.update(all=stars),
}


@pytest.mark.parametrize("spoil", SPOILERS.values(), ids=SPOILERS)
def test_a_bad_nested_value_is_named_and_loses_nothing_else(path, spoil):
    store(path, stars={"a": 1})
    run = Playthrough(Saver, seed=0, storage=None).__enter__()
    run.storage["best"] = 9000
    spoil(run.storage["stars"])
    with pytest.raises((TypeError, ValueError), match=r"storage\['stars'\]"):
        play(run, 3)
    assert saved(path) == {"stars": {"a": 1}, "best": 9000}
    run.storage["best"] = 9001
    with pytest.raises((TypeError, ValueError), match=r"storage\['stars'\]"):
        run.__exit__()
    assert saved(path) == {"stars": {"a": 1}, "best": 9001}


def test_a_simulation_reports_a_bad_nested_value_when_it_closes():
    sim = glcore.simulate(Saver, storage={"stars": {}})
    sim.game.storage["stars"][1] = 3
    with pytest.raises(TypeError, match="the key 1 is not text"):
        sim.close()


def test_subclasses_of_json_values_are_saved_as_those(path):
    level, mode = enum.IntEnum("Level", "ONE TWO"), enum.Enum("Mode", {"HARD": "hard"}, type=str)
    counts = defaultdict(lambda: 0, {mode.HARD: level.TWO})
    store(path, all=[counts, glcore.Vec2(1, 2), np.float32(0.5), np.bool_(True), np.str_("a")])
    assert saved(path) == {"all": [{"hard": 2}, [1, 2], 0.5, True, "a"]}


def test_a_save_never_mixes_two_moments(path):
    with Playthrough(Saver, seed=0, storage=None) as run:
        sold = run.storage["sold"] = np.zeros(1, int)
        for step in range(3 * AUTOSAVE_STEPS):
            sold += 1
            run.storage["gold"] = step + 1
            play(run)
            assert saved(path)["sold"] == [saved(path)["gold"]]
        assert saved(path)["gold"] > 2 * AUTOSAVE_STEPS


@pytest.mark.parametrize("storage", [None, {}], ids=["on disk", "in memory"])
def test_steps_never_read_through_a_value_that_has_not_changed(path, storage):
    readers = []

    class Watched(list):
        def __iter__(self):
            readers.append(threading.current_thread())
            return super().__iter__()

    with Playthrough(Saver, seed=0, storage=storage) as run:
        run.storage["world"] = Watched([1, 2])
        run.storage.save()
        readers.clear()
        for step in range(3 * AUTOSAVE_STEPS):
            run.storage["step"] = step
            play(run)
        assert threading.current_thread() not in readers
