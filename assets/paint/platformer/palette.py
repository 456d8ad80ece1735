"""The platformer's colours, and the letters that stand for them in its sprites."""

from PIL import Image

from ..pixel_art import from_rows

INK, CREAM, WHITE = "#35243f", "#fff1d6", "#ffffff"
FUR, FUR_SHADE = "#f5893a", "#cf5b33"
LIME, GRASS, LEAF, PINE = "#c5e86c", "#7cc44e", "#46984f", "#2b6a55"
SAND, SOIL, LOAM, PEAT = "#e0a468", "#a8694a", "#8a5244", "#633b41"
RED, WINE, PINK, GOLD = "#ee4457", "#ad2f52", "#ffb0b8", "#ffd75e"
FOAM, WATER, DEEP = "#dff8f5", "#58bfdc", "#3f93cf"

KEYS = {
    "k": INK,
    "c": CREAM,
    "w": WHITE,
    "f": FUR,
    "F": FUR_SHADE,
    "l": LIME,
    "g": GRASS,
    "G": LEAF,
    "s": SAND,
    "o": SOIL,
    "O": PEAT,
    "r": RED,
    "R": WINE,
    "p": PINK,
    "y": GOLD,
    "b": WATER,
    "B": DEEP,
}


def sprite(art: str) -> Image.Image:
    """An image from rows of KEYS, with dots for empty pixels."""
    return from_rows(art.split(), KEYS)
