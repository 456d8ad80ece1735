"""A map's layers from arrays."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from glcore.base import arguments, arrays
from glcore.images.pixels import MAX_SIDE
from glcore.images.texture import Texture, check_texture
from glcore.motion.animation import Animation
from glcore.tiles.cells import MAX_CELLS, Gids, distinct
from glcore.tiles.grids import Grid
from glcore.tiles.layers import MAX_COORDINATE, Layer, TileLayer
from glcore.tiles.tile import ID_MASK, Style, Tile
from glcore.tiles.tileset import Tilesets

Pictures: TypeAlias = Sequence[Texture | Animation]

LAYER_NAME = "tiles"
_PLAIN = Style((0, 0), None, fills_cell=False, keeps_aspect=False)


class ListedTiles:
    """A tileset that was given as a list."""

    first_gid, file = 1, None

    def __init__(self, pictures: Pictures, solid: int | Iterable[int]) -> None:
        self.tiles = []
        listed = [pictures] if isinstance(pictures, Texture | Animation) else pictures
        for gid, picture in enumerate(listed, 1):
            animation = picture if isinstance(picture, Animation) else None
            texture = check_texture(animation.frames[0] if animation else picture)
            self.tiles.append(Tile(gid, texture, _PLAIN, animation=animation))
        if not self.tiles:
            raise ValueError("the list of textures is empty; give at least one")
        for given in solid if isinstance(solid, Iterable) and not isinstance(solid, str) else [solid]:
            tile = self.get(arguments.whole_number("a number in solid", given) - 1)
            if tile is None:
                raise ValueError(
                    f"solid holds {given}; it lists numbers of cells, from 1 to {len(self.tiles)}"
                )
            tile.properties["solid"] = True

    def get(self, number: int) -> Tile | None:
        """The tile with this id within the tileset."""
        return self.tiles[number] if 0 <= number < len(self.tiles) else None

    def any_solid(self) -> bool:
        """Whether any of its tiles blocks movement."""
        return any(tile.blocks() for tile in self.tiles)


def build(
    cells: ArrayLike | Mapping[str, ArrayLike], pictures: Pictures, solid: int | Iterable[int], tile_size: Any
) -> tuple[Grid, Tilesets, list[Layer], tuple[int, int]]:
    """The grid, tileset and layers, and how many columns and rows there are."""
    listed = ListedTiles(pictures, solid)
    tilesets = Tilesets([listed])
    grid = Grid(_cell_size(listed.tiles[0].texture.size if tile_size is None else tile_size))
    given = cells if isinstance(cells, Mapping) else {LAYER_NAME: cells}
    named = {
        name: _gids(values, len(listed.tiles), MAX_CELLS // len(given)) for name, values in given.items()
    }
    shapes = {gids.shape for gids in named.values()}
    if len(shapes) != 1:
        raise ValueError(f"the layers have shapes {sorted(shapes)}; pass one or more, all of one shape")
    rows, columns = shapes.pop()
    layers: list[Layer] = []
    for name, gids in named.items():
        layer = TileLayer(name=name, grid=grid, limits=(columns, rows), tilesets=tilesets)
        layer.cells.paste(0, 0, gids)
        for gid in filter(None, distinct(gids)):
            layer.admit(gid)
        layers.append(layer)
    return grid, tilesets, layers, (columns, rows)


def _cell_size(size: Any) -> tuple[int, int]:
    width, height = (
        arguments.whole_number("tile_size", side) for side in arguments.factors("tile_size", size)
    )
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise ValueError(f"tile_size is {size}; each side runs from 1 to {MAX_SIDE:,}")
    return width, height


def _gids(values: ArrayLike, choices: int, most: int) -> Gids:
    given = arrays.numbers("cells", values)
    if given.ndim != 2 or not given.size:
        raise ValueError(f"cells has shape {given.shape}; pass rows of numbers, as cells[row, column]")
    if given.size > most or max(given.shape) > MAX_COORDINATE:
        raise ValueError(
            f"cells has shape {given.shape}; "
            f"the limit is {MAX_CELLS:,} in all layers, and {MAX_COORDINATE:,} a side"
        )
    with np.errstate(invalid="ignore"):
        gids = given.astype(np.uint32)
    wrong = (gids != given) | ((gids & ID_MASK) > choices) | ((gids & ID_MASK == 0) & (gids != 0))
    if wrong.any():
        row, column = np.argwhere(wrong)[0]
        raise ValueError(
            f"cells[{row}, {column}] is {given[row, column]}; "
            f"with {choices} textures a cell holds a whole number from 1 to {choices}, or 0 for none"
        )
    return gids
