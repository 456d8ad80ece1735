"""A canvas's pixels as a window shows them: opaque, over black. Importing this loads no GL."""

from __future__ import annotations

from typing import TYPE_CHECKING

from glcore.images.pixels import Pixels, over_black

if TYPE_CHECKING:
    from glcore.render.canvas import Canvas
    from glcore.render.stats import Stats


def read_as_shown(gfx: Canvas) -> Pixels:
    """What has been drawn so far."""
    return over_black(gfx._renderer.read())


def finish_and_read(gfx: Canvas) -> tuple[Stats, Pixels]:
    """End a frame, and read it. Taking the context once for both saves a tenth of a small frame."""
    with gfx._renderer.device.open():
        return gfx.finish(), read_as_shown(gfx)
