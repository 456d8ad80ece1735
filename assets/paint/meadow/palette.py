"""The platformer's colours, and small tools for pixel art."""

import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFilter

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


def blank(width: int, height: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    """A transparent image and its pen."""
    image = Image.new("RGBA", (width, height))
    return image, ImageDraw.Draw(image)


def sprite(art: str) -> Image.Image:
    """An image from rows of KEYS, with dots for empty pixels."""
    colors = {key: (*ImageColor.getrgb(color), 255) for key, color in KEYS.items()} | {".": (0, 0, 0, 0)}
    return Image.fromarray(np.array([[colors[key] for key in row] for row in art.split()], np.uint8))


def outlined(image: Image.Image, color: str = INK, *, corners: bool = False) -> Image.Image:
    """The image with a one-pixel rim, for which it must leave room."""
    rim = ImageFilter.Kernel((3, 3), [corners, 1, corners, 1, 1, 1, corners, 1, corners], scale=1)
    padded = image.crop((-1, -1, image.width + 1, image.height + 1))
    result = Image.new("RGBA", padded.size)
    result.paste(color, mask=padded.getchannel("A").filter(rim))
    result.alpha_composite(padded)
    return result.crop((1, 1, image.width + 1, image.height + 1))


def arranged(images: list[Image.Image], columns: int) -> Image.Image:
    """Images of one size in a grid, row by row."""
    width, height = images[0].size
    sheet, _ = blank(width * columns, height * -(-len(images) // columns))
    for number, image in enumerate(images):
        sheet.paste(image, (number % columns * width, number // columns * height))
    return sheet
