"""Someone else's GL inside a frame, and a canvas inside someone else's program."""

import sys

import moderngl
import numpy as np
import pytest
from support.drivers import need
from support.pixels import assert_close, assert_pixel, solid
from support.programs import assert_alike, frame_of, random_program, run

import glcore
from glcore.gpu.state import Functions, SavedState

VERTEX = "in vec2 place; void main() { gl_Position = vec4(place, 0, 1); }"
FRAGMENT = "uniform sampler2D image; out vec4 color; void main() { color = texture(image, vec2(0.5)); }"


class Scene:
    """A green strip along the top quarter, which depends on state that is set only once."""

    def __init__(self, ctx, api="gl"):
        header = "#version 330\n" if api == "gl" else "#version 300 es\nprecision highp float;\n"
        program = ctx.program(header + VERTEX, header + FRAGMENT)
        corners = ctx.buffer(np.float32([-1, 0.5, 1, 0.5, -1, 1, 1, 1]))
        self.strip = ctx.vertex_array(program, [(corners, "2f", "place")])
        program["image"] = 5
        ctx.texture((1, 1), 4, bytes([0, 255, 0, 255])).use(5)
        ctx.sampler(filter=(moderngl.NEAREST, moderngl.NEAREST)).use(3)
        ctx.enable(moderngl.DEPTH_TEST | moderngl.CULL_FACE | moderngl.BLEND)
        ctx.blend_func, ctx.blend_equation = (moderngl.ONE, moderngl.ONE), moderngl.MAX

    def draw(self):
        self.strip.render(moderngl.TRIANGLE_STRIP)


def test_raw_draws_in_call_order_the_usual_way_up_and_keeps_each_sides_state(gfx, api, monkeypatch):
    monkeypatch.setattr(gfx._renderer.device.context, "is_software", False)
    program = random_program(2)
    expected = frame_of(gfx, lambda: run(gfx, program))
    with gfx.raw() as ctx:
        scene = Scene(ctx, api)
    for _ in range(2):
        gfx.clear("blue")
        gfx.rect(0, 60, 64, 4, "red")
        with gfx.raw() as ctx:
            assert ctx.screen.read((0, 0, 1, 1), components=4) == bytes([255, 0, 0, 255])
            ctx.screen.use()
            scene.draw()
        gfx.draw(solid((255, 255, 255)), 2, 2)
        assert gfx.read()[[2, 8, 30, 62], 2, :3].tolist() == [
            [255] * 3,
            [0, 255, 255],
            [0, 0, 255],
            [255, 0, 0],
        ]
        assert_alike(frame_of(gfx, lambda: run(gfx, program)), expected, 0)


def test_raw_obeys_clips_layers_and_targets(gfx):
    target = glcore.Texture.blank(32, 32).region(8, 8, 16, 12)
    with gfx.target(target), gfx.raw() as ctx:
        assert ctx.screen.size == (16, 12)
        ctx.clear(0, 1, 0, 1, viewport=(0, 0, 16, 4))
    assert gfx.read(target)[:, 0, 1].tolist() == [0] * 8 + [255] * 4
    gfx.clear()
    with gfx.clip(10, 20, 30, 10), gfx.layer(0.5), gfx.raw() as ctx:
        ctx.clear(1, 0, 0, 1)
    expected = np.zeros((64, 64))
    expected[20:30, 10:40] = 128
    assert_close(gfx.read()[..., 0], expected)


def test_raw_recovers_from_an_error_and_refuses_what_cannot_work(gfx):
    def fail():
        with gfx.raw() as ctx:
            ctx.enable(moderngl.RASTERIZER_DISCARD)
            gfx.read()

    with pytest.raises(glcore.GlcoreError, match="before or after the raw"):
        fail()
    for block in (gfx.record, gfx.y_sorted):
        with pytest.raises(glcore.GlcoreError, match="cannot be recorded or sorted"), block(), gfx.raw():
            pass
    gfx.rect(0, 0, 9, 9, "red")
    assert_pixel(gfx, 1, 1, (255, 0, 0, 255))


@pytest.fixture
def host():
    need("gl")
    ctx = moderngl.create_context(standalone=True, **({"backend": "egl"} if sys.platform == "linux" else {}))
    yield ctx
    assert ctx.error == "GL_NO_ERROR"
    ctx.release()


def pixels_of(framebuffer):
    return np.frombuffer(framebuffer.read(components=4), np.uint8).reshape(*framebuffer.size[::-1], 4)[::-1]


def test_an_attached_canvas_draws_what_an_offscreen_one_does_and_disturbs_nothing(host, monkeypatch):
    def draw(gfx):
        monkeypatch.setattr(gfx._renderer.device.context, "is_software", False)
        gfx.translate(32, 32)
        run(gfx, random_program(5, 20, blends=("alpha", "add", "multiply")))
        with gfx.clip(-20, -30, 15, 20):
            gfx.clear("navy")
        gfx.rotate(20)
        with gfx.clip(0, 0, 20, 12), gfx.layer(0.5, effects=[glcore.effects.BLUR]):
            gfx.circle(9, 9, 9, "gold")

    with glcore.offscreen(64, 64) as gfx:
        gfx.clear((51, 102, 153))
        draw(gfx)
        expected = gfx.read().astype(int)
    framebuffer = host.simple_framebuffer((64, 64))
    framebuffer.use()
    scene = Scene(host)
    with glcore.attach(host) as gfx:
        state = Functions(gfx._renderer.device.context._binding)
        draw(gfx)
        framebuffer.clear(0.2, 0.4, 0.6, 1)
        before = vars(SavedState(state))
        gfx.finish()
        assert vars(SavedState(state)) == before
        assert_alike(pixels_of(framebuffer).astype(int), expected, 3, strays=6)
        assert np.array_equal(gfx.read(), pixels_of(framebuffer))
    assert moderngl.get_context() is host
    framebuffer.clear(1, 0, 0, 1)
    scene.draw()
    assert pixels_of(framebuffer)[[2, 40], 2, :3].tolist() == [[255, 255, 0], [255, 0, 0]]


def test_nothing_reaches_the_host_before_finish(host):
    framebuffer = host.simple_framebuffer((32, 32))
    with glcore.attach(host, framebuffer) as gfx:
        for _ in range(2):
            gfx.rect(0, 0, 16, 8, "red", alpha=0.5)
            with gfx.layer():
                gfx.rect(0, 20, 4, 4, "white", blend="erase")  # This needs nothing of the host's.
            gfx.circles(np.full((5000, 2), -9), 1, "red")  # This draws what is queued.
            gfx.rect(8, 0, 16, 8, "lime")
            framebuffer.clear(0, 0, 1, 1)
            gfx.finish()
            assert_close(
                pixels_of(framebuffer)[4, [4, 12, 28], :3], [(128, 0, 127), (0, 255, 0), (0, 0, 255)]
            )


def test_an_attached_canvas_follows_the_viewport_and_suits_multisampling(host):
    if host.max_samples < 4:
        pytest.skip("this driver cannot multisample")
    framebuffer, resolved = host.simple_framebuffer((32, 32), samples=4), host.simple_framebuffer((32, 32))
    with glcore.attach(host, framebuffer, pixel_ratio=2) as gfx:
        framebuffer.viewport = (8, 4, 16, 12)
        gfx.finish()
        assert (gfx.size, gfx.pixel_size) == ((8, 6), (16, 12))
        framebuffer.clear()
        gfx.rect(0, 0, 99, 2, "red")
        gfx.finish()
    resolved.use()  # Before GL 4.5, moderngl errs if it copies while its screen is in use.
    host.copy_framebuffer(resolved, framebuffer)
    expected = np.zeros((32, 32))
    expected[16:20, 8:24] = 255
    assert_close(pixels_of(resolved)[..., 0], expected)


def test_attach_names_what_it_needs(host):
    with pytest.raises(TypeError, match="not a moderngl context"):
        glcore.attach(None)
    with pytest.raises(TypeError, match="no screen"):
        glcore.attach(host)
