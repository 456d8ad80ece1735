"""A run as a file: its seed, its starting storage, and (step, event) pairs."""

import json
import os
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from glcore.base.errors import GlcoreError
from glcore.base.files import read_file, replacing
from glcore.base.steps import STEPS_PER_SECOND
from glcore.images.pixels import MAX_SIDE
from glcore.runtime.game import Game
from glcore.runtime.json_values import to_json, to_utf8
from glcore.window import events
from glcore.window.events import Event
from glcore.window.input_names import CONTROLS

FORMAT = "glcore recording"
VERSION = 1
MAX_BYTES = 256 * 2**20
MAX_STEPS = STEPS_PER_SECOND * 60 * 60 * 24 * 7
_MAX_NUMBER = 1e30

_CLASSES: dict[str, type[Event]] = {
    "press": events.Press,
    "release": events.Release,
    "analog": events.Analog,
    "pointer_down": events.PointerDown,
    "pointer_move": events.PointerMove,
    "pointer_up": events.PointerUp,
    "wheel": events.Wheel,
    "text": events.Text,
    "focus": events.Focus,
    "resize": events.Resize,
    "fullscreen": events.Fullscreen,
}
_KINDS = {event_class: kind for kind, event_class in _CLASSES.items()}
_FIELDS = {event_class: fields(event_class) for event_class in _KINDS}
_HEADER = {"game": str, "title": str, "seed": int, "settings": dict, "storage": dict, "steps": int}


@dataclass
class Recording:
    """All that is needed to play a run again."""

    game: str
    title: str
    seed: int
    settings: dict[str, Any]
    storage: dict[str, Any]
    steps: int = 0
    events: list[tuple[int, Event]] = field(default_factory=list)

    def save(self, path: Path) -> None:
        """Write JSON with one event a line."""
        header = {"format": FORMAT, "version": VERSION} | {key: getattr(self, key) for key in _HEADER}
        head = "".join(f'  "{key}": {to_json(value)},\n' for key, value in header.items())
        rows = ",\n".join(f"    {to_json(_row(step, event))}" for step, event in self.events)
        with replacing(path) as draft:
            draft.write_bytes(to_utf8(f'{{\n{head}  "events": [\n{rows}\n  ]\n}}\n'))


def load_recording(path: str | os.PathLike[str], game: type[Game]) -> Recording:
    """Read a recording of `game`, or of a game that it extends."""
    path = Path(path)
    content = read_file(path, "recording", MAX_BYTES)
    try:
        recording = _parse(json.loads(content.decode("utf-8-sig")))
    except (json.JSONDecodeError, UnicodeDecodeError) as error:
        raise GlcoreError(
            f"cannot replay {path}: it is cut short, or is not JSON in UTF-8 ({error})"
        ) from None
    except (ValueError, RecursionError) as error:
        raise GlcoreError(f"cannot replay {path}: {error}") from None
    family = [(base.__name__, base.title) for base in game.__mro__ if issubclass(base, Game)]
    if (recording.game, recording.title) not in family:
        raise GlcoreError(
            f"{path} is a recording of another game: {recording.game} ({recording.title!r}), not "
            f'{game.__name__} ({game.title!r}); if the game was only renamed, edit "game" and "title" in it'
        )
    return recording


def _row(step: int, event: Event) -> list[Any]:
    return [step, _KINDS[type(event)], *(getattr(event, part.name) for part in _FIELDS[type(event)])]


def _parse(document: Any) -> Recording:
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise ValueError("it is not a glcore recording; make one with glcore play --record")
    if (version := document.get("version")) != VERSION:
        advice = "upgrade glcore" if isinstance(version, int) and version > VERSION else "record it again"
        raise ValueError(
            f"its format is version {version!r}, and this glcore reads version {VERSION}; {advice}"
        )
    for key, expected in (_HEADER | {"events": list}).items():
        if type(document.get(key)) is not expected:
            raise ValueError(f'"{key}" is missing or is not of type {expected.__name__}')
    recording = Recording(*(document[key] for key in _HEADER))
    if recording.seed < 0:
        raise ValueError(f'"seed" is {recording.seed}; it cannot be negative')
    if not 0 <= recording.steps <= MAX_STEPS:
        raise ValueError(f'"steps" is {recording.steps}; it runs from 0 to {MAX_STEPS}, a week of play')
    earliest = 0
    for number, row in enumerate(document["events"], 1):
        try:
            step, event = _parse_row(row)
            if step < earliest:
                raise ValueError("steps count up from 0")
        except ValueError as error:
            raise ValueError(f"event {number} is {to_json(row)[:80]}; {error}") from None
        recording.events.append((step, event))
        earliest = step
    return recording


def _parse_row(row: Any) -> tuple[int, Event]:
    match row:
        case [int(step), str(kind), *values] if kind in _CLASSES:
            parts = _FIELDS[_CLASSES[kind]]
        case _:
            raise ValueError(f"an event is [step, kind, ...], and the kinds are {', '.join(_CLASSES)}")
    if len(values) != len(parts) or not all(map(_fits, values, (part.type for part in parts))):
        raise ValueError(f'write [step, "{kind}", {", ".join(part.name for part in parts)}]')
    event = _CLASSES[kind](*values)
    match event:
        case events.Press(name) | events.Release(name) | events.Analog(name, _) if name not in CONTROLS:
            raise ValueError(f"{name[:40]!r} is not a key or button")
        case events.Analog(_, value) if not 0 <= value <= 1:
            raise ValueError("the value runs from 0 to 1")
        case events.Resize(width, height) if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
            raise ValueError(f"each side runs from 1 to {MAX_SIDE}")
    return step, event


def _fits(value: Any, expected: object) -> bool:
    if expected is float:
        return type(value) in (int, float) and abs(value) < _MAX_NUMBER
    return type(value) is expected
