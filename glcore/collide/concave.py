"""The shortest way out when a figure is concave.

A move that frees one figure from another ends with a corner of one against an edge of the other. Each such
pair gives a line of moves. The shortest free move is the nearest point of a line or, in a nook, where two
lines cross. So those are tried, shortest first.
"""

import numpy as np
from numpy.typing import NDArray

from glcore.collide.overlap import overlap
from glcore.geometry.figure import Figure

Floats = NDArray[np.float64]

CLEARANCE = 1e-7
MOST_LINES = 256  # The nearest are kept. Figures with more corners than this allows get a longer way out.
MOST_CROSSED_LINES = 32
MOST_CORNERS = 256


@np.errstate(all="ignore")  # An infinite corner gives moves that are NaN, and so never chosen.
def concave_exit(a: Figure, b: Figure) -> tuple[float, float, float]:
    """The length and direction of a move that takes `a` out of `b`, which it overlaps."""
    corners_a, corners_b = np.array([a.xs, a.ys]).T, np.array([b.xs, b.ys]).T
    starts, ends = (
        np.concatenate([edges_b, -edges_a])
        for edges_a, edges_b in zip(
            _edges_from_corners(corners_a, corners_b), _edges_from_corners(corners_b, corners_a), strict=True
        )
    )
    normals, offsets = _lines(starts, ends, a.radius + b.radius)
    sides = np.array([(-1.0, 0.0), (0.0, -1.0), (0.0, 1.0), (1.0, 0.0)])
    past_bounds = np.array([a.right - b.left, a.bottom - b.top, b.bottom - a.top, b.right - a.left])
    normals, offsets = np.concatenate([normals, sides]), np.concatenate([offsets, past_bounds])
    moves, cleared = _candidates(normals, offsets), _candidates(normals, offsets + CLEARANCE)
    lengths = np.hypot(*moves.T)
    for number in np.argsort(lengths, kind="stable").tolist():
        if lengths[number] > 0 and not overlap(a.moved(*cleared[number].tolist()), b):
            x, y = (moves[number] / lengths[number]).tolist()
            return float(lengths[number]), x, y
    return 0.0, 0.0, -1.0


def _edges_from_corners(ring: Floats, others: Floats) -> tuple[Floats, Floats]:
    """The starts and ends of a ring's edges, as seen from each corner of another."""
    ends = ring if len(ring) > 1 else ring[:0]
    starts = np.roll(ends, 1, axis=0)
    if len(others) > MOST_CORNERS:
        others = others[np.argsort(np.hypot(*(others - ring.mean(axis=0)).T), kind="stable")[:MOST_CORNERS]]
    return (starts[:, None] - others).reshape(-1, 2), (ends[:, None] - others).reshape(-1, 2)


def _lines(starts: Floats, ends: Floats, radius: float) -> tuple[Floats, Floats]:
    """Each line as a unit normal, and how far along it a move must go. The nearest come first."""
    along = ends - starts
    lengths = np.maximum(np.hypot(*along.T), 1e-150)
    along /= lengths[:, None]
    nearest = starts + along * np.clip(-(starts * along).sum(axis=1), 0, lengths)[:, None]
    order = np.argsort(np.hypot(*nearest.T), kind="stable")[:MOST_LINES]
    across, nearest = along[order, ::-1] * (1, -1), nearest[order]
    # A corner may be on either side of an edge, and a circle can also roll round the edge's end.
    options = [across, -across]
    if radius:
        options.append(-nearest / np.maximum(np.hypot(*nearest.T), 1e-150)[:, None])
    normals = np.stack(options, axis=1)
    offsets = (normals * nearest[:, None]).sum(axis=2) + radius
    lines = np.column_stack([normals.reshape(-1, 2), offsets.ravel()])
    lines = lines[np.sort(np.unique(lines.round(9) + 0.0, axis=0, return_index=True)[1])]
    return lines[:, :2], lines[:, 2]


def _candidates(normals: Floats, offsets: Floats) -> Floats:
    i, j = np.triu_indices(min(len(offsets), 2 * MOST_CROSSED_LINES), 1)
    (xi, yi), (xj, yj) = normals[i].T, normals[j].T
    area = xi * yj - yi * xj
    crossings = np.column_stack([offsets[i] * yj - offsets[j] * yi, offsets[j] * xi - offsets[i] * xj])
    crosses = abs(area) > 1e-6
    return np.concatenate([normals * offsets[:, None], crossings[crosses] / area[crosses, None]])
