"""A race as it looks."""

import numpy as np

from glcore import Camera, Canvas, Particles, Texture, Vec2

from .. import art
from ..rules.car import Pose
from ..rules.course import SCREEN
from ..rules.race import Passed, Race
from ..rules.records import Records
from .effects import HARD_BUMP_PIXELS_PER_S, Effects
from .ground import Ground

_FLASH_SECONDS = 0.35
_CHEVRON = [(-5, -11), (4, 0), (-5, 11)]


class View:
    """Draws a race through a camera, with the effects that go with it."""

    def __init__(self, race: Race, records: Records, ground: Ground, rng: np.random.Generator) -> None:
        self._race, self._records, self._ground = race, records, ground
        self.camera = Camera(SCREEN.size, bounds=SCREEN)
        self.effects = Effects(rng)
        self.shade = 0.0
        """From 0 to 1: how far the course is dimmed, behind a menu."""
        self._time = 0.0
        self._passed_at = -_FLASH_SECONDS
        self._confetti = Particles(
            art.PETAL, 400, life=(0.8, 2), speed=(30, 260), drag=2.6, velocity=((0, 20), (0, 20)),
            angle=(0, 360), spin=(-400, 400), size=(6, 10, 8), alpha=(1, 1, 1, 0), seed=rng,
        )  # fmt: skip
        self._petals = Particles(
            art.PETAL, 60, rate=7, life=(5, 8), x=SCREEN.center.x, y=SCREEN.center.y, radius=560,
            velocity=((18, 46), (6, 24)), angle=(0, 360), spin=(-160, 160), size=(5, 8, 5, 8, 5),
            alpha=(0, 0.9, 0.9, 0.9, 0), color="#ffcfe1", seed=rng,
        )  # fmt: skip

    def update(self, passed: Passed | None, dt: float) -> None:
        """Follow the race's latest step."""
        car = self._race.car
        self._time += dt
        if passed:
            self._passed_at = self._time
        if passed is Passed.LAP:
            for color in (art.PINK, art.PAPER, art.GOLD):
                self._confetti.emit(60 if self._race.finished else 18, *car.position, color=color)
        if car.bump and car.bump.speed > HARD_BUMP_PIXELS_PER_S:
            self.camera.shake(min(car.bump.speed / 30, 5), 0.25)
        self.effects.update(car, dt)
        self._confetti.update(dt)
        self._petals.update(dt)
        self.camera.update(dt)

    def draw(self, gfx: Canvas, step_fraction: float) -> None:
        """The course, the checkpoints, the orbit and the car, in that order."""
        race, car = self._race, self._race.car
        with self.camera.apply(gfx, step_fraction):
            # Tinting the ground dims it for nothing, where a rectangle over it would fill the screen again.
            self._ground.draw(gfx, race.road, [255 - self.shade * loss for loss in (150, 145, 105)])
            self.effects.draw_marks(gfx)
            if not race.finished:
                self._draw_checkpoints(gfx)
            self.effects.draw_dust(gfx)
            race.orbit.draw(gfx)
            if ghost := race.ghost(self._records.lap, step_fraction):
                _draw_car(gfx, art.GHOST, ghost, 0.6)
            pose = car.previous.toward(car.pose, step_fraction)
            gfx.draw(art.CAR_SHADOW, *(pose.position + Vec2(2, 3)), pose.heading, 1, art.SHADOW, 0.55)
            _draw_car(gfx, art.CAR, pose, 1)
            self.effects.draw_sparks(gfx)
            self._confetti.draw(gfx)
            self._petals.draw(gfx)

    def _draw_checkpoints(self, gfx: Canvas) -> None:
        race = self._race
        points, radius, number = race.course.checkpoints, race.course.radius, race.next_checkpoint
        with gfx.push():
            gfx.translate(*points[number])
            gfx.draw(art.RING, angle=self._time * 30, color=art.GOLD, size=(2 * radius, 2 * radius))
            gfx.rotate(race.road.heading(race.road.gates[number]))
            gfx.translate(-22, 0)
            for place in range(3):
                gfx.translate(11, 0)
                gfx.polyline(_CHEVRON, art.GOLD, stroke=4, alpha=1 - 0.7 * ((self._time * 2 - place / 3) % 1))
        gfx.circles(points[:number] + points[number + 1 :], 3, art.GOLD, alpha=0.55)
        flash = min((self._time - self._passed_at) / _FLASH_SECONDS, 1)
        if flash < 1:
            grown = radius * (1 + 0.3 * flash)
            gfx.circle(*points[number - 1], grown, art.PAPER, stroke=6 - 5 * flash, alpha=0.8 * (1 - flash))
        # The one after next is hinted at, so that a driver can plan the corner.
        gfx.circle(*points[(number + 1) % len(points)], radius, art.PAPER, stroke=1.2, alpha=0.3 * flash)


def _draw_car(gfx: Canvas, image: Texture, pose: Pose, alpha: float) -> None:
    gfx.push()
    gfx.translate(*pose.position)
    gfx.rotate(pose.heading)
    gfx.scale(1 / art.TEXELS_PER_PIXEL)
    gfx.draw(image, alpha=alpha)
    gfx.pop()
