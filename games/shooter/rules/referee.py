"""Collisions, lives and score."""

from dataclasses import dataclass

import glcore

from . import boss, enemies
from .arena import Shots
from .news import Event, News
from .ship import CORE_RADIUS, Ship

MAX_LIVES = 5
SHIELD_STEPS = 150
BOSS_HIT_POINTS = 10
FLASH_STEPS = 5

STAR_POINTS = 50
STAR_CAPACITY = 20
STAR_RADIUS = 12
STAR_SPEED = 2.5
STAR_REACH = 30  # the whole ship collects, wings and all


@dataclass
class Run:
    """What lasts from stage to stage."""

    stage: int = 1
    lives: int = MAX_LIVES
    score: int = 0
    popped: int = 0
    stars: int = 0
    best: int = 0  # the record that stood when the run began


class Referee(glcore.Task):
    """Decides what has hit what, once everything has moved."""

    def __init__(self, run: Run, ship: Ship, puffs: enemies.Enemies, queen: boss.Boss | None) -> None:
        self.stars = Shots(STAR_CAPACITY, STAR_RADIUS)
        self.hazards = [puffs.orbs, *([queen.beads] if queen else [])]
        self._run, self._ship, self._puffs, self._queen = run, ship, puffs.pool, queen

    def update(self, dt: float) -> None:
        """Judge one step."""
        if self._puffs and self._ship.bolts.pool:
            self._shoot_puffs()
        if self._queen and self._queen.fighting:
            for place in self._ship.bolts.take(self._queen.position, boss.RADIUS):
                self._queen.health -= 1
                self.tasks.send(News(Event.ENEMY_HIT, place, BOSS_HIT_POINTS))
        if not self._run.lives:
            return
        for place in self.stars.take(self._ship.position, STAR_REACH):
            self._run.stars += 1
            self.tasks.send(News(Event.STAR_TAKEN, place, STAR_POINTS))
        if not self._ship.shield_steps and self._ship_is_hit():
            self._lose_life()

    def receive(self, message: News) -> None:
        """Add up the points."""
        self._run.score += message.points

    def _shoot_puffs(self) -> None:
        bolts, puffs = self._ship.bolts, self._puffs
        shots, targets = glcore.collide.pairs(bolts.pool.xy, bolts.radius, puffs.xy, enemies.RADIUS)
        if not len(shots):
            return
        # A bolt that touches two puffs hurts only one.
        for shot, target in dict(zip(shots, targets, strict=True)).items():
            puffs.health[target] -= 1
            puffs.flash_steps[target] = FLASH_STEPS
            self.tasks.send(News(Event.ENEMY_HIT, glcore.Vec2(*bolts.pool.xy[shot].tolist())))
        bolts.pool.remove(shots)
        popped = puffs.health <= 0
        for xy, kind in zip(puffs.xy[popped].tolist(), puffs.kind[popped], strict=True):
            self._run.popped += 1
            self.stars.pool.add(xy=xy, velocity=(0, STAR_SPEED))
            self.tasks.send(News(Event.ENEMY_POPPED, glcore.Vec2(*xy), enemies.BREEDS[kind].points))
        puffs.remove(popped)

    def _ship_is_hit(self) -> bool:
        position, queen = self._ship.position, self._queen
        bodies = [(xy, enemies.RADIUS) for xy in self._puffs.xy.tolist()]
        if queen and not queen.popped:
            bodies.append((queen.position, boss.RADIUS))
        rammed = any(position.distance_to(xy) < radius + CORE_RADIUS for xy, radius in bodies)
        return rammed or any(shots.take(position, CORE_RADIUS) for shots in self.hazards)

    def _lose_life(self) -> None:
        self._run.lives -= 1
        self._ship.shield_steps = SHIELD_STEPS
        if not self._run.lives:
            self._ship.cancel()
        self.tasks.send(News(Event.SHIP_HIT, self._ship.position))
