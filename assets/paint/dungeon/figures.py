"""The knight, the monsters and the HUD's hearts. Figures face right, and stand on their bottom row."""

from PIL import Image

from ..pixel_art import blank
from .palette import sprite

KNIGHT = """
    ..rrr.......
    .rRrrrr.....
    rR.ssssss...
    R.swwssssS..
    ..swsssssS..
    ..ssSkkkkk..
    ..ssSkykyk..
    ..SsssSksS..
    ...SSSSSS...
    .ssbbbbbbss.
    .SSbbbyybSS.
    .iiBbbyybii.
    ...nnnyynn..
    ...BbbbbbB..
"""
KNIGHT_LEGS = (
    "...SS..SS... ...iii.iii..",
    "..SS....SSi. ..ii........",
    "....SSSS.... ....iiii....",
    "..iSS...SS.. ........iii.",
)
SKELETON = """
    ..cccccc..
    .cwwccccC.
    .ccccccCC.
    .cckkckkC.
    .cckrckrC.
    ..ccckcC..
    ...cCcC...
    .c.CccC.c.
    .CcckkccC.
    ...cccC...
    ...CkkC...
"""
SKELETON_LEGS = (
    "...c..c... ..cc..cc..",
    "..c....cc. .cc.......",
    "...c..c... ..cc..cc..",
    "..cc..c... ......cc..",
)
SLIME_AT_REST = (
    "....gggg.... ..gglllggg.. .gglwlggggG. .gglggkggkG. gggggggkggkG gggggggggggG GgggggggggGG .GGGGGGGGGG."
)
SLIMES = (
    SLIME_AT_REST,
    "...gggggg... .ggllllgggG. gglwlggkggkG gggggggkggkG GgggggggggGG GGGGGGGGGGGG",
    SLIME_AT_REST,
    "....gggg.... ...glllgg... ..glwlgggG.. ..glggkgkG.. ..ggggkgkG.. ..gggggggG.. ..GgggggGG.. ...GGGGGG... "
    "............ ............",
)
BAT_LEVEL = "....V..V.... ....vvvv.... VVVvvyvyvVVV VvvVvvvvVvvV V.V.VwVw.V.V ............ ............"
BATS = (
    "VV..V..V..VV VvV.vvvv.VvV .VvVvyvyVvV. ..VVvvvvVV.. ....VwVw.... ............",
    BAT_LEVEL,
    "....V..V.... ....vvvv.... ..VVvyvyVV.. .VvVvvvvVvV. .VvVVwVwVvV. .VV......VV. ............ ............",
    BAT_LEVEL,
)
HEART = ".rr.rr. rwrrrrR rrrrrrR .rrrrR. ..rrR.. ...R..."
SWORD = "..o............ nnywwwwwwwwwww. nnysssssssSSSSw ..o............"
FRAME = (16, 20)


def all_figures() -> dict[str, list[Image.Image]]:
    """Each figure's frames, by name."""
    return {
        "knight": [_standing(f"{KNIGHT} {legs}", number % 2) for number, legs in enumerate(KNIGHT_LEGS)],
        "slime": [_standing(art, 0) for art in SLIMES],
        "skeleton": [
            _standing(f"{SKELETON} {legs}", number % 2) for number, legs in enumerate(SKELETON_LEGS)
        ],
        "bat": [_standing(art, 5) for art in BATS],
        "heart": [sprite(HEART.translate(str.maketrans("rRw", "iii"))), sprite(HEART)],
        "sword": [sprite(SWORD)],
    }


def _standing(art: str, lift: int) -> Image.Image:
    """In a frame of the common size, over its shadow."""
    (frame, pen), image = blank(*FRAME), sprite(art)
    pen.ellipse((2, FRAME[1] - 4, FRAME[0] - 3, FRAME[1] - 1), "#14102160")
    frame.alpha_composite(image, ((FRAME[0] - image.width) // 2, FRAME[1] - 1 - image.height - lift))
    return frame
