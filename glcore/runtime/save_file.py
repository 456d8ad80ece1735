"""The file that holds a game's saved data, which several running copies of the game may share."""

import json
import logging
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from glcore.base.errors import GlcoreError
from glcore.base.files import claim_numbered, replacing, retry_while_held
from glcore.runtime.json_values import to_json, to_utf8

VERSION = 1
_LOCK_WAIT_SECONDS = 10
_ABSENT = object()

_log = logging.getLogger("glcore")


class SaveFile:
    """Writes this game's changes, and keeps those of any other copy. Values are held as JSON, by key."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._content: bytes | None = None  # the file, as it was last read or written
        self._in_file: dict[str, bytes] = {}
        self.ours: dict[str, bytes] = {}  # the game's values, as it last loaded or saved them
        self._failing = False

    def load(self) -> dict[str, Any]:
        """The saved values."""
        values = self._read_if_changed() or {}
        self.ours = self._in_file
        return values

    def save(self, ours: Mapping[str, bytes]) -> None:
        """Save what differs from last time. If that fails, warn once, and leave it for the next call."""
        if ours == self.ours:
            return
        from filelock import FileLock  # slow to import, and only a game that saves needs it

        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(f"{self.path.parent}.lock", timeout=_LOCK_WAIT_SECONDS):
                self._read_if_changed()
                self._write(self._merged(ours))
        except (OSError, GlcoreError) as error:
            if not self._failing:
                _log.warning("cannot save to %s (%s); the last save is unchanged", self.path, error)
            self._failing = True
        else:
            self.ours, self._failing = dict(ours), False

    def _read_if_changed(self) -> dict[str, Any] | None:
        """A file that cannot be understood is moved aside, and never overwritten."""
        try:
            content = retry_while_held(self.path.read_bytes)
            if content == self._content:
                return None
            values = self._parse(content)
            self._in_file = {key: to_utf8(to_json(value)) for key, value in values.items()}
        except (FileNotFoundError, NotADirectoryError):
            return None
        except (ValueError, RecursionError) as error:
            aside = claim_numbered(self.path.parent, f"{self.path.stem}-damaged", self.path.suffix)
            retry_while_held(lambda: self.path.replace(aside))
            _log.warning("the save was damaged (%s); it is kept as %s", error, aside)
            return None
        self._content = content
        return values

    def _parse(self, content: bytes) -> dict[str, Any]:
        match json.loads(content):
            case {"version": int(version)} if version > VERSION:
                raise GlcoreError(
                    f"{self.path} is a version {version} save, and this glcore reads version {VERSION}; "
                    "upgrade glcore"
                )
            case {"version": int(), "data": dict(data)}:
                return data
        raise ValueError('it has no "version" and "data"')

    def _merged(self, ours: Mapping[str, bytes]) -> dict[str, bytes]:
        merged = {key: text for key, text in self._in_file.items() if key in ours or key not in self.ours}
        for key, text in ours.items():
            before, theirs = self.ours.get(key), self._in_file.get(key)
            if text == before:
                continue
            if theirs is not None and theirs != before:
                start = _ABSENT if before is None else json.loads(before)
                text = to_utf8(to_json(_merge(start, json.loads(text), json.loads(theirs))))
            merged[key] = text
        return merged

    def _write(self, texts: dict[str, bytes]) -> None:
        data = b", ".join(b"%s: %s" % (to_utf8(to_json(key)), text) for key, text in texts.items())
        content = b'{"version": %d, "data": {%s}}\n' % (VERSION, data)
        with replacing(self.path, rescue=False) as draft:
            draft.write_bytes(content)
        self._content, self._in_file = content, texts


def _merge(before: Any, ours: Any, theirs: Any) -> Any:
    """Their value with our changes since `before`. Dicts merge key by key; elsewhere our change wins."""
    if ours == before:
        return theirs
    if not (isinstance(ours, dict) and isinstance(theirs, dict)):
        return ours
    before = before if isinstance(before, dict) else {}
    merged = {
        key: _merge(*(side.get(key, _ABSENT) for side in (before, ours, theirs))) for key in theirs | ours
    }
    return {key: value for key, value in merged.items() if value is not _ABSENT}
