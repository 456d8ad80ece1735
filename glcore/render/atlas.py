"""The pages that most images share, so that they can share a draw call."""

from glcore.geometry.packing import Packer, Place
from glcore.gpu.device import Device
from glcore.gpu.textures import Pages
from glcore.images.pixels import Pixels

PAGE_SIDE = 2048  # the largest that every ES 3.0 driver allows
_IMAGE_PAGES = 32
_ALL_PAGES = 64  # Glyphs have nowhere else to go, so the last pages are kept for them.


class Atlas:
    """Finds room for images at once, and uploads them when a frame is submitted."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._packer = Packer(PAGE_SIDE, _ALL_PAGES)
        self._pages: Pages | None = None
        self._images: dict[Place, Pixels] = {}
        self._waiting: list[Place] = []

    @property
    def crowded(self) -> bool:
        """Whether further images should have textures of their own."""
        return self._packer.pages > _IMAGE_PAGES

    def add(self, pixels: Pixels) -> Place | None:
        """Take in an image, or return None if it does not fit."""
        place = self._packer.add(pixels.shape[1], pixels.shape[0])
        if place is not None:
            self._images[place] = pixels
            self._waiting.append(place)
        return place

    def remove(self, place: Place) -> int:
        """Free an image's room, and return its size in bytes. Nothing queued may still need it."""
        self._packer.remove(place)
        return self._images.pop(place).nbytes

    def patch(self, place: Place, x: int, y: int, pixels: Pixels) -> None:
        """Change a rectangle of an image on the GPU."""
        self.upload()
        assert self._pages is not None
        self._pages.write(place.page, place.x + x, place.y + y, pixels)

    def upload(self) -> None:
        """Bring the GPU up to date, with more or fewer pages if need be."""
        needed = max(self._packer.pages, 1)
        if self._pages is None or not needed <= self._pages.count <= 3 * needed:
            # A texture array cannot be resized. Growing by a quarter keeps the re-uploads in proportion.
            if self._pages is not None:
                self._pages.release()
            self._pages = Pages(self._device, PAGE_SIDE, min(needed + needed // 4, _ALL_PAGES))
            self._waiting = list(self._images)
        for place in self._waiting:
            if place in self._images:
                self._pages.write(place.page, place.x, place.y, self._images[place])
        self._waiting.clear()
