"""On llvmpipe a long draw call is made in shares, which must not change the picture."""

import numpy as np
import pytest
from support.pixels import solid

import glcore

SIDE = 300  # More sprites than one shared record serves.
COLORS = np.random.default_rng(4).integers(0, 256, (SIDE * SIDE, 3), np.uint8)
CENTRES = np.indices((SIDE, SIDE))[::-1].reshape(2, -1).T + 0.5
DOT = solid((255, 255, 255), 1, 1)


def as_calls(gfx, centres, colors):
    for (x, y), color in zip(centres.tolist(), colors.tolist(), strict=True):
        gfx.draw(DOT, x, y, color=color)


def as_columns(gfx, centres, colors):
    gfx.draw_many(DOT, centres, color=colors)


def as_a_picture(gfx, centres, colors):
    with gfx.record() as picture:
        as_columns(gfx, centres, colors)
    gfx.draw_picture(picture)


WAYS = pytest.mark.parametrize("draw", [as_calls, as_columns, as_a_picture])


@WAYS
def test_each_sprite_of_a_long_run_is_drawn_once_as_runs_shrink_and_grow(api, draw):
    with glcore.offscreen(SIDE, SIDE, api=api) as gfx:
        for count in (SIDE * SIDE, 4095, 4096, 30_001, 5000):
            gfx.clear("transparent")
            translucent = np.column_stack([COLORS[:count] & 0, COLORS[:count, 0]])
            draw(gfx, CENTRES[:count], translucent)
            alphas = gfx.read()[..., 3].ravel()
            assert alphas[:count].tolist() == COLORS[:count, 0].tolist()
            assert not alphas[count:].any()
            assert gfx.finish().draw_calls == 1


@WAYS
def test_a_long_run_keeps_its_order(api, draw):
    places = np.random.default_rng(5).integers(0, 2000, 8000)
    with glcore.offscreen(SIDE, SIDE, api=api) as gfx:
        draw(gfx, CENTRES[places], COLORS[:8000])
        expected = np.zeros((SIDE * SIDE, 3), np.uint8)
        for place, color in zip(places, COLORS, strict=False):
            expected[place] = color
        assert np.array_equal(gfx.read()[..., :3].reshape(-1, 3), expected)
