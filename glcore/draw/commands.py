"""What a draw list holds besides its records. The same commands serve a frame and a picture."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from numpy.typing import NDArray

from glcore.geometry.affine import EVERYWHERE, Box, Matrix, intersect
from glcore.images.sources import Source, View


class Effect(NamedTuple):
    """A shader with its uniforms' values."""

    source: str
    uniforms: tuple[tuple[str, bytes], ...]
    images: tuple[View, ...]


class Blur(NamedTuple):
    """A layer's effect that takes several passes. With a `threshold`, it makes brighter light glow."""

    radius: float
    threshold: float | None = None
    strength: float = 1.0


@dataclass(eq=False, slots=True)
class Layer:
    """Drawing that gets a surface of its own for a while. Lengths are logical pixels."""

    parent: "Layer | None"
    alpha: float = 1.0
    blend: str = "alpha"
    effects: tuple[Effect | Blur, ...] = ()
    spread: float = 0.0  # how far past what is drawn the effects may reach
    is_mask: bool = False  # It is not laid on its parent, but says where that shows.
    # A turned clip: the layer starts as a copy of what is beneath, and this box of it is copied back.
    window: tuple[Matrix, Box] | None = None

    @property
    def depth(self) -> int:
        """How many layers are open with it, itself included."""
        return 1 + (self.parent.depth if self.parent else 0)

    @property
    def is_apart(self) -> bool:
        """Whether it, or one around it, is more than a clip."""
        return self.window is None or (self.parent is not None and self.parent.is_apart)

    def confine(self, clip: Box, view: Matrix) -> Box:
        """As much of a clip as the turned clips let show: this one, if it is one, and those around it."""
        if self.window is not None:
            clip = intersect(clip, view.times(self.window[0]).bounds(self.window[1]))
        return self.parent.confine(clip, view) if self.parent else clip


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
    layer: Layer | None = None
    frame: Box = EVERYWHERE  # the device pixels of the whole canvas or target

    @property
    def pixel_ratio(self) -> float:
        """Device pixels to a logical one, whatever the matrix."""
        return (self.frame[2] - self.frame[0]) / self.size[0]

    def under(self, matrix: Matrix) -> "Scope":
        """This scope, with a picture's matrix in its view."""
        return Scope(self.size, self.view.times(matrix), *self[2:])

    @classmethod
    def over(cls, rect: tuple[int, int, int, int], size: tuple[int, int], target: Source | None) -> "Scope":
        """A rectangle of pixels, drawn to as if it were `size`."""
        x, y, width, height = rect
        view = Matrix()
        view.transform(width / size[0], 0, 0, height / size[1], x, y)
        frame = x, y, x + width, y + height
        return cls(size, view, frame, target, frame=frame)


class Deferred(NamedTuple):
    """Text or a fill in a recording. Its records depend on the pixels that it lands on, so they wait."""

    draw: Callable[[Any], None]  # takes a draw list
    position: int  # how many records come before it
    matrix: Matrix
    row: int
    bounds: Box | None  # None for text, which depends only on the zoom


class Batch:
    """Records that one draw call draws. A `source` of None is the atlas."""

    def __init__(self, scope: Scope, blend: str, source: Source | None, first: int) -> None:
        self.scope, self.blend, self.source, self.first = scope, blend, source, first
        self.count = 0
        self.kinds = 0  # a bit for each of the FEATURES in it
        # If set, it is one record repeated, but for these fields.
        self.columns: dict[str, NDArray[Any]] | None = None
        self.deferred: list[Deferred] = []

    def part(self, first: int, end: int, deferred: list[Deferred]) -> "Batch":
        """A batch like this one, of some of its records."""
        part = Batch(self.scope, self.blend, self.source, first)
        part.count, part.kinds, part.deferred = end - first, self.kinds, deferred
        return part


class Clear:
    """Fill the clip with a premultiplied colour."""

    def __init__(self, scope: Scope, color: tuple[float, ...]) -> None:
        self.scope, self.color = scope, color


class Replay:
    """Draw a picture."""

    def __init__(self, scope: Scope, picture: Any, matrix: Matrix, alpha: float, blend: str) -> None:
        self.scope, self.picture, self.matrix, self.alpha, self.blend = scope, picture, matrix, alpha, blend


class Open(NamedTuple):
    """Begin a layer. The commands that draw on it name it in their scopes."""

    scope: Scope
    layer: Layer


class Close(NamedTuple):
    """End a layer, and lay it on."""

    scope: Scope
    layer: Layer


Command: TypeAlias = Batch | Clear | Replay | Open | Close
