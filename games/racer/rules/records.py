"""The best lap, its ghost and the best race, saved for each course."""

from collections.abc import MutableMapping
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np

from glcore import Vec2

from .car import Pose
from .course import Course

MAX_GHOST_STEPS = 2 * 60 * 60


class Lap(NamedTuple):
    """A lap's time, and the car's pose at its start and after each step."""

    steps: int
    path: list[Pose]


class Records:
    """A course's records, read from `storage` and written back as they fall."""

    def __init__(self, storage: MutableMapping[str, Any], course: Course) -> None:
        self._storage = storage
        # The version is in the key, so that a later format can live beside this one.
        self._lap_key, self._race_key = (f"v1/{course.fingerprint}/{kind}" for kind in ("lap", "race"))
        self.lap: Lap | None = None
        self.race_steps: int | None = None
        # An entry that was edited into nonsense counts as no record.
        with suppress(LookupError, TypeError, ValueError, OverflowError):
            saved = storage[self._lap_key]
            poses = (np.array(saved["tenths"], np.int32) / 10).tolist()
            self.lap = Lap(_steps(saved["steps"]), [Pose(Vec2(x, y), heading) for x, y, heading in poses])
        with suppress(LookupError, ValueError):
            self.race_steps = _steps(storage[self._race_key])

    def offer_lap(self, lap: Lap) -> bool:
        """Keep a lap if it is the best so far, and say whether it was."""
        if self.lap is not None and self.lap.steps <= lap.steps:
            return False
        self.lap = lap
        tenths = [[round(10 * value) for value in (*pose.position, pose.heading)] for pose in lap.path]
        self._storage[self._lap_key] = {"steps": lap.steps, "tenths": tenths}
        return True

    def offer_race(self, steps: int) -> bool:
        """The same for the time of a whole race."""
        if self.race_steps is not None and self.race_steps <= steps:
            return False
        self.race_steps = self._storage[self._race_key] = steps
        return True


def _steps(saved: object) -> int:
    if not (isinstance(saved, int) and 0 < saved < 2**31):
        raise ValueError(f"{saved!r} is not a time in steps")
    return saved
