"""Drag to slash: a Trail follows the pointer, and cuts whatever it sweeps through."""

import math

import glcore

RADIUS = 24


def paint_lantern(gfx: glcore.Canvas) -> None:
    gfx.translate(32, 32)
    gfx.rect(-9, -27, 18, 54, "#5a3a3f", radius=2)
    for width, color in ((1, "#d9483b"), (0.72, "#f2794b"), (0.36, "#ffc178")):
        with gfx.push():
            gfx.scale(width, 0.92)
            gfx.circle(0, 0, RADIUS, color)


class SwordTrail(glcore.Game):
    title = "Sword trail"
    background = "#12152b"

    def start(self) -> None:
        self.trail = glcore.Trail(width=28)
        self.lantern = glcore.Texture.painted(64, 64, paint_lantern)
        self.lanterns = glcore.Pool(12, xy=2)
        self.lanterns.add(xy=self.rng.uniform((40, 70), (600, 480), (12, 2)))
        self.sparks = glcore.Particles(
            life=(0.4, 0.9), speed=(40, 240), gravity=300, size=(7, 0), color="gold"
        )

    def update(self, dt: float) -> None:
        self.trail.follow(self.input)
        self.trail.update(dt)
        cut = self.trail.hits(self.lanterns.xy, RADIUS)
        for x, y in self.lanterns.xy[cut]:
            self.sparks.emit(60, x, y)
        self.lanterns.xy -= (0, 40 * dt)
        self.lanterns.remove(cut | (self.lanterns.xy[:, 1] < -RADIUS))
        if self.rng.random() < 0.05:
            self.lanterns.add(xy=(self.rng.uniform(40, 600), 480 + RADIUS))
        self.sparks.update(dt)

    def draw(self, gfx: glcore.Canvas) -> None:
        gfx.draw_many(self.lantern, self.lanterns.xy)
        self.sparks.draw(gfx)
        self.trail.draw(gfx)
        gfx.text("Drag to slash", 16, 14, "#c9d1ee", outline=(self.background, 3))

    def pilot(self, controls: glcore.Controls) -> None:
        controls.pointer_down(320 + 230 * math.sin(self.time * 3.4), 250 + 130 * math.sin(self.time * 6.8))


if __name__ == "__main__":
    glcore.run(SwordTrail)
