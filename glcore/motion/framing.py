"""What a camera shows at one moment, and the arithmetic of moving it by whole pixels."""

import math
from typing import NamedTuple, Self, TypeAlias

Point: TypeAlias = tuple[float, float]


class Framing(NamedTuple):
    """A camera's state. `position` and `target` are in the world, and the rest on screen."""

    position: Point
    target: Point
    zoom: float
    angle: float
    middle: Point
    shake: Point
    whole_origin: Point | None = None
    """Where the world's origin is drawn, if the camera snaps."""

    @property
    def origin(self) -> Point:
        """Where the world's origin is on screen, with no snapping or shaking."""
        x, y = self._turned(self.position)
        return self.middle[0] - x, self.middle[1] - y

    def matrix(self) -> tuple[float, float, float, float, float, float]:
        """From the world to the screen."""
        a, b = x_axis(self.zoom, self.angle)
        x, y = self.whole_origin or self.origin
        shake_x, shake_y = self.shake if self.whole_origin is None else map(round, self.shake)
        return a, b, -b, a, x + shake_x, y + shake_y

    def toward(self, later: Self, fraction: float) -> Self:
        """The framing part of the way to a later one. A leap of over half the screen is a cut."""
        if math.dist(self.position, later.position) * later.zoom > max(later.middle):
            return later
        turn = (later.angle - self.angle + 180) % 360 - 180
        between = later._replace(
            position=_mix(self.position, later.position, fraction),
            target=_mix(self.target, later.target, fraction),
            zoom=self.zoom + (later.zoom - self.zoom) * fraction,
            angle=self.angle + turn * fraction,
            shake=_mix(self.shake, later.shake, fraction),
        )
        return between if later.whole_origin is None else between.snapped(self, later)

    def snapped(self, *neighbours: Self | None) -> Self:
        """With the origin on a whole pixel, in keeping with the snapped framings just before or after."""
        return self._replace(whole_origin=(self._snap(0, neighbours), self._snap(1, neighbours)))

    def _snap(self, axis: int, neighbours: tuple[Self | None, ...]) -> float:
        exact, target = self.origin[axis], self._turned(self.target)[axis]
        low: float = math.floor(exact)
        high: float = math.ceil(exact)
        # The world never steps back, nor moves while the camera rests.
        for other in neighbours:
            if other is not None and other.whole_origin is not None:
                if exact >= other.origin[axis]:
                    low = max(low, other.whole_origin[axis])
                if exact <= other.origin[axis]:
                    high = min(high, other.whole_origin[axis])
        # Rounding the origin itself would step the world and the target on different frames, and the target
        # would shiver. So round its place on screen. The millionth settles every tie the same way.
        return min(max(round(exact + target + 1e-6) - round(target), low), high)

    def _turned(self, point: Point) -> Point:
        a, b = x_axis(self.zoom, self.angle)
        return a * point[0] - b * point[1], b * point[0] + a * point[1]


def x_axis(zoom: float, angle: float) -> Point:
    """The world's x axis on screen. Turning the camera clockwise turns the picture the other way."""
    turn = math.radians(-angle)
    return zoom * math.cos(turn), zoom * math.sin(turn)


def _mix(start: Point, end: Point, fraction: float) -> Point:
    return start[0] + (end[0] - start[0]) * fraction, start[1] + (end[1] - start[1]) * fraction
