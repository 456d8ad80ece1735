"""Playhead: the mixer's own place in one playback."""

import numpy as np
from numpy.typing import NDArray

from glcore.audio import STEP_SAMPLES
from glcore.audio.cue import Cue
from glcore.audio.sound import FULL_SCALE, Sound

Signal = NDArray[np.float64]

_COUNT = np.arange(STEP_SAMPLES, dtype=np.float64)
_GLIDE = (_COUNT + 0.5) / STEP_SAMPLES
_GLIDE_DISTANCE = np.cumsum(_GLIDE) - _GLIDE
_DRIFT_ALLOWED_SAMPLES = 3 * STEP_SAMPLES
_DRIFT_CORRECTION = 2 / STEP_SAMPLES  # Four cents, which is too little to hear.


class Playhead:
    """Follows a playback's cues, and never jumps, even when a device takes more or fewer steps than the game.

    After `move`, these describe each sample of the step: `positions`, which lie within `bounds`, `pitch`,
    and `gains` (left, then right).
    """

    positions: Signal
    bounds: tuple[float, float]
    pitch: Signal | float
    gains: Signal

    def __init__(self, cue: Cue) -> None:
        # Joining part-way needs a fade-in; a start keeps its attack.
        self.cue = cue._replace(gains=(0.0, 0.0)) if cue.position else cue
        self.heard = False
        self._position = cue.position
        self._steady = False

    def move(self, cue: Cue) -> None:
        """Cover one step, gliding from the last cue's pitch and gains to this one's."""
        last, self.cue, self.heard = self.cue, cue, True
        speed, change = last.pitch, cue.pitch - last.pitch
        drift = cue.position - self._position
        if abs(drift) > _DRIFT_ALLOWED_SAMPLES * max(1, speed):
            speed *= 1 + (_DRIFT_CORRECTION if drift > 0 else -_DRIFT_CORRECTION)
        self._steady = speed == 1 and not change
        length, distance = cue.sound.length, STEP_SAMPLES * (speed + change / 2)
        first = self._position % length if cue.loop else self._position
        self._position += distance
        self.positions = first + _COUNT * speed
        self.bounds = first, first + distance
        self.pitch = cue.pitch
        if change:
            self.positions += change * _GLIDE_DISTANCE
            self.pitch = last.pitch + change * _GLIDE
        if cue.loop and self.positions[-1] >= length:
            self.positions %= length
            self.bounds = 0, length
        self.gains = np.array(last.gains)[:, None]
        if cue.gains != last.gains:
            self.gains = self.gains + (np.array(cue.gains)[:, None] - self.gains) * _GLIDE

    def read(self, sound: Sound) -> Signal:
        """This step of a recording, as (2, n), with the gains applied."""
        start = round(self.positions[0])
        gains = self.gains / FULL_SCALE
        if self._steady and start + STEP_SAMPLES <= sound.length:
            return sound.samples[start : start + STEP_SAMPLES].T * gains
        whole = self.positions.astype(np.intp)
        before, after = sound.samples.take(
            (whole, whole + 1), axis=0, mode="wrap" if self.cue.loop else "clip"
        )
        share = self.positions - whole
        samples: Signal = (before.T * (1 - share) + after.T * share) * gains
        return samples if self.cue.loop else samples * (whole < sound.length)
