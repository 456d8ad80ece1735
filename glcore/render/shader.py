"""Users' fragment effects."""

import re
from copy import copy
from typing import Any, Self

from glcore.base import arguments

_COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)


class Shader:
    """GLSL ES 3.00 source that defines `vec4 effect(vec4 color, vec2 uv)`, for `gfx.shader`.

    `color` is the fragment as it would be drawn, and the result replaces it; both have straight alpha. `uv`
    runs from (0, 0) at the top left of the sprite or shape to (1, 1). `color_at(uv)` gives the colour
    elsewhere on the sprite, and `texture_size()` its size in texels. Keywords give the uniforms' defaults.
    """

    passes = ""  # "blur" or "bloom", for the ready effects that a layer runs in several cheap passes

    def __init__(self, source: str, **defaults: Any) -> None:
        if not isinstance(source, str):
            raise TypeError(f"a shader's source is a str, not {type(source).__name__}; read the file first")
        code = _COMMENT.sub(" ", source)
        if not re.search(r"\bvec4\s+effect\s*\(", code):
            raise ValueError("the shader's source must define vec4 effect(vec4 color, vec2 uv)")
        if found := re.search(r"\buniform\b[^;=]*?(\w+)\s*=", code):
            raise ValueError(
                f"GLSL ES cannot give a uniform a value; pass Shader(source, {found[1]}=...) instead"
            )
        # The loader supplies the version. Blanking the line keeps the others' numbers.
        lines = source.removeprefix("\ufeff").splitlines()
        self.source = "\n".join("" if re.match(r"\s*#\s*version\b", line) else line for line in lines)
        self._defaults = defaults
        self._spread: float | str | None = None
        # The driver forgets uniforms that have no effect, but setting one is no mistake.
        self._declared = frozenset(
            name
            for names in re.findall(r"\buniform\s+(?:(?:low|medium|high)p\s+)?\w+\s+([^;]+);", code)
            for name in re.findall(r"(?:^|,)\s*(\w+)", names)
        )

    def using(self, **uniforms: Any) -> Self:
        """A copy with other defaults, for a layer's `effects`. It shares the compiled program."""
        twin = copy(self)
        twin._defaults = self._defaults | uniforms
        return twin

    def spreading(self, reach: float | str) -> Self:
        """A copy that promises to draw no further than this past what is on a layer, which can then be small.

        `reach` is in logical pixels, or names the uniform that holds it.
        """
        if isinstance(reach, str) and reach not in self._declared:
            raise ValueError(f"reach is {reach!r}; give logical pixels, or the name of one of the uniforms")
        twin = copy(self)
        twin._spread = reach if isinstance(reach, str) else arguments.length("reach", reach)
        return twin
