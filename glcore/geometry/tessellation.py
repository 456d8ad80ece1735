"""Polygons and thick lines as triangles that never overlap, so that translucent ones are evenly tinted."""

from collections.abc import Iterator
from itertools import accumulate, pairwise
from operator import add, sub
from typing import Any, NamedTuple

import mapbox_earcut
import numpy as np
import pyclipper
from numpy.typing import NDArray

MITRE_LIMIT = 2.0  # in half-widths; a sharper corner is squared off
_STEPS_A_PIXEL = 256  # Clipper works in whole numbers.
_REACH = 2.0**60


class Fill(NamedTuple):
    """Triangles over a shape and its one-pixel soft rim. Each vertex is the xy and uv of a VERTEX."""

    vertices: NDArray[np.float32]
    indices: NDArray[np.uint32]


def fill_polygon(points: NDArray[np.float32], pixel: float) -> Fill:
    """Any polygon, concave or self-crossing, by the non-zero rule. `pixel` is a device pixel's length."""
    if not np.isfinite(points).all():
        return _fill([], pixel)
    clipper = pyclipper.Pyclipper()
    try:
        clipper.AddPath(_on_grid(points, pixel), pyclipper.PT_SUBJECT)
    except pyclipper.ClipperException:  # It has no area.
        return _fill([], pixel)
    tree = clipper.Execute2(pyclipper.CT_UNION, pyclipper.PFT_NONZERO, pyclipper.PFT_NONZERO)
    return _fill(list(_islands(tree)), pixel)


def stroke_path(points: NDArray[np.float32], width: float, closed: bool, pixel: float) -> Fill:
    """A line of some width along a path, with limited mitres and square-cut ends. A NaN point is a gap."""
    offset = pyclipper.PyclipperOffset(MITRE_LIMIT)
    gaps = np.flatnonzero(~np.isfinite(points).all(axis=1)).tolist()
    ends = pyclipper.ET_CLOSEDLINE if closed and not gaps else pyclipper.ET_OPENBUTT
    for before, after in pairwise([-1, *gaps, len(points)]):
        part = _on_grid(points[before + 1 : after], pixel)
        if any(point != part[0] for point in part):
            offset.AddPath(part, pyclipper.JT_MITER, ends)
    return _fill(list(_islands(offset.Execute2(min(width / 2 / pixel * _STEPS_A_PIXEL, _REACH / 4)))), pixel)


def _on_grid(points: NDArray[np.float32], pixel: float) -> Any:
    scaled = np.multiply(points, _STEPS_A_PIXEL / pixel, dtype=np.float64)
    return np.minimum(np.maximum(scaled, -_REACH), _REACH).round().astype(np.int64).tolist()


def _islands(tree: Any) -> Iterator[list[Any]]:
    """Each outline, followed by its holes."""
    outlines = list(tree.Childs)
    while outlines:
        outline = outlines.pop()
        yield [outline.Contour, *(hole.Contour for hole in outline.Childs)]
        outlines.extend(inner for hole in outline.Childs for inner in hole.Childs)


def _fill(islands: list[list[Any]], pixel: float) -> Fill:
    # Most outlines have a handful of corners, for which plain Python is several times as fast as NumPy.
    vertices: list[complex] = []
    indices: list[int] = []
    for island in islands:
        rings = [[complex(x, y) / _STEPS_A_PIXEL for x, y in ring] for ring in island]
        outline = [corner for ring in rings for corner in ring]
        outward = [offset for ring in rings for offset in _half_pixel_outward(ring)]
        ring_ends = list(accumulate(map(len, rings)))
        edges = [
            edge for start, end in pairwise([0, *ring_ends]) for edge in pairwise([*range(start, end), start])
        ]

        inner, across = list(map(sub, outline, outward)), 0.0
        solid = _triangulate(inner, ring_ends)
        if not _tiles_exactly(inner, edges, solid):
            # Some part is under a pixel thick, so it cannot shrink: only the outer half of its edge fades.
            inner, across = outline, 0.499
            solid = _triangulate(inner, ring_ends)

        first = len(vertices) // 2
        for inside, outside in zip(inner, map(add, outline, outward), strict=True):
            vertices += (inside * pixel, across + 0.5j, outside * pixel, 1 + 0.5j)
        indices += [first + 2 * corner for corner in solid]
        for start, end in edges:
            a, b = first + 2 * start, first + 2 * end
            indices += (a, a + 1, b, b, a + 1, b + 1)
    return Fill(
        np.array(vertices, np.complex64).view(np.float32).reshape(-1, 4), np.array(indices, np.uint32)
    )


def _half_pixel_outward(ring: list[complex]) -> list[complex]:
    """Mitred offsets. Clipper winds outlines one way and holes the other, so they point out of both."""
    steps = [step / abs(step) for step in map(sub, [*ring, ring[0]], [ring[-1], *ring])]
    return [along * -1j / max(abs(along) ** 2, 0.25) for along in map(add, steps, steps[1:])]


def _triangulate(corners: list[complex], ring_ends: list[int]) -> list[int]:
    xy = np.array(corners).view(np.float64).reshape(-1, 2)
    triangles: list[int] = mapbox_earcut.triangulate_float64(xy, np.array(ring_ends, np.uint32)).tolist()
    return triangles


def _tiles_exactly(corners: list[complex], edges: list[tuple[int, int]], triangles: list[int]) -> bool:
    """Whether the triangles have the outline's area. Earcut gives no error when an outline crosses itself."""

    def area(a: int, b: int, c: int) -> float:
        return ((corners[b] - corners[a]).conjugate() * (corners[c] - corners[a])).imag

    covered = sum(map(abs, map(area, triangles[::3], triangles[1::3], triangles[2::3])))
    return abs(covered - sum(area(0, start, end) for start, end in edges)) < 0.01
