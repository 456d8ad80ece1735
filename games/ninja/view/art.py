"""The palette, fonts and pictures. Pictures have two texels to a pixel, to stay sharp when enlarged."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from glcore import Canvas, Cursor, Font, Texture
from glcore.assets import FOLDER

Pixels = NDArray[np.uint8]

HOME = FOLDER / "ninja"
TEXEL = 0.5  # pixels
BOSSES = ("oni", "fox", "dragon")
# The empty texels at the sides and at the top and bottom of each frame. With no graphics card, they would
# take as long to draw as full ones.
BLANK_MARGINS = {
    "bomb": (4, 13),
    "coil": (59, 25),
    "daruma": (34, 27),
    "dragon": (11, 24),
    "fireball": (29, 78),
    "fox": (63, 13),
    "lantern": (50, 16),
    "oni": (24, 18),
    "pearl": (54, 52),
    "splash": (13, 29),
    "tengu": (5, 13),
    "umbrella": (31, 4),
    "wisp": (8, 14),
}
_BAND_TEXELS = 64
# Bosses and landscapes are large and come one at a time, so only the latest of each is kept. Each takes most
# of a frame to decode, so a thread does that.
DECODER = ThreadPoolExecutor(1)

INK = "#1a1626"
PAPER = "#f6ead0"
WHITE = "#fffaf0"
MUTED = "#b9aec4"
RED = "#d8382b"
GOLD = "#f5bd45"
AQUA = "#8ff0e6"

BOLD = Font.default(bold=True)
SLANTED = Font.default(bold=True, italic=True)


@cache
def picture(name: str) -> Texture:
    """One picture."""
    return Texture(HOME / f"{name}.webp")


@cache
def frames(name: str) -> list[Texture]:
    """The square frames in a picture, less their blank margins."""
    return _trimmed(picture(name), name)


def load_pictures() -> list[Texture]:
    """Decode all but the large ones now, so that no entrance stutters."""
    return [picture(file.stem) for file in sorted(HOME.glob("*.webp")) if file.stem not in BOSSES]


@lru_cache(maxsize=1)
def moods(boss: str) -> Future[list[Texture]]:
    """A boss calm, roaring and dazed. Ask for it early, and for its `result()` when it is drawn."""
    return DECODER.submit(_load_moods, boss)


def decode(file_name: str) -> Pixels:
    """A large picture's pixels. It is converted in bands, as the whole would need two more copies at once."""
    with Image.open(HOME / file_name) as image:
        pixels = np.empty((image.height, image.width, 4), np.uint8)
        for top in range(0, image.height, _BAND_TEXELS):
            band = pixels[top : top + _BAND_TEXELS]
            band[:] = np.asarray(image.crop((0, top, image.width, top + len(band))).convert("RGBA"))
    return pixels


def write_in_bands(texture: Texture, pixels: Pixels) -> None:
    """Writing it whole would make another copy."""
    for top in range(0, len(pixels), _BAND_TEXELS):
        band = pixels[top : top + _BAND_TEXELS]
        texture.region(0, top, texture.width, len(band)).write(band)


def _load_moods(boss: str) -> list[Texture]:
    pixels = decode(f"{boss}.webp")
    texture = Texture.blank(pixels.shape[1], pixels.shape[0])
    write_in_bands(texture, pixels)
    return _trimmed(texture, boss)


def _trimmed(strip: Texture, name: str) -> list[Texture]:
    (width, side), (x, y) = strip.size, BLANK_MARGINS.get(name, (0, 0))
    return [cell.region(x, y, side - 2 * x, side - 2 * y) for cell in strip.grid(width // side, 1)]


def _paint_icon(gfx: Canvas) -> None:
    gfx.circle(32, 32, 32, INK)
    gfx.circle(32, 32, 29, RED)
    gfx.draw(picture("shuriken"), 32, 32, angle=15, scale=0.7)


def _paint_kunai(gfx: Canvas) -> None:
    gfx.translate(12, 12)
    gfx.rotate(45)
    blade = [(0, 0), (36, -12), (48, 0), (36, 12)]
    for color, rim in ((PAPER, 2.5), (INK, 0)):  # The pale rim shows it against the night.
        gfx.polyline(blade, color, stroke=4 + 2 * rim, closed=True)
        gfx.rect(44, -5.5 - rim, 22, 11 + 2 * rim, color)
        gfx.circle(72, 0, 10 + rim, color, stroke=7 + 2 * rim)
    gfx.polygon(blade, "#8d93ad")
    gfx.polygon(blade[:3], WHITE)
    gfx.rect(48, -3, 16, 6, RED)
    gfx.circle(72, 0, 8, GOLD, stroke=3)


ICON = Texture.painted(64, 64, _paint_icon)
CURSOR = Cursor(Texture.painted(78, 78, _paint_kunai), (6, 6), scale=TEXEL)
