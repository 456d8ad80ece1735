"""The node that shows a texture."""

from __future__ import annotations

import sys
from math import nan
from typing import TYPE_CHECKING, Any, Unpack

from glcore.base.arguments import pair
from glcore.base.blends import check_blend
from glcore.base.color import RGBA, WHITE, Color, rgba
from glcore.geometry.vec2 import Point
from glcore.images.texture import Texture
from glcore.nodes.node import Node, Placement
from glcore.nodes.record import ANCHOR_X, ANCHOR_Y, COLOR, HEIGHT, KIND, SPRITE, TEXTURE, WIDTH

if TYPE_CHECKING:
    from glcore.render.canvas import Canvas

_as_number = int.from_bytes


class Sprite(Node):
    """A texture in a tree. `color`, `blend`, `size` and `anchor` are as in `gfx.draw`, and not inherited."""

    __slots__ = ("_anchor", "_blend", "_color", "_size", "_texture")
    _kind = SPRITE

    def __init__(
        self,
        texture: Texture,
        x: float = 0,
        y: float = 0,
        *,
        color: Color | None = None,
        blend: str = "alpha",
        size: Point | None = None,
        anchor: Point | None = None,
        **placement: Unpack[Placement],
    ) -> None:
        super().__init__(x, y, **placement)
        self.texture, self.color, self.blend, self.size, self.anchor = texture, color, blend, size, anchor

    @property
    def texture(self) -> Texture:
        """What it shows."""
        return self._texture

    @texture.setter
    def texture(self, texture: Texture) -> None:
        if not isinstance(texture, Texture):
            raise TypeError(
                f"texture is {texture!r}; pass a Texture (to animate it: tasks.add(animation.play(sprite)))"
            )
        self._texture = texture
        self._record[TEXTURE] = id(texture)
        self._changes.sprites = True

    @property
    def color(self) -> Color | None:
        """The tint, or None."""
        return self._color

    @color.setter
    def color(self, color: Any) -> None:
        try:
            packed = WHITE if color is None else RGBA[color]
        except TypeError:  # a list or array, which could change later
            packed = rgba(color)
            color = tuple(packed)
        self._color: Color | None = color
        self._record[COLOR] = _as_number(packed)
        self._changes.sprites = True

    @property
    def blend(self) -> str:
        """How it mixes with what is under it."""
        return self._blend

    @blend.setter
    def blend(self, blend: str) -> None:
        check_blend(blend)
        self._blend = sys.intern(str(blend))
        if self._kind == SPRITE:
            self._record[KIND] = SPRITE + id(self._blend)
            self._changes.sprites = True

    @property
    def size(self) -> tuple[float, float] | None:
        """The width and height before scaling, or None for the texture's own."""
        return self._size

    @size.setter
    def size(self, size: Point | None) -> None:
        self._size = None if size is None else pair("size", size)
        self._record[WIDTH], self._record[HEIGHT] = self._size or (nan, nan)
        self._changes.sprites = True

    @property
    def anchor(self) -> tuple[float, float] | None:
        """The point that sits on (x, y), in fractions of the size, or None for the centre."""
        return self._anchor

    @anchor.setter
    def anchor(self, anchor: Point | None) -> None:
        self._anchor = None if anchor is None else pair("anchor", anchor)
        self._record[ANCHOR_X], self._record[ANCHOR_Y] = self._anchor or (0.5, 0.5)
        self._changes.sprites = True

    def paint(self, gfx: Canvas, alpha: float) -> None:
        """Draw the texture at (0, 0)."""
        Sprite._paint_at(self, gfx, 0, 0, 0, 1, alpha)

    def _paint_at(self, gfx: Canvas, x: float, y: float, angle: float, scale: Any, alpha: float) -> None:
        gfx.draw(self._texture, x, y, angle, scale, self._color, alpha, self._blend, self._size, self._anchor)
