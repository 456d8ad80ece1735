"""Blend factors for premultiplied colour."""

from typing import Any

from moderngl import DST_COLOR, ONE, ONE_MINUS_SRC_ALPHA, ONE_MINUS_SRC_COLOR, ZERO

# Source and destination factors for colour, then for alpha. "add" is "alpha" with a source alpha of 0.
FACTORS: dict[str, Any] = {
    "alpha": (ONE, ONE_MINUS_SRC_ALPHA, ONE, ONE_MINUS_SRC_ALPHA),
    "multiply": (DST_COLOR, ONE_MINUS_SRC_ALPHA, ZERO, ONE),
    "screen": (ONE, ONE_MINUS_SRC_COLOR, ONE, ONE_MINUS_SRC_ALPHA),
    "erase": (ZERO, ONE_MINUS_SRC_ALPHA, ZERO, ONE_MINUS_SRC_ALPHA),
    "sum": (ONE, ONE, ONE, ONE),
    "replace": (ONE, ZERO, ONE, ZERO),
}
