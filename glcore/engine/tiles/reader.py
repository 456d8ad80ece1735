"""Builds a map's layers from its document."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from glcore.core.texture import Smooth
from glcore.engine.tiles.cells import BLOCK, Gids, decode
from glcore.engine.tiles.formats import read_document
from glcore.engine.tiles.layers import MAX_COORDINATE, ImageLayer, Layer, ObjectLayer, TileLayer
from glcore.engine.tiles.objects import SHAPES, MapObject, read_gid, read_object
from glcore.engine.tiles.properties import read_color, read_properties
from glcore.engine.tiles.tile import ID_MASK, Tile
from glcore.engine.tiles.tileset import Images, Tileset, Tilesets, read_tile_size
from glcore.engine.toolkit.document import Record

MAX_CELLS = 1 << 26
MAX_GROUP_DEPTH = 64
_BLENDS = {"normal": "alpha", "add": "add", "multiply": "multiply", "screen": "screen"}


class MapReader:
    """Reads one map, and the tilesets, templates and images that it refers to."""

    def __init__(self, file: Path, smooth: Smooth) -> None:
        self.record = record = read_document(file)
        if "orientation" not in record:
            raise record.error(
                "it is not a Tiled map, as it has no orientation; pass a .tmx, .tmj or .json map"
            )
        orientation = record.text("orientation").strip()
        if orientation.lower() != "orthogonal":
            raise record.error(f"{orientation} maps are not supported; only orthogonal ones are")
        self.infinite = record.flag("infinite")
        self.grid_size = _read_size(record)
        self.cell_size = read_tile_size(record)
        self._images = Images(smooth)
        self._templates: dict[Path, tuple[Record, Tile | None]] = {}
        self._cells_left = MAX_CELLS
        self.tilesets = Tilesets(
            [Tileset(item, self._images) for item in record.records("tilesets", "tileset")]
        )

    def layers(self, parent: Record, group: Layer | None = None, depth: int = 0) -> Iterator[Layer]:
        """Every layer from back to front, each group just before its members."""
        if depth > MAX_GROUP_DEPTH:
            raise self.record.error(f"its groups nest over {MAX_GROUP_DEPTH} deep; flatten them")
        for record in parent.records("layers", "layer"):
            common: dict[str, Any] = {
                "name": record.text("name"),
                "type": record.text("class"),
                "group": group,
                "visible": record.flag("visible", True),
                "opacity": record.number("opacity", 1, 0, 1),
                "tint": read_color(record, "tintcolor"),
                "offset": (record.number("offsetx", 0), record.number("offsety", 0)),
                "parallax": (
                    record.number("parallaxx", 1, -1e3, 1e3),
                    record.number("parallaxy", 1, -1e3, 1e3),
                ),
                "blend": _BLENDS[record.choice("mode", _BLENDS, "normal")],
                "properties": read_properties(record),
            }
            match record.choice("type", ("tilelayer", "objectgroup", "imagelayer", "group"), ""):
                case "tilelayer":
                    yield self._tile_layer(record, common)
                case "objectgroup":
                    yield self._object_layer(record, common)
                case "imagelayer":
                    yield self._image_layer(record, common)
                case "group":
                    inner = Layer(**common)
                    yield inner
                    yield from self.layers(record, inner, depth + 1)

    def _tile_layer(self, record: Record, common: dict[str, Any]) -> TileLayer:
        layer = TileLayer(
            **common,
            solid=False,
            cell_size=self.cell_size,
            limits=None if self.infinite else self.grid_size,
            tilesets=self.tilesets,
        )
        is_chunked = "chunks" in record or (self.infinite and not _has_data(record))
        for chunk in record.records("chunks", "chunk") if is_chunked else [record]:
            left, top = (chunk.integer(axis, 0, -MAX_COORDINATE, MAX_COORDINATE) for axis in "xy")
            width, height = _read_size(chunk)
            blocks = len(layer.cells.blocks)
            if (width + BLOCK) * (height + BLOCK) > self._cells_left:
                raise chunk.error(
                    f"its {width} x {height} cells take the map past the limit of {MAX_CELLS:,}; split it"
                )
            gids = decode(record, chunk, width, height)
            layer.cells.paste(left, top, gids)
            self._cells_left -= max(gids.size, (len(layer.cells.blocks) - blocks) * BLOCK**2)
            for gid in _distinct(gids):
                if gid and not layer.admit(gid):
                    row, column = np.argwhere(gids == gid)[0]
                    raise record.error(f"cell ({left + column}, {top + row}) {_unknown(gid)}")
        return layer

    def _image_layer(self, record: Record, common: dict[str, Any]) -> ImageLayer:
        # Before layers had offsets, an image layer's position was its x and y.
        common["offset"] = tuple(record.number(f"offset{axis}", record.number(axis, 0)) for axis in "xy")
        repeat = record.flag("repeatx"), record.flag("repeaty")
        texture = self._images.load(record, repeat) if "image" in record else None
        return ImageLayer(**common, texture=texture, repeat=repeat)

    def _object_layer(self, record: Record, common: dict[str, Any]) -> ObjectLayer:
        objects = [self._object(item) for item in record.records("objects", "object")]
        sorts_by_y = record.choice("draworder", ("topdown", "index"), "topdown") == "topdown"
        layer = ObjectLayer(**common, objects=objects, sorts_by_y=sorts_by_y)
        offset = layer.look().offset
        for item in objects:
            item.layer_offset = offset
        return layer

    def _object(self, record: Record) -> MapObject:
        gid = read_gid(record)
        tile = self.tilesets.get(gid)
        if gid and tile is None:
            raise record.error(f"it {_unknown(gid)}")
        if "template" not in record:
            return read_object(record, tile)
        template, template_tile = self._template(record)
        replaced = ("properties", *SHAPES) if record.fields.keys() & SHAPES else ("properties",)
        inherited = {key: value for key, value in template.fields.items() if key not in replaced}
        merged = Record(inherited | record.fields, record.file, record.where)
        return read_object(merged, tile or template_tile, read_properties(template))

    def _template(self, user: Record) -> tuple[Record, Tile | None]:
        """A template's object and its tile, whose id counts from the template's own tileset reference."""
        file = user.path("template")
        if file not in self._templates:
            document = read_document(user.linked_file("template"))
            if "object" not in document:
                raise document.error("it is not a Tiled template, as it holds no object")
            template, tile = document.record("object"), None
            if gid := read_gid(template):
                reference = document.record("tileset")
                shared = self.tilesets.from_file(reference.linked_file("source"))
                tileset = shared or Tileset(reference, self._images)
                tile = tileset.get((gid & ID_MASK) - reference.integer("firstgid", 1))
                if tile is None:
                    raise template.error(f"it {_unknown(gid)}")
            self._templates[file] = template, tile
        return self._templates[file]


def _read_size(record: Record) -> tuple[int, int]:
    return record.integer("width", None, 1, MAX_COORDINATE), record.integer("height", None, 1, MAX_COORDINATE)


def _has_data(record: Record) -> bool:
    data = record.fields.get("data")
    return bool(data.strip() if isinstance(data, str) else data)


def _distinct(gids: Gids) -> list[int]:
    # Sorting is several times faster here than the hashing that np.unique would choose.
    ordered = np.sort(gids, axis=None)
    return [int(ordered[0]), *ordered[1:][ordered[1:] != ordered[:-1]].tolist()]


def _unknown(gid: int) -> str:
    return (
        f"has tile id {gid & ID_MASK}, which is in no tileset; check that the tilesets and images are current"
    )
