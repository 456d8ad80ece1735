"""Sprites as things that collide: where their hitboxes are, and which of many are near a place."""

import math
import reprlib
from typing import Any

from glcore.geometry import figure, figures
from glcore.geometry.affine import Matrix
from glcore.geometry.figure import Figure
from glcore.geometry.rect import Rect
from glcore.geometry.shapes import Circle, Polygon, Segment
from glcore.nodes import sprite as sprites
from glcore.nodes import tree
from glcore.nodes.sprite import Sprite
from glcore.nodes.tree import TreeNode

_SHAPES = (Rect, Circle, Polygon, Segment)


def figure_of(body: Any) -> Figure:
    """A shape, or a sprite's hitbox in the space that its tree is drawn in."""
    if isinstance(body, Sprite):
        return _own_figure(body).under(tree.world_matrix(body))
    return figures.figure_of(body)


def near(bodies: Any, left: float, top: float, right: float, bottom: float) -> list[Any]:
    """The shapes and sprites that may reach into a box, out of some, or out of a node's children.

    Nothing is indexed, so it costs the same whether they move or not.
    """
    found, is_branch = [], isinstance(bodies, TreeNode)
    parent, matrix, stretch = None, Matrix(), 1.0
    for body in _members(bodies):
        if isinstance(body, Sprite):
            sprite = body
            if sprite._node_parent is not parent:
                parent = sprite._node_parent
                matrix = Matrix() if parent is None else tree.world_matrix(parent)
                stretch = math.sqrt(2.0) * matrix.magnification()  # A shear stretches a diagonal most.
            if not (sprite._node_places or sprite._node_shapes):
                if sprite._node_reach < 0.0:
                    sprite._node_reach = _reach(_own_figure(sprite))
                reach = (
                    sprite._node_reach * stretch * max(abs(sprite._node_scale_x), abs(sprite._node_scale_y))
                )
                x = matrix.x_of(sprite._node_x, sprite._node_y)
                y = matrix.y_of(sprite._node_x, sprite._node_y)
                if x + reach < left or x - reach > right or y + reach < top or y - reach > bottom:
                    continue
            found.append(body)
        elif not (is_branch or isinstance(body, TreeNode)):
            own_left, own_top, own_right, own_bottom = figures.bounds_of(body)
            if own_left <= right and left <= own_right and own_top <= bottom and top <= own_bottom:
                found.append(body)
    return found


def _members(bodies: Any) -> list[Any]:
    if isinstance(bodies, TreeNode):
        node = bodies
        if node._node_children or not isinstance(node, Sprite):
            return node._node_members  # Listing just its children would take as long as testing them.
    if isinstance(bodies, (TreeNode, _SHAPES)) or not hasattr(bodies, "__iter__"):
        raise TypeError(
            f"{reprlib.repr(bodies)} is not a collection; pass a list of shapes or sprites, or a parent"
        )
    return bodies if type(bodies) is list else list(bodies)


def _own_figure(sprite: Sprite) -> Figure:
    hitbox = sprite.hitbox
    if hitbox is None:
        left, top, right, bottom = sprites.own_box(sprite)
        return figure.box(left, top, right, bottom)
    if not isinstance(hitbox, _SHAPES):
        raise TypeError(
            f"this {type(sprite).__name__}'s hitbox is {reprlib.repr(hitbox)}; "
            "to collide, it must be None, or a Rect, collide.Circle or collide.Polygon around (0, 0)"
        )
    return figures.figure_of(hitbox)


def _reach(outline: Figure) -> float:
    """How far from the origin a figure can get, however it is turned."""
    x, y = max(abs(outline.left), abs(outline.right)), max(abs(outline.top), abs(outline.bottom))
    return 1.001 * math.sqrt(x * x + y * y)
