"""Puts the shader files together, as GLSL 3.30 or GLSL ES 3.00, in the variants that batches ask for."""

import re
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from glcore.gpu import records

HEADERS = {
    # GLSL 3.30 lacks ES's packHalf2x16 and its kin, and takes the names noise1 to noise4.
    "gl": "#version 330 core\n#extension GL_ARB_shading_language_packing : enable\n"
    + "".join(f"#define noise{size} glc_noise{size}\n" for size in range(1, 5)),
    "gles": "#version 300 es\nprecision highp float;\nprecision highp int;\n",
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
