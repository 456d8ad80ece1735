import numpy as np
import pytest
from support.pixels import assert_close, assert_pixel, render, solid
from support.programs import assert_alike

import glcore
from glcore import Path, Shader, effects

WHITE = solid((255, 255, 255), 40, 40)
APART = solid((255, 255, 255), 40, 40, mipmaps=True)


def things(gfx):
    """Ways to draw something that stands at a y from 20 to 40, and covers the middle of the canvas."""

    def moved(y, color):
        with gfx.push():
            gfx.translate(32, y - 10)
            gfx.scale(2)
            gfx.draw(WHITE, 0, 5, color=color)

    def shaded(y, color):
        with gfx.clip(0, 0, 60, 60), gfx.shader(effects.FLASH, tint=np.divide(color, 255)):
            gfx.draw(WHITE, 32, y)

    def layered(y, color):
        with gfx.layer(mask=lambda gfx: gfx.rect(0, 0, 64, 64, "white")):
            gfx.circle(32, y, 30, "white")
            with gfx.y_sorted():
                gfx.circle(32, 64, 60, color)
                gfx.circle(32, 0, 60, "black")

    def sorted_within(y, color):
        with gfx.layer(), gfx.y_sorted():
            gfx.circle(32, 99, 9, color)
            gfx.polygon(corners(y), color)

    def upside_down(y, color):
        with gfx.push():
            gfx.scale(1, -1)
            gfx.polygon(np.multiply(corners(y), (1, -1)), color)

    def pictured(y, color):
        with gfx.record() as picture:
            gfx.circle(0, 0, 30, color)
        with gfx.push():
            gfx.translate(32, y)
            gfx.draw_picture(picture)

    def nested(y, color):
        with gfx.y_sorted():
            gfx.circle(32, y, 30, color)

    def corners(y):
        return [(0, y), (64, y), (32, -99)]

    return [
        lambda y, color: gfx.draw(WHITE, 32, y, color=color),
        lambda y, color: gfx.draw(APART, 32, y, color=color),
        lambda y, color: gfx.draw(glcore.Texture.painted(40, 40, lambda gfx: gfx.clear(color)), 32, y),
        lambda y, color: gfx.draw_many(WHITE, [(32, y), (99, 0)], color=color),
        lambda y, color: gfx.rect(0, y, 64, 30, color, blend="replace"),
        lambda y, color: gfx.ellipse(32, y, 30, 20, color),
        lambda y, color: gfx.arc(32, y, 30, 0, 300, color),
        lambda y, color: gfx.text("I", 32, y, color, size=150, anchor=(0.5, 0.5)),
        lambda y, color: gfx.polygon(corners(y), color),
        lambda y, color: gfx.triangles(corners(y), color),
        lambda y, color: gfx.ribbon([(32, 0), (32, 9), (32, y)], 20, color),
        lambda y, color: gfx.path(Path().move_to(32, 0).line_to(32, y), color, stroke=30, cap="round"),
        lambda y, color: gfx.nine_slice(WHITE, 0, y, 64, 40, 5, color=color),
        lambda y, color: gfx.tiled(WHITE, 0, y, 64, 40, color=color),
        *(moved, shaded, layered, sorted_within, upside_down, pictured, nested),
    ]


@pytest.mark.parametrize("recorded", [False, True])
def test_a_sorted_block_equals_its_calls_made_in_order_of_y(gfx, monkeypatch, recorded):
    monkeypatch.setattr(gfx._renderer.device.context, "is_software", False)
    rng, ways = np.random.default_rng(0), things(gfx)
    for _ in range(25):
        calls = [
            (
                rng.choice([20, 25.1, 25.1, 30.3, 33, 40]),
                rng.choice(ways),
                tuple(rng.integers(0, 256, 3).tolist()),
            )
            for _ in range(6)
        ]

        def draw(chosen):
            for y, way, color in chosen:
                way(y, color)

        def draw_sorted():
            gfx.translate(1, 0.25)
            with gfx.y_sorted():
                draw(calls)

        expected = render(
            gfx, lambda: (gfx.translate(1, 0.25), draw(sorted(calls, key=lambda call: call[0])))
        )
        if recorded:
            with gfx.record() as picture:
                draw_sorted()
        frame = render(gfx, (lambda: gfx.draw_picture(picture)) if recorded else draw_sorted)
        assert_alike(frame.astype(int), expected.astype(int))


@pytest.mark.parametrize("count", [500, 5000])
def test_a_flashing_crowd_is_one_call_and_sorts_in_the_blocks_own_coordinates(gfx, count):
    rng = np.random.default_rng(1)
    xy, colors = rng.uniform(-32, 32, (count, 2)).round(), rng.integers(0, 256, (count, 3))
    flash, order, sprite = rng.random(count) < 0.2, xy[:, 1].argsort(kind="stable"), solid((255, 255, 255))
    gfx.translate(32, 32)
    gfx.rotate(90)
    gfx.circle(0, 0, 99, "black")
    with gfx.y_sorted():
        gfx.draw_many(sprite, xy, color=colors, flash=flash)
    gfx.circle(0, 0, 0, "black")
    assert gfx.finish().draw_calls == 1
    frame = gfx.read()
    colors[flash] = 255
    assert_close(frame, render(gfx, lambda: gfx.draw_many(sprite, xy[order], color=colors[order])))


def test_a_texture_that_is_dropped_in_the_block_outlasts_a_flush(gfx):
    with gfx.y_sorted():
        gfx.draw(solid((255, 0, 0)), 8, 8)
        gfx.read()
        gfx.draw(solid((0, 255, 0)), 30, 4)
    assert_pixel(gfx, 8, 8, (255, 0, 0, 255))


@pytest.mark.parametrize(("flash", "share"), [(0, 0), (0.25, 0.25), (1, 1), (7, 1), (-1, 0), (np.nan, 0)])
def test_flash_fades_a_tinted_sprite_towards_white_and_keeps_its_alpha(gfx, flash, share):
    sprite, color = solid((200, 100, 0, 128)), np.array([100, 100, 0])
    gfx.clear()
    gfx.draw(sprite, 8, 8, color=(128, 255, 255), flash=flash)
    gfx.draw_many(sprite, [(20, 8), (30, 8)], color=(128, 255, 255), flash=[flash, 0])
    expected = (color + (255 - color) * share) * 128 / 255
    assert_close(gfx.read()[8, [8, 20, 30], :3], [expected, expected, color * 128 / 255], 1.5)


@pytest.mark.parametrize("count", [3, 5000])
def test_an_effect_reads_each_sprites_data_in_one_batch(gfx, count):
    show = Shader("vec4 effect(vec4 c, vec2 uv) { return vec4(sprite_data() / -1000.0, 0, 0, 1); }")
    xy, data = np.full((count, 2), -9.0), np.zeros(count)
    xy[-2:], data[-2:] = [(20, 8), (30, 8)], [-400, -600]
    with gfx.shader(show):
        gfx.draw(solid((9, 9, 9)), 8, 8, data=-200)
        gfx.draw_many(solid((9, 9, 9)), xy, data=data)
        gfx.circle(40, 8, 3, glcore.Gradient.radial((0, 0), 9, ["red", "blue"]))
    assert gfx.finish().draw_calls == (1 if count < 4096 else 3)
    assert_close(gfx.read()[8, [8, 20, 30, 40], 0], [51, 102, 153, 0])
