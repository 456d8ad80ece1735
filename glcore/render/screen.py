"""The canvas of a window, and the way to show it there."""

from typing import Self

from glcore.gpu.binding import Binding
from glcore.gpu.context import Context
from glcore.gpu.device import Device
from glcore.gpu.presenter import Presenter
from glcore.render.canvas import Canvas
from glcore.render.rehearsal import rehearse


class Screen:
    """Holds a `canvas` in a window's context. Closing it closes both."""

    def __init__(self, binding: Binding, size: tuple[int, int], pixel_size: tuple[int, int]) -> None:
        self._open(Device(Context(binding, has_screen=True)), size, pixel_size)

    def renew(self) -> None:
        """Replace the canvas with a new one of 1 x 1, which frees all that the old one held."""
        old = self.canvas
        self._open(self._renderer.device.successor(), (1, 1), (1, 1))
        old.close()

    def _open(self, device: Device, size: tuple[int, int], pixel_size: tuple[int, int]) -> None:
        self.canvas = Canvas(device, size, pixel_size)
        self._renderer = self.canvas._renderer
        self._presenter = Presenter(self._renderer.device)
        self._must_rehearse = device.context.is_software

    def resize(self, size: tuple[int, int], pixel_size: tuple[int, int]) -> None:
        """Change the logical and device sizes, between frames. The next frame must start with `clear`."""
        old = self._renderer.executor.surface
        self.canvas.resize(size, pixel_size)
        if self._renderer.executor.surface is not old:
            self._presenter.prepare(self._renderer.executor.surface)

    def present(
        self, framebuffer_size: tuple[int, int], corner: tuple[int, int], size: tuple[int, int]
    ) -> None:
        """End the frame without waiting, and copy it to the window, `size` large, at `corner`."""
        self._renderer.end_frame()
        self.canvas.check_balanced()
        if self._must_rehearse:  # Not before the first frame, as programs depend on what the atlas holds.
            self._must_rehearse = False
            rehearse(self.canvas)
        self._presenter.present(self._renderer.executor.surface, framebuffer_size, corner, size)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.canvas.close()
