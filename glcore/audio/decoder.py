"""Decoder: reads any stretch of a sound file, as mono or stereo frames at the file's own rate."""

from abc import ABC, abstractmethod

import numpy as np
from numpy.typing import NDArray

Content = NDArray[np.uint8]  # A whole file.
Frames = NDArray[np.float32]  # (n, channels). A frame is one sample of each channel.

VORBIS, OPUS = b"\1vorbis", b"OpusHead"

# Floats may pass full scale, which the mixer's limiter deals with. Values beyond this are not sound.
MAX_LEVEL = 16

# Where each surround channel stands, by their number: Left, Right, Centre (the bass too), and left or
# right behind the listener. Vorbis and Opus put them in another order than WAV and FLAC do.
_WAV_LAYOUTS = {3: "LRC", 4: "LRlr", 5: "LRClr", 6: "LRCClr", 7: "LRCCClr", 8: "LRCClrlr"}
_OGG_LAYOUTS = {3: "LCR", 4: "LRlr", 5: "LCRlr", 6: "LCRlrC", 7: "LCRlrCC", 8: "LCRlrlrC"}
_HALF_POWER = 0.5**0.5
_SIDES = {"L": (1, 0), "R": (0, 1), "C": (_HALF_POWER,) * 2, "l": (_HALF_POWER, 0), "r": (0, _HALF_POWER)}


class UnreadableError(Exception):
    """A decoder does not know a file's format, or finds its header damaged."""


class Decoder(ABC):
    """One reader's place in a file. Reading on is quick, and reading from anywhere else seeks first."""

    rate: int

    def __init__(self, content: Content) -> None:
        self._next = 0
        self._layouts = _OGG_LAYOUTS if has_codec(content, VORBIS, OPUS) else _WAV_LAYOUTS

    def read(self, first: int, count: int) -> Frames:
        """`count` frames from `first` on, or fewer where the file ends or is damaged."""
        frames = self._decode(None if first == self._next else first, count)
        self._next = first + count
        if not np.abs(frames).max(initial=0) <= MAX_LEVEL:
            frames[~(np.abs(frames) <= MAX_LEVEL)] = 0  # Written so as to catch NaN too.
        channels = frames.shape[1]
        if channels <= 2:
            return frames
        layout = self._layouts.get(channels, "C" * channels)
        return frames @ np.array([_SIDES[place] for place in layout], np.float32)

    @abstractmethod
    def _decode(self, seek_to: int | None, count: int) -> Frames: ...


def has_codec(content: Content, *codecs: bytes) -> bool:
    """Whether this is an Ogg file of one of the codecs, whose name follows a 28-byte page header."""
    return content[28:36].tobytes().startswith(codecs)
