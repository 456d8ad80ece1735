import numpy as np
import pytest
from support.pixels import assert_close, assert_pixel, coverage, ink_box, noise, render, solid

import glcore
from glcore import GlcoreError, Shader, effects
from glcore.render.layers import MAX_DEPTH

SHIFT = Shader(
    "uniform float by; vec4 effect(vec4 c, vec2 uv) { return color_at(uv - vec2(by, 0) / texture_size()); }"
)
HALVE = Shader("vec4 effect(vec4 c, vec2 uv) { return vec4(c.rgb * 0.5, c.a); }")
INVERT = Shader("vec4 effect(vec4 c, vec2 uv) { return vec4(1.0 - c.rgb, c.a); }")


def overlapping(gfx):
    gfx.rect(0, 0, 20, 10, "red")
    gfx.rect(10, 0, 20, 10, "lime")


def surface_sizes(gfx):
    return [surface.size for surface in gfx._renderer.executor.compositor.pool._spare]


def test_a_group_fades_as_one_under_the_matrix(gfx):
    gfx.clear("blue")
    gfx.translate(4, 4)
    with gfx.layer(0.5):
        overlapping(gfx)
    assert_close(gfx.read()[8, [2, 8, 18, 40], :3], [(0, 0, 255), (128, 0, 127), (0, 128, 127), (0, 0, 255)])
    assert gfx.finish().breaks == {"layer": 1}


@pytest.mark.parametrize("blend", ["add", "multiply", "screen", "erase", "replace"])
def test_a_layer_blends_as_one_sprite_would(gfx, blend):
    def layered():
        with gfx.layer(0.7, blend):
            gfx.rect(8, 8, 9, 9, "white")
            gfx.rect(8, 8, 9, 9, "coral")

    expected = render(gfx, lambda: gfx.rect(8, 8, 9, 9, "coral", alpha=0.7, blend=blend), "teal")
    assert_close(render(gfx, layered, "teal"), expected)


def test_clear_and_erase_stay_inside_a_layer(gfx):
    gfx.clear("blue")
    with gfx.clip(0, 0, 40, 64), gfx.layer():
        gfx.clear("red")
        gfx.rect(0, 0, 10, 64, "white", blend="erase")
    assert gfx.read()[5, [5, 20, 50], :3].tolist() == [[0, 0, 255], [255, 0, 0], [0, 0, 255]]


def test_a_mask_is_soft_and_follows_the_matrix(gfx):
    gfx.clear()
    gfx.translate(30, 28)
    with gfx.shader(HALVE), gfx.layer(mask=lambda gfx: gfx.circle(0, 0, 20, "blue", alpha=0.5)):
        gfx.rect(-99, -99, 200, 200, "white")
    assert_close(gfx.read()[..., 0], coverage(lambda x, y: np.hypot(x - 30, y - 28) < 20) / 4, 6)


def test_an_empty_mask_hides_everything(gfx):
    with gfx.layer(mask=lambda gfx: None), gfx.layer():
        gfx.clear("red")
    assert not gfx.read().any()


def test_effects_apply_in_turn(gfx):
    for chain, level in (([HALVE, INVERT], 255 - 100), ([INVERT, HALVE], 55 / 2)):
        with gfx.layer(effects=chain):
            gfx.rect(0, 0, 9, 9, (200, 200, 200))
        assert_pixel(gfx, 4, 4, (level, level, level, 255))


@pytest.mark.parametrize("shader", [SHIFT, SHIFT.spreading("by"), SHIFT.spreading(20)])
def test_an_effect_spreads_past_what_is_drawn_by_logical_pixels(api, shader):
    with glcore.offscreen(64, 64, api=api, pixel_ratio=2) as gfx:
        with gfx.layer(effects=[shader.using(by=20), shader.using(by=5)]):
            gfx.draw(solid((255, 255, 255)), 10, 10)
        assert ink_box(gfx.read()) == (66, 16, 74, 24)


@pytest.mark.parametrize(("radius", "ratio"), [(2, 1), (4, 1), (7, 1), (16, 1), (7, 2), (30, 1)])
def test_a_blur_is_gaussian_at_any_radius_and_resolution(api, radius, ratio):
    with glcore.offscreen(128, 128, api=api, pixel_ratio=ratio) as gfx:
        gfx.clear()
        with gfx.layer(effects=[effects.BLUR.using(radius=radius)]):
            gfx.rect(51, 47, 26, 30, "white")
        frame = gfx.read()[..., 0]
    centres = (np.arange(128 * ratio) + 0.5) / ratio
    weights = np.exp(-((centres[:, None] - centres) ** 2) / (2 * (0.4 * radius) ** 2))
    weights /= weights[64 * ratio].sum()
    across, down = weights @ ((centres > 51) & (centres < 77)), weights @ ((centres > 47) & (centres < 77))
    assert_close(frame, 255 * np.outer(down, across), 10)


def test_a_blurred_screen_keeps_its_edges_bright(gfx):
    with gfx.layer(effects=[effects.BLUR.using(radius=20), effects.BLOOM.using(threshold=2), HALVE]):
        gfx.clear("white")
    assert_close(gfx.read(), (128, 128, 128, 255))


def test_bloom_adds_only_what_is_bright_and_keeps_the_picture_sharp(gfx):
    gfx.clear()
    with gfx.layer(effects=[effects.BLOOM.using(radius=8, strength=1)]):
        gfx.rect(12, 28, 8, 8, "red")
        gfx.rect(48, 28, 8, 8, (0, 100, 0))
    red, green = gfx.read()[..., :2].astype(int).transpose(2, 0, 1)
    assert red[32, 22] > 20
    assert ink_box(green[..., None]) == (48, 28, 56, 36)
    assert green.max() == 100


def test_a_surface_is_no_larger_than_what_is_drawn_and_is_used_again(api):
    with glcore.offscreen(1000, 1000, api=api) as gfx:
        for n in range(50):
            with gfx.layer(0.5):
                gfx.circle(100 + 15 * n, 500, 10, "red")
            with gfx.layer(mask=lambda gfx: gfx.circle(500, 500, 10, "red")):
                gfx.clear("red")
        gfx.finish()
        assert surface_sizes(gfx) == [(32, 32)] * 2
        for _ in range(130):
            gfx.rect(0, 0, 1, 1, "red")
            gfx.finish()
        assert surface_sizes(gfx) == []


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda gfx: gfx.read(),
        lambda gfx: gfx.draw(glcore.Texture.painted(2, 2, lambda gfx: gfx.clear("red")), -9, -9),
        lambda gfx: gfx.circles(np.full((5000, 2), -9), 1, "red"),
    ],
)
def test_a_layer_survives_a_flush(gfx, interrupt):
    gfx.clear()
    with gfx.layer(0.5, mask=lambda gfx: gfx.rect(0, 0, 50, 64, "white")), gfx.layer():
        gfx.rect(0, 0, 20, 10, "red")
        interrupt(gfx)
        gfx.rect(10, 0, 54, 10, "lime")
    assert_close(gfx.read()[5, [5, 15, 45, 55], :2], [(128, 0), (0, 128), (0, 128), (0, 0)])


def test_layers_and_targets_nest_both_ways(gfx):
    target = glcore.Texture.blank(64, 64).region(8, 8, 40, 40)
    gfx.clear()
    with gfx.layer(0.5):
        with gfx.target(target), gfx.layer(0.5):
            overlapping(gfx)
        gfx.draw(target, anchor=(0, 0))
    assert_close(gfx.read()[5, [5, 15], :2], [(64, 0), (0, 64)])


def test_a_pictures_alpha_fades_its_layer_as_one(gfx):
    with gfx.record() as picture, gfx.layer():
        overlapping(gfx)
    gfx.clear()
    gfx.draw_picture(picture, alpha=0.5)
    assert_pixel(gfx, 15, 5, (0, 128, 0, 255))


@pytest.mark.parametrize("way", ["direct", "recorded turned", "drawn turned"])
@pytest.mark.parametrize("angle", [33, 90])
def test_a_turned_clip_confines_every_blend(gfx, way, angle):
    def clipped():
        with gfx.clip(-20.2, -8.3, 40, 16):
            gfx.rect(-99, -99, 200, 200, "red", blend="multiply")

    gfx.clear("white")
    gfx.translate(32, 32)
    if way == "direct":
        gfx.rotate(angle)
        clipped()
    else:
        with gfx.record() as picture:
            gfx.rotate(angle * (way == "recorded turned"))
            clipped()
        gfx.rotate(angle * (way == "drawn turned"))
        gfx.draw_picture(picture)
    y, x = np.mgrid[:64, :64] + 0.5
    local = (x - 32 + 1j * (y - 32)) * np.exp(-1j * np.radians(angle)) + (0.2 + 0.3j)
    margin = np.minimum(20 - abs(local.real), 8 - abs(local.imag))
    frame = gfx.read()
    outside = (0.5 - margin).clip(0, 1) if angle % 90 else margin < 0
    on_one_side = np.maximum(20 - abs(local.real), 8 - abs(local.imag)) > 1
    assert_close(frame[..., 1][on_one_side], 255 * outside[on_one_side], 6)
    assert_close(frame[..., [0, 3]], 255)


def test_a_flattened_node_fades_as_one(gfx):
    root = glcore.Node()
    group = root.add(glcore.Sprite(solid((255, 0, 0), 20, 20), 20, 20, alpha=0.5, flatten=True))
    group.add(glcore.Sprite(solid((0, 255, 0)), 3, 3))
    for node in (root, group):
        assert_close(render(gfx, lambda: node.draw(gfx))[23, [15, 23], :2], [(128, 0), (0, 128)])
    group.flatten = False
    assert_close(render(gfx, lambda: root.draw(gfx))[23, 23, :2], (64, 128))


@pytest.mark.parametrize("block", ["layer", "y_sorted"])
def test_a_block_left_open_is_named_and_the_canvas_carries_on(gfx, block):
    left = getattr(gfx, block)()
    left.__enter__()
    gfx.rect(0, 0, 9, 9, "red")
    with pytest.raises(GlcoreError, match=rf"gfx.{block}\(\) was left open"):
        gfx.finish()
    left.__exit__(None, None, None)
    with pytest.raises(GlcoreError, match="left open"), gfx.clip(0, 0, 1, 1):
        left.__enter__()
    gfx.clear("blue")
    gfx.finish()
    assert (gfx.read() == (0, 0, 255, 255)).all()


def test_nesting_is_limited_also_through_pictures(gfx):
    def nest(depth, draw):
        with gfx.layer():
            nest(depth - 1, draw) if depth > 1 else draw()

    with gfx.record() as picture:
        nest(MAX_DEPTH, lambda: gfx.rect(0, 0, 9, 9, "red"))
    for too_deep in (lambda: nest(MAX_DEPTH + 1, list), lambda: nest(1, lambda: gfx.draw_picture(picture))):
        with pytest.raises(GlcoreError, match=f"at most {MAX_DEPTH} deep"):
            too_deep()
    gfx.draw_picture(picture)
    assert_pixel(gfx, 4, 4, (255, 0, 0, 255))


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"alpha": 255}, ValueError, "alpha is 255"),
        ({"blend": "dodge"}, ValueError, "blend is 'dodge'"),
        ({"mask": solid((1, 1, 1))}, TypeError, "pass a function"),
        ({"mask": lambda gfx: gfx.push() and 1 / 0}, ZeroDivisionError, "division"),
        ({"effects": ["blur"]}, TypeError, "must be a Shader"),
        ({"effects": [effects.BLUR.using(size=3)]}, ValueError, "no uniform 'size'"),
        ({"effects": [Shader("vec4 effect(vec4 c, vec2 uv) { return d; }")]}, GlcoreError, "line 1"),
    ],
)
def test_a_wrong_layer_is_named_and_the_canvas_carries_on(gfx, options, error, message):
    with pytest.raises(error, match=message), gfx.layer(**options):
        pass
    gfx.clear("blue")
    gfx.finish()
    assert_pixel(gfx, 1, 1, (0, 0, 255, 255))


@pytest.mark.parametrize("in_layer", [False, True])
def test_a_shader_reads_a_region_of_a_data_texture_unchanged(gfx, in_layer):
    numbers = noise(4, 16, 16)
    numbers[::2, :, 3] = 0
    table = glcore.Texture(np.zeros_like(numbers), data=True)
    table.write(numbers)
    source = """uniform sampler2D table;
        vec4 effect(vec4 c, vec2 uv) {
            return vec4(texelFetch(table, ivec2(uv * vec2(textureSize(table, 0))), 0).rgb, 1);
        }"""
    look_up = Shader(source, table=table.region(3, 5, 8, 4))
    with gfx.layer(effects=[look_up]) if in_layer else gfx.shader(look_up):
        gfx.rect(0, 0, 64, 64, "white")
    assert np.array_equal(gfx.read()[8::16, 4::8, :3], numbers[5:9, 3:11, :3])
    assert np.array_equal(gfx.read(table), numbers)
    with pytest.raises(ValueError, match="data=True"):
        gfx.draw(table)


def test_a_layer_holds_a_sprite_and_then_a_picture_of_new_text(gfx):
    with gfx.record() as picture:
        gfx.text("Wm", 2, 30, size=23)

    def draw():
        gfx.draw(solid((255, 0, 0)), 8, 8)
        gfx.draw_picture(picture)

    gfx.clear()
    with gfx.layer():
        draw()
    assert_close(gfx.read(), render(gfx, draw))


@pytest.mark.parametrize("shader", [SHIFT, SHIFT.spreading("by")])
def test_an_inner_effect_brings_in_what_was_drawn_outside_the_outer_mask(gfx, shader):
    gfx.clear("black")
    with (
        gfx.layer(mask=lambda gfx: gfx.rect(40, 0, 20, 20, "white")),
        gfx.layer(effects=[shader.using(by=40)]),
    ):
        gfx.rect(5, 5, 10, 10, "red")
    assert ink_box(gfx.read()) == (45, 5, 55, 15)


@pytest.mark.parametrize(("within", "around"), [(0, 30), (30, 0)])
def test_a_turned_clip_holds_its_layers_in_a_picture_as_it_does_directly(gfx, within, around):
    def draw():
        gfx.rotate(within)
        with gfx.clip(-20, -10, 40, 20):
            gfx.rect(-30, -30, 60, 60, "blue")
            with gfx.layer(mask=lambda gfx: gfx.circle(9, 0, 22, "white"), effects=[effects.BLUR]):
                gfx.rect(-30, -30, 60, 60, "red")
                gfx.rect(23, -30, 9, 60, "white")
                with gfx.clip(0, -5, 8, 10):
                    gfx.clear("lime")
            gfx.rect(-30, -30, 15, 60, "grey", blend="screen")
        gfx.rect(-4, 14, 8, 8, "white")

    with gfx.record() as picture:
        draw()
    gfx.translate(32, 32)
    gfx.rotate(around)
    assert_close(render(gfx, lambda: gfx.draw_picture(picture)), render(gfx, draw), 3)
