import random
import subprocess
import sys
import tracemalloc

import numpy as np
import pytest
from support.listening import Studio, between, cents, hertz_of, largest_jump, pitch, render, sine, strength

from glcore import Capture, Song, Sound
from glcore.audio.service import MAX_PLAYING, Audio

TONE = Sound(sine(220))
LOW, HIGH = Song("pulse2: o5 c"), Song("pulse2: o5 g")


@pytest.fixture
def studio():
    return Studio()


def key_heard(samples):
    return round(69 + 12 * np.log2(pitch(samples) / 440))


def test_an_effect_takes_one_voice_and_the_music_returns_in_time(studio):
    studio.audio.music(Song("pulse2: o5 c d e f triangle: v4 o2 a1"))
    studio.stereo(15)
    studio.audio.play(Song("pulse2: o6 a4. noise: r1"), priority=-100)
    during, after = studio.left(45), studio.left(60)
    assert key_heard(during) == 93
    assert strength(during, hertz_of(74)) < 0.002 < strength(during, 110) / 10
    assert [key_heard(half) for half in np.split(after, 2)] == [76, 77]
    assert np.abs(between(after, 0.4995, 0.5)).max() < 0.08  # The gap between notes is where it was written.


@pytest.mark.parametrize(("priority", "heard"), [(0, 72), (1, 72), (2, 79)])
def test_a_busy_voice_goes_only_to_a_higher_priority(studio, priority, heard):
    first, second = studio.audio.play(LOW, priority=1), studio.audio.play(HIGH, priority)
    assert (first.playing, second.playing) == (heard == 72, heard == 79)
    assert key_heard(studio.left(20)) == heard


def test_an_effect_restarts_itself(studio):
    first = studio.audio.play(LOW)
    studio.stereo(20)
    studio.audio.play(LOW)
    assert not first.playing
    assert studio.left(29)[-800:].std() > 0.1


def test_an_effect_keeps_the_voices_that_it_can_get(studio):
    studio.audio.play(HIGH, priority=1)
    studio.audio.play(Song("pulse2: o5 c triangle: o2 a"))
    samples = studio.left(20)
    assert strength(samples, hertz_of(72)) < 0.002 < strength(samples, 110) / 10


def test_a_loop_gives_way_and_comes_back(studio):
    studio.audio.play(LOW, loop=True)
    studio.audio.play(HIGH, volume=0.5)
    assert [key_heard(studio.left(30)) for _ in range(3)] == [79, 72, 72]


def test_a_silent_loop_holds_no_voice(studio):
    studio.audio.play(LOW, priority=5, volume=0, loop=True)
    studio.audio.play(HIGH)
    assert key_heard(studio.left(20)) == 79


def test_never_more_than_four_voices_sound(studio):
    rng = random.Random(1)
    names = ["c", "c+", "d", "d+", "e", "f", "f+", "g", "g+", "a", "a+", "b"]
    songs = [Song(f"{rng.choice(['pulse1', 'pulse2', 'triangle'])}: o5 {name}2") for name in names]
    counts = set()
    for _ in range(20):
        for song in rng.sample(songs, 6):
            studio.audio.play(song, rng.randrange(5), loop=rng.random() < 0.1)
        samples = studio.left(12)[200:]
        counts.add(np.count_nonzero(strength(samples, hertz_of(np.arange(72, 84))) > 0.01))
    assert max(counts) == 3  # The fourth is noise, which has no pitch to count.


def test_recordings_all_sound_at_once(studio):
    for i in range(1, 13):
        studio.audio.play(Sound(sine(300 * i, level=0.05)), priority=i % 3)
    assert strength(studio.left(30), 300 * np.arange(1, 13)) == pytest.approx(0.05, abs=0.001)


@pytest.mark.parametrize(("pan", "sides"), [(0, (1, 1)), (-1, (1, 0)), (7, (0, 1)), (0.5, (0.5**0.5, 1))])
@pytest.mark.parametrize("sound", [TONE, LOW])
def test_volume_and_pan_scale_each_side(studio, sound, pan, sides):
    studio.audio.play(sound, 0, 0.5, pan)
    assert np.allclose(studio.stereo(5), render(sound, 5)[:, None] * 0.5 * np.array(sides), atol=1e-6)


def test_music_and_effects_have_their_own_volumes(studio):
    audio = studio.audio
    audio.music(TONE)
    audio.play(Sound(sine(1000)))
    audio.volume, audio.music_volume, audio.effects_volume = 0.5, 0.4, 0.8
    assert strength(studio.left(20), [220, 1000]) == pytest.approx([0.1, 0.2], abs=0.001)
    audio.stop_effects()
    assert strength(studio.left(20)[800:], [220, 1000]) == pytest.approx([0.1, 0], abs=0.001)


def test_muting_keeps_time_and_pausing_does_not(studio):
    music = studio.audio.music(Song("o5 c d e f"))
    studio.audio.muted = True
    assert not studio.stereo(30).any()
    studio.audio.muted, music.paused = False, True
    assert not studio.stereo(30).any()
    music.paused = False
    assert music.time == 0.5
    assert key_heard(studio.left(30)) == 74


@pytest.mark.parametrize("sound", [TONE, Song("triangle: o3 a&")])
def test_a_loop_follows_its_pitch_and_no_change_clicks(studio, sound):
    loop = studio.audio.play(sound, loop=True)
    parts = [studio.left(7)]
    for name, value in [
        ("volume", 0.2),
        ("volume", 1),
        ("pan", 1),
        ("pan", 0),
        ("paused", True),
        ("paused", False),
    ]:
        setattr(loop, name, value)
        parts.append(studio.left(4))
    loop.pitch = 1.5
    parts.append(studio.left(90))
    assert cents(pitch(parts[-1][800:]), 330) < 1
    steepest = largest_jump(parts[-1][800:])
    loop.stop()
    parts.append(studio.left(3))
    assert largest_jump(np.concatenate(parts)) < 1.2 * steepest
    assert not parts[-1][800:].any()


def test_a_fade_is_steady_and_ends_on_time(studio):
    loop = studio.audio.play(TONE, loop=True)
    loop.stop(fade=1)
    samples = studio.left(59)
    assert [np.abs(between(samples, t, t + 0.005)).max() for t in (0.25, 0.5, 0.75)] == pytest.approx(
        [0.375, 0.25, 0.125], abs=0.012
    )
    assert loop.playing
    studio.stereo(1)
    assert not loop.playing


def test_music_cross_fades_and_carries_on_when_asked_for_again(studio):
    old = studio.audio.music(TONE)
    studio.stereo(10)
    assert studio.audio.music(TONE) is old
    studio.audio.music(Sound(sine(1000)), fade=1)
    assert strength(between(studio.left(60), 0.45, 0.55), [220, 1000]) == pytest.approx(0.25, abs=0.02)
    assert not old.playing
    studio.audio.music(None)
    assert not studio.stereo(3)[800:].any()


def test_a_loud_mix_is_turned_down_without_distortion_and_recovers(studio):
    for _ in range(12):
        studio.audio.play(TONE)
    samples = studio.left(60)
    assert 0.99 < np.abs(samples).max() <= 1
    assert strength(samples[800:], [440, 660, 1100]).max() < 0.002
    studio.stereo(70)
    studio.audio.play(TONE)
    assert np.array_equal(studio.left(5), render(TONE, 5))


def play_at_random(audio, steps, after_step=lambda step: None):
    rng = random.Random(3)
    audio.music(Song("pulse2: l16 cdefg noise: @e0,50,0 cc"))
    playback = audio.play(TONE, loop=True)
    for step in range(steps):
        if rng.random() < 0.2:
            playback = audio.play(rng.choice([TONE, LOW, HIGH]), rng.randrange(3), rng.random())
        playback.pitch = rng.uniform(0.8, 2)
        audio.advance()
        after_step(step)
        yield playback.playing, playback.time


def test_samples_do_not_depend_on_how_often_they_are_taken():
    def take_every(interval):
        audio, parts = Audio(), []
        with Capture(audio) as capture:
            list(play_at_random(audio, 100, lambda step: step % interval or parts.append(capture.take())))
        audio.advance()
        return np.concatenate([*parts, capture.take()])

    assert take_every(1).shape == (80_000, 2)
    assert np.array_equal(take_every(1), take_every(37))


def test_a_game_sees_the_same_whether_or_not_anyone_listens(studio):
    studio.audio.muted = True
    heard = list(play_at_random(Studio().audio, 200))
    assert heard == list(play_at_random(Audio(), 200)) == list(play_at_random(studio.audio, 200))


def test_memory_stays_level():
    steps = play_at_random(Audio(), 12_000)
    tracemalloc.start()
    try:
        sizes = [tracemalloc.get_traced_memory()[0] for step, _ in enumerate(steps) if step % 3000 == 2999]
    finally:
        tracemalloc.stop()
    assert sizes[-1] - sizes[0] < 20_000


def test_past_the_limit_the_oldest_effect_stops_and_not_the_music():
    audio = Audio()
    music = audio.music(TONE)
    loops = [audio.play(TONE, loop=True) for _ in range(MAX_PLAYING + 9)]
    assert music.playing
    assert [loop.playing for loop in loops] == [False] * 10 + [True] * (MAX_PLAYING - 1)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda audio: audio.play("boom.wav"), TypeError, "glcore.Sound"),
        (lambda audio: audio.music("c d e"), TypeError, "glcore.Song"),
        (lambda audio: audio.music(HIGH, fade=-1), ValueError, "-1"),
        (lambda audio: audio.play(HIGH, delay=-1), ValueError, "delay in seconds is -1"),
        (lambda audio: audio.music(HIGH, loop_start=0.5), ValueError, "before the end, at 0.5"),
        (lambda audio: audio.music(LOW, volume=0, loop_start=-1), ValueError, "loop_start is -1"),
        (lambda audio: setattr(audio.music(LOW), "time", 30), ValueError, "time is 30.* 0 to 0.5"),
        (lambda audio: audio.play(HIGH, priority="high"), TypeError, "priority"),
        (lambda audio: audio.play(HIGH, volume=100), ValueError, "volume is 100"),
        (lambda audio: audio.play(HIGH, pan=float("nan")), ValueError, "pan"),
        (lambda audio: setattr(audio, "music_volume", -1), ValueError, "music_volume"),
    ],
)
def test_a_refused_call_changes_nothing(studio, call, error, words):
    studio.audio.music(LOW)
    with pytest.raises(error, match=words):
        call(studio.audio)
    assert np.array_equal(studio.left(5), render(LOW, 5))


def test_playing_unheard_loads_neither_the_mixer_nor_a_sound_library():
    script = (
        "import sys, glcore; from glcore.audio.service import Audio\n"
        "audio = Audio(); audio.music(glcore.Song('c')); audio.advance()\n"
        "assert not {'miniaudio', 'soundfile', 'soxr', 'glcore.audio.mixer'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize("sound", [Song("t120 o4 a2"), Sound(sine(440))], ids=["song", "sound"])
@pytest.mark.parametrize("by_asking_again", [False, True])
def test_a_loop_that_is_switched_off_plays_on_to_its_end(studio, sound, by_asking_again):
    music = studio.audio.music(sound)
    studio.left(2 * 60 + 20)
    if by_asking_again:
        studio.audio.music(sound, loop=False)
    else:
        music.loop = False
    heard = studio.left(39)
    assert music.playing
    assert np.abs(heard[-800:]).max() > 0.1
    studio.left(1)
    assert not music.playing
