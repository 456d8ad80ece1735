"""Gamepads are polled, so this turns their states into events."""

import math
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from glcore.window.events import Analog, Event, Press, Release
from glcore.window.input_names import PAD_BUTTONS, PAD_STICKS, PAD_TRIGGERS, PADS

# Buttons and axes, in GLFW's order.
PadState: TypeAlias = tuple[Sequence[int], Sequence[float]]

STICK_DEAD_ZONE = 0.2
TRIGGER_DEAD_ZONE = 0.05


class Gamepads:
    """Numbers the pads as they arrive. A pad keeps its number when another is unplugged."""

    def __init__(self) -> None:
        self._pads: dict[int, str] = {}
        self._values: dict[str, float] = {}

    def changes(self, states: Mapping[int, PadState], focused: bool = True) -> list[Event]:
        """The events since the last call. `states` holds each connected pad, by joystick id."""
        self._pads = {joystick: pad for joystick, pad in self._pads.items() if joystick in states}
        free = (pad for pad in PADS if pad not in self._pads.values())
        self._pads |= dict(
            zip((joystick for joystick in states if joystick not in self._pads), free, strict=False)
        )

        before = self._values
        self._values = {
            f"{pad}_{part}": round(value, 3)
            for joystick, pad in self._pads.items()
            for part, value in _read(*states[joystick]).items()
            if value > 0 and focused
        }
        after = dict.fromkeys(before, 0.0) | self._values
        return [_event(name, value) for name, value in after.items() if value != before.get(name, 0.0)]


def _event(name: str, value: float) -> Event:
    if name.partition("_")[2] not in PAD_BUTTONS:
        return Analog(name, value)
    return Press(name) if value else Release(name)


def _read(buttons: Sequence[int], axes: Sequence[float]) -> dict[str, float]:
    values = dict(zip(PAD_BUTTONS, map(float, buttons), strict=True))
    for stick, x, y in zip(PAD_STICKS, axes[0:4:2], axes[1:4:2], strict=True):
        # A round dead zone, so that it does not pull the stick towards the axes.
        length = math.hypot(x, y)
        gain = _beyond(length, STICK_DEAD_ZONE) / length if length else 0.0
        x, y = x * gain, y * gain
        values |= {f"{stick}_left": -x, f"{stick}_right": x, f"{stick}_up": -y, f"{stick}_down": y}
    for trigger, axis in zip(PAD_TRIGGERS, axes[4:], strict=True):
        # A trigger rests at -1, but one that the pad lacks reads exactly 0, which would be half pulled.
        values[trigger] = _beyond((axis + 1) / 2, TRIGGER_DEAD_ZONE) if axis else 0.0
    return values


def _beyond(value: float, dead_zone: float) -> float:
    return min(max(value - dead_zone, 0.0) / (1 - dead_zone), 1.0)
