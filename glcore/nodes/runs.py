"""Cuts a tree's drawing order into runs, each of which is drawn in one way."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby, islice, pairwise
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from glcore.nodes.hierarchy import Indices
from glcore.nodes.record import ANCHOR_X, ANCHOR_Y, COLOR, HEIGHT, KIND, SPRITE, TEXTURE, WIDTH
from glcore.nodes.transforms import Floats, Poses, as_pairs, as_points

if TYPE_CHECKING:
    from glcore.render.canvas import Canvas

Matrices: TypeAlias = list[list[float]]

# About where one `draw_many` becomes cheaper than a `draw` for each.
_FEWEST_IN_BULK = 80


class Singles:
    """Nodes that are drawn one by one."""

    def __init__(self, nodes: Sequence[Any], numbers: Indices, spaces: Indices) -> None:
        self._nodes = [nodes[number] for number in numbers.tolist()]
        self._stretches = [(space, len(list(same))) for space, same in groupby(spaces.tolist())]

    def draw(self, gfx: Canvas, poses: Poses, alpha: Floats, matrices: Matrices) -> None:
        columns = (poses.xy.real, poses.xy.imag, poses.angle, poses.scale.real, poses.scale.imag, alpha)
        rows = zip(self._nodes, *[column.tolist() for column in columns], strict=True)
        for space, count in self._stretches:
            with gfx.push():
                if space:
                    gfx.transform(*matrices[space])
                for node, x, y, angle, wide, tall, opacity in islice(rows, count):
                    node._paint_at(gfx, x, y, angle, wide if wide == tall else (wide, tall), opacity)


class Bulk:
    """Sprites of one blend, drawn by one `draw_many`."""

    def __init__(self, nodes: Sequence[Any], numbers: Indices, records: Floats, space: int) -> None:
        self._space = space
        ids = np.ascontiguousarray(records[TEXTURE])
        distinct = _distinct(ids)
        index = distinct.searchsorted(ids)
        holders = np.empty(len(distinct), np.intp)
        holders[index] = numbers
        self._textures = [nodes[number].texture for number in holders.tolist()]

        anchors = _shared(as_points(records[ANCHOR_X], records[ANCHOR_Y], np.complex64))
        self._look: dict[str, Any] = {
            "index": _shared(index),
            "color": _shared(records[COLOR].astype(">u4")).view(np.uint8).reshape(-1, 4),
            "anchor": as_pairs(anchors) if (anchors != 0.5 + 0.5j).any() else None,
            "blend": nodes[numbers[0]].blend,
        }
        unsized = np.isnan(records[WIDTH])
        if not unsized.all():
            natural = np.array([complex(*texture.size) for texture in self._textures])[index]
            sizes = np.where(unsized, natural, as_points(records[WIDTH], records[HEIGHT]))
            self._look["size"] = as_pairs(_shared(sizes))

    def draw(self, gfx: Canvas, poses: Poses, alpha: Floats, matrices: Matrices) -> None:
        scales = _shared(poses.scale)
        with gfx.push():
            if self._space:
                gfx.transform(*matrices[self._space])
            gfx.draw_many(
                self._textures,
                as_pairs(poses.xy),
                angle=poses.angle,
                scale=scales.real if (scales.real == scales.imag).all() else as_pairs(scales),
                alpha=_shared(alpha),
                **self._look,
            )


Run: TypeAlias = tuple[slice, Singles | Bulk]


def split_runs(nodes: Sequence[Any], numbers: Indices, records: Floats, spaces: Indices) -> list[Run]:
    """`numbers` are the nodes to draw, in order, and `records` has a column for each.

    A node's space is the group under whose matrix it is drawn: the root's, 0, unless it is sheared.
    """
    kinds = records[KIND]
    changes = np.flatnonzero((spaces[1:] != spaces[:-1]) | (kinds[1:] != kinds[:-1])) + 1
    edges = np.concatenate([[0], changes, [len(kinds)]])
    starts = edges[:-1]
    bulk = (np.diff(edges) >= _FEWEST_IN_BULK) & (kinds[starts] >= SPRITE)
    cut = np.concatenate([[True], bulk[1:] | bulk[:-1]])  # neighbouring singles need no cut between them
    runs: list[Run] = []
    for (start, stop), in_bulk in zip(pairwise([*starts[cut].tolist(), len(kinds)]), bulk[cut], strict=True):
        rows = slice(start, stop)
        if in_bulk:
            runs.append((rows, Bulk(nodes, numbers[rows], records[:, rows], spaces[start])))
        else:
            runs.append((rows, Singles(nodes, numbers[rows], spaces[rows])))
    return runs


def _shared(column: NDArray[Any]) -> NDArray[Any]:
    """Just the first value if all are the same, which the canvas need not upload for each sprite."""
    return column[:1] if column[0] == column[-1] and (column == column[0]).all() else column


def _distinct(values: Floats) -> Floats:
    ordered = np.sort(_shared(values))
    return ordered.compress(np.concatenate([[True], ordered[1:] != ordered[:-1]]))
