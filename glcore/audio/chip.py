"""Oscillator: one of the chip's four voices."""

import numpy as np
from numpy.typing import NDArray

from glcore.audio import SAMPLE_RATE, STEP_SAMPLES, waves
from glcore.audio.playhead import Playhead, Signal
from glcore.audio.song import Song

# All four at full volume come to about full scale.
_LOUDNESS = {"pulse1": 0.18, "pulse2": 0.18, "triangle": 0.22, "noise": 0.14}
_NOISE_SHIFTS_A_CYCLE = 16
_HANDOVER_SAMPLES = 144
_HANDOVER = np.maximum(0, 1 - np.arange(STEP_SAMPLES) / _HANDOVER_SAMPLES)


class Oscillator:
    """A voice that plays one song at a time. Phase and level carry over a change, so it never clicks."""

    def __init__(self, voice: str) -> None:
        self._voice = voice
        self._owner: Playhead | None = None
        self._phase = 0.0
        self._level: Signal = np.zeros((2, 1))
        self._hertz: Signal = np.zeros(STEP_SAMPLES)
        self._duty: Signal = np.zeros(1)

    def play(self, owner: Playhead | None, mix: Signal) -> None:
        """Add one step of the owner's part to the (2, n) mix, or fall silent if there is no owner."""
        previous, self._owner = self._owner, owner
        if owner and isinstance(song := owner.cue.sound, Song):
            track = song.tracks[self._voice]
            loudness = track.level.at(owner.positions)
            if owner is previous and not loudness.any():
                self._level = np.zeros((2, 1))
                return
            level = loudness * owner.gains
            self._hertz = np.exp2((track.key.at(owner.positions) - 69) / 12) * (440 * owner.pitch)
            if self._voice.startswith("pulse"):
                self._duty = track.duty.at(owner.positions)
        elif previous:
            level = np.zeros((2, STEP_SAMPLES))
            self._hertz, self._duty = np.full(STEP_SAMPLES, self._hertz[-1]), self._duty[-1:]
        else:
            return
        if owner is not previous:
            level += (self._level - level[:, :1]) * _HANDOVER
        self._level = level[:, -1:]
        mix += level * (self._wave() * _LOUDNESS[self._voice])

    def _wave(self) -> Signal:
        if self._voice == "noise":
            return waves.noise().take(self._walk(_NOISE_SHIFTS_A_CYCLE, waves.NOISE_PERIOD), mode="wrap")
        index = self._walk(waves.TABLE_SIZE, waves.TABLE_SIZE)
        harmonics = waves.harmonics_for(self._hertz.max())
        wrap = waves.TABLE_SIZE - 1
        if self._voice == "triangle":
            return waves.triangle(harmonics).take(index & wrap)
        ramp = waves.saw(harmonics)
        behind = index - (self._duty * waves.TABLE_SIZE).astype(np.intp)
        return ramp.take(behind & wrap) - ramp.take(index & wrap)

    def _walk(self, entries_a_cycle: int, period: int) -> NDArray[np.intp]:
        phases: Signal = self._hertz.cumsum() * (entries_a_cycle / SAMPLE_RATE) + self._phase
        self._phase = phases[-1] % period
        return phases.astype(np.intp)
