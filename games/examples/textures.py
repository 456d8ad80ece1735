"""The three filters, regions, mipmaps, and a texture whose pixels NumPy rewrites."""

import math

import numpy as np

import glcore
from glcore.assets import FOLDER

FOX, TREE = FOLDER / "platformer/fox.png", FOLDER / "platformer/oak.png"
NAMES = ("smooth=True", "smooth=False", 'smooth="edges"', "grid", "mipmaps: off, on", "write")
CENTERS = [(120 + 200 * column, 114 + 228 * row) for row in range(2) for column in range(3)]
Y, X = np.mgrid[:16, :16]


class Textures(glcore.Game):
    title = "Textures"
    background = "#151a2d"

    def start(self) -> None:
        sheets = glcore.Texture(FOX), glcore.Texture(FOX, smooth=False), glcore.Texture(FOX, smooth="edges")
        self.foxes = [sheet.region(0, 0, 26, 26) for sheet in sheets]
        self.quarters = glcore.Texture(TREE, smooth=False).grid(2, 2)
        rings = (128 + 127 * np.cos(np.hypot(*np.mgrid[-384:384, -384:384]) ** 2 / 1100)).astype(np.uint8)
        self.rings = glcore.Texture(rings[:, :384]), glcore.Texture(rings[:, 384:], mipmaps=True)
        self.plasma = glcore.Texture.blank(16, 16, smooth=False)

    def update(self, dt: float) -> None:
        field = np.sin(X / 3 + self.time) + np.sin(Y / 4 - self.time) + np.sin((X + Y) / 5)
        self.plasma.write((170 + 80 * np.sin(field[..., None] + (0, 2, 4))).astype(np.uint8))

    def draw(self, gfx: glcore.Canvas) -> None:
        for name, (x, y) in zip(NAMES, CENTERS, strict=True):
            gfx.rect(x - 90, y - 90, 180, 180, "#3a4468", radius=14)
            gfx.text(name, x, y + 108, "#c9d1ee", size=18, anchor=(0.5, 0.5))
        sway = math.sin(self.time)
        for fox, (x, y) in zip(self.foxes, CENTERS[:3], strict=True):
            gfx.draw(fox, x, y - 12, angle=4 * sway, scale=5.6)
        corners = np.array([(-34, -38), (34, -38), (-34, 38), (34, 38)])
        gfx.draw_many(self.quarters, corners + CENTERS[3], index=range(4), scale=2)
        for half, anchor_x in zip(self.rings, (1, 0), strict=True):
            gfx.draw(half, *CENTERS[4], scale=0.18 + 0.01 * sway, color="#63b8f0", anchor=(anchor_x, 0.5))
        gfx.draw(self.plasma, *CENTERS[5], scale=9)


if __name__ == "__main__":
    glcore.run(Textures)
