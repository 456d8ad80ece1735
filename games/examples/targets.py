"""Drawing into a texture: a layer of darkness, with light erased from it."""

import math

import numpy as np

import glcore
from glcore.assets import FOLDER

NIGHT = "#080b24d9"
LANTERNS = ((34, 105), (290, 90))


class Targets(glcore.Game):
    title = "Targets"
    size = (320, 180)
    window_size = (960, 540)

    def start(self) -> None:
        self.level = glcore.TileMap(FOLDER / "platformer/meadow.tmx")
        self.camera = glcore.Camera(self.size)
        self.camera.position = (160, 130)
        self.darkness = glcore.Texture.blank(*self.size)
        distance = np.hypot(*np.mgrid[-1:1:64j, -1:1:64j])
        light = np.full((64, 64, 4), 255, np.uint8)
        light[..., 3] = 255 * np.clip(2 - 2 * distance, 0, 1) ** 2
        self.light = glcore.Texture(light)

    def draw(self, gfx: glcore.Canvas) -> None:
        with gfx.target(self.darkness):
            gfx.clear(NIGHT)
            gfx.draw_many(self.light, LANTERNS, scale=1.4 + 0.04 * math.sin(9 * self.time), blend="erase")
            gfx.draw(self.light, *self.input.pointer, scale=2.6, blend="erase")
        with self.camera.apply(gfx):
            self.level.draw(gfx)
        gfx.draw(self.darkness, anchor=(0, 0))
        gfx.text("The pointer carries a light", 8, 6, size=11, outline="#080b24")

    def pilot(self, controls: glcore.Controls) -> None:
        controls.pointer_move(160 + 90 * math.sin(1.4 * self.time), 108 + 25 * math.sin(2.8 * self.time))


if __name__ == "__main__":
    glcore.run(Targets)
