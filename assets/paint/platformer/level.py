"""The level, written in Tiled's TMX format."""

import random
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from PIL import Image

from .tiles import FRAMES, PLANTS, SIDE, SOIL_VARIANTS, ground_name

COLUMNS = 8
# Ground #, ramps / and %, plank =, water ~, berry *, spring ^, ladder L and its top T, lift M, fence +,
# sign >, start @, and the props in PROPS.
PLAN = """
..........................................................................................................
.........................................*................................................................
.................................*..........b**o.......................*b*.....*.*....c.*.................
...........................................######.....................T####.M........####%................
.................**.....*c*...*............######.....................L####..........#####%...............
.......................####..===...........######......*...*..........L####..........######%..............
............*.o.....b..####................#########..==..==...c*.....L####..........#######%.............
+c+.@.>b**./#####..########........o.b*.^..#########.........#####%.*.L####..........########%.*.b+++.H.+o
#################..########.......##################.........##############..........#####################
#################~~########~~~~~~~##################~~~~~~~~~##############~~~~~~~~~~#####################
#################~~########~~~~~~~##################~~~~~~~~~##############~~~~~~~~~~#####################
"""
ROWS = ["." * len(PLAN.split()[0])] * 3 + PLAN.split()
PROPS = {"o": "oak", "c": "cherry", "b": "bush", "H": "home"}
RAMPS = {"/": "up", "%": "down"}
RAMP_SHAPES = {"ramp up": "0,16 16,0 16,16", "ramp down": "0,0 16,16 0,16"}
LIFT_TRAVEL = 7 * SIDE
PARALLAX = {"sky": (0, 0), "clouds": (0.1, 0.1), "peaks": (0.2, 0.2), "woods": (0.45, 0.45)}


def tmx(tiles: list[str], props: dict[str, Image.Image]) -> str:
    """The map's XML, given the names of the tiles in order."""
    size = {"width": len(ROWS[0]), "height": len(ROWS)}
    root = Element("map", version="1.10", orientation="orthogonal", renderorder="right-down")
    _set(root, **size, tilewidth=SIDE, tileheight=SIDE, parallaxoriginx=160, parallaxoriginy=90)
    # Tiled counts the empty places in the sheet's last row as tiles too.
    slots = -(-len(tiles) // COLUMNS) * COLUMNS
    gids = {
        name: gid
        for names, first in ((tiles, 1), (props, slots + 1))
        for gid, name in enumerate(names, first)
    }
    _add_tiles(root, tiles, slots)
    collection = _add(root, "tileset", firstgid=slots + 1, name="props", tilewidth=64, tileheight=64)
    _set(collection, tilecount=len(props), columns=0, objectalignment="bottom")
    for number, (name, image) in enumerate(props.items()):
        tile = _add(collection, "tile", id=number)
        _add(tile, "image", source=f"{name}.png", width=image.width, height=image.height)

    back = _add(root, "group", name="back")
    for name, (x, y) in PARALLAX.items():
        _add(
            _add(back, "imagelayer", name=name, parallaxx=x, parallaxy=y, repeatx=1),
            "image",
            source=f"{name}.png",
        )
    things = _add(back, "objectgroup", name="things")
    lifts = _add(root, "objectgroup", name="lifts")
    _add_property(lifts, "one_way", "bool", "true")
    for row, line in enumerate(ROWS):
        for column, mark in enumerate(line):
            place = {"id": len(things) + len(lifts), "x": column * SIDE + SIDE // 2, "y": (row + 1) * SIDE}
            if name := PROPS.get(mark, ""):
                width, height = props[name].size
                _add(things, "object", **place, name=name, gid=gids[name], width=width, height=height)
            elif mark == "@":
                _add(_add(things, "object", **place, name="start"), "point")
            elif mark == "M":
                width, height = props["lift"].size
                place["y"] = row * SIDE + height
                lift = _add(
                    lifts, "object", **place, name="lift", gid=gids["lift"], width=width, height=height
                )
                _add_property(lift, "travel", "int", LIFT_TRAVEL)
    for parent, name, choose in (
        (back, "plants", _plant),
        (back, "ground", _ground),
        (back, "items", _item),
        (root, "water", _water),
    ):
        lines = [
            ",".join(str(gids.get(choose(x, y), 0)) for x in range(len(line))) for y, line in enumerate(ROWS)
        ]
        data = _add(_add(parent, "layer", name=name, **size), "data", encoding="csv")
        data.text = "\n" + ",\n".join(lines) + "\n"
    indent(root, " ")
    return tostring(root, "unicode") + "\n"


def _add_tiles(root: Element, tiles: list[str], slots: int) -> None:
    tileset = _add(root, "tileset", firstgid=1, name="meadow", tilewidth=SIDE, tileheight=SIDE)
    _set(tileset, tilecount=slots, columns=COLUMNS)
    _add(tileset, "image", source="tiles.png")
    for number, name in enumerate(tiles):
        kind = name.split()[0]
        tile = _add(tileset, "tile", id=number, type=kind)
        if kind == "ground":
            _add_property(tile, "solid", "bool", "true")
        elif name in ("plank", "ladder top"):
            _add_property(tile, "one_way", "bool", "true")
        elif name in RAMP_SHAPES:
            _add(
                _add(_add(tile, "objectgroup"), "object", id=1, x=0, y=0), "polygon", points=RAMP_SHAPES[name]
            )
        if name in ("berry 0", "wave 0"):
            animation = _add(tile, "animation")
            for frame in range(FRAMES):
                _add(animation, "frame", tileid=number + frame, duration=180)


def _mark(column: int, row: int) -> str:
    return ROWS[min(max(row, 0), len(ROWS) - 1)][min(max(column, 0), len(ROWS[0]) - 1)]


def _ground(column: int, row: int) -> str:
    mark, above = _mark(column, row), _mark(column, row - 1)
    if mark in RAMPS:
        return f"ramp {RAMPS[mark]}"
    if mark != "#":
        return "plank" if mark == "=" else ""
    if above in RAMPS:
        return f"ground under {RAMPS[above]}"
    top, left, right = (_mark(column + dx, row + dy) not in "#/%" for dx, dy in ((0, -1), (-1, 0), (1, 0)))
    return ground_name(top, left, right, random.Random(column * 100 + row).randrange(SOIL_VARIANTS))


def _plant(column: int, row: int) -> str:
    mark = _mark(column, row)
    if mark in ".oc" and _mark(column, row + 1) == "#":
        return random.Random(column).choice(["", "tuft", *list(PLANTS)[:4]])
    return {"+": "fence", ">": "sign"}.get(mark, "")


def _item(column: int, row: int) -> str:
    return {"*": "berry 0", "^": "spring", "L": "ladder", "T": "ladder top"}.get(_mark(column, row), "")


def _water(column: int, row: int) -> str:
    if _mark(column, row) != "~":
        return ""
    return "water" if _mark(column, row - 1) == "~" else "wave 0"


def _add_property(owner: Element, name: str, kind: str, value: object) -> None:
    _add(_add(owner, "properties"), "property", name=name, type=kind, value=value)


def _add(parent: Element, tag: str, **attributes: object) -> Element:
    return _set(SubElement(parent, tag), **attributes)


def _set(element: Element, **attributes: object) -> Element:
    element.attrib.update((name, str(value)) for name, value in attributes.items())
    return element
