"""A game's saved data."""

import hashlib
import json
import logging
import re
import sys
from collections.abc import Iterator, Mapping, MutableMapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np

from glcore.base.errors import GlcoreError
from glcore.base.files import claim_numbered, write_atomically
from glcore.base.steps import STEPS_PER_SECOND
from glcore.runtime.game import Game

VERSION = 1
AUTOSAVE_STEPS = STEPS_PER_SECOND

_log = logging.getLogger("glcore")


class Storage(MutableMapping[str, Any]):
    """A dict of JSON values that lasts between runs. Changes inside a stored list or dict are saved too."""

    def __init__(self, values: Mapping[str, Any] | None = None) -> None:
        self.path: Path | None = None
        """The save file, or None when the values are kept only in memory."""
        self._values: dict[str, Any] = {}
        self.update(values or {})
        self._saved = to_json(self._values)
        self._values = json.loads(self._saved)  # a copy, as it would come back from a file
        self._assigned = False
        self._steps_since_save = AUTOSAVE_STEPS
        self._failing = False

    def __getitem__(self, key: str) -> Any:
        return self._values[key]

    def __setitem__(self, key: str, value: Any) -> None:
        _check(key, value)
        self._values[key] = value
        self._assigned = True

    def __delitem__(self, key: str) -> None:
        del self._values[key]
        self._assigned = True

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __repr__(self) -> str:
        return f"Storage({self._values!r})"

    def save(self) -> None:
        """Write any changes now. The loop does this within a second of a change, and when the game ends."""
        self._assigned = False
        with suppress(TypeError, ValueError):  # the checks below name the key at fault
            if to_json(self._values) == self._saved:
                return
        for key, value in self._values.items():
            _check(key, value)
        text = to_json(self._values)
        self._steps_since_save = 0
        try:
            if self.path is not None:
                write_atomically(self.path, f'{{"version": {VERSION}, "data": {text}}}\n')
        except OSError as error:
            if not self._failing:
                _log.warning("cannot save to %s (%s); the last save is unchanged", self.path, error.strerror)
            self._failing = True
        else:
            self._saved, self._failing = text, False

    def _autosave(self) -> None:
        """Called each step. Saves an assignment at once, but never more than once a second."""
        self._steps_since_save += 1
        waited, into_second = divmod(self._steps_since_save, AUTOSAVE_STEPS)
        if waited and (self._assigned or not into_second):
            self.save()


def to_json(value: Any) -> str:
    """One line of JSON. NumPy numbers and arrays become numbers and lists."""
    return json.dumps(value, ensure_ascii=False, default=_plain)


def _plain(value: Any) -> Any:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    raise TypeError(f"{value!r} is not JSON; use text, numbers, booleans, None, lists and dicts")


def _check(key: str, value: Any) -> None:
    try:
        to_json(value)
        _check_keys({key: value})
    except (TypeError, ValueError) as error:
        raise type(error)(f"storage[{key!r}]: {error}") from None


def _check_keys(value: Any) -> None:
    # JSON would quietly turn {1: ...} into {"1": ...}, and the next run would not find its data.
    if isinstance(value, dict):
        for key in value:
            if not isinstance(key, str):
                raise TypeError(f"the key {key!r} is not text, as JSON keys must be; use {str(key)!r}")
        value = value.values()
    elif not isinstance(value, list | tuple):
        return
    for item in value:
        if isinstance(item, dict | list | tuple):
            _check_keys(item)


def open_storage(path: Path) -> Storage:
    """The storage kept in `path`. A file that cannot be understood is never overwritten."""
    try:
        try:
            storage = Storage(_read(path))
        except (FileNotFoundError, NotADirectoryError):
            storage = Storage()
        except (ValueError, RecursionError) as error:
            aside = path.replace(claim_numbered(path.parent, f"{path.stem}-damaged", path.suffix))
            _log.warning("the save was damaged (%s); starting afresh, and keeping it as %s", error, aside)
            storage = Storage()
    except OSError as error:
        _log.warning("cannot use the save %s (%s); this run will not be saved", path, error.strerror)
        return Storage()
    storage.path = path
    return storage


def _read(path: Path) -> dict[str, Any]:
    match json.loads(path.read_text(encoding="utf-8-sig")):
        case {"version": int(version)} if version > VERSION:
            raise GlcoreError(
                f"{path} is a version {version} save, and this glcore reads version {VERSION}; upgrade glcore"
            )
        case {"version": int(), "data": dict(data)}:
            return data
    raise ValueError('it has no "version" and "data"')


def saves_folder() -> Path:
    """The user's data folder, which holds one folder a game."""
    from platformdirs import user_data_path  # only a game in a window needs it

    return user_data_path("glcore", appauthor=False)


def save_path(game: Game) -> Path:
    """Where a game's saves go. The name is safe on every system, and no two games get the same one."""
    name = game.save_name or type(game).__name__
    identity = game.save_name or f"{_home(type(game))}:{type(game).__qualname__}"
    digest = hashlib.sha256(identity.encode(errors="backslashreplace")).hexdigest()[:12]
    return saves_folder() / f"{slug(name)}-{digest}" / "save.json"


def slug(name: str) -> str:
    """A name cut down to what any file system accepts."""
    return re.sub(r"[^a-z0-9]+", "-", name.lower())[:40].strip("-") or "game"


def _home(game: type[Game]) -> str:
    """What tells this game's module from every other: its name if installed, or else its path."""
    module = sys.modules.get(game.__module__)
    spec, file = getattr(module, "__spec__", None), getattr(module, "__file__", None)
    name = spec.name if spec else game.__module__
    if getattr(sys, "frozen", False):  # a one-file executable unpacks somewhere new each time
        return f"{Path(sys.executable).name}:{name}"
    if file is None:
        return f"{name}:{game.title}"
    path = Path(file).resolve()
    installed = name.startswith("glcore.games.") or {"site-packages", "dist-packages"} & set(path.parts)
    return name if installed else str(path)
