"""The small enemies. Each is painted for a `sway` from -1 to 1, and faces left."""

from PIL import Image

from .block import BRONZE, GOLD, INK, PAPER, RED, SKIN, TAPERED, WHITE, WINE, Block, box, frames, oval

SWAYS = (-1, -0.45, 0.45, 1)


def images() -> dict[str, Image.Image]:
    """A row of frames for each."""
    painters = (_lantern, _umbrella, _wisp, _tengu, _daruma, _bomb, _fireball, _pearl)
    return {paint.__name__[1:]: frames(128, paint, SWAYS) for paint in painters}


def _tongue(b: Block, sway: float) -> None:
    path = f"0,0 -7,9 {-11 + 3 * sway},20 {-20 + 8 * sway},{29 + 3 * sway}"
    b.limb(path, 13, WINE, RED, "#f4766a", profile=(0.8, 1, 1, 0.85, 0.2))
    b.stroke(path, 1.2, WINE)


def _lantern(b: Block, sway: float) -> None:
    body = "-17,-33! 17,-33! 30,-16 32,4 28,20 17,33! -17,33! -28,20 -32,4 -30,-16"
    b.stroke("-11,-38 -8,-49 0,-52 8,-49 11,-38", 2.6, profile=(1, 1))
    b.flat(body, "#fff3c4", "#ffd071", "#f0772f")
    with b.inside(body):
        b.flat(oval(40, 4, 20, 50), "#d8382b44")
        for y in range(-28, 34, 7):
            b.stroke(f"-34,{y - 2} 0,{y + 2} 34,{y - 2}", 1, "#a8502299")
    b.fill(body, ink=2)
    for y in (-40, 32):
        b.fill(box(-18, y, 36, 8), "#3a2c40")
        b.flat(box(-15, y + 3, 30, 1.6), GOLD)
    jaw = 22 + 3 * sway
    b.fill(
        f"-29,7! -20,12! -14,8! -6,13! 1,9! 9,12! 22,5! 12,{jaw - 2} -5,{jaw + 2} -21,{jaw - 3}", "#3d1220"
    )
    with b.at(-5, 16):
        _tongue(b, sway)
    b.eye(-6, -11, 12.5, complex(-0.3, 0.12 * sway), RED)
    b.stroke(f"-23,-19 -8,{-25 - sway} 13,{-27 - 2 * sway}", 5)


def _umbrella(b: Block, sway: float) -> None:
    knee, spread = 6 + 4 * sway, 37 + 6 * sway
    b.limb(f"0,6 {-knee},26 1,43", 9, SKIN, profile=(1.1, 1, 0.7))
    b.fill("5,39 5,46! -15,46! -11,41", SKIN)
    for x in (-13, 1):
        b.fill(box(x, 49, 4, 6), BRONZE)
    b.fill(box(-18, 46, 27, 4), BRONZE)
    b.stroke("-11,46 -6,40 0,46", 2.6, RED, (1, 1))
    for rib in (0, 5, 1, 4, 2, 3):
        left, right = (spread * (rib + side - 3) / 3 for side in (0, 1))
        low, high = (17 - 3 * sway - x * x / 200 for x in (left, right))
        panel = f"0,-50! {right * 0.45},-18 {right},{high}! {(left + right) / 2},{(low + high) / 2 - 3}"
        shades = ("#a679d0", "#5d3a94") if rib % 2 else ("#8658b8", "#44296f")
        b.fill(f"{panel} {left},{low}! {left * 0.45},-18", *shades, ink=1.3)
    b.fill("-4,-55! 4,-55! 8,-41! 0,-39 -8,-41!", PAPER)
    b.stroke("-6,-46 0,-45 6,-46", 2.4, RED, (1, 1))
    b.fill("-19,-1! -4,2 13,-2! 6,8 -5,10 -14,7", "#3d1220")
    with b.at(-5, 4, 25, 0.8):
        _tongue(b, -sway)
    b.eye(-3, -17, 11)
    b.stroke("-16,-24 -4,-30 11,-29", 4)


def _wisp(b: Block, sway: float) -> None:
    tip = 7 * sway
    flame = (
        f"-4,33 -24,24 -30,3 -22,-16 {-14 + tip / 2},-36! -4,-25 {8 - tip},-36 {14 + tip},-54! 23,-32 21,-15"
        f" {36 - tip / 2},-26! 31,0 {38},{14 + tip / 2} {54},{8 - tip}! 40,28 18,31"
    )
    b.fill(flame, "#3fb9d8", "#8ff0e6", "#e9fff6", line="#174a73")
    b.flat(oval(-5, 8, 21, 21), "#f4fffaaa", "#f4fffa")
    b.fill("-17,-7! -7,-22! 4,-8!", WHITE, ink=1.1, line="#174a73")
    for x, lean in ((-16, 14), (3, -14)):
        with b.at(x, 5, lean):
            b.flat(oval(0, 0, 4.6, 7), "#173055")
            b.flat(oval(-1, -1, 1.6), "#aaffee")
    b.flat(oval(-7, 20, 4, 4.5 + 1.5 * sway), "#173055")


def _tengu(b: Block, sway: float) -> None:
    for _ in b.both_sides():
        with b.at(10, -4, 22 * sway - 8):
            for feather in range(5, -1, -1):
                with b.at(4, -3, feather * 15 - 42, 1 - feather * 0.06):
                    b.fill("0,0! 22,-8 46,-3! 24,6", "#47508a", "#222445", ink=1.2)
                    b.stroke("10,0 24,-2 40,-3", 1, "#9aa6dc")
        b.limb("8,28 10,38 8,46", 4, GOLD)
        b.fill("2,51! 8,43! 15,51! 8,48!", GOLD, ink=1.2)
    b.fill("-13,-10! 13,-10! 21,12 22,33! 0,30 -22,33! -21,12", "#3aa583", "#1c6258")
    b.fill("-12,-10! 0,16! 12,-10!", WHITE)
    b.fill(box(-20, 16, 40, 6), GOLD)
    for x, y in ((-10, 3), (10, 3)):
        b.fill(oval(x, y, 4), RED, ink=1.1)
    b.fill("-16,-28 -3,-38 12,-34 24,-34! 18,-27! 26,-22! 17,-19! 21,-11! 4,-6 -13,-12", "#47508a", "#222445")
    b.fill(f"-12,-19! -33,{-11 + 2 * sway}! -9,-10!", BRONZE)
    b.fill("-12,-28! -27,-25 -40,-15! -24,-17 -8,-16!", GOLD)
    b.eye(-3, -25, 6.2, iris=RED)
    b.stroke("-13,-28 -3,-32 8,-36", 3.6, WHITE)
    b.fill("-10,-36! -7,-48! 3,-49! 8,-37!", RED)


def _daruma(b: Block, sway: float) -> None:
    body = "0,-42 24,-34 36,-8 40,16 28,37 0,43 -28,37 -40,16 -36,-8 -24,-34"
    b.flat(body, "#f0553a", RED, WINE)
    with b.inside(body):
        b.flat(oval(48, 10, 22, 60), "#4a0f2244")
    b.fill(body, ink=2.2)
    with b.at(-3, 0):
        b.fill("0,-28 19,-26 26,-10 21,8 0,14 -21,8 -26,-10 -19,-26", WHITE, SKIN)
        for _ in b.both_sides():
            b.stroke("9,18 12,27 8,37", 4, GOLD)
            b.stroke("21,14 25,22 20,33", 4, GOLD)
            b.stroke("30,5 34,14 31,24", 3, GOLD)
            b.stroke(f"2,-15 12,{-22 - sway} 25,{-24 - 2 * sway}", 7)
            b.stroke("4,1 13,1 20,-2", 3.6)
            b.stroke("12,8 18,6 22,1", 2.4)
        b.stroke("0,18 0,28 0,39", 4.5, GOLD)
        for x in (-11, 11):
            b.eye(x, -10, 6.5, complex(-0.25, 0.2 * sway))
        b.stroke("-9,9 0,5 9,9", 3, WINE)


def _bomb(b: Block, sway: float) -> None:
    for _ in b.both_sides():
        with b.at(21, -2, 24 * sway - 10):
            b.fill("0,-4! 14,-17 33,-13! 27,-6 28,3! 20,1 15,9! 9,4 0,7!", RED, WINE)
    b.stroke("0,-27 3,-37 12,-41", 3.4, BRONZE, (1, 1))
    with b.at(14, -43, 25 * sway, 1 + 0.2 * sway):
        b.fill("0,-11! 3,-3! 11,-2! 4,3! 6,10! 0,5! -7,9! -4,2! -11,-3! -3,-3!", WHITE, GOLD, ink=1, line=RED)
    b.fill(box(-7, -31, 14, 8), BRONZE)
    b.fill(oval(0, 0, 26), "#55506e", INK, ink=2)
    b.stroke("-20,-9 -15,-17 -6,-21", 3, "#b9b4d6")
    for _ in b.both_sides():
        b.flat("3,0! 17,-8! 15,1 9,3", GOLD)
    b.flat("-14,8! -8,11! -4,8! 0,11! 4,8! 8,11! 14,8! 8,17 0,19 -8,17", "#ff7a3c")


def _fireball(b: Block, sway: float) -> None:
    flame = (
        f"-17,0 -9,-14 8,-15 27,{-15 + 4 * sway}! 19,-7 44,{-5 * sway}! 20,7 29,{14 + 4 * sway}! 8,15 -9,14"
    )
    b.fill(flame, "#ff7a3c", RED, line=WINE)
    with b.at(-3, 0, scale=0.66):
        b.flat(flame, GOLD)
    b.flat(oval(-5, 0, 6.5), WHITE)


def _pearl(b: Block, sway: float) -> None:
    for turn in range(0, 360, 45):
        with b.at(0, 0, turn + 12 * sway):
            b.limb("14,0 22,-3 31,2", 10, GOLD, profile=TAPERED)
    b.fill(oval(0, 0, 18), WHITE, "#ffb7c5", "#e0608a")
    b.flat(oval(-6, -7, 5, 4), WHITE)
