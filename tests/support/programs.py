"""Seeded random drawing programs, as lists of functions that take a canvas."""

import numpy as np

import glcore
from glcore import Gradient, Path

from .pixels import noise

TEXTURES = [
    glcore.Texture(noise(0, 7, 5)),
    glcore.Texture(noise(1, 16, 16), smooth="edges").region(2, 3, 9, 10),
    glcore.Texture(noise(2, 8, 8), mipmaps=True),
]


def random_call(rng, blends=("alpha", "add")):
    """One call within about 24 of the origin."""
    points = rng.uniform(-24, 24, (6, 2))
    (x, y), (x2, y2), (width, height) = points[0], points[1], rng.uniform(2, 14, 2)
    color, texture = tuple(rng.integers(60, 256, 4).tolist()), TEXTURES[rng.integers(len(TEXTURES))]
    angle, stroke, flash = rng.uniform(0, 360), rng.choice([0, 0.7, 2.5]), rng.choice([0, 0, 0.6])
    paint = rng.choice([Gradient.linear(points[2], points[3], [color, "teal"]), None, None]) or color
    curve = Path().move_to(x, y).curve_to(*points[1:4].ravel()).quad_to(*points[4:].ravel())
    how = {"alpha": rng.choice([1, 0.6]), "blend": str(rng.choice(blends))}
    calls = [
        lambda gfx: gfx.draw(texture, x, y, angle, (width / 5, -height / 5), color, anchor=(0.2, 1.5), **how),
        lambda gfx: gfx.draw(texture, x, y, size=(width, height), flash=flash, **how),
        lambda gfx: gfx.draw_many(texture, points, angle=angle, flash=flash * np.arange(6) / 6, **how),
        lambda gfx: gfx.rect(x, y, -width, height, paint, radius=2, stroke=stroke, **how),
        lambda gfx: gfx.circle(x, y, width, paint, stroke=stroke, **how),
        lambda gfx: gfx.circles(points, width / 3, color, **how),
        lambda gfx: gfx.ellipse(x, y, width, height, paint, stroke=stroke, **how),
        lambda gfx: gfx.arc(x, y, width, angle, 2 * angle, paint, stroke=stroke, **how),
        lambda gfx: gfx.line(x, y, x2, y2, paint, stroke=height, **how),
        lambda gfx: gfx.polyline(points, paint, stroke=stroke + 1, **how),
        lambda gfx: gfx.polygon(points, paint, stroke=stroke, **how),
        lambda gfx: gfx.path(curve, paint, stroke=stroke, cap="round", dash=(5, 3), **how),
        lambda gfx: gfx.ribbon(points, height, color, **how),
        lambda gfx: gfx.strip(points, color, uv=points / 48 + 0.5, texture=texture, **how),
        lambda gfx: gfx.triangles(points, color, **how),
        lambda gfx: gfx.text("Ajg", x, y, color, size=6 + height, outline=stroke, **how),
        lambda gfx: gfx.nine_slice(texture, x, y, width + 4, height + 4, 2, **how),
        lambda gfx: gfx.tiled(texture, x, y, width, height, offset=(x2, y2), **how),
    ]
    call, turn, zoom = calls[rng.integers(len(calls))], rng.choice([0, 0, angle]), rng.choice([1, 0.7, 1.3])

    def placed(gfx):
        with gfx.push():
            gfx.rotate(turn)
            gfx.scale(zoom)
            call(gfx)

    return placed


def random_program(seed, length=12, **options):
    rng = np.random.default_rng(seed)
    return [random_call(rng, **options) for _ in range(length)]


def run(gfx, program):
    for call in program:
        call(gfx)


def frame_of(gfx, draw, zoom=1.0, turn=0.0, background="#203040"):
    """What `draw` gives with the origin in the middle of the canvas."""
    gfx.clear(background)
    with gfx.push():
        gfx.translate(gfx.size[0] / 2, gfx.size[1] / 2)
        gfx.rotate(turn)
        gfx.scale(zoom)
        draw()
    return gfx.read().astype(int)


def assert_alike(first, second, tolerance=2, strays=0):
    """`strays` allows for pixels on a hard edge, which rounding can put on either side."""
    wrong = (np.abs(first - second) > tolerance).any(axis=-1).sum()
    assert wrong <= strays, f"{wrong} pixels differ, by up to {np.abs(first - second).max()}"
