"""Strips and triangles, from vertices that the caller has placed."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from glcore.base import arguments
from glcore.base.arguments import check_alpha
from glcore.base.blends import Blend, check_blend
from glcore.base.color import WHITE, Color
from glcore.gpu.records import SOLID, VERTEX, packer
from glcore.images.texture import Texture
from glcore.render.calls.base import CanvasBase

_pack_vertex = packer(VERTEX, "state")
_SOLID = (0, 1)  # As a uv: in the middle of a band, so no edge is smoothed.
_ITEMS = np.dtype([("xy", "u8"), ("uv", "u8"), ("color", "u4"), ("rest", "V12")])


class Meshes(CanvasBase):
    """`strip` and `triangles`. Neighbouring meshes, and paths, share a draw call."""

    def strip(
        self,
        xy: ArrayLike,
        color: Color | Sequence[Color],
        *,
        uv: ArrayLike | None = None,
        texture: Texture | None = None,
        alpha: float = 1.0,
        blend: Blend = "alpha",
    ) -> None:
        """A GL_TRIANGLE_STRIP. `color` is one or one a vertex; `uv` runs from 0 to 1 across `texture`."""
        vertices = self._vertices(arguments.points("xy", xy), color, uv, texture, alpha, blend)
        if len(vertices) >= 3:
            # Doubling the ends lets strips follow one another in a single call.
            self._queue.add_mesh(vertices.take(np.arange(-1, len(vertices) + 1), mode="clip"), None)

    def triangles(
        self,
        xy: ArrayLike,
        color: Color | Sequence[Color],
        *,
        indices: ArrayLike | None = None,
        uv: ArrayLike | None = None,
        texture: Texture | None = None,
        alpha: float = 1.0,
        blend: Blend = "alpha",
    ) -> None:
        """A triangle for each three vertices, or for each three `indices`. The rest is as for `strip`."""
        xy = arguments.points("xy", xy)
        corners = (
            np.arange(len(xy))
            if indices is None
            else arguments.indices("indices", indices, len(xy), "vertices")
        )
        if corners.size % 3:
            name = "xy" if indices is None else "indices"
            raise ValueError(f"{name} gives {corners.size} corners; triangles need a multiple of 3")
        vertices = self._vertices(xy, color, uv, texture, alpha, blend)
        if corners.size:
            self._queue.add_mesh(vertices, corners.ravel().astype(np.uint32))

    def _vertices(
        self,
        xy: NDArray[np.float32],
        color: Any,
        uv: ArrayLike | None,
        texture: Texture | None,
        alpha: float,
        blend: Blend,
    ) -> NDArray[Any]:
        """Open a batch for a mesh, and return its vertices."""
        colors = arguments.colors(color, len(xy))
        check_alpha(alpha)
        check_blend(blend)
        if (uv is None) != (texture is None):
            raise ValueError("uv and texture go together; pass both, or neither")
        texels = None if uv is None else arguments.points("uv", uv)
        if texels is not None and len(texels) != len(xy):
            raise ValueError(f"uv has {len(texels)} rows but xy has {len(xy)}; pass one for each vertex")
        slot, source = (0, None) if texture is None else self._locate(texture)
        state = self._begin(True, blend, source) + (SOLID if texture is None else 0)
        vertices = np.frombuffer(
            bytearray(_pack_vertex(0, 0, *_SOLID, WHITE, alpha, slot, state) * len(xy)), _ITEMS
        )
        for name, values in (("xy", xy), ("uv", texels), ("color", colors)):
            if values is not None:
                vertices[name] = np.ascontiguousarray(values).view(_ITEMS[name])[..., 0]
        return vertices
