"""How large a window opens."""

import math
import sys
from typing import Any, TypeAlias

import glfw

Size: TypeAlias = tuple[int, int]

# Leaves room for the title bar when a game asks for more than the screen has.
_LARGEST_SHARE_OF_SCREEN = 0.92


def within_screen(size: Size) -> Size:
    """A size in logical pixels, shrunk if the screen has no room for it."""
    width, height = size
    if monitor := glfw.get_primary_monitor():
        _, _, room_wide, room_high = glfw.get_monitor_workarea(monitor)
        grows = sys.platform != "darwin"
        scale = glfw.get_monitor_content_scale(monitor)[0] if grows else 1
        room = min(room_wide / width, room_high / height) / (scale or 1)
        if 0 < room < 1:
            width, height = (max(int(side * room * _LARGEST_SHARE_OF_SCREEN), 1) for side in size)
    return int(width), int(height)


def snap_to_multiple(handle: Any, unit: Size) -> None:
    """Resize a window to the nearest whole multiple of `unit`, in device pixels, that its screen can show."""
    pixels, points = glfw.get_framebuffer_size(handle), glfw.get_window_size(handle)
    if min(*pixels, *points) <= 0:
        return
    density = pixels[0] / points[0]  # over 1 on macOS and Wayland
    now = min(pixels[0] / unit[0], pixels[1] / unit[1])
    multiple = round(now)
    if monitor := glfw.get_primary_monitor():
        _, _, room_wide, room_high = glfw.get_monitor_workarea(monitor)
        room = min(room_wide / unit[0], room_high / unit[1]) * (density if sys.platform == "darwin" else 1)
        if multiple > room * _LARGEST_SHARE_OF_SCREEN:
            multiple = int(now)
    if multiple:
        glfw.set_window_size(handle, *(math.ceil(round(multiple * side / density, 3)) for side in unit))
