"""The road: a smooth loop through a course's checkpoints, with grass and then a wall on each side.

Arrays of points are complex numbers, x + iy in pixels, so that a turn is a product and a distance is `abs`.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from glcore import Vec2

from .course import PIXELS_PER_UNIT, SCREEN, Course

Points: TypeAlias = NDArray[np.complex128]
Floats: TypeAlias = NDArray[np.float64]

EDGE_PIXELS = 27  # from the middle of the road, as are the next two
KERB_PIXELS = 32
WALL_PIXELS = 48

_SPACING_PIXELS = 3
_MAX_SAMPLES = 3000
_REACH_PIXELS = 1.03 * PIXELS_PER_UNIT  # keeps the walls on the screen
_SMOOTHING_PIXELS = 16
_SMOOTHING_ROUNDS = 8
_PULL_PIXELS = 35


class Road:
    """The middle of the road, as evenly spaced `points` that begin at the start."""

    def __init__(self, course: Course) -> None:
        self.course = course
        self.points, self.gates = _lay_out(np.array([complex(*point) for point in course.checkpoints]))
        """`gates` has the index of the point at each checkpoint; the last is `len(points)`."""
        steps = np.roll(self.points, -1) - np.roll(self.points, 1)
        self.spacing = float(np.abs(steps).mean() / 2)
        self.directions: Points = np.exp(1j * np.angle(steps))
        turns = np.angle(np.roll(self.directions, -1) / self.directions)
        self.curvature: Floats = blur(turns / self.spacing, 8 / self.spacing).real
        """Radians a pixel; positive bends to the right."""

    def point(self, index: int) -> Vec2:
        """A point of the middle, by an index that wraps around."""
        point = complex(self.points[index % len(self.points)])
        return Vec2(point.real, point.imag)

    def heading(self, index: int) -> float:
        """The way that the road runs there, in degrees."""
        return float(np.angle(self.directions[index % len(self.points)], deg=True))

    def offset(self, position: Vec2) -> Vec2:
        """From the nearest point of the middle to `position`."""
        return position - self.point(int(np.abs(self.points - complex(*position)).argmin()))

    def distances(self, places: Points) -> Floats:
        """How far each place is from the middle."""
        # Squares of single floats, as `abs` takes five times as long. In parts, to bound the memory.
        x, y = pairs(self.points).T.astype(np.float32, order="C")
        parts = np.array_split(places.ravel().astype(np.complex64), places.size // 100 + 1)
        squares = [((p.real[:, None] - x) ** 2 + (p.imag[:, None] - y) ** 2).min(axis=1) for p in parts]
        return np.asarray(np.sqrt(np.concatenate(squares)), float).reshape(places.shape)

    def side(self, pixels: float | Floats) -> Points:
        """The line that runs so far to the right of the middle; negative is to the left."""
        return self.points + self.directions * 1j * pixels


def pairs(points: Points) -> Floats:
    """Points as the (n, 2) array that a canvas takes."""
    return np.column_stack([points.real, points.imag])


def blur(loop: NDArray[Any], samples: float) -> Points:
    """A Gaussian blur of values around a loop."""
    falloff = np.exp(-2 * (np.pi * samples * np.fft.fftfreq(len(loop))) ** 2)
    return np.fft.ifft(np.fft.fft(loop) * falloff)


def _lay_out(checkpoints: Points) -> tuple[Points, NDArray[np.intp]]:
    points, gates = _evenly(_curves(checkpoints), np.arange(1, len(checkpoints) + 1) * 64)
    # Blurring rounds tight corners, and cuts them too. Pulling them back over the checkpoints opens them up.
    for _ in range(_SMOOTHING_ROUNDS):
        spacing = np.abs(np.diff(points)).mean()
        misses = checkpoints - points.take(gates, mode="wrap")
        apart = (np.arange(len(points))[:, None] - gates + len(points) / 2) % len(points) - len(points) / 2
        pull = np.exp(-0.5 * (apart * spacing / _PULL_PIXELS) ** 2)
        points = points + pull @ misses / np.maximum(pull.sum(axis=1), 1)
        points, gates = _evenly(blur(_on_screen(points), _SMOOTHING_PIXELS / spacing), gates)
    return points, gates


def _curves(checkpoints: Points) -> Points:
    """64 points of a Bezier curve up to each checkpoint, which it crosses halfway through its turn."""
    starts = np.roll(checkpoints, 1)
    chords = checkpoints - starts
    arriving = np.angle(np.roll(chords, -1) / chords) / 2
    leaving = -np.roll(arriving, 1)
    # Longer handles at sharper turns keep hairpins round.
    first, second = (chords * np.exp(1j * a) / (3 * np.cos(a / 2) ** 3) for a in (leaving, arriving))
    t = np.linspace(0, 1, 64, endpoint=False)[:, None]
    curves = (
        (1 - t) ** 3 * starts
        + 3 * (1 - t) ** 2 * t * (starts + first)
        + 3 * (1 - t) * t**2 * (checkpoints - second)
        + t**3 * checkpoints
    )
    return np.asarray(curves.T.ravel())


def _on_screen(points: Points) -> Points:
    x, y = SCREEN.center
    across = points.real.clip(x - _REACH_PIXELS, x + _REACH_PIXELS)
    return np.asarray(across + 1j * points.imag.clip(y - _REACH_PIXELS, y + _REACH_PIXELS))


def _evenly(points: Points, gates: NDArray[np.intp]) -> tuple[Points, NDArray[np.intp]]:
    """The same loop at even spacing, and the gates' new indices."""
    loop = np.append(points, points[0])
    along = np.append(0, np.abs(np.diff(loop)).cumsum())
    count = min(round(along[-1] / _SPACING_PIXELS), _MAX_SAMPLES)
    even = np.interp(np.linspace(0, along[-1], count, endpoint=False), along, loop)
    return np.asarray(even, complex), (along[gates] / along[-1] * count).round().astype(np.intp)
