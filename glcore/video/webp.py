"""Writing a lossless animated WebP a frame at a time.

Pillow compresses each frame. The container is written here because Pillow's own takes every frame at once.
"""

import io
import struct
from collections.abc import Iterable
from pathlib import Path

from PIL import Image

from glcore.base.errors import GlcoreError
from glcore.images.pixels import Pixels
from glcore.video.changes import Change, changes, duration

FILE_HEADER_BYTES = 12
LARGEST_FILE = 2**32 - 2
ANIMATED = b"\x02\0\0\0"
BLACK_AND_LOOPING = b"\0\0\0\xff\0\0"
BLEND_AND_KEEP = b"\0"


def write_webp(path: Path, frames: Iterable[Pixels], fps: float) -> None:
    """Write the frames as a looping WebP."""
    with path.open("wb") as file:
        file.seek(FILE_HEADER_BYTES)
        for index, change in enumerate(changes(frames)):
            height, width = change.changed.shape
            size = _fields(width - 1, height - 1)
            if index == 0:
                file.write(_chunk(b"VP8X", ANIMATED + size) + _chunk(b"ANIM", BLACK_AND_LOOPING))
            header = _fields(change.x // 2, change.y // 2) + size + _fields(duration(index, fps, 1000))
            file.write(_chunk(b"ANMF", header + BLEND_AND_KEEP + _compressed(change)))
            if file.tell() > LARGEST_FILE:
                raise GlcoreError("the video has passed 4 GB, the most that WebP holds; write an .mp4")
        length = file.tell()
        file.seek(0)
        file.write(struct.pack("<4sI4s", b"RIFF", length - 8, b"WEBP"))


def _compressed(change: Change) -> bytes:
    """The VP8L chunk of the changed pixels, with the rest transparent."""
    still = io.BytesIO()
    image = Image.fromarray(change.pixels * change.changed[..., None])
    image.save(still, "WEBP", lossless=True, method=1, quality=25)  # Here quality means effort.
    return still.getvalue()[FILE_HEADER_BYTES:]


def _chunk(tag: bytes, payload: bytes) -> bytes:
    return struct.pack("<4sI", tag, len(payload)) + payload


def _fields(*values: int) -> bytes:
    return b"".join(value.to_bytes(3, "little") for value in values)
