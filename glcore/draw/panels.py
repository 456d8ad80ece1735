"""Textures that cover a rectangle of any size: nine-slices, and repeats."""

from itertools import accumulate
from typing import Any

from glcore.base import arguments, arrays
from glcore.draw.draw_list import DrawList
from glcore.gpu.records import SIZED, SPRITE, STRETCHED, TILED
from glcore.images.texture import Texture


def add_nine_slice(
    drawing: DrawList,
    texture: Texture,
    box: tuple[float, float, float, float],
    border: Any,
    scale: float,
    color: int,
    alpha: float,
    blend: Any,
) -> None:
    """Nine sprites: corners that keep their size, and edges and a middle that stretch between them."""
    left, top, right, bottom = _borders(border, texture)
    x, y, width, height = _snapped(drawing, box)
    drawing.slot_of(texture)
    state = drawing.begin(SPRITE | STRETCHED | SIZED, blend, texture.cutout.own_source)
    first, columns = drawing.quads.count, _slices(x, width, texture.width, left, right, scale)
    for v, rows, place_y, down in _slices(y, height, texture.height, top, bottom, scale):
        for u, texels, place_x, across in columns:
            slot = drawing.slot_of(texture.region(u, v, texels, rows))
            drawing.add_quad(state, place_x, place_y, 0.0, slot, across, down, color, alpha, -0.5, -0.5)
    drawing.keep_together(first, x, y)


def add_tiled(
    drawing: DrawList,
    texture: Texture,
    box: tuple[float, float, float, float],
    offset: Any,
    scale: float,
    color: int,
    alpha: float,
    blend: Any,
) -> None:
    """One record, which the shader wraps."""
    shift_x, shift_y = arguments.pair("offset", offset)
    if not scale > 0.0:
        raise ValueError(f"scale is {scale}; it must be over 0")
    x, y, width, height = _snapped(drawing, box)
    slot = drawing.slot_of(texture)
    state = drawing.begin(TILED, blend, texture.cutout.own_source)
    # Whole repeats are taken out here, where there are digits to spare.
    u, v = -shift_x / scale % texture.width, -shift_y / scale % texture.height
    drawing.add_quad(state, x, y, scale, slot, width, height, color, alpha, u, v)


def _snapped(drawing: DrawList, box: tuple[float, float, float, float]) -> tuple[float, float, float, float]:
    x, y, width, height = box
    return (*drawing.stack.snap(x, y, 0.0, 0.0, 0.0, width, height), width, height)


def _borders(border: Any, texture: Texture) -> list[int]:
    given = border if type(border) in (int, tuple) else arrays.numbers("border", border).tolist()
    sides = given if isinstance(given, (tuple, list)) else [given] * 4
    if len(sides) != 4:
        raise ValueError(f"border is {border!r}; give one number, or (left, top, right, bottom)")
    left, top, right, bottom = texels = [arguments.whole_number("border", side) for side in sides]
    if min(texels) < 0 or left + right > texture.width or top + bottom > texture.height:
        raise ValueError(
            f"border is {border!r}, which does not fit the {texture.width} x {texture.height} texture; "
            "give texels, 0 or more, so that opposite borders do not overlap"
        )
    return texels


def _slices(
    start: float, length: float, texels: int, first: int, last: int, scale: float
) -> list[tuple[int, int, float, float]]:
    """Along one axis, the first texel, texel count, place and length of each slice that shows."""
    ends = (first + last) * scale
    # Borders shrink if they would overlap, and follow a negative length.
    zoom = scale * length / max(abs(length), ends) if ends and length else 0.0
    lengths = first * zoom, length - (first + last) * zoom, last * zoom
    # If the borders take the whole texture, the texel where they meet is stretched.
    sources = (0, first), (min(first, texels - 1), max(texels - first - last, 1)), (texels - last, last)
    return [
        (*source, place, span)
        for source, place, span in zip(sources, accumulate(lengths, initial=start), lengths, strict=False)
        if source[1] and span
    ]
