"""The outline of translucent text as one image, as those of single glyphs would show where they overlap."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from glcore.draw.draw_list import DrawList
from glcore.images.sources import View, current_pixels
from glcore.text import ink

MAX_TEXELS = 16 << 20  # Past this, glyphs keep their own outlines.
_TILE_SIDE = 1024
_OPACITY_LEVELS = 8

Stamp = tuple[View, int, int]  # an image, and the column and row of its pen


class Glyph:
    """An image on its way to a record, with its pen in logical pixels."""

    view: View
    slot: int
    texel: float
    oversampling: float
    tint: int
    x: float
    y: float


class _Grid:
    """Glyphs whose texels are one size. It starts where the shader would have snapped the first of them."""

    def __init__(self, first: Glyph, zoom: float) -> None:
        self.first = first
        self.width, self.height = self.first.texel / self.first.oversampling, self.first.texel
        self.left = self.first.x if self.first.oversampling > 1.0 else _snapped(self.first.x, zoom)
        self.top = _snapped(self.first.y, zoom)
        # Where texels are pixels, each glyph is snapped on its own. Otherwise they keep their spacing, which
        # lets one image serve while the size changes.
        is_exact = abs(self.height * zoom - 1.0) < 1e-9
        self.from_x, self.from_y = (self.left, self.top) if is_exact else (self.first.x, self.first.y)
        self.outlines: list[Glyph] = []
        self.stamps: list[Stamp] = []

    def fits(self, glyph: Glyph) -> bool:
        return glyph.oversampling == self.first.oversampling and abs(glyph.texel / self.height - 1.0) < 1e-9

    def take(self, glyph: Glyph) -> None:
        column = _snapped((glyph.x - self.from_x) / self.width, 1.0)
        row = _snapped((glyph.y - self.from_y) / self.height, 1.0)
        if abs(column) + abs(row) < 1e9:
            self.stamps.append((glyph.view, int(column), int(row)))
            glyph.x, glyph.y = self.left + column * self.width, self.top + row * self.height


class MergedOutlines:
    """Keeps each image for as long as frames go on using it."""

    def __init__(self) -> None:
        self._now: dict[object, list[Stamp]] = {}
        self._last: dict[object, list[Stamp]] = {}
        self._earlier: dict[object, list[Stamp]] = {}

    def merge(
        self, drawing: DrawList, outlines: list[Glyph], bodies: list[Glyph], opacity: float, zoom: float
    ) -> list[Glyph]:
        """What to draw for a text whose bodies have some opacity. Their pens move onto the outline's grid."""
        grids: list[_Grid] = []
        for glyph in outlines:
            grid = _grid_for(glyph, grids)
            if grid is None:
                grid = _Grid(glyph, zoom)
                grids.append(grid)
            grid.take(glyph)
            grid.outlines.append(glyph)
        for glyph in bodies:
            grid = _grid_for(glyph, grids) or _Grid(glyph, zoom)
            grid.take(glyph)
        merged: list[Glyph] = []
        for grid in grids:
            tiles = self._tiles(grid.stamps, len(grid.outlines), int(opacity * _OPACITY_LEVELS))
            for view, column, row in tiles:
                glyph = Glyph()
                glyph.slot, glyph.tint = drawing.images.locate(view, True)[0], grid.first.tint
                glyph.texel, glyph.oversampling = grid.height, grid.first.oversampling
                glyph.x, glyph.y = grid.left + column * grid.width, grid.top + row * grid.height
                merged.append(glyph)
                if drawing.kept is not None:
                    drawing.kept.add(view)
            if not tiles:
                merged += grid.outlines
        return merged + bodies

    def end_frame(self) -> None:
        """Forget what two frames have not used."""
        if self._now or self._last or self._earlier:
            self._now, self._last, self._earlier = {}, self._now, self._last

    def _tiles(self, stamps: list[Stamp], outline_count: int, level: int) -> list[Stamp]:
        key = level, *stamps
        tiles = self._now.get(key) or self._last.get(key) or self._earlier.get(key)
        tiles = self._now[key] = tiles or _merge(stamps, outline_count, level)
        return tiles


def _grid_for(glyph: Glyph, grids: list[_Grid]) -> _Grid | None:
    for grid in grids:
        if grid.fits(glyph):
            return grid
    return None


def _snapped(length: float, zoom: float) -> float:
    return (length * zoom + 0.5) // 1.0 / zoom if 1e-9 < zoom < 1e9 else length


def _merge(stamps: list[Stamp], outline_count: int, level: int) -> list[Stamp]:
    """Tiles of the outline, from those of the glyphs and then their bodies; none if it would be too large."""
    boxes = [_box(stamp) for stamp in stamps]
    if not boxes:
        return []
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    left, top = min(lefts), min(tops)
    width, height = max(rights) - left, max(bottoms) - top
    if width * height > MAX_TEXELS:
        return []
    outline, body = np.zeros((2, height, width), np.uint8)
    for number, (x, y, right, bottom) in enumerate(boxes):
        place = (outline if number < outline_count else body)[y - top : bottom - top, x - left : right - left]
        np.maximum(place, current_pixels(stamps[number][0].source)[..., 3], out=place)
    kept = _share_under(level).take(body)
    kept *= outline
    kept >>= 8
    tiles = []
    for y in range(0, height, _TILE_SIDE):
        for x in range(0, width, _TILE_SIDE):
            pixels = ink.white(kept[y : y + _TILE_SIDE, x : x + _TILE_SIDE])
            tiles.append((ink.glyph_view(pixels, 0, 0, stamps[0][0].filter), left + x, top + y))
    return tiles


def _box(stamp: Stamp) -> tuple[int, int, int, int]:
    view, column, row = stamp
    left, top = column + view.origin[0], row + view.origin[1]
    return left, top, left + view.rect[2], top + view.rect[3]


@cache
def _share_under(level: int) -> NDArray[np.uint16]:
    """How much outline to keep, out of 256, under each coverage of the body.

    The two are then blended in turn, yet come to the same as if they had been faded as one.
    """
    covered = np.arange(256) / 255
    share = (1 - covered) / np.maximum(1 - covered * level / _OPACITY_LEVELS, 1e-9)
    return np.rint(256 * share).astype(np.uint16)
