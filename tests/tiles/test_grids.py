import numpy as np
import pytest
from numpy.testing import assert_array_equal
from support.maps import FLIP_DIAGONAL, compose, drawn, open_map, tile_layer, tileset
from support.worlds import inside

import glcore

DIAMOND = [(6, 0), (12, 4), (6, 8), (0, 4)]
# For 12 x 8 cells in 40 rows: the map's fields, the top left of each cell's box, and the cell within that.
LAYOUTS = {
    "isometric": ({}, lambda x, y: (234 + 6 * (x - y), 4 * (x + y)), DIAMOND),
    "staggered y odd": ({}, lambda x, y: (12 * x + 6 * (y % 2), 4 * y), DIAMOND),
    "staggered x even": ({}, lambda x, y: (6 * x, 8 * y + 4 * (1 - x % 2)), DIAMOND),
    "hexagonal y even": (
        {"hexsidelength": 4},
        lambda x, y: (12 * x + 6 * (1 - y % 2), 6 * y),
        [(6, 0), (12, 2), (12, 6), (6, 8), (0, 6), (0, 2)],
    ),
    "hexagonal x odd": (
        {"hexsidelength": 6},
        lambda x, y: (9 * x, 8 * y + 4 * (x % 2)),
        [(3, 0), (9, 0), (12, 4), (9, 8), (3, 8), (0, 4)],
    ),
}
every_layout = pytest.mark.parametrize("layout", LAYOUTS)
ROWS = np.random.default_rng(0).integers(0, 5, (40, 45))


def build(folder, layout, *layers, size=(14, 13)):
    tiles, pictures = tileset(folder, size)
    fields = dict(zip(("orientation", "staggeraxis", "staggerindex"), layout.split(), strict=False))
    fields |= LAYOUTS[layout][0] | {"tilewidth": 12, "tileheight": 8}
    return open_map(folder, list(layers) or [tile_layer(ROWS)], [tiles], **fields), pictures


@every_layout
def test_tiles_stand_on_their_cells_and_are_drawn_from_the_top_down(gfx, tmp_path, layout):
    (level, pictures), corner = build(tmp_path, layout), LAYOUTS[layout][1]
    places = sorted((*corner(x, y)[::-1], gid) for (y, x), gid in np.ndenumerate(ROWS) if gid)
    whole = compose([(pictures[gid], x, y + 8 - 13) for y, x, gid in places], (640, 640))
    for x, y in [(0, 0), (200, 3), (130, 110), (250, 290), (470, 150)]:
        assert_array_equal(drawn(gfx, level, shift=(-x, -y)), whole[y : y + 64, x : x + 64])
    corners = np.array([corner(x, y) for y, x in np.ndindex(ROWS.shape)])
    assert level.bounds == (0, 0, *(corners.max(axis=0) + np.array([12, 8])))


@every_layout
def test_a_point_is_in_the_cell_whose_outline_holds_it(tmp_path, layout):
    (level, _), (_, corner, outline) = build(tmp_path, layout), LAYOUTS[layout]
    for x, y in np.random.default_rng(1).uniform(-100, 300, (200, 2)).tolist():
        left, top = corner(*level.cell_at(x, y))
        assert inside(outline, x - left, y - top)
        assert level.center_of(*level.cell_at(x, y)) == (left + 6, top + 4)


def test_isometric_objects_are_projected_and_stand_on_their_middles(gfx, tmp_path):
    objects = [
        {"gid": 1, "x": 24, "y": 8},
        {"gid": 2, "x": 16, "y": 12},
        {"x": 8, "y": 0, "width": 8, "height": 8},
    ]
    things = {"type": "objectgroup", "name": "things", "objects": objects}
    level, pictures = build(tmp_path, "isometric", tile_layer(np.zeros((4, 4), int)), things)
    assert_array_equal(
        drawn(gfx, level), compose([(pictures[2], 27 - 7, 14 - 13), (pictures[1], 36 - 7, 16 - 13)])
    )
    assert level.objects()[0].to_world() == (36, 16)
    assert level.objects()[2].rect == glcore.Rect.from_center(*level.center_of(1, 0), 12, 8)


def test_a_hexagon_turns_by_sixty_degrees(gfx, tmp_path):
    level, pictures = build(
        tmp_path, "hexagonal x odd", tile_layer([[1 | FLIP_DIAGONAL | 1 << 28]]), size=(12, 8)
    )
    assert_array_equal(drawn(gfx, level), compose([(pictures[1][::-1, ::-1], 0, 0)]))


@pytest.mark.parametrize(
    "ask",
    [
        lambda level: level.move((0, 0, 1, 1), 1, 1),
        lambda level: level.solid_grid,
        lambda level: level.flow_to((0, 0)),
        lambda level: level.touching(glcore.Rect(0, 0, 1, 1), "ground"),
    ],
)
def test_movement_says_that_it_needs_an_orthogonal_map(tmp_path, ask):
    with pytest.raises(glcore.GlcoreError, match="is isometric, and only orthogonal maps"):
        ask(build(tmp_path, "isometric")[0])
