import copy

import numpy as np
import pytest
from support.worlds import inside, star

from glcore import Rect, Vec2, collide
from glcore.collide import Circle, Polygon, Segment

ELL = Polygon([(0, 0), (4, 0), (4, 6), (10, 6), (10, 10), (0, 10)])
RAMP = Polygon([(0, 10), (10, 0), (10, 10), (0, 10)])


def any_shape(rng):
    x, y, a, b = rng.uniform(1, 9, 4).tolist()
    return [Rect(x, y, a / 2, b / 2), Circle(x, y, a / 3), star(rng, x, y, 4, 3), star(rng, x, y, 5)][
        rng.integers(4)
    ]


def covered(shape, x, y):
    if isinstance(shape, Circle):
        return np.hypot(x - shape.x, y - shape.y) < shape.radius
    return inside(shape.corners if isinstance(shape, Rect) else shape.points, x, y)


def moved(shape, by):
    return (
        shape._replace(x=shape.x + by.x, y=shape.y + by.y) if isinstance(shape, Circle) else shape.moved(*by)
    )


def test_polygons_overlap_what_they_share_points_with():
    rng, (x, y) = np.random.default_rng(0), np.mgrid[-4:14:0.1, -4:14:0.1].reshape(2, -1)
    for _ in range(120):
        a, b = star(rng, *rng.uniform(2, 8, 2), 5), any_shape(rng)
        found = collide.contact(a, b)
        assert collide.overlaps(b, a) == (found is not None)
        if (covered(a, x, y) & covered(b, x, y)).any():
            assert found
        else:
            assert not found or found.depth < 0.5


def test_the_push_out_of_a_polygon_separates_and_no_much_shorter_move_does():
    rng, hits = np.random.default_rng(1), 0
    for _ in range(100):
        a, b = any_shape(rng), star(rng, 5, 5, 6)
        if found := collide.contact(a, b):
            hits += 1
            assert not collide.overlaps(moved(a, found.push * 1.0001), b)
            for angle in range(0, 360, 20):
                assert collide.overlaps(moved(a, Vec2.from_angle(angle, found.depth * 0.9)), b)
    assert hits > 50


@pytest.mark.parametrize(
    ("shape", "push"),
    [
        (Rect(3, 3, 4, 4), (1, -1)),
        (Circle(5, 5, 2), (1, -1)),
        (Rect(6, 5, 2, 2), (0, -1)),
        (Circle(1, 5, 0), (-1, 0)),
    ],
)
def test_a_nook_pushes_out_from_both_its_sides(shape, push):
    assert collide.contact(shape, ELL).push == pytest.approx(push)


@pytest.mark.parametrize(
    ("a", "b", "expected"),
    [
        (ELL, Rect(4, 0, 6, 6), False),
        (ELL, Circle(6, 4, 2), False),
        (ELL, Segment(4, -5, 4, 6), False),
        (ELL, Polygon([(4, 0), (14, 0), (14, 10), (10, 10), (10, 6), (4, 6)]), False),
        (RAMP, Rect(0, 0, 5, 5), False),
        (Polygon([(0, 0), (np.nan, 1), (5, 5), (0, 9)]), Rect(-9, -9, 30, 30), False),
        (ELL, ELL, True),
        (ELL, Segment(4, 6, 0, 10), True),
        (ELL, Rect(-1, -1, 20, 20), True),
        (ELL, Rect(1, 1, 1, 1), True),
        (Polygon([(0, 0), (9, 9), (9, 0), (0, 9)]), Circle(1, 4, 0.5), True),
    ],
)
def test_touching_a_polygon_is_no_hit_but_lying_within_one_is(a, b, expected):
    assert collide.overlaps(a, b) == collide.overlaps(b, a) == expected


def test_a_ray_enters_a_polygon_where_a_walk_along_it_does():
    rng = np.random.default_rng(2)
    for _ in range(150):
        ray, shape = Segment(*rng.uniform(-2, 12, 4)), star(rng, 5, 5, 5, rng.integers(3, 9))
        path = np.linspace(ray[:2], ray[2:], 5000)
        within = path[inside(shape.points, *path.T)]
        assert collide.raycast(ray, shape) == (pytest.approx(within[0], abs=0.01) if len(within) else None)


def test_a_polygon_is_a_value():
    assert collide.bounds(RAMP.moved(1, 2)) == (1, 2, 10, 10)
    assert collide.overlaps(ELL, ELL)
    assert {copy.deepcopy(ELL), Polygon(np.array(ELL.points))} == {ELL}
    with pytest.raises(ValueError, match="three or more"):
        Polygon([(0, 0), (1, 1)])


@pytest.mark.parametrize("is_tangled", [False, True])
def test_the_push_is_the_shortest_even_between_figures_with_many_corners(is_tangled):
    rng = np.random.default_rng(4)
    for _ in range(12):
        b = Polygon(rng.uniform(0, 10, (6, 2))) if is_tangled else star(rng, 5, 5, 6, 20)
        a = (
            star(rng, *rng.uniform(2, 8, 2), 4, 12)
            if rng.random() < 0.5
            else Circle(*rng.uniform(2, 8, 2), 2)
        )
        for first, second in (a, b), (b, a):
            if found := collide.contact(first, second):
                shorter = (Vec2.from_angle(angle, found.depth * 0.98) for angle in range(0, 360, 10))
                assert all(collide.overlaps(moved(first, push), second) for push in shorter)
                assert collide.contact(second, first).depth == pytest.approx(found.depth)
