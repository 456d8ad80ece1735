"""Cue: all that the mixer is told about one playback in one step."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from glcore.audio.song import Song
from glcore.audio.sound import Sound


class Cue(NamedTuple):
    """A frozen copy of a playback, safe to read from the device's thread."""

    playback: object  # Only its identity is used.
    jumps: int  # How often its time has been set.
    sound: Song | Sound
    position: float  # Below 0 when the sound begins part-way through this step.
    pitch: float
    gains: tuple[float, float]
    loop_start: float | None  # None when it does not loop.
    voices: tuple[str, ...]

    @property
    def key(self) -> Hashable:
        """The same from step to step while the sound runs on. When it changes, the mixer cross-fades."""
        return self.playback, self.jumps, self.loop_start


CueListener = Callable[[Sequence[Cue]], None]
