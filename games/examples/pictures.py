"""A flower of 1,500 circles, recorded once and then drawn five times a frame at no cost per circle."""

import numpy as np

import glcore

SEEDS = np.arange(1, 1501)
PLACES = ((320, 245, 1.0), (80, 115, 0.33), (560, 115, 0.33), (80, 395, 0.33), (560, 395, 0.33))


def record_flower(gfx: glcore.Canvas) -> glcore.Picture:
    angle, reach = np.radians(137.508 * SEEDS), np.sqrt(SEEDS / len(SEEDS))
    xy = 190 * np.column_stack([reach * np.cos(angle), reach * np.sin(angle)])
    colors = np.linspace((255, 214, 90), (235, 80, 140), len(SEEDS))
    with gfx.record() as picture:
        gfx.circles(xy, 1.6 + 2.2 * reach, colors)
    return picture


class Pictures(glcore.Game):
    title = "Pictures"
    background = "#151a2d"
    flower: glcore.Picture | None = None

    def draw(self, gfx: glcore.Canvas) -> None:
        self.flower = self.flower or record_flower(gfx)  # Recording needs the canvas, so not in `start`.
        for x, y, scale in PLACES:
            with gfx.push():
                gfx.translate(x, y)
                gfx.rotate(6 * self.time / scale)
                gfx.scale(scale)
                gfx.draw_picture(self.flower)
        gfx.text("One picture, drawn five times", 16, 14, "#c9d1ee")


if __name__ == "__main__":
    glcore.run(Pictures)
