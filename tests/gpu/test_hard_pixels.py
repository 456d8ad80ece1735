"""Pixel art stays hard wherever it lands, even on a driver that moves vertices to a grid."""

import numpy as np
import pytest
from support.drivers import imitate_a_card

import glcore

CELL, ACROSS = 32, 48  # 2,304 sprites a frame
CHECKS = np.where(np.indices((4, 4)).sum(axis=0)[..., None] % 2, (255, 0, 0), (0, 255, 0)).astype(np.uint8)
CORNERS = np.array([(0, 0), (1, 0), (0, 1), (1, 1)])


@pytest.fixture(params=["as it is", "like a card"])
def canvas(request, api, monkeypatch):
    if request.param == "like a card":
        imitate_a_card(monkeypatch)
    with glcore.offscreen(CELL * ACROSS, CELL * ACROSS, api=api) as gfx:
        yield gfx


def places(seed):
    """One in each cell. Half are on the grids that drivers snap to, where samples tie."""
    rng = np.random.default_rng(seed)
    offsets = rng.random((ACROSS**2, 2))
    steps = rng.choice([2, 16, 128, 256], (ACROSS**2 // 2, 1))
    offsets[::2] = np.round(offsets[::2] * steps) / steps
    return np.indices((ACROSS, ACROSS)).reshape(2, -1).T * CELL + 6 + offsets


def cells_of(gfx):
    return (
        gfx.read()[..., :3].reshape(ACROSS, CELL, ACROSS, CELL, 3).swapaxes(1, 2).reshape(-1, CELL, CELL, 3)
    )


def test_no_two_texels_are_ever_blended(canvas):
    art = glcore.Texture(CHECKS, smooth=False)
    ways = {
        "sprite": lambda x, y: canvas.draw(art, x, y, scale=3, anchor=(0, 0)),
        "turned": lambda x, y: canvas.draw(art, x + 9, y + 9, angle=x * y, scale=2.7),
        "tiled": lambda x, y: canvas.tiled(art, x, y, 13, 13),
        "mesh": lambda x, y: canvas.strip(CORNERS * 12 + (x, y), "white", uv=CORNERS, texture=art),
    }
    for seed, (name, draw) in enumerate(ways.items()):
        canvas.clear("black")
        for x, y in places(seed).tolist():
            draw(x, y)
        cells = cells_of(canvas)
        assert cells.any(axis=(1, 2, 3)).all()
        blurred = ((cells > 0) & (cells < 255)).any(axis=(1, 2, 3)).sum()
        assert blurred == 0, f"{name}: {blurred} of {len(cells)} are blurred"


def test_at_a_whole_scale_every_texel_is_the_same_size(canvas):
    art = glcore.Texture(CHECKS, smooth=False)
    for scale in (1, 3, -2):
        canvas.clear("black")
        canvas.draw_many(art, places(abs(scale)) + 8, scale=scale)
        wanted = CHECKS.repeat(abs(scale), axis=0).repeat(abs(scale), axis=1)  # A half turn leaves it alike.
        uneven = sum(
            not np.array_equal(cell[cell.any(axis=(1, 2))][:, cell.any(axis=(0, 2))], wanted)
            for cell in cells_of(canvas)
        )
        assert uneven == 0, f"at scale {scale}, {uneven} are uneven"
