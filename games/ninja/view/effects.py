"""What a blow leaves behind: two halves, ink, scraps of paper, sparks and numbers."""

from itertools import pairwise

import numpy as np

from glcore import Camera, Canvas, Label, Mesh, Node, Particles, Sprite, TaskList, Texture, Tween, Vec2

from ..rules.battle import BLAST_RADIUS, Battle, Happening
from ..rules.bosses import DRAGON, DRAGON_COILS, coil_offset
from ..rules.enemies import Script
from ..rules.field import FIELD, STEP_SECONDS
from .art import AQUA, GOLD, INK, PAPER, RED, SLANTED, TEXEL, WHITE, frames, picture
from .figures import pose

GRAVITY_PIXELS_PER_S2 = 1100
FALL_STEPS = 60
INKS = {"lantern": "#ffa53c", "umbrella": "#9a68d0", "wisp": AQUA, "tengu": "#3aa583", "dragon": "#4cc0a0"}
INKS |= {"pearl": "#ffb7c5", "chest": GOLD, "drum": GOLD, "bomb": INK}


def halve(size: Vec2, normal: Vec2) -> list[Vec2]:
    """The corners of the part of a centred rectangle that lies the way `normal` points from its middle."""
    outline = [size * corner / 2 for corner in ((-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1))]
    corners = []
    for start, end in pairwise(outline):
        here, there = start.dot(normal), end.dot(normal)
        if here >= 0:
            corners.append(start)
        if here * there < 0:
            corners.append(start.lerp(end, here / (here - there)))
    return corners


class Effects:
    """Shows a battle's happenings. It has its own random numbers, so it never changes the battle."""

    def __init__(self, camera: Camera) -> None:
        self.stains, self.pieces, self.marks = Node(), Node(), Node()
        self._camera = camera
        self._tasks = TaskList()
        self._rng = np.random.default_rng(0)
        self._scraps = Particles(
            picture("petal"),
            500,
            life=(0.5, 1.1),
            speed=(80, 460),
            gravity=420,
            drag=2.5,
            radius=14,
            angle=(0, 360),
            spin=(-600, 600),
            size=(17, 14, 0),
        )
        self._sparks = Particles(None, 400, life=(0.15, 0.45), speed=(150, 620), drag=4, size=(7, 0))

    def update(self, battle: Battle) -> None:
        """Advance by one step."""
        for happening in battle.happenings:
            self._show(happening, battle)
        self._tasks.update(STEP_SECONDS)
        self._scraps.update(STEP_SECONDS)
        self._sparks.update(STEP_SECONDS)

    def draw(self, gfx: Canvas) -> None:
        """Draw all but the stains, which go under the enemies."""
        self.pieces.draw(gfx)
        self._scraps.draw(gfx)
        self._sparks.draw(gfx)
        self.marks.draw(gfx)

    def _show(self, happening: Happening, battle: Battle) -> None:
        name, position, enemy, angle, points = happening
        ink = INKS.get(enemy.kind.name, RED) if enemy else RED
        if name == "kill" and enemy:
            if enemy.kind is DRAGON.kind:
                for coil in range(DRAGON_COILS, 0, -2):
                    self._split(frames("coil")[0], position + coil_offset(enemy.age, coil), 0, 70 * coil)
            self._split(pose(enemy), position, enemy.angle, angle)
            self._splash(position, angle, INK, enemy.kind.radius / 60)
            self._streak(position, angle, enemy.kind.radius / 55)
            self._scraps.emit(int(enemy.kind.radius / 3), *position, color=ink)
            self._scraps.emit(5, *position, color=PAPER)
            self._camera.shake(*((9, 0.9) if enemy is battle.boss else (2.5, 0.15)))
            if enemy is battle.boss:
                self._flash(position, 560, WHITE)
                self._scraps.emit(140, *position, color=GOLD, speed=(200, 1100))
        elif name == "wound":
            self._streak(position, angle, 0.8)
            self._scraps.emit(7, *position, color=ink)
            self._camera.shake(3, 0.12)
        elif name == "deflect":
            self._flash(position, 150, "#3fb9d8")
            self._streak(position, angle, 0.5)
            self._sparks.emit(16, *position, color=WHITE)
        elif name == "glance":
            self._sparks.emit(12, *position, color=GOLD, direction=(angle + 120, angle + 240))
            self._flash(position, 110, GOLD)
        elif name == "pass":
            self._sparks.emit(8, *position, color=AQUA, speed=(30, 160))
        elif name == "blast":
            self._splash(position, 0, INK, 1.3)
            self._flash(position, 2.4 * BLAST_RADIUS, "#ffb04a")
            self._sparks.emit(70, *position, color=GOLD, speed=(300, 1000))
            self._camera.shake(8, 0.35)
        elif name == "vanish":
            self._scraps.emit(12, *position, color=ink)
        elif name == "hurt":
            self._splash(position, -20, INK, 1.0)
            self._flash(position, 320, RED)
            self._camera.shake(9, 0.4)
        elif name == "dazed":
            self._flash(position, 340, GOLD)
        if points:
            self._count(position, points)

    def _split(self, texture: Texture, position: Vec2, tilt: float, angle: float) -> None:
        """Cut a picture that leans by `tilt` in two along `angle`, and let the halves fall."""
        size = Vec2(*texture.size) * TEXEL
        for turn in (-90, 90):
            corners = np.array(halve(size, Vec2.from_angle(angle + turn - tilt)))
            fan = [(0, corner, corner + 1) for corner in range(1, len(corners) - 1)]
            half = Mesh(corners, indices=fan, uv=corners / size + 0.5, texture=texture, angle=tilt)
            half.position = position + Vec2.from_angle(angle + turn, 10)
            velocity = Vec2.from_angle(angle + turn, 190) + Vec2.from_angle(angle, 60 + turn) + (0, -140)
            spin = turn * self._rng.uniform(0.8, 2.2) * 128 / max(size)
            self._tasks.add(self._fall(self.pieces.add(half), velocity, spin))

    def _fall(self, half: Node, velocity: Vec2, spin: float) -> Script:
        for step in range(FALL_STEPS):
            yield
            velocity += (0, GRAVITY_PIXELS_PER_S2 * STEP_SECONDS)
            half.position += velocity * STEP_SECONDS
            half.angle += spin * STEP_SECONDS
            half.alpha = min((FALL_STEPS - step) / 14, 1)
        half.remove()

    def _splash(self, position: Vec2, angle: float, ink: str, scale: float) -> None:
        splash = Sprite(frames("splash")[0], *position, color=ink, angle=angle, scale=scale / 3, alpha=0.75)
        self._tasks.add(Tween(splash, 0.14, "out_cubic", scale=scale))
        self._fade(self.stains.add(splash), 0.4, delay=0.12)

    def _streak(self, position: Vec2, angle: float, scale: float) -> None:
        streak = Sprite(picture("streak"), *position, angle=angle, scale=(scale / 3, 0.7))
        self._tasks.add(Tween(streak, 0.22, "out_cubic", scale=(scale, 0.12)))
        self._fade(self.marks.add(streak), 0.1, delay=0.14)

    def _flash(self, position: Vec2, size: float, color: str) -> None:
        flash = Sprite(picture("glow"), *position, color=color, blend="add", size=(size, size))
        self._fade(self.marks.add(flash), 0.3)

    def _count(self, position: Vec2, points: int) -> None:
        x, y = FIELD.inflated(-50).clamp(position + Vec2(0, -42))
        label = Label(
            f"{points:,}", x, y, WHITE, size=19, font=SLANTED, anchor=(0.5, 0.5), outline=(INK, 2.5)
        )
        self._tasks.add(Tween(label, 0.6, "out_cubic", y=y - 26))
        self._fade(self.marks.add(label), 0.2, delay=0.45)

    def _fade(self, node: Node, seconds: float, delay: float = 0) -> None:
        self._tasks.add(Tween(node, seconds, delay=delay, alpha=0))
        self._tasks.after(delay + seconds, node.remove)
