"""Draws a face's outlines by glyph number, with FreeType, which hints and strokes them."""

import ctypes
import threading
import weakref
from ctypes import byref, c_long
from typing import Any

import freetype
import numpy as np

from glcore.text.ink import Ink

MAX_GLYPH_SIDE = 8192  # pixels
# Every face shares one instance of the library. Python lets go of its own lock during each call.
_lock = threading.RLock()


class Outlines:
    """A face of a font file, at one setting of each axis. FreeType's refusals are `OSError`s.

    It calls the library's own functions, since the package's classes cannot stroke one side of a contour, and
    give a bitmap only as a list.
    """

    def __init__(self, data: bytes, index: int, axes: list[float]) -> None:
        self._face, self._stroker, self._size = freetype.FT_Face(), freetype.FT_Stroker(), 0
        with _lock:
            library = freetype.get_handle()
            _check(
                freetype.FT_New_Memory_Face(
                    library, data, c_long(len(data)), c_long(index), byref(self._face)
                )
            )
            weakref.finalize(self, _release, self._face, self._stroker, data).atexit = False
            _check(freetype.FT_Stroker_New(library, byref(self._stroker)))
            if axes:
                settings = (c_long * len(axes))(*[round(value * 65536) for value in axes])
                _check(freetype.FT_Set_Var_Design_Coordinates(self._face, len(axes), settings))

    def draw(self, glyph: int, pixels: float, stroke: float, is_hard: bool) -> Ink:
        """A glyph at `pixels` to the em, grown by `stroke` pixels."""
        with _lock:
            if self._size != (size := int(pixels * 64)):
                self._size = 0
                _check(freetype.FT_Set_Char_Size(self._face, c_long(0), c_long(size), 0, 0))
                self._size = size
            # A pixel font may bring finished bitmaps for the sizes that it was made for.
            flags = freetype.FT_LOAD_TARGET_MONO if is_hard else freetype.FT_LOAD_NO_BITMAP
            _check(freetype.FT_Load_Glyph(self._face, glyph, flags))
            slot = self._face.contents.glyph
            metrics = slot.contents.metrics
            if max(metrics.width, metrics.height) > 64 * MAX_GLYPH_SIDE:
                raise OSError("it is many times as large as the font's size")
            if stroke:
                return self._stroked(slot, stroke)
            mode = freetype.FT_RENDER_MODE_MONO if is_hard else freetype.FT_RENDER_MODE_NORMAL
            _check(freetype.FT_Render_Glyph(slot, mode))
            drawn = slot.contents
            return _ink(drawn.bitmap, drawn.bitmap_left, drawn.bitmap_top)

    def _stroked(self, slot: Any, stroke: float) -> Ink:
        round_ends = freetype.FT_STROKER_LINECAP_ROUND, freetype.FT_STROKER_LINEJOIN_ROUND
        freetype.FT_Stroker_Set(self._stroker, c_long(round(stroke * 64)), *round_ends, c_long(0))
        copy = freetype.FT_Glyph()
        _check(freetype.FT_Get_Glyph(slot, byref(copy)))
        try:
            _check(freetype.FT_Glyph_StrokeBorder(byref(copy), self._stroker, False, True))
            _check(freetype.FT_Glyph_To_Bitmap(byref(copy), freetype.FT_RENDER_MODE_NORMAL, None, True))
            drawn = ctypes.cast(copy, freetype.FT_BitmapGlyph).contents
            return _ink(drawn.bitmap, drawn.left, drawn.top)
        finally:
            freetype.FT_Done_Glyph(copy)


def _ink(bitmap: Any, left: int, top: int) -> Ink:
    height, pitch, mode = bitmap.rows, bitmap.pitch, bitmap.pixel_mode
    if not (height and pitch):
        return Ink(np.zeros((0, 0), np.uint8), 0, 0)
    if mode not in (freetype.FT_PIXEL_MODE_MONO, freetype.FT_PIXEL_MODE_GRAY):
        raise OSError("its bitmap is neither 1 nor 8 bits deep")
    rows = np.frombuffer(ctypes.string_at(bitmap.buffer, height * pitch), np.uint8).reshape(height, pitch)
    if mode == freetype.FT_PIXEL_MODE_MONO:
        rows = np.unpackbits(rows, axis=1) * np.uint8(255)
    return Ink(rows[:, : bitmap.width], left, -top)


def _check(error: int) -> None:
    if error:
        raise OSError(str(freetype.FT_Exception(error)).rpartition("(")[2].rstrip(")"))


def _release(face: Any, stroker: Any, data: bytes) -> None:
    """FreeType reads `data` for as long as the face is open."""
    with _lock:
        freetype.FT_Stroker_Done(stroker)
        freetype.FT_Done_Face(face)
