"""Headless contexts through EGL. They need no display, and can be desktop GL or real OpenGL ES."""

import ctypes
from collections.abc import Iterator
from ctypes import POINTER, byref, c_char_p, c_int, c_uint, c_void_p
from functools import cache
from typing import Any

from glcore.base.errors import GlcoreError

_NONE = 0x3038
_EXTENSIONS = 0x3055
_SURFACE_TYPE, _PBUFFER_BIT = 0x3033, 0x1
_RENDERABLE_TYPE, _OPENGL_BIT, _OPENGL_ES3_BIT = 0x3040, 0x8, 0x40
_OPENGL_ES_API, _OPENGL_API = 0x30A0, 0x30A2
_MAJOR_VERSION, _MINOR_VERSION = 0x3098, 0x30FB
_PROFILE_MASK, _CORE_PROFILE_BIT = 0x30FD, 0x1
_PLATFORM_DEVICE, _PLATFORM_SURFACELESS = 0x313F, 0x31DD
_MAX_DEVICES = 16

_SIGNATURES: dict[str, tuple[Any, ...]] = {
    "eglGetProcAddress": (c_void_p, c_char_p),
    "eglInitialize": (c_uint, c_void_p, c_void_p, c_void_p),
    "eglBindAPI": (c_uint, c_uint),
    "eglChooseConfig": (c_uint, c_void_p, POINTER(c_int), POINTER(c_void_p), c_int, POINTER(c_int)),
    "eglCreateContext": (c_void_p, c_void_p, c_void_p, c_void_p, POINTER(c_int)),
    "eglMakeCurrent": (c_uint, c_void_p, c_void_p, c_void_p, c_void_p),
    "eglGetCurrentContext": (c_void_p,),
    "eglDestroyContext": (c_uint, c_void_p, c_void_p),
}


class EglContext:
    """A context with no surface, on the first device that can make one. Graphics cards come first."""

    def __init__(self, es: bool) -> None:
        self.es = es
        self._egl = _library()
        for display in _displays(self._egl):
            if context := self._create(display):
                self._display, self._context = display, context
                return
        raise GlcoreError(
            f"no graphics driver here offers {'OpenGL ES 3.0' if es else 'OpenGL 3.3'}; "
            "update the driver, or install Mesa's (on Debian: apt install libegl1 libgl1)"
        )

    def bind(self) -> None:
        """Make the context current on this thread."""
        self._choose_api()
        if not self._egl.eglMakeCurrent(self._display, None, None, self._context):
            raise GlcoreError("the canvas's context is in use elsewhere; use a canvas from one thread only")

    def unbind(self) -> None:
        """Leave this thread with no current context."""
        self._choose_api()
        self._egl.eglMakeCurrent(self._display, None, None, None)

    def is_current(self) -> bool:
        """Whether the context is current on this thread."""
        return bool(self._egl.eglGetCurrentContext() == self._context)

    def load(self, name: str) -> int:
        """The address of a GL function, or 0."""
        return self._egl.eglGetProcAddress(name.encode()) or 0

    def close(self) -> None:
        """Destroy the context. The display stays, as other contexts share it."""
        self._egl.eglDestroyContext(self._display, self._context)

    def _choose_api(self) -> bool:
        return bool(self._egl.eglBindAPI(_OPENGL_ES_API if self.es else _OPENGL_API))

    def _create(self, display: int) -> int | None:
        if not (self._egl.eglInitialize(display, None, None) and self._choose_api()):
            return None
        wanted = _attributes(
            _SURFACE_TYPE, _PBUFFER_BIT, _RENDERABLE_TYPE, _OPENGL_ES3_BIT if self.es else _OPENGL_BIT
        )
        config, found = c_void_p(), c_int()
        if not (self._egl.eglChooseConfig(display, wanted, byref(config), 1, byref(found)) and found.value):
            return None
        version = () if self.es else (_MINOR_VERSION, 3, _PROFILE_MASK, _CORE_PROFILE_BIT)
        context: int | None = self._egl.eglCreateContext(
            display, config, None, _attributes(_MAJOR_VERSION, 3, *version)
        )
        return context


def _attributes(*values: int) -> "ctypes.Array[c_int]":
    return (c_int * (len(values) + 1))(*values, _NONE)


@cache
def _library() -> ctypes.CDLL:
    try:
        egl = ctypes.CDLL("libEGL.so.1")
    except OSError:
        raise GlcoreError(
            "drawing without a window needs the library libEGL.so.1; on Debian: apt install libegl1 libgl1"
        ) from None
    for name, (result, *arguments) in _SIGNATURES.items():
        function = getattr(egl, name)
        function.restype, function.argtypes = result, arguments
    return egl


def _displays(egl: ctypes.CDLL) -> Iterator[int]:
    def extension(name: bytes, *signature: Any) -> Any:
        address = egl.eglGetProcAddress(name)
        return ctypes.CFUNCTYPE(*signature)(address) if address else lambda *_: None

    get_display = extension(b"eglGetPlatformDisplayEXT", c_void_p, c_uint, c_void_p, c_void_p)
    query_devices = extension(b"eglQueryDevicesEXT", c_uint, c_int, POINTER(c_void_p), POINTER(c_int))
    describe = extension(b"eglQueryDeviceStringEXT", c_char_p, c_void_p, c_int)
    devices, count = (c_void_p * _MAX_DEVICES)(), c_int()
    query_devices(_MAX_DEVICES, devices, byref(count))
    cards = [
        device
        for device in devices[: count.value]
        if b"software" not in (describe(device, _EXTENSIONS) or b"")
    ]
    # Mesa's surfaceless platform falls back to software rendering by itself.
    for platform, device in [*((_PLATFORM_DEVICE, card) for card in cards), (_PLATFORM_SURFACELESS, None)]:
        if display := get_display(platform, device, None):
            yield display
