"""Outlines made of lines and curves."""

import math
from array import array
from typing import Any, Self

from glcore.base import arguments
from glcore.geometry import svg_path

# Each step is its verb and three points. Only a curve uses the first two, as its control points.
MOVE, LINE, CURVE, CLOSE = range(4)
STEP_LENGTH = 7
MAX_STEPS = 1_000_000
_LONGEST_ARC = math.radians(
    30
)  # A cubic this long strays from the circle by under a millionth of its radius.


class Path:
    """What `gfx.path` fills or strokes. Each method adds to the path and returns it, so calls can be chained.

    It needs no canvas, and stays sharp at any zoom.
    """

    def __init__(self) -> None:
        self.steps = array("d")
        self._start = self._end = (0.0, 0.0)

    @classmethod
    def from_svg(cls, text: str) -> Self:
        """The path that the `d` attribute of an SVG `<path>` describes, such as "M0 0 H9 L5 9 z"."""
        path = cls()
        svg_path.trace(text, path)
        return path

    @property
    def end(self) -> tuple[float, float]:
        """The point from which the path would go on."""
        return self._end

    def move_to(self, x: float, y: float) -> Self:
        """Lift the pen, and begin a new part at a point."""
        self._start = self._end = _point("x", x, "y", y)
        return self._add(MOVE, *self._end * 3)

    def line_to(self, x: float, y: float) -> Self:
        """Go straight to a point."""
        return self._add(LINE, *_point("x", x, "y", y) * 3)

    def quad_to(self, control_x: float, control_y: float, x: float, y: float) -> Self:
        """Go to a point by a quadratic Bézier curve, which bends towards one control point."""
        control, end = _point("control_x", control_x, "control_y", control_y), _point("x", x, "y", y)
        handles = [(tip[axis] + 2 * control[axis]) / 3 for tip in (self._end, end) for axis in (0, 1)]
        return self._add(CURVE, *handles, *end)

    def curve_to(self, x1: float, y1: float, x2: float, y2: float, x: float, y: float) -> Self:
        """Go to (x, y) by a cubic Bézier curve, which sets out for (x1, y1) and arrives from (x2, y2)."""
        return self._add(
            CURVE, *_point("x1", x1, "y1", y1), *_point("x2", x2, "y2", y2), *_point("x", x, "y", y)
        )

    def arc(self, x: float, y: float, radius: Any, start: float, end: float, *, angle: float = 0.0) -> Self:
        """Go straight to a circle around (x, y), and along it from `start` to `end` degrees from the right.

        It runs clockwise if `end` is the greater, for one turn at most. A pair of radii makes an ellipse,
        which `angle` turns.
        """
        centre, (across, down) = complex(*_point("x", x, "y", y)), arguments.factors("radius", radius)
        first, last = map(math.radians, _point("start", start, "end", end))
        _point("radius", across + down, "angle", angle)
        turn = complex(math.cos(math.radians(angle)), math.sin(math.radians(angle)))
        sweep = min(max(last - first, -math.tau), math.tau)
        pieces = max(math.ceil(abs(sweep) / _LONGEST_ARC - 1e-9), 1)
        reach = 4 / 3 * math.tan(sweep / pieces / 4)
        leaving = None
        for piece in range(pieces + 1):
            cosine, sine = math.cos(first + sweep * piece / pieces), math.sin(first + sweep * piece / pieces)
            point = centre + turn * complex(across * cosine, down * sine)
            handle = turn * complex(-across * sine, down * cosine) * reach
            if leaving is not None:
                arriving = point - handle
                self._add(
                    CURVE, leaving.real, leaving.imag, arriving.real, arriving.imag, point.real, point.imag
                )
            elif not self.steps:
                self.move_to(point.real, point.imag)
            elif abs(point - complex(*self._end)) > 1e-9 * (abs(across) + abs(down)):
                self.line_to(point.real, point.imag)
            leaving = point + handle
        return self

    def close(self) -> Self:
        """Go straight back to where this part began, and join its ends."""
        return self._add(CLOSE, *self._start * 3)

    def __repr__(self) -> str:
        return f"<Path of {len(self.steps) // STEP_LENGTH} steps>"

    def __copy__(self) -> Self:
        twin = type(self).__new__(type(self))
        vars(twin).update(vars(self), steps=self.steps[:])
        return twin

    def _add(self, verb: int, *points: float) -> Self:
        if verb != MOVE and not self.steps:
            raise ValueError("the path has no point to go on from; begin it with move_to")
        if len(self.steps) >= MAX_STEPS * STEP_LENGTH:
            raise ValueError(f"the path has {MAX_STEPS:,} steps, which is the limit; split it")
        self.steps.extend((verb, *points))
        self._end = points[4], points[5]
        return self


def arc_path(x: float, y: float, radius: float, start: float, end: float, is_sector: bool) -> Path:
    """Clockwise from `start` to `end`. If there is no such arc, the path draws nothing."""
    sweep = 360.0 if end - start >= 360 else (end - start) % 360
    if not (sweep > 0 and radius > 0 and math.isfinite(x + y + radius + start)):
        return Path().move_to(0, 0)
    path = Path().move_to(x, y) if is_sector and sweep < 360 else Path()
    path.arc(x, y, radius, start % 360, start % 360 + sweep)
    return path.close() if sweep == 360 else path


def _point(x_name: str, x: Any, y_name: str, y: Any) -> tuple[float, float]:
    point = arguments.number(x_name, x), arguments.number(y_name, y)
    if not math.isfinite(point[0] + point[1]):
        raise ValueError(f"{x_name} and {y_name} are {x} and {y}; a path takes only finite numbers")
    return point
