"""Treasures, weapons, and the marks that effects are made of. White ones are tinted by the game."""

import numpy as np
from PIL import Image

from .block import BRONZE, GOLD, INK, PAPER, RED, WHITE, WINE, Block, box, frames, oval
from .scenery import blossom, mist


def images() -> dict[str, Image.Image]:
    """Every prop."""
    cut_outs = ((_shuriken, 44), (_life, 40), (_chest, 128), (_mirror, 176), (_jewel, 176), (_sword, 176))
    marks = ((_petal, 16, 16), (_splash, 128, 128), (_streak, 256, 16), (_swash, 400, 72))
    found = {paint.__name__[1:]: frames(side, paint, [0]) for paint, side in cut_outs}
    for mark, width, height in (*marks, (_mist, 360, 44)):
        block = Block(width, height)
        mark(block)
        found[mark.__name__[1:]] = block.print()
    return found | {"glow": _light(96, 0), "rays": _light(256, 14)}


def _shuriken(b: Block, _: float) -> None:
    for turn in range(0, 360, 90):
        with b.at(0, 0, turn):
            b.fill("0,0! -5,-5! 0,-17! 5,-5!", "#8d99b8", ink=1.1)
            b.flat("0,0! -4,-5! 0,-15!", WHITE)
    b.flat(oval(0, 0, 2.6), INK)


def _life(b: Block, _: float) -> None:
    b.fill("0,-6! 6,-12 14,-7 11,4 0,14! -11,4 -14,-7 -6,-12", "#ff6a50", RED, WINE, ink=1.4)
    b.stroke("-10,-3 -9,-7 -5,-8", 2.2, WHITE)


def _chest(b: Block, _: float) -> None:
    b.fill(box(-44, -6, 88, 40), RED, WINE, ink=2)
    b.fill("-47,-4! -44,-22 -30,-32! 30,-32! 44,-22 47,-4!", "#f0553a", RED, ink=2)
    for _side in b.both_sides():
        b.fill("25,34! 25,-4! 23,-32! 31,-32! 34,-4! 34,34!", GOLD, BRONZE, ink=1.2)
        b.fill(box(32, 30, 14, 8), GOLD, BRONZE, ink=1.2)
    b.fill(box(-47, -7, 94, 6), GOLD, ink=1.2)
    b.fill(oval(0, 0, 13), INK)
    blossom(b, 0, 0, 11, GOLD)


def _mirror(b: Block, _: float) -> None:
    for turn in range(0, 360, 45):
        with b.at(0, 0, turn):
            b.fill("-25,-50! -18,-65 0,-75! 18,-65 25,-50!", GOLD, BRONZE)
            b.flat(oval(0, -63, 3.5), RED)
    b.fill(oval(0, 0, 56), GOLD, BRONZE, ink=2)
    b.fill(oval(0, 0, 46), WHITE, "#a9dbe6", "#5b86c4")
    with b.inside(oval(0, 0, 45)):
        b.stroke("-44,24 -10,-10 24,-44", 15, "#ffffffbb", (1, 1))
        b.stroke("-32,38 3,3 38,-32", 5, "#ffffffbb", (1, 1))


def _jewel(b: Block, _: float) -> None:
    b.limb("4,-22 -34,-52 -20,-74 22,-74 34,-54 6,-22", 5, RED)
    jewel = "2,-48 34,-34 46,4 32,46 -4,68 -38,64! -12,46 -4,24 -24,12 -35,-12 -26,-38"
    b.fill(jewel, "#b5f5cd", "#3dbb8a", "#14665c", ink=2.2)
    b.stroke("22,-30 35,-4 29,28", 7, "#ffffffaa")
    b.fill(oval(0, -19, 9), WINE)


def _sword(b: Block, _: float) -> None:
    with b.at(0, 0, -45):
        b.fill("-46,-8! 20,-9 100,-17! 84,1 20,8 -46,8!", WHITE, "#8fa6d6", ink=2)
        b.stroke("-44,1 -20,3 0,0 22,2 44,-2 64,-2 88,-9", 2.4, WHITE)
        b.fill(box(-94, -8, 46, 16), WINE)
        for x in range(-86, -50, 10):
            b.flat(f"{x - 4},0! {x},-5! {x + 4},0! {x},5!", PAPER)
        b.fill(box(-99, -9, 7, 18), GOLD)
        b.fill(oval(-47, 0, 5, 21), GOLD, BRONZE)


def _petal(b: Block) -> None:
    b.flat("-7,0! -1,-4.5 7,-3! 4.5,0! 7,3! -1,4.5", "#ffffff", "#e4dce4")


def _splash(b: Block) -> None:
    rng = np.random.default_rng(3)
    b.flat(oval(0, 0, 24, 17), "white")
    for turn in rng.normal(0, 34, 26) + np.tile([0, 180], 13):
        reach, size = rng.uniform(26, 54), rng.uniform(1.5, 4.5)
        with b.at(0, 0, turn):
            b.stroke(f"8,0 {reach / 2},0 {reach},0", 3.4 * size, "white", (1, 0.4, 0.15, 0.4))
            b.flat(oval(reach + size, 0, size * 1.3, size), "white")


def _streak(b: Block) -> None:
    b.stroke("-127,0 0,0 127,0", 13, "white", (0, 0.35, 1, 0.35, 0))


def _swash(b: Block) -> None:
    """One sweep of a wide, dry brush."""
    rng = np.random.default_rng(5)
    for y in np.linspace(-27, 27, 34):
        left, right = -196 + rng.uniform(0, 16) + y * y / 50, 198 - rng.uniform(0, 44) - y * y / 40
        path = f"{left},{y + 2} -60,{y - 1} 70,{y} {right},{y - 2}"
        b.stroke(path, 6, "white", (0.3, *[1] * 9, 0.6, 0.05))


def _mist(b: Block) -> None:
    mist(b, 0, 0, 340, "#ffffff")


def _light(side: int, rays: int) -> Image.Image:
    """A white glow that fades outwards, with some rays or none."""
    y, x = np.meshgrid(*[np.linspace(-1, 1, side)] * 2)
    fade = (1 - np.hypot(x, y)).clip(0)
    beams = (6 * np.sin(rays * np.arctan2(y, x))).clip(0, 1)
    image = Image.new("RGBA", x.shape, "white")
    image.putalpha(Image.fromarray((255 * np.maximum(fade**2, 0.9 * fade * beams)).astype(np.uint8)))
    return image
