"""The puffs: how each kind moves, and the task that flies them."""

import math
from collections import deque
from collections.abc import Callable, Iterable
from enum import IntEnum
from typing import NamedTuple

import numpy as np

import glcore

from .arena import HEIGHT, WIDTH, Shots
from .ship import Ship

CAPACITY = 10
RADIUS = 20
ENTRY_Y = -30

FIRE_INTERVAL_STEPS = 30
ORB_CAPACITY = 100
ORB_RADIUS = 5
ORB_SPEED = 5


class Kind(IntEnum):
    """The ways in which a puff can move."""

    STRAIGHT = 0
    WAVE = 1
    CIRCLING = 2
    BOUNCING = 3


class Arrival(NamedTuple):
    """One line of a schedule. `side` is 1 for a puff that sets off to the right, and -1 to the left."""

    step: int
    kind: Kind
    x: float
    side: int


def _dive(age: int, depth: float, steps: int) -> float:
    """Down and back out of the top, because a shot from right beside the ship could not be dodged."""
    return ENTRY_Y + depth * math.sin(math.pi * age / steps)


def _straight(x: float, side: int, age: int) -> tuple[float, float]:
    # At this speed it fires well above the ship's row, and next well below it.
    return x, ENTRY_Y + 3.2 * age


def _wave(x: float, side: int, age: int) -> tuple[float, float]:
    return x + side * 70 * math.sin(age / 22), _dive(age, 290, 420)


def _circling(x: float, side: int, age: int) -> tuple[float, float]:
    turn = age / 18
    return x + side * 56 * math.sin(turn), _dive(age, 170, 452) + 56 * (1 - math.cos(turn))


def _bouncing(x: float, side: int, age: int) -> tuple[float, float]:
    room = WIDTH - 2 * RADIUS
    travelled = (x - RADIUS + side * 3 * age) % (2 * room)
    return RADIUS + room - abs(travelled - room), _dive(age, 250, 480)


class Breed(NamedTuple):
    """A kind's toughness and worth, and its path: a position from its arrival's x and side, and its age."""

    path: Callable[[float, int, int], tuple[float, float]]
    health: int
    points: int


BREEDS = {
    Kind.STRAIGHT: Breed(_straight, 1, 100),
    Kind.WAVE: Breed(_wave, 2, 150),
    Kind.CIRCLING: Breed(_circling, 3, 250),
    Kind.BOUNCING: Breed(_bouncing, 3, 300),
}


class Enemies(glcore.Task):
    """Brings puffs in on schedule, moves them, and has them fire at the ship."""

    def __init__(self, schedule: Iterable[Arrival], ship: Ship) -> None:
        self.pool = glcore.Pool(
            CAPACITY, xy=2, velocity=2, kind=int, entry_x=1, side=int, age=int, health=int, flash_steps=int
        )
        self.orbs = Shots(ORB_CAPACITY, ORB_RADIUS)
        self._waiting = deque(sorted(schedule))
        self._ship = ship
        self._steps = 0

    @property
    def gone(self) -> bool:
        """Whether every puff has come and gone."""
        return not (self._waiting or self.pool)

    def update(self, dt: float) -> None:
        """Run one step."""
        if self.pool:
            self._fly()
            self._fire()
        while self._waiting and self._waiting[0].step <= self._steps:
            _, kind, x, side = self._waiting.popleft()
            self.pool.add(xy=(x, ENTRY_Y), kind=kind, entry_x=x, side=side, health=BREEDS[kind].health)
        self._steps += 1

    def _fly(self) -> None:
        pool = self.pool
        pool.age += 1
        pool.flash_steps -= 1
        rows = zip(
            *(column.tolist() for column in (pool.kind, pool.entry_x, pool.side, pool.age)), strict=True
        )
        xy = np.array([BREEDS[kind].path(x, side, age) for kind, x, side, age in rows])
        pool.velocity = xy - pool.xy
        pool.xy = xy
        pool.remove((xy[:, 1] < ENTRY_Y) | (xy[:, 1] > HEIGHT - ENTRY_Y))

    def _fire(self) -> None:
        for xy in self.pool.xy[self.pool.age % FIRE_INTERVAL_STEPS == 0].tolist():
            direction = (self._ship.position - xy).normalized() or glcore.Vec2(0, 1)
            self.orbs.pool.add(xy=xy, velocity=direction * ORB_SPEED)
