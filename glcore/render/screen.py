"""The canvas of a window."""

from glcore.gpu.binding import Binding
from glcore.gpu.device import Device
from glcore.gpu.presenter import Presenter
from glcore.render.canvas import Canvas


class Screen(Canvas):
    """A canvas in a window's context, which can show itself there."""

    def __init__(self, binding: Binding, size: tuple[int, int], pixel_size: tuple[int, int]) -> None:
        super().__init__(Device(binding, windowed=True), size, pixel_size)
        self._presenter = Presenter(self._renderer.device)

    def resize(self, size: tuple[int, int], pixel_size: tuple[int, int]) -> None:
        """Change the logical and device sizes, between frames. The next frame must start with `clear`."""
        old = self._surface
        super().resize(size, pixel_size)
        if self._surface is not old:
            self._presenter.prepare(self._surface)

    def present(self, framebuffer_size: tuple[int, int], corner: tuple[int, int]) -> None:
        """End the frame without waiting, and copy it to the window with its top left at `corner`."""
        self._end_frame()
        self._presenter.present(self._surface, framebuffer_size, corner)
