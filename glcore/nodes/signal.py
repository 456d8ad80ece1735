"""Listeners for one kind of event."""

from collections.abc import Callable
from typing import Generic, TypeAlias, TypeVar

EventT = TypeVar("EventT")
Listener: TypeAlias = Callable[[EventT], object]


class Signal(Generic[EventT]):
    """Calls its listeners in the order they connected. They may connect and disconnect at any time."""

    def __init__(self) -> None:
        self._listeners: list[Listener[EventT]] = []

    def __len__(self) -> int:
        return len(self._listeners)

    def connect(self, listener: Listener[EventT]) -> Listener[EventT]:
        """Add a listener, unless it is connected already. Returns it, so this works as a decorator."""
        if not callable(listener):
            raise TypeError(f"{listener!r} is not a function; pass the function itself, without calling it")
        if listener not in self._listeners:
            self._listeners.append(listener)
        return listener

    def disconnect(self, listener: Listener[EventT]) -> None:
        """Remove a listener, if it is connected."""
        if listener in self._listeners:
            self._listeners.remove(listener)

    def clear(self) -> None:
        """Remove every listener."""
        self._listeners.clear()

    def emit(self, event: EventT) -> bool:
        """Call every listener with `event`, and say whether any of them returned something true."""
        answers = [listener(event) for listener in tuple(self._listeners) if listener in self._listeners]
        return any(answers)
