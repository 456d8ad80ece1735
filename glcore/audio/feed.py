"""Feed: the short queue between the game's clock and the device's."""

import sys
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from glcore.audio import STEP_SAMPLES
from glcore.audio.cue import Cue
from glcore.audio.mixer import Mixer

SAMPLE_BYTES = 8  # Two float32 channels.
MAX_LEAD_SAMPLES = STEP_SAMPLES * 7 // 2
# A lead that stays above so many samples for so many steps is only latency, and a step is skipped.
# The last bit of slack goes slowly: giving it up and needing it again makes onsets uneven.
SPARE_LEADS = ((MAX_LEAD_SAMPLES, 1), (STEP_SAMPLES * 3 // 2, 45), (STEP_SAMPLES * 9 // 8, 180))
MAX_COAST_STEPS = 15
_HURRIED_SWITCH_SECONDS = 0.0001


class Feed:
    """The game pushes steps, and the device pulls samples in blocks of any size.

    Steps are mixed on the game's thread, because NumPy hands over the GIL in most calls and the device's
    thread would wait to get it back each time. Only when the game is late does the device mix a step itself,
    with the last cues; when the game is early a step is skipped. Sounds play on unbroken through both.
    """

    def __init__(self) -> None:
        self.late_steps = 0
        self._mixer = Mixer()
        self._mixing = threading.Lock()
        self._steps: deque[bytes] = deque()
        self._rest = b""
        self._cues: Sequence[Cue] = ()
        self._coasted = MAX_COAST_STEPS
        self._steps_above = dict.fromkeys(SPARE_LEADS, 0)

    @property
    def lead(self) -> int:
        """How many samples are waiting for the device."""
        return len(self._steps) * STEP_SAMPLES + len(self._rest) // SAMPLE_BYTES

    def push(self, cues: Sequence[Cue]) -> None:
        """Take one step from the game."""
        with self._mixing:
            self._cues, self._coasted = cues, 0
            if self._can_spare_a_step():
                self._mixer.skip(cues)
            else:
                self._steps.append(self._mixer.mix(cues).tobytes())

    def pull(self, count: int) -> bytes:
        """Exactly `count` samples for the device."""
        size = count * SAMPLE_BYTES
        while len(self._rest) < size:
            if not self._steps:
                self._coast()
            self._rest += self._steps.popleft()
        block, self._rest = self._rest[:size], self._rest[size:]
        return block

    def _can_spare_a_step(self) -> bool:
        lead = self.lead
        for (samples, steps), count in self._steps_above.items():
            self._steps_above[samples, steps] = count = count + 1 if lead > samples else 0
            if count == steps:
                self._steps_above = dict.fromkeys(SPARE_LEADS, 0)
                return True
        return False

    def _coast(self) -> None:
        with self._mixing, _hurried():
            if self._steps:
                return
            if self._coasted < MAX_COAST_STEPS:
                self._coasted += 1
                self.late_steps += 1
            else:
                # The game has stalled. Fade out, and pick up from its own position when it returns.
                self._cues = ()
            self._steps.append(self._mixer.mix(self._cues).tobytes())


@contextmanager
def _hurried() -> Iterator[None]:
    """Get the GIL back quickly from a busy game, which would otherwise keep it 5 ms at each NumPy call."""
    usual = sys.getswitchinterval()
    sys.setswitchinterval(_HURRIED_SWITCH_SECONDS)
    try:
        yield
    finally:
        # Python rounds down to whole microseconds, which would wear the interval away.
        sys.setswitchinterval(usual + 1e-7)
