"""Builds a map's layers from its document."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from glcore.images.document import Section
from glcore.images.foreign import LDTK, refuse_if_foreign
from glcore.images.texture import Smooth
from glcore.tiles.cells import BLOCK, MAX_CELLS, decode, distinct
from glcore.tiles.formats import read_document
from glcore.tiles.grids import read_grid
from glcore.tiles.layers import MAX_COORDINATE, ImageLayer, Layer, ObjectLayer, TileLayer
from glcore.tiles.objects import SHAPES, MapObject, read_gid, read_object
from glcore.tiles.properties import read_color, read_properties
from glcore.tiles.tile import ID_MASK, Tile
from glcore.tiles.tileset import Images, Tileset, Tilesets, open_tileset, read_tile_size

MAX_GROUP_DEPTH = 64
_BLENDS = {"normal": "alpha", "add": "add", "multiply": "multiply", "screen": "screen"}


class MapReader:
    """Reads one map, and the tilesets, templates and images that it refers to."""

    def __init__(self, file: Path, smooth: Smooth) -> None:
        self.section = section = read_document(file)
        if "orientation" not in section:
            refuse_if_foreign(file)
            if "__header__" in section or ("defs" in section and "levels" in section):
                raise section.error(f"it is {LDTK}")
            raise section.error(
                "it is not a Tiled map, as it has no orientation; pass a .tmx, .tmj or .json map"
            )
        self.infinite = section.flag("infinite")
        self.grid_size = _read_size(section)
        self.grid = read_grid(section, read_tile_size(section), self.grid_size[1])
        self._images = Images(smooth)
        self._templates: dict[Path, tuple[Section, Tile | None]] = {}
        self._cells_left = MAX_CELLS
        self.tilesets = Tilesets(
            [open_tileset(item, self._images) for item in section.sections("tilesets", "tileset")]
        )

    def layers(self, parent: Section, group: Layer | None = None, depth: int = 0) -> Iterator[Layer]:
        """Every layer from back to front, each group just before its members."""
        if depth > MAX_GROUP_DEPTH:
            raise self.section.error(f"its groups nest over {MAX_GROUP_DEPTH} deep; flatten them")
        for section in parent.sections("layers", "layer"):
            common: dict[str, Any] = {
                "name": section.text("name"),
                "type": section.text("class"),
                "group": group,
                "visible": section.flag("visible", True),
                "opacity": section.number("opacity", 1, 0, 1),
                "tint": read_color(section, "tintcolor"),
                "offset": (section.number("offsetx", 0), section.number("offsety", 0)),
                "parallax": (
                    section.number("parallaxx", 1, -1e3, 1e3),
                    section.number("parallaxy", 1, -1e3, 1e3),
                ),
                "blend": _BLENDS[section.choice("mode", _BLENDS, "normal")],
                "properties": read_properties(section),
            }
            match section.choice("type", ("tilelayer", "objectgroup", "imagelayer", "group"), ""):
                case "tilelayer":
                    yield self._tile_layer(section, common)
                case "objectgroup":
                    yield self._object_layer(section, common)
                case "imagelayer":
                    yield self._image_layer(section, common)
                case "group":
                    inner = Layer(**common)
                    yield inner
                    yield from self.layers(section, inner, depth + 1)

    def _tile_layer(self, section: Section, common: dict[str, Any]) -> TileLayer:
        layer = TileLayer(
            **common,
            grid=self.grid,
            limits=None if self.infinite else self.grid_size,
            tilesets=self.tilesets,
        )
        is_chunked = "chunks" in section or (self.infinite and not _has_data(section))
        for chunk in section.sections("chunks", "chunk") if is_chunked else [section]:
            left, top = (chunk.integer(axis, 0, -MAX_COORDINATE, MAX_COORDINATE) for axis in "xy")
            width, height = _read_size(chunk)
            blocks = len(layer.cells.blocks)
            if (width + BLOCK) * (height + BLOCK) > self._cells_left:
                raise chunk.error(
                    f"its {width} x {height} cells take the map past the limit of {MAX_CELLS:,}; split it"
                )
            gids = decode(section, chunk, width, height)
            layer.cells.paste(left, top, gids)
            self._cells_left -= max(gids.size, (len(layer.cells.blocks) - blocks) * BLOCK**2)
            for gid in distinct(gids):
                if gid and not layer.admit(gid):
                    row, column = np.argwhere(gids == gid)[0]
                    raise section.error(f"cell ({left + column}, {top + row}) {_unknown(gid)}")
        return layer

    def _image_layer(self, section: Section, common: dict[str, Any]) -> ImageLayer:
        # Before layers had offsets, an image layer's position was its x and y.
        common["offset"] = tuple(section.number(f"offset{axis}", section.number(axis, 0)) for axis in "xy")
        repeat = section.flag("repeatx"), section.flag("repeaty")
        texture = self._images.load(section, repeat) if "image" in section else None
        return ImageLayer(**common, texture=texture, repeat=repeat)

    def _object_layer(self, section: Section, common: dict[str, Any]) -> ObjectLayer:
        objects = [self._object(item) for item in section.sections("objects", "object")]
        sorts_by_y = section.choice("draworder", ("topdown", "index"), "topdown") == "topdown"
        layer = ObjectLayer(**common, objects=objects, sorts_by_y=sorts_by_y, grid=self.grid)
        for item in objects:
            item.layer = layer
        return layer

    def _object(self, section: Section) -> MapObject:
        gid = read_gid(section)
        tile = self.tilesets.get(gid)
        if gid and tile is None:
            raise section.error(f"it {_unknown(gid)}")
        if "template" not in section:
            return read_object(section, tile)
        template, template_tile = self._template(section)
        replaced = ("properties", *SHAPES) if section.fields.keys() & SHAPES else ("properties",)
        inherited = {key: value for key, value in template.fields.items() if key not in replaced}
        merged = Section(inherited | section.fields, section.file, section.where)
        return read_object(merged, tile or template_tile, read_properties(template))

    def _template(self, user: Section) -> tuple[Section, Tile | None]:
        """A template's object and its tile, whose id counts from the template's own tileset reference."""
        file = user.path("template")
        if file not in self._templates:
            document = read_document(user.linked_file("template"))
            if "object" not in document:
                raise document.error("it is not a Tiled template, as it holds no object")
            template, tile = document.section("object"), None
            if gid := read_gid(template):
                reference = document.section("tileset")
                shared = self.tilesets.from_file(reference.linked_file("source"))
                tileset = shared or Tileset(reference, self._images)
                tile = tileset.get((gid & ID_MASK) - reference.integer("firstgid", 1))
                if tile is None:
                    raise template.error(f"it {_unknown(gid)}")
            self._templates[file] = template, tile
        return self._templates[file]


def _read_size(section: Section) -> tuple[int, int]:
    width, height = (section.integer(side, None, 1, MAX_COORDINATE) for side in ("width", "height"))
    return width, height


def _has_data(section: Section) -> bool:
    data = section.fields.get("data")
    return bool(data.strip() if isinstance(data, str) else data)


def _unknown(gid: int) -> str:
    return (
        f"has tile id {gid & ID_MASK}, which is in no tileset; check that the tilesets and images are current"
    )
