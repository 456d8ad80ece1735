import copy
import gc

import numpy as np
import pytest
from support.pixels import assert_close, assert_pixel, ink_box, noise, render, solid

import glcore
from glcore.draw import glyphs
from glcore.render.picture import MAX_NESTING

INVERT = glcore.Shader("vec4 effect(vec4 color, vec2 uv) { return vec4(1.0 - color.rgb, color.a); }")


def scene(gfx):
    gfx.draw(glcore.Texture(noise(0, 20, 20)), 20, 20, 30)
    gfx.circle(30, 30, 12, "orange", alpha=0.5)
    gfx.ribbon([(0, 40), (30, 50), (60, 40)], 6, "cyan", alpha=0.4)
    gfx.text("Hi", 30, 4, size=20)
    gfx.rect(10, 10, 30, 30, (40, 20, 0), blend="add")
    gfx.draw_many(solid((0, 0, 255, 90), 1, 1), np.random.default_rng(0).uniform(0, 640, (5000, 2)))


def test_half_red_leaves_an_opaque_target_opaque(gfx):
    target = glcore.Texture.blank(8, 8)
    with gfx.target(target):
        gfx.clear("blue")
        gfx.rect(0, 0, 8, 8, "red", alpha=0.5)
    assert_close(gfx.read(target), (128, 0, 127, 255))


def test_drawing_through_a_transparent_target_equals_drawing_directly(gfx):
    target = glcore.Texture.blank(64, 64)
    with gfx.target(target):
        scene(gfx)
    assert_close(
        render(gfx, lambda: gfx.draw(target, 32, 32), "gray"), render(gfx, lambda: scene(gfx), "gray"), 3
    )


def test_a_target_has_a_fresh_matrix_and_clip_and_gives_them_back(gfx):
    target = glcore.Texture.blank(16, 16)
    gfx.translate(20, 20)
    with gfx.clip(0, 0, 3, 10):
        with gfx.target(target):
            gfx.rect(1, 2, 8, 4, "white")
        gfx.draw(target, anchor=(0, 0))
    assert ink_box(gfx.read(target)) == (1, 2, 9, 6)
    assert ink_box(gfx.read()) == (21, 22, 23, 26)


def test_each_draw_shows_a_texture_as_it_was_then(gfx):
    texture = solid((255, 0, 0), 8, 8)
    half = texture.region(4, 0, 4, 8)
    gfx.draw(half, 4, 4)
    texture.write(np.full((8, 8, 3), (0, 255, 0), np.uint8))
    gfx.draw(half, 12, 4)
    assert gfx.finish().draw_calls == 1
    with gfx.target(half):
        gfx.clear("blue")
    gfx.draw(texture, 24, 4)
    half.write(np.full((8, 4), 255, np.uint8))
    gfx.draw(texture, 36, 4)
    seen = gfx.read()[4, [4, 12, 21, 26, 33, 38], :3].tolist()
    assert seen == [[255, 0, 0], [0, 255, 0], [0, 255, 0], [0, 0, 255], [0, 255, 0], [255, 255, 255]]


def test_a_mipmapped_target_is_refreshed(gfx):
    target = glcore.Texture.blank(64, 64, mipmaps=True)
    for color in [(255, 0, 0, 255), (0, 255, 0, 255)]:
        with gfx.target(target):
            gfx.clear(color)
        gfx.draw(target, 8, 8, scale=0.1)
        assert_pixel(gfx, 8, 8, color)


def test_a_painted_texture_is_painted_once_for_every_canvas(gfx, api):
    calls = []
    texture = glcore.Texture.painted(8, 8, lambda canvas: (calls.append(canvas.size), canvas.clear("red")))
    texture.region(0, 0, 1, 1).write(np.uint8([[255]]))
    assert not calls
    with glcore.offscreen(8, 8, api=api) as other, gfx.shader(INVERT):
        gfx.draw(texture, 4, 4)
        other.draw(texture, 4, 4)
        assert other.read()[[0, 4], [0, 4], :3].tolist() == [[255, 255, 255], [255, 0, 0]]
    assert calls == [(8, 8)]
    assert_pixel(gfx, 4, 4, (0, 255, 255, 255))


def test_a_picture_equals_its_calls_and_outlives_their_textures(gfx, monkeypatch):
    monkeypatch.setattr(glyphs, "BUDGET_BYTES", 0)
    with gfx.record() as picture:
        scene(gfx)
    assert not gfx.read().any()
    for size in range(10, 30):
        gc.collect(0)
        gfx.draw(glcore.Texture(noise(size, 20, 20)))
        gfx.text("WM", 0, 0, size=size)
        gfx.finish()
    direct = render(gfx, lambda: (gfx.translate(3, 5), scene(gfx)))
    assert_close(render(gfx, lambda: (gfx.translate(3, 5), gfx.draw_picture(picture))), direct)
    gfx.finish()
    gfx.draw_picture(picture)
    assert gfx.finish().uploaded_bytes == 0


def test_pictures_nest_and_carry_clips_alpha_and_blend(gfx):
    with gfx.record() as inner, gfx.clip(0, 0, 4, 4):
        gfx.rect(2, 2, 20, 20, "red")
    with gfx.record() as outer:
        gfx.scale(2)
        gfx.draw_picture(inner, alpha=0.5)
    del inner
    gfx.clear("blue")
    gfx.translate(10, 10)
    gfx.draw_picture(outer, alpha=0.5, blend="add")
    assert ink_box(gfx.read() * (1, 0, 0, 0)) == (14, 14, 18, 18)
    assert_pixel(gfx, 15, 15, (64, 0, 255, 255))


def test_clips_follow_the_matrix_nest_and_confine_clear(gfx):
    gfx.translate(8, 4)
    gfx.scale(2)
    with gfx.clip(0, 0, 10, 10), gfx.clip(5, -5, 50, 10):
        gfx.clear("white")
        assert gfx.visible == (5, 0, 10, 5)
        with gfx.clip(40, 40, 5, 5):
            gfx.clear("red")
    assert ink_box(gfx.read()) == (18, 4, 28, 14)
    assert_pixel(gfx, 20, 8, (255, 255, 255, 255))


def test_an_effect_sees_straight_colour_and_region_uv(gfx):
    ramp = glcore.Shader("vec4 effect(vec4 color, vec2 uv) { return vec4(uv, color.b, color.a); }")
    region = solid((0, 0, 200, 128), 64, 64).region(8, 8, 16, 16)
    with gfx.shader(ramp):
        gfx.draw(region, 8, 8)
        gfx.rect(32, 0, 16, 16, (0, 0, 200, 128))
    for left in (0, 32):
        assert_pixel(gfx, left + 3, 11, (3.5 / 16 * 255, 11.5 / 16 * 255, 200, 128), 3)


def test_uniforms_are_captured_and_never_linger(gfx):
    shader = glcore.Shader(
        """uniform vec3 tint; uniform float gain[2], unused; uniform int shift; uniform sampler2D palette;
        vec4 effect(vec4 color, vec2 uv) {
            return vec4(tint * gain[1] + texelFetch(palette, ivec2(shift, 0), 0).rgb, 1.0);
        }""",
        gain=[0, 1],
        palette=glcore.Texture(np.uint8([[0, 40]])),
    )
    for x, uniforms in enumerate(
        [{"tint": "red", "unused": 1}, {"tint": (0, 1, 0), "gain": (0, 0.5)}, {"shift": 1}]
    ):
        with gfx.shader(shader, **uniforms):
            gfx.rect(x, 0, 1, 1, "white")
    assert_close(gfx.read()[0, :3, :3], [(255, 0, 0), (0, 128, 0), (40, 40, 40)])
    with pytest.raises(ValueError, match="no uniform 'tnt'"):
        gfx.shader(shader, tnt=1)
    with pytest.raises(ValueError, match="tint takes 3 numbers"):
        gfx.shader(shader, tint=(1, 2))


def test_a_compile_error_shows_the_users_line(gfx):
    broken = glcore.Shader(
        "\ufeff#version 300 es\r\nvec4 effect(vec4 color, vec2 uv) {\r\n  return colour;\r\n}"
    )
    with pytest.raises(glcore.GlcoreError, match=r"line 3: .*colour.*\n    return colour;"):
        gfx.shader(broken)


def test_the_ready_made_effects(gfx):
    dot = glcore.Texture.painted(64, 64, lambda canvas: canvas.rect(28, 28, 8, 8, "yellow"))

    def through(effect, texture=dot, **uniforms):
        gfx.clear()
        with gfx.shader(effect, **uniforms):
            gfx.draw(texture, 32, 32)
        return gfx.read().astype(int)

    flashed = through(glcore.effects.FLASH, tint="blue", amount=0.5)
    assert_close(flashed[32, 32], (128, 128, 128, 255))
    assert ink_box(flashed) == (28, 28, 36, 36)
    blurred = through(glcore.effects.BLUR, radius=6)
    assert blurred[..., 0].sum() == pytest.approx(64 * 255, rel=0.02)
    assert 0 < blurred[32, 38, 0] < blurred[32, 35, 0] < blurred[32, 32, 0]
    bloomed = through(glcore.effects.BLOOM)
    assert bloomed[32, 32, 0] == 255 > bloomed[32, 39, 0] > bloomed[32, 60, 0]
    tube = through(glcore.effects.CRT, solid((150, 150, 150), 64, 64))
    assert tube[0, 0, 0] == 0
    assert abs(tube[32, 32, 0] - tube[33, 32, 0]) > 30


def test_a_new_target_is_wholly_transparent_whatever_the_driver_hands_out(gfx, monkeypatch):
    gl = gfx._renderer.device.gl
    allocate = gl.texture
    with gfx.clip(0, 0, 4, 4):
        gfx.clear()
    gfx.finish()
    monkeypatch.setattr(
        gl, "texture", lambda size, depth, data: allocate(size, depth, b"\xab" * (4 * 128 * 128))
    )
    target = glcore.Texture.blank(128, 128)
    with gfx.target(target):
        pass
    assert not gfx.read(target).any()


@pytest.mark.parametrize("mipmaps", [False, True])
def test_writing_a_region_uploads_only_it_and_spares_earlier_draws(gfx, api, mipmaps):
    sheet = solid((255, 0, 0), 256, 256, mipmaps=mipmaps)
    cell = sheet.region(8, 8, 4, 4)
    with glcore.offscreen(4, 4, api=api) as other:
        with other.record() as picture:
            other.draw(cell, 2, 2)
        for x, grey in enumerate([10, 20, 30]):
            cell.write(np.full((4, 4), grey, np.uint8))
            gfx.draw(cell, 2 + 4 * x, 2)
            if x == 0:
                gfx.finish()
        assert gfx.finish().uploaded_bytes < 1000
        assert gfx.read()[2, [2, 6, 10], 0].tolist() == [10, 20, 30]
        other.draw_picture(picture)
        assert_pixel(other, 2, 2, (255, 0, 0, 255))
        other.draw(cell, 2, 2)
        assert_pixel(other, 2, 2, (30, 30, 30, 255))


def test_a_write_inside_a_target_takes_its_turn(gfx):
    target = glcore.Texture.blank(3, 1)
    with gfx.target(target):
        gfx.clear("red")
        target.region(1, 0, 2, 1).write(np.uint8([[9, 9]]))
        gfx.rect(2, 0, 1, 1, "blue")
    assert gfx.read(target)[0, :, :3].tolist() == [[255, 0, 0], [9, 9, 9], [0, 0, 255]]


@pytest.mark.parametrize("zoom", [0.25, 16])
def test_paths_in_a_picture_suit_the_zoom(gfx, zoom):
    def paths():
        points = np.array([(4, 4), (60, 12), (8, 30), (50, 44)]) / zoom
        gfx.polyline(points, "white", stroke=2 / zoom)
        gfx.triangles(points[:3] / 4, "red")
        gfx.ribbon(points + 8 / zoom, 3 / zoom, "lime")

    with gfx.record() as picture:
        paths()
    direct = render(gfx, lambda: (gfx.scale(zoom), paths()))
    assert_close(render(gfx, lambda: (gfx.scale(zoom), gfx.draw_picture(picture))), direct, 2)


def test_a_picture_of_the_current_target_is_refused_at_the_call(gfx):
    target = glcore.Texture.blank(4, 4)
    with gfx.target(target):
        with gfx.record() as picture:
            gfx.draw(target)
        with pytest.raises(ValueError, match="into itself"):
            gfx.draw_picture(picture)


def test_an_effect_may_choose_its_precision(gfx):
    with gfx.shader(glcore.Shader("precision mediump float;\n" + INVERT.source)):
        gfx.rect(0, 0, 4, 4, "red")
    assert_pixel(gfx, 1, 1, (0, 255, 255, 255))


@pytest.mark.parametrize("blend", ["multiply", "screen", "erase", "replace"])
def test_a_pictures_blend_also_applies_to_its_additive_parts(gfx, blend):
    with gfx.record() as picture:
        gfx.rect(0, 0, 8, 8, "gray", blend="add")
    direct = render(gfx, lambda: gfx.rect(0, 0, 8, 8, "gray", blend=blend), "teal")
    assert_close(render(gfx, lambda: gfx.draw_picture(picture, blend=blend), "teal"), direct)


@pytest.mark.parametrize("in_layer", [False, True])
@pytest.mark.parametrize("value", [0, 1])
def test_an_effect_that_ignores_its_input(gfx, in_layer, value):
    constant = glcore.Shader(f"vec4 effect(vec4 color, vec2 uv) {{ return vec4({value}.0); }}")
    with gfx.layer(effects=[constant]) if in_layer else gfx.shader(constant):
        gfx.rect(0, 0, 64, 64, "red")
        gfx.draw(solid((9, 9, 9)), 8, 8)
    assert (gfx.read() == 255 * value).all()


SAMPLE = glcore.Shader("uniform sampler2D image; vec4 effect(vec4 c, vec2 uv) { return texture(image, uv); }")


def test_a_queued_shader_keeps_the_pixels_that_its_sampler_had(gfx):
    texture = solid((255, 0, 0))
    with gfx.shader(SAMPLE, image=texture):
        gfx.rect(0, 0, 8, 8, "white")
        texture.region(0, 0, 2, 4).write(np.full((4, 2, 3), (0, 255, 0), np.uint8))
        gfx.rect(8, 0, 8, 8, "white")
    assert gfx.read()[1, [1, 9], :3].tolist() == [[255, 0, 0], [0, 255, 0]]


def readers_of(gfx, texture):
    """Pictures that show a texture at one remove."""
    with gfx.record() as inner:
        gfx.draw(texture)
    with gfx.record() as nested:
        gfx.draw_picture(inner)
    with gfx.record() as shaded, gfx.shader(SAMPLE, image=texture):
        gfx.rect(0, 0, 4, 4, "white")
    return nested, shaded


def test_a_picture_is_outdated_by_a_write_to_what_its_pictures_and_shaders_read(gfx):
    texture = solid((255, 0, 0))
    pictures = readers_of(gfx, texture)
    assert not any(picture.outdated for picture in pictures)
    texture.write(np.zeros((4, 4), np.uint8))
    assert all(picture.outdated for picture in pictures)


def test_reading_the_target_at_one_remove_is_refused_by_the_call_and_spares_the_frame(gfx):
    texture = glcore.Texture.blank(4, 4)
    with gfx.target(texture):
        gfx.clear("red")
    for picture in readers_of(gfx, texture):
        with gfx.target(texture), pytest.raises(ValueError, match="into itself"):
            gfx.draw_picture(picture)
    with (
        gfx.shader(SAMPLE, image=texture),
        gfx.target(texture),
        pytest.raises(ValueError, match="into itself"),
    ):
        gfx.rect(0, 0, 4, 4, "white")
    gfx.draw(texture, 2, 2)
    assert_pixel(gfx, 1, 1, (255, 0, 0, 255))


def test_pictures_nest_to_a_limit(gfx):
    with gfx.record() as picture:
        gfx.rect(0, 0, 64, 64, "red")
    for _ in range(MAX_NESTING - 1):
        inner = picture
        with gfx.record() as picture, gfx.clip(0, 0, 40, 40):
            gfx.draw_picture(inner)
    with gfx.record(), pytest.raises(glcore.GlcoreError, match=f"{MAX_NESTING} deep"):
        gfx.draw_picture(picture)
    gfx.rotate(10)
    with gfx.layer():
        gfx.draw_picture(picture)
    assert_pixel(gfx, 10, 20, (255, 0, 0, 255))


def test_a_painted_texture_takes_any_number_of_writes_before_it_is_painted(gfx):
    texture = glcore.Texture.painted(40, 40, lambda gfx: gfx.clear("red"))
    expected = np.full((40, 40, 4), (255, 0, 0, 255), np.uint8)
    for number, color in enumerate(noise(0, 1500, 1, opaque=True)[0]):
        y, x = divmod(number % 1400, 40)
        expected[y, x] = color
        texture.region(x, y, 1, 1).write(color.reshape(1, 1, 4))
    for version in copy.deepcopy(texture), texture:
        assert_close(gfx.read(version), expected, 0)
