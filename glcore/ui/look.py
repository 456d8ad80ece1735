"""What rows are drawn with."""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass
from typing import TYPE_CHECKING

from glcore.base.checks import in_range
from glcore.base.color import Color
from glcore.geometry.rect import Rect
from glcore.images.texture import Texture, check_texture
from glcore.text.bitmap_font import BitmapFont
from glcore.text.font import Font

if TYPE_CHECKING:
    from glcore.render.canvas import Canvas
    from glcore.text.typeface import Typeface

_TEXTS_KEPT = 32


@dataclass(frozen=True)
class NineSlice:
    """A picture for a menu's `panel` or `highlight`. `border` is as in `gfx.nine_slice`."""

    texture: Texture
    border: int | tuple[int, int, int, int]
    scale: float = 1

    def __post_init__(self) -> None:
        check_texture(self.texture)
        in_range("scale", self.scale, 0.01, 64)

    def draw(self, gfx: Canvas, box: Rect, alpha: float = 1) -> None:
        """Stretch it over `box`."""
        with gfx.push():
            gfx.translate(box.x, box.y)
            gfx.scale(self.scale)
            gfx.nine_slice(self.texture, 0, 0, *box.size / self.scale, self.border, alpha=alpha)


class Lettering:
    """A menu's font at its size. It needs no canvas, so that `update` can find what the pointer is on."""

    def __init__(self, font: Typeface | None, size: float) -> None:
        self.font, self.size = font or Font.default(), size
        self.is_bitmap = isinstance(font, BitmapFont)
        self._given_font = font
        self._stand_ins: dict[str, str] = {}
        self._carets: dict[str, dict[int, float]] = {}

    def is_for(self, font: Typeface | None, size: float) -> bool:
        return font is self._given_font and size == self.size

    def carets(self, text: str) -> dict[int, float]:
        """The x of each place that a caret can stand in, by index."""
        if text not in self._carets:
            if len(self._carets) >= _TEXTS_KEPT:
                self._carets.clear()
            # A text that is all invisible, such as a pasted soft hyphen, has only its end.
            self._carets[text] = {0: 0.0} | dict(self.font.carets(self.writable(text), size=self.size))
        return self._carets[text]

    def writable(self, text: str) -> str:
        """A bitmap font refuses what it lacks, and players can type anything. The length stays the same."""
        if not self.is_bitmap:
            return text
        for character in set(text).difference(self._stand_ins):
            self._stand_ins[character] = self._stand_in(character)
        return "".join(map(self._stand_ins.__getitem__, text))

    def _stand_in(self, character: str) -> str:
        plain = unicodedata.normalize("NFD", character)[0]
        candidates = character, character.swapcase()[0], plain, plain.swapcase()[0], "?"
        return next(filter(self.font.has, candidates), " ")


@dataclass
class Pen:
    """Draws one row: text in `ink`, and what shows a value in `accent`."""

    gfx: Canvas
    lettering: Lettering
    ink: Color
    accent: Color
    radius: float
    alpha: float

    def width(self, text: str) -> float:
        lettering = self.lettering
        return self.gfx.measure(lettering.writable(text), size=lettering.size, font=lettering.font)[0]

    def write(self, text: str, box: Rect, side: float, *, scale: float = 1, alpha: float = 1) -> None:
        """`side` is 0 for the left of the box, 0.5 for its middle and 1 for its right. Wide text shrinks."""
        room, lettering = max(box.width, 1), self.lettering
        size = lettering.size * scale * room / max(self.width(text) * scale, room)
        self.gfx.text(
            lettering.writable(text), box.x + side * box.width, box.y + box.height / 2, self.ink,
            size=size, font=lettering.font, anchor=(side, 0.5), alpha=alpha * self.alpha,
        )  # fmt: skip

    def fill(self, box: Rect, color: Color, alpha: float = 1, stroke: float = 0) -> None:
        if min(box.size) > 0:  # A narrow menu may leave no room for it.
            radius = min(self.radius, box.width / 2, box.height / 2)
            self.gfx.rect(*box, color, radius=radius, stroke=stroke, alpha=alpha * self.alpha)
