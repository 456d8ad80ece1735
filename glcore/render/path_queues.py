"""Ribbons and polylines wait here, so that all of a frame's are shaped in one pass."""

from abc import ABC, abstractmethod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from glcore.geometry.paths import GAP, Points, corner_offsets, directions, ribbon_side
from glcore.gpu.records import KIND, POLYLINE, RIBBON

_ONE_VALUE = bytes(4)


class PathQueue(ABC):
    """Paths as bytes, each with placeholders in the vertex stream.

    A path of n points has n + 1 points' worth of them. The spare ones double its first and last vertices, so
    that the triangles which join it to its neighbours have no area. A placeholder has the path's colour, and
    as its uv the length of half a pixel and the half-width.
    """

    _KIND: int
    _VERTICES_A_POINT: int

    def __init__(self) -> None:
        self.points: list[bytes] = []

    def lay_out(self, stream: NDArray[Any]) -> None:
        """Fill in the placeholders in a stream of VERTEX records."""
        path = np.frombuffer(GAP.join(self.points), np.complex64)
        each, spare = self._VERTICES_A_POINT, self._VERTICES_A_POINT // 2
        alone = len(stream) == each * (len(path) + 1)
        rows = None if alone else np.flatnonzero(stream["state"] & KIND == self._KIND)
        vertices = stream if rows is None else stream.take(rows)
        sizes = np.fromiter(map(len, self.points), np.intp, len(self.points)) // len(GAP) + 1
        gaps = sizes.cumsum() - 1
        with np.errstate(all="ignore"):
            self._shape(vertices[spare:-spare].reshape(-1, each), path, gaps - sizes + 1, gaps - 1)

        xy = vertices["xy"].view(np.complex64).reshape(-1, each)
        # Each row of `xy` is now the second half of one point's vertices and the first half of the next's.
        xy[gaps - sizes + 1, :spare] = xy[gaps - sizes + 1, spare, None]
        xy[gaps, spare:] = xy[gaps, spare - 1, None]
        if rows is not None:
            stream.put(rows, vertices)

    @abstractmethod
    def _shape(
        self, vertices: NDArray[Any], path: Points, firsts: NDArray[np.intp], lasts: NDArray[np.intp]
    ) -> None:
        """Place a row of vertices for each point. `firsts` and `lasts` are the points at which paths end."""


class RibbonQueue(PathQueue):
    """Two vertices a point, with a width and a colour for each point."""

    _KIND, _VERTICES_A_POINT = RIBBON, 2

    def __init__(self) -> None:
        super().__init__()
        self.widths: list[bytes] = []
        self.colors: list[bytes] = []

    def _shape(
        self, vertices: NDArray[Any], path: Points, firsts: NDArray[np.intp], lasts: NDArray[np.intp]
    ) -> None:
        xy, uv = vertices["xy"].view(np.complex64)[..., 0], vertices["uv"]
        half_widths = np.frombuffer(_ONE_VALUE.join(self.widths), np.float32) * np.float32(0.5)
        reach = half_widths + uv[:, 0, 0]  # The extra half pixel is room for the soft edge.
        offsets = ribbon_side(path)
        offsets *= reach
        np.add(path, offsets, out=xy[:, 0])
        np.subtract(path, offsets, out=xy[:, 1])
        uv[:, 0, 0] = reach
        np.negative(reach, out=uv[:, 1, 0])
        uv[:, 0, 1] = uv[:, 1, 1] = half_widths
        tints = vertices["color"].view(np.uint32)[..., 0]
        tints[:, 0] = tints[:, 1] = np.frombuffer(_ONE_VALUE.join(self.colors), np.uint32)


class PolylineQueue(PathQueue):
    """Four vertices a point. A placeholder's slot says whether its line is closed."""

    _KIND, _VERTICES_A_POINT = POLYLINE, 4

    def _shape(
        self, vertices: NDArray[Any], path: Points, firsts: NDArray[np.intp], lasts: NDArray[np.intp]
    ) -> None:
        xy, uv = vertices["xy"].view(np.complex64)[..., 0], vertices["uv"]
        half_pixel = uv[:, 0, 0].copy()
        reach = half_pixel + uv[:, 0, 1]
        arriving, leaving, _ = directions(path)
        placed = corner_offsets(arriving, leaving)
        placed *= reach[:, None]
        placed += path[:, None]
        # An open end fades over the pixel that it cuts.
        is_open = vertices["slot"][firsts, 0] == 0
        for ends, outer in ((firsts[is_open], slice(2)), (lasts[is_open], slice(2, 4))):
            placed[ends] += (arriving[ends] * half_pixel[ends])[:, None] * np.array([-1, -1, 1, 1])
            vertices["alpha"][ends, outer] = 0
        xy[:] = placed
        uv[:, 0, 0] = uv[:, 2, 0] = reach
        uv[:, 1, 0] = uv[:, 3, 0] = -reach
