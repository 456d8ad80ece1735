"""The ninja, facing right: on guard, throwing, cutting and struck. The game draws the scarf's loose ends."""

from typing import NamedTuple

from PIL import Image

from .block import GOLD, INK, PAPER, RED, SKIN, WHITE, WINE, Block, box, frames, oval

CLOTH, SHADE = "#41508f", "#20264f"


class Pose(NamedTuple):
    """The limbs as paths from the body outwards, and where the sword is held."""

    lean: float
    legs: tuple[str, str]
    free_arm: str
    sword_arm: str
    sword_angle: float


POSES = (
    Pose(8, ("-4,16 -20,34 -32,52", "2,16 25,26 22,52"), "6,-8 22,2 31,-12", "-6,-8 -20,4 -12,16", 172),
    Pose(16, ("-4,16 -22,36 -40,52", "2,16 27,27 26,52"), "6,-8 26,-16 47,-24", "-6,-8 -24,-2 -32,8", 215),
    Pose(22, ("-4,16 -24,38 -46,52", "2,16 30,28 30,52"), "-4,-8 -22,-8 -36,0", "2,-8 18,-6 32,-14", -66),
    Pose(-20, ("-4,16 -16,34 -26,52", "2,16 22,24 36,44"), "6,-8 22,-12 28,-28", "-6,-8 -22,-4 -34,-12", 265),
)


def images() -> dict[str, Image.Image]:
    """One row of poses."""
    return {"hero": frames(176, _ninja, range(len(POSES)))}


def _end(path: str) -> tuple[float, float]:
    x, y = path.split()[-1].split(",")
    return float(x), float(y)


def _arm(b: Block, path: str) -> None:
    b.limb(path, 13, CLOTH, SHADE, profile=(1.1, 1, 0.7))
    b.fill(oval(*_end(path), 5.2), SKIN)


def _ninja(b: Block, number: float) -> None:
    pose = POSES[int(number)]
    for leg in pose.legs:
        b.limb(leg, 20, CLOTH, SHADE, profile=(1, 1.1, 0.9, 0.5, 0.45))
        with b.at(*_end(leg)):
            b.fill("-6,-3! 4,-3! 14,3 14,6! -7,6!", SHADE)
            for y in (-5, -9):
                b.stroke(f"-5,{y + 1} 0,{y} 5,{y - 1}", 2, PAPER, (1, 1))
    with b.at(0, 0, pose.lean):
        _arm(b, pose.free_arm)
        b.fill("-14,-16 12,-16 16,2 15,22! -13,24! -16,2", CLOTH, SHADE)
        b.stroke("11,-14 2,0 -8,11", 2, "#93a3e0")
        b.fill(box(-15, 11, 31, 7), RED, WINE)
        b.fill(oval(3, -35, 21, 20), CLOTH, SHADE, ink=2)
        b.stroke("-13,-42 -6,-50 5,-52", 2.4, "#93a3e0")
        b.fill("-4,-39 10,-40 23,-40! 23,-29! 10,-29 -3,-30", SKIN, ink=1.3)
        for x, slant in ((6, 1), (18, -1)):
            if pose.lean > 0:
                b.flat(oval(x, -33.5, 2.2, 3), INK)
            b.stroke(f"{x - 5},{-37 - 1.6 * slant} {x},-36.5 {x + 4},{-37 + 1.6 * slant}", 2.6)
        b.fill("3,-48! 19,-47! 21,-42! 3,-42!", WHITE, "#aab4cc", ink=1.1)
        b.fill("-17,-23 0,-18 19,-21 16,-12 0,-9 -16,-14", "#f0553a", WINE)
        with b.at(*_end(pose.sword_arm), pose.sword_angle - pose.lean):
            b.fill("7,-2.6! 36,-4 62,-9! 55,-2 34,2 7,2.6!", WHITE, "#aab4cc", ink=1.2)
            b.fill(box(-12, -2.6, 19, 5.2), WINE, ink=1.2)
            b.fill(oval(7, 0, 2, 6.5), GOLD, ink=1.2)
        _arm(b, pose.sword_arm)
