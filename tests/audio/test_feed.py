"""The game and the device on simulated clocks."""

import sys

import numpy as np
import pytest
from support.listening import between, cents, hertz_of, largest_jump, onsets, pitch, render, sine

from glcore import Song, Sound
from glcore.audio import SAMPLE_RATE, STEP_SAMPLES
from glcore.audio.feed import MAX_LEAD_SAMPLES, Feed
from glcore.audio.service import Audio

TONE = Sound(sine(220))
CLICK = Sound(np.full(40, 0.5))


def listen(step_times, update, block=480):
    """Run steps at the given times beside a device; return its left channel and the lead at each step."""
    audio, feed = Audio(), Feed()
    audio.listeners.append(feed.push)
    blocks, leads = [], []
    for step, time in enumerate(step_times):
        while len(blocks) * block < time * SAMPLE_RATE:
            blocks.append(feed.pull(block))
        leads.append(feed.lead)
        update(audio, step)
        audio.advance()
    return np.frombuffer(b"".join(blocks), np.float32)[::2], np.array(leads)


def music(song):
    return lambda audio, step: step or audio.music(song)


def clicks(audio, step):
    if step % 12 == 0:
        audio.play(CLICK)


@pytest.mark.parametrize("block", [1, 100, 384, 441, 1024])
def test_the_samples_are_the_same_whatever_the_block_size(block):
    song = Song("pulse1: l16 cdefg noise: @e0,50,0 cc")
    audio, feed = Audio(), Feed()
    audio.listeners.append(feed.push)
    audio.music(song)
    heard = b""
    while len(heard) < 20 * STEP_SAMPLES * 8:
        while feed.lead < block:
            audio.advance()
        heard += feed.pull(block)
    assert np.array_equal(np.frombuffer(heard, np.float32)[::2][:16_000], render(song, 20, loop=True))


@pytest.mark.parametrize("frames_a_second", [30, 60, 144])
@pytest.mark.parametrize("block", [480, 960])
def test_a_click_every_200_ms_is_even_despite_jitter(frames_a_second, block):
    frames = np.ceil(np.arange(600) * frames_a_second / 60).astype(int)
    jitter = np.random.default_rng(0).uniform(0, 0.004, frames[-1] + 1)
    samples, _ = listen(frames / frames_a_second + jitter[frames], clicks, block)
    found = onsets(samples)
    assert len(found) == 50
    # The queue grows by a step when jitter first needs it, and the rest are exact.
    assert np.count_nonzero(np.diff(found[1:]) != SAMPLE_RATE // 5) <= 1


@pytest.mark.parametrize("steps_a_second", [45, 59.94, 60.3, 75])
def test_drift_neither_breaks_the_sound_nor_builds_up_latency(steps_a_second):
    samples, leads = listen(np.arange(1500) / steps_a_second, music(TONE))
    assert largest_jump(samples) < 1.01 * largest_jump(sine(220))
    assert cents(pitch(samples[-SAMPLE_RATE:]), 220) < 5
    assert leads.mean() < (STEP_SAMPLES * 1.5 if steps_a_second < 61 else MAX_LEAD_SAMPLES)


def test_the_music_stays_with_a_game_whose_clock_drifts():
    beat = Sound(np.pad(np.full(40, 0.5), (0, SAMPLE_RATE - 40)))
    steps_a_second = 59.88
    samples, _ = listen(np.arange(3640) / steps_a_second, music(beat))
    # Left alone, the sixtieth beat would be 120 ms early.
    assert onsets(samples)[60] / SAMPLE_RATE == pytest.approx(3600 / steps_a_second, abs=0.06)


def test_a_slow_frame_leaves_no_gap_and_latency_falls_again():
    times = np.arange(300) / 60
    times[60:69] = times[69]
    samples, leads = listen(times, music(TONE))
    assert np.abs(samples[: 1200 * 190].reshape(-1, 1200)).max(axis=1).min() > 0.49
    assert largest_jump(samples) < 1.01 * largest_jump(sine(220))
    assert leads[-30:].mean() < 1.5 * STEP_SAMPLES


def test_an_effect_that_starts_in_a_skipped_step_is_heard():
    times = np.arange(40) / 60
    times[10:20] = times[20]
    samples, _ = listen(times, lambda audio, step: step == 18 and audio.play(Sound(np.full(4000, 0.5))))
    assert samples[onsets(samples)] == pytest.approx([0.5], abs=0.001)


def test_a_stall_fades_out_and_resumes_from_the_games_place():
    times = np.arange(70) / 60
    times[30:] += 5
    switch_interval = sys.getswitchinterval()
    samples, _ = listen(times, music(Song("triangle: o3 c d e f")))
    assert not between(samples, 1, 5.45).any()
    assert cents(pitch(between(samples, 5.55, 5.95)), hertz_of(50)) < 5
    assert largest_jump(samples) < 0.03
    assert sys.getswitchinterval() == switch_interval


def test_a_device_that_stops_pulling_makes_nothing_pile_up():
    audio, feed = Audio(), Feed()
    audio.listeners.append(feed.push)
    for _ in range(300):
        audio.play(CLICK)
        audio.advance()
    assert feed.lead <= MAX_LEAD_SAMPLES + STEP_SAMPLES
    assert len(feed._mixer._playheads) <= 2
