"""The bosses. Each has wards that test one skill. Once they are gone it is dazed, and can be cut."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from glcore import Vec2

from .enemies import BOMB, LANTERN, UMBRELLA, WISP, Effect, Enemy, Kind, Script, fire
from .field import WIDTH

if TYPE_CHECKING:
    from .battle import Battle

DAZE_SECONDS = 3.0
ATTACK_INTERVAL_SECONDS = 2.1
DRAGON_COILS = 26


@dataclass(frozen=True)
class Boss:
    """A boss, and how it fights. `place` gives where a ward is, from its share of the way round."""

    title: str
    hint: str
    kind: Kind
    home: Vec2
    ward: Kind
    wards: int
    place: Callable[[Enemy, float], Vec2]
    attack: Callable[[Enemy, Battle], Script]


def coil_offset(age: float, coil: float) -> Vec2:
    """Where part of the dragon's body is, from its head."""
    return Vec2(48 + 19 * coil, min(coil * 13, 105) * math.sin(0.36 * coil - 1.7 * age))


def _fight(enemy: Enemy, battle: Battle) -> Script:
    boss = battle.mission.boss
    battle.tasks.add(_hover(enemy, boss.home))
    yield 1.6
    while True:
        wards = [battle.spawn(boss.ward, enemy.position, enemy) for _ in range(boss.wards)]
        attack_at = enemy.age + 1
        while any(ward.alive for ward in wards):
            if enemy.age > attack_at:
                battle.tasks.add(boss.attack(enemy, battle))
                attack_at = enemy.age + ATTACK_INTERVAL_SECONDS
            yield
        enemy.dazed = True
        battle.report("dazed", enemy)
        yield DAZE_SECONDS
        enemy.dazed = False


def _hover(enemy: Enemy, home: Vec2) -> Script:
    while enemy.alive:
        sway = Vec2(45 * math.sin(0.7 * enemy.age), 50 * math.sin(1.1 * enemy.age))
        goal = home + (Vec2(-70, 50) + sway * 0.2 if enemy.dazed else sway)
        enemy.position = enemy.position.lerp(goal, 0.04)
        enemy.angle = 9 * math.sin(7 * enemy.age) if enemy.dazed else 3 * math.sin(1.1 * enemy.age)
        yield


def _guard(ward: Enemy, battle: Battle) -> Script:
    boss, owner = battle.mission.boss, ward.owner
    assert owner is not None
    share = battle.of_kind(ward.kind).index(ward) / boss.wards
    while True:
        ward.move_towards(boss.place(owner, share), 520)
        yield


def _circling(boss: Enemy, share: float) -> Vec2:
    return boss.position + Vec2.from_angle(360 * share + 28 * boss.age, 142)


def _on_the_back(boss: Enemy, share: float) -> Vec2:
    return boss.position + coil_offset(boss.age, 4 + 15 * share)


def _summon(boss: Enemy, battle: Battle, kind: Kind) -> None:
    if boss.alive:
        battle.spawn(kind, Vec2(WIDTH + 50, battle.rng.uniform(130, 360)))


def _beat_drums(oni: Enemy, battle: Battle) -> Script:
    oni.winding_up = True
    _summon(oni, battle, LANTERN)
    for drum in battle.of_kind(DRUM)[:2]:
        yield from fire(drum, battle)
    oni.winding_up = False


def _foxfire(fox: Enemy, battle: Battle) -> Script:
    _summon(fox, battle, UMBRELLA)
    yield from fire(fox, battle, (-25, 45))


def _breathe(dragon: Enemy, battle: Battle) -> Script:
    _summon(dragon, battle, BOMB if battle.rng.random() < 0.5 else WISP)
    yield from fire(dragon, battle, (-15, 30, 70))


def _boss_kind(name: str, health: float, points: int) -> Kind:
    return Kind(name, 78, health, points, _fight, blade=Effect.GLANCES, shuriken=Effect.PASSES)


DRUM = Kind("drum", 27, 1, 200, _guard, blade=Effect.GLANCES, shuriken=Effect.GLANCES)
FOX_WISP = replace(WISP, script=_guard)
PEARL = Kind("pearl", 28, 2, 200, _guard, shuriken=Effect.GLANCES)

ONI = Boss(
    title="The Thunder Oni",
    hint="Slash the fire back to break his drums",
    kind=_boss_kind("oni", 14, 3000),
    home=Vec2(730, 250),
    ward=DRUM,
    wards=4,
    place=_circling,
    attack=_beat_drums,
)
FOX = Boss(
    title="The Nine-Tailed Fox",
    hint="Put out her wisps with shuriken",
    kind=_boss_kind("fox", 22, 4000),
    home=Vec2(720, 255),
    ward=FOX_WISP,
    wards=7,
    place=_circling,
    attack=_foxfire,
)
DRAGON = Boss(
    title="The Sea Dragon",
    hint="Cut the pearls from its back",
    kind=_boss_kind("dragon", 30, 5000),
    home=Vec2(530, 235),
    ward=PEARL,
    wards=5,
    place=_on_the_back,
    attack=_breathe,
)
