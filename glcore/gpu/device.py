"""One canvas's use of a context, and the objects that it has there."""

from collections import deque
from collections.abc import Callable
from typing import Any, TypeVar

from glcore.base.errors import GlcoreError
from glcore.gpu.blending import FACTORS
from glcore.gpu.context import Context, is_forked
from glcore.gpu.state import reset

FRAMES_IN_FLIGHT = 4  # more than any driver lets the CPU run ahead
_Object = TypeVar("_Object")

# A finaliser can run in the middle of another context's GL calls, so it only leaves its device here.
_abandoned: deque["Device"] = deque()


def close_abandoned() -> None:
    """Close the devices of canvases that were dropped while open."""
    while _abandoned:
        _abandoned.popleft().close()


class Device:
    """GL calls go inside `with device.open():`. On closing, it hands the context to `give_back`."""

    def __init__(self, context: Context, give_back: Callable[[Context], None] = Context.close) -> None:
        self.context, self._give_back = context, give_back
        self.gl, self.driver, self.programs = context.gl, context.driver, context.programs
        self.closed = False
        self.frame = self.uploaded_bytes = 0
        self.drawn_frame = -1  # the last that the GPU is known to have finished
        self._blend = ""
        self._objects: dict[int, Any] = {}
        self._pinned: dict[int, Any] = {}

    @property
    def object_count(self) -> int:
        """How many GL objects are alive."""
        return len(self._objects)

    def open(self) -> Context:
        """The context, to enter."""
        if self.closed:
            raise GlcoreError("this canvas is closed; use it inside its `with` block, or open another")
        return self.context

    def end_frame(self, wait: bool) -> None:
        """Count a frame and, if asked, wait for the GPU to draw it."""
        if wait:
            self.context.finish()
        self.frame += 1
        self.drawn_frame = self.frame - 1 if wait else max(self.drawn_frame, self.frame - FRAMES_IN_FLIGHT)

    def set_blend(self, blend: str) -> None:
        """Choose how later draws mix with what is there."""
        if blend != self._blend:
            self._blend, self.gl.blend_func = blend, FACTORS[blend]

    def own(self, gl_object: _Object) -> _Object:
        """Note a new GL object, which moderngl would otherwise never free."""
        self._objects[id(gl_object)] = gl_object
        return gl_object

    def free(self, gl_object: object) -> None:
        """Delete an object that `own` was given."""
        self._objects.pop(id(gl_object)).release()

    def pin(self, unit: int, texture: Any) -> None:
        """Keep a texture bound to a unit, or with None, cease to."""
        self._pinned[unit] = texture
        if texture is not None:
            texture.use(unit)

    def reclaim(self) -> None:
        """Put the context as glcore needs it, after someone else's GL calls."""
        reset(self.context.functions)
        self._blend = ""
        self.context.idle.use()
        for unit, texture in self._pinned.items():
            self.pin(unit, texture)

    def keep_context(self) -> None:
        """Have the context closed with the device, as it holds things that are not glcore's."""
        self._give_back = Context.close

    def successor(self) -> "Device":
        """Close this device, and give another that has its context but none of its effects' programs."""
        give_back, self._give_back = self._give_back, lambda _: None
        self.close()
        with self.context:
            self.programs.forget_effects()
        return Device(self.context, give_back)

    def abandon(self) -> None:
        """Have the device closed when the next one opens."""
        if not self.closed:
            _abandoned.append(self)

    def close(self) -> None:
        """Free every object."""
        was_closed, self.closed = self.closed, True
        if was_closed or is_forked():
            return
        self.context.on_entry = None
        with self.context:
            self.context.idle.use()
            self.programs.forget_arrays()
            while self._objects:
                self._objects.popitem()[1].release()
        self._give_back(self.context)
