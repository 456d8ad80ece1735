"""Keeps the visible part of each tile layer on the GPU.

A layer is drawn as one picture of a patch of cells a little larger than the view. Unlike a grid of chunks,
that is one draw call whatever the zoom, and tiles that overlap their neighbours keep Tiled's order.
"""

from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from glcore.images.texture import Texture
from glcore.render.canvas import Canvas
from glcore.render.picture import Picture
from glcore.render.rewriting import Rewriter
from glcore.tiles.cells import Span
from glcore.tiles.layers import TileLayer
from glcore.tiles.tile import ID_MASK, Fit

SMALLEST_STEP_CELLS = 16
KEPT_PATCHES = 6  # Enough for four players and a minimap.
# Positions count from the nearest multiple of this many cells, so that float32 holds them exactly.
ORIGIN_STEP_CELLS = 2048
MAX_ROOMY_CELLS = 1 << 18
MOST_REWRITES = 64  # For more edits than these, a new patch is quicker.
_NO_SIZE = Fit(0, 0, 0, 0, 0)


class TileGroup:
    """Tiles that are drawn together, and recorded again only when their look changes.

    Sprite n is at `corners[n]` and shows `gids[index[n]]`. An id of 0 keeps a place, as a sprite of no size.
    """

    def __init__(
        self, layer: TileLayer, corners: NDArray[np.float32], index: NDArray[np.intp], gids: list[int]
    ) -> None:
        self._layer, self._corners, self._index = layer, corners, index
        self._gids = {gid: number for number, gid in enumerate(gids)}
        self._filler = layer.palette[next(filter(None, chain(gids, layer.palette)))].texture
        self._animated = list({layer.palette[gid] for gid in gids if _is_animated(layer, gid)})
        self._picture: Picture | None = None
        self._rewriter: Rewriter | None = None
        self._recorded: object = None
        self._changed: dict[int, int] = {}

    def put(self, sprite: int, gid: int) -> None:
        """Show another tile, or none, in one place."""
        self._index[sprite] = self._gids.setdefault(gid, len(self._gids))
        self._changed[sprite] = gid
        if _is_animated(self._layer, gid) and self._layer.palette[gid] not in self._animated:
            self._animated.append(self._layer.palette[gid])

    def draw(self, gfx: Canvas, time: float, color: tuple[float, ...]) -> None:
        """Draw from the GPU."""
        look = color, self._layer.blend, [tile.texture_at(time) for tile in self._animated]
        picture = self._picture
        if (
            picture is None
            or picture.outdated
            or look != self._recorded
            or (self._changed and not self._rewrite(gfx, picture, time, color))
        ):
            with gfx.record() as picture:
                self.submit(gfx, time, color)
            self._picture, self._rewriter, self._recorded = picture, None, look
        self._changed.clear()
        gfx.draw_picture(picture)

    def submit(self, gfx: Canvas, time: float, color: tuple[float, ...]) -> None:
        """Draw as sprites."""
        textures, listed = zip(*(self._look(gid, time) for gid in self._gids), strict=True)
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

    def _rewrite(self, gfx: Canvas, picture: Picture, time: float, color: tuple[float, ...]) -> bool:
        rewriter = self._rewriter = self._rewriter or Rewriter(gfx, picture)
        for sprite, gid in self._changed.items():
            texture, fit = self._look(gid, time)
            x, y = (self._corners[sprite] + np.array(fit[:2], np.float32)).tolist()
            if not rewriter.replace(
                gfx, sprite, texture, x, y, fit.angle, fit[3:], color, 1, self._layer.blend
            ):
                return False
        return True

    def _look(self, gid: int, time: float) -> tuple[Texture, Fit]:
        if not gid:
            return self._filler, _NO_SIZE
        texture = self._layer.palette[gid].texture_at(time)
        return texture, self._layer.fits[gid, texture]


class Patch:
    """The tiles in a span of cells, as runs in drawing order, measured from `origin`.

    A roomy patch keeps a place for each empty cell too, so that filling one changes a single sprite.
    """

    def __init__(self, layer: TileLayer, span: Span, is_roomy: bool = False) -> None:
        self._layer, self._span = layer, span
        self._revision, self._overlaps, self.lacks_room = layer.revision, _overlaps(layer), False
        if is_roomy and (span[2] - span[0]) * (span[3] - span[1]) <= MAX_ROOMY_CELLS:
            rows, columns = np.mgrid[span[1] : span[3], span[0] : span[2]].reshape(2, -1)
            gids = layer.cells.dense(span).ravel()
        else:
            columns, rows, gids = layer.cells.gather(span)
        left, top = (round(start / ORIGIN_STEP_CELLS) * ORIGIN_STEP_CELLS for start in span[:2])
        self.origin = layer.grid.corner(left, top)
        distinct, index = np.unique(gids, return_inverse=True)
        if self._overlaps:
            orders = [layer.grid.order(columns, rows)]
        else:
            orders = _free_orders(layer, distinct.tolist(), index)
        corners = np.empty((len(gids), 2), np.float32)
        x, y = layer.grid.corner(columns, rows)
        corners[:, 0], corners[:, 1] = x - self.origin[0], y - (self.origin[1] - layer.grid.height)
        self.groups: list[TileGroup] = []
        self._keys: list[NDArray[np.intp]] = []
        for order in filter(len, orders):
            picks = index.take(order)
            is_used = np.bincount(picks, minlength=len(distinct)) > 0
            renumbered = (np.cumsum(is_used) - 1).take(picks)
            self.groups.append(
                TileGroup(layer, corners.take(order, axis=0), renumbered, distinct[is_used].tolist())
            )
            self._keys.append(_key(columns, rows).take(order))

    def follow_edits(self) -> bool:
        """Take in the layer's changes since the last call. False if they call for a new patch."""
        layer, (left, top, right, bottom) = self._layer, self._span
        if self._revision == layer.revision:
            return True
        edits, self._revision = layer.edits_since(self._revision), layer.revision
        if edits is None or self._overlaps != _overlaps(layer):
            return False
        shown = [(x, y) for x, y in edits if left <= x < right and top <= y < bottom]
        return len(shown) <= MOST_REWRITES and all(self._put(x, y) for x, y in shown)

    def _put(self, column: int, row: int) -> bool:
        gid = self._layer.cells.get(column, row)
        for group, keys in zip(self.groups, self._keys, strict=True):
            matches = keys == _key(column, row)
            if matches[sprite := int(matches.argmax())]:
                group.put(sprite, gid)
                return True
        self.lacks_room |= gid != 0
        return gid == 0


class Patches:
    """The latest patches of one layer on one canvas."""

    def __init__(self, layer: TileLayer) -> None:
        self._layer = layer
        self._kept: dict[Span, Patch] = {}

    def covering(self, needed: Span) -> Patch:
        """A patch that holds the needed cells. Which one depends on them alone, so frames are repeatable."""
        whole = self._layer.cells.span
        left, right = _widen(needed[0], needed[2], whole[0], whole[2])
        top, bottom = _widen(needed[1], needed[3], whole[1], whole[3])
        span = left, top, right, bottom
        patch = self._kept.pop(span, None)
        if patch is None or not patch.follow_edits():
            patch = Patch(self._layer, span, patch is not None and patch.lacks_room)
        self._kept[span] = patch
        if len(self._kept) > KEPT_PATCHES:
            del self._kept[next(iter(self._kept))]
        return patch


def _key(column: Any, row: Any) -> Any:
    """One number for a cell, or for each of many."""
    return (row << 32) + column


def _overlaps(layer: TileLayer) -> bool:
    return any(layer.overhang) or layer.grid.orientation != "orthogonal"


def _is_animated(layer: TileLayer, gid: int) -> bool:
    return gid != 0 and layer.palette[gid].animation is not None


def _widen(start: int, end: int, lowest: int, highest: int) -> tuple[int, int]:
    """Round a range outwards in coarse steps, so that it stays the same while the view moves a little."""
    step = max(SMALLEST_STEP_CELLS, 1 << ((end - start) // 8).bit_length())
    # The length ignores where in a step the range starts, so both ends move at once: one rebuild, not two.
    length = (end - start + 3 * step // 2 - 1) // (step // 2) * (step // 2)
    start = start // step * step
    return min(max(start, lowest), highest), max(min(start + length, highest), lowest)


def _free_orders(layer: TileLayer, gids: list[int], index: NDArray[np.intp]) -> list[NDArray[np.intp]]:
    """The cheapest runs for cells that do not overlap.

    Animated tiles are recorded apart from the many that stand still. Each run goes tile by tile, so that
    a tileset too large for the atlas breaks the batch once, and not at every other cell.
    """
    ranks = np.argsort(np.argsort([gid & ID_MASK for gid in gids])).astype(np.min_scalar_type(len(gids)))
    order = np.argsort(ranks.take(index), kind="stable")  # Linear, for small integers.
    is_animated = np.array([_is_animated(layer, gid) for gid in gids], bool).take(index.take(order))
    return [order[~is_animated], order[is_animated]]
