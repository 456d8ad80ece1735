"""Copies a finished frame to the window."""

from typing import Any

import moderngl

from glcore.gpu.device import Device
from glcore.gpu.programs import Program, shader_file
from glcore.gpu.textures import IMAGE_UNIT, Surface


class Presenter:
    """Frames are drawn offscreen and copied, so a window shows exactly the pixels that a test sees."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._software = device.driver.software
        program = Program(device, shader_file("present.vert"), shader_file("present.frag"))
        self._triangle = device.own(device.gl.vertex_array(program.gl, []))

    def present(self, surface: Surface, window_size: tuple[int, int], corner: tuple[int, int]) -> None:
        """Show `surface` with its top left at `corner`, and black around it."""
        gl = self._device.gl
        if self._software:
            self._device.finish()  # The copy would wait anyway, but holding the GIL, which starves the sound.
        window: Any = gl.screen
        window.use()
        window.scissor = (0, 0, *window_size)
        if surface.size != window_size:
            window.clear(0, 0, 0, 1)
        window.scissor = window.viewport = (
            corner[0],
            window_size[1] - corner[1] - surface.size[1],
            *surface.size,
        )
        surface.sample_from(IMAGE_UNIT, smooth=False)
        gl.disable(moderngl.BLEND)
        self._triangle.render(moderngl.TRIANGLES, 3)
        gl.enable(moderngl.BLEND)
