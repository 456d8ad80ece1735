"""Foxes and trees, sorted by where they stand. A fox flashes as it passes the pointer."""

import numpy as np

import glcore
from glcore.assets import FOLDER

FOXES, TREES, MARGIN = 150, 22, 30


class Crowd(glcore.Game):
    title = "Crowd"
    background = "#5da85f"

    def start(self) -> None:
        self.trot = glcore.SpriteSheet(FOLDER / "platformer/fox.json", smooth=False).animation("run")
        self.tree = glcore.Texture(FOLDER / "platformer/oak.png", smooth=False)
        self.trees = self.rng.uniform((0, 60), self.size, (TREES, 2)).round()
        self.foxes = self.rng.uniform((0, 30), self.size, (FOXES, 2))
        self.speed = self.rng.uniform(40, 90, FOXES) * self.rng.choice([-1, 1], FOXES)
        self.flash = np.zeros(FOXES)
        self.sparks = glcore.Particles(life=0.4, speed=(40, 120), size=(5, 0), color="#fff3b0")

    def update(self, dt: float) -> None:
        self.foxes[:, 0] = (self.foxes[:, 0] + self.speed * dt + MARGIN) % (
            self.size[0] + 2 * MARGIN
        ) - MARGIN
        hit = (np.hypot(*(self.foxes - self.input.pointer).T) < 70) & (self.flash == 0)
        self.flash = np.where(hit, 1, np.maximum(self.flash - 2 * dt, 0))
        self.sparks.emit(6, self.foxes[hit, 0], self.foxes[hit, 1] - 20)
        self.sparks.update(dt)

    def draw(self, gfx: glcore.Canvas) -> None:
        for x, y in self.trees.tolist():
            gfx.ellipse(x, y - 2, 40, 10, "#1d4a2a", alpha=0.3)
        poses = self.trot.index_at(self.time * abs(self.speed) / 80)
        facing = np.column_stack([2 * np.sign(self.speed), np.full(FOXES, 2)])
        with gfx.y_sorted():
            gfx.draw_many(self.tree, self.trees, scale=2, anchor=(0.5, 1))
            gfx.draw_many(
                self.trot.frames, self.foxes, index=poses, scale=facing, anchor=(0.5, 1), flash=self.flash
            )
        self.sparks.draw(gfx)

    def pilot(self, controls: glcore.Controls) -> None:
        controls.pointer_move(*glcore.Vec2(320, 240) + glcore.Vec2.from_angle(90 * self.time, 130))


if __name__ == "__main__":
    glcore.run(Crowd)
