"""Finds which touch target each pointer event goes to."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, TypeAlias

from glcore.geometry.vec2 import Vec2
from glcore.nodes import tree
from glcore.window.events import Event, PointerDown, PointerEvent, PointerMove, PointerUp

if TYPE_CHECKING:
    from glcore.motion.camera import Camera
    from glcore.nodes.node import Node

Phase: TypeAlias = Literal["start", "move", "end"]

_PHASES: dict[type, Phase] = {PointerDown: "start", PointerMove: "move", PointerUp: "end"}


class PointerRouter:
    """One tree's drags."""

    def __init__(self) -> None:
        self._captors: dict[int, Node | None] = {}  # for each pointer that is down

    def dispatch(self, root: Node, events: Iterable[Event], camera: Camera | None) -> bool:
        taken = False
        for event in events:
            if not isinstance(event, PointerEvent):
                continue
            phase, pointer = _PHASES[type(event)], event.id
            point = Vec2(event.x, event.y) if camera is None else camera.to_world((event.x, event.y))
            if phase == "start":
                # A drag whose end came while the scene was covered must still be told that it is over.
                if (forgotten := self._captors.pop(pointer, None)) is not None:
                    forgotten._node_touch("end", point, pointer, captured=True)
                self._captors[pointer] = _offer(root, phase, point, pointer)
                taken |= self._captors[pointer] is not None
            elif pointer in self._captors:
                captor = self._captors.pop(pointer) if phase == "end" else self._captors[pointer]
                if captor is not None:
                    captor._node_touch(phase, point, pointer, captured=True)
                taken |= captor is not None or _offer(root, phase, point, pointer) is not None
        return taken


def _offer(root: Node, phase: Phase, point: Vec2, pointer: int) -> Node | None:
    """The topmost target that takes the event."""
    return next(
        (node for node in _targets(root) if node._node_touch(phase, point, pointer, captured=False)), None
    )


def _targets(root: Node) -> list[Node]:
    """The visible nodes that listen, topmost first."""
    targets = []
    pending = [(root, True)] if all(node.visible for node in tree.lineage(root)) else []
    while pending:
        node, with_children = pending.pop()
        if with_children and node._node_children:
            pending += [
                (member, member is not node)
                for member in tree.from_bottom(node)
                if (member._node_listens or member._node_children) and member.visible
            ]
        elif node._node_listens:
            targets.append(node)
    return targets
