"""A playback's position only ever grows. This finds the place in the sound that it stands for."""

from typing import TypeVar, cast

import numpy as np
from numpy.typing import NDArray

_Position = TypeVar("_Position", float, NDArray[np.float64])


def wrap(position: _Position, length: float, loop_start: float | None) -> _Position:
    """The place reached in a sound that goes back to `loop_start` at each end, or never if that is None."""
    if loop_start is None:
        return position
    return cast(_Position, np.minimum(position, loop_start + (position - loop_start) % (length - loop_start)))
