"""What every kind of font can do: measure text, break it into lines, and give a glyph's pixels."""

from abc import ABC, abstractmethod
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from glcore.core.arguments import check_lengths
from glcore.core.line_breaking import clean_lines, wrap_line
from glcore.core.pixels import View

MAX_TEXT_LENGTH = 1_000_000


class Raster(NamedTuple):
    """How glyphs are stored for one size and zoom."""

    texels: float  # to the em
    texel_length: float  # in logical pixels
    oversampling: int  # columns to a texel


def code_points(text: str) -> NDArray[np.uint32]:
    """The text as numbers."""
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


class Typeface(ABC):
    """The base of `Font` and `BitmapFont`. Lengths are in ems, so one layout serves every size and zoom."""

    _ascent: float
    _line_height: float

    def __init__(self) -> None:
        self._width = lru_cache(maxsize=4096)(self._add_up)
        self._wrapped = lru_cache(maxsize=512)(self._wrap)

    def measure(self, string: str, *, size: float = 16, wrap: float | None = None) -> tuple[float, float]:
        """The width and height of the box that `gfx.text` lays this text out in. It needs no GL."""
        lines = self._lines(string, size, wrap)
        return max(map(self._width, lines)) * size, len(lines) * self._line_height * size

    def _is_plain(self, string: str) -> bool:
        """Whether the text is one line that can be drawn just as it is."""
        return str.isascii(string) and string.isprintable() and 0 < len(string) <= MAX_TEXT_LENGTH

    def _lines(self, string: str, size: float, wrap: float | None) -> list[str]:
        if not isinstance(string, str):
            raise TypeError(f"the text is {string!r}; it must be a str, so use str() or an f-string")
        if len(string) > MAX_TEXT_LENGTH:
            raise ValueError(f"the text has {len(string):,} characters; the limit is {MAX_TEXT_LENGTH:,}")
        check_lengths(size=size, wrap=wrap or 0)
        if wrap is None or not size:
            return clean_lines(string)
        return self._wrapped(string, wrap / size)

    def _wrap(self, string: str, limit: float) -> list[str]:
        return [
            line for paragraph in clean_lines(string) for line in wrap_line(paragraph, limit, self._steps)
        ]

    def _add_up(self, line: str) -> float:
        advances, kerning = self._steps(line)
        return float(advances.sum(dtype=np.float64) + kerning.sum(dtype=np.float64))

    def _steps(self, line: str) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        codes = code_points(line + "\0").astype(np.intp)
        return self._advances(codes[:-1]), self._kerning(codes[:-1], codes[1:])

    @abstractmethod
    def _advances(self, codes: NDArray[np.intp]) -> NDArray[np.float32]:
        """How far each character moves the pen."""

    @abstractmethod
    def _kerning(self, codes: NDArray[np.intp], following: NDArray[np.intp]) -> NDArray[np.float32]:
        """What to add to each advance, given the next character (0 at the end of a line)."""

    @abstractmethod
    def _raster(self, size: float, zoom: float) -> Raster:
        """How to rasterise text of this size that is shown at this zoom."""

    @abstractmethod
    def _glyph(self, character: str, texels: float, outline: float) -> View | None:
        """A character's image, grown by `outline` texels; None if it has no ink."""
