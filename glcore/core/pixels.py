"""What a texture is made of. A canvas ties each upload to the lifetime of one of these objects."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, Protocol

from glcore.core.images import Pixels


class Filter(IntEnum):
    """How texels are blended. The shaders know these values."""

    NEAREST = 0
    LINEAR = 1
    EDGES = 2


class Owner(Protocol):
    """The canvas that has drawn into a source, and so holds its only up-to-date copy."""

    def _download(self, source: "Source") -> Pixels: ...


@dataclass(eq=False, slots=True, weakref_slot=True)
class Source:
    """One version of an image's premultiplied pixels.

    Writing to a texture makes a new source, so whatever is already queued or recorded keeps the old one.
    """

    size: tuple[int, int]
    pixels: Pixels | None = None  # None is transparent.
    mipmaps: bool = False
    paint: Callable[[Any], object] | None = None  # Yet to be run; it fills `pixels`.
    owner: Owner | None = None


@dataclass(eq=False, slots=True, weakref_slot=True)
class View:
    """A rectangle of a source: what a quad refers to."""

    source: Source
    rect: tuple[int, int, int, int]
    filter: Filter
    origin: tuple[int, int] = (0, 0)  # A glyph's top left corner, from the pen.
    key: object = field(default_factory=object)  # Stands for the view in caches without keeping it alive.
