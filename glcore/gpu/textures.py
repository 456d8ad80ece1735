"""GL textures: images that can be drawn into, the atlas's pages, and the shaders' look-up tables."""

from math import ceil
from typing import Any

import moderngl
import numpy as np

from glcore.base.errors import GlcoreError
from glcore.geometry.affine import Box
from glcore.gpu.device import Device
from glcore.gpu.records import FIRST_BANK_UNIT, PAGE_SIDE, TABLE_WIDTH
from glcore.images.pixels import Pixels


class Surface:
    """A premultiplied RGBA image, top row first, to sample or to draw into."""

    def __init__(
        self, device: Device, size: tuple[int, int], pixels: Pixels | None = None, mipmaps: bool = False
    ) -> None:
        check_fits(device, size)
        self.size = size
        self.mipmaps = mipmaps
        self._device = device
        self._texture = device.own(device.gl.texture(size, 4, pixels))
        self._texture.repeat_x = self._texture.repeat_y = False
        self._framebuffer: Any = None
        self._mipmaps_stale = mipmaps
        self._smooth = True
        self._clip: Box = (0, 0, *size)
        self._shows = True
        if pixels is None:
            self._target().clear()
        else:
            device.uploaded_bytes += pixels.nbytes

    @property
    def framebuffer_name(self) -> int:
        """GL's name for the framebuffer that holds the image."""
        return int(self._target().glo)

    def sample_from(self, unit: int, smooth: bool) -> None:
        """Bind the image to a texture unit."""
        if smooth != self._smooth and not self.mipmaps:
            self._smooth = smooth
            self._texture.filter = (moderngl.LINEAR if smooth else moderngl.NEAREST,) * 2
        if self._mipmaps_stale:
            self._texture.build_mipmaps()
            self._mipmaps_stale = False
        self._texture.use(unit)

    def draw_into(self) -> None:
        """Send draws here."""
        self._target().use()
        self._mipmaps_stale = self.mipmaps

    def clip(self, box: Box) -> bool:
        """Confine draws and clears to the pixels whose centres are in a box, and say if there are any."""
        if box != self._clip:
            left, top, right, bottom = (ceil(edge - 0.5) for edge in box)
            self._clip, self._shows = box, left < right and top < bottom
            if self._shows:
                self._framebuffer.scissor = left, top, right - left, bottom - top
        return self._shows

    def clear(self, color: tuple[float, ...]) -> None:
        """Fill what the clip allows with a premultiplied colour."""
        self._framebuffer.clear(*color)

    def write(self, x: int, y: int, pixels: Pixels) -> None:
        """Replace a rectangle of the image."""
        self._texture.write(pixels, (x, y, pixels.shape[1], pixels.shape[0]))
        self._device.uploaded_bytes += pixels.nbytes
        self._mipmaps_stale = self.mipmaps

    def read(self) -> Pixels:
        """The pixels. ES can only read four components, and only from a framebuffer."""
        pixels = np.empty((self.size[1], self.size[0], 4), np.uint8)
        self._target().read_into(pixels, (0, 0, *self.size), components=4)
        return pixels

    def release(self) -> None:
        """Free the GL objects."""
        if self._framebuffer is not None:
            self._device.context.idle.use()
            self._device.free(self._framebuffer)
        self._device.free(self._texture)

    def _target(self) -> Any:
        if self._framebuffer is None:
            self._framebuffer = self._device.own(self._device.gl.framebuffer(self._texture))
            # With no scissor of its own, moderngl would clear within that of the last framebuffer.
            self._framebuffer.scissor = (0, 0, *self.size)
        return self._framebuffer


def check_fits(device: Device, size: tuple[int, int]) -> None:
    """GL makes an oversized texture without complaint, and then draws it black."""
    if max(size) > device.driver.max_texture_size:
        raise GlcoreError(
            f"{size[0]} x {size[1]} is over this driver's limit of {device.driver.max_texture_size} a side; "
            "shrink or split the image"
        )


class Bank:
    """A few of the atlas's pages, as one texture array."""

    def __init__(self, device: Device, number: int, pages: int) -> None:
        self.pages = pages
        self._device, self._unit = device, FIRST_BANK_UNIT + number
        self._is_own = (number, pages) != (0, 1)
        if self._is_own:
            self._texture = device.own(device.gl.texture_array((PAGE_SIDE, PAGE_SIDE, pages), 4))
        else:
            self._texture = device.context.first_page()
        self._texture.repeat_x = self._texture.repeat_y = False
        device.pin(self._unit, self._texture)

    def write(self, page: int, x: int, y: int, pixels: Pixels) -> None:
        """Copy an image in."""
        self._texture.write(pixels, (x, y, page, pixels.shape[1], pixels.shape[0], 1))
        self._device.uploaded_bytes += pixels.nbytes

    def release(self) -> None:
        """Free the GL object."""
        self._device.pin(self._unit, None)
        if self._is_own:
            self._device.free(self._texture)


class Table:
    """A growing list of four-number texels that a shader can index. ES 3.0 has no storage buffers."""

    _TEXEL_BYTES = 16

    def __init__(self, device: Device, unit: int) -> None:
        self._device = device
        self._unit = unit
        self._texture: Any = None
        self._capacity = 0

    def write(self, data: memoryview | bytearray, first: int = 0, last: int | None = None) -> None:
        """Make the table equal to `data`, given that only texels `first` to `last` have changed."""
        count = len(data) // self._TEXEL_BYTES
        if count > self._capacity:
            self._grow(count)
            first, last = 0, count
        top = first // TABLE_WIDTH
        bottom, rest = divmod(count if last is None else last, TABLE_WIDTH)
        for y, width, height in ((top, TABLE_WIDTH, bottom - top), (bottom, rest, 1)):
            if size := width * height * self._TEXEL_BYTES:
                start = y * TABLE_WIDTH * self._TEXEL_BYTES
                self._texture.write(memoryview(data)[start : start + size], (0, y, width, height))
                self._device.uploaded_bytes += size

    def pin(self) -> None:
        """Keep the table bound for the shaders, until it is next written."""
        self._device.pin(self._unit, self._texture)

    def use(self) -> None:
        """Bind the table for the shaders."""
        if self._texture is not None:
            self._texture.use(self._unit)

    def release(self) -> None:
        """Free the GL object."""
        if self._texture is not None:
            self._device.free(self._texture)

    def _grow(self, count: int) -> None:
        capacity = 1 << (count - 1).bit_length()
        size = (min(capacity, TABLE_WIDTH), max(capacity // TABLE_WIDTH, 1))
        if size[1] > self._device.driver.max_texture_size:
            raise GlcoreError(
                f"{count * self._TEXEL_BYTES >> 20:,} MB of matrices, vertices, fills or regions is more "
                "than this driver can hold at once; draw fewer, or use draw_many"
            )
        self.release()
        self._capacity = capacity
        self._texture = self._device.own(self._device.gl.texture(size, 4, dtype="u4"))
        self._texture.filter = (moderngl.NEAREST, moderngl.NEAREST)
