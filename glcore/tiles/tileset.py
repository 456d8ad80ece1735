"""Tilesets: cutting images into tiles, and finding a tile by its id in the map."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

import numpy as np

from glcore.base.color import rgba
from glcore.images.document import Section
from glcore.images.pixels import MAX_SIDE
from glcore.images.texture import Smooth, Texture
from glcore.motion.animation import Animation
from glcore.tiles.formats import read_document
from glcore.tiles.objects import read_object
from glcore.tiles.properties import read_class, read_color, read_properties
from glcore.tiles.tile import ID_MASK, Style, Tile

MAX_TILES = 1 << 18
MAX_IMAGE_PIXELS = 1 << 28
SHORTEST_REPEAT = 32  # Spares a one-pixel gradient from taking a sprite for each pixel of the screen.
_ANCHORS = {
    "unspecified": None,
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottomleft": (0, 1),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
}


class Images:
    """The images of one map, each loaded once."""

    def __init__(self, smooth: Smooth) -> None:
        self._smooth = smooth
        self._pixels = 0
        self._loaded: dict[tuple[Path, str | None, tuple[bool, bool]], Texture] = {}

    def load(self, section: Section, repeat: tuple[bool, bool] = (False, False)) -> Texture:
        """The section's image, with its transparent colour cleared, and widened if it is thin and repeats."""
        color_key = read_color(section, "transparentcolor")
        key = section.path("image"), color_key, repeat
        if key not in self._loaded:
            pixels = section.image("image", tuple(rgba(color_key)[:3]) if color_key else None)
            self._pixels += pixels.size // 4
            if self._pixels > MAX_IMAGE_PIXELS:
                raise section.error(f"the map's images hold over {MAX_IMAGE_PIXELS:,} pixels; split the map")
            across, down = (
                -(-SHORTEST_REPEAT // side) if repeats else 1
                for side, repeats in zip(pixels.shape[1::-1], repeat, strict=True)
            )
            pixels = np.tile(pixels, (down, across, 1))
            self._loaded[key] = Texture(pixels, smooth=self._smooth)
        return self._loaded[key]


class TileSource(Protocol):
    """Any kind of tileset."""

    @property
    def first_gid(self) -> int:
        """The id in the map of its first tile."""

    @property
    def file(self) -> Path | None:
        """The file that it was read from."""

    def get(self, number: int) -> Tile | None:
        """The tile with this id within the tileset."""

    def any_solid(self) -> bool:
        """Whether any of its tiles blocks movement in every layer."""


class LostTileset:
    """A tileset whose file or image is missing. As in Tiled, that matters only if a tile of it is used."""

    file = None

    def __init__(self, first_gid: int, problem: str) -> None:
        self.first_gid, self._problem = first_gid, problem

    def get(self, number: int) -> Tile | None:
        """Say what is missing."""
        raise FileNotFoundError(self._problem)

    def any_solid(self) -> bool:
        """It has no tiles."""
        return False


class Tileset:
    """The tiles of one image or one collection of images. Plain tiles are cut when first asked for."""

    def __init__(self, reference: Section, images: Images) -> None:
        self.first_gid = reference.integer("firstgid", 1, 1, ID_MASK)
        self.file = reference.linked_file("source").resolve() if "source" in reference else None
        section = read_document(reference.linked_file("source")) if self.file else reference
        if "tilewidth" not in section:
            raise section.error("it is not a Tiled tileset, as it has no tilewidth")
        offset = section.section("tileoffset")
        self._style = Style(
            (offset.number("x", 0, -MAX_SIDE, MAX_SIDE), offset.number("y", 0, -MAX_SIDE, MAX_SIDE)),
            _ANCHORS[section.choice("objectalignment", _ANCHORS, "unspecified")],
            section.choice("tilerendersize", ("tile", "grid"), "tile") == "grid",
            section.choice("fillmode", ("stretch", "preserve-aspect-fit"), "stretch") != "stretch",
        )
        self._tiles: dict[int, Tile] = {}
        self._lost: dict[int, str] = {}
        self._columns = self._rows = range(0)
        if "image" in section:
            self._read_grid(section, images)
        entries = section.sections("tiles", "tile", keyed_by="id")
        for entry in entries:
            if "image" in entry:
                try:
                    self._add(entry.integer("id"), _part(images.load(entry), entry))
                except FileNotFoundError as error:
                    self._lost[entry.integer("id")] = str(error)
        for entry in entries:
            try:
                self._describe(entry)
            except FileNotFoundError as error:  # Its own image is missing, or that of one of its frames.
                self._lost[entry.integer("id")] = str(error)
        for entry in section.sections("tileproperties", "tile", keyed_by="tile id"):  # JSON before Tiled 1.2
            if entry.integer("tile id") not in self._lost and (tile := self.get(entry.integer("tile id"))):
                tile.properties = {name: value for name, value in entry.fields.items() if name != "tile id"}

    def get(self, number: int) -> Tile | None:
        """The tile with this id within the tileset."""
        if number in self._lost:
            raise FileNotFoundError(self._lost[number])
        if number not in self._tiles and 0 <= number < len(self._columns) * len(self._rows):
            row, column = divmod(number, len(self._columns))
            self._add(number, self._image.region(self._columns[column], self._rows[row], *self._tile_size))
        return self._tiles.get(number)

    def any_solid(self) -> bool:
        """Whether any of its tiles blocks movement in every layer."""
        return any(tile.blocks() for tile in self._tiles.values())

    def _add(self, number: int, texture: Texture) -> None:
        self._tiles[number] = Tile(self.first_gid + number, texture, self._style)

    def _read_grid(self, section: Section, images: Images) -> None:
        # Like Tiled, count tiles by the image: tilecount and columns may be missing or out of date.
        self._tile_size = width, height = read_tile_size(section)
        self._image = images.load(section)
        margin, spacing = section.integer("margin", 0), section.integer("spacing", 0)
        self._columns = range(margin, self._image.width - width + 1, width + spacing)
        self._rows = range(margin, self._image.height - height + 1, height + spacing)
        count = len(self._columns) * len(self._rows)
        if count > MAX_TILES:
            raise section.error(f"it has {count:,} tiles and the limit is {MAX_TILES:,}; check the tile size")

    def _describe(self, entry: Section) -> None:
        tile = self.get(entry.integer("id"))
        if tile is None:  # Tiled keeps the notes on tiles that an image lost by shrinking.
            return
        tile.type = read_class(entry)
        tile.properties = read_properties(entry)
        tile.shapes = [
            read_object(shape) for shape in entry.section("objectgroup").sections("objects", "shape")
        ]
        tile.animation = self._animation(entry)

    def _animation(self, entry: Section) -> Animation | None:
        textures, durations = [], []
        for frame in entry.sections("animation", "frame"):
            shown = self.get(frame.integer("tileid"))
            if shown is None:
                raise frame.wrong("tileid", "the id of a tile in this tileset")
            milliseconds = frame.integer("duration")
            textures.append(shown.texture)
            durations.append(max(milliseconds, 1) / 1000)
            if not milliseconds:  # Tiled stops for good at a frame of no duration.
                return Animation(textures, durations, loop=False)
        return Animation(textures, durations) if textures else None


class Tilesets:
    """The tilesets of a map."""

    def __init__(self, tilesets: Sequence[TileSource]) -> None:
        self._last_first = sorted(tilesets, key=lambda tileset: -tileset.first_gid)

    def get(self, gid: int) -> Tile | None:
        """The tile with this id, whatever its flip bits."""
        gid &= ID_MASK
        for tileset in self._last_first:
            if gid >= tileset.first_gid:
                return tileset.get(gid - tileset.first_gid)
        return None

    def any_solid(self) -> bool:
        """Whether any tile blocks movement in every layer."""
        return any(tileset.any_solid() for tileset in self._last_first)

    def from_file(self, file: Path) -> TileSource | None:
        """The tileset that was read from `file`."""
        file = file.resolve()
        return next((tileset for tileset in self._last_first if tileset.file == file), None)


def open_tileset(reference: Section, images: Images) -> TileSource:
    """The tileset that a map embeds or refers to."""
    try:
        return Tileset(reference, images)
    except FileNotFoundError as error:
        return LostTileset(reference.integer("firstgid", 1, 1, ID_MASK), str(error))


def read_tile_size(section: Section) -> tuple[int, int]:
    """The tile size of a map or tileset."""
    return section.integer("tilewidth", None, 1, MAX_SIDE), section.integer("tileheight", None, 1, MAX_SIDE)


def _part(image: Texture, entry: Section) -> Texture:
    x, y = entry.integer("x", 0, high=image.width - 1), entry.integer("y", 0, high=image.height - 1)
    width = entry.integer("width", image.width - x, 1, image.width - x)
    return image.region(x, y, width, entry.integer("height", image.height - y, 1, image.height - y))
