import math

import pytest

import glcore
from glcore.window.gamepads import Gamepads


def pad(*buttons, stick=(0, 0), triggers=(-1, -1)):
    return [int(index in buttons) for index in range(15)], [*stick, 0, 0, *triggers]


@pytest.fixture
def poll():
    gamepads, input = Gamepads(), glcore.Input()

    def poll(states, focused=True):
        for event in gamepads.changes(states, focused):
            input.post(event)
        input.advance()
        return input

    return poll


def test_buttons_have_glfws_numbers(poll):
    import glfw

    for name in ("a", "y", "start", "left_bumper", "right_thumb", "dpad_up", "dpad_left"):
        input = poll({0: pad(getattr(glfw, f"GAMEPAD_BUTTON_{name.upper()}"))})
        assert input.pressed(f"pad_{name.removeprefix('dpad_')}")


def test_a_pad_at_rest_or_held_still_sends_nothing(poll):
    assert poll({0: pad(stick=(0.1, -0.1))}).events == []
    poll({0: pad(0, stick=(1, 0))})
    assert poll({0: pad(0, stick=(1, 0))}).events == []


def test_the_dead_zone_is_round_and_keeps_the_direction(poll):
    input = poll({0: pad(stick=(0.6 * math.cos(0.2), -0.6 * math.sin(0.2)))})
    vector = input.vector(*(f"pad_stick_{way}" for way in ("left", "right", "up", "down")))
    assert vector == pytest.approx((0.5 * math.cos(0.2), -0.5 * math.sin(0.2)), abs=1e-3)


def test_triggers_run_from_zero_and_a_missing_one_reads_zero(poll):
    assert poll({}).value("pad_left_trigger") == 0
    input = poll({0: pad(triggers=(1, 0))})
    assert (input.value("pad_left_trigger"), input.value("pad_right_trigger")) == (1, 0)


@pytest.mark.parametrize("loss", [{"states": {}}, {"states": {0: pad(0, triggers=(1, 1))}, "focused": False}])
def test_unplugging_or_losing_focus_releases_what_was_held(poll, loss):
    assert poll({0: pad(0, triggers=(1, 1))}).held("pad_a")
    input = poll(**loss)
    assert (input.released("pad_a"), input.held("pad_a"), input.value("pad_left_trigger")) == (True, False, 0)


def test_a_pad_keeps_its_number_when_another_leaves(poll):
    poll({3: pad(), 7: pad()})
    assert poll({7: pad(0)}).held("pad2_a")
    input = poll({1: pad(1), 7: pad(0), **{joystick: pad() for joystick in range(8, 14)}})
    assert (input.held("pad1_b"), input.held("pad2_a"), input.held("pad1_a")) == (True, True, False)
