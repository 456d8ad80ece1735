"""Arguments that are one value for all rows, or one for each."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from glcore.base import arguments, arrays
from glcore.base import color as colors


class Columns:
    """Sorts a call's arguments. Each method returns the value that all rows share.

    If the rows have a value each, it keeps their array in `varying`, under the name of the record's field.
    """

    def __init__(self, xy: NDArray[Any]) -> None:
        self.xy, self.count = xy, len(xy)
        self.varying: dict[str, NDArray[Any]] = {}

    def with_xy(self) -> dict[str, NDArray[Any]]:
        """The fields that vary, with the positions among them."""
        self.varying["xy"] = self.xy
        return self.varying

    def number(self, name: str, field: str, values: Any) -> float:
        """Any numbers."""
        if isinstance(values, (int, float)):
            return arguments.number(name, values)
        array = arrays.one_or_each(name, values, self.count, ())
        if array.ndim == 0:
            return float(array)
        self.varying[field] = array
        return 0.0

    def length(self, name: str, field: str, values: Any) -> float:
        """Numbers of 0 or more. A NaN draws nothing."""
        shared = self.number(name, field, values)
        if field in self.varying and self.count:
            lengths = self.varying[field]
            # `argmin` starts up several times as fast as `fmin`, but stops at a NaN.
            if not lengths.item(lengths.argmin()) >= 0 and np.fmin.reduce(lengths) < -arguments.ROUNDING:
                raise ValueError(f"{name} holds {np.fmin.reduce(lengths)}; it must be 0 or more")
        return arguments.length(name, shared)

    def angle(self, values: Any) -> float:
        """Degrees. Whole turns are taken out where they would crowd the fraction out of a 32-bit float."""
        shared = self.number("angle", "angle", values)
        angles = self.varying.get("angle")
        if angles is not None and angles.itemsize > 4 and self.count:
            highest, lowest = np.fmax.reduce(angles), np.fmin.reduce(angles)
            if highest > 3600 or lowest < -3600:
                with np.errstate(invalid="ignore"):
                    self.varying["angle"] = angles - 360 * np.rint(angles / 360)
        return shared % 360.0 if abs(shared) > 360.0 else shared

    def alpha(self, values: Any) -> float:
        """Opacities, held to the range from 0 to 1."""
        shared = self.number("alpha", "alpha", values)
        alphas = self.varying.get("alpha")
        if alphas is not None and self.count:
            highest = alphas.max()
            if not highest < arguments.ALPHA_LIMIT:
                raise ValueError(f"alpha holds {highest}; it runs from 0 to 1, so clip it, or divide by 255")
        return arguments.opacity(shared)  # The vertex shader holds the others to the range.

    def color(self, values: Any) -> int:
        """Colours, packed."""
        if arrays.is_one_color(values):
            return colors.packed(values)
        array = arrays.one_or_each("color", arrays.colors(values), self.count, ())
        if array.ndim == 0:
            return int(array)
        self.varying["color"] = array
        return 0
