"""The same three discs in each of the six blend modes."""

import glcore
from glcore import Vec2

BLENDS = ("alpha", "add", "screen", "multiply", "erase", "replace")
COLORS = ("#ff5a5a", "#4ade80", "#4d8dff")
SIDE = 180


class BlendModes(glcore.Game):
    title = "Blend modes"
    background = "#151a2d"

    def start(self) -> None:
        # "erase" and "replace" lower alpha, which shows only on a layer with something behind it.
        self.layer = glcore.Texture.blank(SIDE, SIDE)

    def draw(self, gfx: glcore.Canvas) -> None:
        for number, blend in enumerate(BLENDS):
            with gfx.target(self.layer):
                gfx.clear("transparent")
                gfx.rect(0, 0, SIDE, SIDE, "#3a4468", radius=14)
                gfx.rect(0, SIDE / 2 - 20, SIDE, 40, "#dfe4f5")
                for turn, color in enumerate(COLORS):
                    center = Vec2.from_angle(120 * turn + 15 * self.time, 28) + Vec2(SIDE, SIDE) / 2
                    gfx.circle(*center, 46, color, alpha=0.75, blend=blend)
            x, y = 120 + 200 * (number % 3), 114 + 228 * (number // 3)
            gfx.draw(self.layer, x, y)
            gfx.text(blend, x, y + 108, "#c9d1ee", size=18, anchor=(0.5, 0.5))


if __name__ == "__main__":
    glcore.run(BlendModes)
