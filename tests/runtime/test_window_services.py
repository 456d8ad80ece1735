"""What a game asks of its window, with no window or a stand-in for one."""

from contextlib import contextmanager

import numpy as np
import pytest
from support.probes import FakeWindow, Probe, fake_loop

import glcore
from glcore import events
from glcore.runtime.playthrough import Playthrough
from glcore.window.input_names import NAMES

RED = glcore.Texture(np.full((8, 4, 4), (255, 0, 0, 128), np.uint8))


@pytest.fixture
def sim():
    with glcore.simulate(Probe) as sim:
        yield sim


@contextmanager
def in_a_window(game, size=(80, 60), **options):
    window = FakeWindow(size)
    with glcore.offscreen(1, 1) as canvas, Playthrough(game, seed=0, storage={}, **options) as playthrough:
        yield window, fake_loop(playthrough, window, canvas)[0]


def test_a_held_key_repeats_by_steps_and_a_second_key_starts_the_count_again(sim):
    sim.input.bind("go", "a", "pad_stick_up")
    repeats = []
    for step in range(70):
        sim.hold("a", step < 66)
        sim.hold("pad_stick_up", 34 <= step < 66)
        sim.step()
        repeats += [step] * sim.input.repeated("go")
    assert repeats == [0, 24, 28, 32, 34, 58, 62]
    with pytest.raises(ValueError, match="interval is 0"):
        sim.input.repeated("go", interval=0)


def test_bindings_can_be_read_back_saved_and_cleared(sim):
    input = sim.input
    input.bind("fire", "Z", "shift", "pad_a")
    input.bind("any", "fire", "enter", "z")
    input.bind("left", "a")
    assert input.binding("any") == ("z", "shift", "pad_a", "enter")
    assert (input.binding("left"), input.binding("q")) == (("a",), ("q",))
    input.bind("fire")
    sim.press("z")
    sim.step()
    assert (input.binding("fire"), input.label("fire"), input.held("fire")) == ((), "", False)
    assert input.held("any")
    with pytest.raises(ValueError, match="no key or button"):
        sim.tap("fire")
    with pytest.raises(ValueError, match="did you mean 'fire'"):
        input.binding("fier")


def test_labels_follow_the_layout(sim):
    sim.input.bind("forward", "w", "up")
    names = [
        "forward",
        ";",
        "esc",
        "ctrl",
        "left_control",
        "kp_7",
        "f4",
        "mouse_left",
        "pad_a",
        "pad2_left_bumper",
    ]
    labels = ["W", ";", "Esc", "Ctrl", "Left Ctrl", "Num 7", "F4", "Left click", "Pad A", "Pad2 LB"]
    assert list(map(sim.input.label, names)) == labels
    assert all(sim.input.label(name) and "_" not in sim.input.label(name) for name in NAMES)
    sim.send(events.KeyLabel("w", "Z"))
    sim.step()
    assert sim.input.label("forward") == glcore.Input(like=sim.input).label("w") == "Z"


def test_motion_is_the_mouses_movement_in_one_step(sim):
    motions = []
    for moves in (
        [events.PointerMove(10, 10)],
        [events.PointerMove(13, 9), events.PointerDown(15, 6), events.PointerDown(0, 0, 1)],
        [],
        [events.PointerRest(100, 100), events.PointerMove(101, 100)],
    ):
        for move in moves:
            sim.send(move)
        sim.step()
        motions.append(sim.input.motion)
    assert motions == [(0, 0), (5, -4), (0, 0), (1, 0)]


def test_pastes_and_drops_last_one_step(sim, tmp_path):
    sim.input.copy("mine")
    sim.paste("a ")
    sim.paste()
    sim.drop(tmp_path)
    sim.drop(["a.png", "b.png"])
    sim.step()
    assert (sim.input.pasted, sim.input.dropped) == ("a mine", [str(tmp_path), "a.png", "b.png"])
    sim.step()
    assert (sim.input.pasted, sim.input.dropped, sim.input.copied) == ("", [], "mine")


@pytest.mark.parametrize("change", [lambda file: file.write_text("two"), lambda file: file.unlink()])
def test_a_replay_is_refused_if_a_dropped_file_has_changed(tmp_path, change):
    file, recording = tmp_path / "level.txt", tmp_path / "run.json"
    file.write_text("one")
    with glcore.simulate(Probe, record=recording) as sim:
        sim.drop(file)
        sim.step()
    with glcore.simulate(Probe, replay=recording) as sim:
        sim.step_to_end()
        assert sim.game.seen == [events.Drop(str(file))]
    change(file)
    with pytest.raises(glcore.GlcoreError, match=r"level\.txt was dropped"):
        glcore.simulate(Probe, replay=recording)


@pytest.mark.parametrize(
    ("make", "error"),
    [
        (lambda: "pointer", ValueError),
        (lambda: RED, TypeError),
        (lambda: glcore.Cursor("arrow.png"), TypeError),
        (lambda: glcore.Cursor(RED, (5, 0)), ValueError),
        (lambda: glcore.Cursor(RED, scale=0), ValueError),
    ],
)
def test_a_wrong_cursor_is_refused_where_it_is_set(sim, make, error):
    with pytest.raises(error):
        sim.input.cursor = make()
    assert sim.input.cursor == "arrow"


def test_a_cursor_is_made_once_and_again_when_the_picture_grows():
    game = Probe()
    game.update = lambda dt: setattr(game.input, "cursor", glcore.Cursor(RED, [4, 2]))
    with in_a_window(game) as (window, loop):
        for size in [(80, 60), (80, 60), (20, 15), (4000, 3000)]:
            window.framebuffer_size = size
            loop.frame()
    shown = [(image.size, hotspot) for image, hotspot in window.cursors]
    assert shown == [((8, 16), (7, 4)), ((2, 4), (1, 1)), ((128, 256), (127, 64))]
    assert window.cursors[0][0].getpixel((3, 3)) == (255, 0, 0, 128)


def test_a_demo_leaves_the_viewers_mouse_and_clipboard_alone_and_closes_when_asked():
    game = Probe()
    game.window_closing = lambda: None
    with in_a_window(game, demo=True) as (window, loop):
        game.input.cursor = "captured"
        game.input.copy("mine now")
        window.events = [events.CloseRequest()]
        loop.frame()
    assert (window.cursors, window.copied, loop.running) == ([], [], False)


def test_an_icon_can_be_painted_and_changed():
    game = Probe()
    game.window_icon = glcore.Texture.painted(512, 256, lambda gfx: gfx.clear("lime"))
    with in_a_window(game) as (window, loop):
        loop.frame()
        loop.frame()
        game.window_icon = glcore.Texture(np.zeros((16, 16, 3), np.uint8), smooth=False)
        loop.frame()
    assert [icon.size for icon in window.icons] == [(128, 64), (32, 32)]
    assert window.icons[0].getpixel((9, 9)) == (0, 255, 0, 255)


@pytest.mark.parametrize(("icon", "error"), [("gone.png", FileNotFoundError), (3, TypeError)])
def test_a_wrong_icon_is_found_by_a_test_with_no_window(icon, error):
    with pytest.raises(error, match="window_icon"):
        glcore.simulate(type("Wrong", (Probe,), {"window_icon": icon}))


def test_a_game_may_keep_its_own_values_under_the_new_names():
    game, scene = Probe(), glcore.Scene()
    game.window_icon, game.window_keys, game.window_closing, scene.scene_covered = 3, [], False, False
    with in_a_window(game) as (window, loop):
        game.scenes.push(scene)
        game.scenes.push(glcore.Scene())
        window.events = [events.Press("f11"), events.CloseRequest()]
        loop.frame()
    assert (game.fullscreen, window.icons, loop.running) == (True, [], False)


def test_alt_enter_switches_fullscreen_and_presses_no_enter(sim):
    sim.press("alt")
    sim.tap("enter")
    sim.step()
    assert (sim.game.fullscreen, sim.input.pressed("enter")) == (True, False)
    sim.focus(False)  # as Alt+Tab does, which hides the release
    sim.tap("enter")
    sim.step()
    assert (sim.game.fullscreen, sim.input.pressed("enter")) == (True, True)


def test_without_window_keys_they_are_the_games_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game = Probe()
    game.window_keys = False
    with in_a_window(game) as (window, loop):
        window.events = presses = [events.Press(name) for name in ("f3", "f11", "f12", "left_alt", "enter")]
        loop.frame()
    assert (game.seen, game.fullscreen, loop.overlay.visible, [*tmp_path.iterdir()]) == (
        presses,
        False,
        False,
        [],
    )


def test_lowres_is_drawn_small_except_for_the_overlay():
    game = Probe()
    game.scaling = "lowres"
    with in_a_window(game, (1210, 900)) as (window, loop):
        window.events = [events.PointerMove(5 + 30 * 30, 30 * 20)]
        loop.frame()
        small = window.picture
        assert (small.shape[:2], window.corner, game.input.pointer) == ((30, 40), (5, 0), (30, 20))
        window.events = [events.Press("f3")]
        loop.frame()
    assert np.array_equal(window.picture[300:], small.repeat(30, 0).repeat(30, 1)[300:])


def test_a_scene_hears_when_it_is_covered_and_uncovered(sim):
    log = []

    def scene(name):
        hooks = ("start", "stop", "scene_covered", "scene_uncovered")
        return type(name, (glcore.Scene,), {h: lambda _, h=h: log.append(f"{name} {h}") for h in hooks})

    scenes = sim.game.scenes
    scenes.push(scene("a"))
    scenes.push(scene("b"))
    scenes.replace(scene("c"))
    scenes.pop()
    assert log == [
        "a start",
        "a scene_covered",
        "b start",
        "b stop",
        "c start",
        "c stop",
        "a scene_uncovered",
    ]


def test_a_game_can_ask_before_its_window_closes(sim):
    sim.game.window_closing = lambda: sim.game.scenes.push(glcore.Scene())
    sim.close_window()
    sim.step()
    assert (sim.running, len(sim.game.scenes)) == (True, 1)
    del sim.game.window_closing
    sim.close_window()
    sim.step()
    assert not sim.running
