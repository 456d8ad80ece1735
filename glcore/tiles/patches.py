"""Keeps the visible part of each tile layer on the GPU.

A layer is drawn as one picture of a patch of cells a little larger than the view. Unlike a grid of chunks,
that is one draw call whatever the zoom, and tiles that overlap their neighbours keep Tiled's order.
"""

from itertools import chain
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from glcore.tiles.cells import Span
from glcore.tiles.layers import TileLayer
from glcore.tiles.tile import Tile

if TYPE_CHECKING:
    from glcore.render.canvas import Canvas
    from glcore.render.picture import Picture

SMALLEST_STEP_CELLS = 16
KEPT_PATCHES = 6  # Enough for four players and a minimap.
# Positions count from the nearest multiple of this many cells, so that float32 holds them exactly.
ORIGIN_STEP_CELLS = 2048


class TileGroup:
    """Tiles that are drawn together, and recorded again only when their look changes."""

    def __init__(
        self, layer: TileLayer, corners: NDArray[np.float32], index: NDArray[np.intp], gids: list[int]
    ) -> None:
        self._layer, self._corners, self._index, self._gids = layer, corners, index, gids
        self._tiles = [layer.palette[gid] for gid in gids]
        self._animated = list({tile for tile in self._tiles if tile.animation})
        self._picture: Picture | None = None
        self._recorded: object = None

    def draw(self, gfx: "Canvas", time: float, color: tuple[float, ...]) -> None:
        """Draw from the GPU."""
        look = color, self._layer.blend, [tile.texture_at(time) for tile in self._animated]
        if self._picture is None or self._picture.outdated or look != self._recorded:
            with gfx.record() as picture:
                self.submit(gfx, time, color)
            self._picture, self._recorded = picture, look
        gfx.draw_picture(self._picture)

    def submit(self, gfx: "Canvas", time: float, color: tuple[float, ...]) -> None:
        """Draw as sprites."""
        textures = [tile.texture_at(time) for tile in self._tiles]
        listed = map(self._layer.fits.__getitem__, zip(self._gids, textures, strict=True))
        fits = np.fromiter(chain.from_iterable(listed), np.float32).reshape(len(textures), -1)
        index = self._index
        gfx.draw_many(
            textures,
            self._corners + fits[:, :2].take(index, axis=0),
            index=index,
            angle=fits[:, 2].take(index) if fits[:, 2].any() else 0,
            scale=fits[:, 3:].take(index, axis=0) if (fits[:, 3:] != 1).any() else 1,
            color=color,
            blend=self._layer.blend,
        )


class Patch:
    """The tiles in a span of cells, as runs in drawing order, measured from `origin`."""

    def __init__(self, layer: TileLayer, span: Span, direction: tuple[int, int]) -> None:
        self._layer = layer
        self._revision = layer.revision
        self._span = span
        self._cells = columns, rows, gids = layer.cells.gather(span)
        width, height = layer.cell_size
        left, top = (round(start / ORIGIN_STEP_CELLS) * ORIGIN_STEP_CELLS for start in span[:2])
        self.origin = left * width, top * height
        distinct, index = np.unique(gids, return_inverse=True)
        tiles = [layer.palette[gid] for gid in distinct.tolist()]
        if any(layer.overhang):
            orders = [np.lexsort((columns * direction[0], rows * direction[1]))]
        else:
            orders = _free_orders(tiles, index)
        corners = np.empty((len(gids), 2), np.float32)
        corners[:, 0], corners[:, 1] = (columns - left) * width, (rows + 1 - top) * height
        self.groups = []
        for order in filter(len, orders):
            picks = index.take(order)
            is_used = np.bincount(picks, minlength=len(distinct)) > 0
            renumbered = (np.cumsum(is_used) - 1).take(picks)
            self.groups.append(
                TileGroup(layer, corners.take(order, axis=0), renumbered, distinct[is_used].tolist())
            )

    def is_current(self) -> bool:
        """Whether its cells are unchanged. An edit elsewhere in the layer does not count."""
        if self._revision != self._layer.revision:
            if not np.array_equal(self._cells, self._layer.cells.gather(self._span)):
                return False
            self._revision = self._layer.revision
        return True


class Patches:
    """The latest patches of one layer on one canvas."""

    def __init__(self, layer: TileLayer, direction: tuple[int, int]) -> None:
        self._layer, self._direction = layer, direction
        self._kept: dict[Span, Patch] = {}

    def covering(self, needed: Span) -> Patch:
        """A patch that holds the needed cells. Which one depends on them alone, so frames are repeatable."""
        whole = self._layer.cells.span
        left, right = _widen(needed[0], needed[2], whole[0], whole[2])
        top, bottom = _widen(needed[1], needed[3], whole[1], whole[3])
        span = left, top, right, bottom
        patch = self._kept.pop(span, None)
        if patch is None or not patch.is_current():
            patch = Patch(self._layer, span, self._direction)
        self._kept[span] = patch
        if len(self._kept) > KEPT_PATCHES:
            del self._kept[next(iter(self._kept))]
        return patch


def _widen(start: int, end: int, lowest: int, highest: int) -> tuple[int, int]:
    """Round a range outwards in coarse steps, so that it stays the same while the view moves a little."""
    step = max(SMALLEST_STEP_CELLS, 1 << ((end - start) // 8).bit_length())
    # The length ignores where in a step the range starts, so both ends move at once: one rebuild, not two.
    length = (end - start + 3 * step // 2 - 1) // (step // 2) * (step // 2)
    start = start // step * step
    return min(max(start, lowest), highest), max(min(start + length, highest), lowest)


def _free_orders(tiles: list[Tile], index: NDArray[np.intp]) -> list[NDArray[np.intp]]:
    """The cheapest runs for cells that do not overlap.

    Animated tiles are recorded apart from the many that stand still. Each run goes tile by tile, so that
    a tileset too large for the atlas breaks the batch once, and not at every other cell.
    """
    ranks = np.argsort(np.argsort([tile.gid for tile in tiles])).astype(np.min_scalar_type(len(tiles)))
    order = np.argsort(ranks.take(index), kind="stable")  # Linear, for small integers.
    is_animated = np.array([tile.animation is not None for tile in tiles], bool).take(index.take(order))
    return [order[~is_animated], order[is_animated]]
