"""How much is rasterised, and when. A glyph's upload stands for the time that it took."""

import math

import numpy as np
import pytest
from support.pixels import assert_close, render

import glcore
from glcore.draw import glyphs

PAGE = "The quick brown fox jumps over the lazy dog. PACK MY BOX WITH FIVE DOZEN JUGS 0123456789"


@pytest.fixture
def gfx():
    with glcore.offscreen(320, 120) as canvas:
        canvas.finish()
        yield canvas


@pytest.fixture
def rasterised(monkeypatch):
    calls, rasterise = [], glcore.Font.rasterise
    monkeypatch.setattr(glcore.Font, "rasterise", lambda *given: (calls.append(given), rasterise(*given))[1])
    return calls


def play(gfx, rasterised, frames, draw):
    """How many glyphs each frame rasterised."""
    counts = []
    for frame in frames:
        rasterised.clear()
        gfx.clear()
        with gfx.push():
            draw(gfx, frame)
        gfx.finish()
        counts.append(len(rasterised))
    return counts


def fresh(draw, frame):
    with glcore.offscreen(320, 120) as other:
        return render(other, lambda: draw(other, frame))


def damage(gfx, frame):
    for i in range(20):
        size = 32 + 14 * math.sin(frame / 10 + i)
        gfx.text(str(100 + 37 * i), 60 * (i % 5), 25 * (i // 5), size=size, outline="red")


def stepping(gfx, frame):
    for i in range(20):
        gfx.text(str(100 + 37 * i), 15 * i, 0, size=24 + (frame + i) % 20, outline=2)


def zoom(gfx, frame):
    gfx.scale(2 ** (0.5 - 0.5 * math.cos(frame / 30 * math.pi)))
    gfx.text(PAGE, 0, 0, size=15.3, wrap=160)


@pytest.mark.parametrize("draw", [damage, stepping])
def test_twenty_animated_sizes_never_make_a_slow_frame(gfx, rasterised, draw):
    counts = play(gfx, rasterised, range(80), draw)
    assert max(counts) <= 36
    assert sum(counts[60:]) == 0


def test_a_repeated_zoom_settles_and_is_exact_once_it_stops(gfx, rasterised):
    counts = play(gfx, rasterised, range(135), zoom)
    assert max(counts[1:]) <= 20
    assert sum(counts[90:]) == 0
    assert max(play(gfx, rasterised, [135] * 8, zoom)) <= 20
    assert_close(render(gfx, lambda: zoom(gfx, 135)), fresh(zoom, 135))


def test_text_that_is_changing_size_has_the_right_ink_and_stays_sharp(gfx, rasterised):
    play(gfx, rasterised, range(75), zoom)
    moving, exact = (
        frame[..., 0].astype(float) for frame in (render(gfx, lambda: zoom(gfx, 75)), fresh(zoom, 75))
    )
    assert not np.array_equal(moving, exact)
    assert moving.sum() == pytest.approx(exact.sum(), rel=0.04)
    assert (moving**2).sum() > 0.88 * (exact**2).sum()  # Blurring lowers this.


def test_frames_that_are_read_are_exact(gfx):
    gfx.read()
    for frame in range(4):
        gfx.clear()
        damage(gfx, frame)
        gfx.finish()
        assert_close(gfx.read(), fresh(damage, frame))


def test_what_is_painted_once_is_exact_in_any_frame(gfx, rasterised):
    play(gfx, rasterised, range(5), damage)
    texture = glcore.Texture.painted(320, 120, lambda canvas: (canvas.clear(), damage(canvas, 7)))
    assert_close(gfx.read(texture), fresh(damage, 7))


def test_a_zoomed_picture_becomes_exact_too(gfx, rasterised):
    with gfx.record() as picture:
        gfx.text(PAGE, 0, 0, size=15.3, wrap=160)

    def show(gfx, frame):
        gfx.scale(2 ** (0.5 - 0.5 * math.cos(frame / 30 * math.pi)))
        gfx.draw_picture(picture)

    assert max(play(gfx, rasterised, [*range(15), *[15] * 8], show)[1:]) <= 20
    assert_close(render(gfx, lambda: show(gfx, 15)), fresh(zoom, 15))


def test_a_page_larger_than_the_budget_is_rasterised_once(gfx, rasterised, monkeypatch):
    monkeypatch.setattr(glyphs, "BUDGET_BYTES", 1000)
    light = glcore.Texture.blank(8, 8)

    def page(gfx, frame):
        gfx.text("Chapter", 0, 0)
        with gfx.target(light):
            gfx.clear("red")
        gfx.read(light)  # This submits in the middle of the frame.
        gfx.text(PAGE, 0, 0, size=20)

    assert play(gfx, rasterised, range(5), page)[1:] == [0] * 4
