"""Keeps the text in a picture sharp at whatever zoom the picture is drawn."""

import numpy as np

from glcore.core.pixels import View
from glcore.core.records import GLYPH, KIND, QUAD
from glcore.gpu.geometry import Geometry
from glcore.render.glyphs import GlyphCache


class RecordedText:
    """A picture's quads as they were before layout, so that their glyphs can be chosen again."""

    def __init__(self, quads: bytearray, labels: list[str], glyphs: GlyphCache, zoom: float) -> None:
        self._quads = np.frombuffer(quads, QUAD).copy()
        self._labels = labels
        self._recorded_zoom = zoom
        self._zoom: float | None = None
        self._views: set[View] = set()
        self._buffers: list[tuple[Geometry, slice]] = []
        self._is_glyph = self._quads["state"] & KIND == GLYPH
        rows = np.flatnonzero(self._is_glyph)
        looks = np.column_stack([self._quads[name][rows] for name in ("slot", "scale_x", "scale_y")])
        distinct, look_of = np.unique(looks, axis=0, return_inverse=True)
        self._rows, self._look_of = rows, look_of.ravel()
        self._looks = [(glyphs.strike(int(number)), texel, size) for number, texel, size in distinct.tolist()]

    def watch(self, geometry: Geometry, quads: slice) -> None:
        """Note which quads a buffer holds, so that it is refilled if any are glyphs."""
        if self._is_glyph[quads].any():
            self._buffers.append((geometry, quads))

    def show_at(self, zoom: float, glyphs: GlyphCache) -> None:
        """Refill the buffers with glyphs for this many device pixels to a unit, unless they have them."""
        if self._zoom is not None and abs(zoom - self._zoom) <= 1e-6 * zoom:
            return
        self._zoom, self._views = zoom, set()
        growth = zoom / self._recorded_zoom
        styles = [
            glyphs.style(strike.font, size, growth / texel, strike.outline * texel)[:3]
            for strike, texel, size in self._looks
        ]
        quads = self._quads.copy()
        for name, values in zip(("slot", "scale_x", "angle"), zip(*styles, strict=True), strict=True):
            quads[name][self._rows] = np.take(values, self._look_of)
        glyphs.lay_out(quads, self._labels, self._views)
        for geometry, part in self._buffers:
            geometry.fill(quads[part].view(np.uint8))
