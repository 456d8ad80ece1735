"""Devices with no window. Their contexts are used again, as making one and its programs takes long."""

import ctypes
import sys
import threading
from collections import defaultdict, deque
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

from glcore.base.errors import GlcoreError
from glcore.gpu.binding import Binding
from glcore.gpu.context import Context, refuse_fork
from glcore.gpu.device import Device, close_abandoned
from glcore.gpu.egl import EglContext

APIS = ("auto", "gl", "gles")
_KEPT_CONTEXTS = 2  # for each API
_spare: defaultdict[str, deque[Context]] = defaultdict(deque)
_lasting_thread = ThreadPoolExecutor(1, "glcore contexts")  # started on first use


def open_headless(api: str) -> Device:
    """A device for `api`. "auto" tries OpenGL 3.3 core and then OpenGL ES 3.0."""
    if api not in APIS:
        raise ValueError(f'api is {api!r}; use "auto", "gl" or "gles"')
    refuse_fork()
    close_abandoned()
    try:
        context = _spare[api].pop()
    except IndexError:
        context = Context(_new_binding(api))
    return Device(context, partial(_keep, _spare[api]))


def _keep(spare: deque[Context], context: Context) -> None:
    if len(spare) < _KEPT_CONTEXTS:
        spare.append(context)
    else:
        context.close()


def _new_binding(api: str) -> Binding:
    if sys.platform in ("darwin", "win32"):
        if api == "gles":
            raise GlcoreError('this system has no headless OpenGL ES; use api="auto" or "gl"')
        if sys.platform == "win32" and threading.current_thread() is not threading.main_thread():
            # A WGL context needs a hidden window, which Windows destroys when the thread that made it ends.
            return _lasting_thread.submit(StandaloneContext).result()
        return StandaloneContext()
    try:
        return EglContext(es=api == "gles")
    except GlcoreError:
        if api != "auto":
            raise
    return EglContext(es=True)


class StandaloneContext:
    """The system's own desktop GL context, from glcontext: CGL on macOS and WGL on Windows."""

    es = False

    def __init__(self) -> None:
        import glcontext

        try:
            with _current_kept():
                self._context = glcontext.default_backend()(mode="standalone", glversion=330)
        except Exception as error:  # glcontext raises nothing narrower.
            raise GlcoreError(f"cannot start OpenGL 3.3 ({error}); update the graphics driver") from None

    def bind(self) -> None:
        """Make the context current on this thread."""
        self._context.__enter__()

    def unbind(self) -> None:
        """Give the thread back to whatever was current before `bind`."""
        self._context.__exit__(None, None, None)

    def load(self, name: str) -> int:
        """The address of a GL function, or 0."""
        return int(self._context.load_opengl_function(name))

    def close(self) -> None:
        """Destroy the context."""
        with _current_kept():
            self._context.release()


@contextmanager
def _current_kept() -> Iterator[None]:
    """glcontext takes the thread when it makes or destroys a context, and does not give it back."""
    if sys.platform == "win32":
        system = ctypes.CDLL("opengl32")
        queries, make_current = [system.wglGetCurrentDC, system.wglGetCurrentContext], system.wglMakeCurrent
    else:
        system = ctypes.CDLL("/System/Library/Frameworks/OpenGL.framework/OpenGL")
        queries, make_current = [system.CGLGetCurrentContext], system.CGLSetCurrentContext
    for query in queries:
        query.restype = ctypes.c_void_p
    current = [ctypes.c_void_p(query()) for query in queries]
    try:
        yield
    finally:
        make_current(*current)
