import numpy as np
import pytest
from support.maps import open_map, tile_layer, tileset


@pytest.fixture
def level(tmp_path):
    tiles, _ = tileset(tmp_path, tiles=[{"id": 1, "type": "coin"}])
    groups = [{"type": "group", "name": name, "layers": [tile_layer([[0]], "roof")]} for name in "ab"]
    layers = [tile_layer([[1, 2], [2, 0]]), tile_layer([[3, 0], [0, 0]], "top", offsetx=4), *groups]
    return open_map(tmp_path, layers, [tiles])


def test_points_find_their_tiles(level):
    assert level.cell_at(-0.5, 7.9) == (-1, 1)
    assert level.cell_at(5, 0, "top") == (0, 0)
    assert [level.tile_at(5, 1).gid, level.tile_at(5, 1, "ground").gid] == [3, 2]
    assert level.tile_at(5, 5) is level.tile_at(-99, 0) is None
    assert level.cells("ground", type="coin") == [(1, 0), (0, 1)]


def test_a_cell_takes_a_tile_or_any_kind_of_integer(level):
    level.set_tile("ground", np.int64(1), 1, level.tile(4))
    level.layer("ground")[0, 0] = np.uint32(3)
    assert [level.get_tile("ground", 1, 1), level.get_tile("ground", 0, 0)] == [4, 3]


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        (("ground", 2, 0, 1), ValueError, "outside the 2 x 2"),
        (("ground", -1, 0, 1), ValueError, "outside the 2 x 2"),
        (("ground", 0, 0, 5), ValueError, "tile id 5"),
        (("ground", 0.5, 0, 1), TypeError, "whole column"),
        (("gruond", 0, 0, 1), ValueError, "its layers are 'ground'"),
        (("roof", 0, 0, 1), ValueError, "'a/roof', 'b/roof'"),
        (("a", 0, 0, 1), ValueError, "not a tile layer"),
    ],
)
def test_a_wrong_edit_is_explained_and_changes_nothing(level, arguments, error, message):
    with pytest.raises(error, match=message):
        level.set_tile(*arguments)
    assert level.get_tile("ground", 0, 0) == 1


def test_an_infinite_map_grows_where_tiles_are_put(tmp_path):
    level = open_map(tmp_path, [{"type": "tilelayer", "name": "a"}], [tileset(tmp_path)[0]], infinite=True)
    assert level.size == (0, 0)
    level.set_tile("a", -70, 5, 1)
    level.set_tile("a", -61, 6, 1)
    assert level.bounds == (-280, 20, 40, 8)
