"""Records in memory that is kept from frame to frame."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

_FIRST_BYTES = 4096
_KEPT_BYTES = 4 << 20


class Buffer:
    """`count` records, and always room for one more.

    Loops write them through `floats`, `words` or `octets`, and NumPy a field at a time.
    """

    def __init__(self, layout: np.dtype[Any]) -> None:
        self._layout, self._record_bytes = layout, layout.itemsize
        self.count = 0
        self._resize(_FIRST_BYTES // self._record_bytes)

    def reserve(self, count: int) -> int:
        """Add records for the caller to fill in, and return the number of the first."""
        first = self.count
        if first + count >= self.capacity:
            self.grow(count)
        self.count = first + count
        return first

    def grow(self, count: int) -> None:
        """Make room for at least this many more."""
        self._resize(max(self.count + count + 1, 2 * self.capacity))

    def repeat_last(self, count: int, columns: dict[str, NDArray[Any]]) -> None:
        """Make `count` records out of the last, with a value for each in the fields that `columns` has."""
        first = self.reserve(count - 1) - 1
        start = first * self._record_bytes
        record = self._memory[start : start + self._record_bytes]
        self._view[start : start + count * self._record_bytes] = record * count
        self.write_columns(first, columns)

    def write_columns(self, first: int, columns: dict[str, NDArray[Any]]) -> None:
        """Set some fields of the records from `first` on."""
        for name, values in columns.items():
            self._fields[name][first : self.count] = values

    def extend(self, records: bytes | memoryview) -> None:
        """Add finished records."""
        start = self.reserve(len(records) // self._record_bytes) * self._record_bytes
        self._view[start : start + len(records)] = records

    def part(self, first: int, count: int) -> memoryview:
        """The bytes of some records, until the buffer next changes."""
        return self._view[first * self._record_bytes : (first + count) * self._record_bytes]

    def cut_to(self, count: int) -> None:
        """Keep only the first records. Memory that one unusual frame needed is given back after the next."""
        was_full = 4 * self.count > self.capacity
        self.count = count
        if len(self._memory) > _KEPT_BYTES and not was_full:
            self._resize(max(self.capacity // 4, count + 1))

    def _resize(self, capacity: int) -> None:
        memory = bytearray(capacity * self._record_bytes)
        view = memoryview(memory)
        if self.count:
            view[: self.count * self._record_bytes] = self.part(0, self.count)
        records = np.frombuffer(memory, self._layout)
        self._fields = {name: records[name] for name in self._layout.names or ()}
        self._memory, self._view, self.capacity = memory, view, capacity
        self.floats, self.words, self.octets = view.cast("f"), view.cast("I"), view
