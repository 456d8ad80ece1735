import random

import numpy as np
import pytest
from support.probes import FakeClock

from glcore.runtime.pacing import MAX_STEPS_PER_FRAME, Pacer


def play(frame_times, reported_rate):
    """For frames that begin at these times: the steps that each runs, and the game time that it shows."""
    clock = FakeClock()
    origin, pacer, steps, shown = clock.now, Pacer(clock), [], []
    for time in frame_times:
        clock.now = origin + time
        steps.append(pacer.steps_due(reported_rate))
        assert 0 < pacer.step_fraction <= 1
        shown.append(sum(steps) - 1 + pacer.step_fraction)
    return steps, np.array(shown)


def screen(rate, jitter=0.0, frames=3000):
    chance = random.Random(1)
    return [frame / rate + chance.uniform(-jitter, jitter) for frame in range(1, frames + 1)]


@pytest.mark.parametrize(
    ("rate", "jitter", "reported"),
    [(59.94, 0, 60), (59.94, 3e-4, 59), (60, 3e-4, 60), (60, 3e-4, 0), (60.05, 3e-4, 60), (60, 3e-4, 144)],
)
def test_a_screen_near_60_hertz_runs_one_step_in_every_frame(rate, jitter, reported):
    steps, shown = play(screen(rate, jitter), reported)
    assert set(steps) == {1}
    assert np.diff(shown) == pytest.approx(1)


@pytest.mark.parametrize("rate", [30, 50, 75, 120, 144, 240])
def test_other_screens_move_evenly_and_at_the_right_speed(rate):
    _, shown = play(screen(rate, jitter=1e-4), rate)
    assert np.diff(shown) == pytest.approx(60 / rate)


@pytest.mark.parametrize("rate", [23, 55, 57, 63, 100, 500])
def test_game_time_follows_the_clock_at_any_frame_rate(rate):
    steps, _ = play(screen(rate, jitter=5e-4), 60)
    assert sum(steps) == pytest.approx(3000 / rate * 60, rel=0.006)


def test_a_stall_is_caught_up_only_so_far():
    steps, _ = play([1 / 60, 5, 5 + 1 / 60, 5 + 2 / 60], 60)
    assert steps == [1, MAX_STEPS_PER_FRAME, 1, 1]


@pytest.mark.parametrize(("reported", "rate"), [(0, 60), (60, 60), (144, 144)])
def test_without_vsync_the_limiter_keeps_the_rate(reported, rate):
    clock = FakeClock()
    origin, pacer = clock.now, Pacer(clock)
    for _ in range(600):
        clock.now += 0.002
        pacer.wait(reported)
    assert 600 / (clock.now - origin) == pytest.approx(rate, rel=0.005)


def test_with_vsync_the_limiter_never_sleeps():
    clock = FakeClock()
    clock.sleep = lambda seconds: pytest.fail(f"slept for {seconds}")
    pacer = Pacer(clock)
    for _ in range(600):
        clock.now += 1 / 60.05
        pacer.wait(60)
