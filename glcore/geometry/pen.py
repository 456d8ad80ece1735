"""How a line is stroked, and the points of one line."""

import math
from typing import Any

import numpy as np

from glcore.base import arguments, arrays, scratch

# A polyline's joins are SQUARED: mitred up to 120 degrees, and past that squared off.
MITER, ROUND, BEVEL, SQUARED, BUTT, SQUARE = range(6)
_JOINS = {"miter": MITER, "mitre": MITER, "round": ROUND, "bevel": BEVEL}
_CAPS = {"butt": BUTT, "round": ROUND, "square": SQUARE}
_WIDEST = 1e15  # stands in for an infinite stroke
_NO_DASHES = scratch.doubles(0)


class Pen:
    """`dashes` has the lengths of dashes and gaps by turns, and is empty for a solid line."""

    def __init__(self, width: float) -> None:
        self.half_width = min(width, _WIDEST) / 2.0
        self.join, self.cap = SQUARED, BUTT
        self.dashes, self.period, self.offset = _NO_DASHES, 0.0, 0.0

    def style(self, join: Any, cap: Any, dash: Any, offset: Any) -> None:
        """Take a path's arguments."""
        self.join, self.cap = _choice("join", join, _JOINS), _choice("cap", cap, _CAPS)
        if dash is not None:
            lengths = arrays.numbers("dash", dash).astype(float).reshape(-1)
            # As in SVG, an odd number of lengths is gone through twice.
            lengths = np.concatenate([lengths, lengths]) if len(lengths) % 2 else lengths
            self.dashes, self.period = lengths.data, float(lengths.sum())  # type: ignore[assignment]
            if not (self.period > 0.0 and math.isfinite(self.period) and lengths.min() >= 0):
                raise ValueError(f"dash is {dash!r}; give lengths of 0 or more, and not all 0, as in (6, 4)")
            shift = arguments.number("dash_offset", offset)
            self.offset = shift % self.period if math.isfinite(shift) else 0.0


class Line:
    """Points in a row, of which no two neighbours are the same. A smooth one lies within a curve."""

    def __init__(self) -> None:
        self._numbers = scratch.doubles(3 * 32)
        self.count = 0

    def add(self, x: float, y: float, is_smooth: bool) -> None:
        """Go on to a point."""
        at = 3 * self.count
        if at and self.distance_to(self.count - 1, x, y) == 0.0:
            self._numbers[at - 1] = min(self._numbers[at - 1], 1.0 if is_smooth else 0.0)
            return
        if at == len(self._numbers):
            self._numbers = scratch.doubled(self._numbers)
        self._numbers[at], self._numbers[at + 1], self._numbers[at + 2] = x, y, 1.0 if is_smooth else 0.0
        self.count += 1

    def x(self, point: int) -> float:
        """A point's x."""
        return self._numbers[3 * point]

    def y(self, point: int) -> float:
        """A point's y."""
        return self._numbers[3 * point + 1]

    def is_smooth(self, point: int) -> bool:
        """Whether a point is no corner."""
        return self._numbers[3 * point + 2] != 0.0

    def distance_to(self, point: int, x: float, y: float) -> float:
        """How far a point is from a place."""
        dx, dy = x - self._numbers[3 * point], y - self._numbers[3 * point + 1]
        return math.sqrt(dx * dx + dy * dy)


def _choice(name: str, value: Any, choices: dict[str, int]) -> int:
    if not isinstance(value, str) or value not in choices:
        known = ", ".join([repr(choice) for choice in choices if choice != "mitre"])
        raise ValueError(f"{name} is {value!r}; use one of {known}")
    return choices[value]
