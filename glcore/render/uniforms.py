"""Checks the values given for a shader's uniforms, and packs them."""

from collections.abc import Callable
from typing import Any

import numpy as np

from glcore.base.arrays import numbers
from glcore.base.color import rgba
from glcore.draw.commands import Effect
from glcore.gpu.programs import Program
from glcore.gpu.records import FIRST_EFFECT_UNIT
from glcore.images.sources import View
from glcore.images.texture import Texture
from glcore.render.shader import Shader

_SAMPLER_2D = 0x8B5E


def make_effect(
    shader: Shader, given: dict[str, Any], program: Program, resolve: Callable[[Texture], View]
) -> Effect:
    """Capture a value for every uniform. One that is given none is zero, whatever an earlier draw set."""
    values = shader._defaults | given
    if unknown := values.keys() - shader._declared - program.uniforms.keys():
        declared = ", ".join(sorted(shader._declared)) or "none"
        raise ValueError(f"the shader has no uniform {min(unknown)!r}; it declares {declared}")
    packed: list[tuple[str, bytes]] = []
    images: list[View] = []
    for name, uniform in program.uniforms.items():
        if name.startswith("glc_"):
            continue
        if uniform.gl_type == _SAMPLER_2D:
            packed.append((name, np.int32(FIRST_EFFECT_UNIT + len(images)).tobytes()))
            images.append(_whole_image(name, values.get(name), resolve))
        else:
            packed.append((name, _pack(name, values.get(name), uniform)))
    return Effect(shader.source, tuple(packed), tuple(images))


def _whole_image(name: str, value: object, resolve: Callable[[Texture], View]) -> View:
    if not isinstance(value, Texture):
        raise TypeError(f"the uniform {name} is {value!r}; a sampler2D takes a Texture")
    view = resolve(value)
    if value.size != view.source.size:
        raise ValueError(f"the uniform {name} is a region; a sampler2D takes a whole texture")
    return view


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
