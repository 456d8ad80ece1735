"""Hands moderngl its GL functions, standing in for those that OpenGL ES lacks."""

from ctypes import CFUNCTYPE, POINTER, byref, c_char_p, c_int, c_uint, c_void_p, cast
from typing import Any, NamedTuple

from glcore.gpu.binding import Binding

_RENDERER, _VERSION, _MAX_TEXTURE_SIZE = 0x1F01, 0x1F02, 0x0D33
_DRAW_BUFFER, _DRAW_BUFFER0 = 0x0C01, 0x8825
_GetInteger = CFUNCTYPE(None, c_uint, POINTER(c_int))

# moderngl calls these on any context, which crashes a strict ES driver. glcore needs none of their effects:
# it has no depth buffer, colour mask or float target.
DESKTOP_ONLY = ("glClearDepth", "glColorMaski", "glClampColor", "glDrawBuffer", "glPrimitiveRestartIndex")


class Driver(NamedTuple):
    """What a canvas draws with."""

    api: str  # "gl" or "gles"
    renderer: str
    version: str
    max_texture_size: int


class Loader:
    """The object that moderngl takes as `context=`. The binding must be current."""

    def __init__(self, binding: Binding) -> None:
        self._binding = binding
        self._get_integer = _GetInteger(binding.load("glGetIntegerv"))
        self._stand_ins: dict[str, Any] = {}
        if binding.es:
            self._stand_ins = dict.fromkeys(DESKTOP_ONLY, CFUNCTYPE(None)(lambda: None))
            if self.driver().version.startswith("OpenGL ES 3.0"):
                # moderngl measures someone else's framebuffer with this. glcore gives the size itself.
                self._stand_ins["glGetTexLevelParameteriv"] = CFUNCTYPE(None)(lambda: None)
            get_integer = self._get_integer
            self._stand_ins["glGetIntegerv"] = _GetInteger(
                lambda name, out: get_integer(_DRAW_BUFFER0 if name == _DRAW_BUFFER else name, out)
            )

    def driver(self) -> Driver:
        """Describe the driver. moderngl's own `info` makes queries that ES does not know."""
        get_string = CFUNCTYPE(c_char_p, c_uint)(self._binding.load("glGetString"))
        renderer, version = (
            (get_string(name) or b"").decode(errors="replace") for name in (_RENDERER, _VERSION)
        )
        self._get_integer(_MAX_TEXTURE_SIZE, byref(limit := c_int()))
        return Driver("gles" if self._binding.es else "gl", renderer, version, limit.value)

    def load_opengl_function(self, name: str) -> int:
        """The address that moderngl should call for `name`."""
        if name in self._stand_ins:
            return cast(self._stand_ins[name], c_void_p).value or 0
        return self._binding.load(name)

    def release(self) -> None:
        """Called by moderngl; the device closes the binding itself."""
