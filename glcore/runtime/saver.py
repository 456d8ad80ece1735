"""Saving in the background, so that neither looking for changes nor writing them stalls a frame.

A stored list or dict can change without the storage being told, so it is compared with a frozen copy. The
copies are pickles, which are ten times as quick to make as JSON, and never leave the process.
"""

import io
import pickle
import time
from collections.abc import Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from itertools import islice
from typing import Any, TypeVar

import numpy as np

from glcore.runtime.json_values import ENCODER, checks, naming, plain, to_utf8
from glcore.runtime.save_file import SaveFile

T = TypeVar("T")
Copies = dict[str, bytes | Exception]

_ITEMS_BETWEEN_PAUSES = 400  # about 0.2 ms of work
_MAX_ATTEMPTS = 3


class Saver:
    """Saves a game's values as they were between two steps, and never a mixture of two moments."""

    def __init__(self, file: SaveFile, values: Mapping[str, Any]) -> None:
        self.file = file
        self._texts = dict(file.ours)
        self._copies: Copies = {key: _freeze(key, value, io.BytesIO()) for key, value in values.items()}
        self._thread = ThreadPoolExecutor(1, "glcore saver")
        self._job: Future[set[str]] | None = None
        self._attempts = 0

    def begin(self, values: Mapping[str, Any], changed: set[str], suspects: set[str]) -> None:
        """Start a save. `changed` keys are copied now, and the thread checks the other `suspects`."""
        self._attempts += 1
        if self._attempts > _MAX_ATTEMPTS:  # some other suspect changes every time
            changed = suspects
        copies = _copy(values, changed)
        self._job = self._thread.submit(self._write_if_complete, dict(values), copies, suspects - changed)

    def carry_on(self, values: Mapping[str, Any], suspects: set[str]) -> bool:
        """Call between steps. Says whether a save is still under way, and raises the error of a bad value."""
        if self._job is not None and self._job.done():
            job, self._job = self._job, None
            if changed := job.result():
                self.begin(values, changed, suspects)
            else:
                self._attempts = 0
        return self._job is not None

    def save_now(self, values: Mapping[str, Any], suspects: set[str]) -> None:
        """Save, and wait for it."""
        if self._job is not None:
            self._job.exception()  # Waits. A value that is still bad is found again below.
        self._job, self._attempts = None, 0
        self._write(values, _copy(values, suspects))

    def _write_if_complete(self, values: Mapping[str, Any], copies: Copies, suspects: set[str]) -> set[str]:
        """If the copies miss a change, write nothing, and return the keys that another attempt must copy."""
        missed = set()
        for key in suspects & values.keys():
            with suppress(RuntimeError):  # the game changed a dict while it was being read
                if _freeze(key, values[key], _PausingFile()) == self._copies.get(key):
                    continue
            missed.add(key)
        if missed:
            return missed | copies.keys()
        self._write(values, copies)
        return set()

    def _write(self, values: Mapping[str, Any], copies: Copies) -> None:
        """A bad value keeps its last good one, and is reported once the rest are safe."""
        errors = []
        for key, copy in copies.items():
            try:
                if isinstance(copy, Exception):
                    raise copy
                if copy != self._copies.get(key):
                    self._texts[key], self._copies[key] = _encode(key, copy), copy
            except (TypeError, ValueError) as error:
                errors.append(error)
        for key in self._copies.keys() - values.keys():
            del self._copies[key], self._texts[key]
        self.file.save({key: self._texts[key] for key in values if key in self._texts})
        if errors:
            raise errors[0]


class _Freezer(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        """Copy an enum or a defaultdict as the plain value that JSON takes it for, as it may not pickle."""
        if type(value) is np.ndarray or isinstance(value, np.dtype):
            return NotImplemented
        if callable(value) and str(getattr(value, "__module__", "")).startswith(("builtins", "numpy")):
            return NotImplemented  # what a pickle calls to make the values here
        if isinstance(value, dict):
            return dict, (dict(value),)
        if isinstance(value, list | tuple):
            return list, (list(value),)
        for kind in (str, int, float):
            if isinstance(value, kind):
                return kind, kind.__getnewargs__(value)  # type: ignore[arg-type]
        value = plain(value)
        return type(value), (value,)


class _PausingFile(io.BytesIO):
    """Pickle reads and writes 64 kB at a time, and would otherwise hold the interpreter until it finished."""

    def read(self, size: int | None = -1, /) -> bytes:
        _pause()
        return super().read(size)

    def write(self, data: Any, /) -> int:
        _pause()
        return super().write(data)


def _copy(values: Mapping[str, Any], keys: set[str]) -> Copies:
    return {key: _freeze(key, values[key], io.BytesIO()) for key in keys if key in values}


def _freeze(key: str, value: Any, file: io.BytesIO) -> bytes | Exception:
    try:
        with naming("storage", key):
            _Freezer(file, protocol=4).dump(value)
    except (TypeError, ValueError) as error:
        return error
    return file.getvalue()


def _encode(key: str, copy: bytes) -> bytes:
    with naming("storage", key):
        value = pickle.load(_PausingFile(copy))
        for _ in _batches(checks(value)):
            pass
        return b"".join(to_utf8("".join(batch)) for batch in _batches(ENCODER.iterencode(value)))


def _batches(items: Iterator[T]) -> Iterator[list[T]]:
    while batch := list(islice(items, _ITEMS_BETWEEN_PAUSES)):
        yield batch
        _pause()


def _pause() -> None:
    # Hands the interpreter to the game, which would otherwise wait 5 ms for it after every GL call.
    time.sleep(0)
