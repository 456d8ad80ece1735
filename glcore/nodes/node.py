"""The base of every node."""

from __future__ import annotations

import math
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NoReturn, TypeAlias, TypedDict, TypeVar

import numpy as np

from glcore.base import arguments
from glcore.base.signatures import ConstructorSignature
from glcore.geometry.vec2 import Point, Vec2
from glcore.nodes import tree
from glcore.nodes.pointers import PointerRouter
from glcore.nodes.tree import TreeNode
from glcore.render.canvas import Canvas

if TYPE_CHECKING:
    from collections.abc import Sequence

    from glcore.motion.camera import Camera
    from glcore.runtime.input import Input

NodeT = TypeVar("NodeT", bound="Node")
Scale: TypeAlias = "float | Sequence[float]"

_PAINT = attrgetter("paint")
_PLACEMENT = attrgetter("x", "y", "angle", "scale", "alpha", "visible", "depth")


class Placement(TypedDict, total=False):
    """The arguments that every kind of node hands on to `Node`."""

    angle: float
    scale: Scale
    alpha: float
    visible: bool
    depth: float
    flatten: bool


class Node(TreeNode):
    """A place in a tree. Its children move, turn, scale, fade and hide with it.

    Among siblings, higher `depth` is on top, and ties go to the one added last. Children are drawn over
    their parent, except those of negative depth.
    """

    __signature__ = ConstructorSignature()
    _node_listens = False

    def __init__(
        self,
        x: float = 0,
        y: float = 0,
        *,
        angle: float = 0,
        scale: Scale = 1,
        alpha: float = 1,
        visible: bool = True,
        depth: float = 0,
        flatten: bool = False,
    ) -> None:
        """Start with no parent and no children."""
        TreeNode.__init__(self)
        self._node_router: PointerRouter | None = None
        self._node_paints = tree.overrides(self, Node, _PAINT)
        self._node_places = tree.overrides(self, Node, _PLACEMENT)
        self.x, self.y, self.angle = x, y, angle
        self.scale, self.alpha, self.visible, self.depth = scale, alpha, visible, depth
        self._node_flatten = self._node_flattens = bool(flatten)

    def __reduce__(self) -> NoReturn:
        # A copy would share this node's children.
        raise TypeError("a node cannot be copied or pickled; write a function that builds another")

    @property
    def x(self) -> float:
        """How far right of its parent's origin it is."""
        return self._node_x

    @x.setter
    def x(self, x: float) -> None:
        self._node_x = x if type(x) is float else arguments.number("x", x)

    @property
    def y(self) -> float:
        """How far below its parent's origin it is."""
        return self._node_y

    @y.setter
    def y(self, y: float) -> None:
        self._node_y = y if type(y) is float else arguments.number("y", y)

    @property
    def angle(self) -> float:
        """Degrees clockwise, relative to its parent."""
        return self._node_angle

    @angle.setter
    def angle(self, angle: float) -> None:
        self._node_angle = angle if type(angle) is float else arguments.number("angle", angle)

    @property
    def scale(self) -> Any:
        """One factor, or an (x, y) pair. A negative one flips."""
        x, y = self._node_scale_x, self._node_scale_y
        return x if x == y else Vec2(x, y)

    @scale.setter
    def scale(self, scale: Any) -> None:
        self._node_scale_x, self._node_scale_y = arguments.factors("scale", scale)

    @property
    def alpha(self) -> float:
        """Opacity from 0 to 1. It multiplies that of the children."""
        return self._node_alpha

    @alpha.setter
    def alpha(self, alpha: float) -> None:
        arguments.opacity(alpha)
        self._node_alpha = float(alpha)

    @property
    def visible(self) -> bool:
        """Whether the node and its children are drawn, and can be touched."""
        return self._node_visible

    @visible.setter
    def visible(self, visible: bool) -> None:
        self._node_visible = bool(visible)

    @property
    def depth(self) -> float:
        """The order among siblings: higher is on top."""
        return self._node_depth

    @depth.setter
    def depth(self, depth: float) -> None:
        self._node_depth = arguments.number("depth", depth)
        if self._node_parent is not None:
            self._node_parent._node_stacking = None

    @property
    def flatten(self) -> Any:
        """If True, the branch is drawn as one layer, so that its parts do not show through as it fades."""
        return self._node_flatten

    @flatten.setter
    def flatten(self, flatten: Any) -> None:
        # A subclass may keep something else of its own under this name.
        self._node_flatten, self._node_flattens = flatten, flatten is True or flatten is np.True_

    @property
    def position(self) -> Vec2:
        """x and y together."""
        return Vec2(self.x, self.y)

    @position.setter
    def position(self, position: Point) -> None:
        self.x, self.y = position

    @property
    def parent(self) -> Node | None:
        """The node that this one was added to."""
        return self._node_parent  # type: ignore[return-value]

    @property
    def children(self) -> tuple[Node, ...]:
        """The children in the order added. It is a copy, so a loop over it may add and remove."""
        return tuple(tree.children(self))

    def add(self, child: NodeT) -> NodeT:
        """Make `child` the last child, taking it from any parent that it has, and return it."""
        if not isinstance(child, Node):
            raise TypeError(f"{child!r} is not a node; wrap a texture in Sprite, and text in Label")
        if type(child).draw is not Node.draw:
            raise TypeError(
                f"{type(child).__name__} overrides draw, which a tree never calls; override paint"
            )
        tree.adopt(self, child)
        return child

    def remove(self, child: Node | None = None) -> None:
        """Take out `child`, or with no argument this node, and disconnect the listeners in what is taken."""
        taken = self if child is None else child
        if not isinstance(taken, Node):
            raise TypeError(f"{child!r} is not a node; pass one of `children`")
        if taken.parent is None:
            return
        if child is not None and taken.parent is not self:
            raise ValueError(f"this {type(child).__name__} is another node's child; call its own remove()")
        tree.detach(taken)
        branch = [taken]
        for node in branch:
            branch += tree.children(node)
            node._node_disconnect()

    def clear(self) -> None:
        """Remove every child."""
        for child in self.children:
            self.remove(child)

    def to_world(self, point: Point = (0, 0)) -> Vec2:
        """Where a point of this node's own space is, in the space that its tree is drawn in."""
        x, y = arguments.pair("point", point)
        matrix = tree.world_matrix(self)
        return Vec2(matrix.x_of(x, y), matrix.y_of(x, y))

    def to_local(self, point: Point) -> Vec2:
        """The reverse of `to_world`. Under a scale of 0 there is no answer, and the result is NaN."""
        x, y = arguments.pair("point", point)
        inverse = tree.world_matrix(self).inverse()
        return Vec2(inverse.x_of(x, y), inverse.y_of(x, y)) if inverse else Vec2(math.nan, math.nan)

    def dispatch(self, input: Input, camera: Camera | None = None) -> bool:
        """Hand this step's pointer events to the touch targets in this tree, and say if any took one.

        For a tree drawn under a camera, pass the camera.
        """
        if self._node_router is None:
            self._node_router = PointerRouter()
        return self._node_router.dispatch(self, input.events, camera)

    def draw(self, gfx: Canvas) -> None:
        """Draw this node and all under it, as they stand in their tree, under the canvas's matrix."""
        if not isinstance(gfx, Canvas):
            raise TypeError(f"{gfx!r} is not a canvas; pass the `gfx` that a game's draw is given")
        with gfx.push():
            tree.draw(gfx, self)

    def _node_disconnect(self) -> None:
        """Drop any listeners."""

    def _node_touch(self, phase: Any, point: Vec2, pointer: int, captured: bool) -> bool:
        """Offer a pointer event to a node that `_node_listens`, and say whether it was taken."""
        return False
