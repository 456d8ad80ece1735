"""Explosions, sparks, floating points and screen shake."""

import math

import glcore

from ..rules.arena import HEIGHT, WIDTH
from ..rules.news import Event, News
from . import art

BLAST_SECONDS = 0.5
POINTS_SECONDS = 0.8
FLASH_SECONDS = 0.45
CLEAR_OF_HUD = 112  # points that start this low never float up behind it


class Effects(glcore.Task):
    """Turns news into things to see."""

    def __init__(self) -> None:
        self.camera = glcore.Camera((WIDTH, HEIGHT))
        self._blasts = glcore.Pool(32, xy=2, zoom=1, age=1)
        self._points = glcore.Pool(16, xy=2, points=int, age=1)
        self._sparks = glcore.Particles(
            art.SPARKLES[2], 800, life=(0.25, 0.8), drag=3.5, size=(14, 10, 6, 2), blend="add"
        )
        self._cancelled: list[glcore.Vec2] = []
        self._hurt = self._dazzle = 0.0

    def receive(self, message: News) -> None:
        """Start whatever shows the news."""
        event, at, points = message
        match event:
            case Event.ENEMY_HIT:
                self._sparks.emit(3, *at, color=art.LIME, speed=(90, 260), direction=(10, 170))
            case Event.ENEMY_POPPED | Event.BOSS_CRACKING:
                self._explode(at, zoom=2, color=art.RED, shake=4)
            case Event.STAR_TAKEN:
                self._sparks.emit(10, *at, color=art.GOLD, speed=(60, 180))
            case Event.BEAD_CANCELLED:
                self._cancelled.append(at)
            case Event.SHIP_HIT:
                self._explode(at, zoom=3, color=art.SKY, shake=14)
                self._hurt = 1.0
                self.tasks.add(glcore.Tween(self, FLASH_SECONDS, _hurt=0.0))
            case Event.BOSS_STAGGERED:
                if self._cancelled:  # In one call, as there may be hundreds.
                    x, y = zip(*self._cancelled, strict=True)
                    self._sparks.emit(2, x, y, color=art.MAGENTA, speed=(10, 70))
                    self._cancelled.clear()
                self._explode(at + glcore.Vec2(0, 64), zoom=2, color=art.GOLD, shake=10)
            case Event.BOSS_POPPED:
                for angle in range(0, 360, 45):
                    self._explode(at + glcore.Vec2.from_angle(angle, 84), zoom=3, color=art.RED, shake=22)
                self._explode(at, zoom=4, color=art.WHITE, shake=22)
                self._dazzle = 1.0
                self.tasks.add(glcore.Tween(self, FLASH_SECONDS, "out_cubic", _dazzle=0.0))
        if points and event is not Event.ENEMY_HIT:
            self._points.add(xy=(at.x, max(at.y, CLEAR_OF_HUD)), points=points)

    def update(self, dt: float) -> None:
        """Age everything."""
        self.camera.update(dt)
        self._sparks.update(dt)
        for pool, seconds in ((self._blasts, BLAST_SECONDS), (self._points, POINTS_SECONDS)):
            if pool:
                pool.age += dt / seconds
                pool.remove(pool.age >= 1)

    def draw(self, gfx: glcore.Canvas) -> None:
        """Draw the explosions, in the world's coordinates."""
        blasts, points = self._blasts, self._points
        for (x, y), zoom, age in zip(
            blasts.xy.tolist(), blasts.zoom.tolist(), blasts.age.tolist(), strict=True
        ):
            if age < 0.6:
                spent = age / 0.6
                gfx.draw(
                    art.RING,
                    x,
                    y,
                    scale=zoom * (0.5 + math.sqrt(spent)),
                    color=art.GOLD,
                    alpha=1 - spent,
                    blend="add",
                )
            gfx.draw(art.BLAST[int(age * len(art.BLAST))], x, y, scale=zoom)
        self._sparks.draw(gfx)
        for (x, y), worth, age in zip(points.xy.tolist(), points.points, points.age.tolist(), strict=True):
            if age > 0.2:  # once the blast has thinned
                art.write(gfx, f"+{worth}", x, y - 24 - 24 * age, art.GOLD, alpha=min(4 * (1 - age), 1))

    def draw_flash(self, gfx: glcore.Canvas) -> None:
        """Redden the sides when the ship is hurt, and whiten everything when the boss pops."""
        if self._hurt:
            for width in (8, 16, 28):
                for left in (0, WIDTH - width):
                    art.fill(gfx, left, 0, width, HEIGHT, art.RED, 0.4 * self._hurt)
        if self._dazzle:
            art.fill(gfx, 0, 0, WIDTH, HEIGHT, art.WHITE, 0.8 * self._dazzle)

    def _explode(self, at: glcore.Vec2, zoom: int, color: str, shake: float) -> None:
        self._blasts.add(xy=at, zoom=zoom)
        for hue in (color, art.GOLD):
            self._sparks.emit(3 * zoom**2, *at, color=hue, speed=(60 * zoom, 200 * zoom))
        self.camera.shake(shake, 0.15 + shake / 40)
