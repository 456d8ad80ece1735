"""What a draw list holds besides its records. The same commands serve a frame and a picture."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from numpy.typing import NDArray

from glcore.geometry.affine import EVERYWHERE, Box, Matrix
from glcore.images.sources import Source, View


class Effect(NamedTuple):
    """A shader with its uniforms' values."""

    source: str
    uniforms: tuple[tuple[str, bytes], ...]
    images: tuple[View, ...]


class Scope(NamedTuple):
    """Where drawing lands, and what the enclosing `with` blocks impose on it.

    `view` takes logical coordinates to device pixels, and the clip is in those. A recording does not know its
    pixels yet, so its view is the identity.
    """

    size: tuple[int, int]  # logical
    view: Matrix
    clip: Box = EVERYWHERE
    target: Source | None = None  # None is the canvas itself.
    effect: Effect | None = None

    @classmethod
    def over(cls, rect: tuple[int, int, int, int], size: tuple[int, int], target: Source | None) -> "Scope":
        """A rectangle of pixels, drawn to as if it were `size`."""
        x, y, width, height = rect
        view = Matrix()
        view.transform(width / size[0], 0, 0, height / size[1], x, y)
        return cls(size, view, (x, y, x + width, y + height), target)


class Deferred(NamedTuple):
    """Text or a fill in a recording. Its records depend on the pixels that it lands on, so they wait."""

    draw: Callable[[Any], None]  # takes a draw list
    position: int  # how many records come before it
    matrix: Matrix
    row: int
    bounds: Box | None  # None for text, which depends only on the zoom


@dataclass(slots=True)
class Batch:
    """Records that one draw call draws."""

    scope: Scope
    blend: str
    source: Source | None  # None is the atlas.
    first: int
    count: int = 0
    kinds: int = 0  # a bit for each kind of record in it
    columns: dict[str, NDArray[Any]] | None = None  # If set, it is one record repeated, but for these fields.
    deferred: list[Deferred] = field(default_factory=list)


class Clear(NamedTuple):
    """Fill the clip with a premultiplied colour."""

    scope: Scope
    color: tuple[float, ...]


class Replay(NamedTuple):
    """Draw a picture."""

    scope: Scope
    picture: Any
    matrix: Matrix
    alpha: float
    blend: str


Command: TypeAlias = Batch | Clear | Replay
