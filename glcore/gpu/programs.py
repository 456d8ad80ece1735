"""Linked programs, and the cache of them that each context keeps."""

from typing import Any

import moderngl

from glcore.base.errors import GlcoreError
from glcore.gpu import records
from glcore.gpu.glsl import Variant, explain, sources

_KEPT_PROGRAMS = 128
_SAMPLERS = {
    "glc_image": records.IMAGE_UNIT,
    "glc_mask": records.COVERAGE_UNIT,
    "glc_table": records.TABLE_UNIT,
    "glc_regions": records.REGIONS_UNIT,
    "glc_coverage": records.COVERAGE_UNIT,
    **{f"glc_bank{number}": records.FIRST_BANK_UNIT + number for number in range(records.MAX_BANKS)},
}


class Program:
    """A linked program, with the vertex arrays that feed it."""

    def __init__(self, linked: moderngl.Program) -> None:
        self.gl: Any = linked
        # Mesa can list an input that it has optimised away, with no location. moderngl would still bind it.
        vars(self.gl)["_attribute_types"].pop(-1, None)
        self.arrays: dict[object, moderngl.VertexArray] = {}
        self.uniforms: dict[str, Any] = {
            name: self.gl[name] for name in self.gl if isinstance(self.gl[name], moderngl.Uniform)
        }
        self._values: dict[str, bytes] = {}
        for name in self.uniforms.keys() & _SAMPLERS:
            self.uniforms[name].value = _SAMPLERS[name]

    def set(self, name: str, value: bytes) -> None:
        """Write a uniform, if the program uses it and it has changed."""
        if self._values.get(name) != value:
            self._values[name] = value
            if uniform := self.uniforms.get(name):
                # A driver may drop the unused end of an array.
                uniform.write(value[: uniform.array_length * uniform.element_size])

    def forget(self, geometry: object) -> None:
        """Free the vertex array that reads `geometry`."""
        if (array := self.arrays.pop(geometry, None)) is not None:
            array.release()

    def forget_arrays(self) -> None:
        """Free every vertex array."""
        while self.arrays:
            self.arrays.popitem()[1].release()

    def release(self) -> None:
        """Free the GL objects."""
        self.forget_arrays()
        self.gl.release()


class Programs:
    """A context's programs, compiled on first use."""

    def __init__(self, gl: moderngl.Context, api: str, grid: float) -> None:
        self._gl, self._api, self._grid = gl, api, grid
        self._takes_es_too = api == "gl" and "GL_ARB_ES3_compatibility" in gl.extensions
        self._programs: dict[tuple[Any, ...], Program] = {}

    def get(self, variant: tuple[Any, ...]) -> Program:
        """The program for a Variant's fields. A mistake in its effect raises an error that shows the line."""
        program = self._programs.pop(variant, None) or self._compile(Variant(*variant))
        self._programs[variant] = program
        if len(self._programs) > _KEPT_PROGRAMS:
            self._programs.pop(next(iter(self._programs))).release()
        return program

    def uniforms_if_compiled(self, variant: Variant) -> dict[str, Any] | None:
        """A program's uniforms, if they can be had with no GL call."""
        program = self._programs.get(variant)
        return program.uniforms if program else None

    def forget_arrays(self) -> None:
        """Free every vertex array, and keep the programs for the next canvas."""
        for program in self._programs.values():
            program.forget_arrays()

    def forget_effects(self) -> None:
        """Free the programs that hold users' shaders."""
        for variant in [variant for variant in self._programs if Variant(*variant).effect]:
            self._programs.pop(variant).release()

    def release(self) -> None:
        """Free the GL objects."""
        while self._programs:
            self._programs.popitem()[1].release()

    def _compile(self, variant: Variant) -> Program:
        is_new_effect = variant.effect and all(
            Variant(*old).effect != variant.effect for old in self._programs
        )
        try:
            if is_new_effect and self._takes_es_too:
                # Desktop GLSL forgives more, such as 2 for 2.0. The author should hear of it before a player.
                smallest = Variant(layer_pass="COPY", effect=variant.effect)
                self._gl.program(*sources(smallest, "gles", self._grid)).release()
            return Program(self._gl.program(*sources(variant, self._api, self._grid)))
        except moderngl.Error as error:
            raise GlcoreError(explain(str(error), variant.effect)) from None
