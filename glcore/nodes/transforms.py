"""Many affine transforms at once."""

from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.floating[Any]]
Points: TypeAlias = NDArray[np.complexfloating[Any, Any]]

_SHEAR_TOLERANCE = 1e-6


class Poses(NamedTuple):
    """Positions and scales, each as x + yi, and angles. A row applies its scale, then its angle."""

    xy: Points
    angle: Floats
    scale: Points

    def pick(self, rows: Any) -> "Poses":
        return Poses(self.xy[rows], self.angle[rows], self.scale[rows])


@dataclass(frozen=True, slots=True)
class Transforms:
    """Maps of the complex plane, `p -> turn * p + skew * conj(p) + shift`, which can be any affine map.

    `skew` is None while every scale is uniform, and that spares most of the work.
    """

    turn: Points
    skew: Points | None
    shift: Points

    @staticmethod
    def of(poses: Poses) -> "Transforms":
        rotation: Points = np.exp(1j * np.radians(poses.angle, dtype=float))
        x, y = poses.scale.real, poses.scale.imag
        skew = None if (x == y).all() else rotation * ((x - y) / 2)
        return Transforms(rotation * ((x + y) / 2), skew, poses.xy)

    def __getitem__(self, rows: NDArray[np.intp]) -> "Transforms":
        return Transforms(self.turn[rows], None if self.skew is None else self.skew[rows], self.shift[rows])

    def apply(self, points: Points) -> Points:
        moved = self.turn * points
        moved += self.shift
        if self.skew is not None:
            moved += self.skew * points.conj()
        return moved

    def around(self, inner: "Transforms") -> "Transforms":
        """`inner`, and then this. Both come from the same set, so both have a skew or neither has."""
        turn, skew = self.turn * inner.turn, None
        if self.skew is not None and inner.skew is not None:
            turn += self.skew * inner.skew.conj()
            skew = self.turn * inner.skew + self.skew * inner.turn.conj()
        return Transforms(turn, skew, self.apply(inner.shift))

    def axes(self) -> tuple[Points, Points]:
        """Where the unit x and y vectors go."""
        skew = 0 if self.skew is None else self.skew
        return self.turn + skew, 1j * (self.turn - skew)

    def matrices(self) -> Floats:
        """A row of `gfx.transform`'s six arguments for each."""
        return np.column_stack([*self.axes(), self.shift]).view(float)

    def carry(self, poses: Poses, parents: NDArray[np.intp]) -> tuple[Poses, NDArray[np.bool_] | None]:
        """Each pose put through its parent's transform, and a mask of those that it would shear, if any.

        A pose cannot express a shear, so those are left as they were.
        """
        xy = self[parents].apply(poses.xy)
        if self.skew is None:
            angle = np.angle(self.turn, deg=True)[parents] + poses.angle
            return Poses(xy, angle, poses.scale * np.abs(self.turn)[parents]), None

        across, down = self.axes()
        heading = np.angle(across)
        down *= np.exp(-1j * heading)
        width, height = np.abs(across), down.imag
        tolerance = _SHEAR_TOLERANCE * width
        slanted, stretched = np.abs(down.real) > tolerance, np.abs(np.abs(height) - width) > tolerance
        carried = Poses(
            xy,
            np.degrees(heading)[parents] + np.copysign(1, height)[parents] * poses.angle,
            as_points(poses.scale.real * width[parents], poses.scale.imag * height[parents]),
        )
        sheared = slanted[parents] | (stretched[parents] & (poses.angle != 0))
        if not sheared.any():
            return carried, None
        return Poses(*(np.where(sheared, *pair) for pair in zip(poses, carried, strict=True))), sheared


def as_points(x: Floats, y: Floats, dtype: Any = complex) -> Points:
    points = np.empty(len(x), dtype)
    points.real, points.imag = x, y
    return points


def as_pairs(points: Points) -> Floats:
    """The same numbers as (n, 2) float32, which is what the canvas takes fastest."""
    return points.astype(np.complex64, copy=False).view(np.float32).reshape(-1, 2)
