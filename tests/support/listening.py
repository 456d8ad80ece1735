"""Writes sound files, and measures sound from its samples."""

import subprocess
import wave

import imageio_ffmpeg
import numpy as np

from glcore.audio import SAMPLE_RATE
from glcore.audio.capture import Capture
from glcore.audio.service import Audio


class Studio:
    """An audio service with a capture on it."""

    def __init__(self):
        self.audio = Audio()
        self._capture = Capture(self.audio)

    def stereo(self, steps):
        for _ in range(steps):
            self.audio.advance()
        return self._capture.take()

    def left(self, steps):
        return self.stereo(steps)[:, 0]


def write_wav(path, channels, rate):
    with wave.open(str(path), "wb") as file:
        file.setparams((len(channels), 2, rate, 0, "NONE", ""))
        file.writeframes((np.column_stack(channels) * 32767).round().astype("<i2").tobytes())
    return path


def convert(source, target, *options):
    ffmpeg = imageio_ffmpeg.get_ffmpeg_exe()
    subprocess.run([ffmpeg, "-v", "error", "-i", source, *options, target], check=True)
    return target


def render(sound, steps=None, **options):
    """The left channel of one sound, played alone."""
    studio = Studio()
    studio.audio.play(sound, **options)
    return studio.left(steps or int(sound.duration * 60) + 2)


def between(samples, start, end):
    return samples[round(start * SAMPLE_RATE) : round(end * SAMPLE_RATE)]


def sine(hertz, seconds=1, rate=SAMPLE_RATE, level=0.5):
    return level * np.sin(np.arange(round(seconds * rate)) * 2 * np.pi * hertz / rate)


def hertz_of(key):
    return 440 * 2 ** ((key - 69) / 12)


def spectrum(samples):
    """(hertz, amplitude), finely spaced."""
    window = np.blackman(len(samples))
    size = max(1 << 17, len(samples))
    return np.fft.rfftfreq(size, 1 / SAMPLE_RATE), np.abs(
        np.fft.rfft(samples * window, size)
    ) * 2 / window.sum()


def pitch(samples):
    """The frequency of the strongest partial."""
    hertz, amplitude = spectrum(samples)
    peak = amplitude.argmax()
    below, at, above = np.log(amplitude[peak - 1 : peak + 2])
    return hertz[peak] + hertz[1] * (below - above) / (2 * (below - 2 * at + above))


def cents(hertz, reference):
    return abs(1200 * np.log2(hertz / reference))


def strength(samples, hertz):
    frequencies, amplitude = spectrum(samples)
    return np.interp(hertz, frequencies, amplitude)


def onsets(samples):
    """The indices at which sound follows at least 10 ms of silence."""
    loud = np.flatnonzero(np.abs(samples) > 1e-6)
    return loud[np.diff(loud, prepend=-SAMPLE_RATE) > SAMPLE_RATE // 100]


def largest_jump(samples):
    return np.abs(np.diff(samples)).max()
