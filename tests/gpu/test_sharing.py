"""Contexts that serve one canvas after another, other threads, other processes and other programs."""

import gc
import io
import subprocess
import sys
import weakref
from concurrent.futures import ThreadPoolExecutor
from ctypes import CFUNCTYPE, c_ubyte, c_uint

import moderngl
import numpy as np
import pytest
from PIL import Image
from support.drivers import need, use_new_contexts, uses_egl
from support.pixels import noise, solid
from support.probes import Probe

import glcore
from glcore.gpu import egl

IS_NAME = CFUNCTYPE(c_ubyte, c_uint)


def busy_frame(gfx):
    gfx.draw(glcore.Texture(noise(1, 40, 40)), 20, 20, angle=10)
    gfx.text("Hi", 2, 2)
    gfx.polygon([(0, 0), (30, 5), (9, 30)], "gold", blend="multiply")
    with gfx.clip(4, 4, 9, 9), gfx.shader(glcore.effects.FLASH, tint="red"):
        gfx.circle(8, 8, 9, "white", blend="screen")
    return gfx.finish(), gfx.read().tobytes()


def test_a_canvas_reuses_the_last_context_and_sees_nothing_of_its_past(api):
    contexts, results = set(), []
    for _ in range(3):
        with glcore.offscreen(32, 32, api=api) as gfx:
            assert not gfx.read().any()
            results.append(busy_frame(gfx))
            contexts.add(gfx._renderer.device.context)
            gfx.draw(solid((9, 9, 9), 2000, 2000), blend="replace")
            gfx.finish()
    assert len(contexts) == 1
    assert results[0] == results[1] == results[2]


def test_a_closed_canvas_leaves_no_gl_objects_and_needs_no_collector(api):
    def names_in_use():
        with glcore.offscreen(32, 32, api=api) as gfx:
            busy_frame(gfx)
            context, renderer = gfx._renderer.device.context, weakref.ref(gfx._renderer)
        del gfx
        assert renderer() is None
        with context:
            kinds = ("Texture", "Buffer", "Framebuffer", "VertexArray")
            tests = [IS_NAME(context._binding.load(f"glIs{kind}")) for kind in kinds]
            return [sum(map(is_name, range(1, 3000))) for is_name in tests]

    gc.disable()
    try:
        assert names_in_use() == names_in_use() == names_in_use()
    finally:
        gc.enable()


def test_a_closed_canvas_cannot_reach_its_successor(api):
    with glcore.offscreen(8, 8, api=api) as first:
        target = glcore.Texture.blank(4, 4)
        with first.target(target):
            first.clear("red")
    with glcore.offscreen(8, 8, api=api) as second:
        first.close()
        for use in (first.read, first.clear, lambda: second.draw(target)):
            with pytest.raises(glcore.GlcoreError):
                use()
        second.clear("lime")
        assert second.read()[0, 0].tolist() == [0, 255, 0, 255]


def test_a_simulation_passes_from_thread_to_thread(api):
    with glcore.simulate(Probe, api=api) as sim, ThreadPoolExecutor(1) as a, ThreadPoolExecutor(1) as b:
        expected = sim.frame()
        for thread in (a, b, a):
            assert np.array_equal(thread.submit(sim.frame).result(), expected)
        assert np.array_equal(sim.frame(), expected)
        b.submit(sim.close).result()


def test_a_canvas_outlives_the_thread_that_opened_it(api, monkeypatch):
    use_new_contexts(monkeypatch)
    with ThreadPoolExecutor(1) as thread:
        gfx = thread.submit(glcore.offscreen, 8, 8, api=api).result()
    with gfx:
        gfx.clear("lime")
        assert gfx.read()[0, 0].tolist() == [0, 255, 0, 255]


def test_threads_draw_at_once_on_canvases_of_their_own():
    def episode(level):
        with glcore.offscreen(16, 16) as gfx:
            gfx.rect(0, 0, 16, 16, (level, 0, 0))
            return gfx.read()[8, 8, 0]

    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(episode, range(30))) == list(range(30))


@uses_egl
def test_someone_elses_context_is_current_again_after_each_use(gfx):
    need("gl")
    foreign, default = egl.EglContext(es=False), vars(moderngl)["_store"].default_context
    foreign.bind()
    try:
        with glcore.offscreen(4, 4) as other, glcore.offscreen(4, 4), glcore.offscreen(4, 4):
            other.clear("red")
            assert other.read()[0, 0].tolist() == [255, 0, 0, 255]
        assert egl._library().eglGetCurrentContext() == foreign._context
        assert vars(moderngl)["_store"].default_context is default
    finally:
        foreign.unbind()
        foreign.close()


FORK = """
import atexit, os, sys
atexit.register(os._exit, 0)  # After our exit handlers, and before the driver's: Zink's crash in a child.
import glcore

def in_child(work):
    if (child := os.fork()) == 0:
        try:
            print(work(), flush=True)
        except glcore.GlcoreError as error:
            print("spawn" in str(error), flush=True)
        sys.exit()
    assert os.waitpid(child, 0)[1] == 0

def draw():
    with glcore.offscreen(8, 8) as gfx:
        gfx.circle(4, 4, 9, "gold")
        return gfx.read()[4, 4, 1]

in_child(draw)
print(draw(), flush=True)
gfx = glcore.offscreen(8, 8)
gfx.clear()
for work in (draw, gfx.read, gfx.close):
    in_child(work)
print(draw(), flush=True)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only on Linux can a forked process draw")
def test_a_fork_draws_unless_its_parent_has_and_then_says_to_spawn():
    need("auto")
    done = subprocess.run([sys.executable, "-c", FORK], capture_output=True, text=True, timeout=120)
    assert done.stdout.split() == ["215", "215", "True", "True", "None", "215"], done.stderr


def test_a_notebook_shows_canvases_textures_and_simulations(gfx):
    def shown(thing):
        return np.asarray(Image.open(io.BytesIO(thing._repr_png_())))

    image = noise(0, 8, 6, opaque=True)
    gfx.clear("#ff000080")
    assert np.array_equal(shown(gfx), gfx.read())
    assert np.array_equal(shown(glcore.Texture(image).region(1, 2, 3, 4)), image[2:6, 1:4])
    assert (shown(glcore.Texture.painted(3, 2, lambda gfx: gfx.clear("lime"))) == (0, 255, 0, 255)).all()
    with glcore.simulate(Probe) as sim:
        assert np.array_equal(shown(sim), sim.frame())
    assert sim._repr_png_() is None
