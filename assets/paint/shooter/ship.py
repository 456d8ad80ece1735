"""The ship, its jet, and what it collects."""

from PIL import Image

from ..pixel_art import arranged, outlined
from .shading import BLUE, GOLD, INK, LIME, ROSE, drawn, numbered, placed

HULL = """
    ...............5
    ..............45
    ..............45
    .............345
    .............344
    ..g.........23k1
    ..5.........3k1c
    .454.......23kcw
    .343..g....23kcc
    .343..4...2341cC
    .343.343.23443CC
    .232345454344411
    .234455444334444
    3444433333234555
    3333332yy2123444
    233222yy21123333
    1221111111.12232
    .11..1221..11222
    ......11....1111
"""
JETS = (
    ".345 .245 .134 ..24 ..13 ...2 ...1 .... .... ....",
    "2455 2355 1345 .245 .134 ..34 ..23 ...3 ...2 ...1",
)
STAR = """
    .....5.....
    ....454....
    ....454....
    34445554432
    .344554432.
    ..3444432..
    ..3443332..
    .333222332.
    .322...222.
    .21.....11.
"""
HEART = ".44.33. 4543332 3433332 2333321 .23321. ..221.. ...1..."


def images() -> dict[str, Image.Image]:
    """The pictures by name."""
    trim = {"c": GOLD[3], "C": GOLD[2], "y": GOLD[2], "g": LIME[2]}
    hull = drawn(HULL, numbered(BLUE) | trim, mirror=True)
    jets = [drawn(jet, numbered(("#e8483c", *GOLD[1:])), mirror=True) for jet in JETS]
    hearts = [drawn(HEART, numbered(ramp)) for ramp in (ROSE, ["#2c2550"] * 2 + ["#3c3566"] * 3)]
    return {
        "ship": outlined(placed((34, 22), hull, 1), INK),
        "jet": arranged(jets, 2),
        "star": outlined(placed((13, 12), drawn(STAR, numbered(GOLD)), 1), INK),
        "hearts": arranged([outlined(placed((9, 9), heart, 1), INK) for heart in hearts], 2),
    }
