"""Colours that change across a shape."""

import math
from collections.abc import Sequence
from typing import Any, Self, final

import numpy as np

from glcore.base import arguments, arrays
from glcore.base.color import Color
from glcore.gpu.records import TABLE_ROW

MAX_COLORS = 64


@final
class Gradient:
    """The `color` of a shape or a path. Make one with `linear` or `radial`.

    Its points are in the coordinates that the shape is drawn in. The colours are evenly spaced unless `stops`
    places each, from 0 to 1, and the first and last go on beyond the ends.
    """

    def __init__(
        self, origin: tuple[float, float], axis: tuple[float, float], is_radial: bool, colors: Any, stops: Any
    ) -> None:
        if arrays.is_one_color(colors) or not 1 <= len(packed := arrays.colors(colors)) <= MAX_COLORS:
            raise ValueError(f'colors is {colors!r}; give a list of 1 to {MAX_COLORS}, as in ["red", "gold"]')
        count = len(packed)
        places = (
            np.arange(count) / max(count - 1, 1) if stops is None else arrays.numbers("stops", stops) * 1.0
        )
        if stops is not None and not (places.shape == (count,) and np.diff([0, *places, 1]).min() >= 0):
            raise ValueError(f"stops is {stops!r}; give one for each colour, in order from 0 to 1")
        if not math.isfinite(sum(origin) + sum(axis)):
            raise ValueError("a gradient's points must be finite")
        # A heading and then the stops, as rows of the draw list's table
        rows = np.zeros(1 + count, TABLE_ROW)
        rows["xy"][0], rows["uv"][0], rows["width"][0] = origin, axis, -count if is_radial else count
        rows["color"][1:], rows["width"][1:] = packed, places
        self.rows = rows.tobytes()

    @classmethod
    def linear(
        cls,
        start: Sequence[float],
        end: Sequence[float],
        colors: Sequence[Color],
        stops: Sequence[float] | None = None,
    ) -> Self:
        """Colours that run from one point to another, in bands across the line between them."""
        (x, y), (end_x, end_y) = arguments.pair("start", start), arguments.pair("end", end)
        length = math.hypot(end_x - x, end_y - y)
        if not length > 1e-30:
            raise ValueError(
                f"start and end are {start!r} and {end!r}; a gradient needs two different points"
            )
        return cls(
            (x, y), ((end_x - x) / length / length, (end_y - y) / length / length), False, colors, stops
        )

    @classmethod
    def radial(
        cls,
        center: Sequence[float],
        radius: float,
        colors: Sequence[Color],
        stops: Sequence[float] | None = None,
    ) -> Self:
        """Colours that run from a centre out to a circle."""
        reach = max(arguments.length("radius", radius), 1e-9)  # One that grows from nothing is no error.
        return cls(arguments.pair("center", center), (1 / reach, 0.0), True, colors, stops)

    def __repr__(self) -> str:
        return "<Gradient, for shapes and paths>"
