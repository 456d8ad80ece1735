"""Trees, rocks and pond life."""

import numpy as np
from PIL import Image, ImageColor, ImageDraw

from ..pixel_art import arranged
from .easel import Easel

_TREE = 64
# Each runs from deep shade to full sun.
_FOLIAGE = [
    ("#12402f", "#1d6238", "#2f863c", "#57a944", "#93cf5a"),
    ("#0f3a33", "#175540", "#237447", "#3c9650", "#6dbb62"),
    ("#1b4a2c", "#347234", "#569a38", "#86bf45", "#c2e06b"),
    ("#12402f", "#1d6238", "#2f863c", "#57a944", "#93cf5a"),
    ("#8c3f6e", "#cf6597", "#f392b9", "#ffbdd5", "#ffe9f1"),
    ("#9b5580", "#dc86ad", "#f8b0cb", "#ffd5e3", "#fff7f9"),
    ("#5e1f2e", "#9c2f33", "#d14f35", "#f07f3e", "#ffb65c"),
    ("#0a2c2e", "#10433d", "#1a5d4a", "#2b7d58", "#52a56d"),
]
_SUN = np.array([-0.5, -0.58, 0.64])


def images() -> dict[str, Image.Image]:
    """The images by file name."""
    trees = [_tree(shades, seed) for seed, shades in enumerate(_FOLIAGE)]
    return {"trees": arranged(trees, 4), "rock": _rock(), "lily": _lily(), "koi": _koi(), "tuft": _tuft()}


def _tree(shades: tuple[str, ...], seed: int) -> Image.Image:
    """Dabs of leaves on a heap of balls, lowest first, each as bright as its place faces the sun."""
    rng = np.random.default_rng(seed)
    easel = Easel(_TREE, _TREE)
    balls = [(0j, 15.0, 11.0)]
    for count, reach, radius, height in ((9, 19, 9.0, 0.0), (5, 10.5, 9.0, 12.0)):
        turns = (np.arange(count) + rng.uniform(-0.25, 0.25, count) + rng.random()) / count
        balls += [
            (
                reach * rng.uniform(0.88, 1.05) * np.exp(2j * np.pi * turn),
                radius * rng.uniform(0.8, 1.1),
                height,
            )
            for turn in turns
        ]
    dabs = []
    for middle, radius, height in balls:
        for _ in range(round(radius**2 * 2.2)):
            out = np.sqrt(rng.random()) * np.exp(2j * np.pi * rng.random())
            up = np.sqrt(1 - abs(out) ** 2)
            place, level = middle + out * radius, height + up * radius
            whole = np.dot((place.real / 30, place.imag / 30, level / 30), _SUN)
            light = 0.2 + 0.4 * np.dot((out.real, out.imag, up), _SUN) + 0.5 * whole + rng.normal(0, 0.04)
            dabs.append((level, place.real, place.imag, light, rng.uniform(1.1, 2.1)))
    ramp = np.array([ImageColor.getrgb(shade) for shade in shades])
    easel.fill(easel.disc(_TREE / 2, _TREE / 2, 22), shades[0])
    pen = ImageDraw.Draw(easel.image)
    for _, x, y, light, radius in sorted(dabs):
        step = round(light * 8) / 8  # few tones look painted, and compress well
        color = tuple(int(np.interp(step, np.linspace(0, 1, len(ramp)), part)) for part in ramp.T)
        pen.circle(
            ((x + _TREE / 2) * easel.scale, (y + _TREE / 2) * easel.scale), radius * easel.scale, color
        )
    return easel.finish()


def _rock() -> Image.Image:
    easel = Easel(14, 14)
    rock = easel.shape([(1, 6), (4, 2), (10, 1.5), (13, 6), (11, 12), (4, 12.5)], 0.7)
    easel.fill(rock, "#9499a8")
    easel.fill(easel.shape([(3, 6), (5, 3.2), (9.5, 3), (10, 7), (5.5, 9)], 0.4), "#bcc0c8")
    easel.emboss(rock, 1.2, 0.6)
    return easel.finish()


def _lily() -> Image.Image:
    easel = Easel(12, 12)
    pad = easel.disc(6, 6, 5.4) * (1 - easel.shape([(6, 6), (12, 4.4), (12, 7.6)]))
    easel.fill(pad, "#58b45a")
    easel.emboss(pad, 0.6, 0.35)
    for way in np.exp(2j * np.pi * np.arange(6) / 6) * 1.4:
        easel.fill(easel.disc(4.6 + way.real, 5.4 + way.imag, 1), "#ffd5e3")
    easel.fill(easel.disc(4.6, 5.4, 0.8), "#ffd04a")
    return easel.finish()


def _koi() -> Image.Image:
    easel = Easel(16, 8)
    fins = easel.shape([(5, 4), (0.5, 1.4), (1.8, 4), (0.5, 6.6)]) + easel.shape(
        [(12, 4), (9, 0.4), (9, 7.6)]
    )
    body = easel.shape([(3, 4), (10, 1.8), (14, 2.2), (16, 4), (14, 5.8), (10, 6.2)], 0.4)
    easel.fill(fins.clip(0, 1) * 0.6, "#ffe9d6")
    easel.fill(body, "#fff8f0")
    easel.fill(body * (easel.disc(13, 3.6, 1.8) + easel.disc(8.2, 4.4, 2.1)), "#ff6a2b")
    return easel.finish()


def _tuft() -> Image.Image:
    easel = Easel(6, 5)
    for tip in ((0.4, 1.4), (2.8, 0), (5.6, 1)):
        easel.fill(easel.shape([(2.3, 5), tip, (3.7, 5)]), "white")
    return easel.finish()
