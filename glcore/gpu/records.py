"""The bytes that the shaders read, declared once. GL's formats and GLSL's constants derive from them."""

import numpy as np

# One instance: everything that is drawn is a run of these.
#
#   kind    xy        angle         slot          scale_x       scale_y  extra
#   SPRITE  position  angle         region        scale         scale    anchor, from the centre
#   TILED   corner    scale         region        width         height   first texel
#   GLYPH   origin    oversampling  region        texel length  snapped  the pen, from the origin
#   DISC    centre                                radius                 stroke
#   ELLIPSE centre                                x radius      y radius stroke
#   BOX     corner    radius                      width         height   stroke
#   LINE    start                                 stroke                 end
#   FILL    pixel     1 if sideways first column  length        columns
#   RIBBON                          first vertex
#   MESH    corners   first vertex  region                               corners
#
# For a shape or a fill, `data` is the table's row of its gradient, or 0.
QUAD = np.dtype(
    [
        ("xy", "f4", 2),
        ("angle", "f4"),
        ("slot", "u4"),
        ("state", "u4"),
        ("scale_x", "f4"),
        ("scale_y", "f4"),
        ("color", "u4"),
        ("alpha", "f4"),
        ("extra", "f4", 2),
        ("flash", "f4"),
        ("data", "f4"),
    ]
)
QUAD_WORDS = QUAD.itemsize // 4
# A row of the table is a vertex, or else a matrix's six numbers. A ribbon's uv is the way to one side of it.
# A gradient is a row with its origin, axis and number of stops (negative if radial), and then a row for each.
TABLE_ROW = np.dtype([("xy", "f4", 2), ("uv", "f4", 2), ("color", "u4"), ("width", "f4"), ("unused", "V8")])
POINT = np.dtype([("xy", "f4", 2)])
# Two columns of a fill's strip, with a byte for each row.
COVERAGE_TEXEL = np.dtype([("columns", "u1", (2, 8))])

# `state` is the matrix's row in the table, shifted up by ROW_SHIFT, over one kind and these flags.
KINDS = (
    "SPRITE",
    "GLYPH",
    "TILED",
    "TEXTURED_MESH",
    "MESH",
    "RIBBON",
    "FILL",
    "DISC",
    "BOX",
    "LINE",
    "ELLIPSE",
)
SPRITE, GLYPH, TILED, TEXTURED_MESH, MESH, RIBBON, FILL, DISC, BOX, LINE, ELLIPSE = range(len(KINDS))
# What a program may have to draw. A batch has a bit for each.
FEATURES = (*KINDS, "FLASHES", "GRADIENTS")
FLASHES, GRADIENTS = range(len(KINDS), len(FEATURES))
KIND = 0x0F
ADDITIVE = 0x10
STRETCHED = 0x20  # scale_y is filled in
SIZED = 0x40  # the scales are lengths, not multiples of the texture's size
ROW_SHIFT = 7

ORIGIN_BIAS = 32_768  # lets a glyph's origin be stored without a sign
TABLE_WIDTH = 2048  # texels; the tables wrap at this
PAGE_SIDE = 2048  # of the atlas; the largest that every ES 3.0 driver allows
BANK_PAGES, MAX_BANKS = 4, 10
# Texture units. Unit 0 is left to moderngl, which binds whatever it makes or writes.
IMAGE_UNIT, TABLE_UNIT, REGIONS_UNIT, COVERAGE_UNIT, FIRST_BANK_UNIT = range(1, 6)
FIRST_EFFECT_UNIT = FIRST_BANK_UNIT + MAX_BANKS

SHADER_CONSTANTS = {name: value for name, value in globals().items() if name.isupper() and type(value) is int}
