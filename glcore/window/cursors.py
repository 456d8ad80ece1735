"""The mouse cursor of a GLFW window."""

from typing import Any, cast

import glfw
from PIL import Image

_SHAPES = {"hand": glfw.HAND_CURSOR, "text": glfw.IBEAM_CURSOR, "crosshair": glfw.CROSSHAIR_CURSOR}
_MODES = {"hidden": glfw.CURSOR_HIDDEN, "captured": glfw.CURSOR_DISABLED}


class WindowCursor:
    """Holds the one cursor that is in use."""

    def __init__(self, handle: Any) -> None:
        self.captured = False
        self._handle = handle
        self._cursor: Any = None

    def show(self, look: str | Image.Image, hotspot: tuple[int, int]) -> None:
        """`look` is one of the names that `input.cursor` takes, or a picture."""
        cursor: Any
        if isinstance(look, str):
            cursor = glfw.create_standard_cursor(_SHAPES[look]) if look in _SHAPES else None
            mode = _MODES.get(look, glfw.CURSOR_NORMAL)
        else:
            cursor, mode = glfw.create_cursor(cast(Any, look), *hotspot), glfw.CURSOR_NORMAL
        glfw.set_cursor(self._handle, cursor)  # null, as for a shape that the theme lacks, is the arrow
        glfw.set_input_mode(self._handle, glfw.CURSOR, mode)
        self.close()
        self._cursor, self.captured = cursor, mode == glfw.CURSOR_DISABLED

    def close(self) -> None:
        if self._cursor:
            glfw.destroy_cursor(self._cursor)
            self._cursor = None
