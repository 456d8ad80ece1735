"""Delays, jumps and loop points."""

import numpy as np
import pytest
from support.listening import Studio, cents, hertz_of, largest_jump, onsets, pitch, render, sine, write_wav

from glcore import Song, Sound
from glcore.audio.feed import Feed
from glcore.audio.service import Audio

NOISE = np.random.default_rng(0).uniform(-0.5, 0.5, 12_000)
SCALE = Song("o5 c d e f")


@pytest.fixture
def studio():
    return Studio()


@pytest.mark.parametrize("delay", [1, 333, 799, 800, 801, 4567])
@pytest.mark.parametrize("speed", [1, 1.3])
@pytest.mark.parametrize("sound", [Sound(NOISE), Song("triangle: o4 a8")], ids=["sound", "song"])
def test_a_delay_is_exact_to_the_sample(sound, speed, delay):
    heard = render(sound, 25, delay=delay / 48_000, pitch=speed)
    assert not heard[:delay].any()
    assert np.allclose(heard[delay:], render(sound, 25, pitch=speed)[:-delay], atol=0.01)


def test_a_delay_of_one_duration_joins_two_sounds(studio):
    first, second = Sound(NOISE[:1234]), Sound(NOISE[1234:])
    studio.audio.play(first)
    studio.audio.play(second, delay=first.duration)
    assert np.allclose(studio.left(15), NOISE, atol=1e-6)


def test_a_delayed_sound_waits_at_time_0_and_can_be_paused_or_stopped(studio):
    held, stopped = (studio.audio.play(Sound(NOISE), delay=0.5) for _ in range(2))
    before = studio.left(20)
    assert (held.playing, held.time) == (True, 0)
    stopped.stop()
    held.paused = True
    during = studio.left(20)
    held.paused = False
    assert np.allclose(np.r_[before, during, studio.left(25)], np.pad(NOISE, (40_000, 0)), atol=1e-6)
    assert not held.playing


def test_a_delayed_song_takes_its_voice_only_when_it_begins(studio):
    first = studio.audio.play(Song("o5 c1"))
    winner = studio.audio.play(Song("o5 g"), priority=1, delay=0.505)
    loser = studio.audio.play(Song("o5 a"), priority=1, delay=0.51)
    assert cents(pitch(studio.left(29)), hertz_of(72)) < 5
    assert (first.playing, winner.playing, loser.playing) == (True, True, True)
    assert cents(pitch(studio.left(20)[2000:]), hertz_of(79)) < 5
    assert (first.playing, winner.playing, loser.playing) == (False, True, False)


def test_a_delayed_drone_begins_without_a_click(studio):
    drone = Song("triangle: o2 a&")
    studio.audio.music(Song("triangle: o2 e1"))
    studio.audio.play(drone, loop=True, delay=0.11)
    assert largest_jump(studio.left(20)) < 1.2 * largest_jump(render(drone, 20))


def test_a_delay_keeps_its_place_in_a_step_that_the_device_skips():
    audio, feed = Audio(), Feed()
    audio.listeners.append(feed.push)
    for _ in range(4):
        audio.advance()  # The queue is now full.
    audio.play(Sound(np.full(4000, 0.5)), delay=100 / 48_000)
    audio.advance()
    feed.pull(3200)
    audio.advance()
    assert list(onsets(np.frombuffer(feed.pull(800), np.float32)[::2])) == [100]


@pytest.mark.parametrize("start", [0, 1, 7001])
def test_setting_the_time_plays_on_from_there(studio, start):
    playback = studio.audio.play(Sound(NOISE))
    studio.stereo(5)
    playback.time = start / 48_000
    assert playback.time == start / 48_000
    assert np.allclose(studio.left(5)[800:], NOISE[start + 800 : start + 4000], atol=1e-6)


def test_a_jump_does_not_click(studio):
    playback = studio.audio.music(Sound(sine(100)))
    before = studio.left(10)
    playback.time = 0.5025
    assert largest_jump(np.r_[before, studio.left(10)]) < 1.2 * largest_jump(sine(100))


def test_a_song_can_jump_while_paused_and_a_jump_to_the_end_ends_it(studio):
    playback = studio.audio.music(SCALE, loop=False)
    playback.paused, playback.time = True, 1
    assert not studio.stereo(5).any()
    playback.paused = False
    assert cents(pitch(studio.left(29)), hertz_of(76)) < 5
    playback.time = SCALE.duration
    studio.stereo(1)
    assert not playback.playing


@pytest.mark.parametrize("start", [1, 5000, 11_000, 11_999])
def test_music_plays_its_opening_once_and_then_loops(studio, start):
    music = studio.audio.music(Sound(NOISE), loop_start=start / 48_000)
    assert np.allclose(studio.left(60), np.r_[NOISE, np.resize(NOISE[start:], 36_000)], atol=1e-6)
    assert music.time == (start + 36_000 % (12_000 - start)) / 48_000


@pytest.mark.parametrize("rate", [22_050, 44_100, 96_000])
def test_a_loop_point_at_another_rate_has_no_seam(studio, tmp_path, rate):
    wave = 0.5 * np.cos(2 * np.pi * np.arange(1234 + 101 * 30) / 101)
    studio.audio.music(Sound(write_wav(tmp_path / "wave.wav", [wave], rate)), loop_start=1234 / rate)
    expected = 0.5 * np.cos(2 * np.pi * np.arange(48_000) * rate / 48_000 / 101)
    assert np.abs(studio.left(60) - expected)[1000:].max() < 0.001


def test_a_song_has_a_loop_point_too_which_can_be_moved_as_it_plays(studio):
    def keys(count):
        return [round(69 + 12 * np.log2(pitch(studio.left(30)) / 440)) for _ in range(count)]

    music = studio.audio.music(SCALE, loop_start=1)
    assert keys(7) == [72, 74, 76, 77, 76, 77, 76]
    assert studio.audio.music(SCALE, loop_start=0.5) is music
    assert keys(3) == [77, 74, 76]
