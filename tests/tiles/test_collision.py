import random

import numpy as np
import pytest
from support.maps import FLIP_DIAGONAL, FLIP_X, FLIP_Y, open_map, tile_layer, tileset, write_map

import glcore
from glcore import Rect

SOLID, ONE_WAY, LOW, PLAIN, RAMP = 1, 2, 3, 4, 5
ENTRIES = [
    {"id": 0, "properties": [{"name": "Solid", "type": "bool", "value": True}]},
    {"id": 1, "properties": [{"name": "one_way", "type": "bool", "value": True}]},
    {"id": 2, "objectgroup": {"objects": [{"x": 0, "y": 3, "width": 4, "height": 1}]}},
    {
        "id": 4,
        "objectgroup": {"objects": [{"polygon": [{"x": 0, "y": 4}, {"x": 4, "y": 0}, {"x": 4, "y": 4}]}]},
    },
]


@pytest.fixture
def build(tmp_path):
    return lambda rows, **fields: open_map(
        tmp_path, [tile_layer(rows, **fields)], [tileset(tmp_path, count=5, tiles=ENTRIES)[0]]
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


def test_a_box_walks_up_and_down_ramp_tiles(build):
    rows = [
        [0, 0, 0, RAMP, RAMP | FLIP_X, 0, 0, 0],
        [0, 0, RAMP, SOLID, SOLID, RAMP | FLIP_X, 0, 0],
        [SOLID] * 8,
    ]
    level = build(rows)
    for stride in (0.3, 1, 5):
        box = Rect(1, 5, 2, 3)
        while box.x < 25:
            slide = level.move(box, stride, 0.1)
            assert (slide.rect.x, slide.floor) == (pytest.approx(box.x + stride), True)
            box = slide.rect
            assert box.bottom == pytest.approx(np.clip(abs(box.center.x - 16) - 1, 0, 8))
    assert slide.ground is level.tile(SOLID)


@pytest.mark.parametrize(
    ("fields", "top"),
    [
        ({"width": 10, "height": 4}, 20),
        ({"width": 10, "height": 10, "ellipse": True}, 20),
        ({"width": 20, "height": 10, "ellipse": True}, 25 - 5 * 0.84**0.5),
        ({"width": 20, "height": 8, "capsule": True}, 20),
        ({"width": 20, "height": 4, "rotation": -45}, 14),
        ({"polyline": [{"x": 0, "y": 0}, {"x": 10, "y": 5}]}, 22),
        ({"gid": PLAIN, "width": 8, "height": 8}, 12),
        ({"gid": LOW | FLIP_X, "width": 8, "height": 8}, 18),
        ({"point": True}, 100),
        ({"width": 10, "height": 4, "properties": [{"name": "solid", "type": "bool", "value": False}]}, 100),
    ],
)
def test_the_objects_of_a_solid_layer_block_as_they_are_drawn(tmp_path, fields, top):
    things = {"type": "objectgroup", "name": "things", "offsety": 5, "objects": [{"x": 0, "y": 15} | fields]}
    level = glcore.TileMap(
        write_map(tmp_path, [things], [tileset(tmp_path, tiles=ENTRIES)[0]]), solid="things"
    )
    assert level.move((4, -2, 2, 2), 0, 100).rect.bottom == pytest.approx(top, abs=0.06)


def test_a_box_rides_an_object_that_is_moved_and_meets_loose_walls_too(tmp_path):
    lift = {"x": 0, "y": 10, "width": 9, "height": 2, "properties": ENTRIES[1]["properties"]}
    level = open_map(tmp_path, [{"type": "objectgroup", "objects": [lift]}], [])
    box, (lift,) = level.move((1, 20, 2, 2), 0, -20).rect, level.objects()
    box = level.move(box, 0, 20).rect
    lift.x, lift.y = 300, -70
    assert level.move(box, 0, 1).rect == (301, -72, 2, 2)
    assert level.move(box, 5, 1, [Rect(305, -99, 1, 99)]).rect == (303, -72, 2, 2)


def test_nothing_in_a_passable_layer_blocks_but_it_can_be_touched(build):
    level = build([[LOW]])
    assert level.move((1, -9, 2, 2), 0, 11.5).floor
    level.layer("ground").passable = True
    assert level.touching(level.move((1, -9, 2, 2), 0, 11.5).rect, "ground") == [(0, 0)]
    assert not level.solid_grid.any()


def test_a_layer_tells_which_tiles_a_shape_touches(build):
    level = build([[PLAIN, 0, LOW], [PLAIN, PLAIN, PLAIN]], offsetx=100)
    level.tile(LOW).type = "spikes"
    assert level.touching(Rect(101, 1, 10, 2), "ground") == [(0, 0)]
    assert level.touching(Rect(104, 1, 5, 4), "ground") == [(2, 0), (1, 1), (2, 1)]
    assert level.layer("ground").touching(Rect(-1e30, 0, np.inf, 9), type="spikes") == [(2, 0)]
    assert level.touching(glcore.collide.Circle(105, 3, 1.2), "ground") == [(0, 0), (1, 1)]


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


@pytest.mark.parametrize("by_name", [False, True])
def test_coins_with_collision_shapes_are_made_passable_by_name_or_by_property(tmp_path, by_name):
    properties = [{"name": "passable", "type": "bool", "value": not by_name}]
    layers = [tile_layer([[PLAIN, 0]]), tile_layer([[0, LOW]], "coins", properties=properties)]
    path = write_map(tmp_path, layers, [tileset(tmp_path, tiles=ENTRIES)[0]])
    level = glcore.TileMap(path, solid="ground", passable=["coins"] * by_name)
    assert level.solid_grid.tolist() == [[True, False]]
