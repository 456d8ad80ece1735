"""The shaders keep to both specifications, and an effect means the same on both APIs."""

import shutil
import subprocess
from itertools import product

import pytest
from support.pixels import assert_pixel

import glcore
from glcore.gpu.glsl import EVERY_KIND, PASSES, Variant, sources
from glcore.gpu.records import FEATURES, KINDS, MAX_BANKS
from glcore.gpu.vertex_grid import FINE_GRID

READY = [effect.source for effect in vars(glcore.effects).values() if isinstance(effect, glcore.Shader)]
EFFECT = "vec4 effect(vec4 color, vec2 uv) { return %s; }"
ES_ONLY = {
    "noise": "float noise1(float x) { return x; }\nvec2 noise2(vec2 x) { return x; }\n"
    + EFFECT % "vec4(noise2(vec2(0.0, 1.0)), noise1(0.0), 1.0)",
    "continued": "#define GREEN \\\n vec4(0.0, 1.0, \\\n 0.0, 1.0)\n" + EFFECT % "GREEN",
    "packing": EFFECT % "vec4(unpackHalf2x16(packHalf2x16(vec2(0.0, 1.0))), 0.0, 1.0)",
}


def variants():
    """Each switch both ways, with each kind alone and with all of them."""
    extras = EVERY_KIND >> len(KINDS) << len(KINDS)
    textures = [(0, False), (0, True), (1, False), (MAX_BANKS, False)]
    for kind, others in product(range(len(FEATURES)), (0, extras)):
        yield Variant(
            1 << kind | others, bool(others), replace=bool(others), effect=READY[0] if others else ""
        )
    for (banks, mipmaps), hard, replace, effect in product(textures, (0, 1), (0, 1), ("", READY[0])):
        yield Variant(EVERY_KIND, hard, banks, mipmaps, replace, effect)
    for name, replace in product(PASSES, (0, 1)):
        yield Variant(layer_pass=name, replace=replace)
    for effect, name in product([*READY, *ES_ONLY.values()], ("", "COPY")):
        yield Variant(effect=effect, layer_pass=name)


@pytest.mark.skipif(not shutil.which("glslangValidator"), reason="needs glslangValidator")
@pytest.mark.parametrize("language", ["gl", "gles"])
def test_the_reference_compiler_accepts_every_variant(language, tmp_path):
    for number, variant in enumerate(variants()):
        for stage, source in zip(("vert", "frag"), sources(variant, language, FINE_GRID), strict=True):
            (tmp_path / f"{number}.{stage}").write_text(source, "utf-8")
    done = subprocess.run(["glslangValidator", *tmp_path.iterdir()], capture_output=True, text=True)
    assert done.returncode == 0, [line for line in done.stdout.splitlines() if "ERROR" in line]


@pytest.mark.parametrize("name", ES_ONLY)
def test_what_es_has_and_glsl_330_lacks_works_on_both(gfx, name):
    if name == "packing" and gfx.driver.api == "gl":
        with gfx.raw() as gl:
            if "GL_ARB_shading_language_packing" not in gl.extensions:
                pytest.skip("this driver has no packing functions")
    with gfx.shader(glcore.Shader(ES_ONLY[name])):
        gfx.rect(0, 0, 4, 4, "red")
    assert_pixel(gfx, 1, 1, (0, 255, 0, 255))


def test_what_only_desktop_glsl_forgives_is_refused_on_both(gfx):
    with gfx.raw() as gl:
        if gfx.driver.api == "gl" and "GL_ARB_ES3_compatibility" not in gl.extensions:
            pytest.skip("this driver cannot compile GLSL ES")
    sloppy = glcore.Shader("#define TWO \\\n 2\n" + EFFECT % "color * TWO")
    with pytest.raises(glcore.GlcoreError, match="line 3: "), gfx.shader(sloppy):
        pass
