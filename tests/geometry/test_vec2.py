import numpy as np
import pytest

from glcore import Vec2


def test_arithmetic_takes_any_pair_on_either_side():
    v = Vec2(3, 4)
    other = (1, 2)
    assert [v + other, other + v, v - other, other - v] == [(4, 6), (4, 6), (2, 2), (-2, -2)]
    assert [v * 2, 2 * v, v / 2, -v] == [(6, 8), (6, 8), (1.5, 2), (-3, -4)]
    assert isinstance(other + v, Vec2)
    assert v * other == (3, 8)


@pytest.mark.parametrize("rows", [2, 3])
def test_broadcasts_against_an_array_of_points(rows):
    v, points = Vec2(3, 4), np.ones((rows, 2))
    assert (points + v).tolist() == (v + points).tolist() == [[4, 5]] * rows
    assert (v - points).tolist() == [[2, 3]] * rows


def test_measures():
    assert Vec2(3, 4).length == 5
    assert Vec2(1, 1).distance_to((4, 5)) == 5
    assert Vec2(0, 2).angle == 90
    assert (Vec2(1, 2).dot((3, 4)), Vec2(1, 0).cross((0, 1))) == (11, 1)
    assert Vec2(0, 0).lerp((10, 20), 0.25) == (2.5, 5)


def test_zero_is_false_and_normalises_to_zero():
    assert not Vec2()
    assert Vec2(0, 1)
    assert Vec2().normalized() == (0, 0)
    assert Vec2(3e-200, 4e-200).normalized() == pytest.approx((0.6, 0.8))


def test_limited_only_shortens():
    assert Vec2(3, 4).limited(10) == (3, 4)
    assert Vec2(3, 4).limited(1) == pytest.approx((0.6, 0.8))


def test_positive_angles_turn_clockwise_on_screen():
    assert Vec2(1, 0).rotated(90) == pytest.approx((0, 1))
    assert Vec2.from_angle(-90, 5) == pytest.approx((0, -5))


@pytest.mark.parametrize("seed", range(5))
def test_reflection_flips_only_the_part_along_the_normal(seed):
    v, normal = (Vec2(*pair) for pair in np.random.default_rng(seed).normal(0, 9, (2, 2)))
    mirrored = v.reflected(normal)
    assert (mirrored.dot(normal), mirrored.cross(normal)) == pytest.approx((-v.dot(normal), v.cross(normal)))


@pytest.mark.parametrize("form", [tuple, list, np.array, Vec2._make])
def test_any_pair_multiplies_or_divides_each_axis(form):
    assert Vec2(6, 8) * form((2, 4)) == (12, 32)
    assert Vec2(6, 8) / form((2, 4)) == (3, 2)
    assert (Vec2(6, 8) * np.array([form((2, 4))] * 3)).tolist() == [[12, 32]] * 3
