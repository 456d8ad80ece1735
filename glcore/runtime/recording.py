"""A run as a file: how its game was built, its seed, its starting storage, and each step's events."""

import inspect
import json
import logging
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from glcore.base.errors import GlcoreError
from glcore.base.files import check_writable, read_file, replacing
from glcore.base.steps import STEPS_PER_SECOND
from glcore.runtime.event_rows import FILE_ROW, from_row, to_rows
from glcore.runtime.game import Game
from glcore.runtime.json_values import to_json, to_utf8
from glcore.runtime.settings import check_instance, file_digest, pack_settings, texts_in, unpack_settings
from glcore.window.events import Event

FORMAT = "glcore recording"
VERSION = 2
MAX_BYTES = 2 * 2**30
MAX_STEPS = STEPS_PER_SECOND * 60 * 60 * 24 * 7

_TYPES = {"game": str, "title": str, "seed": int, "settings": dict, "files": dict, "storage": dict}
_TYPES |= {"keyboard": dict, "steps": int, "events": list}
_STEPS_LINE, _ENDING = b'  "steps": %d,\n  "events": [', b"\n  ]\n}\n"

_log = logging.getLogger("glcore")


class Recorder:
    """Takes down a run. Its events wait in a temporary file, so that memory does not grow with its length."""

    def __init__(self, path: Path, game: Game | type[Game], seed: int, settings: Mapping[str, Any]) -> None:
        check_writable(path)
        if isinstance(game, Game):
            check_instance(game, settings)
            game = type(game)
        self._path = path.resolve()
        self._header = {"format": FORMAT, "version": VERSION, "game": game.__name__, "title": _title(game)}
        self._header |= {"seed": seed, "settings": pack_settings(settings)}
        named = texts_in(dict(settings))
        self._header["files"] = {file: digest for file in named if (digest := file_digest(file))}
        self._steps = 0
        self._full = False

    def open(self, storage: Mapping[str, Any], keyboard: Mapping[str, str]) -> None:
        """Call before the game starts, and so before it can change its storage."""
        header = self._header | {"keyboard": keyboard, "storage": storage}
        lines = (f'  "{key}": {to_json(value)},\n' for key, value in header.items())
        self._head = to_utf8("{\n" + "".join(lines))
        self._room = MAX_BYTES - len(self._head + _STEPS_LINE % MAX_STEPS + _ENDING)
        self._rows = tempfile.TemporaryFile()  # noqa: SIM115

    def add_step(self, events: list[Event]) -> None:
        """Take down the events of the step that is about to run, so that one that crashes is replayed too."""
        if self._full:
            return
        text = self._encode(events) if events else b""
        if self._steps == MAX_STEPS or len(text) > self._room:
            _log.warning("the recording %s is full, and ends after %d steps", self._path, self._steps)
            self._full = True
            return
        self._rows.write(text)
        self._room -= len(text)
        self._steps += 1

    def save(self) -> None:
        """Write JSON with one row of events a line."""
        with replacing(self._path) as draft, draft.open("wb") as file:
            file.write(self._head + _STEPS_LINE % self._steps)
            self._rows.seek(1)  # past the comma before the first row
            shutil.copyfileobj(self._rows, file)
            file.write(_ENDING)

    def close(self) -> None:
        """Delete the temporary file."""
        self._rows.close()

    def _encode(self, events: list[Event]) -> bytes:
        try:
            lines = [to_json(row) for row in to_rows(self._steps, events)]
            for line in lines:
                from_row(json.loads(line))  # `Input.post` checks nothing, and the file has to load.
        except (TypeError, ValueError) as error:
            raise GlcoreError(f"cannot record {events!r:.200}: {error}; send input with Controls") from None
        return to_utf8("".join(f",\n    {line}" for line in lines))


@dataclass
class Recording:
    """All that is needed to play a run again."""

    version: int
    game: str
    title: str
    seed: int
    settings: dict[str, Any]
    files: dict[str, Any]
    keyboard: dict[str, str]
    storage: dict[str, Any]
    steps: int
    events: list[list[Any]]

    def events_by_step(self) -> Iterator[Iterable[Event]]:
        """The events of step 0, then those of step 1, and so on for ever."""
        rows = iter(self.events)
        row = next(rows, None)
        for step in count():
            events: list[Event] = []
            while row is not None and row[0] == step:
                events += from_row(row)
                row = next(rows, None)
            yield events


def load_recording(
    path: str | os.PathLike[str], game: Game | type[Game], overrides: Mapping[str, Any]
) -> Recording:
    """Read a recording of `game`, or of a game that it extends. `overrides` replace some of its settings."""
    path = Path(path)
    try:
        recording = _parse(json.loads(read_file(path, "recording", MAX_BYTES)))
    except (json.JSONDecodeError, UnicodeDecodeError) as error:
        raise GlcoreError(
            f"cannot replay {path}: it is cut short, or is not JSON in UTF-8 ({error})"
        ) from None
    except (ValueError, RecursionError) as error:
        raise GlcoreError(f"cannot replay {path}: {error}") from None
    _check_same_game(path, recording, game if isinstance(game, type) else type(game))
    _check_same_files(path, recording, overrides)
    # Version 1 was also recorded from ready-made games, and then only another like it can replay it.
    if isinstance(game, Game) and recording.version > 1:
        check_instance(game, recording.settings)
    recording.settings |= overrides
    if isinstance(game, type):
        _check_takes_settings(path, game, recording.settings)
    return recording


def _title(game: type[Game]) -> str:
    return game.title if isinstance(game.title, str) else ""  # It may be a property that shows the score.


def _check_same_game(path: Path, recording: Recording, game: type[Game]) -> None:
    family = [(base.__name__, _title(base)) for base in game.__mro__ if issubclass(base, Game)]
    if (recording.game, recording.title) not in family:
        raise GlcoreError(
            f"{path} is a recording of another game: {recording.game} ({recording.title!r}), not "
            f"{game.__name__} ({_title(game)!r}); if the game was only renamed, "
            'edit "game" and "title" in it'
        )


def _check_same_files(path: Path, recording: Recording, overrides: Mapping[str, Any]) -> None:
    for name in recording.settings.keys() - overrides.keys():
        for file in texts_in(recording.settings[name]):
            if file in recording.files and file_digest(file) != recording.files[file]:
                raise GlcoreError(
                    f"cannot replay {path}: {file} has changed or gone since it was recorded; restore that "
                    f"file, or give the setting {name} yourself to play it as it is now"
                )
    for _, _, file, digest in (row for row in recording.events if row[1] == FILE_ROW):
        if file_digest(file) != digest:
            raise GlcoreError(
                f"cannot replay {path}: {file} was dropped on the game, and has since changed or gone; "
                f'restore it, or delete its "{FILE_ROW}" line from the recording to play it as it is now'
            )


def _check_takes_settings(path: Path, game: type[Game], settings: Mapping[str, Any]) -> None:
    try:
        inspect.signature(game).bind(**settings)
    except TypeError as error:
        raise GlcoreError(
            f"cannot replay {path}: its settings do not fit {game.__name__}'s constructor ({error}); "
            'if that has changed, edit "settings" in the recording'
        ) from None


def _parse(document: Any) -> Recording:
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise ValueError("it is not a glcore recording; make one with glcore play --record")
    if (version := document.get("version")) not in range(1, VERSION + 1):
        advice = "upgrade glcore" if isinstance(version, int) and version > VERSION else "record it again"
        raise ValueError(
            f"its format is version {version!r}, and this glcore reads up to version {VERSION}; {advice}"
        )
    document.setdefault("files", {})
    document.setdefault("keyboard", {})
    for key, expected in _TYPES.items():
        if type(document.get(key)) is not expected:
            raise ValueError(f'"{key}" is missing or is not of type {expected.__name__}')
    recording = Recording(**{key: document[key] for key in ("version", *_TYPES)})
    if recording.version > 1:
        recording.settings = unpack_settings(recording.settings)
    if not all(type(label) is str for label in recording.keyboard.values()):
        raise ValueError('"keyboard" holds a label that is not text')
    if recording.seed < 0:
        raise ValueError(f'"seed" is {recording.seed}; it cannot be negative')
    if not 0 <= recording.steps <= MAX_STEPS:
        raise ValueError(f'"steps" is {recording.steps}; it runs from 0 to {MAX_STEPS}, a week of play')
    earliest = 0
    for number, row in enumerate(recording.events, 1):
        try:
            from_row(row)
            if row[0] < earliest:
                raise ValueError("steps count up from 0")
        except ValueError as error:
            raise ValueError(f"event {number} is {to_json(row)[:80]}; {error}") from None
        earliest = row[0]
    return recording
