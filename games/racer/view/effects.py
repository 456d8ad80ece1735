"""What a car leaves behind: skid marks, smoke, dirt and sparks. None of it affects the race."""

import numpy as np

from glcore import Canvas, Particles, Pool, Vec2

from .. import art
from ..rules.car import Car

SKID_PIXELS_PER_S = 52  # sideways speed at which the tyres let go
HARD_BUMP_PIXELS_PER_S = 30
_MARKS = 1400
_MARK_SECONDS = 14
_REAR_WHEELS = (Vec2(-9, -6.5), Vec2(-9, 6.5))


def skid(car: Car) -> float:
    """How hard the tyres are scrubbing the road, from 0 to 1."""
    if car.on_grass:
        return 0.0
    speed = car.velocity.length
    sliding = (car.slide - SKID_PIXELS_PER_S) / 30
    spinning = car.drive.throttle * (0.6 - speed / 120)
    locking = car.drive.brake * min(speed / 120, 1) if speed > 20 else 0
    return min(max(sliding, spinning, locking, 0), 1)


class Effects:
    """Follows one car."""

    def __init__(self, rng: np.random.Generator) -> None:
        self.marks = Pool(_MARKS, xy=2, angle=1, length=1, strength=1, age=1)
        self._smoke = Particles(
            art.PUFF, 160, life=(0.45, 0.9), speed=(4, 22), angle=(0, 360), spin=(-90, 90),
            size=(8, 24, 32), alpha=(0.36, 0.2, 0), seed=rng,
        )  # fmt: skip
        self._dirt = Particles(
            art.PETAL, 120, life=(0.2, 0.5), speed=(30, 110), drag=4, angle=(0, 360), size=(5, 2), seed=rng
        )
        self._sparks = Particles(
            art.GLOW, 120, life=(0.2, 0.55), speed=(40, 220), drag=4, size=(11, 4),
            color=("#ffffff", "#ffd04a", "#ff5a1e"), blend="add", seed=rng,
        )  # fmt: skip

    def update(self, car: Car, dt: float) -> None:
        """Add what the car's latest step threw up, and age the rest."""
        strength = skid(car)
        digging = car.on_grass and car.velocity.length > 25
        for wheel in _REAR_WHEELS if strength or digging else ():
            start, end = (pose.position + wheel.rotated(pose.heading) for pose in (car.previous, car.pose))
            self._mark(start, end, strength or 0.4)
            if digging:
                behind = car.heading + 180
                self._dirt.emit(1, *end, color="#d7d98a", direction=(behind - 35, behind + 35))
            else:
                self._smoke.emit(1, *end, color=(255, 255, 255, 255 * strength))
        if (bump := car.bump) and bump.speed > 0:
            away = bump.normal.angle
            self._sparks.emit(round(1 + bump.speed / 7), *bump.position, direction=(away - 85, away + 85))

        self.marks.age += dt
        if len(self.marks) and self.marks.age[0] > _MARK_SECONDS:
            self.marks.remove(self.marks.age > _MARK_SECONDS)
        for particles in (self._smoke, self._dirt, self._sparks):
            particles.update(dt)

    def draw_marks(self, gfx: Canvas) -> None:
        """The skid marks, which belong to the course."""
        marks = self.marks
        # They fade as they age, and also as newer ones push them out of the pool.
        left = np.minimum(
            1 - marks.age / _MARK_SECONDS, (np.arange(len(marks)) + _MARKS - len(marks)) / _MARKS
        )
        size = np.column_stack([marks.length, np.full(len(marks), 4.0)])
        alpha = 0.62 * marks.strength * (2 * left).clip(0, 1)
        gfx.draw_many(art.MARK, marks.xy, angle=marks.angle, size=size, color="#0c0c18", alpha=alpha)

    def draw_dust(self, gfx: Canvas) -> None:
        """Smoke and dirt, which go under the car."""
        self._smoke.draw(gfx)
        self._dirt.draw(gfx)

    def draw_sparks(self, gfx: Canvas) -> None:
        """Sparks, which go over it."""
        self._sparks.draw(gfx)

    def _mark(self, start: Vec2, end: Vec2, strength: float) -> None:
        if self.marks.full:
            self.marks.remove([0])
        stroke = end - start
        self.marks.add(xy=start.lerp(end, 0.5), angle=stroke.angle, length=stroke.length, strength=strength)
