"""Reads between samples with a windowed sinc, so that a change of pitch adds no false tones."""

import math
from collections.abc import Callable
from functools import cache

import numpy as np
from numpy.typing import NDArray

# The filter weighs 16 samples on each side, or more when the sound is sped up. It passes up to 18 kHz of
# what is heard, and is 66 dB down from 24 kHz.
_REACH = 16
_CUTOFF = 20_900 / 24_000
_KAISER_BETA = 6.4
_POINTS_A_SAMPLE = 2048
_FILTERS_AN_OCTAVE = 8

MAX_REACH = 20 * _REACH  # Enough for the highest pitch.


def interpolate(
    read: Callable[[int, int], NDArray[np.float32]], positions: NDArray[np.float64], speed: float
) -> NDArray[np.float32]:
    """The sound at rising `positions`, at most `speed` apart. `read(start, end)` gives (channels, n)."""
    table = _weights(math.ceil(_FILTERS_AN_OCTAVE * math.log2(max(1, speed))))
    phases, taps = table.shape
    whole, phase = np.divmod(np.rint(positions * phases).astype(np.int64), phases)
    samples = np.ascontiguousarray(read(int(whole[0]) - taps // 2 + 1, int(whole[-1]) + taps // 2 + 1))
    windows = np.lib.stride_tricks.sliding_window_view(samples, taps, axis=1)
    heard: NDArray[np.float32] = np.einsum(
        "cnt,nt->cn", windows[:, whole - whole[0]], table.take(phase, axis=0)
    )
    return heard


@cache
def _weights(widening: int) -> NDArray[np.float32]:
    """A row of weights for each fraction of a sample. A wider filter cuts lower, as a higher speed needs."""
    curve = _curve()
    middle = len(curve) // 2
    phases = int(_POINTS_A_SAMPLE / 2 ** (widening / _FILTERS_AN_OCTAVE))
    reach = math.ceil(_REACH * _POINTS_A_SAMPLE / phases)
    distances = np.arange(1 - reach, reach + 1) * phases - np.arange(phases)[:, None]
    weights = curve.take(middle + distances, mode="clip")
    return np.asarray(weights / weights.sum(axis=1, keepdims=True), np.float32)


@cache
def _curve() -> NDArray[np.float64]:
    distances = np.linspace(-_REACH, _REACH, 2 * _REACH * _POINTS_A_SAMPLE + 1)
    return np.pad(np.sinc(_CUTOFF * distances) * np.kaiser(len(distances), _KAISER_BETA), 1)
