"""Regions of a tree that respond to pointers."""

from dataclasses import dataclass
from typing import Unpack

from glcore.base.arguments import pair
from glcore.geometry.vec2 import Point, Vec2
from glcore.nodes.node import Node, Placement
from glcore.nodes.pointers import Phase
from glcore.nodes.signal import Signal


@dataclass(frozen=True, slots=True)
class Touch:
    """One moment of a drag. (x, y) is in the space that the tree is drawn in, and `local` in the target's."""

    phase: Phase
    x: float
    y: float
    id: int
    local: Vec2
    target: "TouchTarget"

    @property
    def position(self) -> Vec2:
        """x and y together."""
        return Vec2(self.x, self.y)


class TouchTarget(Node):
    """An invisible rectangle, centred on its position unless `anchor` says otherwise.

    `root.dispatch(input)` sends each "start", "move" and "end" of a drag over it to `signal`, topmost target
    first. A listener that returns True keeps the event from those below, and at the start captures the drag.
    """

    __slots__ = ("anchor", "height", "signal", "width")
    _node_listens = True

    def __init__(
        self,
        width: float,
        height: float,
        x: float = 0,
        y: float = 0,
        *,
        anchor: Point = (0.5, 0.5),
        **placement: Unpack[Placement],
    ) -> None:
        if not (width >= 0 and height >= 0):
            raise ValueError(f"the target is {width!r} x {height!r}; its width and height are 0 or more")
        super().__init__(x, y, **placement)
        self.width, self.height, self.anchor = width, height, pair("anchor", anchor)
        self.signal: Signal[Touch] = Signal()

    def covers(self, local: Vec2) -> bool:
        """Whether a point of the target's own space is on it. Override this for another shape."""
        x, y = local.x + self.anchor[0] * self.width, local.y + self.anchor[1] * self.height
        return 0 <= x < self.width and 0 <= y < self.height

    def _node_disconnect(self) -> None:
        self.signal.clear()

    def _node_touch(self, phase: Phase, point: Vec2, pointer: int, captured: bool) -> bool:
        local = self.to_local(point)
        return (captured or self.covers(local)) and self.signal.emit(
            Touch(phase, *point, pointer, local, self)
        )
