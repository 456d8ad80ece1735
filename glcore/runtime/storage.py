"""A game's saved data."""

import json
import logging
from collections.abc import Iterator, Mapping, MutableMapping
from itertools import islice
from pathlib import Path
from typing import Any

from glcore.base.steps import STEPS_PER_SECOND
from glcore.runtime.json_values import checks, naming, to_json
from glcore.runtime.save_file import SaveFile
from glcore.runtime.saver import Saver

AUTOSAVE_STEPS = STEPS_PER_SECOND
# Checking all of a huge value would stall the frame that assigns it. The rest is checked when it is saved.
_PARTS_CHECKED_AT_ONCE = 2_000

_log = logging.getLogger("glcore")


class Storage(MutableMapping[str, Any]):
    """A dict of JSON values that lasts between runs. Changes inside a stored list or dict are saved too."""

    def __init__(self, values: Mapping[str, Any] | None = None) -> None:
        self.path: Path | None = None
        """The save file, or None when the values are kept only in memory."""
        values = dict(values or {})
        for key, value in values.items():
            _check(key, value)
        self._values: dict[str, Any] = json.loads(to_json(values))  # as it would come back from a file
        self._saver: Saver | None = None
        self._assigned: set[str] = set()  # since the last save
        self._touched: set[str] = set()  # ever: the game may still hold the value, and change it
        self._steps_since_save = AUTOSAVE_STEPS

    def __getitem__(self, key: str) -> Any:
        value = self._values[key]
        if isinstance(value, dict | list):
            self._touched.add(key)
        return value

    def __setitem__(self, key: str, value: Any) -> None:
        _check(key, value, _PARTS_CHECKED_AT_ONCE)
        self._values[key] = value
        self._note_assignment(key)

    def __delitem__(self, key: str) -> None:
        del self._values[key]
        self._note_assignment(key)

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __repr__(self) -> str:
        return f"Storage({self._values!r})"

    def save(self) -> None:
        """Write any changes, and wait until they are on disk. The loop saves without waiting, each second."""
        if self._saver is not None:
            self._assigned.clear()
            self._saver.save_now(self._values, self._touched)
            return
        for key, value in self._values.items():
            if key in self._touched:
                _check(key, value)

    def _note_assignment(self, key: str) -> None:
        self._assigned.add(key)
        self._touched.add(key)

    def _autosave(self) -> None:
        """Called each step. Saves an assignment at once, but never more than once a second."""
        if self._saver is None:
            return
        self._steps_since_save += 1
        if self._saver.carry_on(self._values, self._touched):
            return
        waited, into_second = divmod(self._steps_since_save, AUTOSAVE_STEPS)
        if waited and self._touched and (self._assigned or not into_second):
            self._saver.begin(self._values, self._assigned, self._touched)
            if self._assigned:
                self._assigned, self._steps_since_save = set(), 0


def _check(key: str, value: Any, parts: int | None = None) -> None:
    with naming("storage", key):
        for _ in islice(checks({key: value}), parts):
            pass


def open_storage(path: Path) -> Storage:
    """The storage kept in `path`."""
    storage, file = Storage(), SaveFile(path)
    try:
        storage._values = file.load()
    except OSError as error:
        _log.warning("cannot use the save %s (%s); this run will not be saved", path, error.strerror)
    else:
        storage.path, storage._saver = path, Saver(file, storage._values)
    return storage
