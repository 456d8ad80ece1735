"""Vsync on Wayland, where the driver's own would stop the program for as long as its window is hidden."""

import ctypes
import time
from ctypes import c_uint32, c_void_p
from typing import Any

import glfw

from glcore.window.signals import signals_deferred

# Longer than any screen's refresh, and short enough for a hidden game to keep up with the clock.
_PATIENCE_SECONDS = 0.05
_SURFACE_FRAME = 3  # the opcode of wl_surface.frame
_Done = ctypes.CFUNCTYPE(None, c_void_p, c_void_p, c_uint32)


class FrameCallback:
    """Asks the compositor when to show the next frame, as the driver does, but gives up on an answer."""

    def __init__(self, handle: Any) -> None:
        self._client = ctypes.CDLL("libwayland-client.so.0")
        self._client.wl_proxy_marshal_constructor.restype = c_void_p
        self._interface = c_void_p.in_dll(self._client, "wl_callback_interface")
        self._surface = c_void_p(glfw.get_wayland_window(handle))
        self._listener = (_Done * 1)(_Done(lambda *_: self.close()))
        self._pending: c_void_p | None = None

    def wait(self) -> None:
        """Call just before each swap. Events that arrive meanwhile are kept for the next poll."""
        deadline = time.perf_counter() + _PATIENCE_SECONDS
        while self._pending and (left := deadline - time.perf_counter()) > 0:
            with signals_deferred():
                glfw.wait_events_timeout(left)
        if not self._pending:
            self._pending = c_void_p(
                self._client.wl_proxy_marshal_constructor(
                    self._surface, _SURFACE_FRAME, ctypes.byref(self._interface), None
                )
            )
            self._client.wl_proxy_add_listener(self._pending, self._listener, None)

    def close(self) -> None:
        """Let go of the request that is out, if there is one."""
        if self._pending:
            self._client.wl_proxy_destroy(self._pending)
            self._pending = None
