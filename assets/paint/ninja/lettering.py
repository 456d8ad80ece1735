"""The logo and the seal, written with the brush."""

import numpy as np
from PIL import Image

from .block import INK, PAPER, RED, WHITE, Block, band, curve, oval

PRESSED = (0.75, 1.15, 0.9, 0.8, 0.9, 0.55)
FLICKED = (0.8, 1.1, 0.9, 0.6, 0.05)

# Each letter's width, its firm strokes and its flicked ones, on a body 80 high.
LETTERS = {
    "K": (66, ["8,-4 7,40 6,84"], ["54,0 34,26 10,46", "20,36 40,62 70,90"]),
    "A": (70, ["32,-2 46,40 60,82"], ["34,-2 20,42 -2,86", "10,57 36,53 66,49"]),
    "G": (70, ["56,10 38,1 14,16 5,48 18,76 40,76 56,58", "32,46 46,44 62,43"], ["56,42 56,64 53,94"]),
    "E": (62, ["8,0 7,40 7,80", "4,78 30,77 54,75"], ["4,5 30,3 60,-1", "6,41 26,39 52,36"]),
    "I": (32, ["11,-2 10,40 8,84"], []),
    "R": (68, ["8,-2 7,40 6,84", "2,5 32,1 50,16 40,36 12,44"], ["20,42 42,64 70,90"]),
}
# The character for stealth and endurance: a blade over a heart.
SHINOBI = (
    "-24,-32 0,-34 24,-36! 21,-16 15,-4! 6,-9",
    "0,-33 -8,-15 -28,0",
    "-17,-26 -22,-20 -28,-14",
    "-26,14 -30,24 -36,33",
    "-14,10 -10,29 4,35 20,33! 19,21",
    "0,6 5,12 8,19",
    "24,8 31,15 36,24",
)


def images() -> dict[str, Image.Image]:
    """The logo and the seal."""
    seal = Block(128, 128)
    _seal(seal)
    return {"logo": _logo(), "seal": seal.print()}


def _seal(b: Block) -> None:
    b.flat("-44,-49 0,-50 44,-49 50,-42 50,0 49,43 43,50 0,49 -44,50 -50,43 -49,0 -50,-43", RED)
    b.fill("-44,-44! 44,-44! 44,44! -44,44!", ink=1.4, line=PAPER)
    for stroke in SHINOBI:
        b.stroke(stroke, 7.5, PAPER, (0.6, 1.1, 0.9, 0.9, 0.4))


def _logo() -> Image.Image:
    b = Block(640, 196)
    b.flat(oval(0, 0, 96), "#f0553a", RED, "#a82429")
    strokes, x = [], -234.0
    for letter in "KAGEKIRI":
        width, firm, flicked = LETTERS[letter]
        for paths, profile in ((firm, PRESSED), (flicked, FLICKED)):
            for path in paths:
                points = curve(path) + complex(x, -42)
                strokes.append(band(points - 0.16 * points.imag, 17, profile))
        x += width
    # The word is cut through, and its upper half has slid along the cut.
    for side, slide in ((1, 0j), (-1, 5 - 2.4j)):
        half = np.array([-320 + 22j, 320 - 22j, 320 + 110j * side, -320 + 110j * side]) + slide
        with b.inside(half):
            for outline in strokes:
                b.fill(outline + slide + 2 + 4j, INK, ink=7)
                b.fill(outline + slide, INK, ink=7)
            for outline in strokes:
                b.flat(outline + slide, WHITE if side < 0 else "#f3d9a4")
    b.stroke("-316,21 0,-1 316,-23", 4.5, "#ffd45a", (0, 0.8, 1, 0.8, 0))
    with b.at(256, 34, 6, 0.42):
        _seal(b)
    return b.print()
