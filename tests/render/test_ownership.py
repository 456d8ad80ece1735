import gc
import weakref

import numpy as np
import pytest
from support.pixels import assert_pixel, noise, render, solid

import glcore
from glcore.draw import glyphs
from glcore.gpu.device import Device
from glcore.render import atlas


def footprint(gfx):
    """What a leak would make grow."""
    renderer = gfx._renderer
    residency = renderer.residency
    return renderer.device.object_count, len(residency._regions), residency.atlas.pages


def test_the_atlas_grows_keeps_its_pictures_and_shrinks(gfx):
    textures = [solid((n, 255 - n, 7), 1000, 1000) for n in range(14)]
    for n, texture in enumerate(textures):
        gfx.draw(texture, n + 0.5, 0.5, size=(1, 1))
        gfx.finish()
    frame = render(
        gfx,
        lambda: gfx.draw_many(textures, [(n + 0.5, 0.5) for n in range(14)], index=range(14), size=(1, 1)),
    )
    assert frame[0, :14, 0].tolist() == list(range(14))
    assert gfx.finish().draw_calls == 1
    assert footprint(gfx)[2] >= 4
    del textures[1:], texture
    for _ in range(2):
        gfx.draw(textures[0])
        gfx.finish()
    assert footprint(gfx)[2] == 1
    assert_pixel(gfx, 9, 9, (0, 255, 7, 255))


def test_images_past_a_crowded_atlas_still_draw(gfx, monkeypatch):
    monkeypatch.setattr(atlas, "_IMAGE_PAGES", 0)
    gfx.draw(solid((255, 0, 0)), 2, 2)
    gfx.draw(solid((0, 255, 0)), 10, 2)
    assert gfx.finish().breaks == {"texture": 1}
    assert_pixel(gfx, 10, 2, (0, 255, 0, 255))


def test_dropped_textures_targets_and_pictures_are_freed(gfx):
    seen = []
    for n in range(2000):
        target = glcore.Texture.blank(32, 32)
        with gfx.record() as picture:
            gfx.draw(solid((n % 256, 0, 0), 100, 100))
        with gfx.target(target):
            gfx.draw_picture(picture)
        gfx.draw(target, 16, 16)
        gfx.finish()
        if n in (20, 1999):
            seen.append(footprint(gfx))
    assert seen[0] == seen[1]
    assert_pixel(gfx, 8, 8, (1999 % 256, 0, 0, 255))


def test_a_new_string_each_frame_costs_no_memory(gfx):
    seen = []
    for n in range(10_000):
        gfx.text(f"Score {n * 7919}", 0, 100)
        gfx.finish()
        if n in (100, 9999):
            seen.append((footprint(gfx), gfx._renderer.typesetter.cache.used_bytes))
    assert seen[0] == seen[1]


def test_endless_text_sizes_stay_within_the_glyph_budget(gfx, monkeypatch):
    monkeypatch.setattr(glyphs, "BUDGET_BYTES", 200_000)
    monkeypatch.setattr(glyphs, "FONT_BYTES", 0)
    expected = render(gfx, lambda: gfx.text("Hello", 0, 0))
    for n in range(300):
        assert np.array_equal(
            render(gfx, lambda n=n: (gfx.text("zoom", 0, 900, size=8 + n / 4), gfx.text("Hello", 0, 0))),
            expected,
        )
    assert len(gfx._renderer.residency._slots) < 200


def test_resizing_frees_the_old_surface(gfx):
    seen = []
    for n in range(200):
        gfx.resize((10, 10), (10 + n, 20))
        gfx.rect(0, 0, 10, 10, "red")
        assert (gfx.read() == (255, 0, 0, 255)).all()
        seen.append(footprint(gfx))
    assert seen[10] == seen[-1]


def test_canvases_on_both_apis_can_be_interleaved():
    image = noise(0, 8, 8, opaque=True)
    shared = glcore.Texture(image)
    with glcore.offscreen(8, 8, api="gl") as first, glcore.offscreen(8, 8, api="gles") as second:
        assert (first.driver.api, second.driver.api) == ("gl", "gles")
        assert second.driver.version.startswith("OpenGL ES")
        first.draw(shared, 4, 4)
        second.draw(shared, 4, 4, scale=(-1, 1))
        with glcore.offscreen(8, 8) as third:
            third.clear("red")
            third.finish()
        assert np.array_equal(first.read(), image)
        assert np.array_equal(second.read(), image[:, ::-1])


def test_another_canvas_refuses_targets_and_pictures(gfx):
    target = glcore.Texture.blank(4, 4)
    with gfx.target(target), gfx.record() as picture:
        gfx.clear()
    with glcore.offscreen(8, 8) as other:
        for use in (other.draw, other.target, other.read):
            with pytest.raises(glcore.GlcoreError, match="another canvas"):
                use(target)
        with pytest.raises(glcore.GlcoreError, match="another canvas"):
            other.draw_picture(picture)


def test_a_canvas_that_was_never_closed_is_closed_later():
    device = glcore.offscreen(8, 8)._renderer.device
    gc.collect()
    assert isinstance(device, Device)
    assert not device.closed
    glcore.offscreen(8, 8).close()
    assert device.closed


def test_a_closed_canvas_says_so(gfx):
    texture = solid((1, 2, 3))
    gfx.draw(texture)
    gfx.close()
    for use in (lambda: gfx.draw(texture), gfx.read, gfx.finish):
        with pytest.raises(glcore.GlcoreError, match="closed"):
            use()


def test_one_survivor_does_not_keep_a_large_atlas(gfx):
    art = [solid((n, 0, 0), 2048, 2000) for n in range(6)]
    for texture in art:
        gfx.draw(texture)
    survivor = glcore.Texture(noise(0, 60, 60, opaque=True))
    gfx.draw(survivor, 32, 32)
    expected = gfx.read()[2:62, 2:62]
    assert footprint(gfx)[2] == 8
    del art, texture
    for _ in range(3):
        gfx.clear()
        gfx.draw(survivor, 32, 32)
        assert np.array_equal(gfx.read()[2:62, 2:62], expected)
    assert footprint(gfx)[2] == 1


def test_growing_the_atlas_uploads_a_few_pages_however_many_it_has(gfx):
    art, page_bytes = [], 4 * 2048**2
    for page in range(10):
        art.append(glcore.Texture.blank(2048, 2048))
        gfx.draw(art[-1])
        assert gfx.finish().uploaded_bytes < (4.1 if page < 4 else 1.1) * page_bytes


def test_an_images_place_in_the_atlas_changes_no_pixel(gfx):
    image, frames, kept = noise(0, 9, 9), set(), []
    for side in (1, 700, 1200):
        kept += solid((1, 1, 1), side, side), glcore.Texture(image)
        gfx.draw(kept[-2])
        frames.add(render(gfx, lambda: gfx.draw(kept[-1], 32, 32, 17, 6.3)).tobytes())
    assert len(frames) == 1


def test_a_picture_does_not_keep_alive_the_target_that_it_was_last_drawn_into(gfx):
    with gfx.record() as picture:
        gfx.polygon([(0, 0), (9, 0), (0, 9)], "red")
    target = glcore.Texture.blank(8, 8)
    with gfx.target(target):
        gfx.draw_picture(picture)
    source = weakref.ref(target.cutout.view.source)
    del target
    gfx.finish()
    assert source() is None
