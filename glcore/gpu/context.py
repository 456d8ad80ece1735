"""A GL context, with what is slow to make and can serve one canvas after another."""

import os
from collections.abc import Callable
from threading import RLock
from typing import Any

import moderngl

from glcore.base.errors import GlcoreError
from glcore.gpu.binding import Binding
from glcore.gpu.loader import Loader
from glcore.gpu.programs import Programs
from glcore.gpu.records import PAGE_SIDE
from glcore.gpu.state import Functions, reset
from glcore.gpu.vertex_grid import measure_grid

_SOFTWARE = ("llvmpipe", "softpipe", "SwiftShader")
_first_process: list[int] = []
_BASE_INSTANCE = {
    "gl": ("GL_ARB_base_instance", "DrawArraysInstancedBaseInstance"),
    "gles": ("GL_EXT_base_instance", "DrawArraysInstancedBaseInstanceEXT"),
}


def is_forked() -> bool:
    """Whether this is a fork of a process that has used GL. Lacking the driver's threads, it would hang."""
    return bool(_first_process) and _first_process[0] != os.getpid()


def refuse_fork() -> None:
    """Raise if `is_forked`."""
    if is_forked():
        raise GlcoreError(
            "this process was forked from one that had already drawn, and graphics drivers do not survive "
            'that; start it with multiprocessing.get_context("spawn"), or fork before the first canvas'
        )


class Context:
    """Owns a binding. GL calls go inside `with context:`, which any thread may enter, one at a time."""

    def __init__(self, binding: Binding, *, has_screen: bool = False) -> None:
        refuse_fork()
        _first_process[:] = [os.getpid()]
        self._binding, self._has_screen = binding, has_screen
        self._lock, self._depth = RLock(), 0
        self._first_page: moderngl.TextureArray | None = None
        self.on_entry: Callable[[], None] | None = None  # runs after each `bind`
        try:
            with self:
                self._set_up()
        except GlcoreError:
            binding.close()
            raise

    def __enter__(self) -> None:
        refuse_fork()
        self._lock.acquire()
        self._depth += 1
        if self._depth == 1:
            try:
                self._binding.bind()
            except BaseException:
                self._depth = 0
                self._lock.release()
                raise
            if self.on_entry:
                self.on_entry()

    def __exit__(self, *_: object) -> None:
        self._depth -= 1
        if self._depth == 0:
            self._binding.unbind()
        self._lock.release()

    def wrap(self) -> moderngl.Context:
        """A new moderngl object for this context. It does not become moderngl's default."""
        store = vars(moderngl)["_store"]
        default = store.default_context
        settings: dict[str, Any] = {"context": self._loader, "standalone": not self._has_screen}
        try:
            return moderngl.create_context(300 if self._binding.es else 330, **settings)
        except ValueError:
            raise GlcoreError(
                f"the driver offers OpenGL {self.driver.version}; glcore needs 3.3 or ES 3.0, so update it"
            ) from None
        finally:
            store.default_context = default

    def first_page(self) -> moderngl.TextureArray:
        """An atlas of one page, which is all that most canvases need, and slower to make than all else."""
        if self._first_page is None:
            self._first_page = self.gl.texture_array((PAGE_SIDE, PAGE_SIDE, 1), 4)
        return self._first_page

    def drop_first_page(self) -> None:
        """Free it, as the canvas has outgrown it."""
        if self._first_page is not None:
            self._first_page.release()
            self._first_page = None

    def close(self) -> None:
        """Free everything, and close the binding."""
        with self:
            self.programs.release()
            for gl_object in (self._first_page, self.idle, *self.idle.color_attachments, self.gl):
                if gl_object is not None:
                    gl_object.release()
        self._binding.close()

    def _set_up(self) -> None:
        self._loader = Loader(self._binding)
        self.driver = self._loader.driver()
        self.is_software = any(name in self.driver.renderer for name in _SOFTWARE)
        self.gl = self.wrap()
        self.gl.default_texture_unit = 0
        self.functions = Functions(self._binding)
        reset(self.functions)
        # Unlike moderngl's, this lets other threads, such as the sound's, run while it waits for the GPU.
        self.finish = self.functions.Finish
        # Only llvmpipe gains from a draw call made in shares: see `Geometry.draw`.
        extension, function = _BASE_INSTANCE[self.driver.api]
        takes_shares = (
            self.is_software and "llvmpipe" in self.driver.renderer and extension in self.gl.extensions
        )
        self.draw_share: Any = getattr(self.functions, function) if takes_shares else None
        # moderngl rebinds the last framebuffer that it used, so that must never be a deleted one.
        self.idle = self.gl.framebuffer(self.gl.texture((1, 1), 4))
        self.idle.use()
        self.programs = Programs(self.gl, self.driver.api, measure_grid(self.gl, self.driver.api, self.idle))
