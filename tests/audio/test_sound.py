import random

import numpy as np
import pytest
import soundfile
from support.listening import Studio, cents, convert, pitch, render, sine, strength, write_wav

from glcore import GlcoreError, Sound
from glcore.audio import sources


def stereo(sound):
    studio = Studio()
    studio.audio.play(sound)
    return studio.stereo(25)[4000:].T


@pytest.mark.parametrize("rate", [8000, 11_025, 44_100, 48_000, 96_000])
def test_mono_at_any_rate_keeps_its_pitch_length_and_level_on_both_sides(tmp_path, rate):
    sound = Sound(write_wav(tmp_path / "tone.wav", [sine(440, 0.5, rate)], rate))
    assert sound.duration == round(0.5 * rate) / rate
    for side in stereo(sound):
        assert cents(pitch(side), 440) < 1
        assert strength(side, 440) == pytest.approx(0.5, abs=0.01)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("é 音.OGG", ["-c:a", "libvorbis"]),
        ("tone.mp3", []),
        ("à b.opus", []),
        ("flac.oga", ["-c:a", "flac"]),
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
    assert sound.duration == 0.5
    heard = [strength(side, [440, 660]) for side in stereo(sound)]
    assert np.allclose(heard, [[0.5, 0], [0, 0.5]], atol=0.04)


@pytest.mark.parametrize("suffix", [".wav", ".flac", ".ogg", ".opus"])
@pytest.mark.parametrize(
    ("layout", "left", "right"),
    [
        ("3.0", [1, 0, 0.7], [0, 1, 0.7]),
        ("quad", [1, 0, 0.7, 0], [0, 1, 0, 0.7]),
        ("5.0", [1, 0, 0.7, 0.7, 0], [0, 1, 0.7, 0, 0.7]),
        ("5.1", [1, 0, 0.7, 0.7, 0.7, 0], [0, 1, 0.7, 0.7, 0, 0.7]),
        ("6.1", [1, 0, 0.7, 0.7, 0.7, 0.7, 0], [0, 1, 0.7, 0.7, 0.7, 0, 0.7]),
        ("7.1", [1, 0, 0.7, 0.7, 0.7, 0, 0.7, 0], [0, 1, 0.7, 0.7, 0, 0.7, 0, 0.7]),
    ],
)
def test_every_surround_channel_is_heard_on_its_own_side(tmp_path, suffix, layout, left, right):
    hertz = [300, 500, 700, 80, 900, 1100, 1300, 1500][: len(left)]
    source = write_wav(tmp_path / "source.wav", [sine(each, 0.5, level=0.15) for each in hertz], 48_000)
    # Without the mapping family, ffmpeg writes some Opus layouts in the wrong order.
    options = ["-af", f"channelmap=channel_layout={layout}", "-mapping_family", "1"]
    path = convert(source, tmp_path / f"surround{suffix}", *options)
    heard = [strength(side, hertz) / 0.15 for side in stereo(Sound(path))]
    assert np.allclose(heard, [left, right], atol=0.22)  # Vorbis keeps the bass channel coarsely.


def test_samples_past_full_scale_are_turned_down_and_not_clipped(tmp_path):
    loud = sine(200, level=2)
    soundfile.write(tmp_path / "loud.wav", loud, 48_000, "FLOAT")
    for sound in Sound(loud), Sound(tmp_path / "loud.wav"):
        assert strength(render(sound, 30)[800:], [200, 600]) == pytest.approx([1, 0], abs=0.005)


def test_a_nan_in_a_file_spoils_one_sample_only(tmp_path):
    samples = sine(200, rate=44_100)
    samples[0] = np.nan
    soundfile.write(tmp_path / "nan.wav", samples, 44_100, "FLOAT")
    assert np.allclose(render(Sound(tmp_path / "nan.wav"), 30), sine(200, 0.5), atol=0.005)


def test_a_sound_keeps_its_own_copy_of_an_array():
    samples = np.full(800, 0.5, np.float32)
    sound = Sound(samples)
    samples[:] = 0
    assert (render(sound, 1) == 0.5).all()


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
    for level in np.nan, np.inf, -32767.0:
        with pytest.raises(ValueError, match="scale them"):
            Sound(np.array([0, level]))
    with pytest.raises(GlcoreError, match="rate of 2 Hz"):
        Sound(write_wav(tmp_path / "slow.wav", [np.zeros(9)], 2))
    monkeypatch.setattr(sources, "MAX_SECONDS", 1)
    for seconds in 2, 20:
        with pytest.raises(GlcoreError, match="over the limit"):
            Sound(write_wav(tmp_path / "long.wav", [np.zeros(8000 * seconds)], 8000))


@pytest.mark.parametrize("name", ["tone.wav", "tone.ogg", "tone.opus", "tone.mp3", "tone.flac"])
def test_a_damaged_file_plays_or_is_refused(tmp_path, name):
    path = convert(write_wav(tmp_path / "source.wav", [sine(440, 1.5)], 48_000), tmp_path / name)
    whole, rng = path.read_bytes(), random.Random(2)
    loaded = []
    for _ in range(100):
        data = bytearray(whole[: rng.choice([0, 30, 100, len(whole), len(whole)])])
        if data:
            data[rng.randrange(min(rng.choice([44, len(data)]), len(data)))] = rng.randrange(256)
        path.write_bytes(data)
        try:
            loaded.append(np.isfinite(render(Sound(path), 3)).all())
        except GlcoreError:
            loaded.append(False)
    assert any(loaded)
    assert not all(loaded)
