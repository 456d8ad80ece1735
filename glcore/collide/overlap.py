"""Whether two figures overlap, how convex ones come apart, and where a ray enters one."""

import math

from glcore.geometry import figure
from glcore.geometry.figure import Figure

_ON_EDGE = 1e-9  # A centre nearer than this to an outline gives no direction.


def overlap(a: Figure, b: Figure) -> bool:
    """Whether two figures share more than their outlines."""
    if not a.reaches(b.left, b.top, b.right, b.bottom):
        return False
    if a.is_convex and b.is_convex:
        return convex_exit(a, b)[0] > 0.0
    if a.is_convex:
        a, b = b, a
    if b.count == 1:
        away_x, away_y = a.nearest(b.xs[0], b.ys[0])
        return away_x * away_x + away_y * away_y < b.radius * b.radius or a.holds(b.xs[0], b.ys[0])
    # If neither outline enters the other figure, the two are apart, or else exactly the same.
    return _outline_enters(b, a) or _outline_enters(a, b) or _shares_inside(a, b)


def convex_exit(a: Figure, b: Figure) -> tuple[float, float, float]:
    """The length and direction of the shortest move that frees `a` from `b`; 0 or less if they are apart."""
    if a.count == 1:
        return _circle_exit(a, b)
    if b.count == 1:
        depth, x, y = _circle_exit(b, a)
        return depth, -x, -y
    return _least_overlap(a, b)


def entry(x0: float, y0: float, x1: float, y1: float, target: Figure) -> float:
    """The fraction of the way along a segment at which it is first inside a figure, or -1."""
    ray = figure.segment(x0, y0, x1, y1)
    if not ray.reaches(target.left, target.top, target.right, target.bottom):
        return -1.0
    dx, dy = x1 - x0, y1 - y0
    if not target.is_convex:
        return _concave_entry(x0, y0, dx, dy, target)
    if not convex_exit(ray, target)[0] > 0.0:
        return -1.0
    squared = dx * dx + dy * dy
    if squared == 0.0:
        return 0.0
    if target.count == 1:
        length = math.sqrt(squared)
        to_x, to_y = target.xs[0] - x0, target.ys[0] - y0
        aside = (dx * to_y - dy * to_x) / length
        half_chord = math.sqrt(max(target.radius * target.radius - aside * aside, 0.0))
        return max(((dx * to_x + dy * to_y) / length - half_chord) / length, 0.0)
    # The ray is inside once it has passed every edge that faces it.
    latest = 0.0
    for corner in range(target.count):
        normal_x, normal_y = _outward(target, corner)
        closing = normal_x * dx + normal_y * dy
        if closing < 0.0:
            to_x, to_y = target.xs[corner] - x0, target.ys[corner] - y0
            latest = max(latest, (normal_x * to_x + normal_y * to_y) / closing)
    return latest


def _outward(outline: Figure, corner: int) -> tuple[float, float]:
    """The outward normal of the edge that ends at a corner. It is not scaled, to keep whole numbers exact."""
    before = (corner or outline.count) - 1
    x0, y0, x1, y1 = outline.xs[before], outline.ys[before], outline.xs[corner], outline.ys[corner]
    if x0 == x1 and y0 == y1:
        return 0.0, 0.0
    if x0 == x1:
        return (1.0 if y0 < y1 else -1.0), 0.0
    if y0 == y1:
        return 0.0, (-1.0 if x0 < x1 else 1.0)
    return y1 - y0, x0 - x1


def _least_overlap(a: Figure, b: Figure) -> tuple[float, float, float]:
    """The separating axis test. Of equal exits it takes the one that leads furthest left, and then up."""
    best = a.right - b.left, -1.0, 0.0
    best = _shorter(best, a.bottom - b.top, 0.0, -1.0)
    best = _shorter(best, b.bottom - a.top, 0.0, 1.0)
    best = _shorter(best, b.right - a.left, 1.0, 0.0)
    return _past_slanted_edges(_past_slanted_edges(best, b, a, 1.0), a, b, -1.0)


def _past_slanted_edges(
    best: tuple[float, float, float], wall: Figure, other: Figure, sign: float
) -> tuple[float, float, float]:
    for corner in range(wall.count):
        normal_x, normal_y = _outward(wall, corner)
        length = math.sqrt(normal_x * normal_x + normal_y * normal_y)
        if normal_x != 0.0 and normal_y != 0.0 and length > 0.0:
            x, y = wall.xs[corner], wall.ys[corner]
            depth = (x * normal_x + y * normal_y - other.least_along(normal_x, normal_y)) / length
            best = _shorter(best, depth, sign * normal_x / length, sign * normal_y / length)
            if best[0] <= 0.0:
                break
    return best


def _shorter(
    best: tuple[float, float, float], depth: float, x: float, y: float
) -> tuple[float, float, float]:
    if depth < best[0] or (depth == best[0] and (x < best[1] or (x == best[1] and y < best[2]))):
        return depth, x, y
    return best


def _circle_exit(disc: Figure, other: Figure) -> tuple[float, float, float]:
    x, y, reach = disc.xs[0], disc.ys[0], disc.radius + other.radius
    away_x, away_y = other.nearest(x, y)
    distance = math.sqrt(away_x * away_x + away_y * away_y)
    if distance > _ON_EDGE and (other.count <= 2 or not other.holds(x, y)):
        return reach - distance, away_x / distance, away_y / distance
    if other.count == 1 or (other.left == other.right and other.top == other.bottom):
        return reach, 0.0, -1.0
    # The centre is on or in the other figure, so the way out is through its nearest side.
    depth, normal_x, normal_y = _least_overlap(figure.circle(x, y, 0.0), other)
    return depth + reach, normal_x, normal_y


def _outline_enters(a: Figure, b: Figure) -> bool:
    x0, y0 = a.xs[a.count - 1], a.ys[a.count - 1]
    for corner in range(a.count):
        x1, y1 = a.xs[corner], a.ys[corner]
        if entry(x0, y0, x1, y1, b) >= 0.0:
            return True
        x0, y0 = x1, y1
    return False


def _shares_inside(a: Figure, b: Figure) -> bool:
    """Whether a point just inside one of the edges of `a` is in `b` too."""
    for corner in range(a.count):
        before = (corner or a.count) - 1
        x0, y0, x1, y1 = a.xs[before], a.ys[before], a.xs[corner], a.ys[corner]
        x, y = (x0 + x1) / 2.0 + (y0 - y1) * 1e-6, (y0 + y1) / 2.0 + (x1 - x0) * 1e-6
        if a.holds(x, y):
            return b.holds(x, y)
    return False


def _concave_entry(x: float, y: float, dx: float, dy: float, target: Figure) -> float:
    """Between one crossing of the outline and the next, a ray is wholly inside or wholly not."""
    crossings = [1.0]
    x0, y0 = target.xs[target.count - 1], target.ys[target.count - 1]
    side0 = dx * (y0 - y) - dy * (x0 - x)
    for corner in range(target.count):
        x1, y1 = target.xs[corner], target.ys[corner]
        side1 = dx * (y1 - y) - dy * (x1 - x)
        if side0 != side1 and min(side0, side1) <= 0.0 <= max(side0, side1):
            time = ((x0 - x) * (y1 - y0) - (y0 - y) * (x1 - x0)) / (side1 - side0)
            if 0.0 < time < 1.0:
                crossings.append(time)
        x0, y0, side0 = x1, y1, side1
    crossings.sort()
    start = 0.0
    for end in crossings:
        if target.holds(x + dx * (start + end) / 2.0, y + dy * (start + end) / 2.0):
            return start
        start = end
    return -1.0
