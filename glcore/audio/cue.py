"""Cue: all that the mixer is told about one playback in one step."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from glcore.audio.song import Song
from glcore.audio.sound import Sound


class Cue(NamedTuple):
    """A frozen copy of a playback, safe to read from the device's thread."""

    playback: object  # Only its identity is used.
    sound: Song | Sound
    position: float
    pitch: float
    gains: tuple[float, float]
    loop: bool
    voices: tuple[str, ...]


CueListener = Callable[[Sequence[Cue]], None]
