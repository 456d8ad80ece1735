"""The files in a game's folder that are the game's own."""

import os
from collections.abc import Collection, Iterator
from fnmatch import fnmatch
from pathlib import Path

from glcore.base.errors import GlcoreError

MAX_FILES = 50_000

_FOLDERS = ("__pycache__", "*.egg-info", "node_modules", "tests", "test", "frame-failures")
_FILES = ("test_*.py", "*_test.py", "conftest.py", "*~", "#*#", "thumbs.db", "desktop.ini")
_AT_THE_TOP = ("build", "dist", "pyproject.toml", "setup.py", "*.spec", "*.lock")
_ENVIRONMENT_SIGNS = ("pyvenv.cfg", "conda-meta")


def is_scratch(name: str) -> bool:
    """Whether a name is that of a hidden file, a test or an editor's backup."""
    return name.startswith(".") or _matches(name, _FILES)


def walk(root: Path, exclude: Collection[str] = (), skip: Collection[Path] = ()) -> Iterator[Path]:
    """The game's files and folders, in order. `exclude` has patterns for names, or for paths from `root`."""
    patterns = [pattern.replace("\\", "/").removeprefix("./").strip("/").lower() for pattern in exclude]
    skipped = {path.resolve() for path in skip}

    def is_left_out(path: Path) -> bool:
        if is_scratch(path.name) or (path.parent == root and _matches(path.name, _AT_THE_TOP)):
            return True
        if _matches(path.name, patterns) or _matches(path.relative_to(root).as_posix(), patterns):
            return True
        return (path.is_dir() and _is_for_development(path)) or path.resolve() in skipped

    def below(folder: Path, ancestors: frozenset[Path]) -> Iterator[Path]:
        for path in sorted(folder.iterdir()):
            if not path.exists() or is_left_out(path):
                continue
            if path.is_file():
                yield path
            elif path.is_dir() and (real := path.resolve()) not in ancestors:  # A link may lead back up.
                yield path
                yield from below(path, ancestors | {real})

    for count, path in enumerate(below(root, frozenset({root.resolve(), *root.resolve().parents}))):
        if count == MAX_FILES:
            raise GlcoreError(f"{root} holds over {MAX_FILES:,} files; give the game a folder of its own")
        yield path


def _is_for_development(folder: Path) -> bool:
    if _matches(folder.name, _FOLDERS):
        return True
    if folder.name == "frames":  # where `frame_snapshot` keeps references, and many a game its animations
        names = [f"{path.name}.py" for path in folder.iterdir()]
        return bool(names) and all(is_scratch(name) for name in names)
    return any(os.path.lexists(folder / sign) for sign in _ENVIRONMENT_SIGNS)


def _matches(name: str, patterns: Collection[str]) -> bool:
    return any(name.lower() == pattern or fnmatch(name.lower(), pattern) for pattern in patterns)
