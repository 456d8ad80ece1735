"""What a texture is made of. A canvas ties each upload to the lifetime of one of these objects."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any
from weakref import ref

import numpy as np

from glcore.images.pixels import Pixels, unpremultiply


class Filter(IntEnum):
    """How texels are blended. The shaders know these values."""

    NEAREST = 0
    LINEAR = 1
    EDGES = 2


class Uploader:
    """A canvas's renderer, which has a copy of a source on the GPU."""

    def download(self, source: "Source") -> Pixels:
        """Its copy of the pixels."""
        raise NotImplementedError

    def patch(self, source: "Source", x: int, y: int, pixels: Pixels) -> None:
        """Draw what is queued, and then change a rectangle of its copy."""
        raise NotImplementedError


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
    patches: list[tuple[int, int, Pixels]] = field(default_factory=list)  # writes that wait for `paint`
    owner: Uploader | None = None  # What has drawn into it, and so has the only true copy.
    uploaders: list[ref[Uploader]] = field(default_factory=list)
    recorded: bool = False  # A picture shows it, so it must not change.
    is_data: bool = False  # Its pixels are numbers for a shader, and are not premultiplied.
    replaced: bool = False  # Its texture has been written to since, and has a newer source.


@dataclass(eq=False, slots=True, weakref_slot=True)
class View:
    """A rectangle of a source: what a quad refers to."""

    source: Source
    rect: tuple[int, int, int, int]
    filter: Filter
    origin: tuple[int, int] = (0, 0)  # A glyph's top left corner, from the pen.


def patch(source: Source, x: int, y: int, pixels: Pixels) -> None:
    """Change a rectangle of a source in place, and of each copy that is on a GPU."""
    if source.paint is not None:
        source.patches.append((x, y, pixels))
        return
    for reference in source.uploaders:
        if (uploader := reference()) is not None:
            uploader.patch(source, x, y, pixels)
    if source.owner is None:
        current_pixels(source)[y : y + pixels.shape[0], x : x + pixels.shape[1]] = pixels


def finish_painting(source: Source, pixels: Pixels) -> None:
    """Take what `paint` drew, and make the writes that were waiting for it."""
    waiting, source.patches = source.patches, []
    source.pixels, source.paint = pixels, None
    for write in waiting:
        patch(source, *write)


def straight_pixels(view: View) -> Pixels:
    """A copy of what a view shows, as a user would have given it."""
    x, y, width, height = view.rect
    pixels = current_pixels(view.source)[y : y + height, x : x + width].copy()
    return pixels if view.source.is_data else unpremultiply(pixels)


def current_pixels(source: Source) -> Pixels:
    """A source's premultiplied pixels as they are now."""
    if source.owner is not None:
        return source.owner.download(source)
    if source.pixels is None:
        source.pixels = np.zeros((*source.size[::-1], 4), np.uint8)
    return source.pixels
