"""Replacing a file only once its successor is complete."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give a draft to write, in a scratch folder of its own; it becomes `path` if the block succeeds."""
    target = path.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".glcore-", dir=target.parent) as scratch:
        draft = Path(scratch, f"draft{path.suffix.lower()}")
        yield draft
        draft.replace(target)
