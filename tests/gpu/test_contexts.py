import os
import subprocess
import sys

import pytest
from support.drivers import use_new_contexts, uses_egl

import glcore
from glcore.gpu import egl
from glcore.gpu.glsl import explain
from glcore.gpu.loader import DESKTOP_ONLY

DRAW = """
import glcore
with glcore.offscreen(8, 8) as gfx:
    gfx.text("a", 0, 20)
    with gfx.shader(glcore.effects.FLASH, tint="lime"):
        gfx.strip([(0, 0), (20, 0), (0, 20)], "red")
    print(gfx.driver.version, gfx.read()[1, 1].tolist())
"""


def run(code, **environment):
    return subprocess.run(
        [sys.executable, "-c", code], env=os.environ | environment, capture_output=True, text=True
    )


@pytest.fixture
def mesa():
    with glcore.offscreen(1, 1) as gfx:
        if "Mesa" not in gfx.driver.version:
            pytest.skip("only Mesa can imitate an older driver")


@pytest.fixture
def no_spare_contexts(monkeypatch):
    use_new_contexts(monkeypatch)


@uses_egl
def test_auto_falls_back_to_a_strict_es_3(mesa):
    output = run(DRAW, MESA_GL_VERSION_OVERRIDE="3.1", MESA_GLES_VERSION_OVERRIDE="3.0").stdout
    assert output.startswith("OpenGL ES 3.0")
    assert "[0, 255, 0, 255]" in output


@uses_egl
def test_too_old_a_driver_is_named(mesa):
    error = run(DRAW, MESA_GL_VERSION_OVERRIDE="2.1", MESA_GLES_VERSION_OVERRIDE="2.0").stderr
    assert "GlcoreError" in error
    assert "update the driver" in error


@uses_egl
def test_a_missing_library_names_the_package(monkeypatch, no_spare_contexts):
    def refuse(name):
        raise OSError(name)

    monkeypatch.setattr(egl, "_library", egl._library.__wrapped__)
    monkeypatch.setattr(egl.ctypes, "CDLL", refuse)
    with pytest.raises(glcore.GlcoreError, match="apt install libegl1"):
        glcore.offscreen(8, 8)


@uses_egl
def test_es_never_asks_the_driver_for_desktop_functions(monkeypatch, no_spare_contexts):
    asked = []
    load = egl.EglContext.load
    monkeypatch.setattr(egl.EglContext, "load", lambda self, name: asked.append(name) or load(self, name))
    with glcore.offscreen(8, 8, api="gles") as gfx:
        gfx.clear("red")
        assert gfx.read()[0, 0, 0] == 255
    assert "glClear" in asked
    assert not set(asked) & set(DESKTOP_ONLY)


def test_importing_glcore_loads_nothing_heavy():
    code = "import glcore, sys; glcore.Texture; print({'glfw', 'moderngl', 'pytest'} & set(sys.modules))"
    assert run(code).stdout.strip() == "set()"


@pytest.mark.parametrize(
    "log",
    ["0:10002(9): error: no", "0(10002) : error C1008: no", "ERROR: 0:10002: 'x' : no"],
    ids=["mesa", "nvidia", "apple"],
)
def test_each_vendors_log_points_at_the_users_line(log):
    assert explain(f"GLSL Compiler failed\n{log}\n", "one\n  two\nthree").endswith("no\n    two")
