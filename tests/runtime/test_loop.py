"""The loop, with a stand-in window and clock and a real canvas."""

from contextlib import ExitStack

import numpy as np
import pytest
from PIL import Image
from support.probes import FakeWindow, Probe, fake_loop

import glcore
from glcore import events
from glcore.runtime.pacing import MAX_STEPS_PER_FRAME
from glcore.runtime.playthrough import Playthrough

TAP = [events.Press("space"), events.Release("space")]


@pytest.fixture
def start():
    with ExitStack() as stack:

        def start(window, scaling="fit", steps=None, **options):
            game = Probe()
            game.scaling = scaling
            canvas = stack.enter_context(glcore.offscreen(1, 1))
            playthrough = stack.enter_context(Playthrough(game, seed=0, storage={}, **options))
            return game, *fake_loop(playthrough, window, canvas, steps)

        yield start


def red_centre(window):
    rows, columns = np.nonzero(window.picture[..., 0] > 128)
    return window.corner[0] + columns.mean() + 0.5, window.corner[1] + rows.mean() + 0.5


@pytest.mark.parametrize(
    ("scaling", "framebuffer", "ratio", "pixel_size", "corner"),
    [
        ("fit", (125, 75), 1.25, (100, 75), (12, 0)),
        ("fit", (80, 200), 2, (80, 60), (0, 70)),
        ("pixel", (150, 110), 1.25, (120, 90), (15, 10)),
        ("pixel", (36, 36), 1, (36, 27), (0, 4)),
        ("resize", (151, 99), 1.25, (151, 99), (0, 0)),
        ("resize", (200, 100), 2, (200, 100), (0, 0)),
    ],
)
def test_a_click_lands_on_what_is_drawn(start, scaling, framebuffer, ratio, pixel_size, corner):
    window = FakeWindow(framebuffer, ratio)
    game, loop, _ = start(window, scaling)
    loop.frame()
    click = (framebuffer[0] * 0.4, framebuffer[1] * 0.55)
    window.events = [events.PointerDown(*click)]
    loop.frame()
    assert (window.picture.shape[1::-1], window.corner) == (pixel_size, corner)
    assert red_centre(window) == pytest.approx(click, abs=0.75)
    assert game.size == (
        tuple(round(side / ratio) for side in framebuffer) if scaling == "resize" else (40, 30)
    )


@pytest.mark.parametrize("scaling", ["fit", "pixel", "resize"])
def test_a_minimised_window_comes_back_with_the_same_picture(start, scaling):
    window = FakeWindow((80, 60))
    game, loop, _ = start(window, scaling)
    loop.frame()
    before, window.framebuffer_size = window.picture, (0, 0)
    for _ in range(5):
        loop.frame()
    assert (window.swaps, game.steps) == (1, 6)
    window.framebuffer_size = (80, 60)
    loop.frame()
    assert np.array_equal(window.picture, before)


def test_a_tap_in_a_frame_with_no_step_is_not_lost(start):
    window = FakeWindow((40, 30))
    window.refresh_rate = 240
    game, loop, _ = start(window)
    loop.frame()
    loop.frame()
    steps, window.events = game.steps, list(TAP)
    loop.frame()
    assert (game.steps, game.presses) == (steps, 0)
    for _ in range(12):
        loop.frame()
    assert game.presses == 1
    assert np.diff(game.shown_at) == pytest.approx(0.25)


@pytest.mark.parametrize(("stall", "steps"), [(1 / 60, 2), (5, MAX_STEPS_PER_FRAME)])
def test_a_tap_in_a_frame_with_many_steps_is_one_press(start, stall, steps):
    window = FakeWindow((40, 30))
    game, loop, clock = start(window)
    clock.now += stall
    window.events = list(TAP)
    loop.frame()
    assert (game.steps, game.presses) == (steps, 1)


def test_the_step_limit_is_exact_even_in_a_slow_frame(start):
    game, loop, clock = start(FakeWindow((40, 30)), steps=3)
    clock.now += 0.09
    loop.frame()
    assert (game.steps, game.shown_at, loop.running) == (3, [3], False)


def test_f11_and_the_game_both_switch_fullscreen_and_the_title_follows(start):
    window = FakeWindow((40, 30))
    game, loop, _ = start(window)
    window.events = [events.Press("f11")]
    loop.frame()
    loop.frame()
    assert game.fullscreen is window.fullscreen is True
    game.fullscreen, game.title = False, "Level 2"
    loop.frame()
    assert (window.fullscreen, window.title) == (False, "Level 2")
    game.title = glcore.Label("A game's own use of the name")
    loop.frame()
    assert window.title == "Level 2"


def test_f11_during_a_replay_switches_the_window_and_not_the_game(start, tmp_path):
    with glcore.simulate(Probe, record=tmp_path / "run.json") as sim:
        sim.step(5)
    window = FakeWindow((40, 30))
    game, loop, _ = start(window, replay=tmp_path / "run.json")
    window.events = [events.Press("f11")]
    loop.frame()
    loop.frame()
    assert (window.fullscreen, game.fullscreen, game.seen) == (True, False, [])


def test_f12_never_overwrites_and_leaves_the_overlay_out(start, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "probe-1.png").write_text("mine")
    window = FakeWindow((320, 240), 2)
    _, loop, _ = start(window)
    loop.frame()
    plain = window.picture
    window.events = [events.Press("f3"), events.Press("f12")]
    loop.frame()
    assert (tmp_path / "probe-1.png").read_text() == "mine"
    assert np.array_equal(np.asarray(Image.open(tmp_path / "probe-2.png")), plain)
    assert not np.array_equal(window.picture, plain)


def test_f3_reports_the_games_own_costs(start):
    window = FakeWindow((320, 240))
    game, loop, clock = start(window)
    game.update = lambda dt: clock.sleep(0.002)

    def draw(gfx):
        clock.sleep(0.003)
        gfx.rect(0, 0, 9, 9, "red")
        gfx.rect(0, 0, 9, 9, "red", blend="multiply")

    game.draw = draw
    shown, lines = {}, loop.overlay.lines
    loop.overlay.lines = lambda stats: shown.update(lines(stats)) or lines(stats)
    window.events = [events.Press("f3")]
    for _ in range(40):
        loop.frame()
    expected = {"update": "2.00 ms", "draw": "3.00 ms", "draw calls": "2", "quads": "2", "break: blend": "1"}
    assert expected.items() <= shown.items()
    assert shown["frame"].endswith("60 fps")


def test_a_demo_ignores_the_player_except_for_escape(start):
    window = FakeWindow((40, 30))
    game, loop, _ = start(window, demo=True)
    window.events = [*TAP, events.PointerMove(1, 1)]
    loop.frame()
    assert (game.seen, loop.running) == ([], True)
    window.events = [events.Press("escape")]
    loop.frame()
    assert not loop.running


def test_a_window_that_is_being_dragged_is_redrawn_at_its_new_size_without_a_step(start):
    window = FakeWindow((40, 30))
    game, loop, _ = start(window)
    loop.frame()
    window.framebuffer_size = (80, 60)
    window.redraw()
    assert (window.picture.shape[:2], window.swaps, game.steps) == ((60, 80), 2, 1)
