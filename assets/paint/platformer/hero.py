"""The fox, posed from parts and exported as Aseprite would."""

from typing import Any, NamedTuple

from PIL import Image

from ..pixel_art import arranged, blank, outlined
from .palette import CREAM, FUR, INK, PEAT, sprite

SIDE = 26
HEAD = """
    .O......O....
    .OO....OO....
    .fpf...fpf...
    .fpfffffpf...
    .ffffffffff..
    fffffkfffkf..
    fffffkfffkff.
    cffppffccccck
    .cccccccccc..
    ..Fccccccc...
"""
BODY = """
    BbbbbbbB
    .BBbbbB.
    .fffccf.
    .Fffccf.
    .FFffff.
"""
TAILS = {
    "up": ".cc.... cccc... cccf... cffff.. .ffff.. .Fffff. ..FFfff ....FFF",
    "low": "....... ....... cc..... cccff.. ccffff. .cfffff ..FFfff ...FFF.",
    "out": "....... ....... ....... ..cfff. ccccfff .ccffff ..cFFF. .......",
}


class Pose(NamedTuple):
    """One frame: how far the body is lowered, and each foot's (forward, up) from standing."""

    milliseconds: int
    crouch: int
    tail: str
    feet: tuple[tuple[int, int], tuple[int, int]] = ((0, 0), (0, 0))
    eyes_shut: bool = False


TAGS = {
    "idle": [
        *(Pose(400, 0, "up"), Pose(400, 1, "low"), Pose(400, 0, "up")),
        *(Pose(280, 1, "low"), Pose(120, 1, "low", eyes_shut=True)),
    ],
    "run": [
        *(Pose(70, 0, "out", ((-2, 1), (2, 0))), Pose(70, 1, "low", ((0, 1), (0, 0)))),
        *(Pose(70, -1, "out", ((3, 2), (-3, 1))), Pose(70, 0, "out", ((5, 0), (-5, 1)))),
        *(Pose(70, 1, "low", ((2, 0), (-2, 1))), Pose(70, -1, "out", ((-1, 1), (1, 2)))),
    ],
    "jump": [Pose(100, -1, "out", ((-2, 0), (2, 2)))],
    "fall": [Pose(100, -1, "up", ((-1, 1), (2, 0)))],
    "cheer": [Pose(160, 1, "low", eyes_shut=True), Pose(220, -3, "up", ((-1, 3), (1, 3)), eyes_shut=True)],
    "climb": [Pose(140, -1, "low", ((1, 3), (1, 0))), Pose(140, 0, "low", ((1, 0), (2, 3)))],
}


def sheet(image_name: str) -> tuple[Image.Image, dict[str, Any]]:
    """The sheet's image and its JSON."""
    poses = [pose for tag in TAGS.values() for pose in tag]
    frames = [
        {
            "filename": f"fox {number}",
            "frame": {"x": number * SIDE, "y": 0, "w": SIDE, "h": SIDE},
            "duration": pose.milliseconds,
        }
        for number, pose in enumerate(poses)
    ]
    tags, first = [], 0
    for name, tag in TAGS.items():
        tags.append({"name": name, "from": first, "to": first + len(tag) - 1, "direction": "forward"})
        first += len(tag)
    image = arranged([_frame(pose) for pose in poses], len(poses))
    return image, {"frames": frames, "meta": {"image": image_name, "frameTags": tags}}


def _frame(pose: Pose) -> Image.Image:
    image, pen = blank(SIDE, SIDE)
    top = 8 + pose.crouch
    image.alpha_composite(sprite(TAILS[pose.tail]), (3, top + 6))
    for hip, (forward, up) in zip((10, 14), pose.feet, strict=True):
        for across in (0, 1):
            pen.line((hip + across, top + 14, hip + forward + across, 24 - up), PEAT)
    image.alpha_composite(sprite(BODY), (9, top + 10))
    image.alpha_composite(sprite(HEAD), (8, top))
    if pose.eyes_shut:
        pen.point([(13, top + 5), (17, top + 5)], FUR)
        pen.point([(12, top + 6), (18, top + 6)], PEAT)
    pen.point((12 - pose.feet[0][0] // 2, top + 13), CREAM)
    return outlined(image, INK)
