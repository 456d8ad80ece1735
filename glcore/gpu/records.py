"""The bytes that the shaders read, declared once. GL formats and `struct` packers are derived from them."""

import struct
from collections.abc import Callable
from typing import Any

import numpy as np

# One instance. The commonest calls fill only the first fields, since each packed field costs time.
#
#   kind    xy      angle         scale_x       scale_y  extra
#   sprite  anchor  angle         scale         scale    anchor, from the centre
#   GLYPH   origin  oversampling  texel length  em size  the pen, from the origin
#   DISC    centre                radius                 stroke
#   BOX     corner  radius        width         height   stroke
#   LINE    start                 stroke                 end
QUAD = np.dtype(
    [
        ("xy", "f4", 2),
        ("angle", "f4"),
        ("slot", "u4"),
        ("state", "u4"),
        ("scale_x", "f4"),
        ("color", "u1", 4),
        ("alpha", "f4"),
        ("scale_y", "f4"),
        ("extra", "f4", 2),
    ]
)

# One mesh vertex. Without a texture, uv is (distance across, half width), from which the edge is smoothed.
VERTEX = np.dtype(
    [("xy", "f4", 2), ("uv", "f4", 2), ("color", "u1", 4), ("alpha", "f4"), ("slot", "u4"), ("state", "u4")]
)

# `state` is the row of the matrix table, shifted up by ROW_SHIFT, over these flags and one kind.
STYLED = 1  # scale_x, color and alpha are filled in
ADDITIVE = 2
STRETCHED = 4  # scale_y is filled in
SIZED = 8  # the scales are lengths, not multiples of the texture's size
KIND = 0x70
GLYPH = 0x10
SHAPE = 0x40  # The kinds with this bit have no image.
DISC, BOX, LINE = 0x50, 0x60, 0x70  # quads
SOLID, RIBBON, POLYLINE = 0x40, 0x50, 0x60  # meshes
ROW_SHIFT = 7

TABLE_WIDTH = 1024  # texels; the matrix and region tables wrap at this

SHADER_CONSTANTS = {name: value for name, value in globals().items() if name.isupper() and type(value) is int}

# A row of the matrix table is a pose, in three RGBA texels: a packed matrix, then x, y, angle and scale.
MATRIX = struct.Struct("6f8x")
pack_pose = struct.Struct(f"{MATRIX.size}s4f").pack


def packer(layout: np.dtype[Any], last: str) -> Callable[..., bytes]:
    """A function that packs a record's fields up to `last`, leaving the rest zero. It refuses non-numbers."""
    names = layout.names or ()
    codes = ""
    for name in names[: names.index(last) + 1]:
        field = layout[name]
        codes += (
            f"{field.itemsize // field.base.itemsize}{'s' if field.base == np.uint8 else field.base.char}"
        )
    return struct.Struct(f"{codes}{layout.itemsize - struct.calcsize(codes)}x").pack
