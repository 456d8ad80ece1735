"""JSON as saves and recordings write it, and writes that a crash cannot leave half done."""

import json
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np


def to_json(value: Any) -> str:
    """One line of JSON. NumPy numbers and arrays become numbers and lists."""
    return json.dumps(value, ensure_ascii=False, default=_plain)


def _plain(value: Any) -> Any:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    raise TypeError(f"{value!r} is not JSON; use text, numbers, booleans, None, lists and dicts")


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
