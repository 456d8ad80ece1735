"""Comparing two frames, and picturing how they differ."""

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from glcore.images.pixels import Pixels

PAPER = (27, 30, 42)
CHANGED = (255, 0, 140)
HALO = (255, 214, 90)
GAP = 12
CAPTION_HEIGHT = 32
SMALLEST_PANEL = 256


def as_rgba(frame: ArrayLike | Image.Image) -> Pixels:
    """Return a frame, given as a PIL image or an RGB or RGBA array, as an RGBA array."""
    pixels = np.asarray(frame.convert("RGBA") if isinstance(frame, Image.Image) else frame)
    if pixels.dtype != np.uint8:
        kind = f"an array of {pixels.dtype}" if isinstance(frame, np.ndarray) else type(frame).__name__
        raise TypeError(f"frame is {kind}; pass a uint8 array, as sim.frame() and gfx.read() return")
    if pixels.ndim != 3 or pixels.shape[2] not in (3, 4) or pixels.size == 0:
        raise ValueError(f"frame has shape {pixels.shape}; pass (height, width, 3 or 4), and not empty")
    return np.asarray(Image.fromarray(pixels).convert("RGBA"))


def difference(expected: Pixels, actual: Pixels) -> Pixels:
    """The largest channel difference of each pixel; 255 where only one of the frames has that pixel.

    Colour counts by its alpha, because un-premultiplying a faint pixel magnifies a driver's rounding.
    """
    (low_y, high_y), (low_x, high_x) = np.sort([expected.shape[:2], actual.shape[:2]], axis=0).T
    a, b = (np.asarray(Image.fromarray(f[:low_y, :low_x]).convert("RGBa")) for f in (expected, actual))
    result = np.full((high_y, high_x), 255, np.uint8)
    result[:low_y, :low_x] = np.maximum.reduce([*np.moveaxis(np.maximum(a, b) - np.minimum(a, b), 2, 0)])
    return result


def failure_picture(expected: Pixels | None, actual: Pixels, tolerance: float) -> Image.Image:
    """Lay out expected, actual and difference side by side, enlarging small frames."""
    changed = None if expected is None else difference(expected, actual) > tolerance
    height, width = actual.shape[:2] if changed is None else changed.shape
    zoom = -(-SMALLEST_PANEL // max(width, height))
    panels = {"expected (none)": None, "actual": _panel(actual, zoom)}
    if expected is not None and changed is not None:
        shown = _panel(actual, zoom)
        panels = {
            "expected": _panel(expected, zoom),
            "actual": shown,
            "difference": _marked(shown, changed, zoom),
        }
    stride = max(width * zoom, SMALLEST_PANEL // 2) + GAP
    sheet = Image.new("RGB", (GAP + stride * len(panels), CAPTION_HEIGHT + height * zoom + GAP), PAPER)
    pen, font = ImageDraw.Draw(sheet), ImageFont.load_default(16)
    for column, (caption, panel) in enumerate(panels.items()):
        pen.text((GAP + column * stride, 7), caption, fill="white", font=font)
        if panel is not None:
            sheet.paste(panel, (GAP + column * stride, CAPTION_HEIGHT))
    return sheet


def _panel(pixels: Pixels, zoom: int) -> Image.Image:
    """The frame over a chequerboard, so that a change of alpha shows."""
    image = Image.fromarray(pixels.repeat(zoom, 0).repeat(zoom, 1))
    rows, columns = np.ogrid[: image.height, : image.width]
    board = Image.fromarray(np.where((rows // 8 + columns // 8) % 2, 96, 136).astype(np.uint8))
    return Image.alpha_composite(board.convert("RGBA"), image).convert("RGB")


def _marked(actual: Image.Image, changed: NDArray[np.bool_], zoom: int) -> Image.Image:
    """The changed pixels over a dimmed frame, with a halo so that a few of them are easy to find."""
    mask = Image.fromarray(changed.repeat(zoom, 0).repeat(zoom, 1)).convert("L")
    panel = Image.new("RGB", mask.size)
    panel.paste(actual.convert("L").point(lambda grey: 16 + grey // 3))
    panel.paste(HALO, mask=mask.filter(ImageFilter.BoxBlur(5)).point(lambda near: 90 if near else 0))
    panel.paste(CHANGED, mask=mask)
    return panel
