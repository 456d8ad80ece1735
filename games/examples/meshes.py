"""A textured strip, indexed triangles and a ribbon, with a colour at each vertex."""

import numpy as np

import glcore
from glcore import Vec2

HUES = ["#ef6f6c", "#f7a35c", "#f6d365", "#7ed99b", "#63b8f0", "#b79cf5"]
FAN = [(0, 1 + side, 1 + (side + 1) % 6) for side in range(6)]
FLAG_UV = np.array([(u, v) for u in np.linspace(0, 1, 40) for v in (0, 1)])


def paint_flag(gfx: glcore.Canvas) -> None:
    gfx.clear("#d1495b")
    gfx.rect(10, 10, 240, 130, "#ffe3a3", stroke=4)
    gfx.text("glcore", 130, 72, "#ffe3a3", size=64, font=glcore.Font.default(bold=True), anchor=(0.5, 0.5))


class Meshes(glcore.Game):
    title = "Meshes"
    background = "#151a2d"

    def start(self) -> None:
        self.flag = glcore.Texture.painted(260, 150, paint_flag)

    def draw(self, gfx: glcore.Canvas) -> None:
        wave = 10 * FLAG_UV[:, :1] - 4 * self.time
        xy = (50, 60) + FLAG_UV * self.flag.size + np.sin(wave) * FLAG_UV[:, :1] * (0, 14)
        shade = np.repeat(215 + 40 * np.cos(wave), 3, axis=1)
        gfx.strip(xy, shade, uv=FLAG_UV, texture=self.flag)

        hub = Vec2(480, 135)
        rim = [hub + Vec2.from_angle(60 * corner + 20 * self.time, 95) for corner in range(6)]
        gfx.triangles([hub, *rim], ["white", *HUES], indices=FAN)

        along = np.linspace(0, 1, 100)
        path = np.column_stack([50 + 540 * along, 355 + 45 * np.sin(12 * along - 3 * self.time)])
        gfx.ribbon(path, 34 * np.sin(np.pi * along), np.linspace((99, 130, 255), (126, 240, 155), 100))

        for name, x, y in (("strip", 180, 255), ("triangles", 480, 255), ("ribbon", 320, 445)):
            gfx.text(name, x, y, "#c9d1ee", size=18, anchor=(0.5, 0.5))


if __name__ == "__main__":
    glcore.run(Meshes)
