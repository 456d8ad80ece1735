"""Cuts a tree's drawing order into runs, each of which is drawn in one way."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from glcore.engine.nodes.record import ANCHOR_X, ANCHOR_Y, COLOR, HEIGHT, KIND, SPRITE, TEXTURE, WIDTH
from glcore.engine.nodes.transforms import Floats, Poses, as_pairs, as_points

if TYPE_CHECKING:
    from glcore.render.canvas import Canvas

Indices: TypeAlias = NDArray[np.intp]

# About where one `draw_many` becomes cheaper than a `draw` for each.
_FEWEST_IN_BULK = 64


class Singles(NamedTuple):
    """Nodes that are drawn one by one."""

    nodes: list[Any]

    def draw(self, gfx: Canvas, poses: Poses, alpha: Floats) -> None:
        columns = (poses.xy.real, poses.xy.imag, poses.angle, poses.scale.real, poses.scale.imag, alpha)
        rows = zip(self.nodes, *[column.tolist() for column in columns], strict=True)
        for node, x, y, angle, scale_x, scale_y, opacity in rows:
            node._paint_at(gfx, x, y, angle, scale_x if scale_x == scale_y else (scale_x, scale_y), opacity)


class Bulk:
    """Sprites of one blend, drawn by one `draw_many`."""

    def __init__(self, nodes: Sequence[Any], numbers: Indices, records: Floats) -> None:
        ids = np.ascontiguousarray(records[TEXTURE])
        distinct = _distinct(ids)
        index = distinct.searchsorted(ids)
        holders = np.empty(len(distinct), np.intp)
        holders[index] = numbers
        self._textures = [nodes[number].texture for number in holders.tolist()]

        anchors = _shared(as_points(records[ANCHOR_X], records[ANCHOR_Y], np.complex64))
        self._look: dict[str, Any] = {
            "index": _shared(index),
            "color": _shared(records[COLOR].astype("<u4")).view(np.uint8).reshape(-1, 4),
            "anchor": as_pairs(anchors) if (anchors != 0.5 + 0.5j).any() else None,
            "blend": nodes[numbers[0]].blend,
        }
        unsized = np.isnan(records[WIDTH])
        if not unsized.all():
            natural = np.array([complex(*texture.size) for texture in self._textures])[index]
            sizes = np.where(unsized, natural, as_points(records[WIDTH], records[HEIGHT]))
            self._look["size"] = as_pairs(_shared(sizes))

    def draw(self, gfx: Canvas, poses: Poses, alpha: Floats) -> None:
        scales = _shared(poses.scale)
        gfx.draw_many(
            self._textures,
            as_pairs(poses.xy),
            angle=poses.angle,
            scale=scales.real if (scales.real == scales.imag).all() else as_pairs(scales),
            alpha=_shared(alpha),
            **self._look,
        )


class Run(NamedTuple):
    """Rows of the drawing order, and the group under whose matrix they are drawn: 0, unless sheared."""

    rows: slice
    space: int
    painter: Singles | Bulk


def split_runs(nodes: Sequence[Any], numbers: Indices, records: Floats, spaces: Indices) -> list[Run]:
    """`numbers` are the nodes to draw, in order, and `records` and `spaces` have a column for each."""
    kinds = records[KIND]
    new_space = spaces[1:] != spaces[:-1]
    edges = np.concatenate([[0], np.flatnonzero(new_space | (kinds[1:] != kinds[:-1])) + 1, [len(kinds)]])
    starts = edges[:-1]
    bulk = (np.diff(edges) >= _FEWEST_IN_BULK) & (kinds[starts] >= SPRITE)
    # Neighbouring stretches of singles need no cut between them.
    cut = np.concatenate([[True], bulk[1:] | bulk[:-1] | new_space[starts[1:] - 1]])
    starts, runs = starts[cut], []
    bounds = pairwise([*starts.tolist(), len(kinds)])
    for (start, stop), space, in_bulk in zip(
        bounds, spaces[starts].tolist(), bulk[cut].tolist(), strict=True
    ):
        rows = slice(start, stop)
        if in_bulk:
            runs.append(Run(rows, space, Bulk(nodes, numbers[rows], records[:, rows])))
        else:
            runs.append(Run(rows, space, Singles([nodes[number] for number in numbers[rows].tolist()])))
    return runs


def _shared(column: NDArray[Any]) -> NDArray[Any]:
    """Just the first value if all are the same, which the canvas need not upload for each sprite."""
    return column[:1] if column[0] == column[-1] and (column == column[0]).all() else column


def _distinct(values: Floats) -> Floats:
    ordered = np.sort(_shared(values))
    return ordered[np.concatenate([[True], ordered[1:] != ordered[:-1]])]
