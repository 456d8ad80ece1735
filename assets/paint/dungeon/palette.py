"""The dungeon's colours, and the letters that stand for them in its sprites."""

from PIL import Image

from ..pixel_art import from_rows, outlined

INK, VOID = "#1c1629", "#141021"
FLAG, FLAG_LIGHT, FLAG_DARK, GROUT = "#8d7f80", "#9e908c", "#827478", "#655865"
BRICK, BRICK_LIGHT, BRICK_DARK, MORTAR = "#9a93ad", "#c2bccb", "#7f7896", "#4b4563"
MOSS, MOSS_LIGHT = "#4f7d5c", "#79a862"

KEYS = {
    "k": INK,
    "w": "#ffffff",
    "s": "#d5dfec",
    "S": "#8f9fc0",
    "i": "#55547a",
    "b": "#4f8be8",
    "B": "#35549f",
    "r": "#ee4457",
    "R": "#a52c4f",
    "y": "#ffe27a",
    "o": "#ff9d3b",
    "O": "#e0562c",
    "n": "#8a5244",
    "l": "#c8f78a",
    "g": "#6cd45f",
    "G": "#35955a",
    "c": "#f3ead2",
    "C": "#b9a995",
    "v": "#b57be8",
    "V": "#7347ad",
}


def sprite(art: str) -> Image.Image:
    """An image from rows of KEYS, with dots for empty pixels, and a dark rim round it."""
    image = from_rows(art.split(), KEYS)
    return outlined(image.crop((-1, -1, image.width + 1, image.height + 1)), INK)
