import random

import numpy as np
import pytest
from support.maps import FLIP_DIAGONAL, FLIP_Y, open_map, tile_layer, tileset, write_map

import glcore
from glcore import Rect

SOLID, ONE_WAY, LOW, PLAIN = 1, 2, 3, 4
ENTRIES = [
    {"id": 0, "properties": [{"name": "Solid", "type": "bool", "value": True}]},
    {"id": 1, "properties": [{"name": "one_way", "type": "bool", "value": True}]},
    {"id": 2, "objectgroup": {"objects": [{"x": 0, "y": 3, "width": 4, "height": 1}]}},
]


@pytest.fixture
def build(tmp_path):
    return lambda rows, **fields: open_map(
        tmp_path, [tile_layer(rows, **fields)], [tileset(tmp_path, tiles=ENTRIES)[0]]
    )


@pytest.mark.parametrize("speed", [9, 1000, 1e11])
def test_a_box_stops_flush_on_every_side_at_any_speed(build, speed):
    level = build(np.pad(np.zeros((3, 3), int), 1, constant_values=SOLID))
    box = Rect(8, 8, 3, 2)
    assert level.move(box, speed, 0) == ((13, 8, 3, 2), False, True, False, False)
    assert level.move(box, -speed, 0) == ((4, 8, 3, 2), True, False, False, False)
    assert level.move(box, 0, -speed) == ((8, 4, 3, 2), False, False, True, False)
    assert level.move(box, speed, speed) == ((13, 14, 3, 2), False, True, False, True)


def test_a_diagonal_move_meets_what_lies_on_the_diagonal(build):
    rows = np.zeros((40, 40), int)
    rows[20, 20] = rows[0, 30] = SOLID
    assert build(rows).move((1, 0, 2, 2), 150, 150) == ((151, 78, 2, 2), False, False, False, True)


@pytest.mark.parametrize("stride", [1, 0.1, 0.37])
def test_the_joins_of_floors_and_walls_never_catch(build, stride):
    floor, wall = build([[0] * 12, [SOLID] * 12]), build([[0, SOLID]] * 12)
    walker = climber = Rect(1.9, 1.9, 2.1, 2.1)
    for _ in range(40):
        walked, climbed = floor.move(walker, stride, 0.3), wall.move(climber, 0.3, stride)
        assert (walked.floor, walked.right, climbed.right, climbed.floor) == (True, False, True, False)
        walker, climber = walked.rect, climbed.rect
    assert walker.x == climber.y == pytest.approx(1.9 + 40 * stride)


def test_a_box_fits_a_gap_of_its_own_size_but_a_point_fits_no_join(build):
    level = build([[SOLID, 0, SOLID, SOLID]])
    assert level.move((4, -9, 4, 4), 0, 20).rect.y == 11
    assert level.move((12, -9, 0, 0), 0, 20).rect.y == 0


def test_a_one_way_tile_blocks_only_from_above(build):
    level = build([[ONE_WAY]])
    assert level.move((1, -9, 2, 2), 0, 20).rect.y == -2
    assert level.move((1, 9, 2, 2), 0, -20).rect.y == -11
    assert level.move((-9, 1, 2, 2), 20, 0).rect.x == 11


def test_collision_shapes_follow_flips_and_layer_offsets(build):
    level = build([[LOW, LOW | FLIP_Y, 0, LOW | FLIP_DIAGONAL]], offsety=100)
    assert level.move((1, 0, 2, 2), 0, 200).rect.bottom == 103
    assert level.move((5, 200, 2, 2), 0, -200).rect.top == 101
    assert level.move((9, 101, 1, 1), 20, 0).rect.right == 15


def test_a_box_inside_a_wall_can_leave_and_an_emptied_cell_lets_it_by(build):
    level = build([[SOLID, 0, SOLID]])
    assert level.move((1, 1, 2, 2), 20, 0).rect.right == 8
    level.set_tile("ground", 2, 0, 0)
    assert level.move((1, 1, 2, 2), 20, 0).rect.right == 23


def test_a_layer_is_made_solid_by_name_or_by_property(tmp_path, build):
    assert not build([[PLAIN]]).move((0, -9, 2, 2), 0, 20).floor
    assert build([[PLAIN]], properties=ENTRIES[0]["properties"]).move((0, -9, 2, 2), 0, 20).floor
    path = write_map(tmp_path, [tile_layer([[PLAIN]], visible=False)], [tileset(tmp_path)[0]])
    assert glcore.TileMap(path, solid="ground").move((0, -9, 2, 2), 0, 20).floor
    with pytest.raises(glcore.GlcoreError, match=r"nothing in .* is solid"):
        glcore.TileMap(path).move((0, -9, 2, 2), 0, 20)


def test_a_move_that_is_not_finite_is_refused(build):
    with pytest.raises(ValueError, match="finite"):
        build([[SOLID]]).move((0, 0, 1, 1), float("nan"), 0)


def test_a_wandering_box_never_enters_a_wall_or_leaves_the_room(build):
    rows = np.pad(np.random.default_rng(0).random((20, 20)) < 0.2, 1, constant_values=True).astype(int)
    rows[1:3, 1:3] = 0
    level, chance = build(rows), random.Random(0)
    walls = [Rect(x * 4, y * 4, 4, 4).inflated(-1e-5) for x, y in level.cells("ground")]
    box, seen = Rect(4, 4, 2.7, 3.3), set()
    for _ in range(1000):
        box = level.move(box, *(chance.choice([0, 1, 4, 90]) * chance.uniform(-1, 1) for _ in "xy")).rect
        assert level.bounds.contains(box.center)
        assert not any(map(box.overlaps, walls))
        seen.add(level.cell_at(*box.center))
    assert len(seen) > 60
