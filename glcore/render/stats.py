"""What a frame cost."""

from collections import Counter
from dataclasses import dataclass, field

_BREAKS = ("target", "layer", "picture", "shader", "clip", "blend", "texture", "draw_many")


@dataclass(slots=True)
class Stats:
    """The work since the last `finish`.

    `breaks` counts, by reason, each draw call after the first: "target", "layer", "picture", "shader",
    "clip", "blend", "texture", "draw_many", or "flush" for a `clear` or `read` between two draws.
    """

    draw_calls: int = 0
    quads: int = 0
    uploaded_bytes: int = 0
    breaks: Counter[str] = field(default_factory=Counter)


class Tally:
    """Counts a frame's draw calls."""

    def __init__(self) -> None:
        self._stats = Stats()
        self._previous: tuple[object, ...] = ()

    def add(self, quads: int, state: tuple[object, ...]) -> None:
        """Count a call, given its setting for each of the reasons for a break."""
        stats = self._stats
        stats.draw_calls += 1
        stats.quads += quads
        if self._previous:
            reason = "flush"
            for name, now, before in zip(_BREAKS, state, self._previous):  # noqa: B905
                if now != before:
                    reason = name
                    break
            stats.breaks[reason] = stats.breaks.get(reason, 0) + 1
        self._previous = state

    def add_pass(self) -> None:
        """Count a pass over a layer."""
        self.add(1, (self._previous[0] if self._previous else None, object()))

    def take(self) -> Stats:
        """The counts since the last call."""
        stats, self._stats, self._previous = self._stats, Stats(), ()
        return stats
