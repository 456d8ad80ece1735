"""Decoding with libsndfile, which reads Opus, states a file's length and seeks quickly in MP3 and ADPCM."""

import os

import numpy as np
import soundfile

from glcore.audio.decoder import Content, Decoder, Frames, UnreadableError

# libsndfile's seeks go wrong in an MP3 of a low bit rate, whose frames keep data in those before them, and
# within the last page of a Vorbis file. For these, decoding starts early.
_RUN_UP_FRAMES = {"MPEG_LAYER_III": 32 * 1152, "VORBIS": 1 << 16}


class SndfileDecoder(Decoder):
    """`stated_frames` is the length according to the header."""

    def __init__(self, content: Content) -> None:
        super().__init__(content)
        try:
            self._file = _SoundFile(_MemoryFile(content))
        except soundfile.LibsndfileError:
            raise UnreadableError from None
        self.rate = self._file.samplerate
        self.stated_frames: int = self._file.frames
        self.is_mp3 = "MPEG" in self._file.subtype
        self.is_adpcm = "ADPCM" in self._file.subtype

    def _decode(self, seek_to: int | None, count: int) -> Frames:
        try:
            if seek_to is not None:
                run_up = min(seek_to, _RUN_UP_FRAMES.get(self._file.subtype, 0))
                self._file.seek(seek_to - run_up)
                self._file.read(run_up, "float32")
            frames: Frames = self._file.read(count, "float32", always_2d=True)
        except soundfile.LibsndfileError:
            frames = np.zeros((0, self._file.channels), np.float32)
        return frames


class _SoundFile(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        # Otherwise soundfile seeks after every read, which disturbs the decoder. `seek` still works.
        return False


class _MemoryFile:
    """What libsndfile needs of a file. io.BytesIO would make a copy of the content for each reader."""

    def __init__(self, content: Content) -> None:
        self._content = content.data
        self._position = 0

    def tell(self) -> int:
        return self._position

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        self._position = max(0, offset + (0, self._position, len(self._content))[whence])
        return self._position

    def readinto(self, buffer: memoryview) -> int:
        part = self._content[self._position : self._position + len(buffer)]
        buffer[: len(part)] = part
        self._position += len(part)
        return len(part)
