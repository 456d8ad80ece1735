"""The three bosses, each calm, roaring and dazed, and the parts that trail behind them."""

from PIL import Image

from .block import BRONZE, GOLD, INK, PAPER, RED, TAPERED, WHITE, WINE, Block, frames, oval

CALM, ROARING, DAZED = MOODS = (0, 1, 2)
JADE, DEEP_JADE = "#4cc0a0", "#17695f"
MAW = "#3d1220"


def images() -> dict[str, Image.Image]:
    """A row of moods for each boss, and one picture for each part."""
    heads = {paint.__name__[1:]: frames(240, paint, MOODS) for paint in (_oni, _fox, _dragon)}
    coil, tail = Block(128, 128), Block(160, 64)
    _coil(coil)
    _tail(tail)
    return heads | {"drum": frames(64, _drum, [0]), "tail": tail.cut_out(), "coil": coil.print()}


def _stare(b: Block, x: float, y: float, radius: float, mood: float) -> None:
    if mood == DAZED:
        b.fill(oval(x, y, radius), WHITE)
        with b.at(x, y, scale=radius / 10):
            b.stroke("0,0 2,-2 4,1 0,5 -5,1 -3,-5 4,-6 8,0", 1.8, profile=(1, 1))
    else:
        b.eye(x, y, radius, -0.15 + 0.1j, RED if mood == ROARING else GOLD)


def _oni(b: Block, mood: float) -> None:
    for turn in range(-215, 40, 21):
        with b.at(0, -2, turn):
            b.fill("40,-20! 72,-16 88,-2 103,-12! 94,10 72,19 40,18!", "#3b3560", "#211c38")
            b.stroke("58,0 76,3 92,3", 1.6, "#8279b5")
    jaw = (64, 80, 58)[int(mood)]
    for _ in b.both_sides():
        b.limb("30,-48 50,-72 49,-108", 27, WHITE, GOLD, profile=TAPERED)
        for y in (-66, -78):
            b.stroke(f"38,{y} 48,{y + 4} 58,{y + 4}", 1.5, BRONZE)
        b.fill("56,-14! 82,-30! 78,2 60,22!", RED, WINE)
        b.fill(oval(69, 24, 9), ink=4.5, line=GOLD)
    face = f"0,-62 42,-54 60,-20 64,20 52,{jaw - 6} 24,{jaw + 14} 0,{jaw + 17} -24,{jaw + 14} -52,{jaw - 6}"
    b.fill(f"{face} -64,20 -60,-20 -42,-54", "#f7703f", RED, "#a82429", ink=2.4)
    b.fill(f"0,30 24,27 46,20! 40,{jaw - 14} 0,{jaw} -40,{jaw - 14} -46,20! -24,27", MAW, ink=2.2)
    b.flat(oval(0, jaw - 9, 18, 8), "#e8626a")
    for _ in b.both_sides():
        for x in (0, 10):
            b.fill(f"{x},30! {x + 10},29! {x + 9},39! {x + 1},40!", WHITE, ink=1.2)
        b.fill("21,28! 33,25! 27,48!", WHITE, ink=1.2)
        b.fill(f"27,{jaw - 6}! 40,{jaw - 14}! 45,{jaw - 30} 41,{jaw - 48}! 35,{jaw - 26}", WHITE, PAPER)
        b.flat(oval(28, -11, 21, 17), "#8e1f2c99")
        _stare(b, 27, -11, 13.5, mood)
        brow = "6,-36 28,-34 58,-20" if mood == DAZED else "4,-15 26,-29 44,-33 62,-49"
        b.limb(brow, 15, "#3b3560", INK, profile=(0.3, 1, 0.9, 0.05))
        b.stroke("20,9 38,10 53,19 54,34", 2.6, WINE)
        b.stroke("3,-26 6,-38 17,-48", 2.4, WINE)
    b.fill("0,-8 9,2 19,11 14,21 0,24 -14,21 -19,11 -9,2", "#f7703f", RED)
    for x in (-9, 9):
        b.flat(oval(x, 17, 4, 2.8), MAW)


def _drum(b: Block, _: float) -> None:
    b.fill(oval(0, 0, 24), GOLD, BRONZE)
    b.fill(oval(0, 0, 18), PAPER, ink=1.1)
    for turn in (0, 120, 240):
        with b.at(0, 0, turn):
            b.flat(oval(0, -7, 5.5), WINE)
            b.stroke("0,-9 8,-9 14,1", 7, WINE, TAPERED)


def _fox(b: Block, mood: float) -> None:
    b.fill("-26,20! 26,20! 50,60 58,98! 0,106 -58,98! -50,60", RED, WINE, ink=2)
    for _ in b.both_sides():
        b.fill("24,26! 54,40 80,72! 62,92 38,88! 34,60", WHITE, "#cfc6e4")
        b.stroke("73,70 60,84 42,83", 3, RED)
    b.fill("-28,28! 28,28! 18,62 0,84! -18,62", WHITE, PAPER)
    b.fill(oval(0, 76, 10), GOLD, BRONZE)
    b.stroke("0,76 0,81 0,86", 2.4)
    for _ in b.both_sides():
        with b.at(32, -46, 34 if mood == DAZED else 0):
            b.fill("-22,-2! -6,-36 20,-60! 28,-24 22,18!", WHITE, PAPER, ink=2)
            b.flat("-9,-2! 1,-26 16,-44! 19,-20 15,8!", RED, WINE)
    if mood != CALM:
        b.fill("-22,30! 22,30! 13,58 0,66 -13,58", MAW, "#e8626a")
        for _ in b.both_sides():
            b.fill("9,40! 19,34! 14,53!", WHITE, ink=1)
    half = "34,-54 55,-28 62,-6 76,6! 58,10! 66,22! 36,25 16,40"
    other = " ".join("-" + word for word in reversed(half.split()))
    b.fill(f"0,-60 {half} 0,49 {other}", WHITE, WHITE, "#ddd3e8", ink=2.2)
    b.flat("0,-54! 7,-40 0,-27! -7,-40", RED)
    for _ in b.both_sides():
        b.stroke("12,-29 20,-40 33,-43", 7, RED)
        b.stroke("9,2 22,-15 38,-22 54,-30", 14, RED)
        if mood == DAZED:
            _stare(b, 28, -11, 10, mood)
        else:
            b.fill(f"12,-2! 25,{-15 - 3 * mood} 46,-21! 34,{-5 + 2 * mood}", GOLD, ink=2)
            b.flat(oval(28, -10.5, 2.2, 6), INK)
        b.stroke("28,9 42,4 56,2", 3.4, RED)
        b.stroke("26,17 38,14 50,15", 3.4, RED)
        b.stroke("9,3 9,18 6,31", 1.3, "#9b8fb5")
    b.flat("-8,34 0,32 8,34 0,44!", INK)


def _dragon(b: Block, mood: float) -> None:
    for turn in range(-75, 90, 23):
        with b.at(26, 0, turn):
            b.fill("10,-18! 44,-15 62,0 84,-9! 68,15 44,17 10,16!", "#ff8a48", RED)
            b.stroke("36,0 54,6 70,5", 1.5, GOLD)
    for x, y in ((-16, -3), (6, 2)):
        with b.at(x, y):
            b.limb("30,-66 26,-84 31,-102", 9, WHITE, GOLD, profile=TAPERED)
            b.limb("4,-32 28,-66 72,-98", 16, WHITE, GOLD, profile=TAPERED)
    with b.at(12, 16, (-4, -26, -14)[int(mood)]):
        b.fill("0,-20! -76,-8! -80,4! 0,10!", MAW)
        b.limb("-10,0 -50,-4 -72,0 -92,-8", 9, "#e8626a", profile=TAPERED)
        for x in (-70, -52, -34):
            b.fill(f"{x},18! {x + 8},44! {x + 20},20!", WHITE, PAPER)
            b.fill(f"{x - 12},6! {x - 8},-9! {x - 2},6!", WHITE, ink=1.1)
        b.fill("22,-4! -30,5 -88,3! -84,17 -40,27 12,28", JADE, PAPER, ink=2)
    for x, length in ((-88, 26), (-70, 18), (-54, 18), (-38, 16)):
        b.fill(f"{x},4! {x + 4},{length}! {x + 11},4!", WHITE, ink=1.1)
    head = "54,-4 42,-36 8,-48 -24,-42 -44,-24 -70,-22 -86,-34 -102,-22 -98,4! -60,9 -20,8 4,18! 34,30"
    b.flat(head, "#7fe0b4", JADE, DEEP_JADE)
    with b.inside(head):
        for x in range(14, 60, 11):
            for y in range(-44 + x % 2 * 6, 34, 12):
                b.stroke(f"{x},{y - 6} {x + 6},{y} {x},{y + 6}", 1.5, DEEP_JADE)
    b.fill(head, ink=2.2)
    b.flat(oval(-88, -18, 5, 3.6), INK)
    for x in (-68, -58, -48):
        b.stroke(f"{x},-21 {x + 4},-14 {x + 2},-7", 1.8, DEEP_JADE)
    _stare(b, -14, -22, 13, mood)
    b.limb("-36,-25 -16,-37 6,-41 24,-54", 12, WHITE, PAPER, profile=(0.3, 1, 0.8, 0.05))
    b.limb("-80,-4 -98,22 -84,56 -98,84", 5, GOLD, profile=TAPERED)
    b.limb("-76,-24 -72,-52 -90,-70 -80,-92", 5, GOLD, profile=TAPERED)


def _tail(b: Block) -> None:
    tail = "-72,0! -36,-9 4,-22 42,-16 73,-24! 54,8 16,22 -32,10"
    b.flat(tail, WHITE, "#cfc6e4")
    with b.inside(tail):
        b.flat("80,-40! 30,-30! 42,-14! 24,-8! 38,0! 22,10! 34,14! 28,30! 80,30!", GOLD, RED)
    b.stroke("-44,1 -14,-2 12,-9", 1.4, "#9b8fb5")
    b.stroke("-24,6 -2,10 16,8", 1.4, "#9b8fb5")
    b.fill(tail)


def _coil(b: Block) -> None:
    b.fill("-18,-24! 0,-42 22,-50! 16,-36 20,-22!", "#ff8a48", RED)
    body = oval(0, 0, 33)
    b.flat(body, "#7fe0b4", JADE, DEEP_JADE)
    with b.inside(body):
        for x in range(-33, 34, 11):
            for y in range(-36 + x % 2 * 6, 20, 12):
                b.stroke(f"{x},{y - 6} {x + 6},{y} {x},{y + 6}", 1.5, DEEP_JADE)
        b.fill(oval(0, 40, 60, 24), PAPER, GOLD, ink=1.2)
    b.fill(body)
