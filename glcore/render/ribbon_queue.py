"""Ribbons wait here, so that all of a frame's are shaped in one pass."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from glcore.core.records import KIND, RIBBON
from glcore.core.ribbons import GAP, ribs

_ONE_VALUE = bytes(4)


class RibbonQueue:
    """Each ribbon's points, widths and colours, as bytes.

    A ribbon of n points holds 2n + 2 places in the vertex stream: its first and last vertices are doubled, so
    that the triangles which join it to its neighbours have no area. The placeholders carry its alpha and
    state, and in uv the length of half a pixel.
    """

    def __init__(self) -> None:
        self.points: list[bytes] = []
        self.widths: list[bytes] = []
        self.colors: list[bytes] = []

    def lay_out(self, stream: NDArray[Any]) -> None:
        """Fill in the placeholders in a stream of VERTEX records."""
        if not self.points:
            return
        # One dummy point between two ribbons stands for the two doubled vertices there.
        path = np.frombuffer(GAP.join(self.points), np.complex64)
        widths = np.frombuffer(_ONE_VALUE.join(self.widths), np.float32)
        colors = np.frombuffer(_ONE_VALUE.join(self.colors), np.uint32)
        alone = len(stream) == 2 * len(path) + 2
        rows = None if alone else np.flatnonzero(stream["state"] & KIND == RIBBON)
        vertices = stream if rows is None else stream.take(rows)

        sides = vertices[1:-1]
        xy = sides["xy"].view(np.complex64).reshape(-1, 2)
        uv = sides["uv"]
        half_widths = widths * np.float32(0.5)
        reach = half_widths + uv[::2, 0]  # The extra half pixel is room for the soft edge.
        offsets = ribs(path) * reach
        np.add(path, offsets, out=xy[:, 0])
        np.subtract(path, offsets, out=xy[:, 1])
        uv[::2, 0] = reach
        np.negative(reach, out=uv[1::2, 0])
        uv[::2, 1] = uv[1::2, 1] = half_widths
        tints = sides["color"].view(np.uint32)[:, 0]
        tints[::2] = tints[1::2] = colors

        positions = vertices["xy"].view(np.complex64)[:, 0]
        sizes = np.fromiter(map(len, self.colors), np.intp, len(self.colors)) // 2 + 2
        ends = sizes.cumsum()
        positions[ends - sizes] = positions[ends - sizes + 1]
        positions[ends - 1] = positions[ends - 2]
        if rows is not None:
            stream.put(rows, vertices)
