"""The base of every node."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from numbers import Real
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar, NoReturn, TypeAlias, TypedDict, TypeVar

from glcore.base.arguments import pair
from glcore.geometry.vec2 import Point, Vec2
from glcore.nodes.plan import Plan
from glcore.nodes.pointers import Phase, PointerRouter
from glcore.nodes.record import (
    ALPHA,
    CHILDREN,
    DEPTH,
    EMPTY,
    KIND,
    PAINTS_ITSELF,
    SCALE_X,
    SCALE_Y,
    VISIBLE,
    Changes,
    new_record,
)

if TYPE_CHECKING:
    from glcore.motion.camera import Camera
    from glcore.render.canvas import Canvas
    from glcore.runtime.input import Input

NodeT = TypeVar("NodeT", bound="Node")
Scale: TypeAlias = float | Sequence[float]

_NUMBERS: Any = (float, int, Real)  # Real last: checking for an abstract class is slow


class Placement(TypedDict, total=False):
    """The arguments that every kind of node hands on to `Node`."""

    angle: float
    scale: Scale
    alpha: float
    visible: bool
    depth: float


class Node:
    """A place in a tree. Its children move, turn, scale, fade and hide with it.

    Among siblings, higher `depth` is on top, and ties go to the one added last. Children are drawn over
    their parent, except those of negative depth.
    """

    # x, y and angle are plain slots, read afresh at each draw, because a property costs several times as
    # much to set. The other attributes are properties that write to the record and flag the change.
    __slots__ = (
        *("x", "y", "angle", "_record", "_changes", "_parent", "_children", "_plan", "_router"),
        *("__dict__", "__weakref__"),
    )
    _kind: ClassVar[int] = EMPTY
    _listens: ClassVar[bool] = False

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
    ) -> None:
        self.x, self.y, self.angle = float(x), float(y), float(angle)
        self._record = new_record()
        self._record[KIND] = self._kind
        self._changes = Changes()
        self._parent: Node | None = None
        self._children: dict[int, Node] = {}  # by id: ordered, and quick to remove from
        self._plan: Plan | None = None
        self._router: PointerRouter | None = None
        self.scale, self.alpha, self.visible, self.depth = scale, alpha, visible, depth

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if cls.paint is not Node.paint and "_paint_at" not in _owner_of("paint", cls).__dict__:
            cls._kind = PAINTS_ITSELF
            cls._paint_at = Node._paint_at  # type: ignore[method-assign]

    def __getstate__(self) -> NoReturn:
        # A copy would share this node's record, or hold the ids of objects that are not its own.
        raise TypeError("a node cannot be copied or pickled; write a function that builds another")

    @property
    def scale(self) -> Any:
        """One factor, or an (x, y) pair. A negative one flips."""
        x, y = self._record[SCALE_X], self._record[SCALE_Y]
        return x if x == y else Vec2(x, y)

    @scale.setter
    def scale(self, scale: Any) -> None:
        record = self._record
        if isinstance(scale, _NUMBERS):
            record[SCALE_X] = record[SCALE_Y] = scale
        else:
            record[SCALE_X], record[SCALE_Y] = pair("scale", scale)
        self._changes.records = True

    @property
    def alpha(self) -> float:
        """Opacity from 0 to 1. It multiplies that of the children."""
        return self._record[ALPHA]

    @alpha.setter
    def alpha(self, alpha: float) -> None:
        self._record[ALPHA] = alpha
        self._changes.records = True

    @property
    def visible(self) -> bool:
        """Whether the node and its children are drawn, and can be touched."""
        return self._record[VISIBLE] > 0

    @visible.setter
    def visible(self, visible: bool) -> None:
        self._record[VISIBLE] = 1.0 if visible else 0.0
        self._changes.records = True

    @property
    def depth(self) -> float:
        """The order among siblings: higher is on top."""
        return self._record[DEPTH]

    @depth.setter
    def depth(self, depth: float) -> None:
        self._record[DEPTH] = depth
        self._changes.records = True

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
        return self._parent

    @property
    def children(self) -> tuple[Node, ...]:
        """The children in the order added. It is a copy, so a loop over it may add and remove."""
        return tuple(self._children.values())

    def add(self, child: NodeT) -> NodeT:
        """Make `child` the last child, taking it from any parent that it has, and return it."""
        if not isinstance(child, Node):
            raise TypeError(f"{child!r} is not a node; wrap a texture in Sprite, and text in Label")
        if type(child).draw is not Node.draw:
            raise TypeError(
                f"{type(child).__name__} overrides draw, which a tree never calls; override paint"
            )
        if child is self or (child._children and any(child is node for node in self._lineage())):
            raise ValueError("a node cannot be added to itself or its own descendant: that makes a cycle")
        if child._parent is not None:
            child._parent._unlink(child)
        child._parent = self
        self._children[id(child)] = child
        self._record[CHILDREN] += 1
        self._changes.structure = True
        return child

    def remove(self, child: Node | None = None) -> None:
        """Take out `child`, or with no argument this node, and disconnect the listeners in what is taken."""
        if child is None:
            child = self
        elif child._parent is not self and child._parent is not None:
            raise ValueError(f"this {type(child).__name__} is another node's child; call its own remove()")
        if child._parent is not None:
            child._parent._unlink(child)
            branch = [child]
            for node in branch:
                branch += node._children.values()
                node._disconnect()

    def clear(self) -> None:
        """Remove every child."""
        for child in self.children:
            self.remove(child)

    def to_world(self, point: Point = (0, 0)) -> Vec2:
        """Where a point of this node's own space is, in the space that its tree is drawn in."""
        point = Vec2(*point)
        for node in self._lineage():
            scaled = Vec2(point.x * node._record[SCALE_X], point.y * node._record[SCALE_Y])
            point = scaled.rotated(node.angle) + node.position
        return point

    def to_local(self, point: Point) -> Vec2:
        """The reverse of `to_world`. Under a scale of 0 there is no answer, and the result is NaN."""
        x, y = point
        for node in reversed(list(self._lineage())):
            x, y = Vec2(x - node.x, y - node.y).rotated(-node.angle)
            x /= node._record[SCALE_X] or float("nan")
            y /= node._record[SCALE_Y] or float("nan")
        return Vec2(x, y)

    def dispatch(self, input: Input, camera: Camera | None = None) -> bool:
        """Hand this step's pointer events to the touch targets in this tree, and say if any took one.

        For a tree drawn under a camera, pass the camera.
        """
        if self._router is None:
            self._router = PointerRouter()
        return self._router.dispatch(self, input.events, camera)

    def draw(self, gfx: Canvas) -> None:
        """Draw this node and all under it, as they stand in their tree, under the canvas's matrix."""
        with gfx.push():
            alpha = 1.0
            for node in reversed(list(self._lineage())):
                alpha *= node._opacity()
                node._enter(gfx)
            if alpha and self._children:
                if self._plan is None:
                    self._plan = Plan(self)
                self._plan.draw(gfx, alpha)
            elif alpha:
                self.paint(gfx, alpha)

    def paint(self, gfx: Canvas, alpha: float) -> None:
        """Draw this node alone, around (0, 0), with the inherited `alpha`. Override it for your own kind."""

    def _paint_at(self, gfx: Canvas, x: float, y: float, angle: float, scale: Any, alpha: float) -> None:
        gfx.push()
        try:
            gfx.translate(x, y)
            gfx.rotate(angle)
            gfx.scale(*scale if isinstance(scale, tuple) else (scale,))
            self.paint(gfx, alpha)
        finally:
            gfx.pop()

    def _enter(self, gfx: Canvas) -> None:
        gfx.translate(self.x, self.y)
        gfx.rotate(self.angle)
        gfx.scale(self._record[SCALE_X], self._record[SCALE_Y])

    def _opacity(self) -> float:
        alpha = self._record[ALPHA]
        return min(alpha, 1.0) * self._record[VISIBLE] if alpha > 0 else 0.0

    def _stacked(self) -> list[Node]:
        """This node and its children, bottom first."""
        children = sorted(self._children.values(), key=attrgetter("depth"))
        children.insert(sum(child.depth < 0 for child in children), self)
        return children

    def _lineage(self) -> Iterator[Node]:
        node: Node | None = self
        while node is not None:
            yield node
            node = node._parent

    def _unlink(self, child: Node) -> None:
        child._parent = None
        del self._children[id(child)]
        self._record[CHILDREN] -= 1
        if not self._children:
            self._plan = None  # it would never be brought up to date, and would keep the old nodes alive
        self._changes.structure = True

    def _disconnect(self) -> None:
        """Drop any listeners."""

    def _touch(self, phase: Phase, point: Vec2, pointer: int, captured: bool) -> bool:
        """Offer a pointer event to a node that `_listens`, and say whether it was taken."""
        return False


def _owner_of(method: str, kind: type) -> type:
    return next(base for base in kind.__mro__ if method in base.__dict__)
