"""Reading users' files within a limit, and writes that a crash cannot leave half done."""

import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from glcore.base.errors import GlcoreError

T = TypeVar("T")

_RETRY_WAITS_SECONDS = (0.01, 0.04, 0.1, 0.25, 0.6, 1.0)


def read_file(path: Path, noun: str, max_bytes: int) -> bytes:
    """The content of a user's file, which the messages call a `noun`."""
    try:
        if path.is_dir():
            raise GlcoreError(f"{path} is a folder; give the path of the {noun} itself")
        if not path.is_file():
            raise FileNotFoundError(f"there is no {noun} at {path}; check the path and the folder")
        if path.stat().st_size > max_bytes:
            raise GlcoreError(f"{path} is over the limit of {max_bytes >> 20:,} MB; split or shorten it")
        return path.read_bytes()
    except PermissionError:
        raise GlcoreError(f"{path} cannot be read; give yourself permission, or copy it") from None


def check_writable(path: Path) -> None:
    """Find out now, and not after an hour's play or filming, that a file cannot be written."""
    try:
        _check_replaceable(path)
        folder = next((parent for parent in path.resolve().parents if parent.exists()), None)
        if folder is None:
            raise GlcoreError(f"cannot write {path}: there is no such drive; name another place")
        if not folder.is_dir():
            raise GlcoreError(
                f"cannot write {path}: {folder.name} is a file, not a folder; name another place"
            )
        with _scratch_folder(folder):  # Trying is the only test: os.access ignores Windows' access lists.
            pass
    except OSError as error:
        raise GlcoreError(f"cannot write {path}: {error.strerror}; name another place") from None


@contextmanager
def replacing(path: Path, *, rescue: bool = True) -> Iterator[Path]:
    """Give a draft to write, in a scratch folder of its own; it becomes `path` if the block succeeds.

    Whenever the process is killed, `path` is the old file or the whole new one. If another program will
    not let go of the old one, `rescue` keeps the new one under another name, which the error gives.
    """
    target = path.resolve()
    _check_replaceable(target)
    target.parent.mkdir(parents=True, exist_ok=True)
    with _scratch_folder(target.parent) as scratch:
        draft = scratch / f"draft{path.suffix.lower()}"
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        with suppress(OSError):  # There may be no old file, or a disk that has no permissions.
            shutil.copymode(target, draft)
        try:
            retry_while_held(lambda: draft.replace(target))
        except PermissionError as error:
            if not rescue:
                raise
            kept = draft.replace(claim_numbered(target.parent, target.stem, target.suffix))
            raise GlcoreError(
                f"cannot replace {path} ({error.strerror}), so the new file is {kept}; "
                "close the program that has the old one open"
            ) from None


def retry_while_held(action: Callable[[], T]) -> T:
    """Try for two seconds. Windows denies access to a file for as long as a scanner or a viewer has it."""
    for seconds in _RETRY_WAITS_SECONDS:
        with suppress(PermissionError):
            return action()
        time.sleep(seconds)
    return action()


def claim_numbered(folder: Path, stem: str, suffix: str) -> Path:
    """Create the first of stem-1, stem-2... that does not exist, so that nothing is ever overwritten."""
    number = 1
    while True:
        path = folder / f"{stem}-{number}{suffix}"
        with suppress(FileExistsError):
            path.touch(exist_ok=False)
            return path
        number += 1


def _check_replaceable(path: Path) -> None:
    """Renaming would put a file in the place of a device, or of a file that its owner has protected."""
    if not path.exists():
        return
    if not path.is_file():
        kind = "a folder" if path.is_dir() else "a device or a pipe"
        raise GlcoreError(f"cannot write {path}: it is {kind}; name a file")
    if not os.access(path, os.W_OK):
        raise GlcoreError(f"cannot write {path}: it is read-only; make it writable, or name another file")


@contextmanager
def _scratch_folder(parent: Path) -> Iterator[Path]:
    # Not tempfile's. On Windows it retries for ever in a protected folder, and it gives its folders a
    # private access list, which a file keeps when it is moved out.
    scratch = parent / f".glcore-{os.urandom(8).hex()}"
    scratch.mkdir()
    try:
        yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
