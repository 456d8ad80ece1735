import errno
import os
import stat
from pathlib import Path

import numpy as np
import pytest

import glcore
from glcore.base import files
from glcore.images.pixels import save_image

DENIED = PermissionError(errno.EACCES, "Access is denied")


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "out.png"
    path.write_text("old")
    return path


def write(path, text):
    with files.replacing(path) as draft:
        draft.write_text(text)


def hold(monkeypatch, path, attempts):
    """Act as Windows does while another program has `path` open."""
    replace, refusals = Path.replace, iter(range(attempts))

    def refuse(source, target):
        if target == path and next(refusals, None) is not None:
            raise DENIED
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", refuse)
    monkeypatch.setattr(files.time, "sleep", lambda _: None)


def test_a_picture_that_fails_half_way_leaves_the_old_one(old, monkeypatch):
    def fill_the_disk(image, path):
        Path(path).write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("PIL.Image.Image.save", fill_the_disk)
    with pytest.raises(OSError, match="No space"):
        save_image(np.zeros((2, 2, 4), np.uint8), old)
    assert [path.read_text() for path in old.parent.iterdir()] == ["old"]


def test_a_file_that_is_held_for_a_moment_is_replaced(old, monkeypatch):
    hold(monkeypatch, old, attempts=3)
    write(old, "new")
    assert old.read_text() == "new"


def test_a_file_that_stays_held_costs_neither_the_old_nor_the_new(old, monkeypatch):
    hold(monkeypatch, old, attempts=1000)
    with pytest.raises(glcore.GlcoreError, match=r"the new file is .*out-1\.png"):
        write(old, "new")
    assert (old.read_text(), old.with_name("out-1.png").read_text()) == ("old", "new")


def test_a_folder_that_only_an_access_list_protects_is_refused_after_one_try(old, monkeypatch):
    tries = []

    def refuse(path, *_):
        tries.append(path)
        raise DENIED

    monkeypatch.setattr(os, "mkdir", refuse)
    with pytest.raises(glcore.GlcoreError, match="Access is denied; name another place"):
        files.check_writable(old)
    assert len(tries) == 1


def test_a_missing_drive_is_refused(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Path, "exists", lambda _: False)
        with pytest.raises(glcore.GlcoreError, match="no such drive"):
            files.check_writable(tmp_path / "out.png")


def test_a_draft_is_made_in_an_ordinary_folder_and_takes_the_old_files_permissions(old):
    (ordinary := old.with_name("ordinary")).mkdir()
    old.chmod(0o600)
    before = old.stat().st_mode
    with files.replacing(old) as draft:
        assert draft.parent.stat().st_mode == ordinary.stat().st_mode
        draft.write_text("new")
    assert old.stat().st_mode == before


@pytest.mark.skipif(os.name == "nt", reason="Windows keeps no pipes in folders")
def test_a_pipe_is_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with pytest.raises(glcore.GlcoreError, match="a device or a pipe"):
        write(pipe, "new")
    assert stat.S_ISFIFO(pipe.stat().st_mode)
