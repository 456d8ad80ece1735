"""The images, the font and the interface's colours."""

import glcore
from glcore.assets import FOLDER

ZOOM = 2  # screen pixels to one pixel of the art
TINT_ALPHA = 0.75  # of the ship, the enemies and all their shots

INK, PANEL, EDGE = "#120b26", "#120b26e0", "#4a48a8"
WHITE, MUTED, GOLD, SKY, BLUE = "#ffffff", "#a8aee0", "#ffd75e", "#84d6ff", "#2a5cf0"
RED, LIME, MAGENTA = "#ff5a64", "#b4ff4a", "#ff58f4"


def load(name: str) -> glcore.Texture:
    """An image whose pixels stay crisp however it is turned or enlarged."""
    return glcore.Texture(FOLDER / "shooter" / f"{name}.png", smooth=False)


SHIP, CORE, BOLT, ORB, STAR = map(load, ("ship", "core", "bolt", "orb", "star"))
GLOW, RING, LOGO = map(load, ("glow", "ring", "logo"))
JETS = load("jet").grid(2, 1)
BEADS = load("beads").grid(3, 1)
SPARKLES = load("sparkles").grid(3, 1)
PIXEL = SPARKLES[0].region(2, 2, 1, 1)
BLAST = load("blast").grid(5, 2)
HEART, LOST_HEART = load("hearts").grid(2, 1)

# Every creature has two frames of fidgeting, and then one for being hit.
FRAMES, HIT_FRAME = 3, 2
PUFFS = load("puffs").grid(FRAMES, 4)
QUEEN = load("queen").grid(FRAMES, 1)

ICON = PUFFS[0]
ARROW = glcore.Cursor(load("arrow"), (1, 1), ZOOM)
SIGHT = glcore.Cursor(load("sight"), (5.5, 5.5), ZOOM)

LETTERS = "ABCDEFGHIJK\nLMNOPQRSTUV\nWXYZ0123456\n789!.,:+-/'\n;=[]\\`*?ÄÖÜ"
FONT = glcore.BitmapFont(load("font"), LETTERS)
HEADING_FONT = glcore.BitmapFont(load("headings"), "ACDEFGILMNOPRSTUVWY123!")
LEFT, CENTRE, RIGHT = (0, 0.5), (0.5, 0.5), (1, 0.5)


def fill(
    gfx: glcore.Canvas, x: float, y: float, width: float, height: float, color: glcore.Color, alpha: float = 1
) -> None:
    """A rectangle as a sprite. A software driver fills a batch faster if it has no shapes."""
    gfx.draw(PIXEL, x, y, color=color, alpha=alpha, size=(width, height), anchor=(0, 0))


def write(
    gfx: glcore.Canvas,
    text: str,
    x: float,
    y: float,
    color: glcore.Color = WHITE,
    *,
    anchor: tuple[float, float] = CENTRE,
    alpha: float = 1,
) -> None:
    """One line of the small font."""
    gfx.text(text, x, y, color, size=8 * ZOOM, font=FONT, anchor=anchor, alpha=alpha)
