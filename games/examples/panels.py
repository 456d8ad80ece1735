"""A nine-slice that stretches, over a texture that repeats."""

import math

import glcore


def paint_frame(gfx: glcore.Canvas) -> None:
    gfx.rect(0, 0, 96, 96, "#3b2a1e", radius=28)
    gfx.rect(6, 6, 84, 84, "#d9a45b", radius=22)
    gfx.rect(18, 18, 60, 60, "#fbf0d5", radius=12)
    gfx.circles([(17, 17), (79, 17), (17, 79), (79, 79)], 4, "#7a4f26")


def paint_pattern(gfx: glcore.Canvas) -> None:
    gfx.clear("#1d4e5f")
    gfx.polygon([(24, 6), (42, 24), (24, 42), (6, 24)], "#266579")
    gfx.circles([(0, 0), (48, 0), (0, 48), (48, 48)], 5, "#3b8ea5")


class Panels(glcore.Game):
    title = "Panels"

    def start(self) -> None:
        self.frame = glcore.Texture.painted(96, 96, paint_frame)
        self.pattern = glcore.Texture.painted(48, 48, paint_pattern)

    def draw(self, gfx: glcore.Canvas) -> None:
        gfx.tiled(self.pattern, 0, 0, *self.size, offset=(20 * self.time, 10 * self.time))
        width, height = 400 + 100 * math.sin(self.time), 220 + 50 * math.cos(1.3 * self.time)
        gfx.nine_slice(self.frame, 320 - width / 2, 240 - height / 2, width, height, 32)
        gfx.text("One image,\nany size", 320, 240, "#3b2a1e", size=40, anchor=(0.5, 0.5), align="center")


if __name__ == "__main__":
    glcore.run(Panels)
