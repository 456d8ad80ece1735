"""Dialogue: rich text with a typewriter, in three scripts. Space or a click says it again."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any

import glcore
from glcore import RichText, Span

INK, GOLD, FIRE, PANEL = "#e4e9fb", "#ffc94d", "#ff8a5c", "#1f2742"
CHARACTERS_A_SECOND = 45
NOTO_PACKAGES = ("fontpkg_noto_sans_arabic", "fontpkg_noto_sans_devanagari")

# The speaker, and then the words before the sword, its name, those before its price, and the rest.
ENGLISH = "Smith", "Welcome, traveller! This ", "fire sword", " costs ", ". Would you like to buy it?"
ARABIC = "الحدّاد", "أهلًا أيها المسافر! هذا ", "السيف الناري", " ثمنه ", ". هل تريد أن تشتريه اليوم؟"
HINDI = "लोहार", "स्वागत है, यात्री! इस ", "अग्नि तलवार", " की कीमत ", " है। क्या आप इसे खरीदना चाहेंगे?"
GREEK = "Σιδεράς", "Καλώς ήρθες, ταξιδιώτη! Αυτό το ", "πύρινο σπαθί", " κοστίζει ", ". Το θέλεις;"  # noqa: RUF001
RUSSIAN = "Кузнец", "Здравствуй, путник! Этот ", "огненный меч", " стоит ", ". Хочешь его купить?"  # noqa: RUF001


def noto_fonts() -> list[Path]:
    """Those that `pip install glcore[noto]` brings. A game of your own would keep its fonts beside it."""
    packages = [spec.origin for spec in map(find_spec, NOTO_PACKAGES) if spec and spec.origin]
    return [file for package in packages for file in Path(package).parent.glob("files/*.ttf")]


def paint_coin(gfx: glcore.Canvas) -> None:
    gfx.circle(24, 24, 22, "#c98a1b")
    gfx.circle(24, 24, 18, GOLD)
    gfx.rect(21, 13, 6, 22, "#c98a1b", radius=3)


def paint_smith(gfx: glcore.Canvas) -> None:
    gfx.circle(80, 80, 80, "#34406b")
    gfx.circle(80, 96, 46, "#8a4b2d")  # beard
    gfx.circle(80, 68, 40, "#f0b98d")
    gfx.rect(52, 84, 56, 26, "#8a4b2d", radius=13)
    gfx.rect(38, 36, 84, 16, "#d1495b", radius=6)
    gfx.rect(70, 100, 20, 6, "#3d2016", radius=3)
    gfx.circle(80, 80, 8, "#dd9a6b")
    for x in (63, 97):
        gfx.circle(x, 66, 5, "#3d2016")


class Dialogue(glcore.Game):
    title = "Dialogue"
    background = "#151a2d"

    def start(self) -> None:
        self.font = glcore.Font.default(fallback=noto_fonts())
        self.has_noto = self.font.has(ARABIC[0] + HINDI[0])
        self.smith = glcore.Texture.painted(160, 160, paint_smith)
        price, coin = Span("250\N{NO-BREAK SPACE}", GOLD), glcore.Texture.painted(48, 48, paint_coin)
        self.lines: list[tuple[str, RichText]] = [
            (speaker, [greeting, Span(sword, FIRE), costs, price, coin, question])
            for speaker, greeting, sword, costs, question in (
                (ENGLISH, ARABIC, HINDI) if self.has_noto else (ENGLISH, GREEK, RUSSIAN)
            )
        ]
        self.typed = 0.0

    def update(self, dt: float) -> None:
        self.typed += CHARACTERS_A_SECOND * dt
        if self.input.pressed("space") or self.input.pressed("mouse_left"):
            self.typed = 0.0

    def draw(self, gfx: glcore.Canvas) -> None:
        for row, (speaker, words) in enumerate(self.lines):
            top, is_mirrored = 18 + 150 * row, speaker == ARABIC[0]
            left, align = (52, "right") if is_mirrored else (148, "left")
            gfx.rect(24, top, 592, 138, PANEL, radius=14)
            gfx.rect(24, top, 592, 138, "#34406b", radius=14, stroke=2)
            gfx.draw(self.smith, 554 if is_mirrored else 86, top + 69, scale=0.55)
            look: dict[str, Any] = {"font": self.font, "wrap": 440, "align": align, "anchor": (0, 0.5)}
            gfx.text(speaker, left, top + 26, "#8fa0d8", size=17, **look)
            gfx.text(words, left, top + 84, INK, size=21, reveal=self.typed, **look)
            if self.typed >= glcore.count_characters(words):
                x, y = 44 if is_mirrored else 596, top + 118
                gfx.polygon([(x - 7, y), (x + 7, y), (x, y + 9)], GOLD)
        if not self.has_noto:
            gfx.text(
                "For Arabic and Hindi: pip install glcore[noto]", 320, 462, INK, size=12, anchor=(0.5, 0)
            )


if __name__ == "__main__":
    glcore.run(Dialogue)
