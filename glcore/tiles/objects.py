"""The objects of an object layer: shapes, text and freely placed tiles."""

import math
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from glcore.geometry.rect import Rect
from glcore.geometry.vec2 import Vec2
from glcore.images.document import Section
from glcore.images.texture import Texture
from glcore.tiles.grids import Grid
from glcore.tiles.properties import read_class, read_color, read_properties, switch
from glcore.tiles.tile import FLIP_X, FLIP_Y, Fit, Tile

if TYPE_CHECKING:
    from glcore.tiles.layers import ObjectLayer

SHAPES = ("ellipse", "capsule", "point", "polygon", "polyline", "text")
MAX_TEXT_SIZE = 1024
_PLACING = {"shape", "x", "y", "width", "height", "angle", "points", "tile", "flip_x", "flip_y", "solid"}
_ACROSS = {"left": 0.0, "justify": 0.0, "center": 0.5, "right": 1.0}
_DOWN = {"top": 0.0, "center": 0.5, "bottom": 1.0}


class TextStyle(NamedTuple):
    """How a text object is set. `anchor` places the text in its box, in fractions of the box."""

    size: float
    color: str
    wrap: bool
    anchor: tuple[float, float]


@dataclass(eq=False, slots=True)
class MapObject:
    """An object, with the numbers that Tiled shows: it turns by `angle` about (`x`, `y`).

    `shape` is "rect", "ellipse", "capsule", "point", "polygon", "polyline", "text" or "tile". `points` are
    measured from (`x`, `y`). `solid` is None to follow its layer.
    """

    id: int
    name: str
    type: str
    shape: str
    x: float
    y: float
    width: float
    height: float
    angle: float
    visible: bool
    alpha: float
    properties: dict[str, Any]
    points: list[tuple[float, float]]
    tile: Tile | None = None
    flip_x: bool = False
    flip_y: bool = False
    text: str = ""
    text_style: TextStyle | None = field(default=None, repr=False)
    solid: bool | None = None
    layer: "ObjectLayer | None" = field(default=None, repr=False)

    def __setattr__(self, name: str, value: Any) -> None:
        object.__setattr__(self, name, value)
        if name in _PLACING and (layer := getattr(self, "layer", None)):
            layer.changed.add(self)

    @property
    def rect(self) -> Rect:
        """The upright box around the object in the map, whatever its shape, anchor and angle."""
        corners = [(0, 0), (self.width, 0), (0, self.height), (self.width, self.height)]
        xs, ys = zip(*(self.locate(x, y) for x, y in self.points or corners), strict=True)
        left, top, (x, y) = min(xs), min(ys), self.layer.to_world() if self.layer else (0, 0)
        return Rect(left + x, top + y, max(xs) - left, max(ys) - top)

    def to_world(self) -> Vec2:
        """Where its (`x`, `y`) is in the map, allowing for its layer's offset and any isometric slant."""
        return Vec2(*self.origin()) + (self.layer.to_world() if self.layer else (0, 0))

    def origin(self) -> tuple[float, float]:
        """Where its (`x`, `y`) is in its layer."""
        return self.layer.grid.project(self.x, self.y) if self.layer else (self.x, self.y)

    def locate(self, x: float, y: float) -> tuple[float, float]:
        """Where a point of the object, measured from its top left before turning, lies in its layer."""
        origin_x, origin_y = self.origin()
        if self.tile:
            anchor = self.tile.style.object_anchor or (self.layer.grid if self.layer else Grid).object_anchor
            x, y = x - anchor[0] * self.width, y - anchor[1] * self.height
        elif self.layer and self.layer.grid.orientation == "isometric" and self.shape != "text":
            x, y = Vec2(*self.layer.grid.project(self.x + x, self.y + y)) - (origin_x, origin_y)
        if self.angle:
            cos, sin = math.cos(math.radians(self.angle)), math.sin(math.radians(self.angle))
            x, y = x * cos - y * sin, x * sin + y * cos
        return origin_x + x, origin_y + y

    def fit(self, texture: Texture) -> Fit:
        """How one of its tile's pictures fills it."""
        assert self.tile is not None
        return self.tile.fit(texture, self.flip_x * FLIP_X | self.flip_y * FLIP_Y, self.width, self.height)


def read_object(
    section: Section, tile: Tile | None = None, inherited: dict[str, Any] | None = None
) -> MapObject:
    """The object in `section`. Its own properties win over `inherited` ones, and those over its tile's."""
    shape = "tile" if tile else next((name for name in SHAPES if section.fields.get(name)), "rect")
    points = section.sections(shape, "point") if shape.startswith("poly") else []
    result = MapObject(
        id=section.integer("id", 0),
        name=section.text("name"),
        type=read_class(section) or (tile.type if tile else ""),
        shape=shape,
        x=section.number("x", 0),
        y=section.number("y", 0),
        width=section.number("width", 0) or (tile.texture.width if tile else 0),
        height=section.number("height", 0) or (tile.texture.height if tile else 0),
        angle=section.number("rotation", 0),
        visible=section.flag("visible", True),
        alpha=section.number("opacity", 1, 0, 1),
        properties=(tile.properties if tile else {}) | (inherited or {}) | read_properties(section),
        points=[(point.number("x"), point.number("y")) for point in points],
        tile=tile,
    )
    result.solid = switch(result.properties, "solid")
    if tile:
        gid = read_gid(section)
        result.flip_x, result.flip_y = bool(gid & FLIP_X), bool(gid & FLIP_Y)
    elif shape == "text":
        text = section.section("text")
        result.text = text.text("text")
        result.text_style = TextStyle(
            text.number("pixelsize", 16, 1, MAX_TEXT_SIZE),
            read_color(text, "color") or "black",
            text.flag("wrap"),
            (_ACROSS[text.choice("halign", _ACROSS, "left")], _DOWN[text.choice("valign", _DOWN, "top")]),
        )
    return result


def read_gid(section: Section) -> int:
    """An object's tile id with its flip bits, or 0."""
    return section.integer("gid", 0, high=0xFFFFFFFF)
