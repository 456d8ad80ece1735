"""What glcore needs of a native GL context."""

from typing import Protocol


class Binding(Protocol):
    """A window's context, a headless one, or another program's. Each run of GL calls is bound and unbound."""

    es: bool

    def bind(self) -> None:
        """Make this the context that the thread's GL calls act on."""

    def unbind(self) -> None:
        """Give the thread back to whoever had it."""

    def load(self, name: str) -> int:
        """The address of a GL function, or 0."""

    def close(self) -> None:
        """Destroy the context."""
