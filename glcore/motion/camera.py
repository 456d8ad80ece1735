"""A view of a world that is larger than the screen."""

import math
import random
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, overload

import numpy as np
from numpy.typing import NDArray

from glcore.base import arrays
from glcore.base.checks import in_range
from glcore.geometry.rect import Rect
from glcore.geometry.vec2 import Vec2
from glcore.motion.framing import Framing, Point, x_axis

if TYPE_CHECKING:
    from glcore.render.canvas import Canvas


class Camera:
    """Shows the world point (`x`, `y`) in the middle of a screen of `size`.

    A new camera shows the world as it would look without one. The view never leaves `bounds`, a rectangle
    in the world, except by shaking. `snap` moves the picture by whole pixels only, which suits pixel art.
    """

    def __init__(
        self,
        size: Iterable[float],
        *,
        zoom: float = 1,
        angle: float = 0,
        bounds: Iterable[float] | None = None,
        zoom_range: tuple[float, float] = (0.01, 100),
        snap: bool = False,
        seed: int = 0,
    ) -> None:
        self.size = _pair("size", size)
        if min(self.size) <= 0:
            raise ValueError(f"size is {size!r}; pass the screen's width and height, both above 0")
        if not 0 < zoom_range[0] <= zoom_range[1]:
            raise ValueError(f"zoom_range is {zoom_range!r}; pass (lowest, highest), both above 0")
        self.zoom_range = zoom_range
        self.zoom = zoom
        self.angle = angle
        self.bounds = bounds
        self.snap = snap
        self._x, self._y = self.size[0] / 2 / self.zoom, self.size[1] / 2 / self.zoom
        self._target: Any = None
        self._target_point: Point | None = None
        self._lag = 0.0
        self._dead_zone = (0.0, 0.0)
        self._random = random.Random(seed)
        self._shake_strength = self._shake_decay = 0.0
        self._shake_offset = (0.0, 0.0)
        self._updated: Framing | None = None  # as the last `update` left it
        # The next two only shape the picture between steps, as a replay draws other frames. `_last_seen` is
        # noted by `apply` as well as by `update`, to take in what a tween changes after `update`.
        self._last_seen: Framing | None = None
        self._step_before: Framing | None = None

    @property
    def x(self) -> float:
        """The world's x at the middle of the screen."""
        return self.position[0]

    @x.setter
    def x(self, x: float) -> None:
        self.position = (x, self._y)

    @property
    def y(self) -> float:
        """The world's y at the middle of the screen."""
        return self.position[1]

    @y.setter
    def y(self, y: float) -> None:
        self.position = (self._x, y)

    @property
    def position(self) -> Vec2:
        """The world point at the middle of the screen. A world smaller than the screen is centred."""
        if self._bounds is None:
            return Vec2(self._x, self._y)
        left, top, width, height = self._bounds
        reach_x, reach_y = self._reach()
        return Vec2(_confine(self._x, reach_x, left, width), _confine(self._y, reach_y, top, height))

    @position.setter
    def position(self, point: Iterable[float]) -> None:
        self._x, self._y = _pair("position", point)

    @property
    def zoom(self) -> float:
        """Screen pixels to one world unit, kept within `zoom_range`."""
        return self._zoom

    @zoom.setter
    def zoom(self, zoom: float) -> None:
        if not zoom > 0:
            raise ValueError(f"zoom is {zoom!r}; it must be above 0, and 1 is life size")
        self._zoom = min(max(zoom, self.zoom_range[0]), self.zoom_range[1])

    @property
    def bounds(self) -> Rect | None:
        """The part of the world that may be shown, or None for all of it."""
        return self._bounds

    @bounds.setter
    def bounds(self, bounds: Iterable[float] | None) -> None:
        try:
            self._bounds = None if bounds is None else Rect(*bounds)
        except TypeError:
            raise TypeError(f"bounds is {bounds!r}; pass (x, y, width, height), or None") from None

    @property
    def view(self) -> Rect:
        """The smallest rectangle of the world that holds everything on screen."""
        x, y = self.to_world((self.size[0] / 2, self.size[1] / 2))
        reach_x, reach_y = self._reach()
        return Rect(x - reach_x, y - reach_y, 2 * reach_x, 2 * reach_y)

    def follow(self, target: Any, *, lag: float = 0.1, dead_zone: Iterable[float] = (0, 0)) -> None:
        """Jump to `target` and track it in each `update`; None stops.

        `target` is a node or a point, or has a `center` or `x` and `y`, or is a function that returns such.
        `lag` is the seconds that it takes to close half the gap. The target moves freely inside `dead_zone`,
        a (width, height) in world units around the middle of the view.
        """
        if not lag >= 0:
            raise ValueError(f"lag is {lag!r}; pass seconds, or 0 to stay on the target")
        self._dead_zone = _pair("dead_zone", dead_zone)
        self._target_point = None if target is None else _locate(target)
        if self._target_point is not None:
            self.position = self._target_point
        self._target, self._lag = target, lag

    def shake(self, strength: float = 8, duration: float = 0.3) -> None:
        """Jolt the picture by up to `strength` screen pixels, fading out over `duration` seconds.

        A weaker shake does not cut a stronger one short.
        """
        if not (0 <= strength < math.inf and duration > 0):
            raise ValueError(f"cannot shake by {strength!r} for {duration!r} s; pass positive numbers")
        if strength >= self._shake_strength:
            self._shake_strength, self._shake_decay = strength, strength / duration

    def update(self, dt: float) -> None:
        """Advance following and shaking. Call it once a step, after the target has moved."""
        if not 0 <= dt < math.inf:
            raise ValueError(f"dt is {dt!r}; pass 0 or more seconds")
        self._step_before = self._last_seen or self._framing()
        if self._target is not None:
            self._target_point = _locate(self._target)
            share = 1 - 0.5 ** (dt / self._lag) if self._lag else 1
            self.position = [
                here + share * _beyond(there - here, slack / 2)
                for here, there, slack in zip(self.position, self._target_point, self._dead_zone, strict=True)
            ]
        self._shake_offset = (0.0, 0.0)
        self._shake_strength = max(0.0, self._shake_strength - self._shake_decay * dt)
        if self._shake_strength > 1e-9:
            direction = self._random.random() * math.tau
            distance = self._shake_strength * self._random.uniform(0.5, 1)
            self._shake_offset = (distance * math.cos(direction), distance * math.sin(direction))
        self._last_seen = self._updated = self._framing()

    def pan(self, dx: float, dy: float) -> None:
        """Drag the world by (dx, dy) screen pixels."""
        a, b = x_axis(self._zoom, self.angle)
        x, y = self.position
        self.position = (x - (a * dx + b * dy) / self._zoom**2, y - (a * dy - b * dx) / self._zoom**2)

    def zoom_at(self, point: Iterable[float], factor: float) -> None:
        """Multiply the zoom by `factor`, keeping what is at the screen `point` where it is."""
        x, y = _pair("point", point)
        self.position = self.position  # Start from what is shown, which bounds may have moved.
        before, dx, dy = self._zoom, x - self.size[0] / 2, y - self.size[1] / 2
        self.zoom = before * factor
        a, b = x_axis(self._zoom, self.angle)
        shift = (1 / before - 1 / self._zoom) / self._zoom
        self.position = (self._x + (a * dx + b * dy) * shift, self._y + (a * dy - b * dx) * shift)

    @contextmanager
    def apply(self, gfx: "Canvas", fraction: float = 1) -> Iterator[None]:
        """Draw in world coordinates inside `with camera.apply(gfx):`.

        Pass `step_fraction` as `fraction` to see from between the last two steps, as `update` counts them.
        """
        framing = self._last_seen = self._framing()
        if in_range("fraction", fraction, 0, 1) < 1 and self._step_before is not None:
            framing = self._step_before.toward(framing, fraction)
        a, b, c, d, x, y = framing.matrix()
        with gfx.push():
            gfx.translate(x, y)
            # On a fine screen, what stood between the world's pixels would shiver as the world stepped.
            with gfx.snapped(self.snap):
                gfx.transform(a, b, c, d, 0.0, 0.0)
                yield

    @overload
    def to_screen(self, point: NDArray[Any] | list[Point]) -> NDArray[np.float64]: ...
    @overload
    def to_screen(self, point: Iterable[float]) -> Vec2: ...
    def to_screen(self, point: Any) -> Any:
        """Where a world point, or an (n, 2) array of them, is drawn."""
        return _transform(point, *self._framing().matrix())

    @overload
    def to_world(self, point: NDArray[Any] | list[Point]) -> NDArray[np.float64]: ...
    @overload
    def to_world(self, point: Iterable[float]) -> Vec2: ...
    def to_world(self, point: Any) -> Any:
        """The world point that is drawn at a screen point; also for an (n, 2) array of them."""
        a, b, _, _, tx, ty = self._framing().matrix()
        a, b = a / self._zoom**2, b / self._zoom**2
        return _transform(point, a, -b, b, a, -a * tx - b * ty, b * tx - a * ty)

    def _reach(self) -> tuple[float, float]:
        """How far the view extends from its middle, along the world's axes."""
        a, b = (abs(part) / self._zoom**2 / 2 for part in x_axis(self._zoom, self.angle))
        width, height = self.size
        return a * width + b * height, b * width + a * height

    def _framing(self) -> Framing:
        position, middle = self.position, (self.size[0] / 2, self.size[1] / 2)
        framing = Framing(
            position, self._target_point or position, self._zoom, self.angle, middle, self._shake_offset
        )
        return framing.snapped(self._updated) if self.snap else framing


def _pair(name: str, value: Any) -> tuple[float, float]:
    try:
        x, y = value
        finite = math.isfinite(x) and math.isfinite(y)
    except (TypeError, ValueError):
        raise TypeError(f"{name} is {value!r}; pass a pair of numbers") from None
    if not finite:
        raise ValueError(f"{name} is {value!r}; pass finite numbers")
    return float(x), float(y)


def _locate(target: Any) -> tuple[float, float]:
    if callable(target):
        target = target()
    target = getattr(target, "center", target)
    if hasattr(target, "parent") and hasattr(target, "to_world"):  # A node's x and y are within its parent.
        target = target.to_world()
    return _pair("the camera's target", (target.x, target.y) if hasattr(target, "x") else target)


def _confine(middle: float, reach: float, start: float, length: float) -> float:
    if 2 * reach >= length:
        return start + length / 2
    return min(max(middle, start + reach), start + length - reach)


def _beyond(gap: float, slack: float) -> float:
    return gap - min(max(gap, -slack), slack)


def _transform(point: Any, a: float, b: float, c: float, d: float, tx: float, ty: float) -> Any:
    if isinstance(point, list) and not (point and np.isscalar(point[0])):
        point = arrays.points("points", point)
    if isinstance(point, np.ndarray):
        if point.shape[-1:] != (2,):
            raise ValueError(f"points have shape {point.shape}; pass one point or an (n, 2) array")
        return point @ np.array([[a, b], [c, d]], float) + (tx, ty)
    x, y = _pair("point", point)
    return Vec2(a * x + c * y + tx, b * x + d * y + ty)
