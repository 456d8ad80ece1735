"""Turning real time into fixed steps, and keeping frames to the screen's rate."""

import math
from typing import Protocol

from glcore.base.steps import STEPS_PER_SECOND

MAX_STEPS_PER_FRAME = 6

# A frame this near, as a share of a refresh, to a whole number of refreshes took exactly that long on screen.
_JITTER = 0.2
# The share by which game time may part from the wall clock. A 59.94 Hz screen never needs a double step.
_SLACK = 0.004
# The limiter is a shade faster than the screen, within the slack, so that it never fights a working vsync.
_LIMITER_SPEED = 1.002


class Clock(Protocol):
    """The part of the `time` module that the loop uses."""

    def perf_counter(self) -> float: ...

    def sleep(self, seconds: float, /) -> None: ...


class Pacer:
    """Says how many steps each frame runs, and sleeps where vsync does not."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._last = self._deadline = clock.perf_counter()
        self._ahead = 0.0  # steps by which the game is ahead of the picture, from 0 up to 1
        self._error = 0.0  # steps that snapping has put off

    @property
    def step_fraction(self) -> float:
        """Where the picture is between the last two steps."""
        return min(1.0 - self._ahead, 1.0)

    def steps_due(self, refresh_rate: float) -> int:
        """How many steps to run before the next frame."""
        now = self._clock.perf_counter()
        elapsed = min((now - self._last) * STEPS_PER_SECOND, MAX_STEPS_PER_FRAME)
        self._last = now
        owed = min(self._snapped(elapsed, STEPS_PER_SECOND / _true_rate(refresh_rate)), MAX_STEPS_PER_FRAME)
        steps = max(math.ceil(owed - self._ahead - 1e-9), 0)
        self._ahead += steps - owed
        return steps

    def wait(self, refresh_rate: float) -> None:
        """Sleep until the next frame is due, unless the swap already has."""
        period = 1 / (_true_rate(refresh_rate) * _LIMITER_SPEED)
        now = self._clock.perf_counter()
        self._deadline = max(self._deadline + period, now)
        if self._deadline > now:
            self._clock.sleep(self._deadline - now)

    def _snapped(self, elapsed: float, refresh: float) -> float:
        wanted = max(elapsed + self._error, 0.0)
        self._error = 0.0
        # 60 Hz is tried too, because the window may not be on the screen whose rate we know.
        for period in (refresh, 1.0):
            snapped = round(wanted / period) * period
            error = wanted - snapped
            if snapped and abs(error) < _JITTER * period and abs(elapsed - snapped) < _JITTER * period:
                self._error = math.copysign(max(abs(error) - _SLACK * snapped, 0.0), error)
                return snapped
        return wanted


def _true_rate(reported: float) -> float:
    """Drivers report 0 when they do not know, and some round 59.94 or 143.9 down."""
    if reported <= 0:
        return STEPS_PER_SECOND
    return reported + 1 if (reported + 1) % 12 == 0 else reported
