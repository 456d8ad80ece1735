"""What the painters share: sprites from rows of letters, rims, and sheets."""

from collections.abc import Iterable, Mapping

import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFilter


def blank(width: int, height: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    """A transparent image and its pen."""
    image = Image.new("RGBA", (width, height))
    return image, ImageDraw.Draw(image)


def from_rows(rows: Iterable[str], colors: Mapping[str, str]) -> Image.Image:
    """An image with a pixel for each letter. A dot is an empty one."""
    keys = {".": "#00000000", **colors}
    pixels = [[ImageColor.getcolor(keys[key], "RGBA") for key in row] for row in rows]
    return Image.fromarray(np.array(pixels, np.uint8))


def outlined(image: Image.Image, color: str, *, corners: bool = False) -> Image.Image:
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
