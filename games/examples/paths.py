"""Paths, arcs, ellipses and gradients."""

import math

import glcore
from glcore import Gradient, Path

HEART = Path.from_svg("M0 56C-90 -2 -46 -82 0 -28C46 -82 90 -2 0 56z")
COG = Path().arc(0, 0, 22, 0, 360).close().move_to(62, 0)
for tooth in range(0, 360, 40):
    COG.arc(0, 0, 62, tooth, tooth + 16).arc(0, 0, 47, tooth + 21, tooth + 35)
PEAK = Path().move_to(-55, 14).line_to(0, -14).line_to(55, 14)
ROUTE = Path().move_to(-60, 55).curve_to(120, 40, -120, -30, 50, -50)
WARM = Gradient.linear((-40, -50), (30, 50), ["#ffb86c", "#ef476f"])
GLOBE = Gradient.radial((-14, -14), 60, ["#bfe6ff", "#4a90e2", "#23306b"])


class Paths(glcore.Game):
    title = "Paths"
    background = "#151a2d"

    def draw(self, gfx: glcore.Canvas) -> None:
        for number, name in enumerate(["curves", "even-odd", "joins and caps", "dashes", "arc", "ellipse"]):
            with gfx.push():
                gfx.translate(120 + 200 * (number % 3), 114 + 228 * (number // 3))
                gfx.rect(-90, -90, 180, 180, "#1f2742", radius=14)
                gfx.text(name, 0, 108, "#c9d1ee", size=18, anchor=(0.5, 0.5))
                self.draw_sample(gfx, name)

    def draw_sample(self, gfx: glcore.Canvas, name: str) -> None:
        match name:
            case "curves":
                gfx.scale(1.1 + 0.08 * math.sin(6 * self.time))
                gfx.path(HEART, WARM)
            case "even-odd":
                gfx.rotate(20 * self.time)
                gfx.path(COG, "#b79cf5", rule="evenodd")
            case "joins and caps":
                gfx.translate(0, -84)
                for join, cap in (("miter", "butt"), ("round", "round"), ("bevel", "square")):
                    gfx.translate(0, 42)
                    gfx.path(PEAK, "#7ed99b", stroke=18, join=join, cap=cap)
            case "dashes":
                gfx.path(ROUTE, "#f6d365", stroke=6, cap="round", dash=(9, 11), dash_offset=-30 * self.time)
                gfx.circle(50, -50, 11, "#ef6f6c")
            case "arc":
                end = 120 * self.time % 360 - 90
                gfx.circle(0, 0, 64, "#2b3558", stroke=12)
                gfx.arc(0, 0, 64, -90, end, "#63b8f0", stroke=12, cap="round")
                gfx.arc(0, 0, 42, -90, end, "#f7a35c")
            case "ellipse":
                gfx.rotate(-20)
                gfx.ellipse(0, 0, 76, 24, "#f6d365", stroke=5)
                gfx.circle(0, 0, 42, GLOBE)
                with gfx.clip(-80, 0, 160, 30):
                    gfx.ellipse(0, 0, 76, 24, "#f6d365", stroke=5)


if __name__ == "__main__":
    glcore.run(Paths)
