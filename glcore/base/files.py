"""Reading users' files within a limit, and writes that a crash cannot leave half done."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from glcore.base.errors import GlcoreError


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
    if path.is_dir():
        raise GlcoreError(f"cannot write {path}: it is a folder; name a file")
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    if not folder.is_dir():
        raise GlcoreError(f"cannot write {path}: {folder.name} is a file, not a folder; name another place")
    if not os.access(folder, os.W_OK):
        raise GlcoreError(f"cannot write {path}: {folder} is read-only; name another place")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a draft to write, in a scratch folder of its own; it becomes `path` if the block succeeds."""
    target = path.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".glcore-", dir=target.parent) as scratch:
        draft = Path(scratch, f"draft{path.suffix.lower()}")
        yield draft
        draft.replace(target)


def write_atomically(path: Path, text: str) -> None:
    """Leave either the old file or the whole new one, whenever the process is killed."""
    # A lone surrogate, as an odd file name can hold, becomes the JSON escape that reads back as itself.
    with replacing(path) as draft, draft.open("w", encoding="utf-8", errors="backslashreplace") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())


def claim_numbered(folder: Path, stem: str, suffix: str) -> Path:
    """Create the first of stem-1, stem-2... that does not exist, so that nothing is ever overwritten."""
    number = 1
    while True:
        path = folder / f"{stem}-{number}{suffix}"
        with suppress(FileExistsError):
            path.touch(exist_ok=False)
            return path
        number += 1
