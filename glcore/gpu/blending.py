"""Blend factors for premultiplied colour."""

from typing import Any

from moderngl import DST_COLOR, ONE, ONE_MINUS_SRC_ALPHA, ONE_MINUS_SRC_COLOR, ZERO

from glcore.gpu.device import Device

# Source and destination factors for colour, then for alpha. "add" is "alpha" with a source alpha of 0.
_FACTORS: dict[str, Any] = {
    "alpha": (ONE, ONE_MINUS_SRC_ALPHA, ONE, ONE_MINUS_SRC_ALPHA),
    "multiply": (DST_COLOR, ONE_MINUS_SRC_ALPHA, ZERO, ONE),
    "screen": (ONE, ONE_MINUS_SRC_COLOR, ONE, ONE_MINUS_SRC_ALPHA),
    "erase": (ZERO, ONE_MINUS_SRC_ALPHA, ZERO, ONE_MINUS_SRC_ALPHA),
    "sum": (ONE, ONE, ONE, ONE),
    "replace": (ONE, ZERO, ONE, ZERO),
}


def set_blend(device: Device, blend: str) -> None:
    """Choose how later draws mix with what is there."""
    if blend != device.blend:
        device.blend, device.gl.blend_func = blend, _FACTORS[blend]
