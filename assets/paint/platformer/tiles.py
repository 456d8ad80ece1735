"""The 16 x 16 tiles."""

import math
import random

from PIL import Image, ImageDraw

from ..pixel_art import blank, outlined
from .palette import DEEP, FOAM, GRASS, INK, LEAF, LIME, LOAM, PEAT, PINE, SAND, SOIL, WATER, WHITE, sprite

SIDE = 16
FRAMES = 4
SOIL_VARIANTS = 4
BERRY = "..g.gl.. .GgggGg. rrGrrGrR rwrrrrrR rrryrrRR .rrrryR. .ryrrRR. ..rrRR.. ...RR..."
PLANTS = {
    "tuft": "...l.....l.. l..g..l..g.. g..g.g..g..l .g.Gg.G.G.g. .G.GG.GGG.G.",
    "daisy": ".w....... wyw...... .w.....w. .g....wyw .g.g...w. gGg..g.g. .G....gG. .G.....G.",
    "poppy": "....r.r.. ....rrr.. .p..RrR.. pyp..g... .p...g.g. .g..gGg.. .Gg..G... .G...G...",
    "toadstool": "..rrrr.... .rwrrrr... rrrrrwrR.. RRRRRRRR.. ...cc..rwr ...cs..RRR ..ccs...c.",
    "fence": ".cs......cs..... .ss......ss..... ossoooooossooooo OsoOOOOOOsoOOOOO .so......so..... "
    "osooooooosoooooo OsoOOOOOOsoOOOOO .so......so..... .oo......oo.....",
    "sign": "ssssssssssO. ssssssOsssso ssOOOOOOssso ssssssOsssso oooooooooooO ....oO...... ....sO...... "
    "....sO...... ....sO......",
}
SPRING = """
    ....rrrrrr....
    ..rrwwrrrrrr..
    .rrwwwrrrwwrr.
    rrrrwrrrrwwrrR
    rwrrrrrwrrrrRR
    RRRRRRRRRRRRRR
    ....sssss.....
    ....ckckc.....
    ....ccccs.....
    ...cccccss....
"""


def all_tiles() -> dict[str, Image.Image]:
    """Every tile by name, in the tileset's order."""
    tiles = {
        ground_name(top, left, right, variant): _ground(top, left, right, variant)
        for variant in range(SOIL_VARIANTS)
        for top in (True, False)
        for left in (False, True)
        for right in (False, True)
    }
    tiles |= {
        f"berry {frame}": _standing(sprite(BERRY), (3, 4, 3, 2)[frame], True) for frame in range(FRAMES)
    }
    tiles |= {f"wave {frame}": _water(frame) for frame in range(FRAMES)}
    tiles |= {"water": _water(None), "plank": _plank(), "spring": _standing(sprite(SPRING), 0, True)}
    tiles |= {name: _standing(sprite(art), 0, False) for name, art in PLANTS.items()}
    for name, tops in (("up", range(SIDE - 1, -1, -1)), ("down", range(SIDE))):
        tiles[f"ramp {name}"] = _sloping(list(tops))
        tiles[f"ground under {name}"] = _sloping([top - SIDE for top in tops])
    return tiles | {"ladder": _ladder(False), "ladder top": _ladder(True)}


def lift() -> Image.Image:
    """Three planks on a cloud."""
    image, pen = blank(3 * SIDE, 14)
    for x, size in ((2, 9), (8, 12), (17, 13), (27, 12), (36, 9)):
        pen.ellipse((x, 12 - size + (size > 9), x + size, 11 + size // 5 - (size < 10)), FOAM)
        pen.ellipse((x + 1, 11 - size, x + size - 2, 9 + size // 6 - (size < 10)), WHITE)
    pen.rectangle((0, 0, 3 * SIDE, 3), (0, 0, 0, 0))
    for place in range(3):
        image.alpha_composite(_plank(), (place * SIDE, 0))
    return image


def ground_name(top: bool, left: bool, right: bool, variant: int) -> str:
    """The ground tile that is open to the air on these sides."""
    return f"ground {top:d}{left:d}{right:d} {variant}"


def _standing(image: Image.Image, lift: int, has_rim: bool) -> Image.Image:
    tile, _ = blank(SIDE, SIDE)
    tile.paste(image, ((SIDE - image.width) // 2, SIDE - image.height - lift))
    return outlined(tile, INK) if has_rim else tile


def _ground(top: bool, left: bool, right: bool, variant: int) -> Image.Image:
    tile, pen = blank(SIDE, SIDE)
    chance = random.Random(variant)
    pen.rectangle((0, 0, 15, 15), SOIL)
    for y in (2, 7, 12):
        x = chance.randrange(1, 11)
        pen.line((x, y + variant % 2, x + chance.randrange(1, 4), y + variant % 2), LOAM)
    if variant == 0:
        pen.rounded_rectangle((8, 9, 12, 12), 1, LOAM)
        pen.rounded_rectangle((8, 8, 11, 11), 1, SAND)
    if left:
        pen.line((1, 0, 1, 15), SAND)
    if right:
        pen.rectangle((13, 0, 14, 15), LOAM)
    if top:
        _turf(pen, [0] * SIDE)
    for is_open, x, inward in ((left, 0, 1), (right, 15, -1)):
        if is_open:
            pen.line((x, 0, x, 15), PEAT)
        if is_open and top:
            pen.line((x, 2, x, 6), PINE)
            pen.point((x + inward, 1), PINE)
            pen.point([(x, 0), (x + inward, 0), (x, 1)], (0, 0, 0, 0))
    return tile


def _turf(pen: ImageDraw.ImageDraw, tops: list[int]) -> None:
    for x, (top, depth) in enumerate(
        zip(tops, (5, 6, 6, 5, 4, 5, 7, 7, 6, 4, 4, 5, 6, 6, 5, 4), strict=True)
    ):
        for color, end in (
            (LOAM, depth + 2),
            (PINE, depth + 1),
            (LEAF, depth),
            (GRASS, depth - 2),
            (LIME, 1),
        ):
            pen.line((x, top, x, top + end), color)
        pen.point((x, top), PINE)


def _sloping(tops: list[int]) -> Image.Image:
    """Ground whose surface is at a height of its own in each column."""
    tile = _ground(False, False, False, 1)
    pen = ImageDraw.Draw(tile)
    for x, top in enumerate(tops):
        pen.rectangle((x, top - SIDE, x, top), (0, 0, 0, 0))
    _turf(pen, tops)
    return tile


def _ladder(is_top: bool) -> Image.Image:
    tile, pen = blank(SIDE, SIDE)
    for y in (1, 6, 11):
        pen.rectangle((3, y, 12, y + 2), PEAT)
        pen.rectangle((3, y, 12, y + 1), SAND)
    for x in (1, 11):
        pen.rectangle((x, 0 if is_top else -1, x + 3, SIDE), SOIL, INK)
        pen.line((x + 1, int(is_top), x + 1, SIDE), SAND)
    return tile


def _water(frame: int | None) -> Image.Image:
    tile, pen = blank(SIDE, SIDE)
    pen.rectangle((0, 0 if frame is None else 12, 15, 15), DEEP)
    if frame is None:
        pen.line((3, 5, 6, 5), WATER)
        pen.line((11, 12, 12, 12), WATER)
        return tile
    for x in range(SIDE):
        swell = round(1.2 * math.sin((x / SIDE + frame / FRAMES) * math.tau))
        pen.line((x, 5 + swell, x, 12 - swell), WATER)
        pen.point((x, 5 + swell), FOAM)
    return tile


def _plank() -> Image.Image:
    tile, pen = blank(SIDE, SIDE)
    pen.rounded_rectangle((0, 0, 15, 6), 1, SOIL, INK)
    pen.rectangle((1, 1, 14, 2), SAND)
    pen.line((1, 5, 14, 5), LOAM)
    pen.point([(3, 3), (12, 3)], PEAT)
    return tile
