"""Decoding with miniaudio, which reads every format but Opus and makes the most of a damaged file."""

import weakref

import miniaudio
import numpy as np
from miniaudio import ffi, lib

from glcore.audio.decoder import Content, Decoder, Frames, UnreadableError

_AS_IN_THE_FILE = 0


class MiniaudioDecoder(Decoder):
    """Calls the C functions, because their Python wrappers neither seek in memory nor tell a file's rate."""

    def __init__(self, content: Content) -> None:
        super().__init__(content)
        self._content = ffi.from_buffer(content)  # The decoder reads it in place, so it must stay alive.
        self._decoder = ffi.new("ma_decoder *")
        config = lib.ma_decoder_config_init(lib.ma_format_f32, _AS_IN_THE_FILE, _AS_IN_THE_FILE)
        result = lib.ma_decoder_init_memory(self._content, len(content), ffi.addressof(config), self._decoder)
        if result != lib.MA_SUCCESS:
            raise UnreadableError
        # Not at exit, when the device's thread may still be reading.
        weakref.finalize(self, lib.ma_decoder_uninit, self._decoder).atexit = False
        self.rate = self._decoder.outputSampleRate

    def _decode(self, seek_to: int | None, count: int) -> Frames:
        frames = np.empty((count, self._decoder.outputChannels), np.float32)
        decoded = ffi.new("ma_uint64 *")
        if seek_to is None or lib.ma_decoder_seek_to_pcm_frame(self._decoder, seek_to) == lib.MA_SUCCESS:
            lib.ma_decoder_read_pcm_frames(self._decoder, ffi.from_buffer(frames), count, decoded)
        return frames[: decoded[0]]


def count_mp3_frames(content: Content) -> int:
    """The length of an MP3 file, found without decoding it."""
    try:
        return int(miniaudio.mp3_get_info(ffi.from_buffer(content)).num_frames)
    except miniaudio.DecodeError:
        raise UnreadableError from None
