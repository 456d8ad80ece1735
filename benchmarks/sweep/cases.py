# mypy: disable-error-code="func-returns-value"
"""What the sweep times. The first case of a family is its plain one, and the others are set against it.

A case takes the canvas `g` and the inputs `d`. Comprehensions stand in for loops, so that each case is
one line and has no call of its own between it and glcore.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, NamedTuple

import numpy as np

import glcore
from glcore import effects
from glcore.cli.bench.workloads import RIBBON_POINTS

from . import nodes
from .inputs import Inputs

Case = Callable[[glcore.Canvas, Inputs], object]

TAPER = np.linspace(8, 0, RIBBON_POINTS, dtype=np.float32)
FADE = np.linspace((255, 255, 0, 255), (255, 0, 0, 0), RIBBON_POINTS).astype(np.uint8)
UV = np.linspace((0, 0), (1, 1), RIBBON_POINTS, dtype=np.float32)
FAN = np.array([(0, i, i + 1) for i in range(1, RIBBON_POINTS - 1)]).ravel()
SHADE = glcore.Gradient.linear((0, 0), (1280, 720), ["red", "gold", "blue"])
LEAF = glcore.Path.from_svg("M0 0Q20 -14 40 0Q20 14 0 0z")


class Family(NamedTuple):
    """Cases that do about the same work, and how many times they usually do it."""

    usual: int
    cases: dict[str, Case]


def under(case: Case, x: float, y: float, angle: float = 0) -> Case:
    """The case under a matrix."""

    def transformed(g: glcore.Canvas, d: Inputs) -> None:
        with g.push():
            g.scale(x, y)
            g.rotate(angle)
            case(g, d)

    return transformed


def zooming(case: Case) -> Case:
    """The case under a zoom that is different on every frame."""
    return lambda g, d: under(case, 1 + d.frame % 97 / 97, 1 + d.frame % 97 / 97)(g, d)


def each_within(scope: Callable[[glcore.Canvas, Inputs, float], AbstractContextManager[object]]) -> Case:
    """Every sprite in a `with` block of its own."""

    def scoped(g: glcore.Canvas, d: Inputs) -> None:
        for texture, x, y, angle in d.rows:
            with scope(g, d, x):
                g.draw(texture, x, y, angle)

    return scoped


def draws(g: glcore.Canvas, d: Inputs) -> object:
    return [g.draw(t, x, y, a) for t, x, y, a in d.rows]


def many(g: glcore.Canvas, d: Inputs) -> None:
    g.draw_many(d.textures, d.xy, angle=d.angle, index=d.index)


def labels(g: glcore.Canvas, d: Inputs) -> object:
    return [g.text(s, x, y) for s, x, y in d.labels]


def circles(g: glcore.Canvas, d: Inputs) -> object:
    return [g.circle(x, y, 8, "gold") for _, x, y, _ in d.rows]


def ribbons(g: glcore.Canvas, d: Inputs) -> object:
    return [g.ribbon(p, 6, "gold") for p in d.paths]


def y_sorted(case: Case) -> Case:
    """The case in a sorted block."""

    def in_order(g: glcore.Canvas, d: Inputs) -> None:
        with g.y_sorted():
            case(g, d)

    return in_order


def leaves(color: Any = "gold", **style: Any) -> Case:
    """One path, at each row."""

    def placed(g: glcore.Canvas, d: Inputs) -> None:
        for _, x, y, _ in d.rows:
            with g.push():
                g.translate(x, y)
                g.path(LEAF, color, **style)

    return placed


def snapped(g: glcore.Canvas, d: Inputs) -> None:
    with g.snapped():
        draws(g, d)


def turned_clips(g: glcore.Canvas, d: Inputs) -> None:
    with g.push():
        g.rotate(1)
        each_within(lambda g, d, x: g.clip(x - 4, 0, 8, 720))(g, d)


def raw_blocks(g: glcore.Canvas, d: Inputs) -> None:
    for texture, x, y, angle in d.rows:
        g.draw(texture, x, y, angle)
        with g.raw() as ctx:
            ctx.clear(1, 0, 0, 1, viewport=(0, 0, 8, 8))


def raw_in_a_layer(g: glcore.Canvas, d: Inputs) -> None:
    with g.layer(0.5):
        raw_blocks(g, d)


def recorded(g: glcore.Canvas, d: Inputs) -> None:
    with g.record() as picture:
        draws(g, d)
    g.draw_picture(picture)


DRAW: dict[str, Case] = {
    "plain": draws,
    "anchor": lambda g, d: [g.draw(t, x, y, a, anchor=(0, 1)) for t, x, y, a in d.rows],
    "new-anchors": lambda g, d: [
        g.draw(t, x, y, a, anchor=(a / 360, d.frame / 1e4)) for t, x, y, a in d.rows
    ],
    "size": lambda g, d: [g.draw(t, x, y, a, size=(12, 6)) for t, x, y, a in d.rows],
    "new-sizes": lambda g, d: [g.draw(t, x, y, a, size=(a / 20, 6 + d.frame / 1e3)) for t, x, y, a in d.rows],
    "scale": lambda g, d: [g.draw(t, x, y, a, scale=2) for t, x, y, a in d.rows],
    "scale-pair": lambda g, d: [g.draw(t, x, y, a, scale=(-1, 2)) for t, x, y, a in d.rows],
    "color-name": lambda g, d: [g.draw(t, x, y, a, color="gold") for t, x, y, a in d.rows],
    "color-list": lambda g, d: [g.draw(t, x, y, a, color=[255, 128, 0]) for t, x, y, a in d.rows],
    "new-colors": lambda g, d: [g.draw(d.texture, x, y, a, color=c) for c, x, y, a in d.new_colors],
    "alpha": lambda g, d: [g.draw(t, x, y, a, alpha=a / 360) for t, x, y, a in d.rows],
    "color-and-alpha": lambda g, d: [
        g.draw(t, x, y, a, color="gold", alpha=a / 360) for t, x, y, a in d.rows
    ],
    "add": lambda g, d: [g.draw(t, x, y, a, blend="add") for t, x, y, a in d.rows],
    "multiply": lambda g, d: [g.draw(t, x, y, a, blend="multiply") for t, x, y, a in d.rows],
    "numpy-scalars": lambda g, d: [g.draw(t, x, y, a) for t, x, y, a in d.numpy_rows],
    "non-uniform-matrix": under(draws, 1, 0.5, 10),
    "translate-each": lambda g, d: [g.translate(0, 1e-4) or g.draw(t, x, y, a) for t, x, y, a in d.rows],
    "distinct-textures": lambda g, d: [g.draw(t, x, y, a) for t, x, y, a in d.distinct_rows],
    "regions": lambda g, d: [g.draw(t, x, y, a) for t, x, y, a in d.region_rows],
    "new-regions": lambda g, d: [g.draw(t.region(0, 0, 4, 4), x, y, a) for t, x, y, a in d.rows],
    "crisp": lambda g, d: [g.draw(t, x, y, a) for t, x, y, a in d.crisp_rows],
    "mipmapped": lambda g, d: [g.draw(t, x, y, a) for t, x, y, a in d.mipmapped_rows],
    "rewritten-texture": lambda g, d: [d.texture.write(np.zeros((8, 8, 4), np.uint8)), draws(g, d)],
    "flash-and-data": lambda g, d: [g.draw(t, x, y, a, flash=a / 360, data=x) for t, x, y, a in d.rows],
    "y-sorted": y_sorted(draws),
    "snapped": snapped,
    "recorded-each-frame": recorded,
}
DRAW_MANY: dict[str, Case] = {
    "plain": many,
    "float64": lambda g, d: g.draw_many(d.textures, d.doubles[0], angle=d.doubles[1], index=d.index),
    "strided": lambda g, d: g.draw_many(d.textures, d.strided[0], angle=d.strided[1], index=d.index),
    "int64-xy": lambda g, d: g.draw_many(d.textures, d.whole_xy, angle=d.angle, index=d.index),
    "int64-index": lambda g, d: g.draw_many(d.textures, d.xy, angle=d.angle, index=d.wide_index),
    "anchor-and-size": lambda g, d: g.draw_many(d.texture, d.xy, angle=d.angle, anchor=(0, 0), size=(4, 9)),
    "scales": lambda g, d: g.draw_many(d.texture, d.xy, scale=d.fractions),
    "scale-pairs": lambda g, d: g.draw_many(d.texture, d.xy, scale=d.pairs),
    "rgba": lambda g, d: g.draw_many(d.texture, d.xy, color=d.rgba),
    "rgb": lambda g, d: g.draw_many(d.texture, d.xy, color=d.crowd.color),
    "float-colors": lambda g, d: g.draw_many(d.texture, d.xy, color=d.float_colors),
    "alphas": lambda g, d: g.draw_many(d.texture, d.xy, alpha=d.fractions),
    "rgba-and-alphas": lambda g, d: g.draw_many(d.texture, d.xy, color=d.rgba, alpha=d.fractions),
    "add": lambda g, d: g.draw_many(d.texture, d.xy, angle=d.angle, blend="add"),
    "non-uniform-matrix": under(many, 1, 0.5, 10),
    "flash-and-data": lambda g, d: g.draw_many(d.texture, d.xy, flash=d.fractions, data=d.angle),
    "circles": lambda g, d: g.circles(d.xy, 4, "gold"),
    "circles-radii-colors": lambda g, d: g.circles(d.xy, d.crowd.radius, d.rgba),
}
# Where arrays are no help, draw_many should still not lose to a call for each sprite.
FEW_AT_A_TIME: dict[str, Case] = {
    "plain": draws,
    "lists": lambda g, d: g.draw_many(d.texture, d.listed),
    "tens": lambda g, d: [g.draw_many(d.texture, d.xy[i : i + 10]) for i in range(0, d.count, 10)],
    "hundreds": lambda g, d: [g.draw_many(d.texture, d.xy[i : i + 100]) for i in range(0, d.count, 100)],
    "circles-in-tens": lambda g, d: [g.circles(d.xy[i : i + 10], 4, "red") for i in range(0, d.count, 10)],
    "y-sorted": y_sorted(many),
    "distinct-textures": lambda g, d: g.draw_many(d.distinct, d.xy, index=d.distinct_index),
}
SHAPES: dict[str, Case] = {
    "plain": circles,
    "circle-stroke": lambda g, d: [g.circle(x, y, 8, "gold", stroke=2) for _, x, y, _ in d.rows],
    "circle-alpha": lambda g, d: [g.circle(x, y, 8, "gold", alpha=a / 360) for _, x, y, a in d.rows],
    "circle-new-colors": lambda g, d: [g.circle(x, y, 8, c) for c, x, y, _ in d.new_colors],
    "non-uniform-matrix": under(circles, 1, 0.5, 10),
    "rect": lambda g, d: [g.rect(x, y, 16, 9, "gold") for _, x, y, _ in d.rows],
    "rect-rounded": lambda g, d: [g.rect(x, y, 16, 9, "gold", radius=a / 60) for _, x, y, a in d.rows],
    "rect-stroke": lambda g, d: [g.rect(x, y, 16, 9, "gold", stroke=1) for _, x, y, _ in d.rows],
    "ellipse": lambda g, d: [g.ellipse(x, y, 8, 4, "gold", stroke=1) for _, x, y, _ in d.rows],
    "gradient": lambda g, d: [g.circle(x, y, 8, SHADE) for _, x, y, _ in d.rows],
    "tiled": lambda g, d: [g.tiled(t, x, y, 40, 30) for t, x, y, _ in d.rows],
    "line": lambda g, d: [g.line(x, y, x + 9, y + 5, "gold") for _, x, y, _ in d.rows],
    "line-wide": lambda g, d: [g.line(x, y, x + 9, y + 5, "gold", stroke=4) for _, x, y, _ in d.rows],
}
TEXT: dict[str, Case] = {
    "plain": labels,
    "unchanging": lambda g, d: [g.text(s, x, y) for s, x, y in d.same_labels],
    "color-and-alpha": lambda g, d: [g.text(s, x, y, "gold", alpha=0.5) for s, x, y in d.labels],
    "centred": lambda g, d: [g.text(s, x, y, anchor=(0.5, 0.5)) for s, x, y in d.labels],
    "outline": lambda g, d: [g.text(s, x, y, outline="black") for s, x, y in d.labels],
    "five-sizes": lambda g, d: [g.text(s, x, y, size=12 + y % 5 * 4) for s, x, y in d.labels],
    "accented": lambda g, d: [g.text(s, x, y) for s, x, y in d.accented],
    "wrapped": lambda g, d: [g.text(s, x, y, wrap=240) for s, x, y in d.paragraphs],
    "wrapped-centred": lambda g, d: [g.text(s, x, y, wrap=240, align="center") for s, x, y in d.paragraphs],
    "wrapped-labels": lambda g, d: [g.text(s, x, y, wrap=70) for s, x, y in d.labels],
    "zoomed": under(labels, 2.5, 2.5),
    "zooming": zooming(labels),
    "rotated": under(labels, 1, 1, 10),
    "between-rects": lambda g, d: [g.rect(x, y, 99, 20, "navy") or g.text(s, x, y) for s, x, y in d.labels],
    "bitmap-font": lambda g, d: [g.text(s, x, y, font=d.digits) for s, x, y in d.numbers],
    "measure": lambda g, d: [g.measure(s) for s, _, _ in d.labels],
}
MESHES: dict[str, Case] = {
    "plain": ribbons,
    "ribbon-widths-colors": lambda g, d: [g.ribbon(p, TAPER, FADE) for p in d.paths],
    "ribbon-alpha-add": lambda g, d: [g.ribbon(p, 6, "gold", alpha=0.5, blend="add") for p in d.paths],
    "ribbon-float64": lambda g, d: [g.ribbon(p, 6, "gold") for p in d.double_paths],
    "ribbon-lists": lambda g, d: [g.ribbon(p, 6, "gold") for p in d.listed_paths],
    "ribbon-non-uniform-matrix": under(ribbons, 1, 0.5, 10),
    "ribbons-between-sprites": lambda g, d: [
        g.draw(d.texture, 9, 9) or g.ribbon(p, 6, "red") for p in d.paths
    ],
    "strip": lambda g, d: [g.strip(p, "gold") for p in d.paths],
    "strip-colors": lambda g, d: [g.strip(p, FADE) for p in d.paths],
    "strip-textured": lambda g, d: [g.strip(p, "white", uv=UV, texture=d.texture) for p in d.paths],
    "triangles": lambda g, d: [g.triangles(p[:18], "gold") for p in d.paths],
    "triangles-indexed": lambda g, d: [g.triangles(p, FADE, indices=FAN) for p in d.stars],
}
# Each of these is nine sprites.
PANELS: dict[str, Case] = {
    "plain": lambda g, d: [g.draw(t, x, y, size=(9, 9)) for t, x, y, _ in d.rows for _ in range(9)],
    "nine-slice": lambda g, d: [g.nine_slice(t, x, y, 40, 30, 3) for t, x, y, _ in d.rows],
}
FILLS: dict[str, Case] = {
    "plain": lambda g, d: [g.polygon(p, "gold") for p in d.stars],
    "triangle": lambda g, d: [g.polygon(p[:3], "gold") for p in d.listed_paths],
    "polyline": lambda g, d: [g.polyline(p, "gold", stroke=3) for p in d.paths],
    "polyline-translucent": lambda g, d: [g.polyline(p, "gold", stroke=3, alpha=0.5) for p in d.paths],
    "polyline-closed": lambda g, d: [g.polyline(p, "gold", stroke=3, closed=True) for p in d.stars],
    "arc": lambda g, d: [g.arc(x, y, 20, 0, a, "gold") for _, x, y, a in d.rows],
    "arc-stroke": lambda g, d: [g.arc(x, y, 20, 0, a, "gold", stroke=4) for _, x, y, a in d.rows],
    "path": leaves(),
    "path-gradient": leaves(SHADE),
    "path-round": leaves(stroke=3, join="round"),
    "path-dashed": leaves(stroke=2, dash=(6, 4)),
}
LONG_PATH: dict[str, Case] = {
    "plain": lambda g, d: g.polyline(d.wave, "gold", stroke=3),
    "ribbon": lambda g, d: g.ribbon(d.wave, 3, "gold"),
    "strip": lambda g, d: g.strip(d.wave, d.rgba),
    "polyline-translucent": lambda g, d: g.polyline(d.wave, "gold", stroke=3, alpha=0.5),
    "polygon": lambda g, d: g.polygon(d.hill, "gold"),
}
# Each of these ends a batch, so the plain case is the cheapest thing that does.
BATCH_BREAKS: dict[str, Case] = {
    "plain": lambda g, d: [
        g.draw(t, x, y, blend=("alpha", "screen")[i % 2]) for i, (t, x, y, _) in enumerate(d.rows)
    ],
    "clip": each_within(lambda g, d, x: g.clip(x - 4, 0, 8, 720)),
    "shader": each_within(lambda g, d, x: g.shader(d.shader, level=x / 1280)),
    "target": each_within(lambda g, d, x: g.target(d.layer)),
    "picture": lambda g, d: [g.draw_picture(d.picture) for _ in d.rows],
}
LAYERS: dict[str, Case] = {
    "plain": each_within(lambda g, d, x: g.layer(0.5)),
    "mask": each_within(lambda g, d, x: g.layer(mask=lambda g: g.rect(x - 2, 0, 4, 720, "white"))),
    "effect": each_within(lambda g, d, x: g.layer(effects=[effects.FLASH])),
    "blur": each_within(lambda g, d, x: g.layer(effects=[effects.BLUR])),
    "bloom": each_within(lambda g, d, x: g.layer(effects=[effects.BLOOM])),
    "turned-clip": turned_clips,
}
RAW: dict[str, Case] = {"plain": raw_blocks, "in-a-layer": raw_in_a_layer}
PIXELS: dict[str, Case] = {
    "plain": lambda g, d: [d.video[0].write(d.video[1]), g.draw(d.video[0], 640, 360)],
    "new-texture": lambda g, d: g.draw(glcore.Texture(d.video[1]), 640, 360),
}
TILE_MAP: dict[str, Case] = {
    "plain": lambda g, d: d.level.draw(g),
    "zoomed-in": under(lambda g, d: d.level.draw(g), 1.5, 1.5),
    "zoomed-out": under(lambda g, d: d.level.draw(g), 0.5, 0.5),
    "rotated": under(lambda g, d: d.level.draw(g), 1, 1, 10),
    "one-tile-changed": lambda g, d: [d.level.set_tile("ground", 3, 3, 1 + d.frame % 16), d.level.draw(g)],
}

FAMILIES = {
    "draw": Family(5_000, DRAW),
    "draw_many": Family(100_000, DRAW_MANY),
    "few": Family(5_000, FEW_AT_A_TIME),
    "shapes": Family(2_000, SHAPES),
    "text": Family(200, TEXT),
    "meshes": Family(100, MESHES),
    "panels": Family(200, PANELS),
    "fills": Family(100, FILLS),
    "long-path": Family(2_000, LONG_PATH),
    "breaks": Family(100, BATCH_BREAKS),
    "layers": Family(20, LAYERS),
    "raw": Family(10, RAW),
    "pixels": Family(320 * 180, PIXELS),
    "nodes": Family(2_000, nodes.CASES),
    "tile-map": Family(100_000, TILE_MAP),
}
