"""Steps that a title's own game is behind by, taken a few a frame so that no frame is long."""

from collections import deque
from collections.abc import Callable


class Backlog:
    """Finish it when its scene stops: the steps use random numbers, which replays count on."""

    def __init__(self, steps_per_frame: int) -> None:
        self._steps_per_frame = steps_per_frame
        self._steps: deque[Callable[[], object]] = deque()

    def __len__(self) -> int:
        return len(self._steps)

    def add(self, step: Callable[[], object], times: int = 1) -> None:
        """Queue a step behind the others."""
        self._steps += [step] * times

    def work(self) -> None:
        """Take one frame's share."""
        for _ in range(min(self._steps_per_frame, len(self._steps))):
            self._steps.popleft()()

    def finish(self) -> None:
        """Take all that are left."""
        while self._steps:
            self.work()
