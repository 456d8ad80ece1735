"""Checks the values given for a shader's uniforms, and packs them."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

import numpy as np

from glcore.base import arguments
from glcore.base.arrays import numbers
from glcore.base.color import rgba
from glcore.draw.commands import Blur, Effect
from glcore.gpu.glsl import Variant
from glcore.gpu.records import FIRST_EFFECT_UNIT
from glcore.images.sources import View
from glcore.images.texture import Texture
from glcore.render.shader import Shader

if TYPE_CHECKING:
    from glcore.render.canvas import Canvas

_SAMPLER_2D = 0x8B5E
_MOST_RADIUS = 1e4
_BLUR_REACH = 1.5  # in radii: past this, a blur has faded out


def make_effect(gfx: Canvas, shader: Shader, given: dict[str, Any], layer_pass: str = "") -> Effect:
    """Capture a value for every uniform. One that is given none is zero, whatever an earlier draw set."""
    renderer, drawing = gfx._renderer, gfx.drawing
    variant = Variant(effect=shader.source)
    if layer_pass:
        variant = Variant(0, False, 0, effect=shader.source, layer_pass=layer_pass)
    uniforms = renderer.device.programs.uniforms_if_compiled(variant)
    if uniforms is None:
        with renderer.device.open():
            uniforms = renderer.device.programs.get(variant).uniforms
    values = _values(shader, given, uniforms)
    packed: list[tuple[str, bytes]] = []
    images: list[View] = []
    for name, uniform in uniforms.items():
        if name.startswith("glc_"):
            continue
        value = values.get(name)
        if uniform.gl_type != _SAMPLER_2D:
            packed.append((name, _pack(name, value, uniform)))
        elif isinstance(value, Texture):
            packed.append((name, np.int32(FIRST_EFFECT_UNIT + len(images)).tobytes()))
            view = renderer.resolve(value)
            renderer.residency.follow(view.source)  # A write to it must wait for what is queued.
            drawing.keep(view)
            images.append(view)
        else:
            raise TypeError(f"the uniform {name} is {value!r}; a sampler2D takes a Texture")
    drawing.refuse_feedback([view.source for view in images])
    return Effect(shader.source, tuple(packed), tuple(images))


def layer_effect(gfx: Canvas, shader: Any) -> tuple[Effect | Blur, float]:
    """One of a layer's effects, and how far it may spread."""
    if not isinstance(shader, Shader):
        raise TypeError(
            f"effects holds {shader!r}; each must be a Shader, such as effects.BLUR.using(radius=8)"
        )
    if not shader.passes:
        return make_effect(gfx, shader, {}, "COPY"), _spread_of(shader)
    values = {name: arguments.number(name, value) for name, value in _values(shader, {}, {}).items()}
    radius = min(abs(values.pop("radius")), _MOST_RADIUS)
    radius = 0.0 if math.isnan(radius) else radius
    return Blur(radius, **values), _BLUR_REACH * radius + 2


def _spread_of(shader: Shader) -> float:
    spread = shader._spread
    if isinstance(spread, str):
        spread = abs(arguments.number(f"the uniform {spread}", shader._defaults.get(spread, 0)))
    return math.inf if spread is None or math.isnan(spread) else spread


def _values(shader: Shader, given: dict[str, Any], uniforms: dict[str, Any]) -> dict[str, Any]:
    values = shader._defaults | given
    if unknown := values.keys() - shader._declared - uniforms.keys():
        declared = ", ".join(sorted(shader._declared)) or "none"
        raise ValueError(f"the shader has no uniform {min(unknown)!r}; it declares {declared}")
    return values


def _pack(name: str, value: Any, uniform: Any) -> bytes:
    count = uniform.dimension * uniform.array_length
    dtype = np.dtype(uniform.fmt[-1])
    if value is None:
        return bytes(count * dtype.itemsize)
    if isinstance(value, str) and count in (3, 4):
        value = [channel / 255 for channel in rgba(value)[:count]]
    array = numbers(f"the uniform {name}", value)
    # A driver may drop the unused end of an array.
    if array.size < count or (array.size > count and uniform.array_length == 1):
        raise ValueError(f"the uniform {name} takes {count} numbers, but {array.size} were given")
    return array.astype(dtype).ravel()[:count].tobytes()
