"""Sound: a recording, from a file or an array."""

import math
import os
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from glcore.audio import SAMPLE_RATE
from glcore.audio.decoder import MAX_LEVEL
from glcore.audio.sources import Decoded, load


class Sound:
    """A WAV, Ogg Vorbis, Opus, MP3 or FLAC file, or (n,) or (n, 2) samples from -1 to 1 at 48,000 a second.

    `duration` is its length in seconds. A short file is decoded here, and a long one as it plays.
    Either way, the file may be changed or deleted afterwards.
    """

    def __init__(self, source: str | os.PathLike[str] | ArrayLike) -> None:
        self.source = load(Path(source)) if isinstance(source, str | os.PathLike) else _from_array(source)
        self.duration = self.source.frames / self.source.rate
        # A playback keeps time in whole samples of the mixer's.
        self.length = math.ceil(self.source.frames * SAMPLE_RATE / self.source.rate)

    def __repr__(self) -> str:
        return f"<Sound of {self.duration:.2f} s>"


def _from_array(source: ArrayLike) -> Decoded:
    samples = np.asarray(source)
    if samples.dtype.kind != "f":
        raise TypeError(f"a Sound is made from a path or floats from -1 to 1, not {samples.dtype}")
    if samples.shape[1:] not in ((), (1,), (2,)) or samples.ndim == 0 or len(samples) == 0:
        raise ValueError(f"the samples have shape {samples.shape}; pass (n,) for mono or (n, 2) for stereo")
    peak = max(samples.max(), -samples.min())
    if not peak <= MAX_LEVEL:
        raise ValueError(f"the samples reach {peak:g}; scale them to lie from -1 to 1, with no NaN")
    return Decoded(samples.reshape(len(samples), -1).astype(np.float32, order="C"), SAMPLE_RATE, len(samples))
