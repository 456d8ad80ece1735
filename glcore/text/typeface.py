"""What every kind of font can do: measure text, choose glyphs, and give their pixels."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Self, TypeAlias

from glcore.images.sources import View
from glcore.images.texture import Texture
from glcore.text import characters
from glcore.text.layout import Layout
from glcore.text.metrics import PADDING, Metrics
from glcore.text.spans import RichText

# The index of its cluster, what it is drawn from, its advance, and how far right and up it is moved; in ems.
ShapedGlyph: TypeAlias = tuple[int, Any, float, float, float]


@dataclass(frozen=True, slots=True)
class Traits:
    """How a font sets one cluster."""

    cluster: str
    spelling: str  # the same in plain characters and padding, at the same length; "" if there is no such
    face: Any
    script: str  # its ISO 15924 tag; "" for what all scripts share
    is_blank: bool = False  # It is invisible, or a line end.


class _PerThread(threading.local):
    def __init__(self) -> None:
        self.layout = Layout()


_per_thread = _PerThread()


class Typeface(ABC):
    """The base of `Font` and `BitmapFont`. `measure`, `carets` and `has` are for games; the rest is not."""

    metrics: Metrics

    def __init__(self) -> None:
        self.traits = lru_cache(maxsize=8192)(self._traits)

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self  # A font never changes, so a copied game state can share it.

    def measure(
        self, string: RichText, *, size: float = 16, wrap: float | None = None
    ) -> tuple[float, float]:
        """The width and height of the box that `gfx.text` lays this text out in. It needs no GL."""
        return _per_thread.layout.measure(self.metrics, string, size, wrap)

    def carets(self, string: RichText, *, size: float = 16) -> list[tuple[int, float]]:
        """Where a caret can stand in a line: (index in the string, x from the left of the box).

        There is one before each character as a reader counts them, and one at the end. They are in the order
        of the string, so x falls where the text runs from right to left.
        """
        return _per_thread.layout.carets(self.metrics, string, size)

    @abstractmethod
    def has(self, string: str) -> bool:
        """Whether there is a glyph for each character that shows."""

    @abstractmethod
    def plain_glyph(self, character: str, text: str) -> tuple[Any, float]:
        """What a character of `text` is drawn from, or None if it has no ink, and its advance."""

    @abstractmethod
    def kerning(self, first: str, second: str) -> float:
        """What to add between two plain characters."""

    @abstractmethod
    def shape(
        self, face: Any, script: str, text: str, start: int, length: int, is_reversed: bool
    ) -> list[ShapedGlyph]:
        """The glyphs for a stretch of `text`, in the text's order. Indices count from `start`."""

    def is_plain(self, character: str) -> bool:
        """Whether `plain_glyph` is enough for a character."""
        return characters.is_plain(character)

    def face_and_script(self, cluster: str) -> tuple[Any, str]:
        """Which of its faces draws a cluster, and the cluster's script."""
        return None, ""

    def carries_on(self, face: Any, traits: Traits) -> bool:
        """Whether a space or a sign after shaped letters should stay in their face."""
        return False

    def line_room(self, face: Any, script: str) -> tuple[float, float]:
        """The ascent and the height that a line needs for shaped text."""
        return self.metrics.ascent, self.metrics.line_height

    def prepare(self, resolve: Callable[[Texture], View]) -> None:  # noqa: B027
        """Called while `metrics.needs_preparing`. `resolve` paints a texture that is waiting to be."""

    def oversampling(self, texels: float) -> int:
        """How many columns a glyph of this size has to each texel."""
        return 1

    def is_colored(self, glyph: int) -> bool:
        """Whether a glyph keeps its own colours, whatever the text's."""
        return False

    @abstractmethod
    def rasterise(self, glyph: int, texels: float, outline: float) -> View | None:
        """A glyph's image at `texels` to the em, or an `outline` of so many texels; None if it has no ink."""

    def _traits(self, cluster: str) -> Traits:
        shown = characters.visible_part(cluster)
        # A selector asks for another glyph than the tables have.
        is_selected = any("\ufe00" <= mark <= "\ufe0f" or mark >= "\U000e0100" for mark in cluster[1:])
        is_plain = len(shown) == 1 and self.is_plain(shown) and not is_selected
        if shown in ("", "\n"):
            return Traits(cluster, PADDING * len(cluster), None, "", True)
        return Traits(cluster, shown.ljust(len(cluster), PADDING) * is_plain, *self.face_and_script(cluster))
