"""Playhead: the mixer's own place in one playback."""

import numpy as np
from numpy.typing import NDArray

from glcore.audio import STEP_SAMPLES
from glcore.audio.cue import Cue
from glcore.audio.looping import wrap
from glcore.audio.pitch_filter import interpolate
from glcore.audio.sound import Sound
from glcore.audio.sources import Reader
from glcore.audio.tape import Tape

Signal = NDArray[np.float64]

_COUNT = np.arange(STEP_SAMPLES, dtype=np.float64)
_GLIDE = (_COUNT + 0.5) / STEP_SAMPLES
_GLIDE_DISTANCE = np.cumsum(_GLIDE) - _GLIDE
_DRIFT_ALLOWED_SAMPLES = 3 * STEP_SAMPLES
_DRIFT_CORRECTION = 2 / STEP_SAMPLES  # Four cents, which is too little to hear.
_ROUNDING_ERROR_SAMPLES = 1e-4


class Playhead:
    """Follows a playback's cues, and never jumps, even when a device takes more or fewer steps than the game.

    After `move`, `pitch` and `gains` (left, then right) describe each sample of the step. A delayed sound
    begins `wait` samples into its first step, and until then both are 0.
    """

    pitch: Signal | float
    gains: Signal
    wait: int
    in_song: tuple[Signal, float, float]  # For a song: the place of each sample, and bounds on them.

    def __init__(self, cue: Cue) -> None:
        # Joining part-way needs a fade-in; a start keeps its attack.
        self.cue = cue._replace(gains=(0.0, 0.0)) if cue.position > 0 else cue
        self.heard = False
        self._position = cue.position
        self._tape: Tape | None = None

    def move(self, cue: Cue) -> None:
        """Cover one step, gliding from the last cue's pitch and gains to this one's."""
        last, self.cue, self.heard = self.cue, cue, True
        speed, change = last.pitch, cue.pitch - last.pitch
        first = self._position
        drift = cue.position - first
        if abs(drift) > _DRIFT_ALLOWED_SAMPLES * max(1, speed):
            speed *= 1 + (_DRIFT_CORRECTION if drift > 0 else -_DRIFT_CORRECTION)
        self._speeds = speed, speed + change
        distance, offsets = STEP_SAMPLES * (speed + change / 2), _COUNT * speed
        self.pitch = cue.pitch
        if change:
            offsets += change * _GLIDE_DISTANCE
            self.pitch = last.pitch + change * _GLIDE
        self._position += distance
        self._positions = first + offsets
        self.gains = np.array(last.gains)[:, None]
        if cue.gains != last.gains:
            self.gains = self.gains + (np.array(cue.gains)[:, None] - self.gains) * _GLIDE
        if not isinstance(cue.sound, Sound):
            self.in_song = _places_in_song(cue, first, offsets, distance)
        self.wait = 0
        if first < 0:
            begun = self._positions >= 0
            self.wait = int(begun.argmax())
            self.gains = self.gains * begun
            self.pitch = np.where(begun, self.pitch, 0.0)

    def read(self, sound: Sound, reader: Reader) -> Signal:
        """This step of a recording, as (2, n), with the gains applied."""
        first = float(self._positions[0])
        if self._tape is None:
            self._tape = Tape(sound.source, reader, first, self.cue.loop_start)
        start = round(first)
        if self._speeds == (1, 1) and abs(first - start) < _ROUNDING_ERROR_SAMPLES:
            # Nothing lies between samples, so they are played exactly as they are.
            return self._tape.read(start, start + STEP_SAMPLES) * self.gains
        return interpolate(self._tape.read, self._positions, max(self._speeds)) * self.gains


def _places_in_song(
    cue: Cue, position: float, offsets: Signal, distance: float
) -> tuple[Signal, float, float]:
    length = cue.sound.length
    first = wrap(position, length, cue.loop_start)
    places = first + offsets
    if places[-1] < length:
        return places, first, first + distance
    return wrap(places, length, cue.loop_start), 0, first + distance
