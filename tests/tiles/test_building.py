import numpy as np
import pytest
from numpy.testing import assert_array_equal
from support.maps import FLIP_X, drawn, noise, picture_of

import glcore

PICTURES = {gid: noise(4, 4, gid) for gid in (1, 2, 3)}
TEXTURES = [glcore.Texture(pixels, smooth=False) for pixels in PICTURES.values()]


def test_a_map_from_an_array_draws_and_blocks(gfx):
    cells = np.array([[1, 0, 2 | FLIP_X], [3, 3, 2]])
    level = glcore.TileMap.from_array(cells, TEXTURES, solid=[2])
    assert_array_equal(drawn(gfx, level), picture_of(cells, PICTURES))
    assert (level.size, level.solid_grid.tolist()) == ((12, 8), [[False, False, True]] * 2)
    level.set_tile("tiles", 1, 0, 2)
    assert level.move((0, 0, 1, 1), 20, 0).rect.right == 4
    assert cells[0, 1] == 0


def test_it_takes_layers_animations_and_a_tile_size(gfx):
    tall = glcore.Texture(np.vstack([PICTURES[1], PICTURES[2]]), smooth=False)
    blinking = glcore.Animation(TEXTURES[1:], 1)
    layers = {"floor": [[0, 0], [2, 2]], "trees": np.array([[0, 0], [1, 0]], bool)}
    level = glcore.TileMap.from_array(layers, [tall, blinking], solid=1, tile_size=4)
    level.update(1.5)
    assert_array_equal(drawn(gfx, level), picture_of([[1, 0], [2, 3]], PICTURES))
    assert level.solid_grid.tolist() == [[False, False], [True, False]]


@pytest.mark.parametrize(
    ("cells", "options", "message"),
    [
        ([[1, 4]], {}, r"cells\[0, 1\] is 4; with 3 textures"),
        ([[-1]], {}, r"cells\[0, 0\] is -1"),
        ([[1.5]], {}, "whole number"),
        ([[np.nan]], {}, "whole number"),
        ([1, 2], {}, r"shape \(2,\)"),
        ([[1], [1, 2]], {}, "different lengths"),
        ({"a": [[1]], "b": [[1, 1]]}, {}, "one shape"),
        (np.broadcast_to(1, (9000, 9000)), {}, "the limit is"),
        ([[1]], {"solid": [0]}, "from 1 to 3"),
        ([[1]], {"tile_size": 0}, "tile_size is 0"),
    ],
)
def test_mistakes_are_named(cells, options, message):
    with pytest.raises(ValueError, match=message):
        glcore.TileMap.from_array(cells, TEXTURES, **options)


def test_numbers_taken_from_a_small_array_name_cells_and_tiles():
    cells = np.ones((40, 40), np.uint8)
    level = glcore.TileMap.from_array(cells, [glcore.Texture.blank(16, 16)])
    assert level.tile(cells[0, 0]).gid == 1
    assert level.center_of(np.uint8(30), np.int8(20)) == (30.5 * 16, 20.5 * 16)
    level.set_tile("tiles", 0, 0, np.float64(0))
    assert level.tile_at(1, 1) is None
