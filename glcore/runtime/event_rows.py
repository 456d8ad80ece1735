"""Events as the rows of a recording: [step, kind, ...]."""

from collections.abc import Iterable, Iterator
from dataclasses import fields
from itertools import groupby
from typing import Any

from glcore.images.pixels import MAX_SIDE
from glcore.runtime.settings import file_digest
from glcore.window import events
from glcore.window.events import Event, PointerMove
from glcore.window.input_names import CONTROLS

_MAX_NUMBER = 1e30
# A gaming mouse moves 17 or more times a step. One row of text for them all takes a third of the disk, and
# far less memory once it is loaded.
_PATH = "pointer_path"
# Follows a drop, with the file's SHA-256, as the game is likely to read it.
FILE_ROW = "file"

_CLASSES: dict[str, type[Event]] = {
    "press": events.Press,
    "release": events.Release,
    "analog": events.Analog,
    "pointer_down": events.PointerDown,
    "pointer_move": events.PointerMove,
    "pointer_up": events.PointerUp,
    "pointer_rest": events.PointerRest,
    "wheel": events.Wheel,
    "text": events.Text,
    "paste": events.Paste,
    "drop": events.Drop,
    "key_label": events.KeyLabel,
    "close_request": events.CloseRequest,
    "focus": events.Focus,
    "resize": events.Resize,
    "fullscreen": events.Fullscreen,
}
_KINDS = {event_class: kind for kind, event_class in _CLASSES.items()}
_FIELDS = {event_class: fields(event_class) for event_class in _KINDS}


def to_rows(step: int, step_events: Iterable[Event]) -> Iterator[list[Any]]:
    """The rows for one step's events."""
    for pointer, group in groupby(step_events, lambda e: e.id if isinstance(e, PointerMove) else None):
        run: list[Any] = list(group)
        if pointer is not None and len(run) > 1:
            yield [step, _PATH, " ".join(f"{float(move.x)} {float(move.y)}" for move in run), pointer]
            continue
        for event in run:
            if type(event) not in _KINDS:
                raise ValueError("it is not one of glcore.events")
            yield [step, _KINDS[type(event)], *(getattr(event, part.name) for part in _FIELDS[type(event)])]
            if isinstance(event, events.Drop) and (digest := file_digest(event.path)):
                yield [step, FILE_ROW, event.path, digest]


def from_row(row: Any) -> Iterable[Event]:
    """A row's events. A ValueError says how a wrong row should be written."""
    match row:
        case [int(), kind, str(points), int(pointer)] if kind == _PATH:
            numbers = list(map(float, points.split()))
            if len(numbers) % 2 or not sum(map(abs, numbers)) < _MAX_NUMBER:
                raise ValueError(f'write [step, "{_PATH}", "x y x y ...", id]')
            return (PointerMove(x, y, pointer) for x, y in zip(numbers[::2], numbers[1::2], strict=True))
        case [int(), kind, str(), str()] if kind == FILE_ROW:
            return []
        case [int(), str(kind), *values] if kind in _CLASSES:
            return [_event(kind, values)]
    raise ValueError(f"an event is [step, kind, ...], and the kinds are {', '.join(_CLASSES)}, {_PATH}")


def _event(kind: str, values: list[Any]) -> Event:
    parts = _FIELDS[_CLASSES[kind]]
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
    return event


def _fits(value: Any, expected: object) -> bool:
    if expected is float:
        return type(value) in (int, float) and abs(value) < _MAX_NUMBER
    return type(value) is expected
