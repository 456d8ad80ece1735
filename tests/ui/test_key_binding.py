import pytest
from support.menus import Hands

from glcore import ui
from glcore.ui.key_binding import WAIT_STEPS

JUMP = ("space", "w", "pad_a")


@pytest.fixture
def hands():
    heard = []
    rows = [ui.KeyBinding(name, name, heard.append) for name in ("jump", "fire")]
    hands = Hands(*rows, on_back=lambda: heard.append("back"))
    hands.input.bind("jump", *JUMP)
    hands.input.bind("fire", "x", "pad_x")
    hands.heard = heard
    return hands


@pytest.mark.parametrize(
    ("opener", "caught", "binding"),
    [
        ("enter", "down", ("down", "pad_a")),
        ("enter", "enter", ("enter", "pad_a")),
        ("space", "left_shift", ("left_shift", "pad_a")),
        ("enter", "mouse_right", ("space", "w", "mouse_right", "pad_a")),
        ("pad_a", "pad3_b", ("space", "w", "pad_b")),
        ("pad_a", "pad_left_trigger", ("space", "w", "pad_left_trigger")),
    ],
)
def test_the_next_press_replaces_the_names_on_its_device_and_is_no_command(hands, opener, caught, binding):
    hands.press(opener)
    hands.step(60)
    hands.release(opener)
    assert hands.menu.editing
    (hands.analog if "trigger" in caught else hands.hold)(caught, 1)
    hands.step(60)
    assert hands.menu.rows[0].value == hands.input.binding("jump") == binding
    assert (hands.heard, hands.menu.selected, hands.menu.editing) == ([binding], 0, False)


@pytest.mark.parametrize(
    "cancel",
    [
        lambda hands: hands.tap("escape"),
        lambda hands: hands.click(0, 0),
        lambda hands: hands.step(WAIT_STEPS),
    ],
)
def test_it_can_be_cancelled_by_each_device(hands, cancel):
    hands.keys("enter")
    cancel(hands)
    hands.keys("j")
    assert (hands.input.binding("jump"), hands.heard, hands.menu.editing) == (JUMP, [], False)


def test_a_click_can_be_bound_but_not_by_a_double_click(hands):
    for wait in (5, 30):
        hands.click(*hands.along(0, 0.5))
        hands.step(wait)
    hands.pointer_move(*hands.along(1, 0.5))
    assert (hands.step(), hands.menu.selected, hands.heard) == (None, 0, [])
    hands.click(*hands.along(0, 0.5))
    hands.step()
    assert hands.heard == [("space", "w", "mouse_left", "pad_a")]


def test_a_key_is_taken_from_another_row_which_is_not_left_with_none(hands):
    hands.keys("down", "enter", "w")
    assert (hands.input.binding("jump"), hands.input.binding("fire")) == (("space", "pad_a"), ("w", "pad_x"))
    hands.keys("enter", "space", "enter", "pad_a")
    assert (hands.input.binding("jump"), hands.input.binding("fire")) == (("w", "pad_x"), ("space", "pad_a"))


def test_it_can_be_cleared_and_set(hands):
    hands.keys("delete")
    assert hands.heard == [()]
    hands.menu.rows[0].value = ["pad2_a"]
    hands.keys("enter", "pad2_y")
    assert hands.input.binding("jump") == ("pad2_y",)
