"""Which files a game uses, from Python's audit events. They miss only what C code opens by itself."""

import os
import sys
import sysconfig
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.util import source_from_cache
from pathlib import Path
from typing import Any, Self, TypeAlias

from glcore.base.compiled import PACKAGE

Stamp: TypeAlias = tuple[int, ...] | None

_SYSTEM_FOLDERS = ("/dev", "/etc", "/proc", "/run", "/sys")
_listening: list["OpenedFiles"] = []


def stamp(path: Path) -> Stamp:
    """Something that changes whenever the file does. None if there is no such file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def names_in(folder: Path) -> set[str]:
    """What a folder holds, if there is such a folder."""
    try:
        return {path.name for path in folder.iterdir()} - {"__pycache__"}
    except (OSError, ValueError):
        return set()


def is_installed(path: Path) -> bool:
    """Whether a file belongs to the system, to Python or to a library, and so not to a game."""
    return not {"site-packages", "dist-packages"}.isdisjoint(path.parts) or any(
        path.is_relative_to(folder) for folder in _installed_folders()
    )


@cache
def _installed_folders() -> list[Path]:
    python = Path(sysconfig.get_path("stdlib"))
    folders = [PACKAGE, PACKAGE.with_name("shaders"), python, python.with_name("DLLs")]
    return [*folders, *map(Path.resolve, folders), *map(Path, _SYSTEM_FOLDERS)]


class OpenedFiles:
    """Takes note, inside a `with` block, of the paths that `wanted` accepts. They are absolute."""

    def __init__(self, wanted: Callable[[Path], bool]) -> None:
        self.read: dict[Path, Stamp] = {}
        """Each file as it was just before it was first read. A module counts as its source."""
        self.written: dict[Path, Stamp] = {}
        """What was made, changed or removed, as it was before that."""
        self.listed: dict[Path, set[str]] = {}
        """What each folder held when it was first searched, other than by `import`."""
        self._searched: set[Path] = set()
        self._wanted = wanted

    def __enter__(self) -> Self:
        _installed_folders()  # It imports, which it must not do from inside the hook.
        _install_hook()
        _listening.append(self)
        return self

    def __exit__(self, *_: object) -> None:
        _listening.remove(self)

    def note(self, event: str, arguments: tuple[Any, ...]) -> None:
        """Take in one audit event."""
        name = arguments[1] if event == "os.rename" else arguments[0]
        if isinstance(name, int):
            return
        path = Path(os.path.abspath(os.fsdecode(name or ".")))  # noqa: PTH100 (which keeps links and drops "..")
        if path.suffix == ".pyc" and event == "open":
            with suppress(ValueError):
                path = Path(source_from_cache(str(path)))
        if not self._wanted(path):
            return
        if event in ("os.listdir", "os.scandir"):
            caller = sys._getframe(2).f_code.co_filename
            if path not in self._searched and not caller.startswith("<frozen importlib"):
                self._searched.add(path)  # first, as the next line comes back here
                self.listed[path] = names_in(path)
        elif event != "open" or arguments[2] & (os.O_WRONLY | os.O_RDWR):
            self.written.setdefault(path, stamp(path))
        elif path not in self.read:
            self.read[path] = stamp(path)


@cache
def _install_hook() -> None:
    """Only once, as Python has no way to remove it."""
    events = frozenset({"open", "os.rename", "os.remove", "os.mkdir", "os.listdir", "os.scandir"})

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if event in events:
            for listener in _listening:
                listener.note(event, arguments)

    sys.addaudithook(hook)
