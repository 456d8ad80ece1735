"""Many sprites or circles from arrays: one record, repeated with the fields that vary."""

from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from glcore.base import arguments, arrays
from glcore.draw import shapes
from glcore.draw.columns import Columns
from glcore.draw.draw_list import DrawList
from glcore.gpu.records import SIZED, SPRITE, STRETCHED
from glcore.images.sources import Source
from glcore.images.texture import check_texture

_PICKED_AT_ONCE = 16_384


def add_circles(
    drawing: DrawList, xy: Any, radius: Any, stroke: float, color: Any, alpha: Any, blend: Any
) -> None:
    """A circle at each row of `xy`."""
    columns = Columns(arrays.points("xy", xy))
    if drawing.stack.grid is not None:
        _snap(drawing, columns, 0.0, 0.0)
    reach = columns.length("radius", "scale_x", radius)
    shapes.add_circle(drawing, 0.0, 0.0, reach, stroke, columns.color(color), columns.alpha(alpha), blend)
    drawing.repeat_quad(columns.count, columns.with_xy())


def add_sprites(
    drawing: DrawList,
    textures: Any,
    index: Any,
    xy: Any,
    angle: Any,
    scale: Any,
    size: Any,
    anchor: Any,
    color: Any,
    alpha: Any,
    blend: Any,
    flash: Any,
    data: Any,
) -> None:
    """A sprite at each row of `xy`."""
    columns = Columns(arrays.points("xy", xy))
    turn, opacity = columns.angle(angle), columns.alpha(alpha)
    tint = 0xFFFFFFFF if color is None else columns.color(color)
    kind, scale_x, scale_y = _extent(columns, scale, size)
    whiteness, number = columns.number("flash", "flash", flash), columns.number("data", "data", data)
    if "flash" in columns.varying:
        whiteness = 1.0  # The rows' own replace it, but the batch must be ready for them.
    if drawing.stack.grid is not None:
        across = columns.varying.get("scale_x", scale_x)
        _snap(
            drawing, columns, across, columns.varying.get("scale_y", scale_y) if kind & STRETCHED else across
        )
    shift_x = shift_y = 0.0
    if anchor is not None:
        shifts = arrays.one_or_each("anchor", anchor, columns.count, (2,)) - 0.5
        if shifts.ndim == 2:
            columns.varying["extra"] = shifts
        else:
            shift_x, shift_y = arguments.pair("anchor", shifts)
    for count, slot, source, varying in _stretches(drawing, columns, textures, index):
        state = drawing.begin(kind, blend, source)
        drawing.add_quad(state, 0.0, 0.0, turn, slot, scale_x, scale_y, tint, opacity, shift_x, shift_y)
        drawing.mark_sprite(whiteness, number)
        drawing.repeat_quad(count, varying)


def _snap(drawing: DrawList, columns: Columns, scale_x: Any, scale_y: Any) -> None:
    """Move rows onto the grid, as `MatrixStack.snap` would. A tie stays, since it may be an odd width."""
    assert drawing.stack.grid is not None
    local = drawing.stack.grid.times(drawing.stack.matrix)
    if local.is_rotated():
        return
    xy = columns.xy = columns.xy.astype(float)
    with np.errstate(all="ignore"):
        for along, zoom, shift, scale in zip(
            xy.T, (local.a, local.d), (local.tx, local.ty), (scale_x, scale_y), strict=True
        ):
            place, texel = along * zoom + shift, np.multiply(scale, zoom)
            gap = np.rint(place) - place
            along += np.where((abs(gap) < 0.5) & (abs(texel - np.rint(texel)) < 1e-6), gap / zoom, 0.0)


def _extent(columns: Columns, scale: Any, size: Any) -> tuple[int, float, float]:
    """The kind of record, with the flags that say how to read its scales, and the scales that rows share."""
    across = down = scale
    if isinstance(scale, tuple):
        across, down = arguments.pair("scale", scale)
    elif not isinstance(scale, (int, float)):
        across = down = scales = arrays.numbers("scale", scale)
        if scales.ndim == 2:
            across, down = arrays.one_or_each("scale", scales, columns.count, (2,)).T
        elif scales.shape == (2,) and columns.count != 2:
            raise ValueError(
                f"scale has 2 values but there are {columns.count} rows; a pair is (x, y) or [[x, y]]"
            )
    kind = SPRITE
    if size is not None:
        width, height = arrays.one_or_each("size", size, columns.count, (2,)).T
        across = arrays.one_or_each("scale", across, columns.count, ()) * 1.0 * width
        down = arrays.one_or_each("scale", down, columns.count, ()) * 1.0 * height
        kind |= SIZED
    if across is down:
        return kind, columns.number("scale", "scale_x", across), 0.0
    return (
        kind | STRETCHED,
        columns.number("scale", "scale_x", across),
        columns.number("scale", "scale_y", down),
    )


def _stretches(
    drawing: DrawList, columns: Columns, textures: Any, index: Any
) -> list[tuple[int, int, Source | None, dict[str, NDArray[Any]]]]:
    """The count, slot, source and columns of each stretch of rows that can share a batch."""
    slots, sources, varying = [], [], columns.with_xy()
    for given in textures if isinstance(textures, (list, tuple)) else [textures]:
        texture = check_texture(given)
        slots.append(drawing.slot_of(texture))
        sources.append(texture.cutout.own_source)
    if not slots:
        raise ValueError("the list of textures is empty; give at least one")
    if index is None:
        if len(slots) > 1:
            raise ValueError(
                f"there are {len(slots)} textures but no index; pass index=, with one number for each row"
            )
        return [(columns.count, slots[0], sources[0], varying)]
    picks = arrays.one_or_each(
        "index", arrays.indices("index", index, len(slots), "textures"), columns.count, ()
    )
    if picks.ndim == 0:
        return [(columns.count, slots[picks], sources[picks], varying)]
    varying["slot"] = _picked(np.array(slots, np.uint32), picks)
    if sources.count(sources[0]) == len(sources) or not columns.count:
        return [(columns.count, 0, sources[0], varying)]
    # Textures outside the atlas cannot share a batch.
    drawing.refuse_feedback(sources)
    changes = np.flatnonzero(np.diff(np.take([id(source) for source in sources], picks))) + 1
    return [
        (
            end - first,
            0,
            sources[picks[first]],
            {name: rows[first:end] for name, rows in varying.items()},
        )
        for first, end in pairwise([0, *changes.tolist(), columns.count])
    ]


def _picked(slots: NDArray[np.uint32], picks: NDArray[Any]) -> NDArray[np.uint32]:
    # NumPy widens the picks to eight bytes first. A part at a time, that copy stays in the cache.
    picked = np.empty(len(picks), np.uint32)
    for first in range(0, len(picks), _PICKED_AT_ONCE):
        part = slice(first, first + _PICKED_AT_ONCE)
        slots.take(picks[part], out=picked[part], mode="wrap")  # the quickest; none is out of range
    return picked
