import enum

import numpy as np
import pytest
from support.menus import Hands

import glcore
from glcore import ui

DEVICES = pytest.mark.parametrize(
    ("left", "right", "choose"), [("left", "right", "enter"), ("pad_stick_left", "pad2_right", "pad_a")]
)


@DEVICES
def test_a_slider_moves_by_exact_steps_and_stops_at_its_ends(left, right, choose):
    heard, sounds = [], []
    hands = Hands(ui.Slider("Music", 0.17, heard.append, step=0.1), on_move=lambda: sounds.append(1))
    hands.keys(right, right, *[left] * 5)
    assert (heard, len(sounds)) == ([0.2, 0.3, 0.2, 0.1, 0], 5)
    hands.press(right)
    hands.step(25)
    assert heard[-1] == 0.2
    hands.step(100)
    assert heard[-2:] == [0.9, 1]


def test_a_slider_follows_a_drag_that_leaves_its_row_but_not_a_click_on_its_label():
    lives = ui.Slider("Lives", 3, low=1, high=10, step=2)
    hands = Hands("Other", lives)
    hands.click(*hands.along(1, 0.1))
    assert (hands.step(), hands.menu.selected, lives.value) == (None, 1, 3)
    hands.pointer_down(*hands.along(1, 0.8))
    values = []
    for place in (hands.along(1, 0.8), hands.along(0, 2), hands.along(0, 0.1)):
        hands.pointer_move(*place)
        hands.step()
        values.append(lives.value)
    assert (values, type(values[0]), hands.menu.selected) == ([7, 10, 1], int, 1)
    hands.pointer_up()
    hands.input.advance()  # while another scene covers the menu
    hands.pointer_move(*hands.along(1, 0.9))
    hands.step()
    assert lives.value == 1


@DEVICES
def test_a_toggle_and_a_choice_change(left, right, choose):
    heard = []
    hands = Hands(ui.Toggle("Hints", on_change=heard.append), ui.Choice("Size", [1, 2, 3], 2, heard.append))
    assert hands.keys(choose) == "Hints"
    hands.keys(right, left, "down", right, right, left, choose)
    assert heard == [True, False, 3, 1, 3, 1]


def test_a_slow_frame_loses_no_press_after_a_toggle():
    hands = Hands(ui.Toggle("a"), ui.Toggle("b"))
    for key in ("enter", "down", "enter"):
        hands.tap(key)
    hands.step(2)
    assert [row.value for row in hands.menu.rows] == [True, True]


def test_clicks_flip_a_toggle_and_turn_a_choice_either_way():
    heard = []
    hands = Hands(
        ui.Toggle("Hints", on_change=heard.append), ui.Choice("Size", [1, 2, 3], None, heard.append)
    )
    for place in (hands.along(0, 0.5), hands.along(1, 0.44), hands.along(1, 0.95), hands.along(1, 0.7)):
        hands.click(*place)
        hands.step()
    hands.menu.rows[0].value = False
    assert heard == [True, 3, 1, 2]


def test_a_sliders_bar_is_filled_in_proportion():
    filled = []
    with glcore.offscreen(640, 480) as gfx:
        for value in (0.25, 0.5, 0.75):
            menu = glcore.Menu(["Other", ui.Slider("", value)], accent="red", panel=None)
            gfx.clear()
            menu.draw(gfx)
            line = gfx.read()[int(menu.row(1).center.y), :, :3]
            filled.append((line == (255, 0, 0)).all(axis=1).sum())
    assert np.diff(filled) == pytest.approx([148 / 4] * 2, abs=1)  # The track is 148 long.


@pytest.mark.parametrize(
    ("make", "error", "words"),
    [
        (lambda: ui.Button("Play", 3), TypeError, "not a function"),
        (lambda: ui.Button(None), TypeError, "label"),
        (lambda: ui.Slider("Music", 50), ValueError, "from 0 to 1"),
        (lambda: ui.Slider("Music", float("nan")), ValueError, "from 0 to 1"),
        (lambda: ui.Slider("Music", 1, low=1), ValueError, "high the greater"),
        (lambda: ui.Slider("Music", step=0), ValueError, "step is 0"),
        (lambda: ui.Toggle("Hints", print), TypeError, "True or False"),
        (lambda: ui.Choice("Size", []), ValueError, "at least one"),
        (lambda: ui.Choice("Size", ["S", "M"], 1), ValueError, "one of the options"),
        (lambda: ui.TextField("Name", "Ada", max_length=2), ValueError, "max_length"),
        (lambda: Hands(ui.KeyBinding("Jump", "jump")).step(), ValueError, "input.bind"),
        (lambda: glcore.Menu([ui.Heading("Alone")]), ValueError, "at least one"),
        (lambda: glcore.Menu(["a"], max_height=0), ValueError, "max_height"),
    ],
)
def test_wrong_arguments_are_refused(make, error, words):
    with pytest.raises(error, match=words):
        make()


def test_a_choice_takes_its_value_back_from_a_save():
    class Pace(enum.IntEnum):
        SLOW, FAST = 1, 2

    with glcore.simulate(glcore.Game, storage={"size": (800, 600), "pace": Pace.FAST}) as sim:
        saved = sim.game.storage
    assert ui.Choice("Size", [(640, 480), (800, 600)], saved["size"]).value == (800, 600)
    assert ui.Choice("Pace", Pace, saved["pace"]).value is Pace.FAST


def test_rows_draw_in_a_menu_that_is_too_narrow_for_them():
    menu = glcore.Menu([ui.Slider("Music"), ui.TextField("Name"), ui.Toggle("Hints")], 32, 24, width=30)
    with glcore.offscreen(64, 48) as gfx:
        menu.draw(gfx)
        assert gfx.read().any()
