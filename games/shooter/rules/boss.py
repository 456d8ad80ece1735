"""Queen Puff."""

from collections.abc import Iterator

import numpy as np

import glcore

from .arena import Shots
from .news import Event, News
from .patterns import PATTERNS, Volley

THRONE = glcore.Vec2(320, 140)
RADIUS = 56
HEALTH_PER_PATTERN = 400
HEALTH = HEALTH_PER_PATTERN * len(PATTERNS)
PATTERN_POINTS = 5000
ENTRANCE_SECONDS = 3
REST_SECONDS = 1

BEAD_CAPACITY = 4000
BEAD_RADIUS = 3
BEAD_HEAD_START_STEPS = 30  # so that beads appear near her rim, not in her middle
BEADS_PER_SPARKLE = 16


class Boss:
    """Fires one pattern after another, each until she has lost its share of her health."""

    def __init__(self, tasks: glcore.TaskList, rng: np.random.Generator) -> None:
        self.position = glcore.Vec2(THRONE.x, -2 * RADIUS)
        self.beads = Shots(BEAD_CAPACITY, BEAD_RADIUS)
        self.health = HEALTH
        self.fighting = False
        self.popped = False
        self._tasks = tasks
        self._rng = rng

    @property
    def staggered(self) -> bool:
        """Whether she is reeling from the loss of a pattern."""
        return self.health < HEALTH and not self.fighting

    def fight(self) -> Iterator[object]:
        """The whole fight, as a task."""
        self._tasks.send(News(Event.BOSS_COMING, self.position))
        yield glcore.Tween(self, ENTRANCE_SECONDS, "in_out_sine", position=THRONE)
        for patterns_left, pattern in zip(reversed(range(len(PATTERNS))), PATTERNS, strict=True):
            self.fighting = True
            volleys = pattern()
            while self.health > patterns_left * HEALTH_PER_PATTERN:
                for volley in next(volleys):
                    self._fire(volley)
                yield None
            self._stagger()
            yield REST_SECONDS if patterns_left else None
        for _ in range(16):
            crack = glcore.Vec2.from_angle(self._rng.uniform(0, 360), self._rng.uniform(20, 1.3 * RADIUS))
            self._tasks.send(News(Event.BOSS_CRACKING, self.position + crack))
            yield 0.12
        self.popped = True
        self._tasks.send(News(Event.BOSS_POPPED, self.position))

    def _fire(self, volley: Volley) -> None:
        velocity = np.column_stack((volley.velocities.real, volley.velocities.imag))
        self.beads.pool.add(
            xy=velocity * BEAD_HEAD_START_STEPS + self.position, velocity=velocity, look=volley.look
        )

    def _stagger(self) -> None:
        """Two patterns at once could leave no way through, so the old one goes."""
        self.fighting = False
        for xy in self.beads.pool.xy[::BEADS_PER_SPARKLE].tolist():
            self._tasks.send(News(Event.BEAD_CANCELLED, glcore.Vec2(*xy)))
        self.beads.pool.clear()
        self._tasks.send(News(Event.BOSS_STAGGERED, self.position, PATTERN_POINTS))
