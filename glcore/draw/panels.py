"""Textures that cover a rectangle of any size: nine-slices, and repeats."""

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
    texels_x, texels_y = texture.cutout.width, texture.cutout.height
    left, top, right, bottom = _borders(border, texels_x, texels_y)
    x, y, width, height = box
    x, y = drawing.stack.snap(x, y, 0.0, 0.0, 0.0, width, height)
    drawing.slot_of(texture)
    state = drawing.begin(SPRITE | STRETCHED | SIZED, blend, texture.cutout.own_source)
    first = drawing.quads.count
    for row in range(3):
        v, rows, down_to, down = _slice(row, height, texels_y, top, bottom, scale)
        for column in range(3):
            u, columns, across_to, across = _slice(column, width, texels_x, left, right, scale)
            if rows and columns:
                slot = drawing.slot_of(texture.region(u, v, columns, rows))
                drawing.add_quad(
                    state, x + across_to, y + down_to, 0.0, slot, across, down, color, alpha, -0.5, -0.5
                )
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
    x, y, width, height = box
    x, y = drawing.stack.snap(x, y, 0.0, 0.0, 0.0, width, height)
    slot = drawing.slot_of(texture)
    state = drawing.begin(TILED, blend, texture.cutout.own_source)
    # Whole repeats are taken out here, where there are digits to spare.
    u, v = -shift_x / scale % texture.cutout.width, -shift_y / scale % texture.cutout.height
    drawing.add_quad(state, x, y, scale, slot, width, height, color, alpha, u, v)


def _borders(border: Any, width: int, height: int) -> list[int]:
    given = border if type(border) in (int, tuple) else arrays.numbers("border", border).tolist()
    sides = given if isinstance(given, (tuple, list)) else [given] * 4
    if len(sides) != 4:
        raise ValueError(f"border is {border!r}; give one number, or (left, top, right, bottom)")
    left, top, right, bottom = texels = [arguments.whole_number("border", side) for side in sides]
    if min(left, top, right, bottom) < 0 or left + right > width or top + bottom > height:
        raise ValueError(
            f"border is {border!r}, which does not fit the {width} x {height} texture; "
            "give texels, 0 or more, so that opposite borders do not overlap"
        )
    return texels


def _slice(
    number: int, length: float, texels: int, first: int, last: int, scale: float
) -> tuple[int, int, float, float]:
    """The first texel, texel count, place and length of one of the three slices along an axis."""
    ends = (first + last) * scale
    # Borders shrink if they would overlap, and follow a negative length.
    zoom = scale * length / max(abs(length), ends) if ends > 0.0 else 0.0
    if number == 0:
        return 0, first, 0.0, first * zoom
    if number == 2:
        return texels - last, last, length - last * zoom, last * zoom
    # If the borders take the whole texture, the texel where they meet is stretched.
    return min(first, texels - 1), max(texels - first - last, 1), first * zoom, length - (first + last) * zoom
