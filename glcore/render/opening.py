"""The ways to get a canvas outside a game."""

from typing import Any, Literal

from glcore.base import arguments
from glcore.gpu.headless import open_headless
from glcore.gpu.sharing import open_hosted
from glcore.render.canvas import Canvas, canvas_size


def offscreen(
    width: int, height: int, *, api: Literal["auto", "gl", "gles"] | str = "auto", pixel_ratio: float = 1
) -> Canvas:
    """A transparent canvas that needs no display. Use it in a `with` block.

    `api` is "gl" (3.3 core), "gles" (3.0), or "auto" for the first that works. `pixel_ratio` is the number of
    device pixels to a logical one.
    """
    size, ratio = canvas_size(width, height), _ratio(pixel_ratio)
    pixel_size = canvas_size(max(round(size[0] * ratio), 1), max(round(size[1] * ratio), 1))
    return Canvas(open_headless(api), size, pixel_size)


def attach(ctx: Any, framebuffer: Any = None, *, pixel_ratio: float = 1) -> Canvas:
    """A canvas on a program's own moderngl context. What it is given is drawn at `gfx.finish()`.

    It covers the viewport of `framebuffer`, which by default is the screen, and follows that as it changes.
    The program's GL state is left as it was.
    """
    ratio = _ratio(pixel_ratio)
    device, framebuffer = open_hosted(ctx, framebuffer)
    gfx = Canvas(device, (1, 1), (1, 1))
    gfx._renderer.draw_on(framebuffer, ratio)
    return gfx


def _ratio(pixel_ratio: float) -> float:
    ratio = arguments.number("pixel_ratio", pixel_ratio)
    if not 0 < ratio <= 64:
        raise ValueError(f"pixel_ratio is {pixel_ratio}; it must be over 0 and at most 64")
    return ratio
