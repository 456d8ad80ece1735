"""The art of the game that `glcore new` creates: a balloon, a star and a storm cloud, side by side."""

import math
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw

from glcore.assets import FOLDER

from .pixel_art import arranged, blank

CELL = 128
OVERSAMPLING = 4
INK = "#2b1b47"


def paint(folder: Path = FOLDER / "template") -> None:
    """Write the sprite sheet."""
    cells = [sprite.resize((CELL, CELL), Image.Resampling.BOX) for sprite in (_balloon(), _star(), _storm())]
    arranged(cells, len(cells)).save(folder / "sprites.png", optimize=True)


def _blank() -> tuple[Image.Image, ImageDraw.ImageDraw]:
    return blank(CELL * OVERSAMPLING, CELL * OVERSAMPLING)


def _at(*coordinates: float) -> list[float]:
    return [value * OVERSAMPLING for value in coordinates]


def _shaded(image: Image.Image, depth: int) -> Image.Image:
    """Darken the lower right rim, as if lit from the upper left."""
    alpha = image.getchannel("A")
    rim = ImageChops.subtract(alpha, ImageChops.offset(alpha, -depth * OVERSAMPLING))
    image.paste(ImageChops.multiply(image, Image.new("RGBA", image.size, "#d8bcd4")), mask=rim)
    return image


def _envelope(half_width: float) -> list[float]:
    """A dome that tapers to the burner, as wide as asked."""
    side = [(math.sin(angle), 44 - 40 * math.cos(angle)) for angle in map(math.radians, range(0, 131, 2))]
    side.append((0.27, 94))
    outline = side + [(-x, y) for x, y in reversed(side)]
    return _at(*(value for x, y in outline for value in (64 + half_width * x, y)))


def _balloon() -> Image.Image:
    image, pen = _blank()
    for half_width, color in [(42, "#ff5d6c"), (30, "#fff1dc"), (12, "#ff5d6c")]:
        pen.polygon(_envelope(half_width), color)
    pen = ImageDraw.Draw(_shaded(image, 6))
    for side in (-1, 1):
        pen.line(_at(64 + 10 * side, 96, 64 + 8 * side, 110), "#f4d9b0", 6)
    pen.ellipse(_at(61, 96, 67, 106), "#ffd95a")
    pen.rounded_rectangle(_at(51, 91, 77, 97), 8, "#38c6c0")
    pen.rounded_rectangle(_at(54, 109, 74, 125), 16, "#b9764a")
    pen.rounded_rectangle(_at(52, 108, 76, 113), 8, "#e0a169")
    return image


def _star() -> Image.Image:
    image, pen = _blank()
    corners = [(math.radians(36 * i), 27 if i % 2 else 52) for i in range(12)]
    outline = _at(*(v for a, r in corners for v in (64 + r * math.sin(a), 67 - r * math.cos(a))))
    pen.polygon(outline, "#ffd95a")
    pen.line(outline, "#ffd95a", 56, joint="curve")
    pen = ImageDraw.Draw(_shaded(image, 4))
    for x in (52, 76):
        pen.ellipse(_at(x - 4, 56, x + 4, 69), INK)
    pen.arc(_at(54, 64, 74, 82), 25, 155, INK, 14)
    return image


def _storm() -> Image.Image:
    image, pen = _blank()
    for x, y, radius in [(27, 66, 22), (52, 46, 28), (82, 50, 24), (102, 67, 21)]:
        pen.ellipse(_at(x - radius, y - radius, x + radius, y + radius), "#8f9ac8")
    pen.rectangle(_at(27, 60, 102, 88), "#8f9ac8")
    pen = ImageDraw.Draw(_shaded(image, 6))
    pen.polygon(_at(60, 84, 76, 84, 69, 98, 79, 98, 55, 125, 61, 106, 51, 106), "#9ff3ff")
    for side in (-1, 1):
        x = 64 + 14 * side
        pen.ellipse(_at(x - 3.5, 56, x + 3.5, 66), INK)
        pen.line(_at(x + 7 * side, 48, x - 6 * side, 54), INK, 12)
    pen.arc(_at(56, 69, 72, 83), 205, 335, INK, 12)
    return image
