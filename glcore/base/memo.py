"""A bounded cache that is read by subscript, which costs a third of a call to `lru_cache`."""

from collections.abc import Callable
from typing import Any, TypeVar

Value = TypeVar("Value")

_CAPACITY = 32_768


class Memo(dict[Any, Value]):
    """`memo[key]` is `compute(key)`. An unhashable key raises TypeError."""

    __slots__ = ("_compute",)

    def __init__(self, compute: Callable[[Any], Value]) -> None:
        self._compute = compute

    def __missing__(self, key: Any) -> Value:
        if len(self) >= _CAPACITY:
            self.clear()
        value = self[key] = self._compute(key)
        return value
