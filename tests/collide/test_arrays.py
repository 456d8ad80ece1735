import numpy as np
import pytest

from glcore import collide
from glcore.collide import arrays


def spoiled(values, rng, *oddities):
    values.flat[rng.choice(values.size, len(oddities), replace=False)] = oddities
    return values


def scatter(rng, n):
    return rng.uniform(-1, 1, (n, 2)) * 10 * n**0.5


LAYOUTS = {
    "even": lambda rng, n: (scatter(rng, n), 5),
    "mixed radii": lambda rng, n: (scatter(rng, n), rng.uniform(0, 9, n)),
    "every size": lambda rng, n: (scatter(rng, n), 10 ** rng.uniform(-6, 1, n)),
    "one huge": lambda rng, n: (scatter(rng, n), spoiled(np.full(n, 5.0), rng, 1e6, np.inf)),
    "outliers": lambda rng, n: (spoiled(scatter(rng, n), rng, 1e30, -1.7e308, 1.7e308, -1e12), 5),
    "nan": lambda rng, n: (
        spoiled(scatter(rng, n), rng, np.nan, np.inf),
        spoiled(np.full(n, 5.0), rng, np.nan),
    ),
    "tiny": lambda rng, n: (scatter(rng, n) * 1e-12 + rng.integers(2, size=(n, 1)), 5e-12),
    "a line": lambda rng, n: (rng.uniform(0, 9 * n, (n, 1)) * (0, 1), 5),
    "lattice": lambda rng, n: (rng.integers(n**0.5 * 3, size=(n, 2)), 2.5),
}


def every_pair(xy_a, radius_a, xy_b, radius_b):
    with np.errstate(all="ignore"):
        squared = ((xy_a[:, None] - xy_b) ** 2).sum(axis=2)
        return squared < (np.reshape(radius_a, (-1, 1)) + radius_b) ** 2


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("sizes", [(30, 40), (3, 900), (900, 3), (700, 500)])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_finds_exactly_what_testing_every_pair_does(layout, sizes):
    rng = np.random.default_rng(5)
    a, b = (LAYOUTS[layout](rng, n) for n in sizes)
    assert np.array_equal(collide.pairs(*a, *b), np.nonzero(every_pair(*a, *b)))
    assert np.array_equal(collide.pairs(*a), np.nonzero(np.triu(every_pair(*a, *a), 1)))


def count_tests(monkeypatch, kind):
    tested, overlap = [], kind.overlap

    def counting(*arguments):
        tested.append((hit := overlap(*arguments)).size)
        return hit

    monkeypatch.setattr(kind, "overlap", counting)
    return tested


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_work_is_in_proportion_to_the_circles(layout, monkeypatch):
    tested = count_tests(monkeypatch, arrays._Circles)
    rng = np.random.default_rng(6)
    collide.pairs(*LAYOUTS[layout](rng, 5000), *LAYOUTS[layout](rng, 5000))
    assert 0 < sum(tested) < 30 * 5000


def test_a_heap_gives_every_pair_once():
    assert np.array_equal(collide.pairs(np.zeros((300, 2)), 1), np.triu_indices(300, 1))


def test_takes_lists_single_points_and_nothing():
    i, j = collide.pairs((0, 0), 5, [(10, 0), (9, 0)], 5)
    assert (i.tolist(), j.tolist()) == ([0], [1])
    assert (
        np.shape(collide.pairs([], 1, [(0, 0)], 1))
        == np.shape(collide.pairs(np.zeros((200, 2)), 0))
        == (2, 0)
    )


def test_segments_hit_agrees_with_single_shapes():
    rng = np.random.default_rng(7)
    xy, radii = spoiled(scatter(rng, 200), rng, np.nan), rng.uniform(5, 30, 200)
    segments = [collide.Segment(*row) for row in [*rng.uniform(-99, 99, (2, 4)), (5, 5, 5, 5)]]
    circles = [collide.Circle(*at, radius) for at, radius in zip(xy, radii, strict=True)]
    expected = [any(collide.overlaps(circle, segment) for segment in segments) for circle in circles]
    assert collide.segments_hit(segments, xy, radii).tolist() == expected


def test_mistakes_are_named():
    with pytest.raises(ValueError, match=r"xy_a has shape \(4, 3\)"):
        collide.pairs(np.zeros((4, 3)), 1)
    with pytest.raises(ValueError, match=r"radius_b .* has 4 rows"):
        collide.pairs((0, 0), 1, np.zeros((4, 2)), [1, 2])
    with pytest.raises(ValueError, match="0 or more"):
        collide.pairs((0, 0), -1)
    with pytest.raises(TypeError, match="go together"):
        collide.pairs((0, 0), 1, (0, 0))


BOX_SIZES = {
    "even": lambda rng, n: rng.integers(0, 12, (n, 2)),
    "planks": lambda rng, n: np.tile([300, 0.1], (n, 1)),
    "posts and planks": lambda rng, n: rng.permuted(np.tile([100, 0.1], (n, 1)), axis=1),
    "one huge": lambda rng, n: np.vstack([[np.inf, 1e4], np.ones((n - 1, 2))]),
    "nan": lambda rng, n: np.where(rng.random((n, 2)) < 0.1, np.nan, 9),
}


def boxes(kind, rng, count):
    return np.column_stack([rng.integers(0, int(30 * count**0.5), (count, 2)), BOX_SIZES[kind](rng, count)])


@pytest.mark.parametrize("kind", BOX_SIZES)
@pytest.mark.parametrize("count", [3, 600])
def test_box_pairs_finds_what_testing_every_pair_finds(kind, count):
    def every_box_pair(a, b):
        a, b = a[:, None], b[None]
        return ((a[..., :2] < b[..., :2] + b[..., 2:]) & (b[..., :2] < a[..., :2] + a[..., 2:])).all(axis=2)

    rng = np.random.default_rng(8)
    a, b = boxes(kind, rng, 600), boxes("even", rng, count)
    assert np.array_equal(collide.box_pairs(a, b), np.nonzero(every_box_pair(a, b)))
    assert np.array_equal(collide.box_pairs(a), np.nonzero(np.triu(every_box_pair(a, a), 1)))


@pytest.mark.parametrize("kind", BOX_SIZES)
def test_the_work_is_in_proportion_to_the_boxes(kind, monkeypatch):
    tested = count_tests(monkeypatch, arrays._Boxes)
    found, _ = collide.box_pairs(boxes(kind, np.random.default_rng(9), 5000))
    assert 0 < sum(tested) < 30 * (5000 + len(found))


def test_box_pairs_takes_rects_and_names_mistakes():
    assert np.array_equal(collide.box_pairs((0, 0, 2, 2), [(2, 0, 1, 1), (1, 1, 1, 1)]), [[0], [1]])
    with pytest.raises(ValueError, match=r"boxes_b has shape \(1, 2\)"):
        collide.box_pairs([], [(1, 1)])
    with pytest.raises(ValueError, match="0 or more"):
        collide.box_pairs((0, 0, -1, 1))


def test_what_is_not_numbers_is_refused_rather_than_hitting_nothing():
    with pytest.raises(TypeError, match="radius_a is None"):
        collide.pairs([(0, 0), (1, 1)], None)
    with pytest.raises(ValueError, match=r"segments has shape \(4, 3\)"):
        collide.segments_hit(np.ones((4, 3)), (0, 0), 1)
