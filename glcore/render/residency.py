"""Which images one canvas has on the GPU, and where."""

import gc
import struct
from math import prod
from typing import Any
from weakref import ref

from glcore.base.errors import GlcoreError
from glcore.geometry.packing import Place
from glcore.gpu.device import Device
from glcore.gpu.textures import REGIONS_UNIT, Surface, Table, check_fits
from glcore.images.pixels import Pixels
from glcore.images.sources import Holder, Source, View
from glcore.images.texture import current_pixels
from glcore.render.atlas import PAGE_SIDE, Atlas

EMPTY_SLOT = 0
_REGION = struct.Struct("8H")  # x, y, width, height, origin x, origin y, page, filter
_SLACK_BYTES = 48 << 20
_ORIGIN_BIAS = 32_768


class Residency:
    """Gives each view a slot in a table of regions. Quads carry only the slot.

    It holds sources and views weakly. When one dies, its room is freed after the next submission, by when
    nothing queued can refer to it.
    """

    def __init__(self, device: Device) -> None:
        self.atlas_slots: dict[object, int] = {}  # by View.key
        self._own_slots: dict[object, int] = {}
        self.holder: ref[Holder] | None = None  # the canvas, which sources tell of changes
        self._device = device
        self._atlas = Atlas(device)
        self._views: dict[ref[View], object] = {}
        self._places: dict[ref[Source], Place] = {}
        self._surfaces: dict[ref[Source], Surface] = {}
        self._dead: list[ref[Any]] = []
        self._live_bytes = 0
        self._collect_at = _SLACK_BYTES
        self._free_slots: list[int] = []
        self._regions = bytearray(_REGION.size)
        self._changed = [EMPTY_SLOT]
        self._table = Table(device, REGIONS_UNIT, "u4")

    def locate(self, view: View, *, glyph: bool = False) -> tuple[int, Source | None]:
        """A view's slot and, if it is outside the atlas, the source whose texture must be bound."""
        if (slot := self.atlas_slots.get(view.key)) is not None:
            return slot, None
        if (slot := self._own_slots.get(view.key)) is not None:
            return slot, view.source
        place = self._place(view.source, glyph)
        page, left, top = place[:3] if place else (0, 0, 0)
        x, y, width, height = view.rect
        origin = (view.origin[0] + _ORIGIN_BIAS, view.origin[1] + _ORIGIN_BIAS)
        slot = self._free_slots.pop() if self._free_slots else len(self._regions) // _REGION.size
        start = slot * _REGION.size
        self._regions[start : start + _REGION.size] = _REGION.pack(
            left + x, top + y, width, height, *origin, page, view.filter
        )
        self._changed.append(slot)
        self._hold(view.source)
        self._views[ref(view, self._dead.append)] = view.key
        (self.atlas_slots if place else self._own_slots)[view.key] = slot
        return slot, None if place else view.source

    def surface(self, source: Source) -> Surface:
        """A source as a texture of its own."""
        surface = self._surfaces.get(ref(source))
        if surface is None:
            surface = Surface(self._device, source.size, source.pixels, source.mipmaps)
            self._surfaces[ref(source, self._dead.append)] = surface
            self._live_bytes += 4 * prod(source.size)
            self._hold(source)
            if source.owner is not None:
                source.pixels = None  # About to be out of date.
        return surface

    def patch(self, source: Source, x: int, y: int, pixels: Pixels) -> None:
        """Change a rectangle of each copy of a source."""
        if (place := self._places.get(ref(source))) is not None:
            self._atlas.patch(place, x, y, pixels)
        if (surface := self._surfaces.get(ref(source))) is not None:
            surface.write(x, y, pixels)

    def upload(self) -> None:
        """Send the GPU what `locate` has promised."""
        self._atlas.upload()
        if self._changed:
            self._table.write(self._regions, min(self._changed), max(self._changed) + 1)
            self._changed.clear()

    def collect(self) -> None:
        """Free what has been dropped."""
        if self._live_bytes > self._collect_at:
            # A finished scene is usually a reference cycle. Python counts objects, not their pixels, so it
            # could leave many scenes' textures waiting.
            gc.collect()
            self._free_dead()
            self._collect_at = 2 * self._live_bytes + _SLACK_BYTES
        self._free_dead()

    def _free_dead(self) -> None:
        while self._dead:
            dead = self._dead.pop()
            if (key := self._views.pop(dead, None)) is not None:
                self._free_slots.append(
                    (self.atlas_slots if key in self.atlas_slots else self._own_slots).pop(key)
                )
            elif (place := self._places.pop(dead, None)) is not None:
                self._live_bytes -= self._atlas.remove(place)
            else:
                surface = self._surfaces.pop(dead)
                self._live_bytes -= 4 * prod(surface.size)
                surface.release()

    def _hold(self, source: Source) -> None:
        if self.holder is not None and self.holder not in source.holders:
            source.holders = [holder for holder in source.holders if holder()] + [self.holder]

    def _place(self, source: Source, glyph: bool) -> Place | None:
        if (place := self._places.get(ref(source))) is not None:
            return place
        if source.owner is not None or source.mipmaps or max(source.size) > PAGE_SIDE:
            check_fits(self._device, source.size)
        elif glyph or not self._atlas.crowded:
            place = self._atlas.add(current_pixels(source))
        if place is not None:
            self._places[ref(source, self._dead.append)] = place
            self._live_bytes += 4 * prod(source.size)
        elif glyph:
            raise GlcoreError(
                f"there is no room for a {source.size[0]} x {source.size[1]} glyph; draw smaller text"
            )
        return place
