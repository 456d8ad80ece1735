import math
import random
from types import SimpleNamespace

import numpy as np
import pytest
from support.pixels import ink_box, solid

import glcore
from glcore import Camera, Game, Rect, Tween, simulate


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


SNAPPED = {
    "even": lambda gfx, x: gfx.draw(solid((255, 255, 255), smooth=False), x, 16),
    "rounded": lambda gfx, x: gfx.draw(solid((255, 255, 255), smooth=False), round(x), 16),
    "turned": lambda gfx, x: (gfx.translate(x, 16), gfx.rotate(30), gfx.draw(solid((255, 255, 255)))),
    "node": lambda gfx, x: glcore.Sprite(solid((255, 255, 255), 6, 3), x + 4, 16, angle=180).draw(gfx),
    "rect": lambda gfx, x: gfx.rect(x - 3, 14, 5, 5, "white"),
    "circle": lambda gfx, x: gfx.circle(x, 16, 2.3, "white"),
    "text": lambda gfx, x: gfx.text("I", x, 8),
    "many": lambda gfx, x: gfx.draw_many(solid((255, 255, 255), 3, 3), [(x, 16)]),
}


@pytest.mark.parametrize(
    ("way", "speed", "zoom"),
    [*((way, 97.3, 1) for way in SNAPPED), ("even", 90, 1), ("rounded", 90, 1), ("even", 41, 2.5)],
)
def test_what_a_snapping_camera_follows_holds_still_on_a_fine_screen(way, speed, zoom):
    camera, x, frames = glcore.Camera((64, 32), snap=True, zoom=zoom), 0.0, set()
    camera.follow(lambda: (x, 16), lag=0)
    with glcore.offscreen(64, 32, pixel_ratio=3) as gfx:
        for _ in range(25):
            x += speed / 60
            camera.update(1 / 60)
            gfx.clear()
            with camera.apply(gfx):
                SNAPPED[way](gfx, x)
            frames.add(ink_box(gfx.read(), 100))
    assert len(frames) == 1


@pytest.mark.parametrize(("side", "zoom"), [(3, 1), (4, 1), (3, 1.37), (4, 1.5)])
def test_snapping_leaves_no_seam_between_tiles(side, zoom):
    tile, camera = solid((255, 255, 255), side, side), glcore.Camera((32, 32), snap=True, zoom=zoom)
    centres = (np.mgrid[-2:16, -2:16].reshape(2, -1).T + 0.5) * side
    with glcore.offscreen(32, 32, pixel_ratio=3) as gfx, camera.apply(gfx):
        gfx.draw_many(tile, centres, color="red", alpha=0.5, blend="add")
        for x, y in centres:
            gfx.draw(tile, x, y, color="lime", alpha=0.5, blend="add")
        assert (gfx.read()[..., :2] == 255).all()
        assert len(np.unique(gfx.read()[..., 3])) == 1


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
        (lambda: Camera((9, 9)).update(-1), ValueError),
        (lambda: Camera((9, 9)).apply(None, 2).__enter__(), ValueError),
    ],
)
def test_wrong_arguments_are_refused(act, error):
    with pytest.raises(error):
        act()


class Runner(Game):
    """A red dot that runs past a green post, followed by a camera."""

    size = (160, 8)

    def __init__(self, speed, snap=False, lag=0.1):
        self.speed, self.before, self.x = speed, 0.0, 0.0
        self.camera = Camera(self.size, snap=snap)
        self.camera.follow(lambda: (self.x, 4), lag=lag)
        self.post = 0

    def update(self, dt):
        self.before, self.x = self.x, self.x + self.speed * dt
        self.camera.update(dt)

    def draw(self, gfx):
        x = self.before + (self.x - self.before) * self.step_fraction
        with self.camera.apply(gfx, self.step_fraction):
            gfx.rect(round(x) if self.camera.snap else x, 0, 4, 4, "red")
            gfx.rect(self.post, 4, 4, 4, "lime")


def left_edges(sim, fraction):
    frame = sim.frame(fraction)
    return tuple(int(np.nonzero(frame[..., channel] > 128)[1].min()) for channel in (0, 1))


def film(sim, steps):
    """The dot's and the post's places on a 240 Hz screen."""
    places = []
    for _ in range(steps):
        sim.step()
        places += [left_edges(sim, fraction) for fraction in (0.25, 0.5, 0.75, 1)]
    return zip(*places, strict=True)


@pytest.mark.parametrize("lag", [0, 0.1])
@pytest.mark.parametrize(("speed", "snap"), [(240, False), (97.3, True), (-41, True), (30, True)])
def test_a_followed_sprite_holds_still_on_a_fast_screen_while_the_world_moves_evenly(speed, snap, lag):
    with simulate(Runner(speed, snap, lag)) as sim:
        sim.step(300)
        sim.game.post = round(sim.game.x)
        dots, posts = film(sim, 10)
    assert len(set(dots)) == 1
    assert set(np.diff(posts)) == {math.floor(-speed / 240), math.ceil(-speed / 240)}


def test_a_snapping_camera_never_steps_back_and_rests_while_its_target_roams_the_dead_zone():
    camera, hero = Camera((100, 100), snap=True), SimpleNamespace(x=0.4, y=0)
    camera.follow(hero, lag=0.5, dead_zone=(20, 20))
    scroll = []
    for _ in range(200):
        hero.x += 0.37
        camera.update(1 / 60)
        scroll.append(camera.to_screen((0, 0)).x)
        assert abs(scroll[-1] - (50 - camera.x)) < 1
    assert len(set(scroll[:25])) == 1
    assert set(np.diff(scroll)) == {0, -1}


def test_a_tween_that_moves_the_camera_after_its_update_is_drawn_evenly():
    with simulate(Runner(0)) as sim:
        sim.game.camera.follow(None)
        sim.game.tasks.add(Tween(sim.game.camera, 5 / 60, x=20))
        _, posts = film(sim, 7)
    assert posts == (*range(79, 59, -1), *[60] * 8)


def test_a_jump_to_a_new_target_is_not_drawn_as_a_sweep():
    with simulate(Runner(0)) as sim:
        sim.step(2)
        sim.game.x = sim.game.post = 1000
        sim.game.camera.follow((1000, 4))
        sim.step()
        assert left_edges(sim, 0.25) == (80, 80)


def test_a_nested_node_is_followed_where_it_is_drawn():
    ship = glcore.Node(500, 300, scale=2)
    sailor, camera = ship.add(glcore.Node(10, 5)), Camera((64, 64))
    camera.follow(sailor, lag=0)
    ship.x += 100
    camera.update(1 / 60)
    assert camera.position == (600 + 2 * 10, 300 + 2 * 5)


@pytest.mark.parametrize("count", [0, 2, 3])
def test_a_list_of_points_is_converted_as_an_array_is(count):
    camera, points = Camera((64, 64), zoom=2, angle=30), [(n, 5 * n) for n in range(count)]
    assert np.array_equal(camera.to_world(points), camera.to_world(np.reshape(points, (-1, 2))))
    assert camera.to_screen([1, 2]) == camera.to_screen((1, 2))
