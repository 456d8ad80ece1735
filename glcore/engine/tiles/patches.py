"""Keeps the visible part of each tile layer on the GPU.

A layer is drawn as one picture of a patch of cells a little larger than the view. Unlike a grid of chunks,
that is one draw call whatever the zoom, and tiles that overlap their neighbours keep Tiled's order.
"""

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from glcore.core.texture import Texture
from glcore.engine.tiles.cells import Gids, Span
from glcore.engine.tiles.layers import TileLayer

if TYPE_CHECKING:
    from glcore.render.canvas import Canvas
    from glcore.render.picture import Picture

SMALLEST_STEP_CELLS = 16
KEPT_PATCHES = 6  # Enough for four players and a minimap.
# Positions count from the nearest multiple of this many cells, so that float32 holds them exactly.
ORIGIN_STEP_CELLS = 2048


class Run:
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
        if self._picture is None or look != self._recorded:
            with gfx.record() as picture:
                self.submit(gfx, time, color)
            self._picture, self._recorded = picture, look
        gfx.draw_picture(self._picture)

    def submit(self, gfx: "Canvas", time: float, color: tuple[float, ...]) -> None:
        """Draw as sprites."""
        textures: list[Texture] = [tile.texture_at(time) for tile in self._tiles]
        poses = np.array(
            [
                tile.pose(texture, gid, *tile.size_in_layer(self._layer.cell_size))
                for tile, texture, gid in zip(self._tiles, textures, self._gids, strict=True)
            ],
            np.float32,
        )
        index = self._index
        gfx.draw_many(
            textures,
            self._corners + poses[:, :2].take(index, axis=0),
            index=index,
            angle=poses[:, 2].take(index) if poses[:, 2].any() else 0,
            scale=poses[:, 3:].take(index, axis=0) if (poses[:, 3:] != 1).any() else 1,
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
        corners = np.empty((len(gids), 2), np.float32)
        corners[:, 0], corners[:, 1] = (columns - left) * width, (rows + 1 - top) * height
        distinct, index = np.unique(gids, return_inverse=True)
        is_animated = np.array([bool(layer.palette[gid].animation) for gid in distinct.tolist()], bool)
        if any(layer.overhang):
            order = np.lexsort((columns * direction[0], rows * direction[1]))
            runs = [(corners[order], index[order], distinct)]
        elif is_animated.any():
            # Nothing overlaps, so animated tiles can be recorded apart, without the many that stand still.
            runs = [_subset(corners, index, distinct, chosen) for chosen in (~is_animated, is_animated)]
        else:
            runs = [(corners, index, distinct)]
        self.runs = [Run(layer, xy, index, used.tolist()) for xy, index, used in runs if len(used)]

    def is_current(self) -> bool:
        """Whether its cells are unchanged. An edit elsewhere in the layer does not count."""
        if self._revision != self._layer.revision:
            if not all(map(np.array_equal, self._cells, self._layer.cells.gather(self._span))):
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


def _subset(
    corners: NDArray[np.float32], index: NDArray[np.intp], distinct: Gids, chosen: NDArray[np.bool_]
) -> tuple[NDArray[np.float32], NDArray[np.intp], Gids]:
    rows = np.flatnonzero(chosen[index])
    return corners.take(rows, axis=0), (np.cumsum(chosen) - 1)[index[rows]], distinct[chosen]
