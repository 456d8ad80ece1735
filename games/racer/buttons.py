"""The driver's controls: keys, gamepad, and the three buttons on the screen."""

from glcore import Input, Rect

from .rules.car import Drive

LEFT = Rect(10, 552, 76, 76)
RIGHT = Rect(90, 552, 76, 76)
THROTTLE = Rect(846, 524, 104, 104)
PAUSE = Rect(904, 12, 44, 44)


def bind(input: Input) -> None:
    """Name the game's actions."""
    input.bind("left", "a", "pad_left", "pad_stick_left")
    input.bind("right", "d", "pad_right", "pad_stick_right")
    input.bind("throttle", "up", "w", "space", "pad_a", "pad_right_trigger")
    input.bind("brake", "down", "s", "pad_x", "pad_b", "pad_left_trigger")
    input.bind("pause", "escape", "p", "pad_start")
    input.bind("restart", "r", "pad_back")


def read(input: Input) -> Drive:
    """What the driver asks for in this step. Each pointer that is down can hold a button."""

    def value(action: str, button: Rect) -> float:
        return 1.0 if any(map(button.contains, input.pointers.values())) else input.value(action)

    steer = value("right", RIGHT) - value("left", LEFT)
    # A mouse is one pointer and cannot hold two buttons, so its right button is the accelerator too.
    throttle = max(value("throttle", THROTTLE), input.value("mouse_right"))
    return Drive(steer, throttle, input.value("brake"))
