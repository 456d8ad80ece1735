"""Opens a context with no window, in the way that suits the platform."""

import sys

from glcore.base.errors import GlcoreError
from glcore.gpu.binding import Binding, make_current
from glcore.gpu.egl import EglContext

APIS = ("auto", "gl", "gles")


def open_headless(api: str) -> Binding:
    """A context for `api`. "auto" tries OpenGL 3.3 core and then OpenGL ES 3.0."""
    if api not in APIS:
        raise ValueError(f'api is {api!r}; use "auto", "gl" or "gles"')
    make_current(None)
    if sys.platform in ("darwin", "win32"):
        if api == "gles":
            raise GlcoreError('this system has no headless OpenGL ES; use api="auto" or "gl"')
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
            self._context = glcontext.default_backend()(mode="standalone", glversion=330)
        except Exception as error:  # glcontext raises nothing narrower.
            raise GlcoreError(f"cannot start OpenGL 3.3 ({error}); update the graphics driver") from None

    def bind(self) -> None:
        """Make the context current on this thread."""
        self._context.__enter__()

    def unbind(self) -> None:
        """Give the thread back to whatever was current before `bind`."""
        self._context.__exit__(None, None, None)

    def is_current(self) -> bool:
        """glcontext cannot say, so the last `bind` is trusted."""
        return True

    def load(self, name: str) -> int:
        """The address of a GL function, or 0."""
        return int(self._context.load_opengl_function(name))

    def close(self) -> None:
        """Destroy the context."""
        self._context.release()
