"""The font, and the logo's balloon letters."""

from itertools import pairwise

import numpy as np
from PIL import Image

from ..meadow.palette import arranged, outlined
from .shading import BLUE, GOLD, INK, RED, Field, Ramp, centres, lit, shaded, stacked

# In the order of the game's CHARACTERS. Each digit is one row in base 32: its five bits are the row's pixels.
GLYPHS = """
    ehhvhhh uhhuhhu ehggghe uhhhhhu vgguggv vgguggg ehgnhhf hhhvhhh e44444e 72222ic hikokih ggggggv hrllhhh
    hhpljhh ehhhhhe uhhuggg ehhhlid uhhukih fgge11u v444444 hhhhhhe hhhhha4 hhhllrh hha4ahh hha4444 v1248gv
    ehhhhhe 4c4444e eh168gv u11e11u 26aiv22 vgu11he 68guhhe v124888 ehhehhe ehhf12c 4444404 00000cc 0000c48
    0cc0cc0 044v440 000v000 11248gg 4480000
"""
GLYPHS_A_ROW = 11

# The strokes of each letter, through points x,y on a grid 4 wide and 8 tall.
STROKES = {
    "S": "3.8,.5 2.8,0 1.2,0 .2,.8 0,2 .6,3.3 3.4,4.7 4,6 3.8,7.2 2.8,8 1.2,8 .1,7.4",
    "T": "-.2,0 4.2,0 | 2,0 2,8",
    "A": "0,8 0,2.4 .5,.8 1.5,0 2.5,0 3.5,.8 4,2.4 4,8 | 0,5.2 4,5.2",
    "R": "0,8 0,0 2.6,0 3.7,.8 4,2.2 3.6,3.7 2.5,4.5 0,4.5 | 2.3,4.6 4,8",
    "P": "0,8 0,0 2.6,0 3.7,.8 4,2.4 3.7,4 2.6,4.8 0,4.8",
    "U": "0,0 0,6 .5,7.4 1.5,8 2.5,8 3.5,7.4 4,6 4,0",
    "F": "0,8 0,0 3.8,0 | 0,4.2 3,4.2",
}
LOGO_SIZE = (232, 58)
STROKE_RADIUS = 4.5


def images() -> dict[str, Image.Image]:
    """The pictures by name."""
    return {"font": arranged([_glyph(rows) for rows in GLYPHS.split()], GLYPHS_A_ROW), "logo": _logo()}


def _glyph(rows: str) -> Image.Image:
    ink = np.array([[bit == "1" for bit in f"{int(row, 32):05b}0"] for row in rows + "0"])
    shadow = np.roll(ink, 1, 0) | np.roll(ink, (1, 1), (0, 1))
    y = centres(6, 8)[1]
    return stacked(shaded(y, [INK], shadow), shaded(y < 4, ["#d4d8f0", "#ffffff"], ink))


def _logo() -> Image.Image:
    letters = [
        _balloon(letter, 11 + 27 * place + 4 * (place > 3), 12 + 2.5 * np.cos(place * 1.9), ramp)
        for place, (letter, ramp) in enumerate(zip("STARPUFF", [GOLD] * 4 + [RED] * 4, strict=True))
    ]
    logo = stacked(*reversed(letters))
    for rim in ("#ffffff", BLUE[1], BLUE[0], INK):
        logo = outlined(logo, rim, corners=rim == BLUE[1])
    return logo


def _balloon(letter: str, left: float, top: float, ramp: Ramp) -> Image.Image:
    x, y = centres(*LOGO_SIZE)
    point = x - left + 1j * (y - top)
    offsets: list[Field] = []
    for stroke in STROKES[letter].split("|"):
        corners = [complex(*map(float, pair.split(","))) for pair in stroke.split()]
        for start, end in pairwise(4.1 * corner.real + 3.7j * corner.imag for corner in corners):
            along = ((point - start) / (end - start)).real.clip(0, 1)
            offsets.append(point - start - along * (end - start))
    normal = np.take_along_axis(np.array(offsets), np.abs(offsets).argmin(0)[None], 0)[0] / STROKE_RADIUS
    inside = abs(normal) < 1
    side = np.any([np.roll(inside, depth, 0) for depth in range(1, 4)], 0)
    level = lit(normal.real, normal.imag) + 0.1 - 0.2 * point.imag / 28
    return outlined(stacked(shaded(level, ramp[:1], side), shaded(level, ramp, inside)), INK)
