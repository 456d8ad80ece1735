"""Copies a finished frame to the window."""

from ctypes import byref, c_int
from typing import Any

from glcore.gpu.device import Device
from glcore.gpu.glsl import Variant
from glcore.gpu.passes import Plane, draw_pass, quad_over
from glcore.gpu.records import IMAGE_UNIT
from glcore.gpu.sharing import Upright
from glcore.gpu.state import COLOR_BUFFER_BIT, NEAREST, READ_FRAMEBUFFER
from glcore.gpu.textures import Surface

_SAMPLE_BUFFERS = 0x80A8
_TEXTURE_2D, _RGBA, _BGRA, _UNSIGNED_BYTE = 0x0DE1, 0x1908, 0x80E1, 0x1401


class Presenter:
    """Frames are drawn offscreen and copied, so a window shows exactly the pixels that a test sees."""

    def __init__(self, device: Device) -> None:
        self._device, self._gl = device, device.context.functions
        self._is_llvmpipe = "llvmpipe" in device.driver.renderer
        self._is_multisampled: bool | None = None

    def prepare(self, surface: Surface) -> None:
        """Give a new, empty surface the window's byte order, where that matters.

        llvmpipe then copies it as plain memory, some sixty times as fast as through a shader.
        """
        if self._is_llvmpipe:
            surface.sample_from(IMAGE_UNIT, smooth=True)
            storage = _BGRA if self._device.driver.api == "gles" else _RGBA
            self._gl.TexImage2D(_TEXTURE_2D, 0, storage, *surface.size, 0, _BGRA, _UNSIGNED_BYTE, None)

    def present(
        self, surface: Surface, window_size: tuple[int, int], corner: tuple[int, int], size: tuple[int, int]
    ) -> None:
        """Show `surface`, `size` large and unsmoothed, with its top left at `corner` and black around it."""
        window: Any = self._device.gl.screen
        window.use()
        window.scissor = (0, 0, *window_size)
        if size != window_size:
            window.clear(0, 0, 0, 1)
        (width, height), left, top = size, corner[0], window_size[1] - corner[1]
        if self._is_multisampled is None:
            self._gl.GetIntegerv(_SAMPLE_BUFFERS, byref(buffers := c_int()))
            self._is_multisampled = buffers.value > 0
        if self._is_multisampled:
            self._draw(surface, Upright(self._device, window.glo, (left, top - height, *size), surface.size))
        else:
            self._gl.BindFramebuffer(READ_FRAMEBUFFER, surface.framebuffer_name)
            # Upside down, since a window's first row is its bottom one. moderngl's own copy cannot flip.
            self._gl.BlitFramebuffer(
                0, 0, *surface.size, left, top, left + width, top - height, COLOR_BUFFER_BIT, NEAREST
            )
        window.use()

    def _draw(self, surface: Surface, window: Upright) -> None:
        """A driver's settings can force anti-aliasing on a window, and GL then refuses to blit to it."""
        width, height = surface.size
        window.draw_into()
        window.clip((0, 0, width, height))
        self._device.set_blend("replace")
        program = self._device.programs.get(Variant(0, False, 0, layer_pass="COPY"))
        # The quad overlaps the edges, so that it covers every sample of the pixels there.
        quad = quad_over((-1, -1, width + 1, height + 1))
        draw_pass(self._device, program, Plane(surface, (0, 0, width, height)), window, quad)
