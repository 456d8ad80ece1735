"""Speaker: plays a game's audio on the sound device, through miniaudio."""

import atexit
import ctypes
import logging
import os
import sys
from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager
from time import perf_counter
from typing import Any, Self

from glcore.audio import SAMPLE_RATE
from glcore.audio.feed import Feed
from glcore.audio.service import Audio

DEVICES = ("default", "null", "off")
# miniaudio's own period is 200 ms. These keep 20 ms in hand, because moderngl can hold the GIL for a whole
# frame. Core Audio ignores the count and stays one period ahead.
PERIOD_MILLISECONDS, PERIODS = (20, 2) if sys.platform == "darwin" else (10, 3)
_BUFFER_SECONDS = PERIODS * PERIOD_MILLISECONDS / 1000

_log = logging.getLogger("glcore.audio")


class Speaker:
    """Plays `audio` inside a `with` block. With no sound device it does nothing, and `backend` stays None.

    `device` is "default", "null" (real timing, no sound) or "off"; left out, it is read from GLCORE_AUDIO.
    `underruns` counts the times that the device's buffer ran dry during a sound, going by the clock.
    """

    def __init__(self, audio: Audio, device: str | None = None) -> None:
        self._device = (device or os.environ.get("GLCORE_AUDIO") or "default").strip().lower()
        if self._device not in DEVICES:
            name = "device" if device else "GLCORE_AUDIO"
            raise ValueError(f"{name} is {self._device!r}, but must be one of {', '.join(DEVICES)}")
        self.backend: str | None = None
        self.underruns = 0
        self._audio = audio
        self._feed = Feed()
        self._cleanup = ExitStack()

    @property
    def late_steps(self) -> int:
        """How many steps the game was too late for. The sound carried on through them without a gap."""
        return self._feed.late_steps

    def __enter__(self) -> Self:
        device = None if self._device == "off" else self._start()
        if device:
            self.backend = device.backend
            self._audio.listeners.append(self._feed.push)
            # The interpreter hangs at exit while a device is open.
            atexit.register(device.close)
            if sys.platform == "win32":
                # A wait for the GIL lasts a whole tick of the timer, which is otherwise 15.6 ms.
                ctypes.windll.winmm.timeBeginPeriod(1)
                self._cleanup.callback(ctypes.windll.winmm.timeEndPeriod, 1)
            self._cleanup.callback(self._report)
            self._cleanup.callback(atexit.unregister, device.close)
            self._cleanup.callback(device.close)
            self._cleanup.callback(self._audio.listeners.remove, self._feed.push)
        return self

    def __exit__(self, *exception: object) -> None:
        self._cleanup.close()

    def _start(self) -> Any:
        import miniaudio  # Here, because headless runs never need it.

        # With no list, miniaudio falls back on the null device, and we would mix for nobody.
        null = self._device == "null"
        backends = [backend for backend in miniaudio.Backend if (backend is miniaudio.Backend.NULL) == null]
        stream = self._stream()
        next(stream)
        with _quiet_drivers(), ExitStack() as on_failure:
            try:
                device = miniaudio.PlaybackDevice(
                    miniaudio.SampleFormat.FLOAT32,
                    nchannels=2,
                    sample_rate=SAMPLE_RATE,
                    buffersize_msec=PERIOD_MILLISECONDS,
                    callback_periods=PERIODS,
                    backends=backends,
                    app_name="glcore",
                )
                on_failure.callback(device.close)
                device.start(stream)
            except miniaudio.MiniaudioError as error:
                reason = str(error)
            else:
                on_failure.pop_all()
                return device
        _log.info("no sound device, so the game runs silently: %s", reason)
        return None

    def _stream(self) -> Generator[bytes, int, None]:
        count = yield b""
        dry_at = perf_counter() + _BUFFER_SECONDS
        block, failed = b"", False
        while True:
            sounding = any(block)
            try:
                block = self._feed.pull(count)
            except Exception:
                # Raising would end the sound for good. miniaudio plays an empty block as silence.
                if not failed:
                    _log.exception("mixing failed")
                block, failed = b"", True
            now, seconds = perf_counter(), count / SAMPLE_RATE
            if now > dry_at:
                self.underruns += sounding
                dry_at = now + _BUFFER_SECONDS
            dry_at = min(dry_at + seconds, now + max(_BUFFER_SECONDS, 2 * seconds))
            count = yield block

    def _report(self) -> None:
        # The null device is only ever chosen to get these figures, so they are shown without any set-up.
        level = logging.WARNING if self._device == "null" else logging.INFO
        _log.log(
            level, "audio on %s: %d underruns, %d late steps", self.backend, self.underruns, self.late_steps
        )


@contextmanager
def _quiet_drivers() -> Iterator[None]:
    """Hide what ALSA and JACK print, past Python, about each device that they fail to find."""
    if sys.platform != "linux" or sys.__stderr__ is None:
        yield
        return
    saved, null = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    try:
        os.dup2(null, 2)
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
        os.close(null)
