import numpy as np
import pytest
from support.pixels import noise

import glcore
from glcore.base.color import rgba


def test_a_texture_copies_its_pixels(gfx):
    image = noise(0, 4, 4, opaque=True)
    texture, original = glcore.Texture(image), image.copy()
    image[:] = 0
    assert np.array_equal(gfx.read(texture), original)


def test_a_grid_skips_margins_and_spacing_row_by_row(gfx):
    image = noise(0, 2 + 3 * 4 + 2 * 2, 2 + 2 * 5 + 2, opaque=True)
    cells = glcore.Texture(image).grid(3, 2, margin=1, spacing=2)
    assert [cell.size for cell in cells] == [(4, 5)] * 6
    assert np.array_equal(gfx.read(cells[4]), image[8:13, 7:11])
    assert np.array_equal(gfx.read(cells[4].region(1, 2, 2, 2)), image[10:12, 8:10])


@pytest.mark.parametrize(
    ("error", "message", "mistake"),
    [
        (FileNotFoundError, "nowhere.png", lambda _: glcore.Texture("nowhere.png")),
        (TypeError, "uint8", lambda _: glcore.Texture(np.zeros((2, 2, 4)))),
        (ValueError, "shape", lambda _: glcore.Texture(np.zeros((2, 2, 5), np.uint8))),
        (ValueError, "at least one", lambda _: glcore.Texture.blank(0, 4)),
        (ValueError, "limit", lambda _: glcore.Texture.blank(100_000, 100_000)),
        (ValueError, "outside", lambda texture: texture.region(4, 4, 5, 1)),
        (TypeError, "whole number", lambda texture: texture.region(0.5, 0, 1, 1)),
        (ValueError, "does not divide", lambda texture: texture.grid(3, 1)),
        (ValueError, "4 x 2 but", lambda texture: texture.write(noise(0, 4, 2))),
    ],
)
def test_a_mistake_is_named(error, message, mistake):
    with pytest.raises(error, match=message):
        mistake(glcore.Texture.blank(8, 8))


@pytest.mark.parametrize(
    "color",
    ["#FF8000", "#ff8000ff", " #ff8000 ", (255, 128, 0), [254.6, 127.5, 0.2, 255], np.uint8([255, 128, 0])],
)
def test_every_spelling_of_a_colour(color):
    assert rgba(color) == b"\xff\x80\x00\xff"
