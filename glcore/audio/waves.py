"""The chip's waveforms as look-up tables, each made on first use."""

import math
from functools import cache

import numpy as np
from numpy.typing import NDArray

TABLE_SIZE = 1 << 14
NOISE_PERIOD = (1 << 15) - 1
HIGHEST_HERTZ = 20_000
_MOST_HARMONICS = 512


def harmonics_for(hertz: float) -> int:
    """How many harmonics a note can have without aliasing, rounded down so that few tables are needed."""
    room = min(HIGHEST_HERTZ / max(hertz, 1), _MOST_HARMONICS)
    return int(2 ** (math.floor(3 * math.log2(room)) / 3))


@cache
def saw(harmonics: int) -> NDArray[np.float64]:
    """One cycle of a ramp from -1 to 1. The difference of two, a duty apart, is a pulse with no offset."""
    return _band_limited(np.linspace(-1, 1, TABLE_SIZE), harmonics)


@cache
def triangle(harmonics: int) -> NDArray[np.float64]:
    """One cycle of a triangle in sixteen levels, whose steps are what makes it sound like a console."""
    rising = np.linspace(-1, 1, 16)
    return _band_limited(np.repeat([*rising[8:], *rising[::-1], *rising[:8]], TABLE_SIZE // 32), harmonics)


@cache
def noise() -> NDArray[np.float64]:
    """One period of a 15-bit shift register that feeds back the sum of its two lowest bits."""
    bits = np.array([1] + [0] * 14, np.uint8)
    while len(bits) < 2 * NOISE_PERIOD:
        # bit[n + 15k] = bit[n] ^ bit[n + k] holds for each power of two k, which gives many bits at once.
        k = 1 << (len(bits) // 15).bit_length() - 1
        bits = np.concatenate([bits, bits[-15 * k : -k] ^ bits[-14 * k :]])
    # The first bits are nearly all zero, and would thump.
    return bits[5000 : 5000 + NOISE_PERIOD] * 2.0 - 1


def _band_limited(cycle: NDArray[np.float64], harmonics: int) -> NDArray[np.float64]:
    spectrum = np.fft.rfft(cycle)
    spectrum[0] = spectrum[harmonics + 1 :] = 0
    return np.fft.irfft(spectrum)
