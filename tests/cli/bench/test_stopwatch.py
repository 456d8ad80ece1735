from types import SimpleNamespace

import pytest

from glcore.cli.bench.stopwatch import Stopwatch


class Clock:
    def __init__(self):
        self.now = 0.0

    def __call__(self):
        return self.now

    def pass_time(self, seconds):
        self.now += seconds


def test_a_frame_is_clear_draw_and_wait_but_not_getting_ready():
    clock = Clock()
    watch = Stopwatch([0], lambda: clock.pass_time(1), lambda: clock.pass_time(4), clock)
    for _ in watch.frames():
        clock.pass_time(100)
        with watch:
            clock.pass_time(2)
    assert watch.seconds == [7]


def test_warm_up_and_the_comparison_frame_are_left_out_of_the_median():
    clock = Clock()
    watch = Stopwatch([0, 0, 0], clock=clock)
    costs = {1: 500, 2: 500, 3: 1, 4: 90, 5: 2, 0: 500}
    drawn = []
    for frame in watch.frames():
        drawn.append(frame)
        with watch:
            clock.pass_time(costs[frame])
    assert drawn == list(costs)
    assert watch.milliseconds == 2000


def test_a_turn_ends_with_the_frame_that_uses_up_its_time():
    clock = Clock()
    watch = Stopwatch([10, 4], clock=clock)
    for _ in watch.frames():
        with watch:
            clock.pass_time(3)
    assert len(watch.seconds) == 4 + 2


def test_statistics_are_those_of_a_usual_frame():
    uploads = iter([900, 900, 5, 700, 5, 900])
    watch = Stopwatch([0, 0, 0], end=lambda: SimpleNamespace(uploaded_bytes=next(uploads)))
    for _ in watch.frames():
        with watch:
            pass
    assert watch.usual("uploaded_bytes") == 5


def test_a_failing_frame_keeps_its_own_error():
    watch = Stopwatch([0], end=lambda: 1 / 0)
    with pytest.raises(KeyError), watch:
        raise KeyError
