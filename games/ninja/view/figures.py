"""Draws the enemies and the hero."""

import math
from functools import cache

import numpy as np

from glcore import Animation, Canvas, Texture, Vec2

from ..rules.battle import Battle
from ..rules.bosses import DRAGON_COILS, coil_offset
from ..rules.enemies import CHEST, DARUMA, FIREBALL, Enemy
from ..rules.field import GROUND_Y, HERO
from .art import AQUA, BOSSES, GOLD, INK, PAPER, RED, TEXEL, frames, moods, picture

HERO_POSES = {"throw": (1, 0.2), "slash": (2, 0.3), "hurt": (3, 0.5)}  # the frame, and its seconds
FLASH_SECONDS = 0.12
_COIL_CENTRE = (54 / 123, 103 / 172)


@cache
def _animation(name: str) -> Animation:
    return Animation(frames(name), 0.09, loop="ping-pong")


@cache
def _coil() -> Texture:
    """A coil, less the side that the next one always hides."""
    return picture("coil").region(74, 25, 123, 172)


def pose(enemy: Enemy) -> Texture:
    """The frame that an enemy shows now."""
    if enemy.kind.name in BOSSES:
        calm, roaring, dazed = moods(enemy.kind.name).result()
        return dazed if enemy.dazed else roaring if enemy.winding_up else calm
    return _animation(enemy.kind.name).at(enemy.age + enemy.position.y / 900)


def draw_enemy(gfx: Canvas, enemy: Enemy, time: float, step_fraction: float) -> None:
    """Draw an enemy between its last two places."""
    kind, texture = enemy.kind, pose(enemy)
    position = enemy.previous.lerp(enemy.position, step_fraction)
    x, y = position
    if kind.name == "fox":
        _draw_tails(gfx, position, enemy)
    elif kind.name == "dragon":
        _draw_coils(gfx, position, enemy)
    elif kind is CHEST:
        gfx.draw(picture("rays"), x, y, 20 * enemy.age, 1.4, GOLD)
    if enemy.winding_up or kind is FIREBALL:
        size, glow = kind.radius * 3.6, AQUA if enemy.returned else GOLD
        gfx.draw(picture("glow"), x, y, color=glow, alpha=0.7, blend="add", size=(size, size))

    flash = max(1 - (time - enemy.struck_at) / FLASH_SECONDS, 0)
    squash = 0.035 * math.sin(enemy.age * (34 if enemy.winding_up else 6)) + 0.14 * flash
    scale = (TEXEL * (1 - squash), TEXEL * (1 + squash))
    angle = enemy.angle + 180 * (kind is FIREBALL)
    gfx.draw(texture, x, y, angle, scale)
    if flash or enemy.returned:
        gfx.draw(texture, x, y, angle, scale, alpha=0.7 * flash or 0.5, blend="add")
    if kind is DARUMA:
        for pip in range(math.ceil(enemy.health)):
            gfx.circle(x + 13 * (pip - 1), y - 56, 5.5, INK)
            gfx.circle(x + 13 * (pip - 1), y - 56, 3.5, GOLD)
    if enemy.dazed:
        for turn in range(0, 360, 72):
            across, down = Vec2.from_angle(turn + 240 * enemy.age)
            gfx.draw(picture("shuriken"), x + 70 * across, y - 92 + 14 * down, turn, 0.34, GOLD)


def _draw_tails(gfx: Canvas, position: Vec2, fox: Enemy) -> None:
    for tail in (-4, 4, -3, 3, -2, 2, -1, 1, 0):
        angle = -90 + tail * (30 if fox.dazed else 26) + 7 * math.sin(2.4 * fox.age + tail)
        scale = (0.64 - 0.018 * abs(tail), 0.62 if tail < 0 else -0.62)
        gfx.draw(picture("tail"), position.x, position.y + 52, angle, scale, anchor=(0, 0.5))


def _draw_coils(gfx: Canvas, position: Vec2, dragon: Enemy) -> None:
    spine = np.array([position + coil_offset(dragon.age, coil) for coil in range(DRAGON_COILS, -1, -1)])
    across, down = -np.gradient(spine, axis=0).T
    gfx.draw_many(_coil(), spine, angle=np.degrees(np.arctan2(down, across)), scale=0.56, anchor=_COIL_CENTRE)


class Hero:
    """The ninja, who strikes a pose for whatever the player does."""

    def __init__(self) -> None:
        self._frame, self._until = 0, 0.0

    def update(self, battle: Battle) -> None:
        """Take up the pose that this step calls for."""
        for happening in battle.happenings:
            if happening.name in HERO_POSES:
                self._frame, seconds = HERO_POSES[happening.name]
                self._until = battle.time + seconds
        if battle.time > self._until and not battle.lost:
            self._frame = 0

    def draw(self, gfx: Canvas, battle: Battle) -> None:
        """Draw the ninja and the scarf that streams behind."""
        gfx.rect(HERO.x - 46, GROUND_Y - 3, 88, 8, INK, radius=4, alpha=0.35)
        along = np.linspace(0, 1, 14)
        for length, lift, shade in ((74, 6, "#8e1f2c"), (100, -22, RED)):
            wave = lift * along + 11 * along * np.sin(7 * along - 9 * battle.time + length)
            path = np.column_stack([HERO.x - 6 - length * along, HERO.y - 18 + wave])
            for extra, color in ((7, PAPER), (3, INK), (0, shade)):
                gfx.ribbon(path, (9 + extra) * (1 - along**6), color)
        blinking = battle.time < battle.safe_until and int(battle.time * 14) % 2
        breath = 0.008 * math.sin(4 * battle.time)
        gfx.draw(
            frames("hero")[self._frame],
            HERO.x,
            GROUND_Y,
            scale=(TEXEL, TEXEL + breath),
            color="#ff9c90" if blinking else None,
            anchor=(0.5, 0.82),
        )
