"""The scenes that menus open over."""

import math

from glcore import Canvas, Texture

from ...options import Coverable
from ..rules.field import FIELD, HEIGHT, WIDTH
from ..view.art import INK
from ..view.battle import draw_margin


class Background(Coverable):
    """While covered it is one still picture, faded into the ink by the `dimming` of each scene above.

    A rectangle over the whole battle would look the same, but halve the frame rate with no graphics card.
    """

    _still: Texture | None = None

    def draw_field(self, gfx: Canvas) -> None:
        """Draw all that is inside the margin."""
        raise NotImplementedError

    def draw(self, gfx: Canvas) -> None:
        """Draw the field or its picture, and the margin."""
        if self.covered:
            shown = math.prod(1 - getattr(scene, "dimming", 0) for scene in self.scenes)
            gfx.draw(self._picture(gfx), *FIELD.center, size=FIELD.size, alpha=shown)
        else:
            if self.steps <= 1:  # The driver then compiles what this needs now, and not at the first menu.
                gfx.draw(self._picture(gfx), -WIDTH, -HEIGHT, size=FIELD.size)
            self._still = None
            self.draw_field(gfx)
        draw_margin(gfx)

    def scene_covered(self) -> None:
        """It may have moved on since the last picture, with no frame drawn between."""
        super().scene_covered()
        self._still = None

    def _picture(self, gfx: Canvas) -> Texture:
        if self._still is None or self._still.size != gfx.pixel_size:
            self._still = Texture.blank(*gfx.pixel_size)
            with gfx.target(self._still):
                gfx.clear(INK)
                gfx.scale(self._still.width / WIDTH, self._still.height / HEIGHT)
                self.draw_field(gfx)
        return self._still
