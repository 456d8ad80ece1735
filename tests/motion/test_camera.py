import math
import random
from types import SimpleNamespace

import numpy as np
import pytest

from glcore import Camera, Rect


def test_a_new_camera_keeps_the_origin_at_the_top_left():
    assert Camera((640, 480)).to_screen((10, 20)) == (10, 20)
    assert Camera((640, 480), zoom=2).view == (0, 0, 320, 240)


def test_things_are_drawn_where_to_screen_says(gfx):
    camera = Camera((64, 64), zoom=2, angle=90)
    camera.position = (500, 300)
    assert camera.to_screen((510, 300)) == pytest.approx((32, 12))
    gfx.clear("black")
    with camera.apply(gfx):
        gfx.rect(509, 299, 2, 2, "white")
    gfx.rect(0, 0, 1, 1, "red")
    pixels = gfx.read()
    assert np.argwhere(pixels[..., 1] > 127).mean(axis=0).tolist() == [11.5, 31.5]
    assert pixels[0, 0, 0] == 255


def test_conversions_zooming_and_panning_agree_in_any_pose():
    chance = random.Random(0)
    for _ in range(100):
        camera = Camera((640, 480), zoom=chance.uniform(0.2, 5), angle=chance.uniform(-360, 360))
        pointer = (chance.uniform(0, 640), chance.uniform(0, 480))
        under = camera.to_world(pointer)
        assert camera.view.contains(under)
        assert camera.to_screen(np.array([under])) == pytest.approx(np.array([pointer]))
        camera.zoom_at(pointer, chance.choice([0.5, 3, 1e6]))
        assert camera.zoom <= 100
        camera.pan(30, -7)
        assert camera.to_screen(under) == pytest.approx((pointer[0] + 30, pointer[1] - 7))


def test_the_view_stays_in_bounds_and_a_small_world_is_centred():
    camera = Camera((100, 100), bounds=(0, 0, 1000, 60))
    camera.x = 5000
    assert camera.view == (900, -20, 100, 100)
    camera.pan(10, 0)
    assert camera.x == 940
    camera.zoom = 0.5
    assert camera.view.right == 1000


@pytest.mark.parametrize("steps", [1, 30])
def test_following_closes_half_the_gap_in_lag_seconds(steps):
    camera, hero = Camera((100, 100)), SimpleNamespace(x=0, y=0)
    camera.follow(hero, lag=0.5)
    hero.x = 80
    for _ in range(steps):
        camera.update(0.5 / steps)
    assert camera.position == pytest.approx((40, 0))


def test_the_target_moves_freely_in_the_dead_zone():
    camera, box = Camera((100, 100)), Rect(-5, -5, 10, 10)
    camera.follow(lambda: box, lag=0, dead_zone=(20, 20))
    box = box.moved(9, -25)
    camera.update(1 / 60)
    assert camera.position == (0, -15)


def shake_path(seed):
    camera, path = Camera((100, 100), seed=seed), []
    camera.shake(6, 0.2)
    camera.shake(1, 5)
    for _ in range(14):
        camera.update(1 / 60)
        path.append(camera.to_screen((0, 0)))
    return path


def test_a_shake_is_repeatable_bounded_and_ends():
    path = shake_path(1)
    assert path == shake_path(1) != shake_path(2)
    assert 2 < max(math.hypot(*point) for point in path) <= 6
    assert path[11:] == [(0, 0)] * 3


def test_snap_moves_by_whole_pixels():
    camera = Camera((100, 100), zoom=3, snap=True)
    camera.position = (10.1, 10.2)
    assert camera.to_screen((0, 0)) == (20, 19)


@pytest.mark.parametrize(
    ("act", "error"),
    [
        (lambda: Camera(640), TypeError),
        (lambda: Camera((640, 0)), ValueError),
        (lambda: Camera((9, 9), zoom=0), ValueError),
        (lambda: Camera((9, 9)).follow("hero"), TypeError),
        (lambda: Camera((9, 9)).pan(math.nan, 0), ValueError),
        (lambda: Camera((9, 9)).shake(4, 0), ValueError),
    ],
)
def test_wrong_arguments_are_refused(act, error):
    with pytest.raises(error):
        act()
