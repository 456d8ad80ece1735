"""The kinds of enemy, what each weapon does to them, and how they move."""

from __future__ import annotations

import math
from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, TypeAlias

from glcore import Task, Vec2

from .field import FIELD, GROUND_Y, HERO, STEP_SECONDS

if TYPE_CHECKING:
    from .battle import Battle

Script: TypeAlias = Generator[Any, None, None]

DIVE_X = 380  # left of this, whatever flies makes straight for the hero
FIREBALL_PIXELS_PER_S = 210
RETURN_PIXELS_PER_S = 760
WIND_UP_SECONDS = 0.55
RELOAD_SECONDS = (2.0, 3.2)


class Effect(Enum):
    """What a weapon does to an enemy."""

    WOUNDS = auto()
    GLANCES = auto()
    PASSES = auto()
    RETURNS = auto()
    BACKFIRES = auto()


@dataclass(frozen=True)
class Kind:
    """A species. A stroke at full power does 1 damage."""

    name: str
    radius: float
    health: float
    points: int
    script: Callable[[Enemy, Battle], Script]
    blade: Effect = Effect.WOUNDS
    shuriken: Effect = Effect.WOUNDS


@dataclass(eq=False)
class Enemy:
    """Anything that can be struck."""

    kind: Kind
    position: Vec2
    owner: Enemy | None = None
    """Who fired it, or whom it guards."""
    angle: float = 0
    age: float = 0
    struck_at: float = -math.inf
    under_blade: bool = False
    winding_up: bool = False
    dazed: bool = False
    returned: bool = False
    health: float = field(init=False)
    previous: Vec2 = field(init=False)
    task: Task = field(init=False)

    def __post_init__(self) -> None:
        self.health, self.previous = self.kind.health, self.position

    @property
    def alive(self) -> bool:
        """Whether it is still in the battle."""
        return self.health > 0

    def move_towards(self, goal: Vec2, pixels_per_s: float) -> None:
        """Go one step's way to `goal`, without overshooting."""
        self.position += (goal - self.position).limited(pixels_per_s * STEP_SECONDS)


def fire(enemy: Enemy, battle: Battle, turns: tuple[float, ...] = (0,)) -> Script:
    """Show the attack coming, then loose a fireball at each of these angles from the hero."""
    enemy.winding_up = True
    yield WIND_UP_SECONDS
    enemy.winding_up = False
    for turn in turns if enemy.alive and not enemy.dazed else ():
        aim = (HERO - enemy.position).rotated(turn).normalized()
        battle.spawn(FIREBALL, enemy.position + aim * enemy.kind.radius, enemy).angle = aim.angle


def _flying(pixels_per_s: float, bob_pixels: float) -> Callable[[Enemy, Battle], Script]:
    def fly(enemy: Enemy, battle: Battle) -> Script:
        heading = Vec2(-1, 0)
        enemy.position -= (0, bob_pixels * math.sin(enemy.position.x / 60))  # so that it bobs about its lane
        while True:
            if enemy.position.x < DIVE_X:
                heading = heading.lerp((HERO - enemy.position).normalized(), 0.08).normalized()
            bob = math.cos(enemy.position.x / 60)
            velocity = heading * pixels_per_s + (0, bob * bob_pixels * pixels_per_s / 60)
            enemy.position += velocity * (battle.mission.pace * STEP_SECONDS)
            enemy.angle = 9 * bob
            yield

    return fly


def _hopping(pixels_per_s: float, hop_pixels: float, hop_seconds: float) -> Callable[[Enemy, Battle], Script]:
    def hop(enemy: Enemy, battle: Battle) -> Script:
        phase = battle.rng.random()
        while True:
            x = enemy.position.x - pixels_per_s * battle.mission.pace * STEP_SECONDS
            phase = (phase + STEP_SECONDS / hop_seconds) % 1
            # The last hops are low, so that it lands on the hero and not beyond.
            height = hop_pixels * min((x - HERO.x) / 400, 1) * 4 * phase * (1 - phase)
            enemy.position = Vec2(x, GROUND_Y - enemy.kind.radius - 6 - height)
            enemy.angle = 14 * math.sin(phase * math.tau)
            yield

    return hop


def _snipe(enemy: Enemy, battle: Battle) -> Script:
    perch = Vec2(battle.rng.uniform(700, 860), enemy.position.y)
    reloaded_at = battle.rng.uniform(1.2, 2.2)
    while True:
        enemy.move_towards(perch + Vec2(30 * math.sin(enemy.age), 22 * math.sin(2 * enemy.age)), 260)
        if enemy.age > reloaded_at:
            battle.tasks.add(fire(enemy, battle))
            reloaded_at = enemy.age + battle.rng.uniform(*RELOAD_SECONDS)
        yield


def _burn(shot: Enemy, battle: Battle) -> Script:
    while FIELD.inflated(80).contains(shot.position):
        target = HERO
        speed = FIREBALL_PIXELS_PER_S * battle.mission.pace
        if shot.returned:
            ahead = shot.position + Vec2.from_angle(shot.angle)
            target = shot.owner.position if shot.owner and shot.owner.alive else ahead
            speed = RETURN_PIXELS_PER_S
        error = math.remainder((target - shot.position).angle - shot.angle, 360)
        shot.angle += error * (1 if shot.returned else 0.025)
        shot.position += Vec2.from_angle(shot.angle, speed * STEP_SECONDS)
        yield
    battle.remove(shot)


def _drop(chest: Enemy, battle: Battle) -> Script:
    while True:
        chest.move_towards(Vec2(FIELD.center.x + 40, 290 + 10 * math.sin(2 * chest.age)), 240)
        yield


LANTERN = Kind("lantern", 38, 0.5, 100, _flying(135, 26))
UMBRELLA = Kind("umbrella", 42, 1, 150, _hopping(125, 250, 1.35), shuriken=Effect.GLANCES)
WISP = Kind("wisp", 34, 0.5, 150, _flying(100, 40), blade=Effect.PASSES)
DARUMA = Kind("daruma", 44, 3, 400, _hopping(88, 90, 0.9), shuriken=Effect.GLANCES)
BOMB = Kind("bomb", 28, 0.5, 200, _flying(135, 26), blade=Effect.BACKFIRES)
TENGU = Kind("tengu", 40, 1, 500, _snipe, blade=Effect.GLANCES, shuriken=Effect.GLANCES)
FIREBALL = Kind("fireball", 26, 1, 50, _burn, blade=Effect.RETURNS, shuriken=Effect.PASSES)
CHEST = Kind("chest", 50, 0.25, 1000, _drop)
