"""Times one case at three sizes, and says what is a cliff."""

from collections.abc import Callable
from dataclasses import dataclass

import glcore
from glcore.cli.bench.stopwatch import Stopwatch
from glcore.cli.bench.workloads import HEIGHT, WIDTH

from .cases import Case
from .inputs import Inputs

RATIO_LIMIT = 3
GROWTH_LIMIT = 20  # For ten times the work. Falling out of the processor's caches can cost the other two.
TOO_SLOW_TO_GROW_MS = 150
TURNS = 3


@dataclass(frozen=True)
class Timing:
    """Milliseconds at a tenth of the usual size, at it, and (unless that was too slow) at ten times it."""

    ms: list[float]
    draw_calls: int | None

    @property
    def growth(self) -> float:
        """The steepest rise for ten times the work."""
        return max(larger / smaller for smaller, larger in zip(self.ms, self.ms[1:], strict=False))

    def cliffs(self, plain: "Timing") -> list[str]:
        """The rules that this breaks."""
        found = ["cost"] if self.ms[1] > RATIO_LIMIT * plain.ms[1] else []
        return [*found, "growth"] if self.growth > GROWTH_LIMIT else found


def time_case(case: Case, count: int, seconds: float, clock: Callable[[], float]) -> Timing:
    """Take each size's fastest frame: the times are short, and noise only ever adds."""
    ms: list[float] = []
    draw_calls = None
    with glcore.offscreen(WIDTH, HEIGHT) as gfx:
        for size in (count // 10, count, count * 10):
            if size > count and ms[-1] > TOO_SLOW_TO_GROW_MS:
                break
            inputs = Inputs(gfx, size)
            watch = Stopwatch([seconds / TURNS] * TURNS, gfx.clear, gfx.finish, clock)
            for frame in watch.frames():
                if frame == 0:  # Only for comparing pictures.
                    break
                inputs.advance(frame)
                with watch:
                    case(gfx, inputs)
            ms.append(min(watch.seconds) * 1000)
            if size == count:
                draw_calls = watch.usual("draw_calls")
    return Timing(ms, draw_calls)
