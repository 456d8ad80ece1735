"""The puffs and their queen. Each has two frames of fidgeting, and one for being hit."""

from PIL import Image

from ..pixel_art import arranged, outlined
from .shading import (
    BLUE,
    CHERRY,
    CORAL,
    CREAM,
    GOLD,
    INK,
    RED,
    ROSE,
    Ramp,
    ball,
    drawn,
    numbered,
    placed,
    stacked,
)

PUFF_CELL = (32, 32)
QUEEN_CELL = (104, 88)
RUFF = ((22, 63), (14, 69), (5, 72))
FLASH = ("#ffb0a8", "#ffd8d0", "#ffffff", "#ffffff", "#ffffff")
FACE_COLORS = {"p": "#ffc0b8", "m": "#5c0c30", "t": "#ff8c9c", "b": "#3b2a8c", "B": BLUE[2]}

FACES = (
    "...wk...wk... ...kk...kk... ...kk...kk... .pp..m.m..pp. ......m......",
    "............. ...k.....k... ..k.k...k.k.. pp...mmm...pp .....mtm.....",
    "..wkk...wkk.. ..kkk...kkk.. ..kbB...kbB.. pp.........pp ......m......",
    "..kk.....kk.. ...wk...wk... ...kk...kk... pp..mmmmm..pp .....wtw.....",
)
WINCE = "..kk.....kk.. ....k...k.... ..kk.....kk.. .....mmm..... .....mmm....."
QUEEN_FACE = """
    ..k................
    k..kkkkk...........
    .kkkwwkkk..........
    ..kwwwwkkk.........
    ..kwwwwkkk.........
    ..kkwwkkkk.........
    ..kkkkkkkk.........
    ..kbbbbwwk.........
    ..kbBBBwwk.........
    ...kBBBBk..........
    ....kkkk.......m...
    .ppppp..........mmm
    ppppppp.........mtt
    .ppppp...........mm
"""
QUEEN_WINCE = """
    ...................
    ...................
    ..kkk..............
    ...kkkkk...........
    ......kkkk.........
    .......kkkk........
    .....kkkk..........
    ..kkkkk............
    ..kk...............
    .................mm
    ................mmm
    .ppppp..........mmm
    ppppppp.........mtt
    .ppppp...........mm
"""
CROWN = """
    ............45
    ............34
    45...........4
    34....45....45
    .3....34....44
    .43....3...344
    .44...343..344
    .344.34443344B
    .3444444444BBw
    ..34rr44444bBB
    ..33rr333333bB
    ..233333333333
    ..455555555555
    ..122222222222
"""


def images() -> dict[str, Image.Image]:
    """The pictures by name."""
    puffs = [_puff(kind, frame) for kind in range(len(FACES)) for frame in range(3)]
    return {"puffs": arranged(puffs, 3), "queen": arranged([_queen(frame) for frame in range(3)], 3)}


def _pair(
    cell: tuple[int, int], out: float, y: float, rx: float, ry: float, ramp: Ramp, angle: float = 0
) -> Image.Image:
    """Ears, wings or feet: one `out` pixels to each side of the middle."""
    return stacked(*(ball(cell, cell[0] / 2 + side * out, y, rx, ry, ramp, side * angle) for side in (-1, 1)))


def _puff(kind: int, frame: int) -> Image.Image:
    cell, hit, flap = PUFF_CELL, frame == 2, frame % 2
    skin = FLASH if hit else (RED, CORAL, ROSE, CHERRY)[kind]
    feet = _pair(cell, 4.5, 25 - flap, 2.6, 2, skin[:3])
    trimmings = (
        [feet, ball(cell, 16, 6, 1, 3, skin[1:3]), ball(cell, 15 + 2 * flap, 3.6, 2.4, 2.4, GOLD[1:])],
        [_pair(cell, 11, 12 + 4 * flap, 4.4, 2.6, CREAM, -45 + 55 * flap)],
        [feet, _pair(cell, 5 + flap, 6.5, 2.5, 5.4, skin[1:], 12 + 14 * flap)],
        [_pair(cell, 6.5, 7.5, 1.8, 3.8, GOLD[1:], 28), _pair(cell, 10.5, 19 - 3 * flap, 2.6, 2.4, skin)],
    )[kind]
    body = ball(cell, 16, 16, 10.2 + 0.8 * flap, 10 - 0.8 * flap, skin)
    gleam = ball(cell, 11.5, 10.6 + flap / 2, 2.2, 1, ["#ffffff"], -35)
    # The faces have a middle column and the cell has none, so that column is doubled.
    rows = [row[:7] + row[6:] for row in (WINCE if hit else FACES[kind]).split()]
    face = placed(cell, drawn(" ".join(rows), FACE_COLORS), 14 + flap)
    return outlined(stacked(*trimmings, body, gleam, face), INK)


def _queen(frame: int) -> Image.Image:
    cell, hit, flap = QUEEN_CELL, frame == 2, frame % 2
    feathers = [
        outlined(_pair(cell, out, y + 3 * flap, length, 4.6, CREAM, angle + 14 * flap), "#7a3468")
        for out, y, length, angle in ((31, 54, 10, 22), (35, 45, 13, -6), (35, 34, 15, -34))
    ]
    crown = drawn(CROWN, numbered(GOLD) | FACE_COLORS | {"r": RED[1]}, mirror=True)
    amber_eyes = {"b": GOLD[0], "B": GOLD[2]}
    face = drawn(QUEEN_WINCE if hit else QUEEN_FACE, FACE_COLORS | amber_eyes, mirror=True)
    layers = [
        *feathers,
        *(outlined(_pair(cell, out, y - flap, 5, 6, CREAM), "#7a3468") for out, y in RUFF),
        outlined(ball(cell, 52, 44, 29 + flap * 0.7, 27 - flap * 0.7, ROSE if hit else RED), CHERRY[0]),
        ball(cell, 38, 28, 5, 2, ["#ffffff"], -38),
        placed(cell, face, 39 + flap),
        outlined(placed(cell, crown, 7 + flap), CHERRY[0]),
    ]
    return outlined(stacked(*layers), INK)
