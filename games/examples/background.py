"""A background of many shapes, painted once into a texture and then drawn as one sprite."""

import numpy as np

import glcore
from glcore import Vec2

RIDGES = ((290, "#6b4c86"), (335, "#463a70"), (385, "#2b2a55"), (435, "#171a38"))  # height and colour


def paint_dusk(gfx: glcore.Canvas) -> None:
    rng = np.random.default_rng(4)
    gfx.strip([(0, 0), (640, 0), (0, 330), (640, 330)], ["#141840"] * 2 + ["#f08a7a"] * 2)
    stars = rng.uniform(0, (640, 220), (250, 2))
    gfx.circles(stars, rng.uniform(0.4, 1.3, 250), "white", alpha=1 - stars[:, 1] / 220)
    gfx.circle(450, 250, 62, "#ffe3a3")
    x = np.linspace(0, 640, 33)
    for height, color in RIDGES:
        y = height + 22 * np.sin(x / 70 + height) + rng.uniform(-7, 7, len(x))
        gfx.polygon([(0, 480), *zip(x, y, strict=True), (640, 480)], color)


class Background(glcore.Game):
    title = "Pre-rendered background"

    def start(self) -> None:
        self.dusk = glcore.Texture.painted(*self.size, paint_dusk)

    def draw(self, gfx: glcore.Canvas) -> None:
        gfx.draw(self.dusk, anchor=(0, 0))
        for rank in range(-3, 4):
            bird = Vec2((240 + 45 * self.time - 30 * abs(rank)) % 700 - 30, 200 + 17 * rank)
            lift = 4 + 4 * np.sin(7 * self.time + rank)
            gfx.line(*bird, *bird - (9, lift), "#171a38", stroke=2)
            gfx.line(*bird, *bird + Vec2(9, -lift), "#171a38", stroke=2)
        gfx.text("The landscape is one quad, and the frame is one draw call", 16, 446, "#c9d1ee")


if __name__ == "__main__":
    glcore.run(Background)
