"""The rules of one mission. Nothing here draws or makes a sound: it reports what happens."""

from typing import NamedTuple

import numpy as np

from glcore import Input, Pool, TaskList, Vec2, collide

from .blade import Blade
from .enemies import BOMB, CHEST, FIREBALL, Effect, Enemy, Kind, Script
from .field import FIELD, HERO, HERO_RADIUS, STEP_SECONDS, WIDTH
from .missions import Mission

LIVES = 5
MERCY_SECONDS = 1.3  # after a wound, in which the hero cannot take another
OPENING_SECONDS = 2.0
COMBO_SECONDS = 0.5  # from one kill to the next
MAX_MULTIPLIER = 10
CUT_INTERVAL_SECONDS = 0.1  # between two cuts on one enemy
DEFLECTING_POWER = 0.5
KNOCKBACK_PIXELS = 22
HIT_STOP_STEPS = 2
SHURIKEN_IN_FLIGHT = 5
SHURIKEN_PIXELS_PER_S = 1500
SHURIKEN_RADIUS = 12
SHURIKEN_DAMAGE = 0.5
BLAST_RADIUS = 175
BLAST_DAMAGE = 3
HAND = HERO + Vec2(40, -16)


class Happening(NamedTuple):
    """Something to show and sound. `angle` is the way that the blow was going."""

    name: str
    position: Vec2
    enemy: Enemy | None
    angle: float
    points: int


class Battle:
    """One attempt at a mission, from its first wave to the opening of the chest."""

    def __init__(self, mission: Mission, rng: np.random.Generator, score: int = 0) -> None:
        self.mission, self.rng, self.score = mission, rng, score
        self.blade = Blade()
        self.shuriken = Pool(SHURIKEN_IN_FLIGHT, xy=2, velocity=2)
        self.enemies: list[Enemy] = []
        self.boss: Enemy | None = None
        self.happenings: list[Happening] = []
        """What happened in the latest step."""
        self.hint = ""
        self.lives = LIVES
        self.waves_cleared = self.combo = self.best_combo = 0
        self.time = self.safe_until = 0.0
        self.won = False
        self.tasks = TaskList()
        self.tasks.add(self._direct())
        self._combo_until = 0.0
        self._still_steps = 0

    @property
    def lost(self) -> bool:
        """Whether the hero has fallen."""
        return self.lives == 0

    def step(self, input: Input) -> None:
        """Advance by one step."""
        self.happenings = []
        for enemy in self.enemies:
            enemy.previous = enemy.position
        if self._still_steps:
            self._still_steps -= 1
        else:
            self._move()
        self.blade.update(input)
        if not self.lost:
            self._throw()
            self._cut()
        self._fly_shuriken()
        self._land_returned_fire()
        self._reach_hero()

    def spawn(self, kind: Kind, position: Vec2, owner: Enemy | None = None) -> Enemy:
        """Bring on an enemy."""
        enemy = Enemy(kind, position, owner)
        self.enemies.append(enemy)
        enemy.task = self.tasks.add(kind.script(enemy, self))
        return enemy

    def remove(self, enemy: Enemy) -> None:
        """Take an enemy off, with no reward."""
        enemy.health = 0
        enemy.task.cancel()
        self.enemies.remove(enemy)

    def of_kind(self, kind: Kind) -> list[Enemy]:
        """The living enemies of one kind."""
        return [enemy for enemy in self.enemies if enemy.kind is kind]

    def report(self, name: str, enemy: Enemy | None = None, angle: float = 0, points: int = 0) -> None:
        """Note something that happened to an enemy, or else to the hero."""
        self.happenings.append(Happening(name, enemy.position if enemy else HERO, enemy, angle, points))

    def _direct(self) -> Script:
        yield OPENING_SECONDS
        for squad, hint in self.mission.waves:
            self.hint = hint
            start = Vec2(WIDTH + 50, self.rng.uniform(-20, 20))
            for kind, offset in squad:
                self.spawn(kind, start + offset)
            while self.enemies:
                yield
            self.waves_cleared += 1
        self.hint = ""
        yield 0.8
        boss = self.mission.boss
        self.boss, self.hint = self.spawn(boss.kind, Vec2(WIDTH + 200, boss.home.y)), boss.hint
        self.report("boss", self.boss)
        while self.boss.alive:
            self.hint = "Now! Cut it down" if self.boss.dazed else boss.hint
            yield
        self.hint = ""
        yield 1.6
        chest, self.hint = self.spawn(CHEST, Vec2(FIELD.center.x, -60)), "Cut the chest open"
        while chest.alive:
            yield
        self.won, self.hint = True, ""

    def _move(self) -> None:
        self.time += STEP_SECONDS
        for enemy in self.enemies:
            enemy.age += STEP_SECONDS
        self.tasks.update(STEP_SECONDS)
        if self.time > self._combo_until:
            self.combo = 0

    def _throw(self) -> None:
        for target in self.blade.throws:
            aim = (target - HAND).angle
            if self.shuriken.add(xy=HAND, velocity=Vec2.from_angle(aim, SHURIKEN_PIXELS_PER_S)):
                self.report("throw")

    def _cut(self) -> None:
        trail = self.blade.trail
        if self.blade.stroke_began:
            self.report("slash")
        targets = self._on_screen()
        hits = np.zeros(len(targets), bool)
        if self.blade.cutting and trail.swept:
            hits = trail.hits([e.position for e in targets], [e.kind.radius for e in targets])
        for enemy, hit in zip(targets, hits.tolist(), strict=True):
            # One pass of the blade is one cut, however many steps it takes to go through.
            fresh = hit and not enemy.under_blade and self.time - enemy.struck_at > CUT_INTERVAL_SECONDS
            enemy.under_blade = hit
            if fresh and enemy.alive and not enemy.returned:
                x1, y1, x2, y2 = trail.swept[-1]
                self._meet_blade(enemy, Vec2(x2 - x1, y2 - y1).angle, trail.power)

    def _meet_blade(self, enemy: Enemy, angle: float, power: float) -> None:
        match Effect.WOUNDS if enemy.dazed else enemy.kind.blade:
            case Effect.WOUNDS:
                self._wound(enemy, power, angle)
            case Effect.RETURNS if power >= DEFLECTING_POWER:
                enemy.returned, enemy.angle = True, enemy.angle + 180
                self.report("deflect", enemy, angle, self._reward(enemy))
            case Effect.BACKFIRES:
                self.remove(enemy)
                self.report("blast", enemy)
                self._hurt_hero()
            case Effect.PASSES:
                self.report("pass", enemy, angle)
            case _:
                self.report("glance", enemy, angle)

    def _fly_shuriken(self) -> None:
        stars = self.shuriken
        if not len(stars):
            return
        stars.xy += stars.velocity * STEP_SECONDS
        spent = np.array([not FIELD.inflated(SHURIKEN_RADIUS).contains(xy) for xy in stars.xy.tolist()])
        targets = [e for e in self._on_screen() if e.dazed or e.kind.shuriken is not Effect.PASSES]
        centres, radii = [e.position for e in targets], [e.kind.radius for e in targets]
        for star, target in zip(*collide.pairs(stars.xy, SHURIKEN_RADIUS, centres, radii), strict=True):
            enemy, angle = targets[target], Vec2(*stars.velocity[star]).angle
            if spent[star] or not enemy.alive:
                continue
            spent[star] = True
            if enemy.kind.shuriken is Effect.GLANCES:
                self.report("glance", enemy, angle)
            else:
                self._wound(enemy, SHURIKEN_DAMAGE, angle)
        stars.remove(spent)

    def _land_returned_fire(self) -> None:
        for shot in self.of_kind(FIREBALL):
            owner = shot.owner
            if not (shot.alive and shot.returned and owner and owner.alive):
                continue
            if shot.position.distance_to(owner.position) < owner.kind.radius:
                self.remove(shot)
                self._wound(owner, 1, shot.angle)

    def _reach_hero(self) -> None:
        for enemy in list(self.enemies):
            position = enemy.position
            near = position.x < HERO.x or position.distance_to(HERO) < HERO_RADIUS + enemy.kind.radius
            if near and not enemy.returned:
                self.remove(enemy)
                self.report("vanish", enemy)
                self._hurt_hero()

    def _wound(self, enemy: Enemy, damage: float, angle: float) -> None:
        enemy.health -= damage
        enemy.struck_at = self.time
        self._still_steps = HIT_STOP_STEPS
        if enemy.alive:
            enemy.position += (KNOCKBACK_PIXELS, 0)
            self.report("wound", enemy, angle)
            return
        self.remove(enemy)
        self.report("kill", enemy, angle, self._reward(enemy))
        if enemy.kind is BOMB:
            self.report("blast", enemy)
            for other in self._on_screen():
                caught = other.position.distance_to(enemy.position) < BLAST_RADIUS
                if caught and other.alive and other is not self.boss:
                    self._wound(other, BLAST_DAMAGE, (other.position - enemy.position).angle)
        elif enemy is self.boss:
            for other in list(self.enemies):
                self.remove(other)
                self.report("vanish", other)

    def _reward(self, enemy: Enemy) -> int:
        self.combo += 1
        self.best_combo = max(self.best_combo, self.combo)
        self._combo_until = self.time + COMBO_SECONDS
        points = enemy.kind.points * min(self.combo, MAX_MULTIPLIER)
        self.score += points
        return points

    def _hurt_hero(self) -> None:
        if self.time >= self.safe_until and not self.lost:
            self.lives -= 1
            self.combo = 0
            self.safe_until = self.time + MERCY_SECONDS
            self.report("hurt")

    def _on_screen(self) -> list[Enemy]:
        return [enemy for enemy in self.enemies if enemy.position.x < WIDTH + enemy.kind.radius / 2]
