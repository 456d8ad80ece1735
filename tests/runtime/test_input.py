import math
import random

import numpy as np
import pytest

import glcore
from glcore import events


@pytest.fixture
def controls():
    return glcore.Controls()


def step(controls):
    controls.input.advance()
    return controls.input


def state(input, name):
    return input.pressed(name), input.held(name), input.released(name)


def test_a_key_is_pressed_then_held_then_released(controls):
    controls.press("space")
    assert state(controls.input, "space") == (False, False, False)
    assert state(step(controls), "space") == (True, True, False)
    assert state(step(controls), "space") == (False, True, False)
    controls.release("space")
    assert state(step(controls), "space") == (False, False, True)
    assert state(step(controls), "space") == (False, False, False)


def test_a_tap_between_two_steps_is_one_press(controls):
    controls.tap("space")
    assert state(step(controls), "space") == (True, False, True)
    assert state(step(controls), "space") == (False, False, False)


def test_a_second_tap_waits_for_the_next_step_and_keeps_its_order(controls):
    for name in ("down", "down", "enter"):
        controls.tap(name)
    seen = [
        [name for name in ("down", "enter") if input.pressed(name)] for input in map(step, [controls] * 3)
    ]
    assert seen == [["down"], ["down", "enter"], []]


@pytest.mark.parametrize("name", ["x", "mouse_left", "pad_a"])
def test_every_random_press_is_seen_exactly_once(controls, name):
    chance, sent, seen = random.Random(1), 0, 0
    for _ in range(500):
        for _ in range(chance.randrange(3)):
            controls.tap(name)
            sent += 1
        seen += sum(step(controls).pressed(name) for _ in range(chance.randrange(3)))
    seen += sum(step(controls).pressed(name) for _ in range(sent))
    assert seen == sent


def test_a_repeated_press_is_not_a_press(controls):
    controls.press("a")
    step(controls)
    controls.input.post(events.Press("a"))
    assert not step(controls).pressed("a")
    assert controls.input.events == []


def test_an_action_lasts_until_its_last_key_comes_up(controls):
    controls.input.bind("fire", "space", "pad_a")
    controls.press("space")
    controls.press("pad2_a")
    assert state(step(controls), "fire") == (True, True, False)
    controls.release("space")
    assert state(step(controls), "fire") == (False, True, False)
    controls.release("pad2_a")
    assert state(step(controls), "fire") == (False, False, True)


def test_binding_again_replaces_but_an_action_keeps_the_key_it_is_named_after(controls):
    bind, resolve = controls.input.bind, controls.input.resolve
    bind("fire", "space")
    bind("fire", "Z")
    bind("left", "a")
    bind("any", "fire", "left")
    assert (resolve("fire"), resolve("left"), resolve("any")) == (("z",), ("left", "a"), ("z", "left"))


@pytest.mark.parametrize(
    ("typo", "nearest"), [("spcae", "space"), ("jmup", "jump"), ("mouseleft", "mouse_left")]
)
def test_an_unknown_name_suggests_the_nearest(controls, typo, nearest):
    controls.input.bind("jump", "z")
    for use in (controls.input.held, controls.press, lambda name: controls.input.bind("other", name)):
        with pytest.raises(ValueError, match=f"'{typo}'.*did you mean '{nearest}'"):
            use(typo)


def test_wrong_arguments_are_refused_by_the_call_that_has_them(controls):
    with pytest.raises(TypeError, match="one string"):
        controls.input.bind("fire", ["space", "z"])
    with pytest.raises(ValueError, match="x is nan"):
        controls.pointer_down(math.nan, 0)
    with pytest.raises(ValueError, match="from 0 to 1"):
        controls.analog("pad_stick_left", -1)
    with pytest.raises(TypeError, match="not an event"):
        controls.send("space")
    assert step(controls).events == []


def test_a_diagonal_is_no_faster_and_a_gentle_push_stays_gentle(controls):
    controls.press("right")
    controls.press("up")
    assert step(controls).vector() == pytest.approx((0.5**0.5, -(0.5**0.5)))
    controls.release_all()
    controls.input.bind("left", "pad_stick_left")
    controls.analog("pad_stick_left", 0.25)
    assert step(controls).vector("left", "right", "up", "down") == (-0.25, 0)
    assert not controls.input.held("left")


def test_a_stick_near_its_threshold_does_not_chatter(controls):
    presses = 0
    for value in (0.51, 0.49, 0.52, 0.45, 0.55, 0.1, 0.6):
        controls.analog("pad_stick_up", value)
        presses += step(controls).pressed("pad_stick_up")
    assert presses == 2


def test_pointer_zero_is_the_mouse_and_others_are_not(controls):
    controls.pointer_down(np.float32(5), 6, id=1)
    assert not step(controls).held("mouse_left")
    controls.pointer_move(1, 2)
    controls.press("mouse_left")
    input = step(controls)
    assert input.events == [events.PointerMove(1, 2), events.PointerDown(1, 2)]
    assert (input.pointer, input.pointers, input.pressed("mouse_left")) == (
        (1, 2),
        {0: (1, 2), 1: (5, 6)},
        True,
    )
    controls.pointer_up(3, 4)
    assert (step(controls).pointer, input.pointers) == ((3, 4), {1: (5, 6)})


def test_the_wheel_and_text_add_up_for_one_step(controls):
    controls.wheel(1)
    controls.wheel(0.5, x=9)
    controls.type("é")
    controls.type("a")
    assert (step(controls).wheel, controls.input.typed) == (1.5, "éa")
    assert (step(controls).wheel, controls.input.typed) == (0, "")


def test_losing_focus_releases_everything(controls):
    controls.press("a")
    controls.analog("pad_left_trigger", 0.3)
    controls.pointer_down(1, 2)
    step(controls)
    controls.focus(False)
    input = step(controls)
    assert state(input, "a") == state(input, "mouse_left") == (False, False, True)
    assert (input.pointers, input.value("pad_left_trigger"), input.focused) == ({}, 0, False)
    assert events.PointerUp(1, 2) in input.events
    controls.press("a")
    assert step(controls).pressed("a")


def test_a_private_input_shares_actions_but_not_presses(controls):
    private = glcore.Controls(glcore.Input(like=controls.input))
    controls.input.bind("fire", "space")
    private.press("fire")
    assert step(private).held("fire")
    assert not step(controls).held("fire")
