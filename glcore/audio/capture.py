"""Capture: collects a game's sound as samples, with no device."""

from collections.abc import Sequence
from typing import Self

import numpy as np
from numpy.typing import NDArray

from glcore.audio.cue import Cue
from glcore.audio.mixer import Mixer
from glcore.audio.service import Audio


class Capture:
    """Listens to `audio` from now until `close`, and gathers 800 stereo samples in each step."""

    def __init__(self, audio: Audio) -> None:
        self._audio = audio
        self._mixer = Mixer()
        self._steps: list[NDArray[np.float32]] = []
        audio.listeners.append(self._hear)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def take(self) -> NDArray[np.float32]:
        """The (n, 2) samples since the last take, from -1 to 1, at 48,000 a second."""
        steps, self._steps = self._steps, []
        return np.concatenate(steps) if steps else np.zeros((0, 2), np.float32)

    def close(self) -> None:
        """Stop listening. What was gathered can still be taken."""
        if self._hear in self._audio.listeners:
            self._audio.listeners.remove(self._hear)

    def _hear(self, cues: Sequence[Cue]) -> None:
        self._steps.append(self._mixer.mix(cues))
