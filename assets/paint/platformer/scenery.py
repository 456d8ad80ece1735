"""The backdrops, which repeat sideways, and the props that stand on the ground."""

import math
import random

from PIL import Image

from ..pixel_art import blank, outlined
from .palette import CREAM, GOLD, GRASS, INK, LEAF, LIME, LOAM, PEAT, PINE, PINK, RED, SAND, SOIL, WINE

WIDTH, HEIGHT = 320, 224
SKY = ("#6fb7e9", "#86c6ee", "#a2d6f0", "#c3e4ee", "#e6edde", "#ffecc8")


def backdrops() -> dict[str, Image.Image]:
    """The layers behind the level, from far to near."""
    return {"sky": _sky(), "clouds": _clouds(), "peaks": _peaks(), "woods": _woods()}


def props() -> dict[str, Image.Image]:
    """Trees, a bush and the fox's home."""
    return {
        "oak": _tree(PINE, LEAF, GRASS),
        "cherry": _tree("#c9628a", "#f08fa8", PINK),
        "bush": _bush(),
        "home": _home(),
    }


def _sky() -> Image.Image:
    image, pen = blank(WIDTH, HEIGHT)
    for band, color in enumerate(SKY):
        top = band * 22
        pen.rectangle((0, top, WIDTH, HEIGHT), color)
        pen.point([(x, y) for y in (top - 2, top - 1) for x in range(y % 2, WIDTH, 2)], color)
    pen.ellipse((232, 30, 268, 66), "#dcefee")
    pen.ellipse((236, 34, 264, 62), "#fffbe3")
    return image


def _clouds() -> Image.Image:
    image, _ = blank(WIDTH, HEIGHT)
    for x, y, puffs in ((14, 34, (6, 11, 8, 5)), (124, 14, (5, 8, 5)), (196, 52, (5, 8, 12, 7))):
        cloud, pen = blank(70, 22)
        for color, drop in (("#dcebf7", 0), ("#ffffff", -2)):
            left = 0
            for radius in puffs:
                pen.circle((left + radius, 23 - radius * 3 // 4 + drop), radius + drop // 2, color)
                left += radius * 4 // 3
        image.alpha_composite(cloud, (x, y))
    return image


def _peaks() -> Image.Image:
    image, pen = blank(WIDTH, HEIGHT)
    for peak, top in ((120, 92), (275, 96), (50, 72), (200, 80)):
        for x in (peak - WIDTH, peak, peak + WIDTH):
            reach = (HEIGHT - top) * 1.1
            pen.polygon([(x, top), (x + reach, HEIGHT), (x - reach, HEIGHT)], "#a9bfe0")
            ridge = [(x, top), (x + 4, top + 16), (x - 2, top + 26), (x + 14, top + 50), (x + 20, HEIGHT)]
            pen.polygon([*ridge, (x + reach, HEIGHT)], "#95a9d4")
            snow = [(0, 0), (13, 12), (8, 11), (5, 16), (0, 11), (-5, 15), (-8, 11), (-14, 13)]
            pen.polygon([(x + dx, top + dy) for dx, dy in snow], "#f4f4fb")
    return image


def _woods() -> Image.Image:
    image, pen = blank(WIDTH, HEIGHT)
    chance = random.Random(3)
    for color, level, waves, tall in (("#8cc4b4", 138, 2, 11), ("#69ad9b", 160, 3, 17)):
        ground = [round(level + 7 * math.sin(x / WIDTH * math.tau * waves + level)) for x in range(WIDTH)]
        for x, y in enumerate(ground):
            pen.line((x, y, x, HEIGHT), color)
        for x in chance.sample(range(8, WIDTH - 8, 7), 20):
            top = ground[x] - tall - chance.randrange(5)
            for tier in range(tall // 4 + 1):
                y, half = top + tier * 4, 2 + tier
                pen.polygon([(x, y), (x + half, y + 6), (x - half, y + 6)], color)
    return image


def _foliage(image: Image.Image, clumps: list[tuple[int, int, int]], dark: str, mid: str, light: str) -> None:
    leaves, pen = blank(*image.size)
    chance = random.Random(len(clumps))
    for x, y, radius in clumps:
        pen.circle((x, y), radius, dark)
        pen.circle((x - 1, y - 2), radius - 2, mid)
        pen.circle((x - 2, y - radius // 2), radius // 2 - 1, light)
        for _ in range(radius // 2):
            left, top = x + chance.randint(-radius // 2, radius // 2), y + chance.randint(-2, radius // 2)
            pen.point([(left - 1, top - 1), (left, top), (left + 1, top - 1)], light)
    image.alpha_composite(outlined(leaves, dark))


def _tree(dark: str, mid: str, light: str) -> Image.Image:
    image, pen = blank(56, 64)
    pen.polygon([(25, 30), (31, 30), (31, 58), (35, 63), (21, 63), (25, 58)], LOAM, PEAT)
    pen.line((26, 40, 26, 58), SOIL)
    pen.line((30, 46, 38, 36), PEAT, 2)
    _foliage(image, [(28, 15, 13), (14, 27, 12), (42, 27, 12), (28, 31, 11)], dark, mid, light)
    return image


def _bush() -> Image.Image:
    image, _ = blank(34, 16)
    _foliage(image, [(17, 11, 9), (8, 14, 6), (26, 14, 6)], LEAF, GRASS, LIME)
    return image


def _home() -> Image.Image:
    image, pen = blank(64, 58)
    pen.rectangle((44, 3, 50, 18), SAND, LOAM)
    pen.rounded_rectangle((10, 28, 53, 62), 7, CREAM)
    pen.rectangle((11, 32, 52, 36), SAND)
    pen.pieslice((1, 4, 62, 60), 180, 360, RED)
    pen.rounded_rectangle((1, 30, 62, 34), 2, WINE)
    for x, y, radius in ((15, 21, 4), (31, 12, 4), (36, 24, 3), (50, 22, 3), (24, 26, 1)):
        pen.circle((x, y), radius, CREAM)
    pen.rounded_rectangle((18, 39, 32, 64), 7, SOIL, PEAT)
    for x in (23, 27):
        pen.line((x, 41, x, 57), LOAM)
    pen.point((30, 50), GOLD)
    pen.circle((43, 45), 5, GOLD, PEAT)
    pen.line((43, 40, 43, 50), PEAT)
    pen.line((38, 45, 48, 45), PEAT)
    return outlined(image, INK)
