"""The node that shows text."""

from __future__ import annotations

from typing import TYPE_CHECKING, Unpack

from glcore.base.blends import check_blend
from glcore.base.color import Color, rgba
from glcore.nodes.node import Node, Placement

if TYPE_CHECKING:
    from glcore.render.canvas import Canvas
    from glcore.text.spans import RichText
    from glcore.text.typeface import Typeface


class Label(Node):
    """Text in a tree. The arguments are those of `gfx.text`, and each is an attribute."""

    __slots__ = (
        "_node_reveal",
        "align",
        "anchor",
        "blend",
        "color",
        "font",
        "outline",
        "size",
        "text",
        "wrap",
    )

    def __init__(
        self,
        text: RichText,
        x: float = 0,
        y: float = 0,
        color: Color = "white",
        *,
        size: float = 16,
        font: Typeface | None = None,
        anchor: tuple[float, float] = (0, 0),
        wrap: float | None = None,
        align: str = "start",
        outline: Color | float | tuple[Color, float] | None = None,
        reveal: float | None = None,
        blend: str = "alpha",
        **placement: Unpack[Placement],
    ) -> None:
        rgba(color)
        check_blend(blend)
        super().__init__(x, y, **placement)
        self.text, self.color, self.size, self.font, self.anchor = text, color, size, font, anchor
        self.wrap, self.align, self.outline, self.blend = wrap, align, outline, blend
        self._node_reveal = reveal

    # A property, so that a subclass may have a method of this name.
    @property
    def reveal(self) -> float | None:
        """How many characters show, or None for them all."""
        return self._node_reveal

    @reveal.setter
    def reveal(self, count: float | None) -> None:
        self._node_reveal = count

    def paint(self, gfx: Canvas, alpha: float) -> None:
        """Draw the text at (0, 0)."""
        gfx.text(
            self.text,
            0.0,
            0.0,
            self.color,
            size=self.size,
            font=self.font,
            anchor=self.anchor,
            wrap=self.wrap,
            align=self.align,
            outline=self.outline,
            reveal=self._node_reveal,
            alpha=alpha,
            blend=self.blend,
        )
