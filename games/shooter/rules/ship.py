"""The player's ship."""

import glcore

from ..controls import MOVES
from .arena import HEIGHT, Shots
from .news import Event, News

START = glcore.Vec2(320, 400)
LEFTMOST, RIGHTMOST = 40, 600
HIGHEST, LOWEST = 60, HEIGHT - 30
FOLLOW = 0.15  # the share of the way to the pointer that it covers in a step
KEY_SPEED = 4.5
TILT_DEGREES_PER_PIXEL = 2
MAX_TILT_DEGREES = 75
CORE_RADIUS = 3  # only the cockpit can be hit

RELOAD_STEPS = 6
BOLT_SPEED = 12
BOLT_RADIUS = 5
BOLTS_PER_GUN = 10
GUN_SPACING = 18
MUZZLE = 18


class Ship(glcore.Task):
    """Steered by whichever device was used last. It fires on each press, and repeatedly while held."""

    def __init__(self, input: glcore.Input, guns: int) -> None:
        self.position = START
        self.velocity = glcore.Vec2()
        self.tilt = 0.0
        self.bolts = Shots(BOLTS_PER_GUN * guns, BOLT_RADIUS)
        self.shield_steps = 0
        self._input = input
        self._muzzles = [((gun - (guns - 1) / 2) * GUN_SPACING, -MUZZLE) for gun in range(guns)]
        self._follows_pointer = False
        self._reload_steps = 0

    def update(self, dt: float) -> None:
        """Move, then shoot."""
        move = self._steering()
        self.tilt = _clamp(TILT_DEGREES_PER_PIXEL * move.x, -MAX_TILT_DEGREES, MAX_TILT_DEGREES)
        wanted = self.position + move
        position = glcore.Vec2(_clamp(wanted.x, LEFTMOST, RIGHTMOST), _clamp(wanted.y, HIGHEST, LOWEST))
        self.velocity, self.position = position - self.position, position
        self.shield_steps = max(self.shield_steps - 1, 0)
        self._reload_steps -= 1
        if self._input.pressed("fire") or (self._input.held("fire") and self._reload_steps <= 0):
            self._fire()

    def _steering(self) -> glcore.Vec2:
        keys = self._input.vector(*MOVES)
        pointing = glcore.events.PointerMove | glcore.events.PointerDown
        if keys:
            self._follows_pointer = False
        elif any(isinstance(event, pointing) for event in self._input.events):
            self._follows_pointer = True
        if self._follows_pointer:
            return glcore.Vec2((self._input.pointer.x - self.position.x) * FOLLOW, 0)
        return keys * KEY_SPEED

    def _fire(self) -> None:
        self._reload_steps = RELOAD_STEPS
        muzzles = [self.position + muzzle for muzzle in self._muzzles]
        if self.bolts.pool.add(xy=muzzles, velocity=(0, -BOLT_SPEED)):
            self.tasks.send(News(Event.FIRED, self.position))


def _clamp(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)
