"""JSON as saves and recordings write it, and writes that a crash cannot leave half done."""

import json
import os
import tempfile
from collections.abc import Iterator
from itertools import count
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


def write_atomically(path: Path, text: str) -> None:
    """Leave either the old file or the whole new one, whenever the process is killed."""
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".writing-") as folder:
        draft = Path(folder, path.name)
        # A lone surrogate, as an odd file name can hold, becomes the JSON escape that reads back as itself.
        with draft.open("w", encoding="utf-8", errors="backslashreplace") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)


def claim_numbered(folder: Path, stem: str, suffix: str) -> Path:
    """Create the first of stem-1, stem-2... that does not exist, so that nothing is ever overwritten."""
    names: Iterator[Path] = (folder / f"{stem}-{number}{suffix}" for number in count(1))
    while True:
        path = next(names)
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            continue
        return path
