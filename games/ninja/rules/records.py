"""What is saved from one run to the next."""

from collections.abc import MutableMapping
from typing import Any

from .missions import RANKS


class Records:
    """The player's rank, which is the number of missions won, and best score."""

    def __init__(self, storage: MutableMapping[str, Any]) -> None:
        self._storage = storage

    @property
    def rank(self) -> int:
        """An index into `RANKS`."""
        return min(self._count("rank"), len(RANKS) - 1)

    @property
    def best(self) -> int:
        """The best score."""
        return self._count("best")

    def note(self, score: int, rank: int = 0) -> None:
        """Keep whichever of these is an improvement."""
        self._storage.update(best=max(self.best, score), rank=max(self.rank, rank))

    def _count(self, key: str) -> int:
        value = self._storage.get(key)
        return max(value, 0) if isinstance(value, int) else 0
