"""The canvas: every family of drawing calls, on one surface."""

import os
import weakref
from numbers import Real
from typing import Literal, Self

from glcore.base.arguments import one_color, whole_numbers, wrong_number
from glcore.base.color import Color
from glcore.gpu.device import Device
from glcore.gpu.headless import open_headless
from glcore.gpu.loader import Driver
from glcore.gpu.textures import Surface
from glcore.images.pixels import Pixels, check_size, save_image, unpremultiply
from glcore.images.texture import Texture, current_pixels
from glcore.render.calls.base import Destination
from glcore.render.calls.meshes import Meshes
from glcore.render.calls.paths import Paths
from glcore.render.calls.scopes import Scopes
from glcore.render.calls.shapes import Shapes
from glcore.render.calls.sprites import Sprites
from glcore.render.calls.text import Text
from glcore.render.commands import Clear
from glcore.render.renderer import Renderer
from glcore.render.stats import Stats


class Canvas(Sprites, Shapes, Meshes, Paths, Text, Scopes):
    """Something to draw on: what `offscreen` returns, and what a game's `draw` is given.

    Coordinates are logical pixels from the top left. Calls are batched, and drawn in call order.
    """

    def __init__(self, device: Device, size: tuple[int, int], pixel_size: tuple[int, int]) -> None:
        try:
            self._surface = Surface(device, pixel_size)
        except Exception:
            device.close()
            raise
        super().__init__(Renderer(device), Destination.within(self._surface, (0, 0, *pixel_size), size, None))
        weakref.finalize(self, device.abandon).atexit = False

    @property
    def pixel_size(self) -> tuple[int, int]:
        """The width and height in device pixels: the size of what `read` returns."""
        return self._surface.size

    @property
    def driver(self) -> Driver:
        """The `api`, `renderer`, `version` and `max_texture_size` in use."""
        return self._renderer.device.driver

    def clear(self, color: Color = "black") -> None:
        """Set every pixel inside the clip, whatever the matrix. `"transparent"` empties them."""
        red, green, blue, alpha = one_color(color)
        scale = alpha / 255**2
        if self._queue is self._live and self._live.commands:
            self._submit()  # A loop that never calls `finish` must not pile up frames.
        self._queue.add(Clear((red * scale, green * scale, blue * scale, alpha / 255), self._scope))
        self._interrupt()

    def finish(self) -> Stats:
        """End the frame, wait for the GPU, and return the work done since the last `finish`."""
        stats = self._end_frame()
        self._renderer.device.finish()
        return stats

    def read(self, texture: Texture | None = None) -> Pixels:
        """The canvas, or a texture, as (height, width, 4) uint8 device pixels, with straight alpha."""
        if texture is None:
            self._submit()
            return unpremultiply(self._surface.read())
        view = self._resolve(texture)
        x, y, width, height = view.rect
        return unpremultiply(current_pixels(view.source)[y : y + height, x : x + width].copy())

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the canvas to an image file, in the format that its ending names."""
        save_image(self.read(), path)

    def resize(self, size: tuple[int, int], pixel_size: tuple[int, int]) -> None:
        """Change the logical and device sizes, between frames. A new device size empties the canvas."""
        if (size, pixel_size) == (self.size, self.pixel_size):
            return
        for width, height in (size, pixel_size):
            check_size(width, height, name="the canvas")
        self._submit()
        if pixel_size != self.pixel_size:
            old, self._surface = self._surface, Surface(self._renderer.device, pixel_size)
            old.release()
        self._destination = Destination.within(self._surface, (0, 0, *pixel_size), size, None)

    def close(self) -> None:
        """Free the context and all that is in it. Leaving a `with` block does this."""
        self._live.reset()
        self._use(self._live)
        self._renderer.device.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _end_frame(self) -> Stats:
        self._submit()
        stats = self._renderer.end_frame()
        self.check_balanced()
        return stats


def offscreen(
    width: int, height: int, *, api: Literal["auto", "gl", "gles"] | str = "auto", pixel_ratio: float = 1
) -> Canvas:
    """A transparent canvas that needs no display. Use it in a `with` block.

    `api` is "gl" (3.3 core), "gles" (3.0), or "auto" for the first that works. `pixel_ratio` is the number of
    device pixels to a logical one.
    """
    width, height = whole_numbers(width=width, height=height)
    if not isinstance(pixel_ratio, Real):
        raise wrong_number(pixel_ratio=pixel_ratio)
    if not 0 < pixel_ratio <= 64:
        raise ValueError(f"pixel_ratio is {pixel_ratio}; it must be over 0 and at most 64")
    check_size(width, height, name="the canvas")
    pixel_size = max(round(width * pixel_ratio), 1), max(round(height * pixel_ratio), 1)
    check_size(*pixel_size, name="the canvas")
    return Canvas(Device(open_headless(api)), (width, height), pixel_size)
