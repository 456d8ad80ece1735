"""The rules of a race: the timer, the orbit, checkpoints and laps."""

import math
from enum import Enum, auto

import numpy as np

from glcore import Particles

from .. import art
from .car import Car, Drive, Pose
from .course import PIXELS_PER_UNIT
from .records import MAX_GHOST_STEPS, Lap
from .road import Road

STEPS_PER_SECOND = 60
ORBIT_CAPACITY = 30
ORBIT_LIFE_STEPS = 30
ORBIT_WIDTH_UNITS = 0.05
ORBIT_DRIFT_UNITS_PER_STEP = 0.001


class Passed(Enum):
    """What the car passed in a step."""

    CHECKPOINT = auto()
    LAP = auto()


class Race:
    """One car's laps of a course."""

    def __init__(self, road: Road, rng: np.random.Generator) -> None:
        self.road, self.course = road, road.course
        self.car = Car(self.course.checkpoints[-1], road.heading(0))
        self.next_checkpoint = 0
        self.lap_steps = 0
        self.laps: list[Lap] = []
        """The laps completed."""
        self._path = [self.car.pose]
        drift = ORBIT_DRIFT_UNITS_PER_STEP * PIXELS_PER_UNIT * STEPS_PER_SECOND
        self.orbit = Particles(
            art.GLOW,
            ORBIT_CAPACITY,
            life=ORBIT_LIFE_STEPS / STEPS_PER_SECOND,
            velocity=((-drift, drift), (-drift, drift)),
            size=ORBIT_WIDTH_UNITS * PIXELS_PER_UNIT,
            alpha=lambda age: math.sin(math.pi * age) ** 2,
            color=art.ORBIT,
            blend="add",
            seed=rng,
        )

    @property
    def finished(self) -> bool:
        """Whether every lap is done. The car can still roll on."""
        return len(self.laps) >= self.course.laps

    @property
    def total_steps(self) -> int:
        """The time since the start, which stops at the finish."""
        return sum(lap.steps for lap in self.laps) + self.lap_steps

    def step(self, drive: Drive, dt: float) -> Passed | None:
        """Advance the timer, emit a particle, move the particles, move the car, and test the checkpoint."""
        self.lap_steps += not self.finished
        self.orbit.emit(1, *self.car.position)
        self.orbit.update(dt)
        self.car.move(drive, self.road, dt)
        if 0 < self.lap_steps <= MAX_GHOST_STEPS:
            self._path.append(self.car.pose)
        return self._test_checkpoint()

    def ghost(self, best: Lap | None, step_fraction: float) -> Pose | None:
        """Where the car was at this time in its best lap, if that lap was still going."""
        if best is None or not 0 < self.lap_steps < len(best.path):
            return None
        return best.path[self.lap_steps - 1].toward(best.path[self.lap_steps], step_fraction)

    def _test_checkpoint(self) -> Passed | None:
        gap = self.car.position - self.course.checkpoints[self.next_checkpoint]
        if gap.dot(gap) > self.course.radius**2:
            return None
        self.next_checkpoint = (self.next_checkpoint + 1) % len(self.course.checkpoints)
        if self.finished:
            return None
        if self.next_checkpoint:
            return Passed.CHECKPOINT
        self.laps.append(Lap(self.lap_steps, self._path))
        self.lap_steps, self._path = 0, [self.car.pose]
        return Passed.LAP


def clock(steps: int) -> str:
    """A time as the HUD shows it: step 423 is 0:07.050."""
    seconds, milliseconds = divmod(steps * 1000 // STEPS_PER_SECOND, 1000)
    return f"{seconds // 60}:{seconds % 60:02}.{milliseconds:03}"
