"""Playback: the handle of something that is playing. It keeps time in game steps and makes no samples."""

import math

from glcore.audio import SAMPLE_RATE, STEP_SAMPLES
from glcore.audio.song import Song
from glcore.audio.sound import Sound
from glcore.base.checks import in_range

MAX_VOLUME = 16
MAX_PITCH = 16


class Playback:
    """One playing of a Song or Sound. `volume`, `pan`, `pitch` and `paused` change without a click.

    `playing` turns false once it has ended, been stopped or been dropped. Using it after that is harmless.
    """

    def __init__(
        self, sound: Song | Sound, priority: float, volume: float, pan: float, pitch: float, loop: bool
    ) -> None:
        if not isinstance(sound, Song | Sound):
            raise TypeError(f"cannot play {sound!r}; pass glcore.Song(mml) or glcore.Sound(path)")
        self.sound = sound
        self.priority = priority
        self.loop = loop
        self.playing = True
        self.paused = False
        self.volume, self.pan, self.pitch = volume, pan, pitch
        self.voices = set(sound.tracks) if isinstance(sound, Song) else set()
        self.position = 0.0
        self._last_pitch: float | None = None
        self._stops_after_fade = False

    @property
    def volume(self) -> float:
        """Loudness as a factor: 0 is silent and 1 is as written. Setting it ends a fade."""
        return self._volume

    @volume.setter
    def volume(self, volume: float) -> None:
        self._volume = self._fade_target = in_range("volume", volume, 0, MAX_VOLUME)
        self._fade_steps = 0

    @property
    def pan(self) -> float:
        """From -1 (left) to 1 (right). Values beyond are held to those, so a position off screen is safe."""
        return self._pan

    @pan.setter
    def pan(self, pan: float) -> None:
        self._pan = min(1.0, max(-1.0, in_range("pan", pan, -math.inf, math.inf)))

    @property
    def pitch(self) -> float:
        """Speed as a factor, like a tape's: 2 is an octave higher and twice as fast."""
        return self._pitch

    @pitch.setter
    def pitch(self, pitch: float) -> None:
        self._pitch = in_range("pitch", pitch, 0, MAX_PITCH)

    @property
    def time(self) -> float:
        """How far into the sound it is, in seconds."""
        length = self.sound.length
        return (self.position % length if self.loop else min(self.position, length)) / SAMPLE_RATE

    def fade(self, volume: float, seconds: float) -> None:
        """Move steadily to `volume` over `seconds`, and play on."""
        steps = _steps(seconds)
        self._fade_target = in_range("volume", volume, 0, MAX_VOLUME)
        self._fade_steps = max(1, steps)
        self._stops_after_fade = False

    def stop(self, fade: float = 0) -> None:
        """End now, or after fading out for `fade` seconds."""
        if _steps(fade) and not self.paused:
            self.fade(0, fade)
            self._stops_after_fade = True
        else:
            self.playing = False

    def holds(self, voice: str) -> bool:
        """Whether it has a claim on one of the chip's voices. An effect lets go after its last note there."""
        if not (self.playing and voice in self.voices and isinstance(self.sound, Song)) or self.paused:
            return False
        return self.loop or self.position < self.sound.tracks[voice].end

    def advance(self) -> None:
        """Move on by one step. The audio service calls this."""
        if self.paused:
            return
        # The mixer glides from one step's pitch to the next, so the distance covered is their mean.
        last_pitch = self._pitch if self._last_pitch is None else self._last_pitch
        self.position += STEP_SAMPLES * (last_pitch + self._pitch) / 2
        self._last_pitch = self._pitch
        if self._fade_steps:
            self._fade_steps -= 1
            gap = self._volume - self._fade_target
            self._volume = self._fade_target + gap * self._fade_steps / (self._fade_steps + 1)
        faded_out = self._stops_after_fade and not self._fade_steps
        if faded_out or (not self.loop and self.position > self.sound.length - 0.5):
            self.playing = False


def _steps(seconds: float) -> int:
    return round(in_range("a fade's length in seconds", seconds, 0, 3600) * SAMPLE_RATE / STEP_SAMPLES)
