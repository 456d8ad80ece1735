"""GLFW's input callbacks, turned into events."""

import logging
import sys
from typing import Any, cast

import glfw

from glcore.window import events
from glcore.window.events import Event, PointerDown, PointerMove, PointerUp, Press, Release
from glcore.window.gamepad_mappings import mappings, warn_unmapped
from glcore.window.gamepads import Gamepads, PadState
from glcore.window.input_names import KEYS, MOUSE_BUTTONS, US_LABELS, shortcut_letter

MAX_PASTE_BYTES = 4 << 20

_KEY_CODES = {name: getattr(glfw, f"KEY_{name.upper()}") for name in KEYS}
_KEY_NAMES = {code: name for name, code in _KEY_CODES.items()}
_COMMAND = glfw.MOD_SUPER if sys.platform == "darwin" else glfw.MOD_CONTROL
_NULL: Any = None  # pyGLFW takes None for a null pointer, but its type stubs do not

_log = logging.getLogger("glcore")


class EventQueue:
    """Collects a window's events. Pointer positions are in framebuffer pixels."""

    def __init__(self, handle: Any, on_wayland: bool) -> None:
        self._handle = handle
        self._events: list[Event] = []
        self._gamepads = Gamepads()
        self._unmapped: set[int] = set()
        self._focused = True
        self._cursor: tuple[float, float] | None = None
        self._resting_at: tuple[float, float] | None = None
        # On Wayland, asking before the keyboard has arrived would crash GLFW.
        has_keyboard = not on_wayland or glfw.get_window_attrib(handle, glfw.FOCUSED)
        self.layout = _read_layout() if has_keyboard else dict(US_LABELS)
        """What is printed on each key that has a character."""
        glfw.update_gamepad_mappings(mappings())
        glfw.set_key_callback(handle, self._on_key)
        glfw.set_char_callback(handle, self._on_char)
        glfw.set_cursor_pos_callback(handle, self._on_cursor)
        glfw.set_mouse_button_callback(handle, self._on_button)
        glfw.set_scroll_callback(handle, self._on_scroll)
        glfw.set_window_focus_callback(handle, self._on_focus)
        glfw.set_drop_callback(handle, cast(Any, self._on_drop))
        glfw.set_window_close_callback(handle, self._on_close)

    def poll(self) -> list[Event]:
        """What has happened since the last call."""
        glfw.poll_events()
        happened, self._events = self._events, []
        return happened + self._gamepads.changes(self._pad_states(), self._focused)

    def expect_jump(self) -> None:
        """Call when the window is about to appear or move under the mouse, which X11 reports as movement."""
        self._cursor = None
        self._resting_at = self._on_screen(*glfw.get_cursor_pos(self._handle))

    def find_cursor(self) -> None:
        """Call when the cursor has been captured or let go, which moves it with no callback."""
        self._cursor = x, y = glfw.get_cursor_pos(self._handle)
        self._events.append(events.PointerRest(*self._in_pixels(x, y)))

    def _on_key(self, _: Any, key: int, scancode: int, action: int, modifiers: int) -> None:
        if key not in _KEY_NAMES or action == glfw.REPEAT:
            return
        name = _KEY_NAMES[key]
        self._follow_layout()  # GLFW has no callback for it
        self._events.append((Press if action == glfw.PRESS else Release)(name))
        # Windows gives AltGr, which types characters, as Ctrl and Alt.
        command = modifiers & (_COMMAND | glfw.MOD_ALT) == _COMMAND
        if action == glfw.PRESS and (
            (command and shortcut_letter(name, self.layout.get(name, "")) == "v")
            or (name == "insert" and modifiers == glfw.MOD_SHIFT)
        ):
            self._paste()

    def _paste(self) -> None:
        content = cast(bytes, glfw.get_clipboard_string(_NULL) or b"")
        if len(content) > MAX_PASTE_BYTES:
            _log.warning("the clipboard holds over %d MB of text, and is not pasted", MAX_PASTE_BYTES >> 20)
        elif content:
            self._events.append(events.Paste(content.decode(errors="replace").replace("\r\n", "\n")))

    def _follow_layout(self) -> None:
        before, self.layout = self.layout, _read_layout()
        self._events += [events.KeyLabel(*key) for key in self.layout.items() if key not in before.items()]

    def _on_char(self, _: Any, codepoint: int) -> None:
        self._events.append(events.Text(chr(codepoint)))

    def _on_drop(self, _: Any, paths: list[str]) -> None:
        self._events += map(events.Drop, paths)

    def _on_close(self, _: Any) -> None:
        self._events.append(events.CloseRequest())

    def _on_cursor(self, _: Any, x: float, y: float) -> None:
        self._cursor = (x, y)
        if self._resting_at is not None and self._resting_at == self._on_screen(x, y):
            self._events.append(events.PointerRest(*self._in_pixels(x, y)))
        else:
            self._resting_at = None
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
        self._events.append(events.Wheel(x, y))

    def _on_focus(self, _: Any, focused: int) -> None:
        self._focused = bool(focused)
        self._events.append(events.Focus(self._focused))
        if focused:
            self._follow_layout()
        else:
            self._cursor = None  # macOS reports no movement until the click that brings the focus back

    def _on_screen(self, x: float, y: float) -> tuple[float, float]:
        left, top = glfw.get_window_pos(self._handle)
        return left + x, top + y

    def _in_pixels(self, x: float, y: float) -> tuple[float, float]:
        # The two sizes differ on macOS and Wayland, and can be 0 while the window is minimised.
        width, height = glfw.get_window_size(self._handle)
        pixels_wide, pixels_high = glfw.get_framebuffer_size(self._handle)
        return x * pixels_wide / max(width, 1), y * pixels_high / max(height, 1)

    def _pad_states(self) -> dict[int, PadState]:
        joysticks = filter(glfw.joystick_present, range(glfw.JOYSTICK_LAST + 1))
        # The state is None if the pad has no mapping, or has been unplugged since the line above.
        states = {joystick: glfw.get_gamepad_state(joystick) for joystick in joysticks}
        unmapped = {joystick for joystick, state in states.items() if not state}
        for joystick in unmapped - self._unmapped:
            name = cast(bytes, glfw.get_joystick_name(joystick))
            guid = cast(bytes, glfw.get_joystick_guid(joystick))
            if name and guid:
                warn_unmapped(name.decode(errors="replace"), guid.decode())
        self._unmapped = unmapped
        return {joystick: (state.buttons, state.axes) for joystick, state in states.items() if state}


def _read_layout() -> dict[str, str]:
    characters = {name: glfw.get_key_name(_KEY_CODES[name], 0) for name in US_LABELS}
    return {name: _as_printed(text) if text else US_LABELS[name] for name, text in characters.items()}


def _as_printed(character: str) -> str:
    return character.upper() if len(character.upper()) == 1 else character  # The capital of ß is SS.
