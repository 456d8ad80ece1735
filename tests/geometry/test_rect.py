import random
from itertools import product

import pytest

from glcore import Rect


def cells(rect):
    return set(product(range(rect.left, rect.right), range(rect.top, rect.bottom)))


def test_edges_and_middle():
    rect = Rect(10, 20, 30, 40)
    assert (rect.left, rect.top, rect.right, rect.bottom) == (10, 20, 40, 60)
    assert (rect.center, rect.size) == ((25, 40), (30, 40))
    assert Rect.from_center(25, 40, 30, 40) == rect
    assert rect.moved(1, -2) == (11, 18, 30, 40)


def test_inflating_keeps_the_middle_and_never_turns_it_inside_out():
    assert Rect(0, 0, 10, 4).inflated(1) == (-1, -1, 12, 6)
    assert Rect(0, 0, 10, 4).inflated(-3) == (3, 2, 4, 0)


def test_clamp_gives_the_nearest_point():
    assert [Rect(0, 0, 10, 4).clamp(point) for point in [(-5, 2), (20, 20), (3, 3)]] == [
        (0, 2),
        (10, 4),
        (3, 3),
    ]


def test_agrees_with_sets_of_cells():
    rng = random.Random(1)
    for _ in range(300):
        a, b = (Rect(*rng.choices(range(-3, 3), k=2), *rng.choices(range(1, 5), k=2)) for _ in "ab")
        shared, both = cells(a) & cells(b), cells(a) | cells(b)
        assert a.overlaps(b) == bool(shared)
        assert (cells(a.intersection(b)) == shared) if shared else a.intersection(b) is None
        assert {point for point in product(range(-4, 8), repeat=2) if point in a} == cells(a)
        xs, ys = zip(*both, strict=True)
        assert a.union(b) == (min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)


def test_a_rectangle_is_kept_inside_another():
    area = Rect(10, 20, 100, 50)
    assert [Rect(x, 60, 20, 10) in area for x in (9, 10, 90, 91)] == [False, True, True, False]
    assert Rect(95, 0, 20, 10).moved_into(area) == (90, 20, 20, 10)
    assert Rect(30, 0, 20, 70).moved_into(area) == (30, 10, 20, 70)
    with pytest.raises(TypeError, match="moved_into"):
        area.clamp(area)
