"""Shots, explosions and glows."""

import numpy as np
from PIL import Image

from ..pixel_art import arranged
from .shading import BLUE, LIME, centres, drawn, lit, numbered, shaded, stacked

BOLT = ".4 34 34 24 24 .3 .3 .3 .2 .2 .1 .1"
ORB = ".1221. 123321 234432 234432 123321 .1221."
BEAD = ".22. 2442 2431 .21."
CORE = ".11. 1ww1 1ww1 .11."
MAGENTA = ("#c010c8", "#ff30f0", "#ff9cff", "#ffffff")
BEAD_RAMPS = (
    ("#d010d0", "#ff30f0", "#ff80f8", "#ffd8ff"),
    ("#e858b8", "#ff8ce0", "#ffc8f0", "#ffffff"),
    ("#9030f0", "#b850ff", "#d490ff", "#f4e0ff"),
)
FLAME = ("#3a2254", "#70306c", "#c83c54", "#ff7838", "#ffc93c", "#fff4b0", "#ffffff")
BLAST_SIDE, BLAST_FRAMES = 48, 10
SPARKLES = (
    "..... ..... ..w.. ..... .....",
    "..... ..1.. .1w1. ..1.. .....",
    "..1.. ..w.. 1www1 ..w.. ..1..",
)


def images() -> dict[str, Image.Image]:
    """The pictures by name."""
    x, y = centres(32, 32)
    glow = (1 - np.hypot(x - 16, y - 16) / 16).clip(0)
    return {
        "bolt": drawn(BOLT, numbered(LIME), mirror=True),
        "orb": drawn(ORB, numbered(MAGENTA)),
        "beads": arranged([drawn(BEAD, numbered(ramp)) for ramp in BEAD_RAMPS], len(BEAD_RAMPS)),
        "blast": arranged([_blast(frame / (BLAST_FRAMES - 1)) for frame in range(BLAST_FRAMES)], 5),
        "sparkles": arranged([drawn(art, {"1": "#ffffff80"}) for art in SPARKLES], len(SPARKLES)),
        "core": drawn(CORE, {"1": BLUE[4]}),
        "ring": _ring(44),
        "glow": shaded(glow * 1.7, [f"#ffffff{alpha:02x}" for alpha in (0, 20, 56, 120, 255)]),
    }


def _ring(side: int) -> Image.Image:
    """A bright rim that fades inward."""
    x, y = centres(side, side)
    depth = side / 2 - np.hypot(x - side / 2, y - side / 2)
    return shaded(1.1 - depth / 5, ("#ffffff00", "#ffffff20", "#ffffff50", "#ffffff"), depth > 0)


def _blast(age: float) -> Image.Image:
    """Billows that fly apart, cool from white to smoke, and are eaten away from the inside."""
    rng = np.random.default_rng(5)
    x, y = centres(BLAST_SIDE, BLAST_SIDE)
    point = x - BLAST_SIDE / 2 + 1j * (y - BLAST_SIDE / 2)
    spread = 1 - (1 - age) ** 2.5
    layers = []
    for count, reach, size, heat in ((9, 16, 6.2, 0.0), (5, 8, 8.0, 0.16)):
        for number in range(count):
            heading = np.exp(2j * np.pi * (number + rng.uniform(-0.3, 0.3)) / count)
            radius = size * rng.uniform(0.75, 1.1) * (0.7 + 0.9 * spread - 1.15 * age**1.6)
            normal = (point - heading * reach * rng.uniform(0.85, 1.1) * (0.3 + 0.7 * spread)) / radius
            bitten = abs(normal + heading * (3.0 - 2.9 * age)) < 1
            level = 0.92 + heat - 1.05 * age + 0.5 * (lit(normal.real, normal.imag) - 0.5)
            layers.append(shaded(level, FLAME, (abs(normal) < 1) & ~bitten))
    return stacked(*layers)
