"""What every kind of font can do: measure text, and give a glyph's pixels."""

import threading
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Callable

from glcore.images.sources import View
from glcore.images.texture import Texture
from glcore.text.layout import Layout
from glcore.text.metrics import Metrics


class _PerThread(threading.local):
    def __init__(self) -> None:
        self.layout = Layout()


_per_thread = _PerThread()


class Typeface(ABC):
    """The base of `Font` and `BitmapFont`. `measure` is for games, and the rest for the canvas."""

    metrics: Metrics

    def measure(self, string: str, *, size: float = 16, wrap: float | None = None) -> tuple[float, float]:
        """The width and height of the box that `gfx.text` lays this text out in. It needs no GL."""
        return _per_thread.layout.measure(self.metrics, string, size, wrap)

    def carets(self, string: str, *, size: float = 16) -> list[tuple[int, float]]:
        """Where a caret can stand in a line: (index in the string, x from the left of the box).

        There is one before each character as a reader counts them, and one at the end. They are in the order
        of the string, so x falls where the text runs from right to left.
        """
        stops = [index for index, mark in enumerate(string) if not (index and unicodedata.combining(mark))]
        return [(index, self.measure(string[:index], size=size)[0]) for index in [*stops, len(string)]]

    def prepare(self, resolve: Callable[[Texture], View]) -> None:  # noqa: B027
        """Get ready to rasterise. `resolve` paints a texture that is waiting to be."""

    def oversampling(self, texels: float) -> int:
        """How many columns a glyph of this size has to each texel."""
        return 1

    @abstractmethod
    def rasterise(self, glyph: int, texels: float, outline: float) -> View | None:
        """A glyph's image at `texels` to the em, grown by `outline` texels; None if it has no ink."""
