"""Glyph images, from the coverage that a rasteriser gives."""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from glcore.images.pixels import Pixels
from glcore.images.sources import Filter, Source, View

Coverage: TypeAlias = NDArray[np.uint8]


class Ink(NamedTuple):
    """Coverage, with the place of its top left corner from the pen."""

    coverage: Coverage
    left: int
    top: int

    @property
    def box(self) -> tuple[int, int, int, int]:
        """Left, top, right and bottom."""
        return self.left, self.top, self.left + self.coverage.shape[1], self.top + self.coverage.shape[0]

    def within(self, left: int, top: int, right: int, bottom: int) -> Coverage:
        """The coverage of a box, which may cut it or reach past it."""
        height, width = self.coverage.shape
        x, y = self.left - left, self.top - top
        box = np.zeros((bottom - top, right - left), np.uint8)
        part = self.coverage[max(-y, 0) : max(bottom - self.top, 0), max(-x, 0) : max(right - self.left, 0)]
        box[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)] = part
        return box


def white(coverage: NDArray[np.uint8 | np.uint16]) -> Pixels:
    """Coverage as premultiplied pixels, which take any tint."""
    return np.multiply(coverage, 0x01010101, dtype=np.uint32)[..., None].view(np.uint8)


def glyph_view(pixels: Pixels, left: int, top: int, texel_filter: Filter) -> View:
    """An image whose corner is at (left, top) from the pen."""
    size = pixels.shape[1], pixels.shape[0]
    return View(Source(size, pixels), (0, 0, *size), texel_filter, (left, top))


def widened(columns: NDArray[np.uint16], rows_summed: int, channels: int = 1) -> Coverage:
    """With three columns to a pixel, give each the ink of a whole pixel about it, so it can land anywhere.

    The first and last must be clear.
    """
    flat = columns.reshape(-1)
    total = flat + np.uint16(3 * rows_summed // 2)
    total[channels:] += flat[:-channels]
    total[:-channels] += flat[channels:]
    total //= 3 * rows_summed
    return total.astype(np.uint8).reshape(columns.shape)


def grown(coverage: Coverage, width: int) -> Coverage:
    """Coverage spread by whole texels each way, with square corners, within its own bounds."""
    spread = coverage.copy()
    for lines in (spread, spread.T):
        reach = 0
        while reach < width:
            step = min(reach + 1, width - reach)
            lines[step:] = np.maximum(lines[step:], lines[:-step])
            lines[:-step] = np.maximum(lines[:-step], lines[step:])
            reach += step
    return spread


def hard_outline(coverage: Coverage, width: int) -> Coverage:
    """A square-cornered, hollow outline, which is `width` texels larger on each side."""
    padded = np.pad(coverage, width)
    outline = grown(padded, width)
    outline[padded == 255] = 0
    return outline
