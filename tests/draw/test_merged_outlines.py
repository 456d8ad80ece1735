import font_roboto
import numpy as np
import pytest
from support.pixels import assert_close, noise, render

import glcore
from glcore.draw import merged_outlines


@pytest.fixture
def gfx(api):
    with glcore.offscreen(700, 160, api=api) as canvas:
        yield canvas


def pixel_font():
    return glcore.Font(font_roboto.font_files["Roboto"], smooth=False)


def bitmap_font():
    return glcore.BitmapFont(glcore.Texture(noise(0, 24, 8, opaque=True), smooth=False), "128")


@pytest.mark.parametrize(
    ("font", "size", "text", "tolerance"),
    [
        (glcore.Font.default, 64, "128\n821", 28),
        (
            glcore.Font.default,
            30,
            "128" * 12 + "\n821",
            36,
        ),  # wider than a tile; pens move by up to 1/6 pixel
        (pixel_font, 20, "128\n821", 1),
        (bitmap_font, 16, "128\n821", 1),
    ],
)
def test_fading_text_is_the_opaque_text_faded(gfx, font, size, text, tolerance):
    options = {"size": size, "font": font(), "outline": ("red", 6)}
    opaque = render(gfx, lambda: gfx.text(text, 10, 10, "blue", **options), "lime")
    for alpha in (0.25, 0.5, 0.8):
        faded = render(
            gfx, lambda alpha=alpha: gfx.text(text, 10, 10, "blue", alpha=alpha, **options), "lime"
        )
        assert_close(
            faded[..., :3],
            alpha * opaque[..., :3] + (1 - alpha) * np.array([0, 255, 0]),
            tolerance * 2 * alpha + 1,
        )


@pytest.mark.parametrize(
    "options", [{"outline": ((255, 0, 0, 100), 5)}, {"outline": ((100, 0, 0), 5), "blend": "add"}]
)
def test_a_translucent_or_added_outline_never_doubles_up(gfx, options):
    assert render(gfx, lambda: gfx.text("128", 10, 10, "blue", size=40, **options))[..., 0].max() == 100


def test_an_unchanged_outline_is_merged_once_and_then_let_go(gfx):
    def label(number):
        gfx.text(f"{number}", 0, 0, size=30, outline="red", alpha=0.5)
        return gfx.finish().uploaded_bytes

    assert [label(1234567890) > 5000 for _ in range(3)] == [True, False, False]
    for number in range(100):
        label(number)
    assert len(gfx._renderer.residency._slots) < 30


def test_text_too_large_to_merge_keeps_its_outline(gfx, monkeypatch):
    expected = render(gfx, lambda: gfx.text("1", 10, 10, size=60, outline="red", alpha=0.5))
    monkeypatch.setattr(merged_outlines, "MAX_TEXELS", 100)
    assert_close(render(gfx, lambda: gfx.text("1", 10, 10, size=60, outline="red", alpha=0.49)), expected, 64)


def test_a_pixel_fonts_outline_is_hard_and_square(gfx):
    frame = render(gfx, lambda: gfx.text("Ag", 9, 9, "blue", size=20, font=pixel_font(), outline=("red", 1)))
    body = frame[..., 2] == 255
    around = np.any([np.roll(body, (y, x), (0, 1)) for y in (-1, 0, 1) for x in (-1, 0, 1)], axis=0)
    assert np.array_equal(frame[..., 0], 255 * (around & ~body))


def test_a_thick_outline_has_no_holes(gfx):
    frame = render(gfx, lambda: gfx.text("8B@", 20, 20, size=24, outline=("white", 10)))
    assert frame[28:42, 22:68, 0].min() > 180
