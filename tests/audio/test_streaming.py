"""Long files, which are decoded as they play."""

import gc
import os
import tracemalloc
from pathlib import Path

import numpy as np
import pytest
from support.listening import Studio, convert, render, sine, strength, write_wav

from glcore import Sound
from glcore.audio import sources
from glcore.audio.sources import Streamed

SECONDS = 12
FORMATS = {
    "é 音.wav": [],
    "music.flac": [],
    "music.ogg": ["-c:a", "libvorbis"],
    "surround.ogg": ["-c:a", "libvorbis", "-ac", "6"],
    "music.opus": [],
    "music.mp3": [],
    "thin.mp3": ["-b:a", "32k"],
    "untagged.mp3": ["-write_xing", "0"],
    "adpcm.wav": ["-c:a", "adpcm_ima_wav"],
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("long music")
    time = np.arange(SECONDS * 44_100) / 44_100
    rising = 0.4 * np.sin(2 * np.pi * (200 + 50 * time) * time)
    source = write_wav(folder / "source.wav", [rising, sine(660, SECONDS, 44_100)], 44_100)
    for name, options in FORMATS.items():
        convert(source, folder / name, *options)
    return folder


def decoded_whole(path):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sources, "_stream", lambda content, decoder: None)
        return Sound(path)


def jump_about(sound):
    studio = Studio()
    music = studio.audio.music(sound, loop_start=7.3)
    parts = [studio.stereo(20)]
    for music.time in (5.1, 0.7, 9.9, 3.3, SECONDS - 0.05, SECONDS - 0.4):
        parts.append(studio.stereo(40))
    return np.concatenate(parts)


@pytest.mark.parametrize("name", FORMATS)
def test_a_stream_sounds_like_the_whole_file_through_jumps_and_loops_and_the_same_each_time(folder, name):
    sound, whole = Sound(folder / name), decoded_whole(folder / name)
    assert isinstance(sound.source, Streamed)
    assert sound.duration == whole.duration
    heard = jump_about(sound)
    assert np.abs(heard - jump_about(whole)).max() < 0.001
    assert np.array_equal(heard, jump_about(sound))


def test_a_jump_lands_on_the_very_sample(folder):
    sound, studio = Sound(folder / "music.flac"), Studio()
    studio.audio.play(sound).time = 100_001 / 48_000
    assert np.allclose(studio.left(10)[800:], render(sound, 140)[100_801:108_001], atol=1e-5)


def test_one_stream_plays_twice_at_once(folder):
    sound, studio = Sound(folder / "music.ogg"), Studio()
    studio.audio.play(sound, volume=0.5)
    studio.audio.play(sound, volume=0.5, delay=0.5)
    alone = render(sound, 60, volume=0.5)
    assert np.allclose(studio.left(60), alone + np.pad(alone, (24_000, 0))[:48_000], atol=1e-5)


@pytest.mark.parametrize("name", ["long.wav", "long.flac", "ogg flac.oga"])
def test_long_music_takes_little_memory_to_load_and_play(tmp_path, folder, name):
    source = write_wav(tmp_path / "source.wav", [sine(440, 60)] * 2, 48_000)
    path = convert(source, tmp_path / name)
    render(Sound(folder / "music.flac"), 1)  # The libraries are loaded first.
    studio = Studio()
    tracemalloc.start()
    try:
        studio.audio.music(Sound(path))
        for _ in range(60):
            studio.stereo(10)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 4_000_000  # Decoded, it takes 23 MB.


@pytest.mark.parametrize("kept_in_memory_bytes", [0, 1 << 30])
@pytest.mark.parametrize("harm", [Path.unlink, lambda path: path.write_bytes(b"other")])
def test_a_file_may_be_deleted_or_overwritten_as_it_plays(
    tmp_path, folder, monkeypatch, harm, kept_in_memory_bytes
):
    monkeypatch.setattr(sources, "MAX_CONTENT_IN_MEMORY_BYTES", kept_in_memory_bytes)
    path = tmp_path / "music.flac"
    path.write_bytes((folder / "music.flac").read_bytes())
    sound, studio = Sound(path), Studio()
    studio.audio.play(sound)
    before = studio.left(5)
    harm(path)
    assert np.array_equal(np.r_[before, studio.left(100)], render(Sound(folder / "music.flac"), 105))


@pytest.mark.parametrize("name", ["music.ogg", "music.mp3"])
def test_a_stream_that_is_let_go_leaves_no_file_open(folder, monkeypatch, name):
    def lowest_free_descriptor():
        descriptor = os.open(os.devnull, os.O_RDONLY)
        os.close(descriptor)
        return descriptor

    monkeypatch.setattr(sources, "MAX_CONTENT_IN_MEMORY_BYTES", 0)
    studio = Studio()
    gc.collect()
    free = lowest_free_descriptor()
    for _ in range(30):
        studio.audio.music(Sound(folder / name))
        studio.stereo(2)
    studio.audio.music(None)
    studio.stereo(2)
    assert lowest_free_descriptor() == free


@pytest.mark.parametrize("name", ["é 音.wav", "music.flac", "music.ogg", "music.opus", "music.mp3"])
def test_a_file_that_is_cut_short_lasts_as_long_as_what_is_left(tmp_path, folder, name):
    content = (folder / name).read_bytes()
    (tmp_path / name).write_bytes(content[: len(content) * 19 // 20])
    sound, studio = Sound(tmp_path / name), Studio()
    assert SECONDS - 1.1 < sound.duration < SECONDS - 0.3
    studio.audio.play(sound).time = sound.duration - 0.1
    assert strength(studio.stereo(6)[800:, 1], 660) == pytest.approx(0.5, abs=0.05)


@pytest.mark.parametrize("name", ["music.flac", "music.ogg", "music.opus", "music.mp3"])
def test_a_stream_plays_on_past_a_damaged_stretch(tmp_path, folder, name):
    content = bytearray((folder / name).read_bytes())
    content[len(content) // 4 : len(content) // 4 + 2000] = bytes(2000)
    (tmp_path / name).write_bytes(content)
    studio = Studio()
    studio.audio.music(Sound(tmp_path / name))
    assert strength(studio.stereo(480)[-24_000:, 1], 660) == pytest.approx(0.5, abs=0.05)


@pytest.mark.parametrize(
    ("name", "options"),
    [("varying.mp3", ["-q:a", "4", "-write_xing", "0"]), ("flac.oga", ["-c:a", "flac"])],
)
def test_a_file_that_states_no_length_is_not_cut_short(tmp_path, folder, name, options):
    sound = Sound(convert(folder / "source.wav", tmp_path / name, *options))
    assert sound.duration == pytest.approx(SECONDS, abs=0.06)
