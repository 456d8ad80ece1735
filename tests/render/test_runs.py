import numpy as np

import glcore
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


def test_a_busy_target_leaves_the_canvas_its_runs(api):
    def programs_after(busy):
        with glcore.offscreen(256, 256, api=api) as gfx:
            programs = gfx._renderer.device.programs
            with gfx._renderer.device.open():
                programs.release()
            with gfx.target(glcore.Texture.blank(8, 8)):
                for _ in range(busy):
                    gfx.circle(4, 4, 4, "red")
                    gfx.ribbon([(0, 0), (8, 8)], 1, "red")
            gfx.circle(4, 4, 4, "red")
            gfx.ellipse(4, 4, 4, 2, "red")
            gfx.finish()
            return {kinds for kinds, *_ in programs._programs if kinds >> records.ELLIPSE & 1}

    assert programs_after(50) == programs_after(1)
