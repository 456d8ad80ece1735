"""The palette, fonts and images."""

from glcore import BitmapFont, Canvas, Cursor, Font, Texture
from glcore.assets import FOLDER

HOME = FOLDER / "racer"
TEXELS_PER_PIXEL = 3  # of the cars and scenery, so that they stay sharp on large screens

INK = "#171a2e"
PANEL = "#171a2ef5"
PAPER = "#fff8f0"
MUTED = "#a9aecb"
SLATE = "#3a4063"
PINK = "#ff8fb8"
GOLD = "#ffd04a"
MINT = "#6ff0b4"
ORBIT = ("#e8a040", "#d0602c", "#b03080")
SHADOW = "#06201c"
METALS = {"gold": GOLD, "silver": "#dfe6f5", "bronze": "#e8975a", None: SLATE}

BOLD = Font.default(bold=True)
SLANTED = Font.default(bold=True, italic=True)


def _image(name: str) -> Texture:
    return Texture(HOME / f"{name}.png")


CAR, GHOST, CAR_SHADOW = map(_image, ("car", "ghost", "car-shadow"))
GLOW, PUFF, PETAL, MARK = map(_image, ("glow", "puff", "petal", "mark"))
RING, LOGO, MEDAL = map(_image, ("ring", "logo", "medal"))
GRAIN, MOTTLE, TUFT, TYRES = map(_image, ("grain", "mottle", "tuft", "tyres"))
STAND, PITS, TENT, ROCK, LILY, KOI = map(_image, ("stand", "pits", "tent", "rock", "lily", "koi"))
TREES = _image("trees").grid(4, 2)
"""Green ones in the first row; two cherries, a maple and a dark one in the second."""
DIGITS = BitmapFont(_image("digits"), "0123456789:./")


def _paint_icon(gfx: Canvas) -> None:
    gfx.rect(0, 0, 64, 64, INK, radius=14)
    gfx.circle(32, 32, 27, GOLD, stroke=5)
    gfx.draw(CAR, 32, 32, angle=-45, scale=0.5)


def _paint_cursor(gfx: Canvas) -> None:
    outline = [(6, 6), (58, 32), (35, 38), (25, 60)]
    gfx.polygon(outline, PINK)
    gfx.polygon([outline[0], outline[1], outline[2]], PAPER)
    gfx.polyline(outline, INK, stroke=5, closed=True)


ICON = Texture.painted(64, 64, _paint_icon)
CURSOR = Cursor(Texture.painted(66, 68, _paint_cursor), (3, 3), scale=0.45)
