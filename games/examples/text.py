"""Text: sizes, scripts, wrapping, alignment, outlines and a bitmap font."""

import math

import glcore
from glcore.assets import FOLDER

INK, GOLD, PANEL = "#c9d1ee", "#ffc94d", "#1f2742"
PARAGRAPH = "Long paragraphs wrap to any width, with whichever alignment suits them."


class Text(glcore.Game):
    title = "Text"
    background = "#151a2d"

    def start(self) -> None:
        self.bold, self.italic = glcore.Font.default(bold=True), glcore.Font.default(italic=True)
        letters = glcore.Texture(FOLDER / "platformer/font.png", smooth=False)
        self.pixels = glcore.BitmapFont(letters, " 0123456789/!.ABCDEFGHIJKLMNOPQRSTUVWXYZ")

    def draw(self, gfx: glcore.Canvas) -> None:
        x = 24.0
        for size in (64, 48, 32, 24, 16, 12):
            gfx.text("Type", x, 80, GOLD, size=size, anchor=(0, 0.8))
            x += gfx.measure("Type", size=size)[0] + 32
        gfx.text("Déjà vu · Zażółć · Καλημέρα · Здравствуй", 24, 116, size=29)

        for column, align in enumerate(("left", "center", "right")):
            left = 24 + 202 * column
            gfx.rect(left, 176, 188, 120, PANEL, radius=10)
            across = column / 2
            gfx.text(
                PARAGRAPH, left + 14 + 160 * across, 236, INK, wrap=160, align=align, anchor=(across, 0.5)
            )

        gfx.text("Outlined", 24, 322, size=48, font=self.bold, outline=("#d1495b", 4))
        with gfx.push():
            gfx.translate(450, 350)
            gfx.rotate(-5)
            gfx.scale(1.8 + 0.3 * math.sin(self.time * 1.5))
            gfx.text("Sharp at any zoom", 0, 0, "#7ed99b", font=self.italic, anchor=(0.5, 0.5))
        gfx.text(f"BITMAP FONT {self.steps:06}", 24, 416, "#63b8f0", size=28, font=self.pixels)


if __name__ == "__main__":
    glcore.run(Text)
