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

    _previous: tuple[object, ...]

    def __init__(self) -> None:
        self._start()

    def add(self, quads: int, state: tuple[object, ...]) -> None:
        """Count a call, given its setting for each of the reasons for a break."""
        self._draw_calls += 1
        self._quads += quads
        if self._previous:
            reason = "flush"
            for number in range(min(len(state), len(self._previous))):
                if state[number] != self._previous[number]:
                    reason = _BREAKS[number]
                    break
            self._breaks[reason] = self._breaks.get(reason, 0) + 1
        self._previous = state

    def add_pass(self) -> None:
        """Count a pass over a layer."""
        self.add(1, (self._previous[0] if self._previous else None, object()))

    def take(self, uploaded_bytes: int) -> Stats:
        """The counts since the last call."""
        stats = Stats(self._draw_calls, self._quads, uploaded_bytes, self._breaks)
        self._start()
        return stats

    def _start(self) -> None:
        self._draw_calls = self._quads = 0
        self._previous = ()
        # Its `__init__` would add nothing to it, and takes longer than all the counting of a small frame.
        self._breaks: Counter[str] = Counter.__new__(Counter)
