"""The three landscapes: a bamboo pass at dusk, a castle by moonlight, and the sea at dawn."""

import numpy as np
from numpy.random import Generator
from PIL import Image

from .block import EVEN, GOLD, INK, PAPER, TAPERED, Block, box, oval
from .scenery import bamboo, bough, mist, pine, ridge, torii, tower, wave

WIDTH, HEIGHT = 960, 540
GROUND = 468
# Wider than an atlas page, so each gets a texture and a draw call of its own and the atlas stays small.
TEXELS = (2064, 810)


def images() -> dict[str, Image.Image]:
    """One picture for each mission."""
    found = {}
    for seed, paint in enumerate((_dusk, _night, _dawn)):
        block, rng = Block(WIDTH, HEIGHT, centred=False), np.random.default_rng(seed)
        paint(block, rng)
        found[paint.__name__[1:]] = _grained(block.print().resize(TEXELS, Image.Resampling.LANCZOS), rng)
    return found


def _grained(image: Image.Image, rng: Generator) -> Image.Image:
    """Add the long grain of the wood and the mottle of the paper."""
    pixels = np.asarray(image.convert("RGB"), np.float32)
    for columns, rows, strength in ((14, 420, 0.016), (420, 240, 0.012)):
        noise = Image.fromarray(rng.normal(1, strength, (rows, columns)).astype(np.float32))
        pixels = pixels * np.asarray(noise.resize(image.size, Image.Resampling.BICUBIC))[..., None]
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def _dusk(b: Block, rng: Generator) -> None:
    b.flat(box(0, 0, WIDTH, HEIGHT), "#33285a", "#8a3f6b", "#e2685a", "#f8b268", "#fbd9a0", "#fbd9a0")
    b.flat(oval(590, 232, 112), "#fff0c4", "#ffc777", "#f79a58")
    mist(b, 700, 196, 330, "#e8776099")
    mist(b, 330, 128, 300, "#a8507088")
    for x, y, size in ((402, 172, 1), (428, 158, 0.8), (446, 180, 0.9), (470, 150, 0.6), (376, 190, 0.7)):
        with b.at(x, y, -10, size):
            b.stroke("-11,-3 -5,-4 0,1! 5,-5 12,-5", 2.4, "#43264f")
    far = "-20,300 70,250 150,214 230,262 330,240 430,296 560,312 680,288 790,226 880,252 980,220"
    ridge(b, rng, far, 420, "#a65277", "#f6ac78")
    mist(b, 480, 326, 420, "#fbcf98aa")
    with b.at(770, 304, scale=1.02):
        tower(b, 5, 40, 4, "#8a3a5c", "#46284f", "#ffd27a")
    near = "-20,318 90,304 200,336 320,372 460,384 600,352 700,312 780,300 870,318 980,350"
    ridge(b, rng, near, 470, "#63335f", "#dd7a6c", 90)
    with b.at(392, 404, scale=0.85):
        torii(b, "#b52f35", "#35203f")
    low = "-20,380 100,392 240,412 390,402 520,424 680,416 820,392 980,400"
    ridge(b, rng, low, 545, "#3c2650", "#8a4262", 130)
    for color, width, reach in (("#71396499", 6, 250), ("#45284f", 9, 150)):
        for x in np.linspace(8, reach, 6):
            for foot in (x, WIDTH - x * 0.55):
                with b.at(foot + rng.uniform(-9, 9), 480, rng.uniform(-4, 4)):
                    bamboo(b, rng, 0, 0, 560 - x * 1.1, width, color)
    _bridge(b)
    for x, lean in ((14, -1), (948, 1), (912, 4)):
        with b.at(x, HEIGHT + 10, lean):
            bamboo(b, rng, 0, 0, 580, 15, "#21152f")


def _bridge(b: Block) -> None:
    for y in (424, 446):
        b.fill(box(-5, y, 970, 5), "#a82c35", "#6d1c30", ink=1)
    for x in range(40, WIDTH, 176):
        b.fill(box(x - 5, 416, 10, 54), "#a82c35", "#6d1c30", ink=1)
        b.fill(f"{x - 5},416! {x - 7},408 {x},398! {x + 7},408 {x + 5},416!", "#d9a04a", "#8f5a2a", ink=1)
        b.fill(box(x - 11, 490, 22, 56), "#3a1528", "#6d1c30")
    b.fill(box(-5, 514, 970, 9), "#4d182b")
    b.fill(box(-5, GROUND - 4, 970, 14), "#b9774f", "#74403c")
    for x in range(0, WIDTH, 22):
        b.stroke(f"{x},{GROUND - 4} {x - 2},{GROUND + 3} {x - 4},{GROUND + 10}", 1, "#3a1528", EVEN)
    b.fill(box(-5, GROUND + 10, 970, 19), "#c9352f", "#7c1d2e")
    for x in range(40, WIDTH, 88):
        b.fill(oval(x, GROUND + 19.5, 3.5), GOLD, ink=1)


def _night(b: Block, rng: Generator) -> None:
    b.flat(box(0, 0, WIDTH, HEIGHT), "#0d1230", "#182a5a", "#2b5486", "#5b8fae", "#5b8fae")
    for x, y, size in rng.uniform((0, 0, 0.4), (WIDTH, 280, 1.3), (130, 3)):
        b.flat(oval(x, y, size), "#dfe8ffbb")
    for radius in (190, 160, 134):
        b.flat(oval(480, 166, radius), "#9cc4e612")
    b.flat(oval(480, 166, 112), "#fff8dc", "#e9e2c0", "#b4c6c4")
    for x, y, size in ((430, 150, 24), (456, 132, 12), (510, 196, 30), (486, 232, 15), (418, 214, 10)):
        b.flat(oval(x + 10, y - 24, size, size * 0.85), "#8fa6b426")
    mist(b, 330, 236, 340, "#3d679acc")
    mist(b, 640, 128, 250, "#2a4678cc")
    far = "-20,262 80,226 170,268 270,296 380,282 500,316 620,280 720,246 850,268 980,214"
    ridge(b, rng, far, 420, "#1a2f62", "#5b8fb4")
    with b.at(776, 306, scale=1.3):
        b.flat("-58,0! 58,0! 66,24 84,50! -84,50! -66,24", "#2b3f6b", "#1b2b55")
        tower(b, 4, 76, 15, "#8fa9c9", "#141c40", "#ffd27a")
    with b.at(250, 348, scale=0.62):
        tower(b, 5, 40, 4, "#33508a", "#182650", "#ffd27a")
    near = "-20,330 110,350 250,344 380,376 520,382 650,362 780,350 980,336"
    ridge(b, rng, near, 470, "#14234f", "#4a7aa3", 110)
    mist(b, 560, 396, 460, "#8fb8d066")
    for y, size, wall, tiles in ((436, 0.8, "#35558a", "#1d2f5e"), (468, 1.1, "#273e70", "#131d44")):
        for x in np.arange(-10, WIDTH + 40, 98 * size):
            with b.at(x + rng.uniform(-12, 12), y + rng.uniform(-9, 5), scale=size):
                b.flat(box(-30, -18, 60, 50), wall)
                b.flat(box(rng.uniform(-22, 12), -11, 9, 8), "#f5b45c")
                b.flat("-26,-34! 26,-34! 34,-22 46,-17! -46,-17! -34,-22", tiles)
    bough(b, rng, "-10,120 70,104 140,66 230,70 300,40", 17, "#120f26", ("#a8628f", "#e59ab8", "#ffd6e0"))
    b.flat(box(0, GROUND, WIDTH, 80), "#151a38", "#0d1028")
    for x in range(-24, WIDTH + 40, 27):
        foot = x + (x - 480) * 0.07
        b.limb(
            f"{x},{GROUND + 10} {(x + foot) / 2},{GROUND + 34} {foot},{GROUND + 58}", 14, "#222c58", "#4a6296"
        )
        b.fill(oval(foot, GROUND + 58, 8.5), "#5f7aab", "#2b3868")
        b.flat(oval(foot, GROUND + 58, 3.4), "#1b2246")
    b.fill(box(-5, GROUND - 3, 970, 17), "#7f9cc4", "#35467a", "#222c58")
    for x in range(20, WIDTH, 54):
        b.flat(box(x, GROUND - 3, 1.4, 17), INK)


def _dawn(b: Block, rng: Generator) -> None:
    b.flat(box(0, 0, WIDTH, HEIGHT), "#2f6396", "#8fb8bd", "#f6d6ae", "#f5a184", "#f5a184", "#f5a184")
    b.flat(oval(716, 250, 70), "#e23b2c", "#f3744a", "#f7a070")
    mist(b, 790, 128, 300, "#fbeed699")
    mist(b, 300, 170, 260, "#fbeed688")
    fuji = "130,372! 300,300 410,206 466,132! 482,136! 496,130! 512,135! 526,131! 590,212 700,300 880,372!"
    b.flat(fuji, "#2b4478", "#52639a", "#e0998f")
    with b.inside(fuji):
        snow = "380,120! 400,232! 432,202! 428,240! 462,198! 468,232! 490,194! 506,242! 522,196! 550,230!"
        b.flat(f"{snow} 550,200! 598,238! 610,120!", "#fffaf0", "#fbd9cc")
        b.flat("490,120! 470,200 420,290 330,380! 100,380! 300,120!", "#22305c30")
    mist(b, 660, 286, 340, "#fbe3c8dd")
    mist(b, 310, 316, 380, "#fbe3c8cc")
    ridge(b, rng, "-20,322 60,318 150,344 260,362 340,372", 380, "#3d6b7c", "#b9b3a4", 40)
    ridge(b, rng, "720,372 800,352 890,330 980,336", 380, "#3d6b7c", "#b9b3a4", 26)
    b.flat(box(0, 366, WIDTH, 180), "#9cc0c0", "#2f6c9c", "#173a6b")
    for x, y in rng.uniform((0, 370), (WIDTH, 400), (70, 2)):
        b.stroke(f"{x - 18},{y} {x},{y} {x + 18},{y}", 1.6, "#f78a62" if abs(x - 716) < 70 else "#fbeed6aa")
    with b.at(560, 392, scale=0.7):
        torii(b, "#d8382b", "#26224a")
    for row, y in enumerate(range(420, 570, 13)):
        for x in range(row % 2 * 26, WIDTH + 30, 52):
            for radius in (26, 19, 12, 5):
                b.fill(oval(x, y, radius, radius * 0.72), "#3a78a6", "#173a6b", ink=1, line="#a5cbd4")
        if row == 2:
            for x, size in ((880, 1.75), (716, 0.9), (330, 0.7)):
                with b.at(x, 456, scale=size):
                    wave(b, "#14305e", "#2f6c9c", PAPER)
    b.stroke("-10,330 26,250 14,170 60,110 170,78", 34, "#33243a", (1, 0.8, 0.6, 0.15))
    b.stroke("20,210 70,190 130,196", 11, "#33243a", TAPERED)
    for x, y, size in ((30, 96, 50), (170, 76, 56), (116, 190, 36), (84, 128, 26)):
        pine(b, rng, x, y, size, "#1b4a4c", "#5fa383")
    for x in range(50, WIDTH, 172):
        b.fill(box(x - 9, 452, 18, 96), "#8a5c44", "#33243a")
        for y in (492, 497, 502):
            b.fill(box(x - 10, y, 20, 4), "#e0c48e", ink=1)
    b.fill(box(-5, GROUND - 4, 970, 13), "#e0b583", "#b07c55")
    b.fill(box(-5, GROUND + 9, 970, 11), "#74493c", "#4a2f38")
    for x in range(0, WIDTH, 30):
        b.stroke(f"{x},{GROUND - 4} {x - 2},{GROUND + 3} {x - 4},{GROUND + 9}", 1, "#4a2f38", EVEN)
