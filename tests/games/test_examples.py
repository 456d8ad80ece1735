import importlib
import math
import pkgutil

import numpy as np
import pytest
from PIL import Image

import glcore
from glcore.assets import FOLDER
from glcore.assets.paint import fingerprint
from glcore.games import examples

NAMES = sorted(module.name for module in pkgutil.iter_modules(examples.__path__))
GALLERY_WIDTH = 320  # The references are also the pictures of docs/examples.md.
# Mesa on x86-64 rounds mipmapped samples differently: by up to 5, and by 10 where the agents add up.
TOLERANCES = {"textures": 8, "agents": 16}


def game_of(name):
    module = importlib.import_module(f"{examples.__name__}.{name}")
    classes = [value for value in vars(module).values() if isinstance(value, type)]
    (game,) = [cls for cls in classes if issubclass(cls, glcore.Game) and cls.__module__ == module.__name__]
    return game


def box_around(mask):
    rows, columns = np.nonzero(mask)
    return glcore.Rect(columns.min(), rows.min(), np.ptp(columns) + 1, np.ptp(rows) + 1)


@pytest.mark.parametrize("name", NAMES)
def test_the_demo_matches_its_picture_however_often_it_is_drawn(name, frame_snapshot):
    with glcore.simulate(game_of(name), demo=True) as sim:
        sim.step(120)
        frame = sim.frame()
        assert np.array_equal(sim.frame(), frame)
    small = Image.fromarray(frame).reduce(math.ceil(frame.shape[1] / GALLERY_WIDTH))
    frame_snapshot(small, name=name, tolerance=TOLERANCES.get(name, 4))


@pytest.mark.parametrize("name", NAMES)
def test_it_draws_before_its_first_step_and_alike_on_both_apis(name):
    frames = []
    for api in ("gl", "gles"):
        with glcore.simulate(game_of(name), api=api) as sim:
            frames.append(sim.frame().astype(int))
    assert np.count_nonzero(abs(frames[0] - frames[1]).max(axis=2) > 4) <= 8


def test_hello_is_centred():
    with glcore.simulate(game_of("hello")) as sim:
        frame = sim.frame()
    assert box_around((frame != frame[0, 0]).any(axis=2)).center == pytest.approx((320, 240), abs=5)


def test_each_tap_leaves_one_fingerprint_centred_on_white():
    with glcore.simulate(game_of("fingerprints")) as sim:
        assert sim.game.fingerprint.size == (80, 103)
        before = sim.frame()
        sim.pointer_down(300, 200)
        sim.step(5)
        sim.pointer_move(500, 400)
        sim.step(5)
        inked = (sim.frame() != before).any(axis=2)
    assert (before[inked] == 255).all()
    assert box_around(inked).center == pytest.approx((300, 200), abs=2)
    assert box_around(inked).size == pytest.approx((80, 103), abs=8)


def test_the_script_paints_the_bundled_fingerprint(tmp_path):
    fingerprint.paint(tmp_path)
    painted, bundled = (Image.open(folder / "fingerprint.png") for folder in (tmp_path, FOLDER / "examples"))
    assert np.allclose(painted, bundled, rtol=0, atol=32)


def test_the_background_is_painted_once_and_then_shares_one_call():
    with glcore.simulate(game_of("background")) as sim:
        sim.frame()
        assert sim.stats.breaks["target"] == 1
        sim.frame()
        assert (sim.stats.draw_calls, sim.stats.quads < 100) == (1, True)


def test_a_picture_is_not_uploaded_again():
    with glcore.simulate(game_of("pictures")) as sim:
        sim.frame()
        sim.frame()
        assert sim.stats.quads >= 5 * 1500
        assert sim.stats.uploaded_bytes < 5000


def test_the_list_scrolls_only_inside_its_clip():
    with glcore.simulate(game_of("clipping")) as sim:
        before = sim.frame()
        sim.wheel(-1)
        sim.step()
        changed = box_around((sim.frame() != before).any(axis=2))
    assert changed == importlib.import_module(f"{examples.__name__}.clipping").WINDOW


@pytest.mark.parametrize("keys", [["left"], ["up"], ["right", "up"], ["a", "w"]])
def test_eight_way_is_no_faster_on_a_diagonal(keys):
    with glcore.simulate(game_of("eight_way")) as sim:
        start = sim.game.position
        for key in keys:
            sim.press(key)
        sim.step(30)
        assert sim.game.position.distance_to(start) == pytest.approx(220 / 2)


def test_circular_motion_is_counter_clockwise():
    with glcore.simulate(game_of("circular_motion")) as sim:
        places = []
        for _ in range(2):
            places.append(box_around((sim.frame() == (0xEF, 0x6F, 0x6C, 255)).all(axis=2)).center)
            sim.step(30)
    # It starts at three o'clock, so counter-clockwise is up and to the left.
    assert places[1].x < places[0].x
    assert places[1].y < places[0].y


def test_both_jumps_reach_the_same_height_and_land_together():
    with glcore.simulate(game_of("jumps")) as sim:
        sim.step(90)
        falling, arcing = (np.array(path)[:, 1] for path in (sim.game.by_gravity, sim.game.by_sine))
    assert (falling.max(), falling[-1]) == pytest.approx((arcing.max(), arcing[-1]), abs=0.01)
    assert (falling[1:-1] >= arcing[1:-1] - 0.01).all()


def test_the_ball_breaks_bricks_and_keeps_its_speed():
    with glcore.simulate(game_of("bricks"), demo=True) as sim:
        bricks, speed = len(sim.game.bricks), sim.game.velocity.length
        sim.step(600)
        assert len(sim.game.bricks) < bricks
        assert sim.game.velocity.length == pytest.approx(speed)
