"""The node that shows a texture."""

from operator import attrgetter
from typing import Any, Unpack

from glcore.base import arguments
from glcore.base import color as colors
from glcore.base.blends import check_blend
from glcore.base.color import Color
from glcore.geometry import figure
from glcore.geometry.rect import Rect
from glcore.geometry.vec2 import Point
from glcore.images.texture import Texture
from glcore.nodes import tree
from glcore.nodes.node import Node, Placement
from glcore.nodes.tree import TreeNode
from glcore.render.canvas import Canvas

_LOOK = attrgetter("paint", "texture", "color", "blend", "size", "anchor")
_SHAPE = attrgetter("texture", "size", "anchor", "hitbox")


class _WorldRect:
    """The upright box around a sprite's picture, in the space that its tree is drawn in.

    Unlike a property, it gives way to a `self.rect` that a subclass sets.
    """

    def __get__(self, sprite: Any, owner: Any = None) -> Rect:
        if sprite is None:
            return self  # type: ignore[return-value]
        left, top, right, bottom = own_box(sprite)
        outline = figure.box(left, top, right, bottom).under(tree.world_matrix(sprite))
        return Rect(outline.left, outline.top, outline.right - outline.left, outline.bottom - outline.top)


class Sprite(Node):
    """A texture in a tree. `color`, `blend`, `size` and `anchor` are as in `gfx.draw`, and not inherited."""

    rect = _WorldRect()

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
        """`placement` is any of the keywords of `Node`."""
        super().__init__(x, y, **placement)
        self._node_paints = tree.overrides(self, Sprite, _LOOK)
        self._node_shapes = tree.overrides(self, Sprite, _SHAPE)
        self.texture, self.color, self.blend, self.size, self.anchor = texture, color, blend, size, anchor

    @property
    def texture(self) -> Texture:
        """What it shows."""
        return self._node_texture

    @texture.setter
    def texture(self, texture: Texture) -> None:
        if not isinstance(texture, Texture):
            raise TypeError(
                f"texture is {texture!r}; pass a Texture (to animate it: tasks.add(animation.play(sprite)))"
            )
        self._node_texture = texture
        self._node_reach = -1.0  # how far its hitbox can get from its position; not yet known

    @property
    def color(self) -> Color | None:
        """The tint, or None."""
        return self._node_color

    @color.setter
    def color(self, color: Any) -> None:
        self._node_packed_color = 0xFFFFFFFF if color is None else colors.packed(color)
        # A list or array could change later, without the sprite following.
        is_fixed = color is None or isinstance(color, (str, tuple))
        self._node_color: Color | None = color if is_fixed else tuple(colors.rgba(color))

    @property
    def blend(self) -> str:
        """How it mixes with what is under it."""
        return self._node_blend

    @blend.setter
    def blend(self, blend: str) -> None:
        check_blend(blend)
        self._node_blend = blend

    @property
    def size(self) -> tuple[float, float] | None:
        """The width and height before scaling, or None for the texture's own."""
        return self._node_size

    @size.setter
    def size(self, size: Point | None) -> None:
        self._node_size_x, self._node_size_y = arguments.pair("size", (1.0, 1.0) if size is None else size)
        self._node_size = None if size is None else (self._node_size_x, self._node_size_y)
        self._node_reach = -1.0

    @property
    def anchor(self) -> tuple[float, float] | None:
        """The point that sits on (x, y), in fractions of the size, or None for the centre."""
        return self._node_anchor

    @anchor.setter
    def anchor(self, anchor: Point | None) -> None:
        self._node_anchor_x, self._node_anchor_y = arguments.pair(
            "anchor", (0.5, 0.5) if anchor is None else anchor
        )
        self._node_anchor = None if anchor is None else (self._node_anchor_x, self._node_anchor_y)
        self._node_reach = -1.0

    @property
    def hitbox(self) -> Any:
        """What collides: a Rect, Circle or Polygon in its own space, or None for the picture's rectangle."""
        return getattr(self, "_node_hitbox", None)

    @hitbox.setter
    def hitbox(self, hitbox: Any) -> None:
        # It is checked when it collides, since a subclass may use this name for something of its own.
        self._node_hitbox, self._node_reach = hitbox, -1.0

    def paint(self, gfx: Canvas, alpha: float) -> None:
        """Draw the texture at (0, 0)."""
        gfx.draw(self.texture, 0.0, 0.0, 0.0, 1.0, self.color, alpha, self.blend, self.size, self.anchor)

    def _node_draw(self, gfx: Canvas, pose: TreeNode, alpha: float) -> None:
        if self._node_paints:
            TreeNode._node_draw(self, gfx, pose, alpha)
        else:
            gfx.drawing.add_sprite(
                self._node_texture,
                pose._node_x,
                pose._node_y,
                pose._node_angle,
                pose._node_scale_x * self._node_size_x,
                pose._node_scale_y * self._node_size_y,
                self._node_size is not None,
                self._node_anchor_x,
                self._node_anchor_y,
                self._node_packed_color,
                alpha,
                self._node_blend,
            )


def own_box(sprite: Sprite) -> tuple[float, float, float, float]:
    """The left, top, right and bottom of a sprite's picture, in its own space."""
    size, anchor = sprite.size, sprite.anchor
    width, height = arguments.pair("size", sprite.texture.size if size is None else size)
    anchor_x, anchor_y = arguments.pair("anchor", (0.5, 0.5) if anchor is None else anchor)
    x0, x1 = -anchor_x * width, (1.0 - anchor_x) * width
    y0, y1 = -anchor_y * height, (1.0 - anchor_y) * height
    return min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)
