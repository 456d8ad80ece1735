"""Oscillator: one of the chip's four voices."""

import numpy as np
from numpy.typing import NDArray

from glcore.audio import SAMPLE_RATE, STEP_SAMPLES, waves
from glcore.audio.playhead import Playhead, Signal
from glcore.audio.song import Song

# All four at full volume come to about full scale.
_LOUDNESS = {"pulse1": 0.18, "pulse2": 0.18, "triangle": 0.22, "noise": 0.14}
_NOISE_SHIFTS_A_CYCLE = 16
_COUNT = np.arange(1.0, STEP_SAMPLES + 1)
_HANDOVER_SAMPLES = 144


class Oscillator:
    """A voice that plays one song at a time. Phase and level carry over a change, so it never clicks."""

    def __init__(self, voice: str) -> None:
        self._voice = voice
        self._owner: Playhead | None = None
        self._phase = 0.0
        self._level: Signal | float = 0.0
        self._hertz: Signal | float = 0.0
        self._duty: Signal | float = 0.0

    def play(self, owner: Playhead | None, mix: Signal) -> None:
        """Add one step of the owner's part to the (2, n) mix, or fall silent if there is no owner."""
        if owner and owner.wait and self._owner:
            self.play(None, mix)  # The last song falls silent while the delayed one waits.
        previous, self._owner = self._owner, owner
        last_level, self._level = self._level, 0.0
        if owner and isinstance(song := owner.cue.sound, Song):
            track, where = song.tracks[self._voice], owner.in_song
            loudness = track.level.at(*where)
            if owner is previous and isinstance(loudness, float) and loudness == 0:
                return
            self._hertz = 2 ** ((track.key.at(*where) - 69) / 12) * (440 * owner.pitch)
            if self._voice.startswith("pulse"):
                self._duty = track.duty.at(*where)
            level = owner.gains * (loudness * _LOUDNESS[self._voice])
            if owner is not previous:
                level = level + (last_level - level[:, owner.wait, None]) * _handover(owner.wait)
            self._level = level[:, -1:]
            mix += level * self._wave()
        elif previous:
            self._hertz, self._duty = np.ravel(self._hertz)[-1], np.ravel(self._duty)[-1]
            mix += last_level * _handover(0) * self._wave()

    def _wave(self) -> Signal:
        if self._voice == "noise":
            return waves.noise().take(self._walk(_NOISE_SHIFTS_A_CYCLE, waves.NOISE_PERIOD), mode="wrap")
        index = self._walk(waves.TABLE_SIZE, waves.TABLE_SIZE)
        harmonics = waves.harmonics_for(self._hertz if isinstance(self._hertz, float) else self._hertz.max())
        wrap = waves.TABLE_SIZE - 1
        if self._voice == "triangle":
            return waves.triangle(harmonics).take(index & wrap)
        ramp = waves.saw(harmonics)
        behind = index - np.asarray(self._duty * waves.TABLE_SIZE, np.intp)
        return ramp.take(behind & wrap) - ramp.take(index & wrap)

    def _walk(self, entries_a_cycle: int, period: int) -> NDArray[np.intp]:
        stride = self._hertz * (entries_a_cycle / SAMPLE_RATE)
        phases: Signal = (_COUNT * stride if isinstance(stride, float) else stride.cumsum()) + self._phase
        self._phase = phases[-1] % period
        return phases.astype(np.intp)


def _handover(start: int) -> Signal:
    """A step's ramp that falls from 1 to 0, beginning at sample `start` and ending within the step."""
    end = min(start + _HANDOVER_SAMPLES, STEP_SAMPLES)
    return np.interp(np.arange(STEP_SAMPLES), (start, end), (1, 0), left=0)
