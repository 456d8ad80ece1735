"""A GL context and the objects that live in it."""

from collections import deque
from contextlib import suppress
from ctypes import CFUNCTYPE
from typing import Any, TypeVar

import moderngl

from glcore.base.errors import GlcoreError
from glcore.gpu.binding import Binding, make_current
from glcore.gpu.loader import Loader

_Object = TypeVar("_Object")
_DITHER, _SUBPIXEL_BITS = 0x0BD0, 0x0D50
_SOFTWARE = ("llvmpipe", "softpipe", "SwiftShader")

# A finaliser can run in the middle of another context's GL calls, so it only leaves its device here.
_abandoned: deque["Device"] = deque()


class Device:
    """Owns a binding. Call `activate` before any run of GL calls, since several devices can be open."""

    def __init__(self, binding: Binding, *, windowed: bool = False) -> None:
        while _abandoned:
            _abandoned.popleft().close()
        self._binding: Binding | None = binding
        self._objects: dict[int, Any] = {}
        self.frame = self.uploaded_bytes = 0
        self.blend = ""
        make_current(binding)
        self._loader = Loader(binding)
        self.driver = self._loader.driver()
        self.subpixel_bits = self._loader.integer(_SUBPIXEL_BITS)
        self.is_software = any(name in self.driver.renderer for name in _SOFTWARE)
        # Unlike moderngl's, this lets other threads, such as the sound's, run while it waits for the GPU.
        self.finish = self.function("glFinish", CFUNCTYPE(None))
        settings: dict[str, Any] = {"context": self._loader, "standalone": not windowed}
        try:
            self.gl = moderngl.create_context(300 if binding.es else 330, **settings)
        except ValueError:
            make_current(None)
            binding.close()
            raise GlcoreError(
                f"the driver offers OpenGL {self.driver.version}; glcore needs 3.3 or ES 3.0, so update it"
            ) from None
        self.gl.default_texture_unit = 0
        self.gl.enable(moderngl.BLEND)
        # Dithering is on by default, and would make frames differ between drivers.
        self.gl.disable_direct(_DITHER)
        # moderngl rebinds the last framebuffer that it used, so that must never be a deleted one.
        self.idle = self.own(self.gl.framebuffer(self.own(self.gl.texture((1, 1), 4))))
        self.idle.use()

    @property
    def closed(self) -> bool:
        """Whether `close` has been called."""
        return self._binding is None

    @property
    def object_count(self) -> int:
        """How many GL objects are alive."""
        return len(self._objects)

    def check_open(self) -> None:
        """Refuse work once closed."""
        if self.closed:
            raise GlcoreError("this canvas is closed; use it inside its `with` block, or open another")

    def activate(self) -> None:
        """Make this the context that GL calls act on."""
        self.check_open()
        make_current(self._binding)

    def function(self, name: str, prototype: Any) -> Any:
        """A GL function to call directly, given its ctypes prototype."""
        return prototype(self._loader.load_opengl_function(name))

    def own(self, gl_object: _Object) -> _Object:
        """Note a new GL object, which moderngl would otherwise never free."""
        self._objects[id(gl_object)] = gl_object
        return gl_object

    def free(self, gl_object: object) -> None:
        """Delete an object that `own` was given."""
        self._objects.pop(id(gl_object)).release()

    def abandon(self) -> None:
        """Have the device closed when the next one opens."""
        if not self.closed:
            _abandoned.append(self)

    def close(self) -> None:
        """Free everything and destroy the context."""
        binding, self._binding = self._binding, None
        if binding is None:
            return
        # Another thread may still have the context. Destroying it frees its objects all the same.
        with suppress(GlcoreError):
            make_current(binding)
            while self._objects:
                self._objects.popitem()[1].release()
            self.gl.release()
        make_current(None)
        binding.close()
