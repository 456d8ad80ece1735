import pickle

import numpy as np
import pytest
from support.worlds import star, texture

from glcore import Node, Rect, Sprite, Vec2, collide
from glcore.collide import Circle, Polygon, Segment

FLOOR = Rect(-500, 100, 1000, 20)
HERO = Rect(0, 84, 10, 16)


def hill(height):
    """Up from x = 20 to 60, level to 100, and down to 140."""
    top = 100 - height
    return {
        "convex": [FLOOR, Polygon([(20, 100), (60, top), (100, top), (140, 100)])],
        "concave": [
            Polygon([(-99, 100), (20, 100), (60, top), (100, top), (140, 100), (400, 100), (0, 200)])
        ],
        "lines": [FLOOR, Segment(20, 100, 60, top), Segment(100, top, 60, top), Segment(100, top, 140, 100)],
        "pieces": [
            FLOOR,
            Polygon([(20, 100), (60, top), (60, 100)]),
            Rect(60, top, 40, height),
            Polygon([(100, top), (140, 100), (100, 100)]),
        ],
    }


@pytest.mark.parametrize("kind", hill(1))
@pytest.mark.parametrize(("height", "speed"), [(40, 2), (40, -0.7), (13, 5), (40, 33), (25.3, -1.9)])
def test_a_box_walks_over_a_hill_at_full_speed_and_never_leaves_the_ground(kind, height, speed):
    box, walls = HERO if speed > 0 else HERO.moved(150, 0), hill(height)[kind]
    for _ in range(int(150 / abs(speed))):
        slide = collide.move(box, speed, 0.2, walls)
        assert slide.rect.x == pytest.approx(box.x + speed)
        box = slide.rect
        ground = np.interp([box.left, box.right], [20, 60, 100, 140], [0, height, height, 0]).max()
        assert box.bottom == pytest.approx(100 - ground)
        assert slide[1:] == (False, False, False, True)


def test_a_box_stands_still_on_a_slope_but_slides_down_one_that_is_too_steep():
    walls = hill(40)["convex"]
    landed = collide.move(HERO.moved(30, -90), 0, 500, walls)
    assert (landed.rect, landed.floor, landed.ground) == (pytest.approx((30, 64, 10, 16)), True, walls[1])
    assert collide.move(landed.rect, 0, 500, walls, max_slope=30).rect.bottom == 100


def test_a_slope_that_is_too_steep_is_a_wall():
    box, walls = HERO, hill(80)["convex"]
    for _ in range(30):
        box, _, right, _, floor = collide.move(box, 2, 0.2, walls)
    assert (box, right, floor) == (pytest.approx((10, 84, 10, 16)), True, True)


def test_seen_from_above_a_box_slides_along_any_slant():
    wall = [Segment(0, 100, 100, 0)]
    assert collide.move((40, 40, 10, 10), 20, 0, wall, max_slope=0).rect == pytest.approx((50, 30, 10, 10))
    assert collide.move((40, 40, 10, 10), 0, 20, wall, max_slope=0).rect == pytest.approx((30, 50, 10, 10))


def test_a_ramp_under_a_low_ceiling_stops_the_box():
    slide = collide.move(HERO, 60, 1, [*hill(40)["convex"], Rect(0, 0, 200, 70)])
    assert slide == (pytest.approx((24, 70, 10, 16)), False, True, True, True)


def test_a_jump_leaves_a_slope_and_a_ledge_is_a_fall():
    assert collide.move((110, 54, 10, 16), 3, -1, hill(40)["convex"]).rect == (113, 53, 10, 16)
    assert collide.move(HERO.moved(0, -3), 20, 0.1, [FLOOR, Rect(0, 97, 10, 3)]).rect.bottom == 97


def test_a_lip_is_walked_over_and_a_step_is_not_unless_asked():
    sloppy = [FLOOR, Polygon([(20, 99.6), (36, 84.4), (36, 100), (20, 100)]), Rect(36, 84, 99, 16)]
    assert collide.move(HERO, 50, 1, sloppy).rect == pytest.approx((50, 68, 10, 16))
    kerb = [FLOOR, Rect(20, 97, 99, 3)]
    assert collide.move(HERO, 50, 1, kerb).rect.right == 20
    assert collide.move(HERO, 50, 1, kerb, step=4).rect == pytest.approx((50, 81, 10, 16))


@pytest.mark.parametrize("depth", [1e-4, 0.5, 7])
def test_a_box_that_starts_slightly_inside_gets_clear(depth):
    tiles = [Rect(x, 100, 8, 8) for x in range(-40, 40, 8)]
    slide = collide.move(HERO.moved(-1.9, depth), 2, 1, tiles)
    assert (slide.rect, slide.floor, slide.right) == (pytest.approx((0.1, 84, 10, 16)), True, False)
    in_a_corner = collide.move(HERO.moved(0.5, depth), 2, 1, [*tiles, Rect(10, 0, 9, 100)])
    assert in_a_corner.rect == pytest.approx(HERO)


def test_a_box_that_is_squeezed_goes_through_neither_side():
    walls = [FLOOR, Rect(-500, 0, 1000, 85)]
    box = HERO.moved(0, 0.5)
    assert collide.move(box, 0, 50, walls).rect == collide.move(box, 0, -50, walls).rect == box


@pytest.mark.parametrize("platform", [Rect(-20, 50, 50, 5), Segment(-20, 50, 30, 50)])
def test_a_one_way_platform_blocks_only_from_above_and_can_be_dropped_through(platform):
    def move(box, dy, **options):
        return collide.move(box, 0, dy, [FLOOR], one_way=[platform], **options).rect

    standing = move(move(HERO, -70), 70)
    assert standing.bottom == 50
    assert move(move(standing, 0.1, drop=True), 70).bottom == 100
    assert collide.move((-40, 45, 10, 16), 90, 0, [], one_way=[platform]).rect.x == 50


@pytest.mark.parametrize("one_way", [False, True])
@pytest.mark.parametrize("velocity", [(3, 0), (-25, 0), (1, -20), (0.3, 9)])
def test_a_box_rides_a_moving_sprite(velocity, one_way):
    lift = Node(0, 104).add(Sprite(texture(30, 8)))
    walls = {"walls": [], "one_way": [lift]} if one_way else {"walls": [lift]}
    box = collide.move(HERO, 0, 1, **walls).rect
    for _ in range(10):
        lift.parent.position += velocity
        assert collide.move(box, 0, 1, **walls).floor  # Asking does not use the ride up.
        slide = collide.move(box, 0.5, 0.2, **walls)
        box = slide.rect
        assert slide.ground is lift
    assert box == pytest.approx(HERO.moved(*Vec2(*velocity) * 10 + (5, 0)))
    assert repr(box) == repr(pickle.loads(pickle.dumps(box)))


def test_a_rider_is_wiped_off_by_a_wall_and_left_by_a_platform_that_is_gone():
    lift = Sprite(texture(30, 8), 0, 104)
    box = collide.move(HERO, 0, 1, [lift]).rect
    lift.x += 9
    assert collide.move(box, 0, 1, [lift, Rect(12, 0, 5, 99)]).rect == HERO.moved(2, 0)
    assert collide.move(box, 0, 0, [lift], max_slope=0).rect == HERO
    assert collide.move(box, 0, 1, []).rect == HERO.moved(0, 1)


def test_a_rising_rect_lifts_the_box():
    box = HERO
    for top in range(100, 60, -2):
        box = collide.move(box, 0, 0.2, [Rect(0, top, 30, 4)]).rect
    assert box.bottom == 62


def test_a_sprite_is_moved_by_its_hitbox_and_rides_too():
    root = Node(0, 0, scale=2)
    hero, lift = root.add(Sprite(texture(20, 20))), root.add(Sprite(texture(30, 8), 0, 54))
    hero.hitbox = Rect(-2, -2, 4, 4)
    hero.add(Sprite(texture(4, 4), 0, 4))
    assert collide.move(hero, 0, 500, [*root.children, *hero.children]).floor
    lift.x += 3
    collide.move(hero, 2, 1, root)
    assert hero.position == (4, 48)


@pytest.mark.parametrize("size", [(0, 0), (4, 0), (3, 3)])
def test_nothing_is_too_thin_to_stop_a_box(size):
    box = Rect(1, 0, *size)
    for _ in range(3):
        box = collide.move(box, 0, 1e9, [Segment(-9, 50, 9, 50)]).rect
    assert box.bottom == pytest.approx(50, abs=1e-5)


def scattered(rng):
    walls = [
        Segment(0, 0, 100, 0),
        Segment(100, 0, 100, 100),
        Segment(100, 100, 0, 100),
        Segment(0, 100, 0, 0),
    ]
    for x, y, a, b in rng.uniform((20, 20, 2, 2), (95, 95, 25, 25), (3, 4)).tolist():
        walls += [
            Rect(x, y, a, b),
            Circle(y, x, a / 3),
            star(rng, x, 110 - y, 10),
            Segment(y, x, y + a, x - b / 2),
        ]
    return walls


@pytest.mark.parametrize("seed", range(4))
def test_a_box_stops_where_small_steps_first_meet_a_wall(seed):
    rng, stops = np.random.default_rng(seed), 0
    walls = scattered(rng)
    for _ in range(25):
        box, way = Rect(*rng.uniform(1, 90, 2), 4, 6), Vec2.from_angle(rng.uniform(0, 360), 0.25)
        if collide.hits(box.inflated(0.1), walls):
            continue
        free = next(n for n in range(999) if collide.hits(box.moved(*way * (n + 1)).inflated(0.06), walls))
        assert collide.move(box, *way * free, walls) == (pytest.approx(box.moved(*way * free)), *[False] * 4)
        blocked = next((n for n in range(free, free + 20) if collide.hits(box.moved(*way * n), walls)), None)
        if blocked:
            stops += 1
            assert any(collide.move(box, *way * blocked, walls)[1:])
    assert stops > 5


@pytest.mark.parametrize("max_slope", [0, 50, 80])
def test_a_wandering_box_never_enters_a_wall_or_leaves_the_room(max_slope):
    rng = np.random.default_rng(max_slope)
    walls, box, seen = scattered(rng), Rect(2, 2, 4, 6), set()
    for _ in range(500):
        dx, dy = rng.uniform(-1, 1, 2) * rng.choice([0, 1, 8, 300], 2)
        box = collide.move(box, dx, dy, walls, max_slope=max_slope).rect
        assert Rect(0, 0, 100, 100).contains(box.center)
        assert not collide.hits(box.inflated(-1e-5), walls)
        seen.add((box.x // 10, box.y // 10))
    assert len(seen) > 20


def test_mistakes_are_named():
    with pytest.raises(TypeError, match="cannot move Circle"):
        collide.move(Circle(0, 0, 1), 1, 1, [])
    with pytest.raises(TypeError, match="not a collection"):
        collide.move(HERO, 1, 1, FLOOR)
    with pytest.raises(ValueError, match="max_slope is 90"):
        collide.move(HERO, 1, 1, [], max_slope=90)
