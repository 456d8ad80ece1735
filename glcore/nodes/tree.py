"""How nodes hang together, and the one walk that draws them.

A game's subclasses keep attributes of their own on a node. So what is ours has a name that starts with
`_node_`, and all else here is a function rather than a method.
"""

from __future__ import annotations

from bisect import bisect_left
from operator import attrgetter
from typing import Any

from glcore.base import arguments
from glcore.geometry.affine import Matrix
from glcore.render.canvas import Canvas

_ITSELF = object()
_NO_MEMBERS = [_ITSELF]  # shared by every node that has had no children
_DEPTH = attrgetter("depth")


class TreeNode:
    """The fields that drawing reads. `Node` gives them their public names."""

    def __init__(self) -> None:
        self._node_x = self._node_y = self._node_angle = self._node_depth = 0.0
        self._node_scale_x = self._node_scale_y = self._node_alpha = 1.0
        self._node_visible, self._node_flattens = True, False
        # Whether its class has its own `paint`, and its own version of any attribute that places it.
        self._node_paints = self._node_places = False
        self._node_parent: TreeNode | None = None
        # _ITSELF and then the children, as added. One that is removed leaves None, so no others need move.
        self._node_members: list[Any] = _NO_MEMBERS
        self._node_stacking: list[Any] | None = None  # the same by depth, or None if that is not known
        self._node_children = self._node_index = 0

    def paint(self, gfx: Canvas, alpha: float) -> None:
        """Draw this node alone, around (0, 0), with the inherited `alpha`. Override it for your own kind."""

    def _node_draw(self, gfx: Canvas, pose: TreeNode, alpha: float) -> None:
        """Draw this node alone, placed as `pose` is."""
        if self._node_paints:
            with gfx.push():
                _place(pose, gfx.drawing.stack.change())
                self.paint(gfx, alpha)


_ORIGIN = TreeNode()


def overrides(node: TreeNode, base: type, attributes: attrgetter[Any]) -> bool:
    """Whether a node's class has its own version of any of these. Drawing must then ask, not read fields."""
    return type(node) is not base and attributes(type(node)) != attributes(base)


def children(node: TreeNode) -> list[Any]:
    """A node's children, in the order added."""
    return [member for member in node._node_members if member is not None and member is not _ITSELF]


def from_bottom(node: TreeNode) -> list[Any]:
    """A node and its children, in the order in which they are drawn."""
    return [node if member is _ITSELF else member for member in _stacked(node) if member is not None]


def lineage(node: TreeNode) -> list[Any]:
    """The root of a node's tree, and each node down to it."""
    nodes = [node]
    while node._node_parent is not None:
        node = node._node_parent
        nodes.append(node)
    nodes.reverse()
    return nodes


def world_matrix(node: TreeNode) -> Matrix:
    """From a node's own space to the one that its tree is drawn in."""
    matrix = Matrix()
    for ancestor in lineage(node):
        _place(_pose(ancestor), matrix)
    return matrix


def adopt(parent: TreeNode, child: TreeNode) -> None:
    """Make a node the last child of another."""
    if parent._node_members is None or child._node_members is None:
        raise AttributeError("a node's __init__ must call super().__init__() before it joins a tree")
    if child is parent or (child._node_children and id(child) in map(id, lineage(parent))):
        raise ValueError("a node cannot be added to itself or its own descendant: that makes a cycle")
    detach(child)
    if parent._node_members is _NO_MEMBERS or len(parent._node_members) > 2 * parent._node_children + 8:
        _close_gaps(parent)
    if child._node_depth != 0.0 or child._node_places or parent._node_stacking is not parent._node_members:
        parent._node_stacking = None
    child._node_parent, child._node_index = parent, len(parent._node_members)
    parent._node_members.append(child)
    parent._node_children += 1


def detach(child: TreeNode) -> None:
    """Take a node from its parent, if it has one."""
    parent, child._node_parent = child._node_parent, None
    if parent is not None:
        parent._node_members[child._node_index] = None
        parent._node_children -= 1
        if len(parent._node_members) > 4 * parent._node_children + 64:
            _close_gaps(parent)
        if parent._node_stacking is not parent._node_members:
            parent._node_stacking = None


def draw(gfx: Canvas, root: TreeNode) -> None:
    """Draw a branch, as it stands in its tree."""
    stack, alpha = gfx.drawing.stack, 1.0
    for node in lineage(root):
        pose = _pose(node)
        alpha *= _opacity(pose)
        _place(pose, stack.change())
    if alpha > 0.0:
        _draw_branch(gfx, root, alpha)


def _draw_branch(gfx: Canvas, root: TreeNode, alpha: float) -> None:
    if root._node_flattens:
        with gfx.layer(alpha):
            _walk(gfx, root, 1.0)
    else:
        _walk(gfx, root, alpha)


def _walk(gfx: Canvas, root: TreeNode, alpha: float) -> None:
    """It keeps a stack of its own, since a tree may be deeper than calls can nest."""
    stack, group, members = gfx.drawing.stack, root, _stacked(root)
    index, end = 0, len(members)
    branches: list[tuple[TreeNode, list[Any], int, int, float]] = []
    while index < end or branches:
        if index == end:
            group, members, index, end, alpha = branches.pop()
            stack.pop()
            continue
        member = members[index]
        index += 1
        if member is _ITSELF:
            group._node_draw(gfx, _ORIGIN, alpha)
        elif member is not None:
            node = member
            pose = _pose(node)
            opacity = alpha * _opacity(pose)
            if opacity <= 0.0:
                continue
            if not (node._node_children or node._node_flattens):
                node._node_draw(gfx, pose, opacity)
                continue
            stack.push()
            _place(pose, stack.change())
            if node._node_flattens:
                _draw_branch(gfx, node, opacity)
                stack.pop()
            else:
                branches.append((group, members, index, end, alpha))
                group, members, alpha = node, _stacked(node), opacity
                index, end = 0, len(members)


def _pose(node: TreeNode) -> TreeNode:
    """The node whose fields say where this one is: itself, unless its class has attributes of its own."""
    return _asked_pose(node) if node._node_places else node


def _asked_pose(node: Any) -> TreeNode:
    pose = TreeNode()
    pose._node_x, pose._node_y = arguments.number("x", node.x), arguments.number("y", node.y)
    pose._node_angle = arguments.number("angle", node.angle)
    pose._node_scale_x, pose._node_scale_y = arguments.factors("scale", node.scale)
    pose._node_alpha, pose._node_visible = arguments.opacity(node.alpha), bool(node.visible)
    return pose


def _opacity(pose: TreeNode) -> float:
    return min(pose._node_alpha, 1.0) if pose._node_visible and pose._node_alpha > 0.0 else 0.0


def _place(pose: TreeNode, matrix: Matrix) -> None:
    matrix.translate(pose._node_x, pose._node_y)
    matrix.rotate(pose._node_angle)
    matrix.scale(pose._node_scale_x, pose._node_scale_y)


def _stacked(node: TreeNode) -> list[Any]:
    """A node's members, bottom first."""
    if node._node_stacking is not None:
        return node._node_stacking
    stacking, layered, may_change = node._node_members, False, False
    ordered = children(node)
    for child in ordered:
        may_change = may_change or child._node_places  # A depth that a subclass works out can, at any time.
        layered = layered or may_change or child._node_depth != 0.0
    if layered:
        ordered.sort(key=_DEPTH)
        ordered.insert(bisect_left(ordered, 0, key=_DEPTH), _ITSELF)
        stacking = ordered
    node._node_stacking = None if may_change else stacking
    return stacking


def _close_gaps(parent: TreeNode) -> None:
    members = [_ITSELF]
    for child in children(parent):
        child._node_index = len(members)
        members.append(child)
    parent._node_stacking = members if parent._node_stacking is parent._node_members else None
    parent._node_members = members
