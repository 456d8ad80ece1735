import math
import random
from itertools import product

import numpy as np
import pytest

from glcore import Rect, Vec2, collide

Circle, Segment = collide.Circle, collide.Segment
BOX = Rect(0, 0, 10, 10)


def random_shape(kind, rng):
    x, y, a, b = (rng.uniform(1, 10) for _ in range(4))
    return Circle(x, y, a / 2) if kind is Circle else kind(x, y, a, b)


def moved(shape, by):
    x, y, *rest = shape
    if isinstance(shape, Segment):
        rest = by + rest
    return type(shape)(x + by.x, y + by.y, *rest)


def inside(shape, x, y):
    if isinstance(shape, Circle):
        return np.hypot(x - shape.x, y - shape.y) < shape.radius
    return (shape.left < x) & (x < shape.right) & (shape.top < y) & (y < shape.bottom)


@pytest.mark.parametrize(
    ("a", "b", "push"),
    [
        (Circle(5, -1, 3), BOX, (0, -2)),
        (Circle(13, 14, 10), BOX, (3, 4)),
        (Circle(9, 5, 2), BOX, (3, 0)),
        (Circle(3, 4, 5), Circle(0, 0, 5), (3, 4)),
        (Circle(0, 0, 1), Circle(0, 0, 2), (0, -3)),
        (Circle(5, 1, 3), Segment(0, 0, 10, 0), (0, 2)),
        (Circle(0, 0, 3), Segment(0, 0, 0, 0), (0, -3)),
        (Rect(8, 1, 5, 5), BOX, (2, 0)),
        (Segment(-5, 9, 15, 9), BOX, (0, 1)),
        (Segment(5, -1, 5, 9), Segment(0, 0, 10, 0), (0, 1)),
    ],
)
def test_push_out(a, b, push):
    assert collide.contact(a, b).push == pytest.approx(push)


@pytest.mark.parametrize(
    ("a", "b"),
    [
        (Rect(10, 0, 5, 5), BOX),
        (Circle(13, 14, 5), BOX),
        (Circle(6, 8, 5), Circle(0, 0, 5)),
        (Segment(5, 15, 15, 5), BOX),
        (Segment(0, 0, 9, 9), Segment(3, 3, 0, 6)),
        (Circle(math.nan, 5, 3), BOX),
        (Segment(5, 5, math.nan, 6), BOX),
    ],
)
def test_touching_and_nan_are_not_hits(a, b):
    assert not collide.overlaps(a, b)
    assert not collide.overlaps(b, a)


@pytest.mark.parametrize("kinds", list(product([Rect, Circle, Segment], repeat=2)))
def test_the_push_separates_and_no_shorter_move_does(kinds):
    rng, hits = random.Random(3), 0
    for _ in range(80):
        a, b = (random_shape(kind, rng) for kind in kinds)
        if found := collide.contact(a, b):
            hits += 1
            assert not collide.overlaps(moved(a, found.push * 1.0001), b)
            for angle in range(0, 360, 30):
                assert collide.overlaps(moved(a, Vec2.from_angle(angle, found.depth * 0.999)), b)
    assert hits > 10


@pytest.mark.parametrize("kind", [Rect, Circle])
def test_raycast_agrees_with_walking_along_the_ray(kind):
    rng = random.Random(4)
    for _ in range(150):
        ray, shape = random_shape(Segment, rng), random_shape(kind, rng)
        path = np.linspace(ray[:2], ray[2:], 5000)
        within = path[inside(shape, *path.T)]
        assert collide.raycast(ray, shape) == (pytest.approx(within[0], abs=0.01) if len(within) else None)


def test_raycast_finds_where_segments_cross():
    assert collide.raycast(Segment(0, 0, 8, 8), Segment(0, 4, 4, 0)) == (2, 2)


def test_bounce():
    assert collide.bounce((3, 4), (0, -7)) == (3, -4)
    assert collide.bounce((3, 4), (0, -1), restitution=0) == (3, 0)
    assert collide.bounce((3, -4), (0, -1)) == (3, -4)


def test_mistakes_are_named():
    with pytest.raises(TypeError, match="not a shape"):
        collide.overlaps((0, 0, 1, 1), BOX)
    with pytest.raises(ValueError, match="negative"):
        collide.overlaps(Circle(0, 0, -1), BOX)
