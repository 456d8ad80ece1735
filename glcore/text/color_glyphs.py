"""Draws glyphs that have colours of their own: COLR layers and gradients, or PNG images."""

import io
import math
from typing import Any

import numpy as np
import uharfbuzz
from PIL import Image

from glcore.images.pixels import Pixels

MAX_SIDE = 2048  # texels
MAX_IMAGE_SIDE = 4096


def has_color(shaper: Any, glyph: int) -> bool:
    """Whether `draw` is the way to draw a glyph."""
    face = shaper.face
    is_painted = face.has_color_paint and face.glyph_has_color_paint(glyph)
    is_layered = face.has_color_layers and face.get_glyph_color_layers(glyph)
    return bool(is_painted or is_layered or (face.has_color_png and len(shaper.get_glyph_color_png(glyph))))


def draw(shaper: Any, glyph: int, across: float, down: float) -> tuple[Pixels, int, int] | None:
    """Premultiplied pixels at so many texels to a font unit, and their corner from the pen."""
    extents = shaper.get_glyph_extents(glyph)
    if not (extents and extents.width and extents.height):
        return None
    x, y = extents.x_bearing * across, -extents.y_bearing * down
    width, height = extents.width * across, -extents.height * down
    if not (0 < width < MAX_SIDE and 0 < height < MAX_SIDE):
        raise OSError("it is many times as large as the font's size")
    if shaper.face.has_color_png and len(png := shaper.get_glyph_color_png(glyph)):
        return _resized(png.data, max(round(width), 1), max(round(height), 1)), round(x), round(y)
    left, top = math.floor(x), math.floor(y)
    columns, rows = math.ceil(x + width) - left, math.ceil(y + height) - top
    painter = uharfbuzz.RasterPaint()
    painter.transform = across, 0, 0, -down, 0, 0  # HarfBuzz's y is up, and it stores the lowest row first.
    painter.extents = uharfbuzz.RasterExtents(left, top, columns, rows, 4 * columns)
    painter.foreground = uharfbuzz.Color(255, 255, 255, 255)
    painter.paint_glyph(shaper, glyph)
    image = painter.render()
    if image is None:
        raise OSError("its colour layers cannot be drawn")
    return np.frombuffer(image.buffer, np.uint8).reshape(rows, columns, 4)[..., [2, 1, 0, 3]], left, top


def _resized(png: bytes, width: int, height: int) -> Pixels:
    try:
        with Image.open(io.BytesIO(png), formats=["PNG"]) as image:
            if max(image.size) > MAX_IMAGE_SIDE:
                raise OSError(f"its image is {image.width} x {image.height}")
            # This filter has no negative weights, so no colour can outshine its alpha.
            resampling = Image.Resampling.HAMMING if height < image.height else Image.Resampling.BILINEAR
            return np.asarray(image.convert("RGBA").convert("RGBa").resize((width, height), resampling))
    except (Image.DecompressionBombError, SyntaxError, ValueError) as error:
        raise OSError(error) from None
