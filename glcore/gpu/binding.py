"""Which GL context is current on this thread.

GL acts on whichever context is current, and GLX and EGL each refuse to take over from the other, so every
switch goes through here.
"""

import threading
from typing import Protocol


class Binding(Protocol):
    """A native GL context: a window's, or a headless one."""

    es: bool

    def bind(self) -> None:
        """Make the context current on this thread."""

    def unbind(self) -> None:
        """Leave this thread with no current context."""

    def is_current(self) -> bool:
        """Whether the context is current, as far as the system can say. Other libraries may have switched."""

    def load(self, name: str) -> int:
        """The address of a GL function, or 0."""

    def close(self) -> None:
        """Destroy the context."""


class _Current(threading.local):
    binding: Binding | None = None


_current = _Current()


def make_current(binding: Binding | None) -> None:
    """Switch this thread to `binding`. Pass None before creating or destroying a native context."""
    previous = _current.binding
    if previous is binding and (binding is None or binding.is_current()):
        return
    _current.binding = None
    if previous is not None:
        previous.unbind()
    if binding is not None:
        binding.bind()
        _current.binding = binding
