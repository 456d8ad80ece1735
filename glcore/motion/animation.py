"""Frame animation."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import TYPE_CHECKING, Any, Literal, Protocol, overload

import numpy as np
from numpy.typing import NDArray

from glcore.base import arrays
from glcore.base.steps import TIME_TOLERANCE
from glcore.runtime.tasks import Task

if TYPE_CHECKING:
    from glcore.images.texture import Texture


class _Textured(Protocol):
    texture: Texture


class Animation:
    """Frames and how long each shows. It keeps no clock, so any number of sprites can share one.

    `durations` is in seconds: one number, or one for each frame. `loop` is True, False (the last frame
    stays) or "ping-pong" (there and back). `duration` is the length of one whole pass.
    """

    def __init__(
        self,
        frames: Iterable[Texture],
        durations: float | Iterable[float] = 0.1,
        loop: bool | Literal["ping-pong"] = True,
    ) -> None:
        self.frames = tuple(frames)
        count = len(self.frames)
        self.durations = tuple(durations) if isinstance(durations, Iterable) else (durations,) * count
        self.loop = loop
        if not count:
            raise ValueError("frames is empty; an animation needs at least one frame")
        if len(self.durations) != count:
            raise ValueError(
                f"durations has {len(self.durations)} values for {count} frames; pass one, or one for each"
            )
        if not all(0 <= seconds < math.inf for seconds in self.durations) or not any(self.durations):
            raise ValueError(f"durations is {durations!r}; each is 0 seconds or more, and not all are 0")
        if loop not in (True, False, "ping-pong"):
            raise ValueError(f'loop is {loop!r}; pass True, False or "ping-pong"')
        self._sequence: list[int] = [*range(count), *(range(count - 2, 0, -1) if loop == "ping-pong" else ())]
        self._ends = list(accumulate(self.durations[index] for index in self._sequence))
        self.duration = self._ends[-1]

    def __len__(self) -> int:
        return len(self.frames)

    @overload
    def index_at(self, time: float) -> int: ...
    @overload
    def index_at(self, time: NDArray[Any] | Sequence[float]) -> NDArray[np.intp]: ...
    def index_at(self, time: Any) -> Any:
        """Which of `frames` shows `time` seconds after the start. An array gives `draw_many` its `index`."""
        if hasattr(time, "__len__"):
            times = np.add(arrays.numbers("time", time), TIME_TOLERANCE, dtype=float)
            places = np.searchsorted(self._ends, times % self.duration if self.loop else times, "right")
            return np.take(self._sequence, places, mode="clip")
        time += TIME_TOLERANCE
        place = bisect_right(self._ends, time % self.duration if self.loop else time)
        return self._sequence[min(place, len(self._sequence) - 1)]

    def at(self, time: float) -> Texture:
        """The frame that shows `time` seconds after the start."""
        return self.frames[self.index_at(time)]

    def finished(self, time: float) -> bool:
        """Whether it has played out by `time`. One that loops never has."""
        return not self.loop and time + TIME_TOLERANCE >= self.duration

    def play(self, sprite: _Textured) -> Task:
        """A task that keeps `sprite.texture` on the right frame: `tasks.add(walk.play(hero))`."""
        return _Playback(self, sprite)


class _Playback(Task):
    def __init__(self, animation: Animation, sprite: _Textured) -> None:
        self._animation = animation
        self._sprite = sprite

    def start(self) -> None:
        self._time = 0.0
        self._sprite.texture = self._animation.at(0)

    def update(self, dt: float) -> bool:
        self._time += dt
        frame = self._animation.at(self._time)
        if frame is not self._sprite.texture:
            self._sprite.texture = frame
        return not self._animation.finished(self._time)

    def _label(self) -> str:
        return "Animation"
