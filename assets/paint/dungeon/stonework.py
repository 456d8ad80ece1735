"""The floors and walls, and what stands among them."""

import random

from PIL import Image

from ..pixel_art import blank, outlined
from .palette import (
    BRICK,
    BRICK_DARK,
    BRICK_LIGHT,
    FLAG,
    FLAG_DARK,
    FLAG_LIGHT,
    GROUT,
    INK,
    KEYS,
    MORTAR,
    MOSS,
    MOSS_LIGHT,
    VOID,
    sprite,
)

SIDE = 16
FLAGSTONES = (
    [(0, 0, 16, 16)],
    [(0, 0, 16, 8), (0, 8, 8, 8), (8, 8, 8, 8)],
    [(0, 0, 8, 16), (8, 0, 8, 8), (8, 8, 8, 8)],
    [(0, 0, 10, 9), (10, 0, 6, 9), (0, 9, 16, 7)],
)
BONES = ".CCC....... CCCCC...... CkCkC....C. .CCC...CCCC .C.C.CCC... ......C...."
BANNER = (
    "nnnnnnnnnn .RrrrrrrR. .RrryyrrR. .RryooyrR. .RryooyrR. "
    ".RrryyrrR. .RrrrrrrR. .RrrRRrrR. .RrR..RrR. .RR....RR."
)
BOWL = "SssssssssssS iSSSSSSSSSii .iiSSSSiiii. ...iiiiii... .....Si..... .....Si..... ...SSSiii..."
COALS = "..kikiikik.."
FLAMES = (
    "....o....... ....oo...O.. ...ooo...... ...oyoo.o... ..ooyyooo... ..oyyyyooO.. .Ooyywyyoo.. .OoywwwyyoO.",
    "......o..... ..O...oo.... .....ooo.... ...o.oyoo... ...ooyyoo... ..Ooyyyyoo.. ..ooywwyyoO. .OoyywwyyoO.",
    ".......O.... .....o...... ....ooo..... ....oyo..o.. ..o.oyyooo.. ..ooyyyyoo.. .Ooyywyyyo.. .OoywwwwyoO.",
)


def all_tiles() -> dict[str, list[Image.Image]]:
    """A roof's number has a bit for each open side: 1 above, 2 to the right, 4 below and 8 to the left."""
    return {
        "floor": [_floor(number) for number in range(8)],
        "face": [_face(number) for number in range(4)],
        "roof": [_roof(sides) for sides in range(16)],
        "shade": [_shade()],
    }


def props() -> dict[str, list[Image.Image]]:
    """Things that stand on the floor."""
    gap = " ".join(["." * 12] * 7)
    return {
        "pillar": [_pillar()],
        "coals": [sprite(f"{gap} {COALS} {BOWL}")],
        "fire": [sprite(f"{flame} {BOWL}") for flame in FLAMES],
    }


def _floor(number: int) -> Image.Image:
    (tile, pen), chance = blank(SIDE, SIDE), random.Random(number)
    pen.rectangle((0, 0, SIDE, SIDE), GROUT)
    for x, y, width, height in FLAGSTONES[number % len(FLAGSTONES)]:
        pen.rounded_rectangle(
            (x, y, x + width - 2, y + height - 2), 1, chance.choice([FLAG, FLAG, FLAG_DARK])
        )
        pen.line((x + 1, y, x + width - 3, y), FLAG_LIGHT)
    for color in (FLAG_LIGHT, FLAG_DARK, FLAG_DARK):
        x, y = chance.randrange(1, 12), chance.randrange(2, 14)
        pen.line((x, y, x + chance.randrange(2), y), color)
    if number == 4:
        pen.line([(4, 0), (6, 4), (5, 7), (9, 10), (10, 14)], GROUT)
    elif number in (5, 6):
        for _ in range(7):
            x, y = chance.randrange(3, 12), chance.choice([6, 7, 8, 14])
            pen.line((x, y, x + 2, y), MOSS)
            pen.point((x + 1, y - 1), chance.choice([MOSS, MOSS_LIGHT]))
    elif number == 7:
        tile.alpha_composite(sprite(BONES), (1, 4))
    return tile


def _face(number: int) -> Image.Image:
    (tile, pen), chance = blank(SIDE, SIDE), random.Random(number)
    pen.rectangle((0, 0, SIDE, SIDE), MORTAR)
    for course, y in enumerate((0, 4, 8, 12)):
        for x in range(-4 * (course % 2), SIDE, 8):
            is_dark = course == 3 or (0 <= x <= 8 and chance.random() < 0.35)
            pen.rectangle((x, y, x + 6, y + 2), BRICK_DARK if is_dark else BRICK)
            pen.line((x, y, x + 5, y), BRICK if is_dark else BRICK_LIGHT)
    pen.line((0, 15, 15, 15), INK)
    if number == 2:
        for x, length in ((3, 5), (4, 9), (5, 3), (9, 2), (10, 6), (11, 3)):
            pen.line((x, 0, x, length), MOSS)
            pen.point((x, length // 2), MOSS_LIGHT)
    elif number == 3:
        tile.alpha_composite(sprite(BANNER), (2, 1))
    return tile


def _roof(sides: int) -> Image.Image:
    tile, pen = blank(SIDE, SIDE)
    pen.rectangle((0, 0, SIDE, SIDE), VOID)
    for inset, color in ((4, INK), (3, BRICK_DARK), (2, BRICK), (1, BRICK_LIGHT), (0, INK)):
        bands = (0, 0, 15, inset), (15 - inset, 0, 15, 15), (0, 15 - inset, 15, 15), (0, 0, inset, 15)
        for bit, band in enumerate(bands):
            if sides >> bit & 1:
                pen.rectangle(band, color)
    for bit, joint in enumerate(((7, 1, 7, 3), (12, 7, 14, 7), (7, 12, 7, 14), (1, 7, 3, 7))):
        if sides >> bit & 1:
            pen.line(joint, MORTAR)
    return tile


def _shade() -> Image.Image:
    """What a wall casts on the floor at its foot."""
    tile, pen = blank(SIDE, SIDE)
    pen.rectangle((0, 0, 15, 4), f"{VOID}38")
    pen.rectangle((0, 0, 15, 1), f"{VOID}70")
    return tile


def _pillar() -> Image.Image:
    image, pen = blank(SIDE + 2, 30)
    for left, top, right, bottom in ((1, 20, 16, 28), (3, 8, 14, 23), (1, 1, 16, 10)):
        pen.rectangle((left, top, right, bottom), BRICK)
        pen.rectangle((right - 2, top, right, bottom), BRICK_DARK)
        pen.line((left + 1, top, left + 1, bottom), BRICK_LIGHT)
    for x in (6, 9):
        pen.line((x, 12, x, 22), BRICK_DARK)
    pen.rectangle((1, 1, 16, 6), BRICK_LIGHT)
    pen.line((2, 1, 15, 1), KEYS["c"])
    for line in ((3, 11, 14, 11), (3, 24, 14, 24), (1, 28, 16, 28)):
        pen.line(line, MORTAR)
    return outlined(image, INK)
