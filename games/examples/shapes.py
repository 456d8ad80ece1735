"""Rectangles, circles, lines and polygons, filled and stroked."""

import math

import glcore
from glcore import Vec2

STAR = [Vec2.from_angle(36 * corner - 90, 26 if corner % 2 else 60) for corner in range(10)]
ZIGZAG = [(-55, 40), (-28, -40), (0, 30), (28, -40), (55, 40)]
NAMES = ("rect", "circle", "circles", "line", "polyline", "polygon")


def draw_shape(gfx: glcore.Canvas, name: str) -> None:
    match name:
        case "rect":
            gfx.rect(-55, -45, 110, 90, "#ef6f6c", radius=20, stroke=6)
            gfx.rect(-35, -25, 70, 50, "#ef6f6c")
        case "circle":
            gfx.circle(0, 0, 58, "#f7a35c", stroke=6)
            gfx.circle(0, 0, 38, "#f7a35c")
        case "circles":
            seeds = [Vec2.from_angle(137.5 * seed, 7 * math.sqrt(seed)) for seed in range(1, 70)]
            gfx.circles(seeds, [2 + seed.length / 20 for seed in seeds], "#f6d365")
        case "line":
            for ray in range(12):
                way = Vec2.from_angle(30 * ray)
                gfx.line(*way * 22, *way * 60, "#7ed99b", stroke=1 + ray * 0.6)
        case "polyline":
            gfx.polyline(ZIGZAG, "#63b8f0", stroke=12, alpha=0.8)
        case "polygon":
            gfx.polygon(STAR, "#b79cf5")


class Shapes(glcore.Game):
    title = "Shapes"
    background = "#151a2d"

    def draw(self, gfx: glcore.Canvas) -> None:
        for number, name in enumerate(NAMES):
            with gfx.push():
                gfx.translate(120 + 200 * (number % 3), 114 + 228 * (number // 3))
                gfx.rect(-90, -90, 180, 180, "#1f2742", radius=14)
                gfx.text(name, 0, 108, "#c9d1ee", size=18, anchor=(0.5, 0.5))
                gfx.rotate(10 * math.sin(self.time))
                draw_shape(gfx, name)


if __name__ == "__main__":
    glcore.run(Shapes)
