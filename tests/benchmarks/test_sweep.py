import pytest

import glcore
from benchmarks.sweep.cases import FAMILIES
from benchmarks.sweep.inputs import Inputs
from benchmarks.sweep.timing import Timing
from glcore.cli.bench.workloads import HEIGHT, WIDTH


@pytest.mark.parametrize("family", FAMILIES)
def test_every_case_draws_something(family):
    blank = []
    with glcore.offscreen(WIDTH, HEIGHT) as gfx:
        for name, case in FAMILIES[family].cases.items():
            inputs = Inputs(gfx, 30)
            for frame in (1, 2):
                inputs.advance(frame)
                case(gfx, inputs)
                stats = gfx.finish()
            if not stats.draw_calls:
                blank.append(name)
    assert blank == (["measure"] if family == "text" else [])


def test_fresh_inputs_change_between_frames_and_the_rest_do_not():
    inputs = Inputs(None, 5)
    labels, same = inputs.labels, inputs.same_labels
    inputs.advance(1)
    assert "labels" in vars(inputs)  # Made already, and not when it is first timed.
    assert inputs.labels != labels
    assert inputs.same_labels == same


@pytest.mark.parametrize(
    ("ms", "cliffs"),
    [
        ([0.3, 2.9, 29], []),
        ([0.4, 4, 40], ["cost"]),
        ([0.1, 1, 100], ["growth"]),
        ([2, 200], ["cost", "growth"]),
    ],
)
def test_a_cliff_is_over_three_times_the_plain_case_or_steep_growth(ms, cliffs):
    assert Timing(ms, 1).cliffs(Timing([0.1, 1, 10], 1)) == cliffs
