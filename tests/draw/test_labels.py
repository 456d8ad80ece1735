import gc
import weakref

import font_roboto
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont
from support.fonts import box_font
from support.pixels import assert_close, ink_box, noise, render

import glcore


@pytest.fixture
def gfx(api):
    with glcore.offscreen(256, 128, api=api) as canvas:
        yield canvas


@pytest.fixture
def boxes(tmp_path):
    return glcore.Font(box_font(tmp_path / "Böx font.ttf", "ab漢。"))


@pytest.mark.parametrize(
    ("options", "box"),
    [
        ({}, (102, 42, 138, 56)),
        ({"anchor": (0.5, 0.5)}, (82, 32, 118, 46)),
        ({"anchor": (1, 1)}, (62, 22, 98, 36)),
        ({"outline": ("red", 2)}, (100, 40, 140, 58)),
    ],
)
def test_glyphs_land_where_the_font_and_anchor_say(gfx, boxes, options, box):
    for _ in ("the first use of a style", "the fast path"):
        assert (
            ink_box(render(gfx, lambda: gfx.text("ab", 100, 40, size=20, font=boxes, **options)), 100) == box
        )
    assert gfx.measure("ab", size=20, font=boxes) == (40, 20)


@pytest.mark.parametrize(("align", "left"), [("left", 2), ("center", 22), ("right", 42)])
def test_lines_align_within_the_measured_box(gfx, boxes, align, left):
    frame = render(gfx, lambda: gfx.text("aaa\r\nb", 0, 0, size=20, font=boxes, align=align))
    assert ink_box(frame[:20], 100) == (2, 2, 58, 16)
    assert ink_box(frame[20:], 100) == (left, 2, left + 16, 16)


@pytest.mark.parametrize("string", ["HAVATAR ToH", "Ψυχή Ωμέγας Π", "Привет, МИН", "Hé€ñH"])
def test_measuring_agrees_with_drawing(gfx, string):
    left, _, right, bottom = ink_box(render(gfx, lambda: gfx.text(string, 10, 0, size=30)))
    width, height = gfx.measure(string, size=30)
    assert 10 <= left <= 14
    assert 6 + width <= right <= 11 + width
    assert bottom <= height


@pytest.mark.parametrize("size", [24, 60])
def test_italic_glyphs_keep_all_their_ink(gfx, size):
    reference = Image.new("L", (2400, 1200))
    face = ImageFont.truetype(font_roboto.font_files["RobotoItalic"], size * 8)
    ImageDraw.Draw(reference).text((200, 200), "Éjf", 255, face)
    frame = render(gfx, lambda: gfx.text("Éjf", 30, 20, size=size, font=glcore.Font.default(italic=True)))
    assert frame[..., 0].sum(dtype=float) == pytest.approx(np.asarray(reference).sum() / 64, rel=0.04)


def test_zoomed_and_hidpi_text_is_rasterised_at_the_size_shown(gfx, api):
    large = render(gfx, lambda: gfx.text("Sharp", 8, 8, size=64))
    assert_close(render(gfx, lambda: (gfx.scale(4), gfx.text("Sharp", 2, 2, size=16))), large)
    with glcore.offscreen(128, 64, api=api, pixel_ratio=2) as dense:
        assert_close(render(dense, lambda: dense.text("Sharp", 4, 4, size=32)), large)


def test_a_missing_character_comes_from_the_fallback(gfx, boxes):
    font = glcore.Font(font_roboto.font_files["Roboto"], fallback=[boxes])
    assert font.measure("H漢", size=20)[0] == pytest.approx(gfx.measure("H", size=20)[0] + 20)
    left, top, right, bottom = ink_box(render(gfx, lambda: gfx.text("漢", 0, 0, size=20, font=font)), 100)
    assert (right - left, bottom - top) == (16, 14)


def test_ideographs_wrap_within_the_width(gfx, boxes):
    frame = render(gfx, lambda: gfx.text("漢" * 60, 0, 0, font=boxes, wrap=200))
    assert gfx.measure("漢" * 60, font=boxes, wrap=200) == (192, 80)
    assert 180 < ink_box(frame)[2] <= 200


def test_labels_do_not_disturb_each_other(gfx, boxes):
    calls = [
        lambda: gfx.text("A", 0, 0, anchor=(-1, 0)),
        lambda: gfx.text("V", 60, 0, size=30),
        lambda: gfx.rect(0, 50, 30, 10, "red"),
        lambda: gfx.text("", 0, 0),
        lambda: gfx.text("ab", 40, 50, "lime", font=boxes),
        lambda: gfx.text("x y\n\nz", 100, 20, outline="blue"),
    ]
    apart = render(gfx, lambda: [(call(), gfx.finish()) for call in calls])
    assert np.array_equal(render(gfx, lambda: [call() for call in calls]), apart)
    assert gfx.finish().draw_calls == 1


def test_a_pixel_font_has_hard_edges_at_any_zoom(gfx):
    font = glcore.Font(font_roboto.font_files["Roboto"], smooth=False)
    assert set(np.unique(render(gfx, lambda: (gfx.scale(3), gfx.text("Ag", 2, 2, font=font))))) == {0, 255}


def test_a_bitmap_font_draws_its_cells(gfx):
    image = noise(0, 18, 16, opaque=True)
    font = glcore.BitmapFont(glcore.Texture(image, smooth=False), "01:\nABC")
    frame = render(gfx, lambda: gfx.text(": B", 10, 20, font=font, size=16))
    assert np.array_equal(frame[20:36:2, 10:22:2], image[:8, 12:])
    assert np.array_equal(frame[20:36:2, 34:46:2], image[8:, 6:12])
    assert ink_box(frame) == (10, 20, 46, 36)
    assert font.measure(": B", size=16) == (36, 16)
    with pytest.raises(ValueError, match="has no 'x'"):
        gfx.text("0x", 0, 0, font=font)


def test_a_bitmap_font_can_be_painted(gfx):
    strip = glcore.Texture.painted(8, 4, lambda canvas: canvas.rect(4, 0, 4, 4, "white"))
    gfx.text("01", 0, 0, font=glcore.BitmapFont(strip, "01"), size=4)
    assert ink_box(gfx.read()) == (4, 0, 8, 4)


def test_text_in_a_picture_is_sharp_at_every_zoom(gfx):
    def label():
        gfx.rect(0, 0, 9, 9, "red")
        gfx.text("Hi", 2, 2, size=12, outline=("blue", 1))

    with gfx.record() as picture:
        label()
    for zoom in (6, 1, 2.5):
        direct = render(gfx, lambda zoom=zoom: (gfx.scale(zoom), label()))
        assert_close(render(gfx, lambda zoom=zoom: (gfx.scale(zoom), gfx.draw_picture(picture))), direct)


def test_an_outline_does_not_show_through_fading_text(gfx, boxes):
    frame = render(gfx, lambda: gfx.text("a", 0, 0, size=60, font=boxes, outline=("red", 4), alpha=0.5))
    assert_close(frame[[25, 25], [30, 4], :3], [(128, 128, 128), (128, 0, 0)])


def test_aligned_text_fills_its_wrap_width(gfx, boxes):
    frame = render(gfx, lambda: gfx.text("a", 0, 0, size=20, font=boxes, wrap=100, align="right"))
    assert ink_box(frame, 100) == (82, 2, 98, 16)


def test_a_bitmap_font_copies_a_target(gfx):
    strip = glcore.Texture.blank(8, 4)
    with gfx.target(strip):
        gfx.rect(4, 0, 4, 4, "white")
    gfx.text("01", 0, 0, font=glcore.BitmapFont(strip, "01"), size=4)
    strip.write(np.zeros((4, 8), np.uint8))
    assert ink_box(gfx.read()) == (4, 0, 8, 4)


def test_a_font_outlives_its_file_and_is_not_kept_once_dropped(gfx, tmp_path):
    path, fonts = box_font(tmp_path / "boxes.ttf", "a"), weakref.WeakSet()
    for _ in range(60):
        fonts.add(font := glcore.Font(path))
        gfx.text("a", 0, 0, font=font)
        gfx.finish()
    path.unlink()
    assert ink_box(render(gfx, lambda: gfx.text("a", 0, 0, size=20, font=font)), 100) == (2, 2, 18, 16)
    gc.collect()
    assert len(fonts) < 20
