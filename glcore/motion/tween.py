"""Smooth changes of attributes over time."""

from collections.abc import Callable
from numbers import Real
from typing import Any

import numpy as np

from glcore.base.color import rgba
from glcore.base.steps import TIME_TOLERANCE
from glcore.motion.easing import Easing, easing
from glcore.runtime.tasks import Task


class Tween(Task):
    """A task that moves attributes of `target` to new values: `Tween(hero, 0.5, x=300, alpha=0)`.

    Values may be numbers, tuples, arrays or colours. It starts from what they are once `delay` has passed,
    and ends on exactly the values given. `ease` is a name such as "out_back", or a function of 0 to 1.
    """

    def __init__(
        self,
        target: object,
        seconds: float,
        ease: str | Easing = "linear",
        *,
        delay: float = 0,
        **values: Any,
    ) -> None:
        if not (seconds >= 0 and delay >= 0):
            raise ValueError(f"seconds is {seconds!r} and delay is {delay!r}; each is 0 or more")
        for name in values:
            if not hasattr(target, name):
                raise TypeError(f"{type(target).__name__} has no attribute {name!r} to tween; set it first")
        self._target, self._values = target, values
        self._seconds, self._delay, self._ease = seconds, delay, easing(ease)

    def start(self) -> None:
        """Rewind, so that a finished tween can be added again."""
        self._time = -self._delay
        self._paths: dict[str, Callable[[float], Any]] = {}

    def update(self, dt: float) -> bool:
        """Move the attributes on by `dt` seconds."""
        self._time += dt
        target = self._target
        if self._time + TIME_TOLERANCE >= self._seconds:
            for name, end in self._values.items():
                setattr(target, name, _in_form_of(getattr(target, name), end))
            return False
        if self._time > TIME_TOLERANCE:
            if not self._paths:
                self._paths = {
                    name: _path(name, getattr(target, name), end) for name, end in self._values.items()
                }
            fraction = self._ease(self._time / self._seconds)
            for name, path in self._paths.items():
                setattr(target, name, path(fraction))
        return True


def _path(name: str, start: Any, end: Any) -> Callable[[float], Any]:
    """The function that gives the value at each fraction of the way from `start` to `end`."""
    if isinstance(start, Real) and isinstance(end, Real):
        origin, distance = float(start), float(end) - float(start)
        return lambda fraction: origin + distance * fraction
    if name.endswith("color") or isinstance(start, str) or isinstance(end, str):
        # No tint is the same as white. The clip is for easings that overshoot.
        first, last = (
            np.array([*rgba("white" if color is None else color)], float) for color in (start, end)
        )
        return lambda fraction: tuple((first + (last - first) * fraction).clip(0, 255).tolist())
    try:
        first = np.array(start, float)
        change = np.asarray(end, float) - first
    except (TypeError, ValueError):
        change = np.array(np.nan)
    if start is None or not np.isfinite(change).all():
        raise ValueError(f"cannot tween {name} from {start!r} to {end!r}; both must be numbers of one shape")
    if isinstance(start, np.ndarray):
        return lambda fraction: first + change * fraction
    return lambda fraction: _in_form_of(start, tuple((first + change * fraction).tolist()))


def _in_form_of(current: Any, value: Any) -> Any:
    """An array, Vec2 or Rect stays one, whatever form its new value came in."""
    if isinstance(value, str):
        return value
    if isinstance(current, np.ndarray):
        return np.broadcast_to(value, current.shape).astype(float)
    return current._make(value) if hasattr(current, "_make") and np.iterable(value) else value
