"""Gets a software rasteriser to compile at the start what most games come to need.

The first time that a machine needs a program, llvmpipe takes several frames' time over it.
"""

from glcore.images.texture import Texture
from glcore.render.canvas import Canvas
from glcore.render.veil import draw_veil


def rehearse(gfx: Canvas) -> None:
    """Draw a target, a shape, a ribbon, a polygon and a fade, out of sight."""
    with gfx.push():
        gfx.translate(-8, -8)
        target = Texture.blank(3, 3)  # A power of two would get a program of its own.
        with gfx.target(target):
            gfx.clear()
        gfx.draw(target)
        gfx.rect(0, 0, 1, 1, "black")
        gfx.ribbon([(0, 0), (1, 1)], 1, "black")
        gfx.polygon([(8, 8), (9, 8), (8, 9)], "transparent")  # Off the canvas, it would draw nothing at all.
        draw_veil(gfx, (1, 1), "black", 1)
    gfx.finish()
