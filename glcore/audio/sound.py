"""Sound: a recording, decoded into memory."""

import os
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray

from glcore.audio import SAMPLE_RATE
from glcore.base.errors import GlcoreError
from glcore.base.files import read_file

MAX_SECONDS = 20 * 60
MAX_FILE_BYTES = 1 << 30
FULL_SCALE = 32767
_CHUNK_SAMPLES = 16_384


class Sound:
    """A WAV, Ogg Vorbis, MP3 or FLAC file, or (n,) or (n, 2) samples from -1 to 1 at 48,000 a second.

    `duration` is its length in seconds. Decoding happens here, so that playing never waits for it.
    """

    def __init__(self, source: str | os.PathLike[str] | ArrayLike) -> None:
        self.samples = _decode(Path(source)) if isinstance(source, str | os.PathLike) else _convert(source)
        self.length = len(self.samples)
        self.duration = self.length / SAMPLE_RATE

    def __repr__(self) -> str:
        return f"<Sound of {self.duration:.2f} s>"


def _decode(path: Path) -> NDArray[np.int16]:
    import miniaudio  # Here, because most headless runs never need it.

    content = read_file(path, "sound file", MAX_FILE_BYTES)
    pcm = bytearray()
    try:
        # From memory, because miniaudio cannot open every non-ASCII path on Windows.
        chunks = miniaudio.stream_memory(
            content, miniaudio.SampleFormat.FLOAT32, 2, SAMPLE_RATE, _CHUNK_SAMPLES
        )
        for chunk in chunks:
            pcm += _quantise(np.frombuffer(chunk, np.float32)).data
            if len(pcm) > MAX_SECONDS * SAMPLE_RATE * 4:
                raise GlcoreError(f"{path} is over the limit of {MAX_SECONDS // 60} minutes; split it")
    except miniaudio.MiniaudioError:
        raise GlcoreError(
            f"{path} is damaged or is not WAV, Ogg Vorbis, MP3 or FLAC; convert it, or use Song for MML"
        ) from None
    if not pcm:
        raise GlcoreError(f"{path} holds no samples; export it again")
    return np.frombuffer(pcm, np.int16).reshape(-1, 2)


def _convert(source: ArrayLike) -> NDArray[np.int16]:
    samples = np.asarray(source)
    if samples.dtype.kind != "f":
        raise TypeError(f"a Sound is made from a path or floats from -1 to 1, not {samples.dtype}")
    if samples.shape[1:] not in ((), (1,), (2,)) or samples.ndim == 0 or len(samples) == 0:
        raise ValueError(f"the samples have shape {samples.shape}; pass (n,) for mono or (n, 2) for stereo")
    return _quantise(np.broadcast_to(samples.reshape(len(samples), -1), (len(samples), 2)).astype(np.float32))


def _quantise(samples: NDArray[np.float32]) -> NDArray[np.int16]:
    # Sixteen bits halve the memory that a long recording takes.
    levels: NDArray[np.float32] = np.rint(np.nan_to_num(samples).clip(-1, 1) * FULL_SCALE)
    return levels.astype(np.int16, order="C")
