"""Mixer: turns each step's cues into that step's samples."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from glcore.audio import STEP_SAMPLES
from glcore.audio.chip import Oscillator
from glcore.audio.cue import Cue
from glcore.audio.playhead import Playhead, Signal
from glcore.audio.sound import Sound
from glcore.audio.sources import Reader
from glcore.audio.tokens import VOICES

_LIMITER_ATTACK = np.minimum(1, np.arange(1, STEP_SAMPLES + 1) / 48)
_LIMITER_RELEASE = np.arange(1, STEP_SAMPLES + 1) / STEP_SAMPLES
_LIMITER_RECOVERY_A_STEP = 1.03


class Mixer:
    """Its output depends on the cues that it has been given and on nothing else."""

    def __init__(self) -> None:
        self._playheads: dict[object, Playhead] = {}
        # A playback keeps its reader through pauses and jumps, because a new one seeks slowly in MP3.
        self._readers: WeakKeyDictionary[object, Reader] = WeakKeyDictionary()
        self._oscillators = {voice: Oscillator(voice) for voice in VOICES}
        self._limiter_gain = 1.0

    def mix(self, cues: Sequence[Cue]) -> NDArray[np.float32]:
        """One step as (n, 2) samples from -1 to 1."""
        mix = np.zeros((2, STEP_SAMPLES))
        ended, self._playheads = self._playheads, {}
        owners = {}
        for cue in cues:
            playhead = ended.pop(cue.key) if cue.key in ended else Playhead(cue)
            self._playheads[cue.key] = playhead
            playhead.move(cue)
            if isinstance(cue.sound, Sound):
                mix += self._read(playhead, cue.sound)
            for voice in cue.voices:
                owners[voice] = playhead
        for playhead in ended.values():
            if isinstance(sound := playhead.cue.sound, Sound):
                # Fading for one more step keeps a stop from clicking.
                playhead.move(playhead.cue._replace(gains=(0.0, 0.0)))
                mix += self._read(playhead, sound)
        for voice, oscillator in self._oscillators.items():
            oscillator.play(owners.get(voice), mix)
        self._limit(mix)
        return mix.T.astype(np.float32, order="C")

    def skip(self, cues: Sequence[Cue]) -> None:
        """Leave a step out. What starts in it is heard from its beginning in the next step."""
        playing = {cue.key for cue in cues}
        # What was met in a skipped step and has ended is let go, or a dead device would gather them all.
        self._playheads = {key: head for key, head in self._playheads.items() if key in playing or head.heard}
        for cue in cues:
            if cue.key not in self._playheads:
                self._playheads[cue.key] = Playhead(cue)

    def _read(self, playhead: Playhead, sound: Sound) -> Signal:
        playback = playhead.cue.playback
        if playback not in self._readers:
            self._readers[playback] = sound.source.open()
        return playhead.read(sound, self._readers[playback])

    def _limit(self, mix: Signal) -> None:
        """Turn a loud mix down as a whole, and slowly up again, which keeps the shape of its waves."""
        size = np.abs(mix)
        peak, last = size.max(), self._limiter_gain
        if peak <= 1 and last == 1:
            return
        gain = self._limiter_gain = min(1 / max(peak, 1), last * _LIMITER_RECOVERY_A_STEP)
        gains = last + (gain - last) * (_LIMITER_ATTACK if gain < last else _LIMITER_RELEASE)
        mix *= np.minimum(gains, 1 / np.maximum(size.max(axis=0), 1))
