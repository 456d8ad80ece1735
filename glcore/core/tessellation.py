"""Polygons and thick lines as triangles that never overlap, so that translucent ones are evenly tinted."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

import mapbox_earcut
import numpy as np
import pyclipper
from numpy.typing import NDArray

MITRE_LIMIT = 2.0  # in half-widths; a sharper corner is squared off
_STEPS_A_PIXEL = 256  # Clipper works in whole numbers.
_REACH = 2.0**60
_RIM_QUAD = np.array([0, 1, 2, 2, 1, 3], np.uint32)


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
    scaled = points.astype(np.float64) * (_STEPS_A_PIXEL / pixel)
    return np.rint(scaled.clip(-_REACH, _REACH)).astype(np.int64).tolist()


def _islands(tree: Any) -> Iterator[list[Any]]:
    """Each outline, followed by its holes."""
    outlines = list(tree.Childs)
    while outlines:
        outline = outlines.pop()
        yield [outline.Contour, *(hole.Contour for hole in outline.Childs)]
        outlines.extend(inner for hole in outline.Childs for inner in hole.Childs)


def _fill(islands: list[list[Any]], pixel: float) -> Fill:
    rings = [ring for island in islands for ring in island]
    if not rings:
        return Fill(np.empty((0, 4), np.float32), np.empty(0, np.uint32))
    outline = np.array([complex(x, y) for ring in rings for x, y in ring]) / _STEPS_A_PIXEL
    sizes = np.array([len(ring) for ring in rings])
    ends = sizes.cumsum()
    following = np.arange(1, len(outline) + 1)
    following[ends - 1] = ends - sizes

    leaving = outline[following] - outline
    leaving /= np.abs(leaving)
    along = leaving.copy()
    along[following] += leaving
    # Half a pixel, mitred. Clipper winds outlines one way and holes the other, so it points out of both.
    outward = along * -1j / np.maximum(np.abs(along) ** 2, 0.25)

    inner, across = outline - outward, 0.0
    solid = _triangulate(inner, islands)
    if not _tiles_exactly(inner, following, solid):
        # Some part is under a pixel thick, so the shape cannot shrink: only the outer half of its edge fades.
        inner, across = outline, 0.499
        solid = _triangulate(inner, islands)

    vertices = np.empty((len(outline), 4), np.complex64)
    vertices[:, 0], vertices[:, 1] = inner * pixel, across + 0.5j
    vertices[:, 2], vertices[:, 3] = (outline + outward) * pixel, 1 + 0.5j
    edges = 2 * np.column_stack([np.arange(len(outline)), following])
    rim = edges[:, _RIM_QUAD >> 1] + (_RIM_QUAD & 1)
    return Fill(vertices.view(np.float32).reshape(-1, 4), np.append(rim, 2 * solid).astype(np.uint32))


def _triangulate(corners: NDArray[np.complex128], islands: list[list[Any]]) -> NDArray[np.uint32]:
    xy = corners.view(np.float64).reshape(-1, 2)
    triangles = []
    first = 0
    for island in islands:
        ring_ends = np.cumsum([len(ring) for ring in island], dtype=np.uint32)
        last = first + int(ring_ends[-1])
        triangles.append(first + mapbox_earcut.triangulate_float64(xy[first:last], ring_ends))
        first = last
    return np.concatenate(triangles)


def _tiles_exactly(
    corners: NDArray[np.complex128], following: NDArray[np.intp], triangles: NDArray[np.uint32]
) -> bool:
    """Whether the triangles have the outline's area. Earcut gives no error when an outline crosses itself."""
    corners = corners - corners[0]
    a, b, c = corners[triangles].reshape(-1, 3).T
    covered = np.abs(((b - a).conj() * (c - a)).imag).sum()
    return bool(abs(covered - np.vdot(corners, corners[following]).imag) < 0.01)
