import numpy as np
import pytest
from support.pixels import assert_pixel, solid

import glcore

SAME = glcore.Shader("vec4 effect(vec4 color, vec2 uv) { return color; }")
SQUARE = [(0, 0), (64, 0), (0, 64), (64, 64)]


def test_sprites_shapes_and_text_in_both_blends_are_one_call(gfx):
    for n in range(100):
        blend = ("alpha", "add")[n % 2]
        with gfx.push():
            gfx.rotate(n)
            gfx.draw(solid((n, n, n), 3 + n, 5), blend=blend)
            gfx.draw_many(solid((n, 0, 0)), [(1, 2)], blend=blend)
            gfx.circle(5, 5, 3, "red", blend=blend)
            gfx.rect(5, 5, 9, 9, "red", radius=2)
            gfx.line(0, 0, 9, 9, "red")
            gfx.text("ab", 0, 0, size=10 + n % 5, blend=blend)
    stats = gfx.finish()
    assert (stats.draw_calls, stats.quads, stats.breaks) == (1, 700, {})


def test_every_other_kind_between_sprites_costs_no_call(gfx):
    sprite = solid((9, 9, 9))
    for _ in range(20):
        gfx.draw(sprite)
        gfx.strip(SQUARE, "red", uv=SQUARE, texture=sprite)
        gfx.ribbon(SQUARE, 3, "red", blend="add")
        gfx.polygon(SQUARE, "red")
        gfx.text("ab", 0, 0)
        gfx.polyline(SQUARE, "red", alpha=0.5)
        gfx.triangles(SQUARE[:3], "red")
        gfx.path(glcore.Path.from_svg("M0 0Q9 0 9 9"), glcore.Gradient.radial((0, 0), 9, ["red", "blue"]))
        gfx.ellipse(5, 5, 3, 9, "red")
        gfx.arc(5, 5, 9, 0, 90, "red")
        gfx.tiled(sprite, 0, 0, 9, 9)
        gfx.nine_slice(sprite, 0, 0, 9, 9, 1)
        gfx.draw(sprite, flash=1, data=2)
    assert gfx.finish().draw_calls == 1


def within(scope, gfx):
    with scope:
        gfx.rect(0, 0, 1, 1, "red")


def picture_of(gfx):
    with gfx.record() as picture:
        gfx.rect(0, 0, 1, 1, "red")
    return picture


@pytest.mark.parametrize(
    ("reason", "draw"),
    [
        ("blend", lambda gfx: gfx.rect(0, 0, 1, 1, "red", blend="multiply")),
        ("texture", lambda gfx: gfx.draw(solid((9, 9, 9), 2049, 1))),
        ("texture", lambda gfx: gfx.draw(solid((9, 9, 9), mipmaps=True))),
        ("clip", lambda gfx: within(gfx.clip(0, 0, 9, 9), gfx)),
        ("shader", lambda gfx: within(gfx.shader(SAME), gfx)),
        ("target", lambda gfx: within(gfx.target(glcore.Texture.blank(4, 4)), gfx)),
        ("picture", lambda gfx: gfx.draw_picture(picture_of(gfx))),
        ("draw_many", lambda gfx: gfx.draw_many(solid((9, 9, 9)), np.zeros((10_000, 2)))),
    ],
)
def test_stats_name_each_break(gfx, reason, draw):
    gfx.circle(5, 5, 3, "red")
    draw(gfx)
    gfx.circle(5, 5, 3, "red")
    stats = gfx.finish()
    assert (stats.draw_calls, stats.breaks) == (3, {reason: 2})


def test_calls_that_draw_nothing_break_nothing(gfx):
    gfx.clear()
    gfx.circle(5, 5, 3, "red")
    gfx.ribbon([(1, 1)], 3, "red")
    with gfx.clip(0, 0, 1, 1):
        pass
    picture_of(gfx)
    gfx.circle(5, 5, 3, "red")
    gfx.read()
    assert gfx.finish().draw_calls == 1
    assert gfx.finish() == glcore.Stats()


def test_the_last_call_wins_however_batches_split(gfx):
    layers = [
        lambda color: gfx.draw(solid(color, 64, 64), 32, 32),
        lambda color: gfx.strip(SQUARE, color),
        lambda color: gfx.text("I", 32, 32, color, size=150, anchor=(0.5, 0.5)),
        lambda color: gfx.ribbon([(0, 32), (64, 32)], 30, color),
        lambda color: gfx.circles(np.full((5000, 2), 32), 2, color),
        lambda color: gfx.draw(solid(color, 64, 64, mipmaps=True), 32, 32),
    ]
    rng = np.random.default_rng(3)
    for _ in range(20):
        for layer in rng.choice(layers, 4):
            layer(color := tuple(rng.integers(0, 256, 3).tolist()))
        assert_pixel(gfx, 32, 32, (*color, 255))


def test_an_image_is_uploaded_once(gfx):
    texture = solid((1, 2, 3), 100, 100)
    sent = []
    for _ in range(2):
        gfx.draw(texture.region(0, 0, 50, 50))
        sent.append(gfx.finish().uploaded_bytes)
    assert sent[0] > 100 * 100 * 4
    assert sent[1] < 200
