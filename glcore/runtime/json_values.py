"""The values that saves and recordings hold: checking them, and writing them as JSON."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np


def plain(value: Any) -> Any:
    """A NumPy number or array as a number or list. Nothing else is made into JSON."""
    if isinstance(value, np.generic | np.ndarray) and not isinstance(result := value.tolist(), np.generic):
        return result
    raise TypeError(f"{value!r:.80} is not JSON; use text, numbers, booleans, None, lists and dicts")


ENCODER = json.JSONEncoder(ensure_ascii=False, default=plain)


def to_json(value: Any) -> str:
    """One line of JSON."""
    return ENCODER.encode(value)


def to_utf8(text: str) -> bytes:
    """A lone surrogate, as an odd file name can hold, becomes the JSON escape that reads back as itself."""
    return text.encode(errors="backslashreplace")


def checks(value: Any) -> Iterator[None]:
    """Refuse what would not come back from JSON. Yields at each part, so that a caller can pause."""
    yield
    if isinstance(value, dict):
        for key, item in value.items():
            # JSON would quietly turn {1: ...} into {"1": ...}, and the next run would not find its data.
            if not isinstance(key, str):
                raise TypeError(f"the key {key!r} is not text, as JSON keys must be; use {str(key)!r}")
            yield from checks(item)
    elif isinstance(value, list | tuple):
        for item in value:
            yield from checks(item)
    elif isinstance(value, np.ndarray) and value.dtype.kind in "biuf":
        return
    elif not isinstance(value, str | int | float | None):
        yield from checks(plain(value))


@contextmanager
def naming(place: str, key: object) -> Iterator[None]:
    """Say in an error which of the values in `place` is at fault."""
    try:
        yield
    except (TypeError, ValueError) as error:
        kind = TypeError if isinstance(error, TypeError) else ValueError
        raise kind(f"{place}[{key!r}]: {error}") from None
    except RecursionError:
        raise ValueError(f"{place}[{key!r}] holds itself, or is nested too deeply; flatten it") from None
