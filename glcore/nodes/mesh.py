"""The node that shows triangles."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Unpack

from numpy.typing import ArrayLike

from glcore.base.arrays import points
from glcore.base.blends import check_blend
from glcore.base.color import Color
from glcore.nodes.node import Node, Placement

if TYPE_CHECKING:
    from glcore.images.texture import Texture
    from glcore.render.canvas import Canvas


class Mesh(Node):
    """Triangles in a tree. The arguments are those of `gfx.triangles`, or with `strip=True` of `gfx.strip`.

    Each is an attribute. `xy` is the node's own float32 array, which can be changed in place.
    """

    __slots__ = ("blend", "color", "indices", "strip", "texture", "uv", "xy")

    def __init__(
        self,
        xy: ArrayLike,
        color: Color | Sequence[Color] = "white",
        *,
        indices: ArrayLike | None = None,
        uv: ArrayLike | None = None,
        texture: Texture | None = None,
        strip: bool = False,
        blend: str = "alpha",
        x: float = 0,
        y: float = 0,
        **placement: Unpack[Placement],
    ) -> None:
        if strip and indices is not None:
            raise ValueError("a strip takes its vertices in order; leave out indices, or leave out strip")
        check_blend(blend)
        super().__init__(x, y, **placement)
        self.xy = points("xy", xy).astype("float32")
        self.color, self.indices, self.uv, self.texture = color, indices, uv, texture
        self.strip, self.blend = strip, blend

    def paint(self, gfx: Canvas, alpha: float) -> None:
        """Draw the triangles around (0, 0)."""
        look: dict[str, Any] = {"uv": self.uv, "texture": self.texture, "alpha": alpha, "blend": self.blend}
        if self.strip:
            gfx.strip(self.xy, self.color, **look)
        else:
            gfx.triangles(self.xy, self.color, indices=self.indices, **look)
