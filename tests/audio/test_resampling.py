"""Files at other rates than the mixer's, and changes of pitch."""

import math

import numpy as np
import pytest
from support.listening import Studio, render, sine, write_wav

from glcore import Sound

RATES = [8000, 11_025, 22_050, 32_000, 44_100, 44_101, 48_000, 96_000, 192_000]


def cosine(cycles):
    """It starts at its peak, so that a seam shows."""
    return 0.5 * np.cos(2 * np.pi * cycles)


def loudest_false_tone(samples, hertz):
    """In decibels below a tone of level 0.5, going by the last second."""
    window = np.kaiser(48_000, 16)
    levels = np.abs(np.fft.rfft(samples[-48_000:] * window)) * 4 / window.sum()
    return 20 * np.log10(levels[abs(np.arange(len(levels)) - hertz) > 10].max())


@pytest.mark.parametrize("rate", RATES)
@pytest.mark.parametrize("share_of_rate", [0.01, 0.23, 0.45])
def test_no_rate_adds_a_false_tone(tmp_path, rate, share_of_rate):
    hertz = round(rate * share_of_rate)
    sound = Sound(write_wav(tmp_path / "tone.wav", [sine(hertz, rate=rate)], rate))
    assert loudest_false_tone(render(sound, 90, loop=True), hertz) < -80


@pytest.mark.parametrize("pitch", [0.1, 0.5, 0.77, 1.0025, 1.5, 2.5, 16])
@pytest.mark.parametrize("hertz", [1000, 10_000, 19_000])
def test_no_pitch_adds_a_false_tone(hertz, pitch):
    samples = render(Sound(sine(hertz)), 70, pitch=pitch, loop=True)
    assert loudest_false_tone(samples, hertz * pitch) < -65


def test_a_changing_pitch_follows_the_wave_and_comes_back_to_1_without_a_click():
    studio = Studio()
    playback = studio.audio.play(Sound(sine(3000)), loop=True)
    pitches, heard = [1, 1, 1.0107, 0.6, 2.3, 0, 7.7, 1, 1, 1], []
    for playback.pitch in pitches[1:]:
        heard.append(studio.left(1))
    speeds = np.interp((np.arange(7200) + 0.5) / 800, range(10), pitches)
    expected = 0.5 * np.sin(2 * np.pi * 3000 / 48_000 * (speeds.cumsum() - speeds))
    errors = np.abs(np.concatenate(heard) - expected).reshape(9, 800).max(axis=1)
    # At 7.7 the tone is too high to be played, and is filtered out.
    assert np.delete(errors, [5, 6]).max() < 0.001


@pytest.mark.parametrize("rate", RATES)
@pytest.mark.parametrize("frames", [20, 1001, 5003])
@pytest.mark.parametrize("pitch", [1, 0.9])
def test_a_loop_of_any_length_is_one_unbroken_wave(tmp_path, rate, frames, pitch):
    sound = Sound(write_wav(tmp_path / "cycle.wav", [cosine(np.arange(frames) / frames)], rate))
    expected = cosine(np.arange(72_000) * pitch * rate / 48_000 / frames)
    assert np.abs(render(sound, 90, loop=True, pitch=pitch) - expected)[2000:].max() < 0.001


@pytest.mark.parametrize("rate", [8000, 44_100, 96_000])
@pytest.mark.parametrize("frames", [1, 2, 100, 4410])
def test_a_file_lasts_exactly_as_long_as_its_frames(tmp_path, rate, frames):
    sound = Sound(write_wav(tmp_path / "level.wav", [np.full(frames, 0.5)], rate))
    assert sound.duration == frames / rate
    assert np.count_nonzero(render(sound)) == pytest.approx(frames * 48_000 / rate, abs=0.5)
    assert render(sound, 10, loop=True)[2000:] == pytest.approx(0.5, abs=0.001)


@pytest.mark.parametrize("frames", [734, 735, 736])
def test_a_playback_keeps_time_in_whole_samples_as_old_recordings_expect(tmp_path, frames):
    sound = Sound(write_wav(tmp_path / "step.wav", [np.zeros(frames)], 44_100))
    studio = Studio()
    once, loop = studio.audio.play(sound), studio.audio.play(sound, loop=True)
    studio.stereo(1)
    assert once.playing == (frames > 735)
    studio.stereo(99)
    assert loop.time == 80_000 % math.ceil(frames * 48_000 / 44_100) / 48_000
