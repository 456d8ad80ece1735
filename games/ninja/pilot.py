"""The demo player. It looks at the battle, and answers with the pointer as a person would."""

import math
from collections.abc import Iterator

from glcore import Controls, Vec2, collide

from .rules.battle import HAND, SHURIKEN_PIXELS_PER_S, Battle
from .rules.enemies import BOMB, CHEST, FIREBALL, Effect, Enemy
from .rules.field import STEP_SECONDS

PATIENCE_X = 600  # it lets enemies come this far, so that they bunch up for combos
REACH_X = 900
CHAIN_PIXELS = 250
MAX_CHAIN = 7
STROKE_PIXELS_PER_STEP = 24
TURN_DEGREES_PER_STEP = 30
RUN_UP_PIXELS = 130
FOLLOW_THROUGH_STEPS = 5
BOMB_CLEARANCE_PIXELS = 55


class Pilot:
    """Plays one battle."""

    def __init__(self, battle: Battle, controls: Controls) -> None:
        self._battle, self._controls = battle, controls
        self._side = 1
        self._moves = self._play()

    def step(self) -> None:
        """Make this step's move."""
        next(self._moves)

    def _play(self) -> Iterator[None]:
        while True:
            enemies = [e for e in self._battle.enemies if e.position.x < REACH_X and not e.returned]
            due = min(filter(self._due, enemies), key=_urgency, default=None)
            if due is None:
                yield
            elif _needs_shuriken(due):
                yield from self._throw(due)
            else:
                yield from self._stroke(_chain(due, enemies))

    def _due(self, enemy: Enemy) -> bool:
        if enemy.kind is CHEST:
            return enemy.age > 2
        if enemy.kind is BOMB:
            return enemy.position.x < PATIENCE_X + 130
        if enemy.kind is FIREBALL:
            return enemy.age > 0.5 and enemy.position.x < PATIENCE_X - 100
        ready = enemy.age > 1.4 if enemy.owner else enemy.dazed or enemy.position.x < PATIENCE_X
        return ready and (_cuttable(enemy) or _needs_shuriken(enemy))

    def _throw(self, enemy: Enemy) -> Iterator[None]:
        flight_steps = enemy.position.distance_to(HAND) / SHURIKEN_PIXELS_PER_S / STEP_SECONDS
        self._controls.click(*enemy.position + (enemy.position - enemy.previous) * flight_steps)
        for _ in range(max(round(flight_steps), 10)):
            yield

    def _stroke(self, targets: list[Enemy]) -> Iterator[None]:
        self._side = -self._side
        first, last = targets[0].position, targets[-1].position
        heading = ((last - first).angle if len(targets) > 1 else -90 * self._side + 30) + 25 * self._side
        position = first - Vec2.from_angle(heading, RUN_UP_PIXELS)
        heading -= 50 * self._side
        self._controls.pointer_down(*position)
        yield
        spare_steps = FOLLOW_THROUGH_STEPS
        for _ in range(12 * len(targets) + FOLLOW_THROUGH_STEPS):
            targets = [e for e in targets if e.alive and not e.under_blade and not e.returned]
            if targets:
                error = math.remainder((targets[0].position - position).angle - heading, 360)
                heading += min(max(error * 0.5, -TURN_DEGREES_PER_STEP), TURN_DEGREES_PER_STEP)
            else:
                heading += 7 * self._side
                spare_steps -= 1
            start, position = position, position + Vec2.from_angle(heading, STROKE_PIXELS_PER_STEP)
            if spare_steps < 0 or self._grazes_bomb(collide.Segment(*start, *position)):
                break
            self._controls.pointer_move(*position)
            yield
        self._controls.pointer_up()
        for _ in range(7):
            yield

    def _grazes_bomb(self, path: collide.Segment) -> bool:
        bombs = self._battle.of_kind(BOMB)
        return any(collide.overlaps(path, collide.Circle(*b.position, BOMB_CLEARANCE_PIXELS)) for b in bombs)


def _cuttable(enemy: Enemy) -> bool:
    return enemy.dazed or enemy.kind.blade in (Effect.WOUNDS, Effect.RETURNS)


def _needs_shuriken(enemy: Enemy) -> bool:
    return enemy.kind.blade in (Effect.PASSES, Effect.BACKFIRES)


def _urgency(enemy: Enemy) -> float:
    return enemy.position.x - 250 * (enemy.kind is BOMB)


def _chain(first: Enemy, enemies: list[Enemy]) -> list[Enemy]:
    """`first`, and then the nearest that can be cut from each to the next."""
    chain, others = [first], [enemy for enemy in enemies if enemy is not first and _cuttable(enemy)]
    while others and len(chain) < MAX_CHAIN:
        nearest = min(others, key=lambda enemy: enemy.position.distance_to(chain[-1].position))
        if nearest.position.distance_to(chain[-1].position) > CHAIN_PIXELS:
            break
        others.remove(nearest)
        chain.append(nearest)
    return chain
