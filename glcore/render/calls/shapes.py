"""Rectangles, circles and lines: distance functions on the same quads as sprites."""

import struct
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from glcore.base import arguments
from glcore.base.arguments import check_alpha, check_lengths, one_color, wrong_number
from glcore.base.blends import Blend
from glcore.base.color import RGBA, Color, known_color
from glcore.gpu.records import BOX, DISC, LINE, QUAD, STYLED, packer
from glcore.render.calls.instances import Fields, Instances

_pack_disc = packer(QUAD, "alpha")
_pack = packer(QUAD, "extra")
_STYLED_DISC = STYLED | DISC


class Shapes(Instances):
    """`rect`, `circle`, `circles` and `line`."""

    def rect(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        color: Color,
        *,
        radius: float = 0.0,
        stroke: float = 0.0,
        alpha: float = 1.0,
        blend: Blend = "alpha",
    ) -> None:
        """A rectangle from its top left corner. `radius` rounds it; `stroke` outlines it, growing inward."""
        try:
            if radius < 0.0 or stroke < 0.0:
                check_lengths(radius=radius, stroke=stroke)
            tint, state = one_color(color), self._begin_shape(alpha, blend) + BOX
            self._quads.append(_pack(x, y, radius, 0, state, width, tint, alpha, height, stroke, 0.0))
        except (struct.error, TypeError):
            raise _fault(
                color, x=x, y=y, width=width, height=height, radius=radius, stroke=stroke, alpha=alpha
            ) from None

    def circle(
        self,
        x: float,
        y: float,
        radius: float,
        color: Color,
        *,
        stroke: float = 0.0,
        alpha: float = 1.0,
        blend: Blend = "alpha",
    ) -> None:
        """A disc or, with `stroke`, a ring that grows inward."""
        try:
            # Plain discs come in thousands, so they skip every call that they can.
            if radius >= 0.0 and stroke == 0.0 and alpha == 1.0 and blend == "alpha":
                state = (self._state or self._begin_plain()) + _STYLED_DISC
                tint = known_color(color) or RGBA[color]
                self._quads.append(_pack_disc(x, y, 0.0, 0, state, radius, tint, 1.0))
                return
        except (struct.error, TypeError):
            pass
        try:
            if radius < 0.0 or stroke < 0.0:
                check_lengths(radius=radius, stroke=stroke)
            tint, state = one_color(color), self._begin_shape(alpha, blend) + DISC
            self._quads.append(_pack(x, y, 0.0, 0, state, radius, tint, alpha, 0.0, stroke, 0.0))
        except (struct.error, TypeError):
            raise _fault(color, x=x, y=y, radius=radius, stroke=stroke, alpha=alpha) from None

    def circles(
        self,
        xy: ArrayLike,
        radius: ArrayLike,
        color: Color | Sequence[Color],
        *,
        stroke: float = 0.0,
        alpha: ArrayLike = 1.0,
        blend: Blend = "alpha",
    ) -> None:
        """A circle at each row of `xy`. `radius`, `color` and `alpha` are one value or one for each."""
        xy = arguments.points("xy", xy)
        check_lengths(stroke=stroke)
        fields: Fields = {
            "xy": xy,
            "scale_x": arguments.lengths("radius", radius, len(xy)),
            "color": arguments.colors(color, len(xy)),
            "alpha": arguments.alphas(alpha, len(xy)),
            "extra": np.array([stroke, 0], np.float32),
        }
        self._add_many(fields, DISC, blend)

    def line(
        self,
        x1: float,
        y1: float,
        x2: float,
        y2: float,
        color: Color,
        *,
        stroke: float = 1.0,
        alpha: float = 1.0,
        blend: Blend = "alpha",
    ) -> None:
        """A straight line, `stroke` wide, with its ends cut square."""
        try:
            if stroke < 0.0:
                check_lengths(stroke=stroke)
            tint, state = one_color(color), self._begin_shape(alpha, blend) + LINE
            self._quads.append(_pack(x1, y1, 0.0, 0, state, stroke, tint, alpha, 0.0, x2, y2))
        except (struct.error, TypeError):
            raise _fault(color, x1=x1, y1=y1, x2=x2, y2=y2, stroke=stroke, alpha=alpha) from None

    def _begin_shape(self, alpha: float, blend: Blend) -> int:
        if not 0.0 <= alpha <= 1.0:
            check_alpha(alpha)
        if blend == "alpha":
            return (self._state or self._begin_plain()) + STYLED
        return self._begin(False, blend)


def _fault(color: Color, **numbers: float) -> Exception:
    """The error that names whichever argument has the wrong type."""
    try:
        one_color(color)
    except TypeError as error:
        return error
    return wrong_number(**numbers)
