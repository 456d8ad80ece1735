"""GLFW's input callbacks, turned into events."""

from typing import Any

import glfw

from glcore.window.events import (
    Event,
    Focus,
    PointerDown,
    PointerMove,
    PointerUp,
    Press,
    Release,
    Text,
    Wheel,
)
from glcore.window.gamepads import Gamepads, PadState
from glcore.window.input_names import KEYS, MOUSE_BUTTONS

_KEY_NAMES = {getattr(glfw, f"KEY_{name.upper()}"): name for name in KEYS}


class EventQueue:
    """Collects a window's events. Pointer positions are in framebuffer pixels."""

    def __init__(self, handle: Any) -> None:
        self._handle = handle
        self._events: list[Event] = []
        self._gamepads = Gamepads()
        self._focused = True
        self._cursor: tuple[float, float] | None = None
        glfw.set_key_callback(handle, self._on_key)
        glfw.set_char_callback(handle, self._on_char)
        glfw.set_cursor_pos_callback(handle, self._on_cursor)
        glfw.set_mouse_button_callback(handle, self._on_button)
        glfw.set_scroll_callback(handle, self._on_scroll)
        glfw.set_window_focus_callback(handle, self._on_focus)

    def poll(self) -> list[Event]:
        """What has happened since the last call."""
        glfw.poll_events()
        events, self._events = self._events, []
        return events + self._gamepads.changes(_pad_states(), self._focused)

    def _on_key(self, _: Any, key: int, scancode: int, action: int, modifiers: int) -> None:
        if key in _KEY_NAMES and action != glfw.REPEAT:
            self._events.append((Press if action == glfw.PRESS else Release)(_KEY_NAMES[key]))

    def _on_char(self, _: Any, codepoint: int) -> None:
        self._events.append(Text(chr(codepoint)))

    def _on_cursor(self, _: Any, x: float, y: float) -> None:
        self._cursor = (x, y)
        self._events.append(PointerMove(*self._in_pixels(x, y)))

    def _on_button(self, _: Any, button: int, action: int, modifiers: int) -> None:
        # GLFW's own answer is where the cursor is now, which in a slow frame is not where it clicked.
        if self._cursor is None:
            self._on_cursor(_, *glfw.get_cursor_pos(self._handle))
        assert self._cursor is not None
        down = action == glfw.PRESS
        if button == glfw.MOUSE_BUTTON_LEFT:
            self._events.append((PointerDown if down else PointerUp)(*self._in_pixels(*self._cursor)))
        elif button < len(MOUSE_BUTTONS):
            self._events.append((Press if down else Release)(MOUSE_BUTTONS[button]))

    def _on_scroll(self, _: Any, x: float, y: float) -> None:
        self._events.append(Wheel(x, y))

    def _on_focus(self, _: Any, focused: int) -> None:
        self._focused = bool(focused)
        self._events.append(Focus(self._focused))
        if not focused:
            self.forget_cursor()  # macOS reports no movement until the click that brings the focus back

    def forget_cursor(self) -> None:
        """Call when the window has moved under the cursor, which no callback reports."""
        self._cursor = None

    def _in_pixels(self, x: float, y: float) -> tuple[float, float]:
        # The two sizes differ on macOS and Wayland, and can be 0 while the window is minimised.
        width, height = glfw.get_window_size(self._handle)
        pixels_wide, pixels_high = glfw.get_framebuffer_size(self._handle)
        return x * pixels_wide / max(width, 1), y * pixels_high / max(height, 1)


def _pad_states() -> dict[int, PadState]:
    joysticks = filter(glfw.joystick_is_gamepad, range(glfw.JOYSTICK_LAST + 1))
    # The state is None if the pad has been unplugged since the line above.
    states = {joystick: glfw.get_gamepad_state(joystick) for joystick in joysticks}
    return {joystick: (state.buttons, state.axes) for joystick, state in states.items() if state}
