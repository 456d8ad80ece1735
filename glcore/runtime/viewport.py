"""Where a game's picture goes in its window."""

from typing import NamedTuple

from glcore.runtime.game import WHOLE_SCALINGS

Size = tuple[int, int]


class Viewport(NamedTuple):
    """A picture of `size` logical pixels, drawn `pixel_size` large, `corner` from the window's top left."""

    size: Size
    pixel_size: Size
    corner: tuple[int, int]

    def to_logical(self, x: float, y: float) -> tuple[float, float]:
        """A framebuffer position as the game sees it. Over the bars it lies outside the picture."""
        return (
            (x - self.corner[0]) * self.size[0] / self.pixel_size[0],
            (y - self.corner[1]) * self.size[1] / self.pixel_size[1],
        )


def place(size: Size, scaling: str, framebuffer: Size, pixel_ratio: float) -> Viewport:
    """Centre the picture, as large as its scaling allows."""
    width, height = size
    if scaling == "resize" and (width, height) == logical_size(framebuffer, pixel_ratio):
        return Viewport((width, height), framebuffer, (0, 0))
    scale = min(framebuffer[0] / width, framebuffer[1] / height)
    if scaling in WHOLE_SCALINGS and scale >= 1:
        scale = int(scale)
    wide, high = max(round(width * scale), 1), max(round(height * scale), 1)
    return Viewport(
        (width, height), (wide, high), ((framebuffer[0] - wide) // 2, (framebuffer[1] - high) // 2)
    )


def logical_size(framebuffer: Size, pixel_ratio: float) -> Size:
    """The size of a window in logical pixels."""
    return max(round(framebuffer[0] / pixel_ratio), 1), max(round(framebuffer[1] / pixel_ratio), 1)
