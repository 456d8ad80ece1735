"""Headless contexts through EGL. They need no display, and can be desktop GL or real OpenGL ES."""

import ctypes
from collections.abc import Callable, Iterator
from ctypes import POINTER, byref, c_char_p, c_int, c_uint, c_ulong, c_void_p
from functools import cache, partial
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
_DRAW, _READ = 0x3059, 0x305A
_MAX_DEVICES = 16

_SIGNATURES: dict[str, tuple[Any, ...]] = {
    "eglGetProcAddress": (c_void_p, c_char_p),
    "eglInitialize": (c_uint, c_void_p, c_void_p, c_void_p),
    "eglBindAPI": (c_uint, c_uint),
    "eglChooseConfig": (c_uint, c_void_p, POINTER(c_int), POINTER(c_void_p), c_int, POINTER(c_int)),
    "eglCreateContext": (c_void_p, c_void_p, c_void_p, c_void_p, POINTER(c_int)),
    "eglMakeCurrent": (c_uint, c_void_p, c_void_p, c_void_p, c_void_p),
    "eglGetCurrentContext": (c_void_p,),
    "eglGetCurrentDisplay": (c_void_p,),
    "eglGetCurrentSurface": (c_void_p, c_int),
    "eglDestroyContext": (c_uint, c_void_p, c_void_p),
}
_GLX_SIGNATURES: dict[str, tuple[Any, ...]] = {
    "glXGetCurrentContext": (c_void_p,),
    "glXGetCurrentDisplay": (c_void_p,),
    "glXGetCurrentDrawable": (c_ulong,),
    "glXGetCurrentReadDrawable": (c_ulong,),
    "glXMakeContextCurrent": (c_int, c_void_p, c_ulong, c_ulong, c_void_p),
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
        """Make the context current on this thread, and note which was."""
        self._give_back = _borrow_from_glx() or self._borrow_from_egl()
        if not self._egl.eglMakeCurrent(self._display, None, None, self._context):
            self.unbind()
            raise GlcoreError("the graphics driver has lost this canvas's context; open another canvas")

    def unbind(self) -> None:
        """Give the thread back. The context is then free to move to another."""
        self._egl.eglMakeCurrent(self._display, None, None, None)
        if self._give_back:
            self._give_back()

    def load(self, name: str) -> int:
        """The address of a GL function, or 0."""
        return self._egl.eglGetProcAddress(name.encode()) or 0

    def close(self) -> None:
        """Destroy the context. The display stays, as other contexts share it."""
        self._egl.eglDestroyContext(self._display, self._context)

    def _borrow_from_egl(self) -> Callable[[], object] | None:
        egl = self._egl
        if not (context := egl.eglGetCurrentContext()):
            return None
        surfaces = egl.eglGetCurrentSurface(_DRAW), egl.eglGetCurrentSurface(_READ)
        return partial(egl.eglMakeCurrent, egl.eglGetCurrentDisplay(), *surfaces, context)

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
        return _declared("libEGL.so.1", _SIGNATURES)
    except OSError:
        raise GlcoreError(
            "drawing without a window needs the library libEGL.so.1; on Debian: apt install libegl1 libgl1"
        ) from None


@cache
def _glx() -> ctypes.CDLL | None:
    try:
        return _declared("libGL.so.1", _GLX_SIGNATURES)
    except OSError:  # Then no window on this machine has a GLX context.
        return None


def _declared(file: str, signatures: dict[str, tuple[Any, ...]]) -> ctypes.CDLL:
    library = ctypes.CDLL(file)
    for name, (result, *arguments) in signatures.items():
        function = getattr(library, name)
        function.restype, function.argtypes = result, arguments
    return library


def _borrow_from_glx() -> Callable[[], object] | None:
    """Release an X11 window's context, since EGL cannot take over from it, and return the way back."""
    glx = _glx()
    if glx is None or not (context := glx.glXGetCurrentContext()):
        return None
    display, drawables = (
        glx.glXGetCurrentDisplay(),
        (glx.glXGetCurrentDrawable(), glx.glXGetCurrentReadDrawable()),
    )
    glx.glXMakeContextCurrent(display, 0, 0, None)
    return partial(glx.glXMakeContextCurrent, display, *drawables, context)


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
