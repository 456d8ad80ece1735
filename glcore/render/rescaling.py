"""Keeps a picture's text and paths sharp at whatever zoom it is drawn.

Both are laid out for a size on screen, so a picture keeps their placeholders and lays them out again.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import log2
from typing import Any

import numpy as np
from numpy.typing import NDArray

from glcore.gpu.geometry import Geometry
from glcore.gpu.records import GLYPH, KIND, POLYLINE, QUAD, RIBBON, VERTEX
from glcore.images.sources import View
from glcore.render.glyphs import GlyphCache
from glcore.render.path_queues import PathQueue


class Rescaled(ABC):
    """A picture's quads or vertices, as they were before layout."""

    def __init__(self, records: NDArray[Any], kinds: Sequence[int]) -> None:
        self._records = records.copy()
        self._waiting = np.isin(records["state"] & KIND, kinds)
        self._growth: float | None = None
        self._buffers: list[tuple[Geometry, slice]] = []

    def watch(self, geometry: Geometry, part: slice) -> None:
        """Note which records a buffer holds, so that it is refilled if any are placeholders."""
        if self._waiting[part].any():
            self._buffers.append((geometry, part))

    def show_at(self, growth: float) -> None:
        """Make the buffers suit a picture that is this many times the size at which it was recorded."""
        growth = self._rounded(growth)
        if growth != self._growth:
            records = self._records.copy()
            self._lay_out(records, growth)
            self._growth = growth
            for geometry, part in self._buffers:
                geometry.fill(records[part].view(np.uint8))

    @abstractmethod
    def _rounded(self, growth: float) -> float:
        """The nearest growth that is worth a layout of its own."""

    @abstractmethod
    def _lay_out(self, records: NDArray[Any], growth: float) -> None:
        """Fill in the placeholders."""


class RecordedText(Rescaled):
    """Glyphs are chosen again for each zoom."""

    def __init__(self, quads: memoryview, labels: list[str], glyphs: GlyphCache) -> None:
        super().__init__(np.frombuffer(quads, QUAD), [GLYPH])
        self._labels, self._glyphs = labels, glyphs
        self._views: set[View] = set()
        looks = np.column_stack(
            [self._records[name][self._waiting] for name in ("slot", "scale_x", "scale_y")]
        )
        distinct, look_of = np.unique(looks, axis=0, return_inverse=True)
        self._look_of = look_of.ravel()
        self._looks = [(glyphs.strike(int(number)), texel, size) for number, texel, size in distinct.tolist()]

    def _rounded(self, growth: float) -> float:
        return float(f"{growth:.7g}")  # Turning changes only the last digits.

    def _lay_out(self, records: NDArray[Any], growth: float) -> None:
        styles = [
            self._glyphs.style(strike.font, size, growth / texel, strike.outline * texel)[:3]
            for strike, texel, size in self._looks
        ]
        for name, values in zip(("slot", "scale_x", "angle"), zip(*styles, strict=True), strict=True):
            records[name][self._waiting] = np.take(values, self._look_of)
        self._views = set()
        self._glyphs.lay_out(records, self._labels, self._views)


class RecordedPaths(Rescaled):
    """Ribbons and polylines get a soft edge that is about a pixel wide at each zoom."""

    def __init__(self, vertices: memoryview, paths: list[PathQueue]) -> None:
        super().__init__(np.frombuffer(vertices, VERTEX), [RIBBON, POLYLINE])
        self._paths = paths

    def _rounded(self, growth: float) -> float:
        return 2 ** (round(2 * log2(growth)) / 2)

    def _lay_out(self, records: NDArray[Any], growth: float) -> None:
        records["uv"][self._waiting, 0] /= growth
        for paths in self._paths:
            paths.lay_out(records)
