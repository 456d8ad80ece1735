"""However a program reaches the GPU, it gives the same picture."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from support.programs import assert_alike, frame_of, random_program, run

import glcore
from glcore.base.blends import BLENDS
from glcore.render import runs


@pytest.fixture
def gfx(gfx, monkeypatch):
    """With the one program for all kinds that graphics cards get, which also spares much compiling."""
    monkeypatch.setattr(gfx._renderer.device.context, "is_software", False)
    return gfx


def test_batched_equals_flushed_after_every_call(gfx):
    if "softpipe" in gfx.driver.renderer:
        pytest.skip("softpipe keeps pixels as floats until a flush, so a batch is rounded less often")
    for seed in range(12):
        program = random_program(seed, blends=BLENDS)
        flushed = frame_of(gfx, lambda: [(call(gfx), gfx.read()) for call in program])
        assert_alike(frame_of(gfx, lambda: run(gfx, program)), flushed, 0)


def test_programs_cut_down_for_a_software_rasteriser_draw_the_same(gfx, monkeypatch):
    program = random_program(1, 40)
    whole = frame_of(gfx, lambda: run(gfx, program))
    monkeypatch.setattr(gfx._renderer.device.context, "is_software", True)
    assert_alike(frame_of(gfx, lambda: [(call(gfx), gfx.read()) for call in program]), whole)


@pytest.mark.parametrize("seed", range(10))
def test_a_picture_equals_its_calls_at_any_zoom(gfx, seed):
    program, rng = random_program(seed), np.random.default_rng(seed)
    unit = 10.0 ** rng.integers(-3, 3)  # It may be recorded in metres, or in millimetres.
    with gfx.record() as picture:
        gfx.scale(unit)
        run(gfx, program)
    for zoom, turn in zip(10 ** rng.uniform(-1, 1.3, 3), (0, 0, rng.uniform(0, 360)), strict=True):
        direct = frame_of(gfx, lambda: run(gfx, program), zoom, turn)
        assert_alike(frame_of(gfx, lambda: gfx.draw_picture(picture), zoom / unit, turn), direct, 6, strays=3)


@pytest.mark.parametrize("recorded", [False, True])
def test_a_plain_layer_changes_nothing_however_small_its_surface(gfx, recorded):
    def layered(call):
        with gfx.layer():
            call(gfx)

    for call in random_program(7, 90):
        direct = frame_of(gfx, lambda: call(gfx), 0.8, 20)
        if recorded:
            with gfx.record() as picture:
                call(gfx)
            call = lambda gfx: gfx.draw_picture(picture)  # noqa: E731
        assert_alike(frame_of(gfx, lambda: layered(call), 0.8, 20), direct, 3, strays=2)


PRINT_PIXELS = """
import hashlib, glcore
from support.programs import frame_of, random_program, run
with glcore.offscreen(64, 64) as gfx:
    gfx._renderer.device.context.is_software = False
    frames = [frame_of(gfx, lambda: run(gfx, random_program(seed, 30)), 1.1, seed) for seed in range(4)]
print(hashlib.sha256(b"".join(frame.tobytes() for frame in frames)).hexdigest())
"""


def test_compiled_and_uncompiled_modules_give_the_same_pixels():
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[1])}
    digests = {
        subprocess.check_output(
            [sys.executable, "-c", PRINT_PIXELS], env=environment | {"GLCORE_COMPILED": on}
        )
        for on in "01"
    }
    assert len(digests) == 1


def test_a_hidpi_layer_is_as_sharp_as_direct_drawing(api, monkeypatch):
    same = glcore.Shader("vec4 effect(vec4 color, vec2 uv) { return color_at(uv); }")
    program = random_program(3)
    with glcore.offscreen(64, 64, api=api, pixel_ratio=2.5) as gfx:
        monkeypatch.setattr(gfx._renderer.device.context, "is_software", False)
        direct = frame_of(gfx, lambda: run(gfx, program))
        with gfx.record() as picture, gfx.layer(effects=[same, same]):
            run(gfx, program)
        pictured = frame_of(gfx, lambda: gfx.draw_picture(picture))
    assert_alike(pictured, direct, 4, strays=3)


@pytest.mark.parametrize("pixels_a_run", [1, 1024])
def test_a_batch_drawn_in_runs_on_a_software_rasteriser_is_the_same(gfx, monkeypatch, pixels_a_run):
    """With the larger figure, only the first four runs are drawn apart."""
    program = random_program(2, 60)
    with gfx.record() as picture:
        run(gfx, program)
    ways = [lambda: run(gfx, program), lambda: gfx.draw_picture(picture)]
    whole = [(frame_of(gfx, draw), gfx.finish().draw_calls) for draw in ways]
    monkeypatch.setattr(gfx._renderer.device.context, "is_software", True)
    monkeypatch.setattr(runs, "PIXELS_A_RUN", pixels_a_run)
    for draw, (frame, draw_calls) in zip(ways, whole, strict=True):
        assert_alike(frame_of(gfx, draw), frame, 1, strays=3)  # Zink compiles the two a little differently.
        assert gfx.finish().draw_calls == draw_calls
