"""Playback: the handle of something that is playing. It keeps time in game steps and makes no samples."""

import math

from glcore.audio import SAMPLE_RATE, STEP_SAMPLES
from glcore.audio.cue import Cue
from glcore.audio.looping import wrap
from glcore.audio.song import Song
from glcore.audio.sound import Sound
from glcore.base.checks import in_range

MAX_VOLUME = 16
MAX_PITCH = 16
MAX_WAIT_SECONDS = 3600


class Playback:
    """One playing of a Song or Sound. `volume`, `pan`, `pitch`, `paused` and `time` change without a click.

    `playing` turns false once it has ended, been stopped or been dropped. Using it after that is harmless.
    """

    def __init__(
        self,
        sound: Song | Sound,
        priority: float,
        volume: float,
        pan: float,
        pitch: float,
        loop: bool,
        delay: float = 0,
    ) -> None:
        if not isinstance(sound, Song | Sound):
            raise TypeError(f"cannot play {sound!r}; pass glcore.Song(mml) or glcore.Sound(path)")
        self.sound = sound
        self.priority = priority
        self._loop = loop
        self.playing = True
        self.paused = False
        self.volume, self.pan, self.pitch = volume, pan, pitch
        self.voices: set[str] = set()  # The audio service hands them out when a song begins.
        self.position = 0.0  # In samples. It goes on growing when the sound loops.
        self._wait_samples = round(in_range("delay in seconds", delay, 0, MAX_WAIT_SECONDS) * SAMPLE_RATE)
        self._loop_start = 0.0
        self._jumps = 0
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
    def loop(self) -> bool:
        """Whether it goes round again. Set it to False, and the sound plays on to its end."""
        return self._loop

    @loop.setter
    def loop(self, loop: bool) -> None:
        if self._loop and not loop:
            self.position = self._place()
        self._loop = loop

    @property
    def time(self) -> float:
        """How far into the sound it is, in seconds. Set it to jump there."""
        return self._place() / SAMPLE_RATE

    @time.setter
    def time(self, seconds: float) -> None:
        self.position = float(round(in_range("time", seconds, 0, self.sound.duration) * SAMPLE_RATE))
        self._jumps += 1

    @property
    def waiting(self) -> bool:
        """Whether a delay keeps it from being heard in this step."""
        return self._wait_samples >= STEP_SAMPLES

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

    def loop_from(self, seconds: float) -> None:
        """Set where a loop goes back to. The audio service calls this."""
        duration = self.sound.duration
        if in_range("loop_start", seconds, 0, math.inf) >= duration:
            raise ValueError(f"loop_start is {seconds}; pass a time before the end, at {duration:g} seconds")
        # A recording loops to a whole frame of its file, and the loop holds at least one.
        rate = self.sound.source.rate if isinstance(self.sound, Sound) else SAMPLE_RATE
        frame = max(0, min(round(seconds * rate), round(duration * rate) - 1))
        loop_start = frame * SAMPLE_RATE / rate
        if loop_start != self._loop_start:
            self.position, self._loop_start = self._place(), loop_start

    def cue(self, gain: float, voices: tuple[str, ...]) -> Cue:
        """What the mixer needs to know about this step. The audio service calls this."""
        turn = self._pan * math.pi / 2
        return Cue(
            playback=self,
            jumps=self._jumps,
            sound=self.sound,
            position=self.position - self._wait_samples * self._pitch,
            pitch=self._pitch,
            gains=(gain * math.cos(max(0, turn)), gain * math.cos(min(0, turn))),
            loop_start=self._loop_start if self.loop else None,
            voices=voices,
        )

    def holds(self, voice: str) -> bool:
        """Whether it has a claim on one of the chip's voices. An effect lets go after its last note there."""
        if not (self.playing and voice in self.voices and isinstance(self.sound, Song)) or self.paused:
            return False
        return self.loop or self.position < self.sound.tracks[voice].end

    def advance(self) -> None:
        """Move on by one step. The audio service calls this."""
        if self.paused:
            return
        if not self.waiting:
            # The mixer glides from one step's pitch to the next, so the distance covered is their mean.
            last_pitch = self._pitch if self._last_pitch is None else self._last_pitch
            self.position += (STEP_SAMPLES - self._wait_samples) * (last_pitch + self._pitch) / 2
            self._last_pitch = self._pitch
        self._wait_samples = max(0, self._wait_samples - STEP_SAMPLES)
        if self._fade_steps:
            self._fade_steps -= 1
            gap = self._volume - self._fade_target
            self._volume = self._fade_target + gap * self._fade_steps / (self._fade_steps + 1)
        faded_out = self._stops_after_fade and not self._fade_steps
        if faded_out or (not self.loop and self.position > self.sound.length - 0.5):
            self.playing = False

    def _place(self) -> float:
        length = self.sound.length
        return float(
            wrap(self.position, length, self._loop_start) if self.loop else min(self.position, length)
        )


def _steps(seconds: float) -> int:
    return round(
        in_range("a fade's length in seconds", seconds, 0, MAX_WAIT_SECONDS) * SAMPLE_RATE / STEP_SAMPLES
    )
