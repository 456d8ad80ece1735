"""The layout of a node's record: everything that drawing needs to know of it, apart from x, y and angle.

A record is an `array` of doubles, so one `bytes.join` turns a whole tree's records into a NumPy table.
"""

from array import array
from math import nan

FIELDS = 13
(
    SCALE_X,
    SCALE_Y,
    ALPHA,
    VISIBLE,
    DEPTH,
    CHILDREN,
    KIND,
    TEXTURE,  # its id()
    COLOR,  # the four bytes as one big-endian number
    ANCHOR_X,
    ANCHOR_Y,
    WIDTH,  # NaN for the texture's own
    HEIGHT,
) = range(FIELDS)

# Kinds. A sprite's is SPRITE plus the id() of its blend, so neighbours of one kind can share a call.
EMPTY, PAINTS_ITSELF, SPRITE = range(3)

_DEFAULTS = array("d", [1, 1, 1, 1, 0, 0, EMPTY, 0, 0xFFFFFFFF, 0.5, 0.5, nan, nan]).tobytes()


def new_record() -> "array[float]":
    return array("d", _DEFAULTS)


class Changes:
    """What has changed in a tree since it was last drawn. Its nodes all share one."""

    __slots__ = ("records", "sprites", "structure")

    def __init__(self) -> None:
        self.structure = True
        self.records = True  # in the fields that every node has
        self.sprites = True  # in the fields that only sprites use
