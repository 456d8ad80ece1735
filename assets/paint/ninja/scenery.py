"""What the landscapes are put together from."""

import numpy as np
from numpy.random import Generator

from .block import EVEN, TAPERED, Block, box, curve, oval


def ridge(b: Block, rng: Generator, skyline: str, foot: float, top: str, bottom: str, trees: int = 0) -> None:
    """A range of hills that fades into haze at its foot, with cedars along its crest."""
    crest = curve(skyline)
    crest = crest + 1j * np.convolve(rng.normal(0, 2.6, len(crest)), np.ones(3) / 3, "same")
    for spot in rng.choice(crest, trees):
        with b.at(spot.real + rng.uniform(-3, 3), spot.imag + 4, scale=rng.uniform(0.6, 1.25)):
            b.flat("0,-24! 4,-14! 2,-14! 6,-6! 4,-6! 8,3! -8,3! -4,-6! -6,-6! -2,-14! -4,-14!", top)
    outline = np.append(crest, [complex(crest[-1].real, foot), complex(crest[0].real, foot)])
    b.flat(outline, top, bottom)
    with b.inside(outline):
        for spot in rng.choice(crest, 46):
            lean, drop = rng.choice([-1, 1]) * rng.uniform(10, 26), rng.uniform(20, 50)
            with b.at(spot.real, spot.imag + 3):
                b.stroke(f"0,0 {lean * 0.3},{drop * 0.5} {lean},{drop}", 1.5, bottom + "30")


def mist(b: Block, x: float, y: float, length: float, color: str) -> None:
    """The stepped, round-ended bands of haze that prints use for distance."""
    for shift, rise, share in ((-0.14, -13, 0.55), (0, 0, 1), (0.17, 13, 0.5)):
        ends = oval(0, 0, 6.5)
        bar = ends + np.sign(ends.real) * (length * share / 2 - 7)
        b.flat(bar + complex(x + shift * length, y + rise), color)


def roof(b: Block, half: float, color: str, edge: str) -> None:
    """A roof with upturned eaves, whose lower edge is at the origin."""
    eave = f"{half * 0.5},-15! {half * 0.75},-7 {half + 4},-7! {half * 0.85},1"
    other = " ".join("-" + word for word in reversed(eave.split()))
    b.flat(f"{eave} 0,2 {other}", color)
    b.stroke(f"{-half - 4},-7 {-half * 0.8},0 0,1.5 {half * 0.8},0 {half + 4},-7", 1.5, edge, EVEN)


def tower(b: Block, floors: int, half: float, taper: float, wall: str, tiles: str, light: str) -> None:
    """A pagoda or a keep standing on the origin, with a spire."""
    for floor in range(floors):
        width = half - taper * floor
        with b.at(0, -27 * floor):
            b.flat(box(-width * 0.62, -18, width * 1.24, 22), wall)
            count = int(width // 17)
            for window in range(-count, count + 1):
                b.flat(box(window * 9 - 2, -10, 4, 7), light)
            with b.at(0, -16):
                roof(b, width, tiles, wall)
    with b.at(0, -27 * floors):
        b.flat(f"{-width * 0.52},-3! 0,-13! {width * 0.52},-3!", tiles)
        b.stroke("0,-8 0,-28 0,-50", 3.5, tiles, TAPERED)
        for ring in range(4):
            b.flat(oval(0, -19 - 5 * ring, 5 - 0.7 * ring, 1.3), tiles)


def torii(b: Block, color: str, cap: str) -> None:
    """A shrine gate standing on the origin."""
    for _ in b.both_sides():
        b.stroke("25,0 23,-30 21,-60", 6, color, EVEN)
    b.flat(box(-33, -47, 66, 5), color)
    b.flat(box(-2, -58, 4, 12), color)
    b.stroke("-38,-61 0,-57 38,-61", 6, color, EVEN)
    b.stroke("-44,-67 -22,-63 0,-62 22,-63 44,-67", 4.5, cap, EVEN)


def bamboo(b: Block, rng: Generator, x: float, y: float, height: float, width: float, color: str) -> None:
    """One jointed cane with sprays of leaves."""
    joint = width * 4.6
    for rise in np.arange(0, height, joint):
        with b.at(x, y - rise):
            b.stroke(f"0,-1 0,{-joint / 2} 0,{1 - joint}", width, color, (1.2, 0.95, 0.9, 0.9, 0.95, 1.2))
            if rise > height * 0.35:
                with b.at(0, 0, rng.uniform(-12, 12), width / 15, flip=rng.random() < 0.5):
                    b.stroke("0,0 14,-14 32,-19", 2, color, EVEN)
                    for turn in (-18, 20, 55, 92):
                        with b.at(30 - turn / 9, -18, turn + rng.uniform(-9, 9)):
                            b.stroke("0,0 20,-2 41,2", 8, color)


def blossom(b: Block, x: float, y: float, radius: float, color: str) -> None:
    """A five-petalled cherry flower."""
    for turn in range(0, 360, 72):
        with b.at(x, y, turn + x * 7, radius / 10):
            b.flat("0,0! -4,-5 -2.6,-10! 0,-8.4! 2.6,-10! 4,-5", color)
    b.flat(oval(x, y, radius / 5), "#c2385a")


def bough(b: Block, rng: Generator, path: str, width: float, bark: str, petals: tuple[str, ...]) -> None:
    """A branch in flower."""
    b.stroke(path, width, bark, TAPERED)
    spots = curve(path)[6::4]
    tips = spots + rng.uniform(18, 44, len(spots)) * np.exp(1j * rng.uniform(-2, 2.6, len(spots)))
    for spot, tip in zip(spots, tips, strict=True):
        b.stroke(np.linspace(spot, tip, 5), 3.5, bark, TAPERED)
    for color in petals:
        for tip in tips:
            for _ in range(2):
                b.flat(oval(tip.real + rng.normal(0, 13), tip.imag + rng.normal(0, 10), 2.2), color)
                blossom(
                    b, tip.real + rng.normal(0, 10), tip.imag + rng.normal(0, 8), rng.uniform(5, 9), color
                )


def pine(b: Block, rng: Generator, x: float, y: float, size: float, dark: str, light: str) -> None:
    """One flat cloud of pine needles."""
    for shift in np.linspace(-size, size, 9):
        with b.at(x + shift, y - (size - abs(shift)) * 0.22 + rng.uniform(-3, 3)):
            b.flat("-20,4! -14,-9 0,-15 14,-9 20,4! 0,7", dark)
            for turn in range(-165, -10, 19):
                with b.at(0, 4, turn):
                    b.stroke("4,0 11,0 18,0", 1.1, light)


def wave(b: Block, deep: str, pale: str, foam: str) -> None:
    """A breaker that curls to the left, about 200 wide, rising from the origin."""
    body = "-90,10! -40,-4 -18,-34 -30,-60 -58,-58! -44,-82 -6,-90 36,-66 70,-24 120,10!"
    b.flat(body, deep, pale)
    with b.inside(body):
        for step in range(0, 70, 13):
            b.stroke(f"{-30 + step},10 {-6 + step},-26 {-10 + step * 0.7},-62 -40,-80", 3, foam + "66")
    crest = "-58,-58 -44,-81 -6,-89 36,-66 70,-24"
    b.stroke(crest, 13, foam, (0.8, 1, 0.7, 0.05))
    for index, spot in enumerate(curve(crest)[:44:3]):
        with b.at(spot.real, spot.imag, index * 3 - 20, 1 - index / 26):
            b.stroke("2,-2 -9,1 -13,9 -9,15", 7, foam, TAPERED)
            b.flat(oval(-22, 14 + index % 3 * 7, 1.8), foam)
