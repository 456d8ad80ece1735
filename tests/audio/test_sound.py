import random
import subprocess
import wave

import numpy as np
import pytest
from support.listening import Studio, cents, pitch, render, sine, strength

from glcore import GlcoreError, Sound
from glcore.audio import sound as sound_module


def write_wav(path, channels, rate):
    with wave.open(str(path), "wb") as file:
        file.setparams((len(channels), 2, rate, 0, "NONE", ""))
        file.writeframes((np.column_stack(channels) * 32767).round().astype("<i2").tobytes())
    return path


def convert(source, target, *options):
    ffmpeg = pytest.importorskip("imageio_ffmpeg").get_ffmpeg_exe()
    subprocess.run([ffmpeg, "-v", "error", "-i", source, *options, target], check=True)
    return target


def stereo(sound):
    studio = Studio()
    studio.audio.play(sound)
    return studio.stereo(25)[4000:].T


@pytest.mark.parametrize("rate", [8000, 11_025, 44_100, 48_000, 96_000])
def test_mono_at_any_rate_keeps_its_pitch_length_and_level_on_both_sides(tmp_path, rate):
    sound = Sound(write_wav(tmp_path / "tone.wav", [sine(440, 0.5, rate)], rate))
    assert sound.duration == pytest.approx(0.5, abs=0.001)
    for side in stereo(sound):
        assert cents(pitch(side), 440) < 1
        assert strength(side, 440) == pytest.approx(0.5, abs=0.01)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("é 音.OGG", ["-c:a", "libvorbis"]),
        ("tone.mp3", []),
        ("tone.flac", []),
        ("8.wav", ["-c:a", "pcm_u8"]),
        ("24.wav", ["-c:a", "pcm_s24le"]),
        ("float.wav", ["-c:a", "pcm_f32le"]),
        ("misnamed.wav", ["-f", "flac"]),
    ],
)
def test_each_format_keeps_left_and_right(tmp_path, name, options):
    source = write_wav(tmp_path / "source.wav", [sine(440, 0.5, 44_100), sine(660, 0.5, 44_100)], 44_100)
    sound = Sound(str(convert(source, tmp_path / name, *options)))
    assert sound.duration == pytest.approx(0.5, abs=0.06)
    heard = [strength(side, [440, 660]) for side in stereo(sound)]
    assert np.allclose(heard, [[0.5, 0], [0, 0.5]], atol=0.04)


def test_every_surround_channel_is_heard(tmp_path):
    left, right, centre, _bass, back_left, back_right = hertz = [300, 500, 700, 60, 900, 1100]
    path = write_wav(tmp_path / "six.wav", [sine(each, 0.5, level=0.15) for each in hertz], 48_000)
    sides = stereo(Sound(path))
    assert strength(sides[0], [left, centre, back_left]).min() > 0.02
    assert strength(sides[1], [right, centre, back_right]).min() > 0.02


@pytest.mark.parametrize("length", [1, 7, 800, 1234])
def test_an_array_plays_once_or_loops_sample_for_sample(length):
    samples = np.random.default_rng(length).uniform(-1, 1, length)
    sound = Sound(samples)
    assert np.allclose(render(sound, 4), np.pad(samples, (0, 3200 - length)), atol=1e-4)
    assert np.allclose(render(sound, 4, loop=True), np.resize(samples, 3200), atol=1e-4)


def test_bad_sources_are_refused(tmp_path, monkeypatch):
    with pytest.raises(FileNotFoundError):
        Sound(tmp_path / "missing.wav")
    with pytest.raises(GlcoreError, match="is a folder"):
        Sound(tmp_path)
    with pytest.raises(GlcoreError, match=r"empty\.wav"):
        Sound(write_wav(tmp_path / "empty.wav", [np.zeros(0)], 8000))
    with pytest.raises(TypeError, match="floats from -1 to 1"):
        Sound(np.zeros(9, np.int16))
    with pytest.raises(ValueError, match=r"\(2, 9\)"):
        Sound(np.zeros((2, 9)))
    monkeypatch.setattr(sound_module, "MAX_SECONDS", 1)
    with pytest.raises(GlcoreError, match="over the limit"):
        Sound(write_wav(tmp_path / "long.wav", [np.zeros(16_000)], 8000))


def test_a_damaged_file_loads_or_is_refused(tmp_path):
    path = write_wav(tmp_path / "tone.wav", [sine(440, 0.005)], 48_000)
    whole, rng = path.read_bytes(), random.Random(2)
    loaded = []
    for _ in range(100):
        data = bytearray(whole[: rng.choice([0, 30, 100, len(whole), len(whole)])])
        if data:
            data[rng.randrange(min(44, len(data)))] = rng.randrange(256)
        path.write_bytes(data)
        try:
            loaded.append(Sound(path).duration > 0)
        except GlcoreError:
            loaded.append(False)
    assert any(loaded)
    assert not all(loaded)
