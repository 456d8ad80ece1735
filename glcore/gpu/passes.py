"""Draws one surface on another, through `pass.frag`."""

import struct
from typing import NamedTuple

import moderngl

from glcore.geometry.affine import Rectangle
from glcore.gpu.device import Device
from glcore.gpu.programs import Program
from glcore.gpu.records import COVERAGE_UNIT, IMAGE_UNIT
from glcore.gpu.textures import Surface, Target

_pack = struct.Struct("3f4x20f2f8x6f8x").pack
_NO_DETAILS = (0.0,) * 6


class Plane(NamedTuple):
    """The part of a surface that holds a layer. Each of its texels is `shrink` device pixels wide."""

    surface: Surface
    box: Rectangle
    shrink: int = 1


def draw_pass(
    device: Device,
    program: Program,
    source: Plane,
    target: Target,
    quad: tuple[float, ...],
    *,
    shrink: int = 1,
    gains: tuple[float, float] = (1.0, 1.0),
    details: tuple[float, ...] = _NO_DETAILS,
    mask: Surface | None = None,
) -> None:
    """Draw on `target`, which must be bound. `quad` is a corner and two sides, in its texels."""
    source.surface.sample_from(IMAGE_UNIT, True)
    if mask is not None:
        mask.sample_from(COVERAGE_UNIT, True)
    values = _pack(
        *quad[:2], shrink / source.shrink, *quad[2:], *target.placement, *_sampling(source.surface),
        *source.box, *_sampling(mask or source.surface), *gains, *(details + _NO_DETAILS)[:6],
    )  # fmt: skip
    program.set("glc_pass", values)
    if None not in program.arrays:
        program.arrays[None] = device.gl.vertex_array(program.gl, [])
    program.arrays[None].render(moderngl.TRIANGLE_STRIP, 4)


def quad_over(box: Rectangle) -> tuple[float, ...]:
    """A box as a corner and two sides."""
    left, top, right, bottom = box
    return left, top, right - left, 0, 0, bottom - top


def _sampling(surface: Surface) -> tuple[float, ...]:
    return (*surface.origin, 1 / surface.size[0], 1 / surface.size[1])
