"""A GLFW window and its GL context."""

import logging
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, ClassVar, cast

import glfw
from PIL import Image

from glcore.base.errors import GlcoreError
from glcore.window.cursors import WindowCursor
from glcore.window.event_queue import EventQueue
from glcore.window.events import Event
from glcore.window.signals import signals_deferred
from glcore.window.sizing import Size, snap_to_multiple, within_screen
from glcore.window.wayland import FrameCallback

# Taking in events is never this slow, unless the system is holding the program in a loop of its own.
_BLOCKED_SECONDS = 0.05

_NULL: Any = None  # pyGLFW takes None for a null pointer, but its type stubs do not

_log = logging.getLogger("glcore")


class NoDisplayError(GlcoreError):
    """There is no screen to open a window on."""


class Window:
    """The process's one window. It is also the `Binding` of its GL context.

    `name` is what the desktop knows it by. With a `unit`, it opens at a whole multiple of that many pixels.
    """

    _more_to_come: ClassVar[bool] = False

    @classmethod
    @contextmanager
    def series(cls) -> Iterator[None]:
        """Stay connected to the display between windows. An X server resets when its last client leaves."""
        cls._more_to_come = True
        try:
            yield
        finally:
            cls._more_to_come = False
            glfw.terminate()

    def __init__(
        self,
        title: str,
        size: Size,
        *,
        es: bool,
        visible: bool = True,
        name: str = "glcore",
        unit: Size | None = None,
    ) -> None:
        self.es = es
        self._title, self._unit = title, unit
        self._snapped_ratio = 0.0
        self._last_error = "GLFW gave no reason"
        self._windowed_place: tuple[int, int, int, int] | None = None
        self._fullscreen = False
        self._polling_since: float | None = None
        self.redraw: Callable[[], None] | None = None
        """Called when the window needs a picture while `poll` is blocked."""
        if sys.platform == "darwin" and threading.current_thread() is not threading.main_thread():
            raise NoDisplayError("macOS opens windows only on the main thread; call glcore.run from there")
        # By default a GLFW error is a Python warning, and none of them is fatal by itself.
        glfw.set_error_callback(self._on_error)
        # On macOS, GLFW would otherwise change the working folder in an application bundle.
        glfw.init_hint(glfw.COCOA_CHDIR_RESOURCES, False)
        if not glfw.init():
            raise NoDisplayError(
                f"cannot open a window, as there is no display ({self._last_error}); to run a game "
                "without one, use `glcore shot GAME out.png`, `glcore video` or glcore.simulate"
            )
        self._handle = _create(_encodable(title), name, size, es)
        if not self._handle:
            wanted = "OpenGL ES 3.0" if es else "OpenGL 3.3"
            reason = self._last_error
            glfw.terminate()
            raise GlcoreError(f"no {wanted} ({reason})")
        on_wayland = glfw.get_version() >= (3, 4) and glfw.get_platform() == glfw.PLATFORM_WAYLAND
        self._snap()
        if visible:
            glfw.show_window(self._handle)
        self._event_queue = EventQueue(self._handle, on_wayland)
        self._event_queue.expect_jump()
        self._cursor = WindowCursor(self._handle)
        self.refresh_rate = _fastest_refresh_rate()
        """In hertz, or 0 if unknown."""
        self._frame_callback = FrameCallback(self._handle) if on_wayland else None
        if not on_wayland:  # which never blocks in `poll`
            glfw.set_window_refresh_callback(self._handle, self._on_damage)
        self._set_vsync()

    def bind(self) -> None:
        glfw.make_context_current(self._handle)

    def unbind(self) -> None:
        """The context stays current, for `swap`."""

    def load(self, name: str) -> int:
        return cast(int, glfw.get_proc_address(name) or 0)

    def close(self) -> None:
        if self._handle:
            if self._frame_callback:
                self._frame_callback.close()
            self._cursor.close()
            glfw.destroy_window(self._handle)
            self._handle = None
            if not self._more_to_come:
                glfw.terminate()

    @property
    def layout(self) -> dict[str, str]:
        """What is printed on each key that has a character. Changes also come as events."""
        return self._event_queue.layout

    @property
    def framebuffer_size(self) -> tuple[int, int]:
        """In device pixels; 0 x 0 while minimised. It can change in any frame."""
        # Only Windows reports 0 x 0 itself. Elsewhere, swapping a hidden window may block or run flat out.
        if glfw.get_window_attrib(self._handle, glfw.ICONIFIED):
            return 0, 0
        width, height = glfw.get_framebuffer_size(self._handle)
        return width, height

    @property
    def pixel_ratio(self) -> float:
        """Device pixels to a logical pixel."""
        return float(glfw.get_window_content_scale(self._handle)[0]) or 1.0

    @property
    def pixels_per_point(self) -> float:
        """Device pixels to one of the system's own units, which cursors are measured in."""
        points = glfw.get_window_size(self._handle)[0]
        return float(glfw.get_framebuffer_size(self._handle)[0] / max(points, 1)) or 1.0

    def poll(self) -> list[Event]:
        """The events since the last call, with pointer positions in framebuffer pixels."""
        self._polling_since = time.perf_counter()
        try:
            with signals_deferred():
                self._snap()
                return self._event_queue.poll()
        finally:
            self._polling_since = None

    def swap(self) -> None:
        """Show the frame."""
        if self._frame_callback:
            self._frame_callback.wait()
        glfw.swap_buffers(self._handle)

    def set_title(self, title: str) -> None:
        if title != self._title:
            self._title = title
            glfw.set_window_title(self._handle, _encodable(title))

    def resize(self, size: Size, unit: Size | None) -> None:
        """Take another `size` and `unit`, as they were given on opening."""
        self._unit, scale = unit, self.pixel_ratio / self.pixels_per_point
        if not self._fullscreen:
            glfw.set_window_size(self._handle, *(round(side * scale) for side in within_screen(size)))

    def set_icon(self, image: Image.Image) -> None:
        """macOS and Wayland take an icon only from the installed application, and ignore this."""
        glfw.set_window_icon(self._handle, 1, [cast(Any, image)])

    def set_cursor(self, look: str | Image.Image, hotspot: tuple[int, int] = (0, 0)) -> None:
        """`look` is one of the names that `input.cursor` takes, or a picture."""
        was_captured = self._cursor.captured
        with signals_deferred():
            self._cursor.show(look, hotspot)
        if self._cursor.captured != was_captured:
            self._event_queue.find_cursor()

    def set_clipboard(self, text: str) -> None:
        glfw.set_clipboard_string(_NULL, _encodable(text))

    def set_fullscreen(self, fullscreen: bool) -> None:
        """Fill the monitor that the window is on, at its present resolution, or go back."""
        if bool(fullscreen) == self._fullscreen:
            return
        self._fullscreen = bool(fullscreen)
        self._event_queue.expect_jump()
        with signals_deferred():
            if self._windowed_place is not None:
                glfw.set_window_monitor(self._handle, _NULL, *self._windowed_place, glfw.DONT_CARE)
                self._windowed_place = None
            elif monitors := glfw.get_monitors():
                self._fill_monitor(monitors)
        self.refresh_rate = _fastest_refresh_rate()
        self._set_vsync()  # some drivers forget it when the window changes monitor

    def _snap(self) -> None:
        """Wayland gives a window its scale only once it shows, and another monitor may have another scale."""
        if self._unit is not None and self._snapped_ratio != self.pixel_ratio:
            self._snapped_ratio = self.pixel_ratio
            if not (self._fullscreen or glfw.get_window_attrib(self._handle, glfw.MAXIMIZED)):
                snap_to_multiple(self._handle, self._unit)

    def _set_vsync(self) -> None:
        self.bind()
        glfw.swap_interval(0 if self._frame_callback else 1)

    def _fill_monitor(self, monitors: list[Any]) -> None:
        width, height = glfw.get_window_size(self._handle)
        # Wayland never tells a window where it is. GLFW reports an error, which we log, and gives (0, 0).
        x, y = glfw.get_window_pos(self._handle)
        self._windowed_place = (x, y, width, height)
        monitor = next(
            (each for each in monitors if _shows(each, x + width // 2, y + height // 2)), monitors[0]
        )
        mode = glfw.get_video_mode(monitor)
        glfw.set_window_monitor(self._handle, monitor, 0, 0, *mode.size, mode.refresh_rate or glfw.DONT_CARE)

    def _on_damage(self, _: Any) -> None:
        # Windows and macOS stay inside `poll` for as long as the player drags the window's edge.
        since = self._polling_since
        if self.redraw and since is not None and time.perf_counter() - since > _BLOCKED_SECONDS:
            self.redraw()

    def _on_error(self, code: int, description: Any) -> None:
        self._last_error = description.decode(errors="replace")
        _log.debug("GLFW: %s", self._last_error)


def _create(title: str, name: str, size: Size, es: bool) -> Any:
    glfw.window_hint(glfw.VISIBLE, False)
    # Windows and X11 measure windows in device pixels; macOS and Wayland scale the framebuffer instead.
    glfw.window_hint(glfw.SCALE_TO_MONITOR, True)
    # With an alpha channel, some Wayland compositors let the desktop show through.
    for unused in (glfw.ALPHA_BITS, glfw.DEPTH_BITS, glfw.STENCIL_BITS):
        glfw.window_hint(unused, 0)
    # Desktops group windows and apply their rules by these. X11 takes its two only together.
    glfw.window_hint_string(glfw.X11_CLASS_NAME, name if title in ("", "glcore") else title)
    glfw.window_hint_string(glfw.X11_INSTANCE_NAME, name)
    glfw.window_hint_string(glfw.WAYLAND_APP_ID, name)
    glfw.window_hint(glfw.CONTEXT_VERSION_MAJOR, 3)
    glfw.window_hint(glfw.CONTEXT_VERSION_MINOR, 0 if es else 3)
    if es:
        glfw.window_hint(glfw.CLIENT_API, glfw.OPENGL_ES_API)
    else:
        glfw.window_hint(glfw.OPENGL_PROFILE, glfw.OPENGL_CORE_PROFILE)
        glfw.window_hint(glfw.OPENGL_FORWARD_COMPAT, sys.platform == "darwin")
    size = within_screen(size)
    handle = glfw.create_window(*size, title, None, None)
    if not handle and es:
        # Not every GLX or WGL driver can make an ES context, but EGL, or ANGLE's, may.
        glfw.window_hint(glfw.CONTEXT_CREATION_API, glfw.EGL_CONTEXT_API)
        handle = glfw.create_window(*size, title, None, None)
    return handle


def _encodable(text: str) -> str:
    """A null would cut the text short, and a lone surrogate, as from an odd file name, cannot be encoded."""
    return text.replace("\0", "").encode(errors="replace").decode()


def _shows(monitor: Any, x: int, y: int) -> bool:
    left, top = glfw.get_monitor_pos(monitor)
    width, height = glfw.get_video_mode(monitor).size
    return bool(left <= x < left + width and top <= y < top + height)


def _fastest_refresh_rate() -> int:
    # The fastest, so that the frame limiter never holds back vsync, whichever monitor the window is on.
    return max((int(glfw.get_video_mode(monitor).refresh_rate) for monitor in glfw.get_monitors()), default=0)
