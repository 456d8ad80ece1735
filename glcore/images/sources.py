"""What a texture is made of. A canvas ties each upload to the lifetime of one of these objects."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, Protocol
from weakref import ref

from glcore.images.pixels import Pixels


class Filter(IntEnum):
    """How texels are blended. The shaders know these values."""

    NEAREST = 0
    LINEAR = 1
    EDGES = 2


class Holder(Protocol):
    """A canvas that has a source on the GPU."""

    def _download(self, source: "Source") -> Pixels:
        """Its copy of the pixels."""

    def _patch(self, source: "Source", x: int, y: int, pixels: Pixels) -> None:
        """Draw what is queued, and then change a rectangle of its copy."""


@dataclass(eq=False, slots=True, weakref_slot=True)
class Source:
    """One version of an image's premultiplied pixels.

    Writing a whole texture makes a new source, so whatever is queued or recorded keeps the old one. A region
    is patched in place instead, once what is queued has been drawn, as the source may be far larger.
    """

    size: tuple[int, int]
    pixels: Pixels | None = None  # None is transparent.
    mipmaps: bool = False
    paint: Callable[[Any], object] | None = None  # Yet to be run; it fills `pixels`.
    owner: Holder | None = None  # The canvas that has drawn into it, and so has the only true copy.
    holders: list[ref[Holder]] = field(default_factory=list)
    recorded: bool = False  # A picture shows it, so it must not change.


@dataclass(eq=False, slots=True, weakref_slot=True)
class View:
    """A rectangle of a source: what a quad refers to."""

    source: Source
    rect: tuple[int, int, int, int]
    filter: Filter
    origin: tuple[int, int] = (0, 0)  # A glyph's top left corner, from the pen.
    key: object = field(default_factory=object)  # Stands for the view in caches without keeping it alive.
