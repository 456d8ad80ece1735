"""The driver's controls: keys, gamepad, and the three buttons on the screen."""

from glcore import Input, Rect

from .rules.car import Drive

LEFT = Rect(10, 552, 76, 76)
RIGHT = Rect(90, 552, 76, 76)
THROTTLE = Rect(846, 524, 104, 104)
PAUSE = Rect(904, 12, 44, 44)

ACTIONS = {
    "Steer left": "steer_left",
    "Steer right": "steer_right",
    "Accelerate": "throttle",
    "Brake": "brake",
    "Pause": "pause_game",
    "Restart": "restart",
}


def bind(input: Input) -> None:
    """Name the game's actions."""
    input.bind("steer_left", "left", "a", "pad_stick_left", "pad_left")
    input.bind("steer_right", "right", "d", "pad_stick_right", "pad_right")
    # A mouse is one pointer and cannot hold two buttons, so its right button is the accelerator too.
    input.bind("throttle", "up", "w", "space", "mouse_right", "pad_a", "pad_right_trigger")
    input.bind("brake", "down", "s", "pad_b", "pad_x", "pad_left_trigger")
    input.bind("pause_game", "escape", "p", "pause", "pad_start")
    input.bind("restart", "r", "pad_back")


def read(input: Input) -> Drive:
    """What the driver asks for in this step. Each pointer that is down can hold a button."""

    def value(action: str, button: Rect) -> float:
        return 1.0 if any(map(button.contains, input.pointers.values())) else input.value(action)

    steer = value("steer_right", RIGHT) - value("steer_left", LEFT)
    return Drive(steer, value("throttle", THROTTLE), input.value("brake"))
