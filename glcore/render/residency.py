"""Which images one canvas has on the GPU, and where."""

import struct
from typing import Any
from weakref import ref

from glcore.base.errors import GlcoreError
from glcore.geometry.packing import Place
from glcore.gpu.device import Device
from glcore.gpu.records import ORIGIN_BIAS, PAGE_SIDE, REGIONS_UNIT
from glcore.gpu.textures import Surface, Table, check_fits
from glcore.images.pixels import Pixels
from glcore.images.sources import Filter, Source, Uploader, View, current_pixels
from glcore.render.atlas import Atlas

_REGION = struct.Struct("8H")  # x, y, width, height, origin x, origin y, page, filter


class Residency:
    """Gives each view a slot in a table of regions. Records carry only the slot, and none has slot 0.

    It holds sources and views weakly. When one dies, its room is freed after the next submission, by when
    nothing queued can refer to it.
    """

    def __init__(self, device: Device, uploader: Uploader) -> None:
        self.atlas = Atlas(device)
        self.has_hard_texels = False
        self.bank_count = 1  # that programs must be able to read
        self._is_uploaded = False
        self._device = device
        self._uploader = ref(uploader)
        self._slots: dict[ref[View], tuple[int, bool]] = {}  # with whether the view is in the atlas
        self._places: dict[ref[Source], Place] = {}
        self._surfaces: dict[ref[Source], Surface] = {}
        self._dead: list[ref[Any]] = []
        self._free_slots: list[int] = []
        self._regions = bytearray(_REGION.size)
        self._changed = [0]
        self._table = Table(device, REGIONS_UNIT)

    def locate(self, view: View, glyph: bool) -> tuple[int, Source | None]:
        """A view's slot and, if it is outside the atlas, the source whose texture must be bound."""
        slot, in_atlas = self._slots.get(ref(view)) or self._admit(view, glyph)
        return slot, None if in_atlas else view.source

    def regions(self) -> memoryview:
        """The table's bytes. Let go of them before the next `locate`."""
        return memoryview(self._regions)

    def surface(self, source: Source) -> Surface:
        """A source as a texture of its own."""
        surface = self._surfaces.get(ref(source))
        if surface is None:
            surface = Surface(self._device, source.size, source.pixels, source.mipmaps)
            self._surfaces[ref(source, self._dead.append)] = surface
            self.follow(source)
            if source.owner is not None:
                source.pixels = None  # About to be out of date.
        return surface

    def patch(self, source: Source, x: int, y: int, pixels: Pixels) -> None:
        """Change a rectangle of each copy of a source."""
        if (place := self._places.get(ref(source))) is not None:
            self.upload()
            self.atlas.patch(place, x, y, pixels)
        if (surface := self._surfaces.get(ref(source))) is not None:
            surface.write(x, y, pixels)

    def follow(self, source: Source) -> None:
        """Have the source report writes to its regions."""
        if self._uploader not in source.uploaders:
            source.uploaders = [uploader for uploader in source.uploaders if uploader()] + [self._uploader]

    def upload(self) -> None:
        """Send the GPU what `locate` has promised."""
        if self._is_uploaded:
            return
        self.atlas.upload()
        self.bank_count = len(self.atlas.banks) or 1
        if self._changed:
            self._table.write(self._regions, min(self._changed), max(self._changed) + 1)
            self._table.pin()
            self._changed.clear()
        self._is_uploaded = True

    def collect(self) -> None:
        """Free what has been dropped, and close up the gaps. Nothing may be queued."""
        while self._dead:
            dead = self._dead.pop()
            if (entry := self._slots.pop(dead, None)) is not None:
                self._free_slots.append(entry[0])
            elif (place := self._places.pop(dead, None)) is not None:
                self.atlas.remove(place)
                self._is_uploaded = False
            else:
                self._surfaces.pop(dead).release()
        if moves := self.atlas.compact():
            self._places = {source: moves.get(place, place) for source, place in self._places.items()}
            moved = set(moves.values())
            for reference, (slot, in_atlas) in self._slots.items():
                view = reference()
                if view is not None and in_atlas and (place := self._places[ref(view.source)]) in moved:
                    self._describe(slot, view, place)

    def _admit(self, view: View, glyph: bool) -> tuple[int, bool]:
        place = self._place(view.source, glyph)
        slot = self._free_slots.pop() if self._free_slots else len(self._regions) // _REGION.size
        self._describe(slot, view, place)
        self.follow(view.source)
        self.has_hard_texels = self.has_hard_texels or view.filter is not Filter.LINEAR
        entry = self._slots[ref(view, self._dead.append)] = slot, place is not None
        return entry

    def _describe(self, slot: int, view: View, place: Place | None) -> None:
        page, left, top = place[:3] if place else (0, 0, 0)
        x, y, width, height = view.rect
        origin = (view.origin[0] + ORIGIN_BIAS, view.origin[1] + ORIGIN_BIAS)
        row = _REGION.pack(left + x, top + y, width, height, *origin, page, view.filter)
        self._regions[slot * _REGION.size : (slot + 1) * _REGION.size] = row
        self._changed.append(slot)
        self._is_uploaded = False

    def _place(self, source: Source, glyph: bool) -> Place | None:
        if (place := self._places.get(ref(source))) is not None:
            return place
        if source.owner is not None or source.mipmaps or max(source.size) > PAGE_SIDE:
            check_fits(self._device, source.size)
        else:
            place = self.atlas.add(current_pixels(source), glyph)
        if place is not None:
            self._places[ref(source, self._dead.append)] = place
        elif glyph:
            raise GlcoreError(
                f"there is no room for a {source.size[0]} x {source.size[1]} glyph; "
                "draw smaller text, or use another font"
            )
        return place
