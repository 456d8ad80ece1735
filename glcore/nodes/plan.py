"""Draws a tree, keeping from frame to frame whatever has not changed."""

from __future__ import annotations

import struct
from typing import TYPE_CHECKING, Any

import numpy as np

from glcore.nodes.hierarchy import Hierarchy, Indices
from glcore.nodes.record import (
    ALPHA,
    CHILDREN,
    DEPTH,
    EMPTY,
    FIELDS,
    KIND,
    SCALE_X,
    SCALE_Y,
    VISIBLE,
    Changes,
)
from glcore.nodes.runs import Run, split_runs
from glcore.nodes.transforms import Floats, Poses, Transforms, as_points

if TYPE_CHECKING:
    from glcore.nodes.node import Node
    from glcore.render.canvas import Canvas

# Up to this many nodes, walking the tree costs less than NumPy's overhead.
SMALL_TREE = 50


class Plan:
    """A tree as arrays. It is drawn in the root's own space, so the root's pose and alpha are left out."""

    def __init__(self, root: Node) -> None:
        self._root = root
        self._changes = Changes()
        self._numbers: Indices = np.empty(0, np.intp)  # of the nodes that show, in drawing order
        self._runs: list[Run] = []
        self._spaces: Any = None

    def draw(self, gfx: Canvas, alpha: float) -> None:
        if self._changes.structure:
            self._list_nodes()
        if len(self._nodes) <= SMALL_TREE:
            _walk(self._root, gfx, alpha)
            return
        if self._changes.records or self._changes.sprites:
            self._read_records()
        if len(self._numbers):
            self._submit(gfx, alpha)

    def _list_nodes(self) -> None:
        changes, nodes = self._changes, [self._root]
        for node in nodes:
            if node._children:
                nodes += node._children.values()
            if node._changes is not changes:
                # Any other plan that has this node will hear no more from it, so must not trust itself.
                node._changes.structure = True
                node._changes = changes
        self._nodes = nodes
        self._node_records = [node._record for node in nodes]
        self._pack = struct.Struct(f"{len(nodes)}d").pack
        self._hierarchy: Hierarchy | None = None
        changes.structure, changes.sprites = False, True

    def _read_records(self) -> None:
        records = np.frombuffer(b"".join(self._node_records)).reshape(-1, FIELDS).T
        if self._hierarchy is None:
            self._hierarchy, self._depths = Hierarchy(records[CHILDREN]), np.empty(0)
        hierarchy = self._hierarchy
        if not np.array_equal(records[DEPTH], self._depths):
            self._depths = records[DEPTH].copy()
            self._order = hierarchy.draw_order(self._depths)

        opacity = records[ALPHA].clip(0, 1) * records[VISIBLE]
        opacity[0] = 1
        if not hierarchy.flat:
            opacity *= hierarchy.inherit(opacity[hierarchy.groups], np.multiply)[hierarchy.parents]
        numbers = self._order[((opacity > 0) & (records[KIND] != EMPTY))[self._order]]
        if self._changes.sprites or not np.array_equal(numbers, self._numbers):
            self._numbers, self._shown = numbers, _as_slice(numbers)
            self._records = records.T[self._shown].T
            self._runs = []
        self._opacity = opacity[self._shown].astype(np.float32)
        # A flat tree needs no arithmetic, so it goes straight to the precision that the canvas takes.
        self._point_type = np.complex64 if hierarchy.flat else np.complex128
        self._scales = as_points(records[SCALE_X], records[SCALE_Y], self._point_type)
        self._scales[0] = 1 + 1j
        self._changes.records = self._changes.sprites = False

    def _read_poses(self) -> Poses:
        # A comprehension for each slot and then `struct` is the fastest way from attributes to an array.
        nodes = self._nodes
        x = self._column("x", [node.x for node in nodes])
        y = self._column("y", [node.y for node in nodes])
        angle = self._column("angle", [node.angle for node in nodes])
        return Poses(as_points(x, y, self._point_type), angle, self._scales)

    def _column(self, name: str, values: list[float]) -> Floats:
        values[0] = 0.0
        try:
            return np.frombuffer(self._pack(*values))
        except struct.error:
            culprit = next((value for value in values if not hasattr(value, "__float__")), "too large")
            raise TypeError(f"a node's {name} is {culprit!r}; set it to a number") from None

    def _submit(self, gfx: Canvas, alpha: float) -> None:
        hierarchy, local = self._hierarchy, self._read_poses()
        assert hierarchy is not None
        poses, spaces, matrices = local.pick(self._shown), None, []
        if not hierarchy.flat:
            parents = hierarchy.parents[self._shown]
            with np.errstate(all="ignore"):  # what is NaN or infinite is just not drawn
                world = hierarchy.inherit(Transforms.of(local.pick(hierarchy.groups)), Transforms.around)
                poses, sheared = world.carry(poses, parents)
            if sheared is not None:
                spaces, matrices = parents * sheared, world.matrices().tolist()
        opacity = self._opacity if alpha == 1 else self._opacity * alpha
        for rows, run in self._runs_in(spaces):
            run.draw(gfx, poses.pick(rows), opacity[rows], matrices)

    def _runs_in(self, spaces: Any) -> list[Run]:
        if not self._runs or not (spaces is self._spaces or np.array_equal(spaces, self._spaces)):
            self._spaces = spaces
            each = np.zeros(len(self._numbers), np.intp) if spaces is None else spaces
            self._runs = split_runs(self._nodes, self._numbers, self._records, each)
        return self._runs


def _as_slice(numbers: Indices) -> Indices | slice:
    """Consecutive numbers as a slice, which picks rows without copying them."""
    if len(numbers) and numbers[-1] - numbers[0] == len(numbers) - 1 and (np.diff(numbers) == 1).all():
        return slice(numbers[0], numbers[-1] + 1)
    return numbers


def _walk(group: Node, gfx: Canvas, alpha: float) -> None:
    for node in group._stacked():
        if node is group:
            node.paint(gfx, alpha)
        elif not (opacity := alpha * node._opacity()):
            continue
        elif node._children:
            with gfx.push():
                node._enter(gfx)
                _walk(node, gfx, opacity)
        elif node._kind != EMPTY:
            node._paint_at(gfx, node.x, node.y, node.angle, node.scale, opacity)
