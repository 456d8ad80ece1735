"""The small font, the cursors, and the balloon letters of the logo and the headings."""

from itertools import pairwise

import numpy as np
from PIL import Image

from ..pixel_art import arranged, from_rows, outlined
from .shading import BLUE, GOLD, INK, RED, Field, Ramp, centres, lit, shaded, stacked

# In the order of the game's FONT. Each digit is one row in base 32: its five bits are the row's pixels.
GLYPHS = """
    ehhvhhh uhhuhhu ehggghe uhhhhhu vgguggv vgguggg ehgnhhf hhhvhhh e44444e 72222ic hikokih ggggggv hrllhhh
    hhpljhh ehhhhhe uhhuggg ehhhlid uhhukih fgge11u v444444 hhhhhhe hhhhha4 hhhllrh hha4ahh hha4444 v1248gv
    ehhhhhe 4c4444e eh168gv u11e11u 26aiv22 vgu11he 68guhhe v124888 ehhehhe ehhf12c 4444404 00000cc 0000c48
    0cc0cc0 044v440 000v000 11248gg 4480000 0cc0c48 00v0v00 e88888e e22222e gg84211 8420000 04lel40 eh12404
    h0ehvhh h0ehhhe h0hhhhe
"""
GLYPHS_A_ROW = 11

CURSORS = {
    "arrow": """
        .......... .w........ .ww....... .wyw...... .wyyw..... .wyyyw.... .wyyyyw... .wyyyyyw..
        .wyyoooow. .wyoo..... .wo....... .o........ ..........
    """,
    "sight": """
        ........... .....w..... .....y..... .....y..... ........... .wyy...yyw.
        ........... .....y..... .....y..... .....w..... ...........
    """,
}
CURSOR_COLORS = {"w": "#ffffff", "y": "#ffd75e", "o": "#e8902c"}

# The strokes of each letter, through points x,y on a grid 4 wide and 8 tall.
STROKES = {
    "A": "0,8 0,2.4 .5,.8 1.5,0 2.5,0 3.5,.8 4,2.4 4,8 | 0,5.2 4,5.2",
    "C": "4,1 2.8,0 1.5,0 .5,.6 0,2 0,6 .5,7.4 1.5,8 2.8,8 4,7",
    "D": "0,0 2,0 3.4,.8 4,2.5 4,5.5 3.4,7.2 2,8 0,8 0,0",
    "E": "3.9,0 0,0 0,8 3.9,8 | 0,4 3,4",
    "F": "0,8 0,0 3.8,0 | 0,4.2 3,4.2",
    "G": "3.8,.6 2.8,0 1.5,0 .5,.6 0,2 0,6 .5,7.4 1.5,8 2.6,8 4,7.2 4,4.4 2.6,4.4",
    "I": ".6,0 3.4,0 | 2,0 2,8 | .6,8 3.4,8",
    "L": "0,0 0,8 3.9,8",
    "M": "-.1,8 -.1,0 2,4.2 4.1,0 4.1,8",
    "N": "0,8 0,0 4,8 4,0",
    "O": "1.5,0 .5,.6 0,2 0,6 .5,7.4 1.5,8 2.5,8 3.5,7.4 4,6 4,2 3.5,.6 2.5,0 1.5,0",
    "P": "0,8 0,0 2.6,0 3.7,.8 4,2.4 3.7,4 2.6,4.8 0,4.8",
    "R": "0,8 0,0 2.6,0 3.7,.8 4,2.2 3.6,3.7 2.5,4.5 0,4.5 | 2.3,4.6 4,8",
    "S": "3.8,.5 2.8,0 1.2,0 .2,.8 0,2 .6,3.3 3.4,4.7 4,6 3.8,7.2 2.8,8 1.2,8 .1,7.4",
    "T": "-.1,0 4.1,0 | 2,0 2,8",
    "U": "0,0 0,6 .5,7.4 1.5,8 2.5,8 3.5,7.4 4,6 4,0",
    "V": "0,0 .3,3 2,8 3.7,3 4,0",
    "W": "-.1,0 -.1,8 2,4.2 4.1,8 4.1,0",
    "Y": "0,0 .2,2 2,4.4 3.8,2 4,0 | 2,4.4 2,8",
    "1": ".6,1.6 2.2,0 2.2,8 | .6,8 3.8,8",
    "2": ".1,1.2 1.2,0 2.8,0 3.8,1 3.8,3 0,8 4,8",
    "3": ".2,.6 1.2,0 2.8,0 3.8,1 3.7,2.8 1.8,3.9 3.8,4.9 4,6.8 2.8,8 1.2,8 0,7.3",
    "!": "1.4,0 1.4,4.4 | 1.4,7.9 1.4,8",
}
HEADING_CELL = (20, 28)
HEADING_RAMP = ("#80587c", "#d0a8b8", "#f8f0f0", "#ffffff")  # for the game to tint
LOGO_SIZE = (232, 58)


def images() -> dict[str, Image.Image]:
    """The pictures by name."""
    headings = [
        _balloon(letter, HEADING_CELL, 4.5 + 4.5j, 2.8 + 2.1j, 2.9, HEADING_RAMP) for letter in STROKES
    ]
    return {
        "font": arranged([_glyph(rows) for rows in GLYPHS.split()], GLYPHS_A_ROW),
        "headings": arranged(headings, len(headings)),
        "logo": _logo(),
        **{name: outlined(from_rows(rows.split(), CURSOR_COLORS), INK) for name, rows in CURSORS.items()},
    }


def _glyph(rows: str) -> Image.Image:
    ink = np.array([[bit == "1" for bit in f"{int(row, 32):05b}0"] for row in rows + "0"])
    shadow = np.roll(ink, 1, 0) | np.roll(ink, (1, 1), (0, 1))
    y = centres(6, 8)[1]
    return stacked(shaded(y, [INK], shadow), shaded(y < 4, ["#d4d8f0", "#ffffff"], ink))


def _logo() -> Image.Image:
    letters = []
    for place, letter in enumerate("STARPUFF"):
        corner = complex(11 + 27 * place + 4 * (place > 3), 12 + 2.5 * np.cos(place * 1.9))
        letters.append(_balloon(letter, LOGO_SIZE, corner, 4.1 + 3.7j, 4.5, GOLD if place < 4 else RED))
    logo = stacked(*reversed(letters))
    for rim in ("#ffffff", BLUE[1], BLUE[0], INK):
        logo = outlined(logo, rim, corners=rim == BLUE[1])
    return logo


def _balloon(
    letter: str, size: tuple[int, int], corner: complex, unit: complex, radius: float, ramp: Ramp
) -> Image.Image:
    """A letter of round tubes. `corner` places the grid of its strokes, and `unit` is one square of it."""
    x, y = centres(*size)
    point = x + 1j * y - corner
    offsets: list[Field] = []
    for stroke in STROKES[letter].split("|"):
        knots = [[float(number) for number in pair.split(",")] for pair in stroke.split()]
        for start, end in pairwise(complex(across * unit.real, down * unit.imag) for across, down in knots):
            along = ((point - start) / (end - start)).real.clip(0, 1)
            offsets.append(point - start - along * (end - start))
    normal = np.take_along_axis(np.array(offsets), np.abs(offsets).argmin(0)[None], 0)[0] / radius
    inside = abs(normal) < 1
    side = np.any([np.roll(inside, depth, 0) for depth in range(1, round(radius))], 0)
    level = lit(normal.real, normal.imag) + 0.1 - 0.025 * point.imag / unit.imag
    return outlined(stacked(shaded(level, ramp[:1], side), shaded(level, ramp, inside)), INK)
