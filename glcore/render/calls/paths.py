"""Ribbons, polylines and polygons: meshes whose vertices are worked out from a path."""

from collections.abc import Sequence
from functools import lru_cache
from math import inf
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from glcore.base import arguments
from glcore.base.arguments import check_alpha, check_lengths, one_color
from glcore.base.blends import Blend
from glcore.base.color import WHITE, Color
from glcore.gpu.records import POLYLINE, RIBBON, SOLID, VERTEX, packer
from glcore.render.calls.base import CanvasBase

_pack_vertex = packer(VERTEX, "state")
_REMEMBERED_POINTS = 512


class Paths(CanvasBase):
    """`ribbon`, `polyline` and `polygon`. Strips wait in a `PathQueue`; fills are tessellated at once."""

    def ribbon(
        self,
        points: ArrayLike,
        width: ArrayLike,
        color: Color | Sequence[Color],
        *,
        alpha: float = 1.0,
        blend: Blend = "alpha",
    ) -> None:
        """A smooth-edged strip along a path. `width` and `color` are one value or one for each point."""
        path = arguments.points("points", points)
        count = len(path)
        widths, colors = _ramps(width, color, count)
        if self._add_path(RIBBON, 2 * count + 2 if count > 1 else 0, 0.0, WHITE, alpha, 0, blend):
            ribbons = self._queue.ribbons
            ribbons.points.append(path.tobytes())
            ribbons.widths.append(widths)
            ribbons.colors.append(colors)

    def polyline(
        self,
        points: ArrayLike,
        color: Color,
        *,
        stroke: float = 1.0,
        closed: bool = False,
        alpha: float = 1.0,
        blend: Blend = "alpha",
    ) -> None:
        """Joined lines with mitred corners, evenly tinted if over a pixel wide. A NaN point leaves a gap."""
        path = arguments.points("points", points)
        check_lengths(stroke=stroke)
        tint = one_color(color)
        opaque = tint[3] == 255 and check_alpha(alpha) == 1 and blend == "alpha"
        if not opaque and stroke * self._zoom() > (1 if self._queue is self._live else 0.5):
            # Overlaps would show, so the line is filled as one outline, which costs far more than a strip.
            self._fill(path, float(stroke), bool(closed), tint, alpha, blend)
            return
        data = path.tobytes()
        if closed and data:
            # Starting and ending half way along the closing segment gives every corner its mitre.
            middle = ((path[0] + path[-1]) / 2).tobytes()
            data = middle + data + middle
        count = len(data) // 8
        if self._add_path(
            POLYLINE, 4 * count + 4 if count > 1 else 0, stroke / 2, tint, alpha, bool(closed), blend
        ):
            self._queue.polylines.points.append(data)

    def polygon(self, points: ArrayLike, color: Color, *, alpha: float = 1.0, blend: Blend = "alpha") -> None:
        """A filled polygon, which may be concave or cross itself."""
        self._fill(arguments.points("points", points), None, True, one_color(color), alpha, blend)

    def _add_path(
        self, kind: int, vertices: int, half_width: float, tint: bytes, alpha: float, slot: int, blend: Blend
    ) -> bool:
        """Queue a path's placeholders, unless it cannot show."""
        if alpha != 1.0:
            check_alpha(alpha)
        state = self._begin(True, blend) + kind
        zoom = self._zoom_value if self._pose is self._zoomed_pose else self._zoom()
        if not (vertices and zoom):
            return False
        placeholder = _pack_vertex(0.0, 0.0, 0.5 / zoom, half_width, tint, alpha, slot, state)
        self._queue.vertices.pieces.append(placeholder * vertices)
        return True

    def _fill(
        self,
        path: NDArray[np.float32],
        stroke: float | None,
        closed: bool,
        tint: bytes,
        alpha: float,
        blend: Blend,
    ) -> None:
        check_alpha(alpha)
        state = self._begin(True, blend) + SOLID
        if not 0 < (zoom := self._zoom()) < inf:
            return
        # Rounded, so that an outline which only moves or turns is found in the cache.
        pixel = float(f"{1 / zoom:.3g}")
        tessellate = _outline if len(path) <= _REMEMBERED_POINTS else _outline.__wrapped__
        shape, indices = tessellate(path.tobytes(), stroke, closed, pixel)
        if len(indices):
            vertices = np.frombuffer(
                bytearray(_pack_vertex(0, 0, 0, 0, tint, alpha, 0, state) * len(shape)), VERTEX
            )
            vertices.view(np.complex128)[::2] = shape
            self._queue.add_mesh(vertices, indices)


@lru_cache(maxsize=1024)
def _outline(
    path: bytes, stroke: float | None, closed: bool, pixel: float
) -> tuple[NDArray[np.complex128], NDArray[np.uint32]]:
    """A shape's vertices, each as the 16 bytes of its xy and uv, and its indices."""
    from glcore.geometry.tessellation import (  # Only these calls need its libraries.
        fill_polygon,
        stroke_path,
    )

    points = np.frombuffer(path, np.float32).reshape(-1, 2)
    fill = fill_polygon(points, pixel) if stroke is None else stroke_path(points, stroke, closed, pixel)
    return fill.vertices.view(np.complex128)[:, 0], fill.indices


def _ramps(width: Any, color: Any, count: int) -> tuple[bytes, bytes]:
    """A ribbon's width and colour for each point, as bytes.

    They are remembered, since trails reuse their ramps and checking one costs more than drawing it.
    """
    if count <= _REMEMBERED_POINTS:
        try:
            return _known_ramps(
                (width.tobytes(), width.dtype, width.shape) if type(width) is np.ndarray else width,
                (color.tobytes(), color.dtype, color.shape) if type(color) is np.ndarray else color,
                count,
            )
        except (TypeError, ValueError):  # A list, or a mistake that the next call will name.
            pass
    return _checked_ramps(width, color, count)


@lru_cache(maxsize=1024)
def _known_ramps(width: Any, color: Any, count: int) -> tuple[bytes, bytes]:
    def thawed(value: Any) -> Any:
        is_array = type(value) is tuple and value and type(value[0]) is bytes
        return np.frombuffer(value[0], value[1]).reshape(value[2]) if is_array else value

    return _checked_ramps(thawed(width), thawed(color), count)


def _checked_ramps(width: Any, color: Any, count: int) -> tuple[bytes, bytes]:
    widths, colors = arguments.lengths("width", width, count), arguments.colors(color, count)
    width_copies, color_copies = 1 if widths.ndim else count, 1 if colors.ndim == 2 else count
    return widths.tobytes() * width_copies, colors.tobytes() * color_copies
