import numpy as np

from glcore.gpu import records
from glcore.render import runs

EXTRAS = 1 << records.FLASHES | 1 << records.GRADIENTS


def batch_of(kinds, rng):
    quads = np.frombuffer(rng.bytes(len(kinds) * records.QUAD.itemsize), records.QUAD).copy()
    quads["state"] = quads["state"] >> 4 << 4 | kinds
    return memoryview(quads.tobytes()), sum(1 << kind for kind in set(kinds.tolist()))


def test_runs_cover_a_batch_in_order_with_programs_that_can_draw_them():
    rng = np.random.default_rng(0)
    for most in rng.integers(1, 40, 200).tolist():
        kinds = np.repeat(rng.integers(len(records.KINDS), size=30, dtype="u4"), rng.integers(1, 4, 30))
        quads, held = batch_of(kinds, rng)
        found = runs.split(quads, held | EXTRAS, most)
        assert len(found) <= most + 1
        assert [number for first, end, _ in found for number in range(first, end)] == list(range(len(kinds)))
        assert all(program >> kind & 1 for first, end, program in found for kind in kinds[first:end].tolist())


def test_a_backdrop_does_not_pay_for_an_ellipse_or_a_gradient():
    kinds = np.array([records.SPRITE, records.GLYPH, records.ELLIPSE], "u4")
    quads, held = batch_of(kinds, np.random.default_rng(0))
    assert runs.is_mixed(held)
    assert runs.split(quads, held | EXTRAS, 9) == [
        (0, 2, 1 << records.SPRITE | 1 << records.GLYPH | 1 << records.FLASHES),
        (2, 3, 1 << records.ELLIPSE | 1 << records.GRADIENTS),
    ]
