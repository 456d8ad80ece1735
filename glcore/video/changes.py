"""What changed from each frame to the next: all that GIF and WebP need to store."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from glcore.images.pixels import Pixels


class Change(NamedTuple):
    """A box around the pixels that differ from the frame before, which `changed` marks."""

    x: int
    y: int
    pixels: Pixels
    changed: NDArray[np.bool_]


def changes(frames: Iterable[Pixels]) -> Iterator[Change]:
    """Give one change a frame, starting with a whole frame. Boxes start at even places, as WebP needs."""
    previous = None
    for frame in frames:
        packed = np.ascontiguousarray(frame).view(np.uint32)[..., 0]
        changed = np.ones(packed.shape, bool) if previous is None else packed != previous
        previous = packed
        rows, columns = _span(changed.any(axis=1)), _span(changed.any(axis=0))
        yield Change(columns.start, rows.start, frame[rows, columns], changed[rows, columns])


def duration(index: int, fps: float, ticks_per_second: int) -> int:
    """How many whole ticks a frame shows for. Rounding its start and end keeps the error from adding up."""
    return int((index + 1) * ticks_per_second / fps + 0.5) - int(index * ticks_per_second / fps + 0.5)


def _span(marked: ArrayLike) -> slice:
    places = np.flatnonzero(marked)
    return slice(int(places[0]) // 2 * 2, int(places[-1]) + 1) if len(places) else slice(0, 1)
