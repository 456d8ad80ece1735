import copy

import numpy as np
import pytest
from support.maps import FLIP_X, tile_layer, tileset, write_map
from support.worlds import (
    CELL,
    first_entry,
    free_points,
    inside,
    level_of,
    maze,
    star,
    walking_distances,
    walls_of,
)

import glcore
from glcore import Rect, Vec2, collide
from glcore.collide import Circle, Polygon, Segment

SIDE = 14 * CELL
RAMP = [{"x": 0, "y": 8}, {"x": 8, "y": 0}, {"x": 8, "y": 8}]


def shaped_world(folder, seed):
    """Full tiles, ramps in a shifted layer, and objects of each kind; and the same as plain shapes."""
    rng, cells = np.random.default_rng(seed), maze(seed, fill=0.08)
    ramps = maze(seed + 99, fill=0.05) * rng.choice([2, 2 | FLIP_X], (14, 14))
    tiles, _ = tileset(folder, (8, 8), tiles=[{"id": 1, "objectgroup": {"objects": [{"polygon": RAMP}]}}])
    walls = walls_of(cells)
    for row, column in np.argwhere(ramps).tolist():
        peak = 0 if ramps[row, column] & FLIP_X else 8
        walls.append(Polygon([(0, 8), (peak, 0), (8, 8)]).moved(column * 8 + 3, row * 8))
    spiky, (x, y) = star(rng, 0, 0, 14), rng.uniform(10, 100, 2).tolist()
    objects = [
        {"x": x, "y": y, "polygon": [point._asdict() for point in spiky.points]},
        {"x": y, "y": 112 - x, "width": 25, "height": 3, "rotation": 90},
        {"x": 16, "y": 40, "polyline": [{"x": 0, "y": 0}, {"x": 30, "y": 0}, {"x": 41, "y": 17}]},
        {"x": -5, "y": 0, "width": 5, "height": 60},
    ]
    walls += [spiky.moved(x, y), Rect(y - 3, 112 - x, 3, 25), Rect(-5, 0, 5, 60)]
    walls += [Segment(16, 40, 46, 40), Segment(46, 40, 57, 57)]
    layers = [tile_layer(cells * 1), tile_layer(ramps, "ramps", offsetx=3)]
    layers.append({"type": "objectgroup", "name": "things", "objects": objects})
    path = write_map(folder, layers, [tiles], tilewidth=8, tileheight=8)
    return glcore.TileMap(path, solid=["ground", "things"]), walls


@pytest.fixture(params=[("cells", 0), ("cells", 1), ("shapes", 2), ("shapes", 3)], ids=str)
def world(request, tmp_path):
    kind, seed = request.param
    level, walls = (
        (level_of(maze(seed)), walls_of(maze(seed))) if kind == "cells" else shaped_world(tmp_path, seed)
    )
    return level, walls, np.random.default_rng(seed)


def clear_points(rng, walls, count, radius):
    points = rng.uniform(0, SIDE, (count * 5, 2)).tolist()
    return np.array([point for point in points if not collide.hits(Circle(*point, radius), walls)][:count])


def test_the_grid_marks_each_cell_that_a_wall_overlaps(world):
    level, walls, _ = world
    expected = np.array(
        [[bool(collide.hits(Rect(x * 8, y * 8, 8, 8), walls)) for x in range(14)] for y in range(14)]
    )
    if isinstance(walls[-1], Segment):
        expected[4:6, 1:6] = True  # One line lies along the border of these.
    assert np.array_equal(level.solid_grid, expected)
    with pytest.raises(ValueError, match="read-only"):
        level.solid_grid[0, 0] = True


def test_a_ray_stops_at_the_nearest_wall(world):
    level, walls, rng = world
    for ray in rng.uniform(-20, SIDE + 20, (80, 4)).tolist():
        expected = first_entry(ray, walls)
        assert level.raycast(ray) == (expected if expected is None else pytest.approx(expected, abs=1e-5))


@pytest.mark.parametrize(
    ("ray", "expected"),
    [
        ((-9, 0, 99, 0), None),
        ((8, -9, 8, 99), (8, 0)),
        ((0, 8, 16, 24), None),
        ((12, 12, 20, 4), (16, 8)),
        ((4, 8, 4, 99), None),
        ((4, 8, 4, 0), (4, 8)),
        ((4, 20, 4, 8), None),
        ((3, 3, 3, 3), (3, 3)),
        ((-1e11, 4, 1e11, 4), (0, 4)),
        ((np.nan, 4, 9, 4), None),
    ],
)
def test_a_ray_may_graze_a_wall_but_not_slip_through_a_join(ray, expected):
    assert level_of([[1, 1, 0], [0, 0, 1]]).raycast(ray) == expected


def test_the_outline_holds_just_the_points_that_a_ray_reaches(world):
    level, walls, rng = world
    middles = (np.argwhere(~level.solid_grid)[::9, ::-1] + 0.5) * CELL  # in line with many corners
    for eye in [*clear_points(rng, walls, 3, 0.1).tolist(), *middles[:5].tolist()]:
        outline, points = level.visible_from(eye, 60), rng.uniform(-45, 45, (60, 2)) + eye
        seen = [
            first_entry((*eye, *point), walls) is None and Vec2(*eye).distance_to(point) < 60
            for point in points
        ]
        assert inside(outline, *points.T).tolist() == seen
        assert np.hypot(*(outline - eye).T).max() <= 60 + 1e-5


@pytest.mark.parametrize("eye", [(12, 12), (16, 16), (8, 8), (20, 32)])
def test_an_empty_room_is_seen_as_its_corners(eye):
    room = level_of(np.pad(np.zeros((3, 4)), 1, constant_values=1))
    outline = room.visible_from(eye, np.inf)
    assert len(outline) <= 6
    assert {tuple(corner) for corner in outline.round(4).tolist()} >= {(8, 8), (40, 8), (40, 32), (8, 32)}
    assert room.visible_from((4, 4), 50).shape == room.visible_from(eye, 0).shape == (0, 2)


@pytest.mark.parametrize("turns", range(4))
@pytest.mark.parametrize("mirror", [1, -1])
def test_a_shadow_may_start_exactly_on_a_diagonal(turns, mirror):
    cells = np.zeros((9, 9))
    cells[3, 6] = 1
    level, points = (
        level_of(np.rot90(cells[::mirror], turns)),
        np.random.default_rng(0).uniform(0, 72, (300, 2)),
    )
    seen = [level.raycast((36, 36, *point)) is None for point in points]
    assert inside(level.visible_from((36, 36), 99), *points.T).tolist() == seen


def test_an_eye_on_the_face_of_a_shape_does_not_see_through_it(tmp_path):
    level, _ = shaped_world(tmp_path, 2)
    outline = level.visible_from((0, 21), 30)  # on the wall that lies outside the map
    assert inside(outline, np.array([2, -9]), 21).tolist() == [True, False]


def test_circles_never_enter_a_wall_and_go_straight_where_nothing_is(world):
    level, walls, rng = world
    xy = clear_points(rng, walls, 25, 3)
    radius = rng.uniform(0.5, 3, len(xy))
    for _ in range(12):
        delta = rng.normal(size=xy.shape) * rng.choice([0.5, 4, 30], (len(xy), 1))
        moved = level.move_many(xy, radius, delta)
        for start, step, end, size in zip(xy.tolist(), delta, moved.tolist(), radius.tolist(), strict=True):
            assert not collide.hits(Circle(*end, size - 1e-6), walls)
            assert Vec2(*start).distance_to(end) <= np.hypot(*step) + 1e-9
            side = Vec2(*step).normalized().rotated(90) * size
            ends = Vec2(*start), Vec2(*(start + step))
            path = Polygon([ends[0] + side, ends[1] + side, ends[1] - side, ends[0] - side])
            is_clear = not (collide.hits(path, walls) or collide.hits(Circle(*ends[1], size), walls))
            assert (end == pytest.approx(ends[1], abs=1e-9)) == is_clear
        xy = moved


@pytest.mark.parametrize("radius", [0, 3])
def test_no_circle_leaves_a_room_whose_walls_meet_only_at_corners(radius):
    rng, diamond = np.random.default_rng(0), abs(np.mgrid[-5:6, -5:6]).sum(axis=0) == 5
    level, xy = level_of(diamond), np.full((40, 2), 44.0)
    for scale in [3, 1e9, 50] * 4:
        xy = level.move_many(xy, radius, rng.integers(-1, 2, xy.shape) * scale).astype(np.float32)
        assert (abs(xy - 44).sum(axis=1) < 41).all()


def test_a_circle_slides_along_a_wall_and_is_pushed_out_of_one():
    level = level_of([[0] * 9, [1] * 9])
    xy = np.array([(4, 4), (4, 7), (np.nan, 0)])
    moved = level.move_many(xy, 2, (50, 9))
    assert np.allclose(moved, [(54, 6), (54, 6), (np.nan, 9)], equal_nan=True)
    assert xy[0].tolist() == [4, 4]
    assert level.move_many((4, 7), 2, (0, 0)).tolist() == [4, 6]
    assert level.move_many((-1e11, -2e11), 1e11, (3e11, 0)).tolist() == pytest.approx([2e11, -2e11])
    assert level.move_many((30, -2e11), 1e11, (0, 2e11))[1] == pytest.approx(-1e11)
    assert level.move_many([], 1, []).shape == (0, 2)
    with pytest.raises(ValueError, match="negative radius"):
        level.move_many(xy, -1, (0, 0))


@pytest.mark.parametrize(("seed", "size"), [(0, (8, 8)), (1, (8, 8)), (2, (16, 8))])
def test_routes_and_flows_are_as_short_as_the_shortest_way_over_the_cells(seed, size):
    cells, rng = maze(seed, 20, 0.33), np.random.default_rng(seed)
    level, walls = level_of(cells, size), walls_of(cells, size)
    for goal in free_points(cells, rng, 3, 0.5, size):
        shortest, flow = walking_distances(cells, level.cell_at(*goal), size), level.flow_to(goal)
        for start in free_points(cells, rng, 12, 0.5, size):
            route, best = level.route(start, goal), shortest.get(level.cell_at(*start), np.inf)
            assert flow.distance(start) == pytest.approx(best, rel=0.04 if size[0] != size[1] else 0.003)
            if best == np.inf:
                assert route is None
                assert not flow.direction(start).any()
                continue
            points = np.array([start, *route])
            assert route[-1] == tuple(goal)
            assert np.hypot(*np.diff(points, axis=0).T).sum() <= best * 1.01
            for leg in np.hstack([points[:-1], points[1:]]).tolist():
                assert not collide.hits(Segment(*leg), [wall.inflated(2.5) for wall in walls])


def test_a_crowd_that_follows_a_flow_arrives(world):
    level, walls, rng = world
    xy = clear_points(rng, walls, 30, 2.5)
    flow = max(
        (level.flow_to(goal) for goal in xy[:4]), key=lambda flow: np.isfinite(flow.distance(xy)).sum()
    )
    has_way, start = np.isfinite(flow.distance(xy)), xy
    assert np.allclose(np.hypot(*flow.direction(xy).T), has_way & (xy != flow.goal).any(axis=1))
    for _ in range(130):
        xy = level.move_many(xy, 1.5, flow.direction(xy) * 2)
    assert has_way.sum() > 15
    assert np.hypot(*(xy[has_way] - flow.goal).T).max() < 3
    assert np.array_equal(xy[~has_way], start[~has_way])


def test_a_walker_that_asks_for_its_route_on_every_step_arrives(world):
    level, walls, rng = world
    ends = [ends for ends in clear_points(rng, walls, 16, 2.5).reshape(-1, 2, 2) if level.route(*ends)]
    assert len(ends) > 1
    for place, goal in ends:
        for _ in range(130):
            place = level.move_many(place, 2, (level.route(place, goal)[0] - place).limited(2))
        assert place == pytest.approx(goal)


def test_a_route_is_straight_in_the_open_and_keeps_to_the_map():
    level = level_of([[0, 0, 0, 0, 0, 1, 0]] * 3)
    assert level.route((5, 4), (36, 19)) == [(36, 19)]
    assert level.route((5, 4), (6, 4)) == [(6, 4)]
    assert [level.route((5, 4), goal) for goal in [(52, 4), (44, 4), (-4, 4), (1e9, 4), (np.nan, 0)]] == [
        None
    ] * 5


def answers(level):
    return (
        level.solid_grid.tolist(),
        level.raycast((1, 2, 110, 99)),
        level.visible_from((57, 57), 80).tolist(),
        level.route((4, 4), (108, 108)),
        level.move_many(np.full((3, 2), 57), 2, [(90, 0), (-40, 70), (3, -80)]).tolist(),
        level.move((55, 55, 3, 3), 70, 20),
    )


def test_every_answer_follows_set_tile():
    cells, rng = maze(5, fill=0.15) * 1, np.random.default_rng(5)
    level = level_of(cells)
    flow = level.flow_to((4, 4))
    for count in [1, 1, 3, 10, 100, 1]:
        for column, row in rng.integers(1, 13, (count, 2)):
            cells[row, column] = rng.choice([0, 0, 1, 2])
            level.set_tile("tiles", column, row, cells[row, column])
        fresh, xy = level_of(cells), rng.uniform(0, SIDE, (30, 2))
        assert answers(level) == answers(fresh)
        assert np.array_equal(flow.direction(xy), fresh.flow_to((4, 4)).direction(xy[::-1])[::-1])


def test_every_answer_follows_objects_and_layers(tmp_path):
    level, _ = shaped_world(tmp_path, 2)
    things, seen = level.layer("things"), [answers(level)]
    changes = [
        lambda: setattr(things.objects[1], "x", 70),
        lambda: setattr(things.objects[0], "solid", False),
        lambda: things.objects.pop(2),
        lambda: setattr(things, "offset", (9, 20)),
        lambda: setattr(level.layer("ramps"), "offset", (0, 0)),
        lambda: setattr(level.layer("ground"), "solid", False),
        lambda: setattr(things, "solid", False),
    ]
    for change in changes:
        change()
        assert answers(level) == answers(copy.deepcopy(level)) != seen[-1]
        seen.append(answers(level))


def test_an_infinite_map_is_followed_as_it_grows(tmp_path):
    path = write_map(tmp_path, [{"type": "tilelayer", "name": "a"}], [tileset(tmp_path)[0]], infinite=True)
    level = glcore.TileMap(path, solid="a")
    assert level.raycast((0, 2, -999, 2)) is None
    level.set_tile("a", -70, 0, 1)
    assert (level.raycast((0, 2, -999, 2)), level.solid_grid.tolist()) == ((-276, 2), [[True]])
    level.set_tile("a", 900_000, 900_000, 1)
    with pytest.raises(glcore.GlcoreError, match="bring its parts together"):
        level.raycast((0, 2, -999, 2))


def test_tiles_with_shapes_far_larger_than_a_cell_are_marked_where_they_lie(tmp_path):
    corners, places = [(-30, -50), (70, -21), (3, 45)], [(1, 2), (12, 9), (13, 0)]
    shape = {"polygon": [{"x": x, "y": y} for x, y in corners]}
    tiles, _ = tileset(tmp_path, (8, 8), tiles=[{"id": 0, "objectgroup": {"objects": [shape]}}])
    cells = np.zeros((14, 14), int)
    cells[2, 1] = cells[7, 7] = 1
    level = glcore.TileMap(write_map(tmp_path, [tile_layer(cells)], [tiles], tilewidth=8, tileheight=8))
    assert level.solid_grid[7, 7]
    level.set_tile("ground", 7, 7, 0)
    for place in places:
        level.set_tile("ground", *place, 1)
    walls = [Polygon(corners).moved(8 * column, 8 * row) for column, row in places]
    expected = [[bool(collide.hits(Rect(8 * x, 8 * y, 8, 8), walls)) for x in range(14)] for y in range(14)]
    assert level.solid_grid.tolist() == expected


def test_a_shape_that_lies_absurdly_far_from_its_tile_is_refused(tmp_path):
    shape = {"x": 1e8, "y": 1e8, "width": 4, "height": 4}
    tiles, _ = tileset(tmp_path, tiles=[{"id": 0, "objectgroup": {"objects": [shape]}}])
    level = glcore.TileMap(write_map(tmp_path, [tile_layer([[1]])], [tiles]))
    for _ in range(2):
        with pytest.raises(glcore.GlcoreError, match=r"tile 1 in layer 'ground'.* the limit is 256"):
            level.raycast((0, 0, 9, 9))


@pytest.mark.parametrize("count", [300, 6000])
def test_the_grid_follows_any_number_of_edits_at_once(count):
    rng, cells = np.random.default_rng(count), maze(0, side=150)
    level = level_of(cells)
    assert np.array_equal(level.solid_grid, cells)
    for column, row in rng.integers(150, size=(count, 2)).tolist():
        cells[row, column] = not cells[row, column]
        level.set_tile("tiles", column, row, int(cells[row, column]))
    assert np.array_equal(level.solid_grid, cells)
