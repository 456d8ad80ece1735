"""Times frames, in the same way for glcore and for the libraries that it races."""

import gc
import itertools
import statistics
import time
from collections.abc import Callable, Iterable, Iterator

WARM_UP_FRAMES = 2


class Stopwatch:
    """Drives a scene: loop over `frames()`, get each frame's data ready, and draw it inside `with watch:`.

    Only the `with` block is timed, together with `begin` (clear) and `end` (wait for the GPU).
    `turns` gives the length in seconds of each spell of timing. It may block between them,
    which is how several processes take turns.
    """

    def __init__(
        self,
        turns: Iterable[float],
        begin: Callable[[], object] = lambda: None,
        end: Callable[[], object] = lambda: None,
        clock: Callable[[], float] = time.perf_counter,
        untimed: Callable[[], object] = lambda: None,
    ) -> None:
        self._turns, self._begin, self._end, self._clock = turns, begin, end, clock
        self._untimed = untimed  # runs just before each frame
        self._started = self._elapsed = 0.0
        self._report: object = None
        self.seconds: list[float] = []
        self._reports: list[object] = []

    def frames(self) -> Iterator[int]:
        """Frame numbers: some to warm up, at least one a turn, and last frame 0, for comparing pictures."""
        numbers = itertools.count(1)
        yield from itertools.islice(numbers, WARM_UP_FRAMES)
        gc.collect()
        for length in self._turns:
            deadline = self._clock() + length
            for number in numbers:
                yield number
                self.seconds.append(self._elapsed)
                self._reports.append(self._report)
                if self._clock() >= deadline:
                    break
        yield 0

    @property
    def milliseconds(self) -> float:
        """The median of the timed frames."""
        return statistics.median(self.seconds) * 1000

    def report(self, stats: object) -> None:
        """Give this frame's statistics, where they are not what `end` returns."""
        self._report = stats

    def usual(self, statistic: str) -> int | None:
        """The median of one field of the frames' statistics, or None if they have none."""
        values = [getattr(stats, statistic) for stats in self._reports if stats is not None]
        return int(statistics.median_low(values)) if values else None

    def __enter__(self) -> None:
        self._untimed()
        self._started = self._clock()
        self._begin()

    def __exit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        if error_type is None:
            self._report = self._end()
            self._elapsed = self._clock() - self._started
