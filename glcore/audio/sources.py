"""Where a Sound's frames come from: an array, or a file that is decoded as it plays."""

import itertools
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np

from glcore.audio.decoder import OPUS, VORBIS, Content, Decoder, Frames, UnreadableError, has_codec
from glcore.base.errors import GlcoreError
from glcore.base.files import read_file

MAX_SECONDS = 20 * 60
MAX_FILE_BYTES = 1 << 30
LOWEST_RATE, HIGHEST_RATE = 100, 1 << 20
STREAM_OVER_SECONDS = 10
MAX_CONTENT_IN_MEMORY_BYTES = 8 << 20
_CHUNK_FRAMES = 16_384
_VORBIS_CHANNELS = slice(39, 40)  # Where the file gives their number, unless it is cut off before.

Reader = Callable[[int, int], Frames]  # Takes the first frame and a count.


class Decoded(NamedTuple):
    """Frames that are ready to play."""

    samples: Frames
    rate: int
    frames: int

    def open(self) -> Reader:
        return lambda first, count: self.samples[first : first + count]


class Streamed(NamedTuple):
    """A file that each playback decodes for itself, a little at a time."""

    content: Content
    decoder: type[Decoder]
    rate: int
    frames: int

    def open(self) -> Reader:
        return self.decoder(self.content).read


Source = Decoded | Streamed


def load(path: Path) -> Source:
    """Decode a short file now, and get a long one ready to be streamed."""
    content = _private_copy(path)
    try:
        decoder = _decoder_for(content)
    except UnreadableError:
        raise GlcoreError(
            f"{path} is damaged or is not WAV, Ogg Vorbis, Opus, MP3 or FLAC; convert it, or use Song for MML"
        ) from None
    rate = decoder.rate
    if not LOWEST_RATE <= rate <= HIGHEST_RATE:
        raise GlcoreError(
            f"{path} has a rate of {rate:,} Hz; export it at {LOWEST_RATE} to {HIGHEST_RATE:,} Hz"
        )
    late_frame = decoder.read(STREAM_OVER_SECONDS * rate, 1)
    is_long = len(late_frame) > 0
    if is_long and (streamed := _stream(content, type(decoder))):
        _check_length(path, streamed.frames / rate)
        return streamed
    chunks = _decode_all(path, type(decoder)(content))
    decoded = _on_disk(chunks) if is_long else b"".join(chunks)
    samples = np.frombuffer(decoded, np.float32).reshape(-1, late_frame.shape[1])
    return Decoded(samples, rate, len(samples))


def _private_copy(path: Path) -> Content:
    """The content of a file, which stays the same when the file is changed or deleted."""
    with suppress(OSError):  # read_file says what is wrong.
        if MAX_CONTENT_IN_MEMORY_BYTES < path.stat().st_size <= MAX_FILE_BYTES:
            with path.open("rb") as file:
                return _on_disk(iter(lambda: file.read(1 << 20), b""))
    return np.frombuffer(read_file(path, "sound file", MAX_FILE_BYTES), np.uint8)


def _on_disk(chunks: Iterable[bytes]) -> Content:
    """Map the bytes from a file with no name, which the system frees with the map, even after a crash."""
    with tempfile.TemporaryFile() as file:
        file.writelines(chunks)
        return np.memmap(file, mode="r")


def _decoder_for(content: Content) -> Decoder:
    """The libraries are imported here, so that a game loads only those that its files need."""
    # miniaudio has no Opus, and decodes 5.1 Vorbis as noise.
    is_surround_vorbis = has_codec(content, VORBIS) and (content[_VORBIS_CHANNELS] > 2).any()
    if has_codec(content, OPUS) or is_surround_vorbis:
        from glcore.audio.sndfile_decoder import SndfileDecoder

        return SndfileDecoder(content)
    from glcore.audio.miniaudio_decoder import MiniaudioDecoder

    return MiniaudioDecoder(content)


def _stream(content: Content, decoder: type[Decoder]) -> Streamed | None:
    """None if the file does not end where it says, as when it is cut short: then it must all be decoded."""
    from glcore.audio.miniaudio_decoder import count_mp3_frames
    from glcore.audio.sndfile_decoder import SndfileDecoder

    try:
        header = SndfileDecoder(content)
        # Many MP3 files state no length, and libsndfile then estimates one.
        frames = count_mp3_frames(content) if header.is_mp3 else header.stated_frames
    except UnreadableError:
        return None
    if header.is_mp3 or header.is_adpcm:
        decoder = SndfileDecoder  # To seek in these, miniaudio decodes all that comes before.
    streamed = Streamed(content, decoder, header.rate, frames)
    return streamed if frames > 0 and len(streamed.open()(frames - 1, 2)) == 1 else None


def _decode_all(path: Path, decoder: Decoder) -> Iterator[bytes]:
    for first in itertools.count(0, _CHUNK_FRAMES):
        chunk = decoder.read(first, _CHUNK_FRAMES)
        if not len(chunk):
            break
        _check_length(path, (first + len(chunk)) / decoder.rate)
        yield chunk.tobytes()
    if first == 0:
        raise GlcoreError(f"{path} holds no samples; export it again")


def _check_length(path: Path, seconds: float) -> None:
    if seconds > MAX_SECONDS:
        raise GlcoreError(f"{path} is over the limit of {MAX_SECONDS // 60} minutes; split it")
