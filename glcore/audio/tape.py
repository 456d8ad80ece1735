"""Tape: one playing of a Sound at the mixer's rate, with its loop written out again and again."""

import itertools
import math
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from glcore.audio import SAMPLE_RATE, STEP_SAMPLES
from glcore.audio.decoder import Frames
from glcore.audio.looping import wrap
from glcore.audio.pitch_filter import MAX_REACH
from glcore.audio.sources import Reader, Source

_BLOCK_FRAMES = 2048


class Tape:
    """Decodes and resamples a little ahead of what is read. Before and after the sound there is silence.

    The loop is joined at the file's own rate, and then resampled. So the resampler never meets a seam, and a
    loop keeps its exact length even when that is no whole number of the mixer's samples.
    """

    def __init__(self, source: Source, read: Reader, position: float, loop_start: float | None) -> None:
        rate = source.rate
        # Begin early enough for both filters to settle, and on a frame that falls on a sample of the mixer's.
        first = int((position - MAX_REACH) * rate / SAMPLE_RATE) - _BLOCK_FRAMES
        first = max(0, first - first % (rate // math.gcd(rate, SAMPLE_RATE)))
        loop_frame = None if loop_start is None else round(loop_start * rate / SAMPLE_RATE)
        self._blocks = _resampled(_unrolled(read, source.frames, first, loop_frame), rate)
        self._samples = next(self._blocks).T
        self._start = first * SAMPLE_RATE // rate

    def read(self, start: int, end: int) -> NDArray[np.float32]:
        """(channels, end - start) samples. A read begins at most MAX_REACH before any earlier one."""
        if start < self._start:
            self._samples = np.pad(self._samples, ((0, 0), (self._start - start, 0)))
            self._start = start
        while self._start + self._samples.shape[1] < end:
            spent = min(max(0, start - MAX_REACH - self._start), self._samples.shape[1])
            self._samples = np.concatenate([self._samples[:, spent:], next(self._blocks).T], axis=1)
            self._start += spent
        return self._samples[:, start - self._start : end - self._start]


def _unrolled(read: Reader, frames: int, first: int, loop_start: int | None) -> Iterator[Frames]:
    """The frames from `first` on, in blocks."""

    def to_the_end(start: int) -> Iterator[Frames]:
        for at in range(start, frames, _BLOCK_FRAMES):
            count = min(_BLOCK_FRAMES, frames - at)
            block = read(at, count)
            # Silence stands in for a damaged stretch, so that the sound keeps its length.
            yield block if len(block) == count else np.pad(block, ((0, count - len(block)), (0, 0)))

    yield from to_the_end(int(wrap(first, frames, loop_start)))
    if loop_start is None:
        return
    repeats = _BLOCK_FRAMES // (frames - loop_start)
    if repeats:
        # Going round a tiny loop one turn at a time would take longer than playing it.
        yield from itertools.repeat(np.tile(next(to_the_end(loop_start)), (repeats, 1)))
    while True:
        yield from to_the_end(loop_start)


def _resampled(blocks: Iterator[Frames], rate: int) -> Iterator[Frames]:
    import soxr  # Here, because a game that has only songs never needs it.

    block = next(blocks, np.zeros((0, 1), np.float32))
    resampler = soxr.ResampleStream(rate, SAMPLE_RATE, block.shape[1])
    for each in itertools.chain([block], blocks):
        yield resampler.resample_chunk(each)
    yield resampler.resample_chunk(block[:0], last=True)
    yield from itertools.repeat(np.zeros((2 * STEP_SAMPLES, block.shape[1]), np.float32))
