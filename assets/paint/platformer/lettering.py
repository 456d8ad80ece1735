"""A 5 x 5 font with a rim, for the HUD."""

from PIL import Image

from ..pixel_art import arranged, blank, outlined
from .palette import INK, sprite

# Each digit of a glyph is one row, in base 32: its five bits are the row's pixels.
CHARACTERS = " 0123456789/!.ABCDEFGHIJKLMNOPQRSTUVWXYZ"
GLYPHS = """
    00000 ehhhe 4c44e u1egv u1e1u iiv22 vgu1u eguhe v1244 ehehe ehf1e 1248g 44404 00004
    ehvhh uhuhu fgggf uhhhu vgugv vgugg fgjhf hhvhh e444e 111he hisih ggggv hrlhh hpljh
    ehhhe uhugg ehhid uhuih fge1u v4444 hhhhe hhha4 hhlrh ha4ah ha444 v248v
"""


def font() -> Image.Image:
    """The glyphs in one row, in the order of CHARACTERS."""
    return arranged([_glyph(rows) for rows in GLYPHS.split()], len(CHARACTERS))


def _glyph(rows: str) -> Image.Image:
    art = " ".join(f"{int(row, 32):05b}" for row in rows).translate(str.maketrans("01", ".w"))
    cell, _ = blank(7, 7)
    cell.paste(sprite(art), (1, 1))
    return outlined(cell, INK, corners=True)
