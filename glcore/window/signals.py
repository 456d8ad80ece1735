"""Ctrl-C and termination, kept away from GLFW's callbacks, which would swallow them."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

# SIGHUP comes when the terminal is closed, and SIGBREAK is its nearest kin on Windows.
_ENDING = tuple(number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP", "SIGBREAK"))
_STOPPING = (signal.SIGINT, *_ENDING)
_SIGNAL_STATUS = 128  # By convention, a signal ends a program with this status plus its own number.


@contextmanager
def signals_deferred() -> Iterator[None]:
    """Hold back signals that arrive in the block, and deliver them after it."""
    arrived: list[int] = []
    try:
        with _handled(_STOPPING, lambda number, _: arrived.append(number)):
            yield
    finally:
        for number in arrived:
            signal.raise_signal(number)


@contextmanager
def exit_on_terminate() -> Iterator[None]:
    """Let `kill` end the program as `sys.exit` does, so that saves and recordings are written."""
    unhandled = tuple(number for number in _ENDING if signal.getsignal(number) == signal.SIG_DFL)
    with _handled(unhandled, _exit):
        yield


def is_termination(ending: SystemExit) -> bool:
    """Whether an exit came from `exit_on_terminate`, and not from the program's own code."""
    return any(ending.code == _SIGNAL_STATUS + number for number in _ENDING)


def _exit(number: int, _: object) -> None:
    raise SystemExit(_SIGNAL_STATUS + number)


@contextmanager
def _handled(numbers: tuple[signal.Signals, ...], handler: Any) -> Iterator[None]:
    # Only the main thread may set handlers, and only it runs them.
    if threading.current_thread() is not threading.main_thread():
        numbers = ()
    previous = {number: signal.signal(number, handler) for number in numbers}
    try:
        yield
    finally:
        for number, old_handler in previous.items():
            signal.signal(number, old_handler)
