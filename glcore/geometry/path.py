# cython: embedsignature=False
# Path is a plain class, whose methods know their signatures without a copy in each docstring.
"""Outlines made of lines and curves."""

import math
from array import array
from typing import Any, Self

from glcore.base import arguments
from glcore.geometry import svg_path
from glcore.geometry.affine import Matrix

# Each step is its verb and three points. Only a curve uses the first two, as its control points.
MOVE, LINE, CURVE, CLOSE = range(4)
STEP_LENGTH = 7
MAX_STEPS = 1_000_000
_RADIANS_A_DEGREE = math.pi / 180
_LONGEST_ARC = 30.0  # degrees. A cubic this long strays from the circle by under a millionth of its radius.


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
        _add_point(self, MOVE, _finite("x", x), _finite("y", y))
        self._start = self._end
        return self

    def line_to(self, x: float, y: float) -> Self:
        """Go straight to a point."""
        _add_point(self, LINE, _finite("x", x), _finite("y", y))
        return self

    def quad_to(self, control_x: float, control_y: float, x: float, y: float) -> Self:
        """Go to a point by a quadratic Bézier curve, which bends towards one control point."""
        pull_x, pull_y = 2.0 * _finite("control_x", control_x), 2.0 * _finite("control_y", control_y)
        (from_x, from_y), to_x, to_y = self._end, _finite("x", x), _finite("y", y)
        _add_step(
            self, CURVE, (from_x + pull_x) / 3.0, (from_y + pull_y) / 3.0,
            (to_x + pull_x) / 3.0, (to_y + pull_y) / 3.0, to_x, to_y,
        )  # fmt: skip
        return self

    def curve_to(self, x1: float, y1: float, x2: float, y2: float, x: float, y: float) -> Self:
        """Go to (x, y) by a cubic Bézier curve, which sets out for (x1, y1) and arrives from (x2, y2)."""
        _add_step(
            self, CURVE, _finite("x1", x1), _finite("y1", y1),
            _finite("x2", x2), _finite("y2", y2), _finite("x", x), _finite("y", y),
        )  # fmt: skip
        return self

    def arc(self, x: float, y: float, radius: Any, start: float, end: float, *, angle: float = 0.0) -> Self:
        """Go straight to a circle around (x, y), and along it from `start` to `end` degrees from the right.

        It runs clockwise if `end` is the greater, for one turn at most. A pair of radii makes an ellipse,
        which `angle` turns.
        """
        across, down = arguments.factors("radius", radius)
        ellipse, first = Matrix(), _finite("start", start)
        ellipse.translate(_finite("x", x), _finite("y", y))
        ellipse.rotate(_finite("angle", angle))
        ellipse.scale(_finite("radius", across), _finite("radius", down))
        _add_arc(self, ellipse, first, min(max(_finite("end", end) - first, -360.0), 360.0))
        return self

    def close(self) -> Self:
        """Go straight back to where this part began, and join its ends."""
        x, y = self._start
        _add_point(self, CLOSE, x, y)
        return self

    def __repr__(self) -> str:
        return f"<Path of {len(self.steps) // STEP_LENGTH} steps>"

    def __copy__(self) -> Self:
        twin = type(self).__new__(type(self))
        vars(twin).update(vars(self), steps=self.steps[:])
        return twin


def arc_path(x: float, y: float, radius: float, start: float, end: float, is_sector: bool) -> Path:
    """Clockwise from `start` to `end`. If there is no such arc, the path draws nothing."""
    sweep = 360.0 if end - start >= 360 else (end - start) % 360
    if not (sweep > 0 and radius > 0 and math.isfinite(x + y + radius + start)):
        return Path().move_to(0, 0)
    path = Path().move_to(x, y) if is_sector and sweep < 360 else Path()
    path.arc(x, y, radius, start % 360, start % 360 + sweep)
    return path.close() if sweep == 360 else path


def _add_arc(path: Path, ellipse: Matrix, start: float, sweep: float) -> None:
    """Part of the unit circle under a matrix, as curves whose handles lie along its tangents."""
    pieces = max(int(math.ceil(abs(sweep) / _LONGEST_ARC - 1e-9)), 1)  # noqa: RUF046
    step = sweep / pieces * _RADIANS_A_DEGREE
    handle, first = 4.0 / 3.0 * math.tan(step / 4.0), start % 360.0 * _RADIANS_A_DEGREE
    u, v = math.cos(first), math.sin(first)
    x, y = ellipse.x_of(u, v), ellipse.y_of(u, v)
    if not path.steps:
        path.move_to(x, y)
    elif math.hypot(x - path.end[0], y - path.end[1]) > 1e-9 * ellipse.magnification():
        path.line_to(x, y)
    for piece in range(1, pieces + 1):
        out_u, out_v = u - handle * v, v + handle * u
        u, v = math.cos(first + step * piece), math.sin(first + step * piece)
        in_u, in_v = u + handle * v, v - handle * u
        _add_step(
            path, CURVE, ellipse.x_of(out_u, out_v), ellipse.y_of(out_u, out_v),
            ellipse.x_of(in_u, in_v), ellipse.y_of(in_u, in_v), ellipse.x_of(u, v), ellipse.y_of(u, v),
        )  # fmt: skip


def _add_point(path: Path, verb: int, x: float, y: float) -> None:
    _add_step(path, verb, x, y, x, y, x, y)


def _add_step(path: Path, verb: int, x1: float, y1: float, x2: float, y2: float, x: float, y: float) -> None:
    steps = path.steps
    if verb != MOVE and not steps:
        raise ValueError("the path has no point to go on from; begin it with move_to")
    if len(steps) >= MAX_STEPS * STEP_LENGTH:
        raise ValueError(f"the path has {MAX_STEPS:,} steps, which is the limit; split it")
    steps.fromlist([verb, x1, y1, x2, y2, x, y])
    path._end = x, y


def _finite(name: str, value: Any) -> float:
    number = arguments.number(name, value)
    if not math.isfinite(number):
        raise ValueError(f"{name} is {value}; a path takes only finite numbers")
    return number
