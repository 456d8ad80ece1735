"""Compiles the shader files, as GLSL 3.30 or GLSL ES 3.00, in the variants that batches ask for."""

import re
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import moderngl

from glcore.base.errors import GlcoreError
from glcore.gpu import records

_KEPT_PROGRAMS = 128
HEADERS = {
    # GLSL 3.30 lacks ES's packHalf2x16 and its kin, and takes the names noise1 to noise4.
    "gl": "#version 330 core\n#extension GL_ARB_shading_language_packing : enable\n"
    + "".join(f"#define noise{size} glc_noise{size}\n" for size in range(1, 5)),
    "gles": "#version 300 es\nprecision highp float;\nprecision highp int;\n",
}
_SAMPLERS = {
    "glc_image": records.IMAGE_UNIT,
    "glc_mask": records.COVERAGE_UNIT,
    "glc_table": records.TABLE_UNIT,
    "glc_regions": records.REGIONS_UNIT,
    "glc_coverage": records.COVERAGE_UNIT,
    **{f"glc_bank{number}": records.FIRST_BANK_UNIT + number for number in range(records.MAX_BANKS)},
}
EVERY_KIND = (1 << len(records.FEATURES)) - 1
PASSES = ("COPY", "MASKED", "WINDOW", "BLUR", "BRIGHT")
# The effect's lines are numbered from here, which tells them from ours in any driver's log.
_EFFECT_LINE = 10_000
_CALL_EFFECT = "highp vec4 glc_call(highp vec4 glc_c, highp vec2 glc_uv) { return effect(glc_c, glc_uv); }\n"
_CONTINUED_LINES = re.compile(r"^(?:.*\\\n)+.*", re.MULTILINE)
_LOG_LINE = re.compile(r"^(?:ERROR: )?\d+[:(](\d+)\)?(?:\(\d+\))? ?: ?(.*)$", re.MULTILINE)


class Variant(NamedTuple):
    """What a batch needs of its program."""

    kinds: int = EVERY_KIND  # a bit for each of the FEATURES
    hard_texels: bool = True
    banks: int = 1  # of the atlas; 0 for a texture of its own
    mipmaps: bool = False
    replace: bool = False
    effect: str = ""
    layer_pass: str = ""  # one of PASSES, for a program that draws a layer rather than records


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


def sources(variant: Variant, api: str, grid: float) -> tuple[str, str]:
    """A program's vertex and fragment shaders."""
    features = {name: variant.kinds >> kind & 1 for kind, name in enumerate(records.FEATURES)}
    features |= {name: int(name == variant.layer_pass) for name in PASSES}
    features |= {name.upper(): int(bool(value)) for name, value in variant._asdict().items()}
    defines = "".join(f"#define GLC_{name} {value}\n" for name, value in features.items())
    defines += shader_file("features.glsl")
    constants = "".join(
        f"const uint {name} = {value}u;\n" for name, value in records.SHADER_CONSTANTS.items()
    )
    constants += f"const float GRID = {grid};\n"
    vertex, fragment = defines + constants, defines + shader_file("calling.glsl")
    if variant.layer_pass:
        vertex, fragment = vertex + shader_file("pass.vert"), fragment + shader_file("pass.frag")
    else:
        vertex += shader_file("tables.glsl") + shader_file("quad.vert")
        fragment += f"const int glc_table_width = {records.TABLE_WIDTH};\n"
        fragment += _atlas_sampler(variant.banks) + shader_file("paint.frag")
    if variant.effect:
        fragment += f"#line {_EFFECT_LINE + 1}\n{_joined(variant.effect)}\n{_CALL_EFFECT}"
    return HEADERS[api] + vertex, HEADERS[api] + fragment


@cache
def shader_file(name: str) -> str:
    """The text of one of glcore's shaders."""
    return (files("glcore.shaders") / name).read_text("utf-8")


def explain(log: str, source: str) -> str:
    """A driver's log, cut down to the user's own lines."""
    lines = source.splitlines()
    faults = [
        f"line {number}: {message}\n    {lines[number - 1].strip()}"
        for found, message in _LOG_LINE.findall(log)
        if (number := min(int(found) - _EFFECT_LINE, len(lines))) > 0
    ]
    return "the shader does not compile:\n" + ("\n".join(faults[:3]) or log.strip())


def _joined(source: str) -> str:
    """GLSL 3.30 cannot continue a line with a backslash. Blank lines keep the later ones' numbers."""
    return _CONTINUED_LINES.sub(lambda run: run[0].replace("\\\n", "") + "\n" * run[0].count("\n"), source)


def _atlas_sampler(banks: int) -> str:
    """GLSL that reads any page. It is written out because ES cannot index samplers by a variable."""
    samplers, cases = "", "return vec4(0.0);"
    for number in range(banks):
        first = number * records.BANK_PAGES
        samplers += f"uniform mediump sampler2DArray glc_bank{number};\n"
        place = f"vec3(point / {records.PAGE_SIDE}.0, page - {first}.0)"
        read = f"return textureLod(glc_bank{number}, {place}, 0.0);"
        cases = f"if (page >= {first}.0) {read} {cases}" if number else read
    return f"{samplers}vec4 glc_atlas(vec2 point, float page) {{ {cases} }}\n"
