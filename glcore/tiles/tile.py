"""One tile, and where Tiled puts its picture."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from glcore.geometry.affine import Matrix
from glcore.images.texture import Texture
from glcore.motion.animation import Animation
from glcore.tiles.properties import switch

if TYPE_CHECKING:
    from glcore.tiles.objects import MapObject


FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
TURN_120 = 1 << 28  # It counts only in hexagonal maps, where FLIP_DIAGONAL turns by 60 degrees.
ID_MASK = TURN_120 - 1


class Style(NamedTuple):
    """What a tileset says about showing its tiles."""

    offset: tuple[float, float]
    object_anchor: tuple[float, float] | None
    fills_cell: bool
    keeps_aspect: bool


class Fit(NamedTuple):
    """A tile's picture as a sprite, whose centre is measured from the bottom left of the tile's box."""

    x: float
    y: float
    angle: float
    scale_x: float
    scale_y: float

    def matrix(self) -> Matrix:
        """From the picture, measured from its centre, to the tile's box."""
        matrix = Matrix()
        matrix.translate(self.x, self.y)
        matrix.rotate(self.angle)
        matrix.scale(self.scale_x, self.scale_y)
        return matrix


@dataclass(eq=False, slots=True)
class Tile:
    """A tile of a tileset. `gid` is its id in the map, and `shapes` come from Tiled's collision editor."""

    gid: int
    texture: Texture = field(repr=False)
    style: Style = field(repr=False)
    type: str = ""
    properties: dict[str, Any] = field(default_factory=dict)
    shapes: list["MapObject"] = field(default_factory=list, repr=False)
    animation: Animation | None = field(default=None, repr=False)
    # How far from its anchor the picture can get, offset included, in units of its width plus its height.
    reach: float = field(init=False, repr=False)

    def __post_init__(self) -> None:
        self.reach = 1 + sum(map(abs, self.style.offset)) / min(self.texture.size)

    def texture_at(self, time: float) -> Texture:
        """The picture that shows `time` seconds into the tile's animation, if it has one."""
        return self.animation.at(time) if self.animation else self.texture

    def blocks(self, in_solid_layer: bool = False) -> bool:
        """Whether the tile stops movement. Its own properties count for more than its layer's."""
        solid = switch(self.properties, "solid")
        if solid is None:
            solid = in_solid_layer or any(shape.shape not in ("point", "text") for shape in self.shapes)
        return solid or bool(switch(self.properties, "one_way"))

    def size_in_layer(self, cell_size: tuple[int, int]) -> tuple[int, int]:
        """The size of the tile's box in a tile layer."""
        return cell_size if self.style.fills_cell else self.texture.size

    def fit(self, texture: Texture, flags: int, width: float, height: float, is_hexagon: bool = False) -> Fit:
        """How `texture`, one of this tile's pictures, fills a box under the flip bits of `flags`."""
        scale_x, scale_y = width / texture.width, height / texture.height
        if self.style.keeps_aspect:
            scale_x = scale_y = min(scale_x, scale_y)
        flip_x, flip_y, angle = bool(flags & FLIP_X), bool(flags & FLIP_Y), 0
        if is_hexagon:
            angle = 60 * bool(flags & FLIP_DIAGONAL) + 120 * bool(flags & TURN_120)
        elif flags & FLIP_DIAGONAL:
            # Swapping the axes is a quarter turn of the picture upside down.
            flip_x, flip_y, angle, width, height = flip_y, not flip_x, 90, height, width
        x, y = self.style.offset[0] * scale_x + width / 2, self.style.offset[1] * scale_y - height / 2
        return Fit(x, y, angle, -scale_x if flip_x else scale_x, -scale_y if flip_y else scale_y)
