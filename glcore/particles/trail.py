"""A blade that follows a drag."""

from __future__ import annotations

import math
from collections import deque
from itertools import pairwise
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike, NDArray

from glcore.base.color import Color, rgba
from glcore.base.steps import STEP_SECONDS, TIME_TOLERANCE
from glcore.collide import Segment, segments_hit
from glcore.geometry.vec2 import Vec2
from glcore.window.events import PointerDown, PointerEvent, PointerUp

if TYPE_CHECKING:
    from glcore.render.canvas import Canvas
    from glcore.runtime.input import Input

MAX_LENGTH = 10_000
TIP_POINTS = 4
TIP_WIDENING = 0.22  # of the full width, for each point of the tip
SHARP_TURN_DEGREES = 120
SHARP_TURN_POWER = 0.8
MIN_POWER = 0.3


class Trail:
    """A tapering blade that follows the last `length` positions of a drag, drawn as one triangle strip.

    In each step: `add` any new positions (or `follow` the pointer), `update`, then test `hits`.
    `width` is the blade's full width before tapering; `color` at the head runs to `tail_color`.
    """

    def __init__(
        self, length: int = 20, width: float = 20, color: Color = "yellow", tail_color: Color = "red"
    ) -> None:
        if not 2 <= length <= MAX_LENGTH:
            raise ValueError(f"length is {length!r}; a trail keeps from 2 to {MAX_LENGTH:,} points")
        if not 0 <= width < math.inf:
            raise ValueError(f"width is {width!r}; pass 0 or more pixels")
        self.width = width
        self.power = 1.0
        """1 at the start of a stroke. Each sharp turn weakens it, and thins the blade."""
        self._head, self._tail = (np.array([*rgba(end)], float) for end in (color, tail_color))
        self._points: deque[Vec2] = deque(maxlen=length)
        self._moved = False
        self._rested = 0.0  # seconds of rest that have not yet cost a point
        self._swept: list[Segment] = []
        self._drag: Vec2 | None = None
        self._taper, self._colors = self._profile(0)

    def __len__(self) -> int:
        return len(self._points)

    @property
    def points(self) -> list[Vec2]:
        """The positions kept, newest first."""
        return list(self._points)

    @property
    def widths(self) -> NDArray[np.float64]:
        """The blade's full width at each point."""
        self._fit_profile()
        return self._taper * (self.width * self.power)

    @property
    def colors(self) -> NDArray[np.uint8]:
        """The blade's RGBA colour at each point."""
        self._fit_profile()
        return self._colors

    @property
    def segments(self) -> list[Segment]:
        """The whole visible blade, newest first. Each segment points the way that it was drawn."""
        return [Segment(*older, *newer) for newer, older in pairwise(self._points)]

    @property
    def swept(self) -> list[Segment]:
        """What the head passed through in this step, oldest first."""
        return list(self._swept)

    def add(self, x: float, y: float) -> None:
        """Move the head to (x, y). Where it already is, or a NaN, is no movement."""
        point, points = Vec2(float(x), float(y)), self._points
        if not math.isfinite(point.length) or (points and point == points[0]):
            return
        if not self._moved:
            self._moved, self._swept = True, []
        if points:
            self._swept.append(Segment(*points[0], *point))
        elif self._drag is None:
            self.power = 1.0
        if len(points) >= 2 and _turn(points[0] - points[1], point - points[0]) > SHARP_TURN_DEGREES:
            self.power = max(self.power * SHARP_TURN_POWER, MIN_POWER)
        points.appendleft(point)

    def follow(self, input: Input, pointer: int = 0) -> None:
        """Add this step's drag of a pointer. A press begins a new stroke, and hovering adds nothing."""
        if pointer not in input.pointers and not any(isinstance(e, PointerUp) for e in input.events):
            self._drag = None  # it may have been lifted while the scene was covered
        for event in input.events:
            if not isinstance(event, PointerEvent) or event.id != pointer:
                continue
            position = Vec2(event.x, event.y)
            if isinstance(event, PointerDown):
                self.clear()
                self.add(*position)
            elif self._drag is None:
                continue
            elif position != self._drag:
                self.add(*self._drag)  # matters if the trail ran out while the pointer was held still
                self.add(*position)
            self._drag = None if isinstance(event, PointerUp) else position

    def update(self, dt: float = STEP_SECONDS) -> None:
        """End a step of `dt` seconds. While the head rests, the trail loses 60 points a second."""
        if not 0 <= dt < math.inf:
            raise ValueError(f"dt is {dt!r}; pass 0 or more seconds")
        if self._moved:
            self._moved, self._rested = False, 0.0
            return
        self._swept = []
        self._rested += dt
        lost = int((self._rested + TIME_TOLERANCE) / STEP_SECONDS)
        self._rested -= lost * STEP_SECONDS
        for _ in range(min(lost, len(self._points))):
            self._points.pop()

    def hits(self, xy: ArrayLike, radius: ArrayLike) -> NDArray[np.bool_]:
        """A mask of the circles that the head cut through in this step, however fast it went."""
        return segments_hit(self._swept, xy, radius)

    def clear(self) -> None:
        """Begin a new stroke, at full power."""
        self._points.clear()
        self.power = 1.0
        if not self._moved:  # a cut made earlier in this same step still counts
            self._swept = []

    def draw(self, gfx: Canvas, alpha: float = 1, blend: str = "alpha") -> None:
        """Draw the blade. With fewer than two points there is none."""
        if len(self._points) >= 2:
            gfx.ribbon(self.points, self.widths, self.colors, alpha=alpha, blend=blend)

    def _fit_profile(self) -> None:
        if len(self._taper) != len(self._points):
            self._taper, self._colors = self._profile(len(self._points))

    def _profile(self, count: int) -> tuple[NDArray[np.float64], NDArray[np.uint8]]:
        index = np.arange(count)
        share = 1 - index / max(count, 1)
        taper = np.where(index < TIP_POINTS, TIP_WIDENING * index, share)
        colors = (self._tail + share[:, None] * (self._head - self._tail)).round().astype(np.uint8)
        taper[-1:] = 0
        colors[-1:, 3] = 0
        colors.flags.writeable = False
        return taper, colors


def _turn(before: Vec2, after: Vec2) -> float:
    return abs(Vec2(before.dot(after), before.cross(after)).angle)
