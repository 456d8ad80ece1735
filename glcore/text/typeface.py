"""What every kind of font can do: measure text, break it into lines, and give a glyph's pixels."""

import mmap
from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from glcore.base.arguments import check_lengths
from glcore.base.memo import Memo
from glcore.images.sources import View
from glcore.text.line_breaking import clean_lines, wrap_line

MAX_TEXT_LENGTH = 1_000_000
KERNED = 0x530  # Latin, Greek and Cyrillic lie below this code point.
_NOTHING = 1e-20  # A known length of zero, as 0 in the tables means "not looked up yet".


class Raster(NamedTuple):
    """How glyphs are stored for one size and zoom."""

    texels: float  # to the em
    texel_length: float  # in logical pixels
    oversampling: int  # columns to a texel


def sparse_table(length: int, dtype: Any) -> NDArray[Any]:
    """Zeros that cost memory only where they are written. NumPy's own would take it 2 MB at a time."""
    return np.frombuffer(mmap.mmap(-1, length * np.dtype(dtype).itemsize), dtype)


def code_points(text: str) -> NDArray[np.uint32]:
    """The text as numbers."""
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


class Typeface(ABC):
    """The base of `Font` and `BitmapFont`. Lengths are in ems, so one layout serves every size and zoom."""

    _ascent: float
    _line_height: float

    def __init__(self) -> None:
        self._advance_of = Memo(self._advance)
        self._kerning_of = Memo(self._kern)
        self._wrapped = lru_cache(maxsize=512)(self._wrap)
        # The same figures by code point, for NumPy.
        self._advance_table = sparse_table(0x110000, np.float32)
        self._kerning_table = sparse_table((KERNED + 1) ** 2, np.float32)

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
        if not (type(size) in (int, float) and size >= 0 and wrap is None):
            check_lengths(size=size, wrap=wrap or 0)
        if wrap is None or not size:
            return clean_lines(string)
        return self._wrapped(string, wrap / size)

    def _wrap(self, string: str, limit: float) -> list[str]:
        return [
            line for whole in clean_lines(string) for line in wrap_line(whole, limit, *self._spacing(whole))
        ]

    def _width(self, line: str) -> float:
        advances, kerning = self._spacing(line)
        return sum(advances) + sum(kerning)

    def _spacing(self, line: str) -> tuple[Iterator[float], Iterator[float]]:
        """Each character's advance, and the kerning between each two."""
        return map(self._advance_of.__getitem__, line), map(self._kerning_of.__getitem__, pairwise(line))

    def _steps(self, codes: NDArray[np.intp], following: NDArray[np.intp]) -> NDArray[np.float32]:
        """How far each of many characters moves the pen, given the next (0 at the end of a line)."""
        advances = self._advance_table.take(codes)
        pairs = np.minimum(codes, KERNED) * (KERNED + 1) + np.minimum(following, KERNED)
        kerning = self._kerning_table.take(pairs)
        if advances.all() and kerning.all():
            steps: NDArray[np.float32] = advances + kerning
            return steps
        for code in set(codes[advances == 0].tolist()):
            self._advance_table[code] = self._advance(chr(code)) or _NOTHING
        for index in set(pairs[kerning == 0].tolist()):
            first, second = divmod(index, KERNED + 1)
            self._kerning_table[index] = (second and self._kern((chr(first), chr(second)))) or _NOTHING
        return self._steps(codes, following)

    @abstractmethod
    def _advance(self, character: str) -> float:
        """How far a character moves the pen."""

    @abstractmethod
    def _kern(self, pair: tuple[str, str]) -> float:
        """What to add between two characters. It is 0 from code point KERNED on."""

    @abstractmethod
    def _raster(self, size: float, zoom: float) -> Raster:
        """How to rasterise text of this size that is shown at this zoom."""

    @abstractmethod
    def _glyph(self, character: str, texels: float, outline: float) -> View | None:
        """A character's image, grown by `outline` texels; None if it has no ink."""
