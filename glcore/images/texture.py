"""Images to draw."""

import copyreg
from collections.abc import Callable
from typing import Any, Literal, TypeAlias
from weakref import WeakSet

import glcore
from glcore.base import arguments
from glcore.base.signatures import ConstructorSignature
from glcore.images.pixels import ImageLike, Pixels, check_size, png_bytes, premultiply, to_rgba
from glcore.images.sources import Filter, Source, View, current_pixels, patch, straight_pixels

Smooth: TypeAlias = bool | Literal["edges"]

_FILTERS: dict[object, Filter] = {False: Filter.NEAREST, True: Filter.LINEAR, "edges": Filter.EDGES}
_RECENT_CUTOUTS = 4096


class Texture:
    """A copy of an image's pixels. It needs no GL context, and is uploaded when first drawn.

    `source` is a path, a Pillow image or a uint8 array. `smooth=False` is crisp pixel art, and
    `smooth="edges"` is pixel art whose texels stay even at any zoom. `mipmaps=True` keeps an image clean when
    it is drawn at under half its size. `data=True` makes a table of numbers for a shader to read, in which
    the fourth channel is not alpha.
    """

    __slots__ = ("__weakref__", "cutout", "sheet")
    __signature__ = ConstructorSignature()
    sheet: "Sheet"
    cutout: "Cutout"

    def __init__(
        self, source: ImageLike, *, smooth: Smooth = True, mipmaps: bool = False, data: bool = False
    ) -> None:
        """Load or copy the pixels."""
        pixels = _stored(source, data)
        self._adopt(Source((pixels.shape[1], pixels.shape[0]), pixels, mipmaps, is_data=bool(data)), smooth)

    @classmethod
    def blank(cls, width: int, height: int, *, smooth: Smooth = True, mipmaps: bool = False) -> "Texture":
        """A transparent texture, to draw into with `gfx.target` or to `write` to."""
        width, height = arguments.whole_number("width", width), arguments.whole_number("height", height)
        check_size(width, height, name="the texture")
        texture = cls.__new__(cls)
        texture._adopt(Source((width, height), mipmaps=mipmaps), smooth)
        return texture

    @classmethod
    def painted(
        cls,
        width: int,
        height: int,
        paint: Callable[[Any], object],
        *,
        smooth: Smooth = True,
        mipmaps: bool = False,
    ) -> "Texture":
        """A texture that `paint(gfx)` draws once, on first use. After that it is an image like any other."""
        if not callable(paint):
            raise TypeError(f"paint is {paint!r}; it must be a function that takes a canvas")
        texture = cls.blank(width, height, smooth=smooth, mipmaps=mipmaps)
        texture.cutout.view.source.paint = paint
        return texture

    @property
    def size(self) -> tuple[int, int]:
        """Width and height in texels."""
        return self.cutout.view.rect[2:]

    @property
    def width(self) -> int:
        """Width in texels."""
        return self.cutout.view.rect[2]

    @property
    def height(self) -> int:
        """Height in texels."""
        return self.cutout.view.rect[3]

    @property
    def smooth(self) -> Smooth:
        """The `smooth` that the texture was made with."""
        return "edges" if self.cutout.view.filter is Filter.EDGES else bool(self.cutout.view.filter)

    def region(self, x: int, y: int, width: int, height: int) -> "Texture":
        """Part of this texture. It shares the pixels, and so follows later writes."""
        x, y = arguments.whole_number("x", x), arguments.whole_number("y", y)
        width, height = arguments.whole_number("width", width), arguments.whole_number("height", height)
        left, top, own_width, own_height = self.cutout.view.rect
        if not (0 <= x < x + width <= own_width and 0 <= y < y + height <= own_height):
            raise ValueError(
                f"the region ({x}, {y}, {width}, {height}) is empty or reaches outside "
                f"the {own_width} x {own_height} texture; give x, y, width and height inside it"
            )
        region = Texture.__new__(Texture)
        region.sheet, region.cutout = self.sheet, self.sheet.cut((left + x, top + y, width, height))
        return region

    def grid(self, columns: int, rows: int, *, margin: int = 0, spacing: int = 0) -> list["Texture"]:
        """Equal cells as a flat list, row by row. `margin` is around them all and `spacing` between them."""
        columns, rows = arguments.whole_number("columns", columns), arguments.whole_number("rows", rows)
        margin, spacing = arguments.whole_number("margin", margin), arguments.whole_number("spacing", spacing)
        if min(columns, rows) < 1 or min(margin, spacing) < 0:
            raise ValueError(
                f"the grid is {columns} x {rows} with margin {margin} and spacing {spacing}; "
                "it needs at least one cell, and no negative gap"
            )
        pitch_x, spare_x = divmod(self.width - 2 * margin + spacing, columns)
        pitch_y, spare_y = divmod(self.height - 2 * margin + spacing, rows)
        if spare_x or spare_y or min(pitch_x, pitch_y) <= spacing:
            raise ValueError(
                f"a {self.width} x {self.height} texture does not divide into {columns} x {rows} equal cells "
                f"with margin {margin} and spacing {spacing}; check the figures, or take a region first"
            )
        return [
            self.region(
                margin + column * pitch_x, margin + row * pitch_y, pitch_x - spacing, pitch_y - spacing
            )
            for row in range(rows)
            for column in range(columns)
        ]

    def write(self, pixels: ImageLike) -> None:
        """Replace the pixels with others of the same size. Only later draws show them."""
        new = _stored(pixels, self.cutout.view.source.is_data)
        if new.shape[1::-1] != self.size:
            raise ValueError(
                f"the pixels are {new.shape[1]} x {new.shape[0]} "
                f"but the texture is {self.width} x {self.height}; "
                "match its size (arrays are height by width), or write to a region"
            )
        old = self.cutout.view.source
        if self.size == old.size and old.owner is None:
            self.sheet.replace(Source(old.size, new, old.mipmaps, is_data=old.is_data))
            return
        if old.recorded and old.owner is None:
            self.sheet.replace(Source(old.size, current_pixels(old).copy(), old.mipmaps, is_data=old.is_data))
        patch(self.cutout.view.source, *self.cutout.view.rect[:2], new)

    def __repr__(self) -> str:
        return f"<Texture {self.width} x {self.height}>"

    def _repr_png_(self) -> bytes | None:
        """What a notebook shows."""
        if self.cutout.view.source.paint is not None:
            with glcore.offscreen(1, 1) as gfx:
                return png_bytes(gfx.read(self))
        return png_bytes(straight_pixels(self.cutout.view))

    def __reduce__(self) -> tuple[Any, ...]:
        state = self.sheet, self.cutout.view.rect, getattr(self, "__dict__", None)
        return copyreg.__newobj__, (type(self),), state  # type: ignore[attr-defined]

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self.sheet, rect, attributes = state
        self.cutout = self.sheet.cut(rect)
        if attributes:
            vars(self).update(attributes)

    def _adopt(self, source: Source, smooth: Smooth) -> None:
        if smooth not in _FILTERS:
            raise ValueError(f'smooth is {smooth!r}; use True, False or "edges"')
        self.sheet = Sheet(source, _FILTERS[smooth])
        self.cutout = self.sheet.cut((0, 0, *source.size))


class Cutout:
    """A rectangle of a sheet, shared by every texture that shows it.

    The last draw list to draw it leaves its `stamp`, with the `slot` and `own_source` that it found, so that
    the next draw needs no look-up.
    """

    def __init__(self, view: View) -> None:
        self.show(view)

    def show(self, view: View) -> None:
        """Take on new pixels."""
        self.view = view
        self.width, self.height = view.rect[2:]
        self.stamp = self.slot = 0
        self.own_source: Source | None = None


class Sheet:
    """What a texture and its regions share."""

    def __init__(self, source: Source, texel_filter: Filter) -> None:
        self._source, self._filter = source, texel_filter
        self._cutouts: WeakSet[Cutout] = WeakSet()
        # Lets a region that is cut afresh each frame find its upload again.
        self._recent: dict[tuple[int, int, int, int], Cutout] = {}

    def cut(self, rect: tuple[int, int, int, int]) -> Cutout:
        """The cutout of a rectangle."""
        cutout = self._recent.get(rect)
        if cutout is None:
            if len(self._recent) >= _RECENT_CUTOUTS:
                self._recent.clear()
            cutout = self._recent[rect] = Cutout(View(self._source, rect, self._filter))
            self._cutouts.add(cutout)
        return cutout

    def replace(self, source: Source) -> None:
        """Show another source. Draws that are already queued or recorded keep the old one."""
        self._source.replaced, self._source = True, source
        self._recent.clear()
        for cutout in list(self._cutouts):
            cutout.show(View(source, cutout.view.rect, self._filter))

    def __reduce__(self) -> tuple[Any, ...]:
        old = self._source
        pixels = None if old.paint else current_pixels(old)
        source = Source(old.size, pixels, old.mipmaps, old.paint, old.patches, is_data=old.is_data)
        return Sheet, (source, self._filter)


def check_texture(texture: Any) -> Texture:
    """Refuse anything else."""
    if not isinstance(texture, Texture):
        raise TypeError(f"{texture!r} is not a texture; load it once with glcore.Texture(...)")
    return texture


def _stored(image: ImageLike, is_data: bool) -> Pixels:
    return to_rgba(image, is_data=True).copy() if is_data else premultiply(to_rgba(image))
