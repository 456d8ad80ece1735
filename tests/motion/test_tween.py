from types import SimpleNamespace

import numpy as np
import pytest

from glcore import TaskList, Tween, Vec2
from glcore.motion.easing import EASINGS


def run(tween, *steps):
    tasks = TaskList()
    tasks.add(tween)
    for dt in steps:
        tasks.update(dt)
    return tasks


def test_ends_exactly_and_on_time():
    thing = SimpleNamespace(x=0.1)
    tasks = run(Tween(thing, 0.5, "out_elastic", x=0.7), *[1 / 60] * 29)
    assert len(tasks) == 1
    tasks.update(1 / 60)
    assert (thing.x, len(tasks)) == (0.7, 0)


def test_moves_every_kind_of_value():
    thing = SimpleNamespace(x=0, at=Vec2(0, 0), scale=1, color=None, tint="black", row=np.zeros(3))
    run(Tween(thing, 4, x=8, at=(4, 8), scale=(5, 9), color=(55, 55, 55), tint="#408000", row=4), 1)
    assert (thing.x, thing.at.y, thing.scale, thing.row.tolist()) == (2, 2, (2, 3), [1, 1, 1])
    assert (thing.color, thing.tint) == ((205, 205, 205, 255), (16, 32, 0, 255))


def test_a_vector_or_array_is_still_one_at_the_end():
    thing = SimpleNamespace(at=Vec2(0, 0), row=np.zeros(2))
    run(Tween(thing, 1, at=(4, 8), row=3), 1)
    assert (thing.at.y, thing.row.tolist()) == (8, [3, 3])


def test_starts_from_the_value_after_its_delay():
    thing = SimpleNamespace(x=0)
    tasks = run(Tween(thing, 2, lambda t: t * t, delay=1, x=50), 1)
    thing.x = 10
    tasks.update(1)
    assert thing.x == 20


@pytest.mark.parametrize("name", EASINGS)
def test_easings_run_from_0_to_1_without_jumps(name):
    values = np.array([EASINGS[name](t) for t in np.linspace(0, 1, 2001)])
    assert values[[0, -1]] == pytest.approx([0, 1])
    assert np.abs(np.diff(values)).max() < 0.02


def test_in_starts_slowly_and_out_ends_slowly():
    assert [EASINGS[name](0.25) for name in ("in_quad", "out_quad", "in_out_quad")] == [0.0625, 0.4375, 0.125]


def test_mistakes_are_named():
    thing = SimpleNamespace(x=None)
    with pytest.raises(ValueError, match="did you mean 'out_back'"):
        Tween(thing, 1, "outback", x=1)
    with pytest.raises(TypeError, match="no attribute 'y'"):
        Tween(thing, 1, y=1)
    with pytest.raises(ValueError, match="0 or more"):
        Tween(thing, -1, x=1)
    with pytest.raises(ValueError, match="cannot tween x from None"):
        run(Tween(thing, 1, x=1), 0.5)
