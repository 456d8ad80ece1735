"""Ready-made shaders for `gfx.shader` and `gfx.layer`. `using` gives one other defaults."""

from importlib.resources import files
from typing import Any

from glcore.render.shader import Shader

__all__ = ["BLOOM", "BLUR", "CRT", "FLASH"]


def _load(name: str, **defaults: Any) -> Shader:
    return Shader((files("glcore.shaders") / "effects" / f"{name}.glsl").read_text("utf-8"), **defaults)


FLASH = _load("flash", tint="white", amount=1.0).spreading(0)
BLUR = _load("blur", radius=4.0)
BLOOM = _load("bloom", radius=12.0, threshold=0.5, strength=0.9)
BLUR.passes, BLOOM.passes = "blur", "bloom"
CRT = _load("crt", curve=0.06, lines=0.35, vignette=0.35)
