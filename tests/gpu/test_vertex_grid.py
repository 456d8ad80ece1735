"""A driver's grid for vertices, however coarse, does not move what is drawn."""

import numpy as np
import pytest
from support.drivers import imitate_a_card
from support.pixels import assert_close, noise

import glcore
from glcore.gpu.vertex_grid import COARSE_GRID

CELL, ACROSS = 32, 12
ART = noise(0, 6, 7, opaque=True)
SOFT, HARD = glcore.Texture(ART), glcore.Texture(ART, smooth=False)
RIMMED = glcore.Texture(np.pad(ART, ((1, 1), (1, 1), (0, 0))))
WAYS = {
    "pixel art": lambda gfx, x, y: gfx.draw(HARD, x, y, scale=2),
    "smooth": lambda gfx, x, y: gfx.draw(SOFT, x, y, scale=1.7, angle=90),
    "turned": lambda gfx, x, y: gfx.draw(RIMMED, x, y, scale=2, angle=x * y),
    "tiled": lambda gfx, x, y: gfx.tiled(SOFT, x, y, 13.3, 9.6),
    "rect": lambda gfx, x, y: gfx.rect(x, y, 5.3, 8.6, "white"),
    "circle": lambda gfx, x, y: gfx.circle(x, y, 7.3, "white"),
}


def scattered(api, draw):
    corners = np.indices((ACROSS, ACROSS)).reshape(2, -1).T * CELL
    with glcore.offscreen(CELL * ACROSS, CELL * ACROSS, api=api) as gfx:
        gfx.clear("black")
        for x, y in (corners + CELL / 2 + np.random.default_rng(0).random(corners.shape)).tolist():
            draw(gfx, x, y)
        return gfx.read()


@pytest.mark.parametrize("way", WAYS)
def test_the_coarsest_driver_draws_the_same(api, way, monkeypatch):
    expected = scattered(api, WAYS[way])
    imitate_a_card(monkeypatch, steps=round(1 / COARSE_GRID))
    assert_close(scattered(api, WAYS[way]), expected, tolerance=2)


def test_a_turned_edge_is_as_exact_as_the_driver_can_make_it(gfx):
    """Zink and softpipe report a coarser grid than they have."""
    gfx.clear("black")
    with gfx.push():
        gfx.translate(10.5 + 1 / 40, 0)  # A grid of sixteenths rounds this to a pixel's centre.
        gfx.rotate(0.001)
        gfx.strip([(0, 0), (8, 0), (0, 8), (8, 8)], "white")
        gfx.draw(SOFT, 0, 20, anchor=(0, 0))
    mesh_row, sprite_row = gfx.read()[[4, 24], :, :3].any(axis=2)
    assert sprite_row.argmax() == mesh_row.argmax()
