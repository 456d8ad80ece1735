import gc
import weakref

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from PIL import Image
from support.maps import FLIP_X, FLIP_Y, compose, drawn, noise, open_map, picture_of, tile_layer, tileset

import glcore


def random_rows(side, seed=0):
    rng = np.random.default_rng(seed)
    return rng.integers(1, 5, (side, side)) | rng.integers(0, 8, (side, side)) << 29


def object_layer(*objects, **fields):
    return {"type": "objectgroup", "name": "things", "objects": objects} | fields


@pytest.mark.parametrize("size", [(4, 4), (4, 8), (3, 2)])
def test_all_eight_flips_match_tiled(gfx, tmp_path, size):
    tiles, pictures = tileset(tmp_path, size)
    rows = [[0] * 16, [gid for flags in range(8) for gid in (1 | flags << 29, 0)]]
    assert_array_equal(
        drawn(gfx, open_map(tmp_path, [tile_layer(rows)], [tiles])), picture_of(rows, pictures)
    )


@pytest.mark.parametrize(
    ("order", "direction"),
    [("right-down", (1, 1)), ("right-up", (1, -1)), ("left-down", (-1, 1)), ("left-up", (-1, -1))],
)
def test_oversized_tiles_keep_their_order_wherever_the_view_is(gfx, tmp_path, order, direction):
    tiles, pictures = tileset(tmp_path, (9, 14), tileoffset={"x": -3, "y": 2})
    rows = random_rows(80)
    level = open_map(tmp_path, [tile_layer(rows)], [tiles], renderorder=order)
    whole = picture_of(rows, pictures, (-3, 2), direction, (340, 340))
    for x, y in [(0, 0), (64, 64), (127, 65), (230, 230), (276, 276)]:
        assert_array_equal(drawn(gfx, level, shift=(-x, -y)), whole[y : y + 64, x : x + 64])


def test_scrolling_never_uncovers_a_cell(gfx, tmp_path):
    tiles, pictures = tileset(tmp_path)
    rows = random_rows(90)
    level, whole = (
        open_map(tmp_path, [tile_layer(rows)], [tiles]),
        picture_of(rows, pictures, size=(360, 360)),
    )
    for x in range(0, 290, 7):
        assert_array_equal(drawn(gfx, level, shift=(-x, x - 290)), whole[290 - x : 354 - x, x : x + 64])


@pytest.mark.parametrize("smooth", [False, True])
@pytest.mark.parametrize(("zoom", "angle"), [(0.73, 0), (1.1, 0), (1.5, 0), (1.3, 31)])
def test_there_are_no_seams(gfx, tmp_path, zoom, angle, smooth):
    open_map(tmp_path, [tile_layer(random_rows(60))], [tileset(tmp_path)[0]])
    level = glcore.TileMap(tmp_path / "map.tmj", smooth=smooth)
    camera = glcore.Camera((64, 64), zoom=zoom, angle=angle)
    for tenths in range(10):
        camera.position = (120 + tenths / 10, 120 - tenths / 10)
        gfx.clear("magenta")
        with camera.apply(gfx):
            level.draw(gfx)
        assert gfx.read()[..., :3].max() <= 200


def test_margins_spacing_and_a_colour_key(gfx, tmp_path):
    sheet = noise(13, 13)
    sheet[8, 8] = (255, 0, 255, 255)
    Image.fromarray(sheet).save(tmp_path / "set.png")
    tiles = {
        "image": "set.png",
        "tilewidth": 4,
        "tileheight": 4,
        "margin": 2,
        "spacing": 1,
        "transparentcolor": "#ff00ff",
    }
    level = open_map(tmp_path, [tile_layer([[4, 2]])], [tiles])
    sheet[8, 8] = (0, 0, 0, 255)
    assert_array_equal(drawn(gfx, level), compose([(sheet[7:11, 7:11], 0, 0), (sheet[2:6, 7:11], 4, 0)]))


def test_a_collection_has_gaps_and_parts_of_images(gfx, tmp_path):
    image = noise(6, 9)
    Image.fromarray(image).save(tmp_path / "a.png")
    entries = [
        {"id": 0, "image": "a.png"},
        {"id": 7, "image": "a.png", "x": 1, "y": 2, "width": 3, "height": 4},
    ]
    first, pictures = tileset(tmp_path)
    rows = [[0, 0, 0, 0]] * 2 + [[5, 0, 12, 1]]
    level = open_map(tmp_path, [tile_layer(rows)], [first, {"firstgid": 5, "tilewidth": 6, "tiles": entries}])
    assert_array_equal(drawn(gfx, level), picture_of(rows, pictures | {5: image, 12: image[2:6, 1:4]}))


def test_tiles_can_be_fitted_to_the_grid(gfx, tmp_path):
    tiles, pictures = tileset(tmp_path, (2, 1), tilerendersize="grid", fillmode="preserve-aspect-fit")
    level = open_map(tmp_path, [tile_layer([[1]])], [tiles])
    assert_array_equal(drawn(gfx, level), compose([(pictures[1].repeat(2, 0).repeat(2, 1), 0, 1)]))


@pytest.mark.parametrize("size", [(4, 4), (6, 6)])
def test_animated_tiles_follow_their_durations(gfx, tmp_path, size):
    frames = [{"tileid": 2, "duration": 100}, {"tileid": 3, "duration": 50}]
    tiles, pictures = tileset(tmp_path, size, tiles=[{"id": 0, "animation": frames}])
    rows = [[2, 1, 2], [1 | FLIP_X, 2, 0]]
    level = open_map(tmp_path, [tile_layer(rows)], [tiles])
    for gid in [3] * 6 + [4] * 3 + [3]:
        assert_array_equal(drawn(gfx, level), picture_of(rows, pictures | {1: pictures[gid]}))
        level.update(1 / 60)


def test_groups_pass_on_offset_tint_opacity_and_visibility(gfx, tmp_path):
    tiles, pictures = tileset(tmp_path)
    inner = tile_layer([[1]], offsetx=2, opacity=0.8, tintcolor="#ff80ff")
    group = {
        "type": "group",
        "name": "g",
        "offsety": 5,
        "opacity": 0.5,
        "tintcolor": "#00ffff",
        "layers": [inner],
    }
    level = open_map(tmp_path, [group], [tiles])
    tinted = np.rint(pictures[1] * (0, 0.2, 0.4, 1)).astype(np.uint8)
    assert_allclose(drawn(gfx, level), compose([(tinted, 2, 5)]), atol=1)
    level.layer("g").opacity = 1
    assert_allclose(drawn(gfx, level)[5:9, 2:6, 2], pictures[1][..., 2] * 0.8, atol=1)
    level.layer("g").visible = False
    assert_array_equal(drawn(gfx, level), compose([]))


def test_parallax_counts_from_the_middle_of_the_view(gfx, tmp_path):
    tiles, pictures = tileset(tmp_path)
    rows = random_rows(30)
    layer = tile_layer(rows, parallaxx=0.25, parallaxy=0)
    level = open_map(tmp_path, [layer], [tiles], parallaxoriginx=32, parallaxoriginy=30)
    assert_array_equal(drawn(gfx, level, shift=(-40, -99)), picture_of(rows, pictures, (-10, 2)))


@pytest.mark.parametrize("repeats_down", [False, True])
def test_an_image_layer_repeats(gfx, tmp_path, repeats_down):
    image = noise(7, 9)
    Image.fromarray(image).save(tmp_path / "sky.png")
    layer = {"type": "imagelayer", "image": "sky.png", "offsety": 3, "repeatx": True, "repeaty": repeats_down}
    pieces = [(image, x, y) for x in range(-1, 64, 7) for y in (range(-6, 64, 9) if repeats_down else [3])]
    assert_array_equal(drawn(gfx, open_map(tmp_path, [layer], []), shift=(-701, 0)), compose(pieces))


def test_tile_objects_are_sized_turned_flipped_and_sorted(gfx, tmp_path):
    tiles, pictures = tileset(tmp_path)
    centred, _ = tileset(tmp_path, firstgid=5, objectalignment="center")
    layer = object_layer(
        {"gid": 1, "x": 2, "y": 12, "width": 8, "height": 4},
        {"gid": 2 | FLIP_Y, "x": 4, "y": 10},
        {"gid": 3, "x": 20, "y": 20, "rotation": 90},
        {"gid": 5, "x": 64, "y": 40},
        {"gid": 4, "x": 30, "y": 30, "visible": False},
        {"x": 30, "y": 30, "width": 9, "height": 9},
    )
    level = open_map(tmp_path, [layer], [tiles, centred])
    pieces = [
        (pictures[2][::-1], 4, 6),
        (pictures[1].repeat(2, 1), 2, 8),
        (np.rot90(pictures[3], -1), 20, 20),
    ]
    assert_array_equal(drawn(gfx, level), compose([*pieces, (pictures[1], 62, 38)]))
    level.objects()[3].visible = False
    assert_array_equal(drawn(gfx, level), compose(pieces))


def test_a_text_object_is_set_in_its_box(gfx, tmp_path):
    text = {"text": "Hi", "color": "#00ff00", "halign": "right", "valign": "bottom"}
    level = open_map(tmp_path, [object_layer({"x": 4, "y": 4, "width": 50, "height": 40, "text": text})], [])
    gfx.clear("black")
    gfx.text("Hi", 54, 44, "lime", anchor=(1, 1))
    assert_array_equal(gfx.read(), drawn(gfx, level))


def test_named_layers_are_drawn_without_the_background(gfx, tmp_path):
    tiles, pictures = tileset(tmp_path)
    layers = [tile_layer([[1, 0, 0]], "a"), tile_layer([[0, 2, 0]], "b")]
    level = open_map(tmp_path, layers, [tiles], backgroundcolor="#0000ff")
    assert_array_equal(drawn(gfx, level, "b"), picture_of([[0, 2]], pictures))
    assert drawn(gfx, level)[0, 11:13, 2].tolist() == [255, 0]


def test_a_changed_tile_shows_in_later_draws_only(gfx, tmp_path):
    tiles, pictures = tileset(tmp_path)
    level = open_map(tmp_path, [tile_layer([[1, 2]])], [tiles])
    gfx.clear("black")
    level.draw(gfx)
    level.set_tile("ground", 0, 0, 3 | glcore.TileMap.FLIP_X)
    level.set_tile("ground", 1, 0, None)
    gfx.translate(0, 4)
    level.draw(gfx)
    assert_array_equal(gfx.read(), picture_of([[1, 2], [3 | FLIP_X, 0]], pictures))


@pytest.mark.parametrize("size", [(4, 4), (6, 7)])
def test_any_run_of_edits_is_drawn_as_a_fresh_map_would_be(gfx, tmp_path, size):
    frames = [{"tileid": 2, "duration": 100}]
    small, pictures = tileset(tmp_path, size, tiles=[{"id": 0, "animation": frames}])
    wide, more = tileset(tmp_path, size, count=600, name="w.png", firstgid=5)
    rng = np.random.default_rng(0)
    rows = rng.choice([0, 2, 3], (12, 12))
    level = open_map(tmp_path, [tile_layer(rows)], [small, wide])
    for count in [1] * 40 + [5, 100, 1, 1]:
        for column, row in rng.integers(0, 12, (count, 2)):
            gid = rng.choice([0, 0, 1, 2, 3, 4, 4, 9])
            rows[row, column] = gid and gid | rng.integers(8) << 29
            level.set_tile("ground", column, row, rows[row, column])
        assert_array_equal(drawn(gfx, level), picture_of(rows, pictures | more | {1: pictures[3]}))


def test_an_edit_in_view_uploads_one_sprite(gfx, tmp_path):
    level = open_map(tmp_path, [tile_layer(np.eye(16, dtype=int) * 2)], [tileset(tmp_path)[0]])
    uploads = []
    for column in range(4):
        level.set_tile("ground", column, 9, 2)
        drawn(gfx, level)
        uploads.append(gfx.finish().uploaded_bytes)
    assert max(uploads[2:]) < 200  # The first edit of an empty cell makes room for the rest.


def test_only_the_view_is_drawn_and_it_stays_on_the_gpu(gfx, tmp_path):
    level = open_map(tmp_path, [tile_layer(np.ones((300, 300), int))], [tileset(tmp_path)[0]])
    drawn(gfx, level, shift=(-520, -520))
    gfx.finish()
    level.set_tile("ground", 0, 0, 2)
    drawn(gfx, level, shift=(-523, -521))
    stats = gfx.finish()
    assert stats.draw_calls == 1
    assert 16 * 16 <= stats.quads < 3000
    assert stats.uploaded_bytes < 500


def test_tiles_far_from_the_origin_are_exact(gfx, tmp_path):
    tiles, pictures = tileset(tmp_path)
    chunks = [{"x": x, "y": -x, "width": 2, "height": 1, "data": [1, 2]} for x in (0, 999_001)]
    level = open_map(tmp_path, [{"type": "tilelayer", "chunks": chunks}], [tiles], infinite=True)
    assert_array_equal(
        drawn(gfx, level, shift=(-3_996_003, 3_996_007)), picture_of([[1, 2]], pictures, (1, 3))
    )


def test_a_map_draws_into_a_target_and_a_recording(gfx, tmp_path):
    tiles, pictures = tileset(tmp_path)
    rows = random_rows(50)
    level, whole = (
        open_map(tmp_path, [tile_layer(rows)], [tiles]),
        picture_of(rows, pictures, size=(200, 200)),
    )
    target = glcore.Texture.blank(200, 200)
    with gfx.target(target):
        level.draw(gfx)
    assert_array_equal(gfx.read(target), whole)
    with gfx.record() as picture:
        level.draw(gfx)
    gfx.translate(-136, -136)
    gfx.draw_picture(picture)
    assert_array_equal(gfx.read(), whole[136:, 136:])


def test_a_map_serves_several_canvases_and_keeps_none_alive(tmp_path):
    tiles, pictures = tileset(tmp_path)
    level = open_map(tmp_path, [tile_layer([[1, 2]])], [tiles])
    with glcore.offscreen(64, 64) as first, glcore.offscreen(64, 64) as second:
        assert_array_equal(drawn(first, level), picture_of([[1, 2]], pictures))
        assert_array_equal(drawn(second, level), picture_of([[1, 2]], pictures))
    watched = weakref.ref(first)
    del first
    gc.collect()
    assert watched() is None


def test_a_shader_touches_only_the_draws_inside_it(gfx, tmp_path):
    tiles, pictures = tileset(tmp_path)
    level, plain = open_map(tmp_path, [tile_layer([[1, 2]])], [tiles]), picture_of([[1, 2]], pictures)
    swap = glcore.Shader("vec4 effect(vec4 color, vec2 uv) { return color.bgra; }")
    for _ in range(2):
        with gfx.shader(swap):
            assert_array_equal(drawn(gfx, level), plain[..., [2, 1, 0, 3]])
        assert_array_equal(drawn(gfx, level), plain)


def test_a_tileset_too_large_for_the_atlas_costs_one_more_call(gfx, tmp_path):
    (small, pictures), (wide, more) = (
        tileset(tmp_path),
        tileset(tmp_path, count=600, name="w.png", firstgid=5),
    )
    rows = random_rows(16) + np.indices((16, 16)).sum(axis=0) % 2 * 4
    level = open_map(tmp_path, [tile_layer(rows)], [small, wide])
    assert_array_equal(drawn(gfx, level), picture_of(rows, pictures | more))
    assert gfx.finish().draw_calls == 2


def test_a_one_pixel_image_repeats_over_a_wide_view_in_few_sprites(gfx, tmp_path):
    Image.new("RGB", (1, 1), "lime").save(tmp_path / "dot.png")
    layer = {"type": "imagelayer", "image": "dot.png", "repeatx": True, "repeaty": True}
    gfx.scale(1 / 50)
    assert (drawn(gfx, open_map(tmp_path, [layer], [])) == (0, 255, 0, 255)).all()
    assert gfx.finish().quads < 11_000


@pytest.mark.parametrize("zoom", [0, 1e-9, 1e9])
def test_extreme_zooms_draw_at_most_the_map(gfx, tmp_path, zoom):
    level = open_map(tmp_path, [tile_layer([[1, 2]])], [tileset(tmp_path)[0]])
    gfx.scale(zoom)
    level.draw(gfx)
    assert gfx.finish().quads == (2 if zoom else 0)
