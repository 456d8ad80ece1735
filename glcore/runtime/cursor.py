"""What a game can set `input.cursor` to."""

from dataclasses import dataclass

from glcore.base import arguments
from glcore.base.checks import in_range
from glcore.images.texture import Texture, check_texture

CURSOR_NAMES = ("arrow", "hand", "text", "crosshair", "hidden", "captured")


@dataclass(frozen=True)
class Cursor:
    """A picture for `input.cursor`, shown as large as `gfx.draw(texture, scale=scale)` would draw it.

    `hotspot` is the texel that points, from the top left. The system draws it, so it never lags the mouse.
    """

    texture: Texture
    hotspot: tuple[float, float] = (0, 0)
    scale: float = 1

    def __post_init__(self) -> None:
        width, height = check_texture(self.texture).size
        x, y = arguments.pair("hotspot", self.hotspot)
        if not (0 <= x <= width and 0 <= y <= height):
            raise ValueError(f"hotspot is {self.hotspot}; give a texel of the {width} x {height} texture")
        object.__setattr__(self, "hotspot", (x, y))
        in_range("scale", self.scale, 0.01, 64)
