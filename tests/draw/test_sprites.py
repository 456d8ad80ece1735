import numpy as np
import pytest
from support.pixels import assert_close, assert_pixel, ink_box, noise, render, solid

import glcore

RED, GREEN, WHITE = (255, 0, 0), (0, 255, 0), (255, 255, 255)


def composite(frame, image, left, top, tint, alpha, additive):
    color = image / 255 * np.array([*tint, 255 * alpha]) / 255
    under = frame[top : top + image.shape[0], left : left + image.shape[1]]
    under *= 1 if additive else 1 - color[..., 3:]
    under[:] = np.minimum(under + color[..., :3] * color[..., 3:], 1)


def test_random_sprites_match_a_numpy_compositor_in_one_call(api):
    rng = np.random.default_rng(1)
    images = [noise(seed, *2 * rng.integers(2, 9, 2)) for seed in range(24)]
    textures = [glcore.Texture(image) for image in images]
    expected = np.zeros((160, 160, 3))
    with glcore.offscreen(160, 160, api=api) as gfx:
        gfx.clear()
        for _ in range(400):
            pick, turns = rng.integers(24), rng.integers(4)
            x, y = rng.integers(10, 150, 2).tolist()
            tint, alpha = tuple(rng.integers(0, 256, 3).tolist()), rng.random()
            blend = rng.choice(["alpha", "add"])
            with gfx.push():
                gfx.translate(x, 0)
                gfx.draw(textures[pick], 0, y, 90 * turns, color=tint, alpha=alpha, blend=blend)
            image = np.rot90(images[pick], -turns)
            left, top = x - image.shape[1] // 2, y - image.shape[0] // 2
            composite(expected, image, left, top, tint, alpha, blend == "add")
        stats = gfx.finish()
        assert (stats.draw_calls, stats.quads, stats.breaks) == (1, 400, {})
        assert_close(gfx.read()[..., :3], expected * 255, 4)


@pytest.mark.parametrize("smooth", [True, False, "edges"])
def test_an_image_at_its_own_size_is_exact(gfx, smooth):
    image = noise(0, 37, 21, opaque=True)
    gfx.draw(glcore.Texture(image, smooth=smooth), 5, 9, anchor=(0, 0))
    assert np.array_equal(gfx.read()[9:30, 5:42], image)


@pytest.mark.parametrize("scale", [(1, 1), (-1, 1), (1, -1), (-1, -1)])
def test_odd_sized_pixel_art_keeps_every_texel_when_centred_and_flipped(gfx, scale):
    image = noise(0, 7, 5, opaque=True)
    gfx.draw(glcore.Texture(image, smooth=False), 20, 20, scale=scale)
    assert np.array_equal(gfx.read()[17:22, 16:23], image[:: scale[1], :: scale[0]])


@pytest.mark.parametrize(
    ("blend", "formula"),
    [
        ("alpha", lambda s, a, d: s * a + d * (1 - a)),
        ("add", lambda s, a, d: np.minimum(s * a + d, 1)),
        ("multiply", lambda s, a, d: s * d * a + d * (1 - a)),
        ("screen", lambda s, a, d: 1 - (1 - s * a) * (1 - d)),
    ],
)
@pytest.mark.parametrize("family", ["sprite", "many", "rect", "circle", "strip", "ribbon", "polygon"])
def test_blends_follow_their_formulas(gfx, blend, formula, family):
    source, under = (200, 100, 50), (40, 160, 220)
    square = [(0, 0), (16, 0), (0, 16), (16, 16)]
    style = {"alpha": 0.6, "blend": blend}
    gfx.clear(under)
    {
        "sprite": lambda: gfx.draw(solid(source), 8, 8, **style),
        "many": lambda: gfx.draw_many(solid(source), [(8, 8)], **style),
        "rect": lambda: gfx.rect(0, 0, 16, 16, source, **style),
        "circle": lambda: gfx.circle(8, 8, 6, source, **style),
        "strip": lambda: gfx.strip(square, source, **style),
        "ribbon": lambda: gfx.ribbon([(0, 8), (16, 8)], 8, source, **style),
        "polygon": lambda: gfx.polygon([(0, 0), (30, 0), (0, 30)], source, **style),
    }[family]()
    assert_pixel(gfx, 8, 8, (*255 * formula(np.divide(source, 255), 0.6, np.divide(under, 255)), 255), 1.5)


def test_erase_cuts_alpha_and_replace_touches_only_covered_pixels(gfx):
    gfx.clear("blue")
    gfx.rect(0, 0, 8, 8, "white", alpha=0.75, blend="erase")
    gfx.circle(32, 32, 10, (255, 0, 0, 128), blend="replace")
    assert_pixel(gfx, 2, 2, (0, 0, 255, 64))
    assert_pixel(gfx, 32, 32, (255, 0, 0, 128))
    assert_pixel(gfx, 23, 23, (0, 0, 255, 255), 0)


def test_added_light_on_a_transparent_canvas_survives_reading(gfx):
    gfx.draw(solid((128, 64, 0)), 8, 8, blend="add")
    assert_pixel(gfx, 8, 8, (255, 128, 0, 128))


def test_blend_and_alpha_are_not_sticky(gfx):
    gfx.clear("blue")
    for blend in ("add", "multiply"):
        gfx.draw(solid(RED), 8, 8, alpha=0.5, blend=blend)
        gfx.draw(solid(RED), 24, 8)
        assert_pixel(gfx, 24, 8, (*RED, 255), 0)


@pytest.mark.parametrize(
    ("options", "box"),
    [
        ({}, (28, 30, 36, 34)),
        ({"anchor": (0, 0)}, (32, 32, 40, 36)),
        ({"anchor": (0, 0), "angle": 90}, (28, 32, 32, 40)),
        ({"anchor": (0, 0), "angle": 90 + 360_000}, (28, 32, 32, 40)),
        ({"anchor": (0, 0), "scale": (-2, 1)}, (16, 32, 32, 36)),
        ({"size": (10, 6), "scale": 2}, (22, 26, 42, 38)),
        ({"scale": np.array([2, 3])}, (24, 26, 40, 38)),
        ({"scale": np.float32(2), "color": [255, 255, 255.0]}, (24, 28, 40, 36)),
    ],
)
def test_placement(gfx, options, box):
    gfx.draw(solid(WHITE, 8, 4), 32, 32, **options)
    assert ink_box(gfx.read()) == box


def test_the_matrix_applies_innermost_first_and_pop_restores_it(gfx):
    dot = solid(WHITE, 2, 2)
    with gfx.push():
        gfx.translate(30, 10)
        gfx.rotate(90)
        gfx.scale(2, 3)
        gfx.draw(dot, 10, 2)
    assert ink_box(gfx.read()) == (21, 28, 27, 32)
    assert ink_box(render(gfx, lambda: gfx.draw(dot, 5, 5))) == (4, 4, 6, 6)


@pytest.mark.parametrize("options", [{}, {"smooth": False}, {"mipmaps": True}])
@pytest.mark.parametrize("scale", [3.7, 0.13])
def test_a_region_never_shows_its_neighbour(gfx, options, scale):
    sheet = np.full((48, 48, 3), GREEN, np.uint8)
    sheet[13:29, 11:27] = RED
    region = glcore.Texture(sheet, **options).region(11, 13, 16, 16)
    frame = render(gfx, lambda: gfx.draw(region, 32.5, 32.5, scale=scale), "blue")
    assert set(map(tuple, frame[..., :3].reshape(-1, 3).tolist())) == {RED, (0, 0, 255)}


@pytest.mark.parametrize("zoom", [0.73, 1.1, 1.5])
def test_tiles_leave_no_seam_and_do_not_overlap(gfx, zoom):
    tile = solid((0, 100, 0), 8, 8)
    for tenth in range(10):
        gfx.clear("magenta")
        with gfx.push():
            gfx.translate(-5 + tenth / 10, -5 - tenth / 10)
            gfx.scale(zoom)
            for x, y in np.mgrid[0:112:8, 0:112:8].reshape(2, -1).T.tolist():
                gfx.draw(tile, x, y, anchor=(0, 0))
                gfx.rect(x, y, 8, 8, (0, 50, 0), blend="add")
        assert (gfx.read() == (0, 150, 0, 255)).all()


def test_a_white_disc_on_transparent_black_has_no_dark_rim(gfx):
    y, x = np.mgrid[-8:8, -8:8] + 0.5
    disc = glcore.Texture(np.uint8(255 * (np.hypot(x, y) < 6))[..., None].repeat(4, 2))
    assert render(gfx, lambda: gfx.draw(disc, 32, 32, 33, 2.7), "white").min() >= 254


def test_pixel_art_stays_crisp_when_turned_and_enlarged(gfx):
    checks = np.uint8(255 * (np.indices((8, 8)).sum(0) % 2))
    gfx.draw(glcore.Texture(checks, smooth=False), 32, 32, 25, 3.7)
    assert set(np.unique(gfx.read())) == {0, 255}


def test_edges_keeps_texels_even_at_a_fractional_zoom(gfx):
    stripes = glcore.Texture(np.uint8([[0, 255] * 8]), smooth="edges")
    gfx.draw(stripes, 0, 0, scale=2.5, anchor=(0, 0))
    row = gfx.read()[1, :40, 0].astype(int)
    assert_close(row.reshape(8, 5), [[0, 0, 128, 255, 255]] * 8, 2)


def test_mipmaps_average_a_shrunken_image(gfx):
    stripes = np.uint8(255 * (np.indices((256, 256))[1] % 8 == 0))
    gfx.draw(glcore.Texture(stripes, mipmaps=True), 32, 32, scale=1 / 16)
    assert_close(gfx.read()[26:38, 26:38, 0], 255 / 8, 2)


@pytest.mark.parametrize("count", [16_385, 65_537])
@pytest.mark.parametrize("call", ["draw", "draw_many"])
def test_every_one_of_many_quads_is_lit(api, count, call):
    xy = np.column_stack(np.divmod(np.arange(count), 300)) + 0.5
    dot = solid(WHITE, 1, 1)
    with glcore.offscreen(300, 300, api=api) as gfx:
        if call == "draw_many":
            gfx.draw_many(dot, xy)
        for x, y in xy.tolist() if call == "draw" else ():
            with gfx.push():
                gfx.translate(x, y)
                gfx.draw(dot)
        assert gfx.finish().draw_calls == 1
        assert np.count_nonzero(gfx.read()[..., 0] == 255) == count


@pytest.mark.parametrize("count", [2, 50, 5000])
@pytest.mark.parametrize("own_texture", [False, True])
def test_draw_many_equals_a_loop_of_draws(gfx, count, own_texture):
    rng = np.random.default_rng(count)
    textures = [glcore.Texture(noise(n, 3 + n, 4), mipmaps=own_texture and n == 1) for n in range(3)]
    xy, angle = rng.uniform(0, 64, (count, 4))[:, ::2], rng.integers(-400, 400, count)
    scale, anchor = rng.uniform(-2, 2, (count, 2)).astype("f4"), rng.integers(0, 5, (count, 2)) / 4
    color, alpha = rng.uniform(0, 255, (count, 3)), rng.random(count)
    index = np.sort(rng.integers(0, 3, count, np.uint8))
    columns = {"angle": angle, "scale": scale, "color": color, "alpha": alpha, "anchor": anchor}

    def loop():
        for row in range(count):
            gfx.draw(
                textures[index[row]], *xy[row], **{name: values[row] for name, values in columns.items()}
            )

    assert_close(render(gfx, lambda: gfx.draw_many(textures, xy, index=index, **columns)), render(gfx, loop))


def test_a_flat_scale_of_two_is_per_sprite_and_a_row_is_a_pair(gfx):
    xy, box = [(16, 32), (48, 32)], solid(WHITE)
    assert ink_box(render(gfx, lambda: gfx.draw_many(box, xy, scale=[1, 3]))) == (14, 26, 54, 38)
    assert ink_box(render(gfx, lambda: gfx.draw_many(box, xy, scale=[[1, 3]]))) == (14, 26, 50, 38)
    assert ink_box(render(gfx, lambda: gfx.draw_many(box, xy, size=(2, 6), scale=2))) == (14, 26, 50, 38)


@pytest.mark.parametrize("count", [1, 5000])
def test_arrays_are_captured_at_the_call(gfx, count):
    xy, color = np.full((count, 2), 8, "f4"), np.full((count, 4), 255, "u1")
    gfx.draw_many(solid(WHITE), xy, color=color)
    xy[:], color[:] = 40, 0
    assert ink_box(gfx.read()) == (6, 6, 10, 10)


def test_nan_and_nothing_draw_nothing(gfx):
    box, nan = solid(WHITE), float("nan")
    gfx.draw(box, nan, 8)
    gfx.draw(box, 8, 8, nan)
    gfx.draw(box, 8, 8, scale=0)
    gfx.draw_many(box, [(nan, 1), (1, np.inf)])
    gfx.draw_many(box, [], angle=[], color=[], index=[])
    gfx.circle(nan, 8, 5, "white")
    gfx.circles(np.empty((0, 2)), 3, "white")
    gfx.line(1, 1, nan, 9, "white")
    gfx.line(9, 9, 9, 9, "white", stroke=4)
    gfx.text("x", nan, 0)
    gfx.polygon([(0, 0), (30, 0), (nan, 30)], "white")
    gfx.strip([(0, 0), (30, 0), (nan, 30)], "white")
    gfx.ribbon([(5, 5), (5, 5)], 9, "white")
    gfx.polyline([(5, 5)], "white", stroke=9)
    assert not gfx.read().any()


@pytest.mark.parametrize("ratio", [1.25, 2])
def test_a_pixel_ratio_scales_drawing_and_clips(api, ratio):
    with glcore.offscreen(40, 20, api=api, pixel_ratio=ratio) as gfx:
        with gfx.clip(4, 4, 8, 12):
            gfx.rect(8, 0, 20, 20, "white")
        frame = gfx.read()
    assert frame.shape == (20 * ratio, 40 * ratio, 4)
    assert ink_box(frame) == tuple(edge * ratio for edge in (8, 4, 12, 16))


def test_a_tuple_as_scale_is_a_pair_however_many_rows_there_are(gfx):
    sprite = solid((255, 255, 255))
    for count in (1, 2, 3):
        frame = render(gfx, lambda: gfx.draw_many(sprite, [(32, 32)] * count, scale=(1, 3)))
        assert ink_box(frame) == (30, 26, 34, 38)


@pytest.mark.parametrize(
    "draw",
    [
        lambda gfx, alpha: gfx.draw(solid((200, 0, 0)), 4, 4, alpha=alpha),
        lambda gfx, alpha: gfx.draw_many(solid((200, 0, 0)), [(4, 4), (40, 40)], alpha=[alpha, 1]),
        lambda gfx, alpha: gfx.polygon([(0, 0), (20, 0), (0, 20)], (200, 0, 0), alpha=alpha),
        lambda gfx, alpha: glcore.Sprite(solid((200, 0, 0)), 4, 4, alpha=alpha).draw(gfx),
    ],
)
def test_a_fade_may_overshoot_but_255_is_an_error(gfx, draw):
    assert [render(gfx, lambda: draw(gfx, alpha))[4, 4, 0] for alpha in (-0.3, 1.3)] == [0, 200]
    with pytest.raises(ValueError, match="divide by 255"):
        draw(gfx, 255)


@pytest.mark.parametrize(
    "draw",
    [
        lambda gfx, bar, angle: gfx.draw(bar, 32, 32, angle),
        lambda gfx, bar, angle: gfx.draw_many(bar, [(32, 32)], angle=angle),
        lambda gfx, bar, angle: gfx.draw_many(bar, [(32, 32), (-99, 0)], angle=[-angle, 0], scale=(-1, 1)),
        lambda gfx, bar, angle: (gfx.translate(32, 32), gfx.rotate(angle), gfx.draw(bar)),
        lambda gfx, bar, angle: glcore.Sprite(bar, 32, 32, angle=angle).draw(gfx),
    ],
)
def test_a_huge_angle_keeps_its_fraction(gfx, draw):
    bar = solid((255, 255, 255), 60, 2)
    assert_close(render(gfx, lambda: draw(gfx, bar, 33.3 + 360e6)), render(gfx, lambda: draw(gfx, bar, 33.3)))
