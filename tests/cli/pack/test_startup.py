"""A packed game's services, with PyInstaller's part acted out."""

import shutil
import sys

import pytest

import glcore
from glcore.base import packed
from glcore.cli.pack.startup import KeptFiles, report_crash
from glcore.runtime.crash_recorder import CrashRecorder
from glcore.runtime.playthrough import Playthrough
from glcore.runtime.save_paths import save_path

MANIFEST = packed.Manifest("comet", "comet-data")


class Fragile(glcore.Game):
    def __init__(self, options=None):
        pass

    def update(self, dt):
        if self.input.pressed("space"):
            raise RuntimeError(f"burst at {self.rng.random()}")


@pytest.fixture
def frozen(tmp_path, monkeypatch):
    (tmp_path / "glcore").mkdir()
    MANIFEST.write(tmp_path / "glcore")
    for name, value in {"frozen": True, "_MEIPASS": str(tmp_path), "executable": "/games/comet"}.items():
        monkeypatch.setattr(sys, name, value, raising=False)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setattr(CrashRecorder, "latest", None)
    packed.manifest.cache_clear()
    yield
    packed.manifest.cache_clear()


def crash(folder, event=None, **options):
    with pytest.raises(RuntimeError) as caught, Playthrough(Fragile, seed=5, storage=None, **options) as run:  # noqa: PT012
        for each in (event or glcore.events.Press("a"), glcore.events.Press("space")):
            run.input.post(each)
            run.step()
    report_crash(MANIFEST, folder, caught.type, caught.value, caught.tb)
    return str(caught.value)


@pytest.mark.usefixtures("frozen")
def test_a_crash_leaves_a_report_and_a_recording_that_repeats_it(tmp_path):
    message = crash(tmp_path)
    assert f"RuntimeError: {message}" in (tmp_path / "crash-1.txt").read_text()
    with glcore.simulate(Fragile, replay=tmp_path / "crash-1.json") as sim, pytest.raises(match=message):
        sim.step_to_end()


@pytest.mark.usefixtures("frozen")
def test_what_cannot_be_recorded_does_not_stop_the_game(tmp_path):
    crash(tmp_path, glcore.events.Press("no such key"))
    crash(tmp_path, settings={"options": object()})
    assert sorted(path.name for path in tmp_path.glob("crash*")) == [
        "crash-1.json",
        "crash-1.txt",
        "crash-2.txt",
    ]


@pytest.mark.usefixtures("frozen")
def test_a_save_survives_renaming_and_one_under_the_new_name_still_opens(monkeypatch):
    as_built = save_path(Fragile())
    monkeypatch.setattr(sys, "executable", "/elsewhere/comet (1)")
    assert save_path(Fragile()) == as_built
    earlier = save_path(Fragile(), "comet (1)")
    earlier.parent.mkdir(parents=True)
    earlier.touch()
    assert save_path(Fragile()) == earlier != as_built


def test_files_that_the_game_writes_outlast_its_bundle(tmp_path):
    bundle, store = tmp_path / "bundle", tmp_path / "store"

    def unpack():
        shutil.rmtree(bundle, ignore_errors=True)
        (bundle / "slots").mkdir(parents=True)
        for name in ("art.png", "options.ini"):
            (bundle / name).write_text("as packed")
        return KeptFiles(bundle, store)

    kept = unpack()
    for name in ("options.ini", "slots/1", "slots/2"):
        (bundle / name).write_text("mine")
    kept.keep()
    kept = unpack()
    (bundle / "slots/2").unlink()
    kept.keep()
    unpack()
    found = {path.name: path.read_text() for path in bundle.rglob("*") if path.is_file()}
    assert found == {"art.png": "as packed", "options.ini": "mine", "1": "mine"}
    assert not (store / "art.png").exists()
