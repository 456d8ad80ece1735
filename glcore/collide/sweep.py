"""A moving box against one convex figure.

The box is outside as long as it is beyond one of the figure's planes: the four sides of its bounds, and its
slanted edges. So it hits when it has crossed the last of them, unless it has left by another before then.
"""

import math
from typing import Any

from glcore.geometry.figure import Figure

SKIN = 1e-6  # Overlaps thinner than this many pixels are rounding, and count as touching.
_PARALLEL = 1e-9


class Obstacle:
    """A figure at an offset. `owner` is what the game knows it as, and `carrier` is what can move it."""

    def __init__(
        self, outline: Figure, x: float, y: float, is_one_way: bool, owner: Any, carrier: Any
    ) -> None:
        self.outline, self.x, self.y = outline, x, y
        self.is_one_way, self.owner, self.carrier = is_one_way, owner, carrier

    def reaches(self, left: float, top: float, right: float, bottom: float) -> bool:
        """Whether its bounds overlap a box."""
        return self.outline.reaches(left - self.x, top - self.y, right - self.x, bottom - self.y)


def reaching(
    obstacles: list[Obstacle], left: float, top: float, right: float, bottom: float
) -> list[Obstacle]:
    """Those whose bounds overlap a box."""
    return [obstacle for obstacle in obstacles if obstacle.reaches(left, top, right, bottom)]


class Plane:
    """One side of an obstacle. It faces along (`normal_x`, `normal_y`), and the box is `gap` in front of it.

    A slanted one reaches its highest point at `top_x`. One that is hit has a `time`, from 0 to 1.
    """

    def __init__(self, obstacle: Obstacle, normal_x: float, normal_y: float, x: float, y: float) -> None:
        self.obstacle, self.normal_x, self.normal_y = obstacle, normal_x, normal_y
        self.top_x, self.top_y = x + obstacle.x, y + obstacle.y
        self.gap = self.time = 0.0
        self.is_corner = False

    def gap_to(self, left: float, top: float, right: float, bottom: float) -> float:
        """How far a box is in front of it."""
        if self.normal_x == 0.0:
            return self.top_y - bottom if self.normal_y < 0.0 else top - self.top_y
        if self.normal_y == 0.0:
            return self.top_x - right if self.normal_x < 0.0 else left - self.top_x
        x, y = (right if self.normal_x < 0.0 else left), (bottom if self.normal_y < 0.0 else top)
        return (x - self.top_x) * self.normal_x + (y - self.top_y) * self.normal_y


def planes_of(obstacle: Obstacle, part: Figure, margin: float) -> list[Plane]:
    """The planes of a convex part of an obstacle, moved out by a margin."""
    planes = [
        Plane(obstacle, 0.0, -1.0, 0.0, part.top - margin),
        Plane(obstacle, -1.0, 0.0, part.left - margin, 0.0),
        Plane(obstacle, 1.0, 0.0, part.right + margin, 0.0),
        Plane(obstacle, 0.0, 1.0, 0.0, part.bottom + margin),
    ]
    x0, y0 = part.xs[part.count - 1], part.ys[part.count - 1]
    for corner in range(part.count):
        x1, y1 = part.xs[corner], part.ys[corner]
        length = math.sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0))
        if min(abs(x1 - x0), abs(y1 - y0)) > _PARALLEL:
            normal_x, normal_y = (y1 - y0) / length, (x0 - x1) / length
            x, y = (x0 if y0 < y1 else x1) + normal_x * margin, min(y0, y1) + normal_y * margin
            planes.append(Plane(obstacle, normal_x, normal_y, x, y))
        x0, y0 = x1, y1
    return planes


def first_touch(
    planes: list[Plane], left: float, top: float, right: float, bottom: float, dx: float, dy: float
) -> Plane | None:
    """The plane that stops a moving box. A box that starts inside is free to leave."""
    # A box of no width or height must not slip along the join between two walls.
    right += 2.0 * SKIN if left == right and dx == 0.0 else 0.0
    bottom += 2.0 * SKIN if top == bottom and dy == 0.0 else 0.0
    enter, leave = -1.0, 2.0
    for plane in planes:
        gap = plane.gap = plane.gap_to(left, top, right, bottom)
        closing = _closing(plane, dx, dy)
        if closing > 0.0:
            enter = max(enter, 0.0 if abs(gap) <= SKIN else gap / closing)
        elif gap >= -SKIN:
            return None
        elif closing < 0.0:
            leave = min(leave, (gap + SKIN) / closing)
    if not (0.0 <= enter <= 1.0 and enter < leave):
        return None
    # At a corner several planes are touched at once. The most level wins, so that a ramp's foot is a ramp.
    best, touched = None, 0
    for plane in planes:
        closing = _closing(plane, dx, dy)
        if closing > 0.0 and (plane.gap - closing * enter >= -SKIN or plane.gap / closing >= enter):
            touched += 1
            if best is None or abs(plane.normal_y) > abs(best.normal_y):
                best = plane
    if best is not None:
        best.time, best.is_corner = enter, touched > 1
    return best


def shallowest(planes: list[Plane], left: float, top: float, right: float, bottom: float) -> Plane | None:
    """The plane that a box is least far behind, or None if it is outside. Each plane is given its `gap`."""
    best = None
    for plane in planes:
        plane.gap = plane.gap_to(left, top, right, bottom)
        if plane.gap >= -SKIN:
            return None
        if best is None or plane.gap > best.gap:
            best = plane
    return best


def way_out(planes: list[Plane], x: float, y: float) -> float:
    """After `shallowest`: how far the box must go along a unit vector to be outside."""
    least = math.inf
    for plane in planes:
        speed = plane.normal_x * x + plane.normal_y * y
        if speed > 0.0:
            least = min(least, -plane.gap / speed)
    return least


def _closing(plane: Plane, dx: float, dy: float) -> float:
    """How much of a gap a move closes. Sliding along a slope leaves a trace of rounding, which is none."""
    across, down = dx * plane.normal_x, dy * plane.normal_y
    return 0.0 if abs(across + down) <= _PARALLEL * abs(across) else -(across + down)
