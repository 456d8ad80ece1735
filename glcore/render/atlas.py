"""The pages that most images share, so that they can share a draw call."""

from glcore.geometry.packing import Packer, Place
from glcore.gpu.device import Device
from glcore.gpu.records import BANK_PAGES, MAX_BANKS, PAGE_SIDE
from glcore.gpu.textures import Bank
from glcore.images.pixels import Pixels

_IMAGE_PAGES = 32
_ALL_PAGES = MAX_BANKS * BANK_PAGES  # Glyphs have nowhere else to go, so the last pages are kept for them.
_PAGE_BYTES = 4 * PAGE_SIDE**2
_MOVED_BYTES = _PAGE_BYTES // 2  # in one frame


class Atlas:
    """Finds room for images at once, and uploads them when a frame is submitted.

    A texture array cannot be resized, only made again and refilled. So the pages are split into banks of a
    few each. The first grows by the page, and the others are made whole, so that they are never refilled.
    """

    def __init__(self, device: Device) -> None:
        self.banks: list[Bank] = []
        self._device = device
        self._packer = Packer(PAGE_SIDE)
        self._images: dict[Place, Pixels] = {}
        self._waiting: list[Place] = []
        self._used_bytes = 0
        self._may_compact = False

    @property
    def pages(self) -> int:
        """How many pages it has on the GPU."""
        return sum(bank.pages for bank in self.banks)

    def add(self, pixels: Pixels, glyph: bool) -> Place | None:
        """Take in an image, or return None if it does not fit."""
        return self._add(pixels, _ALL_PAGES if glyph else _IMAGE_PAGES)

    def remove(self, place: Place) -> None:
        """Free an image's room. Nothing queued may still need it."""
        self._packer.remove(place)
        self._used_bytes -= self._images.pop(place).nbytes
        self._may_compact = True

    def patch(self, place: Place, x: int, y: int, pixels: Pixels) -> None:
        """Change a rectangle of an image on the GPU, after `upload`."""
        self._write(place, x, y, pixels)

    def compact(self) -> dict[Place, Place]:
        """While the pages are mostly empty, move a few images off the last one, and say which went where."""
        moves: dict[Place, Place] = {}
        if not self._may_compact or 2 * self._used_bytes > (self._packer.pages - 1) * _PAGE_BYTES:
            return moves
        allowance = _MOVED_BYTES
        for old in sorted(self._images, key=lambda place: -place.page):
            pixels = self._images[old]
            if allowance <= 0:
                return moves
            if (new := self._add(pixels, old.page)) is None:
                break
            self.remove(old)
            moves[old] = new
            allowance -= pixels.nbytes
        self._may_compact = False
        return moves

    def upload(self) -> None:
        """Bring the GPU up to date, with more or fewer pages if need be."""
        # One spare page is kept, or an image that is rewritten on every frame could keep it resizing.
        if not self._packer.pages <= self.pages <= _allotted(self._packer.pages + 1):
            self._resize(_allotted(self._packer.pages))
        for place in self._waiting:
            if place in self._images:
                self._write(place, 0, 0, self._images[place])
        self._waiting.clear()

    def _add(self, pixels: Pixels, max_pages: int) -> Place | None:
        place = self._packer.add(pixels.shape[1], pixels.shape[0], max_pages)
        if place is not None:
            self._images[place] = pixels
            self._used_bytes += pixels.nbytes
            self._waiting.append(place)
        return place

    def _resize(self, pages: int) -> None:
        while self.banks and (self.pages > pages or self.banks[-1].pages < BANK_PAGES):
            self.banks.pop().release()
        kept = self.pages
        while self.pages < pages:
            self.banks.append(Bank(self._device, len(self.banks), min(pages - self.pages, BANK_PAGES)))
        self._waiting = [place for place in self._waiting if place.page < kept]
        self._waiting += [place for place in self._images if place.page >= kept]

    def _write(self, place: Place, x: int, y: int, pixels: Pixels) -> None:
        bank, page = divmod(place.page, BANK_PAGES)
        self.banks[bank].write(page, place.x + x, place.y + y, pixels)


def _allotted(pages: int) -> int:
    return pages if pages <= BANK_PAGES else pages + -pages % BANK_PAGES
