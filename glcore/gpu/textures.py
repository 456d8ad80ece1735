"""GL textures: images that can be drawn into, the atlas's pages, and the shaders' look-up tables."""

from typing import Any

import moderngl
import numpy as np

from glcore.base.errors import GlcoreError
from glcore.geometry.affine import Box, Rectangle, intersect, whole_pixels
from glcore.gpu.device import Device
from glcore.gpu.records import FIRST_BANK_UNIT, PAGE_SIDE, TABLE_WIDTH
from glcore.gpu.state import COLOR_BUFFER_BIT, NEAREST, READ_FRAMEBUFFER
from glcore.images.pixels import Pixels

_TEXEL_BYTES = 16


class Target:
    """A framebuffer. It shows the device pixels from `origin` on, top row first unless it `is_flipped`."""

    is_flipped = False

    def __init__(self, device: Device, size: tuple[int, int], framebuffer: Any = None) -> None:
        self.size, self._device, self._framebuffer = size, device, framebuffer
        self.move_to(0, 0)

    @property
    def framebuffer_name(self) -> int:
        """GL's name for the framebuffer."""
        return int(self._target().glo)

    def move_to(self, x: int, y: int) -> None:
        """Set `origin`. `placement` is what the shaders need: the pixel in GL's corner, and 2 / the size."""
        (width, height), self.origin = self.size, (x, y)
        self.placement = (
            (x, y + height, 2 / width, -2 / height) if self.is_flipped else (x, y, 2 / width, 2 / height)
        )
        self._clip: Box | None = None

    def corners(self, box: Rectangle) -> Rectangle:
        """Where in the framebuffer a box's top left and bottom right corners are."""
        x, y = self.origin
        return box[0] - x, box[1] - y, box[2] - x, box[3] - y

    def draw_into(self) -> None:
        """Send draws here."""
        self._target().use()

    def clip(self, box: Box) -> bool:
        """Confine draws and clears to the pixels whose centres are in a box, and say if there are any."""
        if box != self._clip:
            (x, y), (width, height) = self.origin, self.size
            left, top, right, bottom = pixels = whole_pixels(intersect((x, y, x + width, y + height), box))
            self._clip, self._shows = box, left < right and top < bottom
            if self._shows:
                left, top, right, bottom = self.corners(pixels)
                self._target().scissor = left, min(top, bottom), right - left, abs(bottom - top)
        return self._shows

    def clear(self, color: tuple[float, ...]) -> None:
        """Fill what the clip allows with a premultiplied colour. It must be the one that is drawn into."""
        gl = self._device.context.functions
        gl.ClearColor(*color)
        gl.Clear(COLOR_BUFFER_BIT)

    def copy_from(self, other: "Target", box: Rectangle) -> None:
        """Take a box of pixels from another. This becomes the one that is drawn into."""
        gl, source = self._device.context.functions, other.framebuffer_name
        self.draw_into()
        self.clip(box)
        gl.BindFramebuffer(READ_FRAMEBUFFER, source)
        gl.BlitFramebuffer(*other.corners(box), *self.corners(box), COLOR_BUFFER_BIT, NEAREST)
        self.draw_into()

    def _target(self) -> Any:
        return self._framebuffer


class Surface(Target):
    """A premultiplied RGBA image, top row first, to sample or to draw into."""

    def __init__(
        self, device: Device, size: tuple[int, int], pixels: Pixels | None = None, mipmaps: bool = False
    ) -> None:
        check_fits(device, size)
        super().__init__(device, size)
        self.mipmaps = mipmaps
        self._texture = device.own(device.gl.texture(size, 4, pixels))
        self._texture.repeat_x = self._texture.repeat_y = False
        self._mipmaps_stale = mipmaps
        self._smooth = True
        if pixels is None:
            self._target().clear()
        else:
            device.uploaded_bytes += pixels.nbytes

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
            device.context.drop_first_page()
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

    def __init__(self, device: Device, unit: int) -> None:
        self._device = device
        self._unit = unit
        self._texture: Any = None
        self._capacity = 0

    def write(self, data: memoryview | bytearray, first: int = 0, last: int | None = None) -> None:
        """Make the table equal to `data`, given that only texels `first` to `last` have changed."""
        count = len(data) // _TEXEL_BYTES
        if count > self._capacity:
            self._grow(count)
            first, last = 0, count
        top = first // TABLE_WIDTH
        bottom, rest = divmod(count if last is None else last, TABLE_WIDTH)
        self._write_rows(data, top, TABLE_WIDTH, bottom - top)
        self._write_rows(data, bottom, rest, 1)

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

    def _write_rows(self, data: memoryview | bytearray, top: int, width: int, height: int) -> None:
        if size := width * height * _TEXEL_BYTES:
            start = top * TABLE_WIDTH * _TEXEL_BYTES
            self._texture.write(memoryview(data)[start : start + size], (0, top, width, height))
            self._device.uploaded_bytes += size

    def _grow(self, count: int) -> None:
        capacity = 1 << (count - 1).bit_length()
        size = (min(capacity, TABLE_WIDTH), max(capacity // TABLE_WIDTH, 1))
        if size[1] > self._device.driver.max_texture_size:
            raise GlcoreError(
                f"{count * _TEXEL_BYTES >> 20:,} MB of matrices, vertices, fills or regions is more "
                "than this driver can hold at once; draw fewer, or use draw_many"
            )
        self.release()
        self._capacity = capacity
        self._texture = self._device.own(self._device.gl.texture(size, 4, dtype="u4"))
        self._texture.filter = (moderngl.NEAREST, moderngl.NEAREST)
