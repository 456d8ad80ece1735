"""One colour over the whole picture, for fades. Importing this loads no GL."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from glcore.base.color import Color
    from glcore.render.canvas import Canvas


def draw_veil(gfx: Canvas, size: tuple[int, int], color: Color, alpha: float) -> None:
    """With no graphics card, a bare strip in a batch of its own takes half the time of a rectangle."""
    gfx._renderer.submit()
    gfx.strip([(x, y) for x in (0, size[0]) for y in (0, size[1])], color, alpha=alpha)
