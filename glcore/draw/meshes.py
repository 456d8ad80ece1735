"""Strips, triangles and ribbons. Their vertices go in the table, and each record joins up to four of them.

A mesh's record has a row of the table in `angle`, and its corners, counted from there, in `xy` and `extra`.
A triangle's last corner is given twice.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from glcore.base import arrays
from glcore.draw.buffer import Buffer
from glcore.draw.columns import Columns
from glcore.draw.draw_list import DrawList
from glcore.gpu.records import MESH, RIBBON, TEXTURED_MESH
from glcore.images.texture import check_texture

_WHITE = 0xFFFFFFFF


def add_strip(
    drawing: DrawList, xy: Any, color: Any, uv: Any, texture: Any, alpha: float, blend: Any
) -> None:
    """A triangle strip, two triangles to a record."""
    vertices = Columns(arrays.points("xy", xy))
    state, slot, first = _add_vertices(drawing, vertices, color, uv, texture, blend)
    first_quad, end = drawing.quads.count, first + vertices.count
    rows = np.arange(first, end - 3, 2)
    drawing.add_quad(state, 0.0, 1.0, first, slot, 0.0, 0.0, _WHITE, alpha, 2.0, 3.0)
    drawing.quads.repeat_last(len(rows), {"angle": rows})
    if vertices.count > 2 and vertices.count % 2:
        drawing.add_quad(state, 0.0, 1.0, end - 3, slot, 0.0, 0.0, _WHITE, alpha, 2.0, 2.0)
    stand_on_lowest(drawing, first_quad, vertices.xy)


def add_triangles(
    drawing: DrawList, xy: Any, indices: Any, color: Any, uv: Any, texture: Any, alpha: float, blend: Any
) -> None:
    """A triangle for each three vertices, or for each three indices."""
    vertices = Columns(arrays.points("xy", xy))
    corners = None if indices is None else arrays.indices("indices", indices, vertices.count, "vertices")
    name, count = ("xy", vertices.count) if corners is None else ("indices", corners.size)
    if count % 3:
        raise ValueError(f"{name} gives {count} corners; triangles need a multiple of 3")
    state, slot, first = _add_vertices(drawing, vertices, color, uv, texture, blend)
    first_quad = drawing.quads.count
    drawing.add_quad(state, 0.0, 1.0, first, slot, 0.0, 0.0, _WHITE, alpha, 2.0, 2.0)
    if corners is None:
        drawing.quads.repeat_last(count // 3, {"angle": np.arange(first, first + count, 3)})
    else:
        corners = corners.reshape(-1, 3)
        drawing.quads.repeat_last(count // 3, {"xy": corners[:, :2], "extra": corners[:, 2:]})
    stand_on_lowest(drawing, first_quad, vertices.xy)


def add_ribbon(drawing: DrawList, points: Any, width: Any, color: Any, alpha: float, blend: Any) -> None:
    """A smooth-edged strip along a path. A point that is not finite leaves a gap."""
    vertices = Columns(arrays.points("points", points))
    breadth, tint = vertices.length("width", "width", width), vertices.color(color)
    state = drawing.begin(RIBBON, blend, None)
    path, table, first_quad = drawing.path, drawing.table, drawing.quads.count
    path.cut_to(0)
    path.extend(arrays.float_bytes(vertices.xy))
    first, point, end = table.reserve(vertices.count), 0, vertices.count
    in_x, in_y, in_span = 0.0, 0.0, 1.0  # the step by which the path arrives; none at its start
    side = 1.0
    while point < end:
        # Repeats of a point share its direction.
        x, y = path.floats[2 * point], path.floats[2 * point + 1]
        after, span, out_x, out_y = point + 1, 0.0, 0.0, 0.0
        while after < end:
            out_x, out_y = path.floats[2 * after] - x, path.floats[2 * after + 1] - y
            span = math.sqrt(out_x * out_x + out_y * out_y)
            if span != 0.0:
                break
            after += 1
        leaves = span > 0.0 and math.isfinite(span)
        if not leaves:
            out_x, out_y, span = in_x, in_y, in_span
        elif in_x == 0.0 and in_y == 0.0:
            in_x, in_y, in_span = out_x, out_y, span
        # A corner is mitred. Past 120 degrees a mitre would be over twice the width, so there the ribbon
        # folds back as a real one does, and its sides change places.
        dot = in_x * out_x + in_y * out_y
        fold = -1.0 if dot < -0.5 * in_span * span else 1.0
        # Each step is weighed by the other's length, which saves dividing both by their own.
        along_x, along_y = in_x * span + fold * out_x * in_span, in_y * span + fold * out_y * in_span
        reach = side / (in_span * span + fold * dot)
        for row in range(first + point, first + after):
            _set_vertex(table, row, x, y, -along_y * reach, along_x * reach, tint, breadth)
        if leaves:
            drawing.add_quad(state, 0.0, 0.0, 0.0, first + after - 1, 0.0, 0.0, _WHITE, alpha, 0.0, 0.0)
        in_x, in_y, in_span = (out_x, out_y, span) if leaves else (0.0, 0.0, 1.0)
        point, side = after, side * fold
    table.write_columns(first, vertices.varying)
    stand_on_lowest(drawing, first_quad, vertices.xy)


def _add_vertices(
    drawing: DrawList, vertices: Columns, color: Any, uv: Any, texture: Any, blend: Any
) -> tuple[int, int, int]:
    """Begin a mesh. Returns the `state` and `slot` of its records, and the row of its first vertex."""
    tint = vertices.color(color)
    if (uv is None) != (texture is None):
        raise ValueError("uv and texture go together; pass both, or neither")
    kind, slot, source = MESH, 0, None
    if texture is not None:
        texels = vertices.varying["uv"] = arrays.points("uv", uv)
        if len(texels) != vertices.count:
            raise ValueError(
                f"uv has {len(texels)} rows but xy has {vertices.count}; pass one for each vertex"
            )
        slot = drawing.slot_of(check_texture(texture))
        kind, source = TEXTURED_MESH, texture.cutout.own_source
    state = drawing.begin(kind, blend, source)
    first = drawing.table.reserve(1)
    _set_vertex(drawing.table, first, 0.0, 0.0, 0.0, 0.0, tint, 0.0)
    drawing.table.repeat_last(vertices.count, vertices.with_xy())
    return state, slot, first


def stand_on_lowest(drawing: DrawList, first: int, points: NDArray[Any]) -> None:
    """If sorting, keep the records from `first` on together, at the lowest of their points."""
    if drawing.sorter is not None and len(points):
        x, y = drawing.sorter.lowest(points, drawing.stack.matrix)
        drawing.keep_together(first, x, y)


def _set_vertex(
    table: Buffer, row: int, x: float, y: float, u: float, v: float, color: int, width: float
) -> None:
    at = 8 * row
    table.floats[at], table.floats[at + 1], table.floats[at + 2], table.floats[at + 3] = x, y, u, v
    table.words[at + 4], table.floats[at + 5] = color, width
