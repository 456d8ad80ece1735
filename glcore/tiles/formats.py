"""Tiled's two file formats as one: XML is reshaped into the JSON layout, which is all that the rest reads."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, fromstring

from glcore.images.document import Section

_XML_SUFFIXES = (".tmx", ".tsx", ".tx", ".xml")
_LAYER_TYPES = {
    "layer": "tilelayer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
_LISTS = {"tileset": "tilesets", "tile": "tiles", "object": "objects"}


def read_document(file: Path) -> Section:
    """A map, tileset or template in either format."""
    if file.suffix.lower() in _XML_SUFFIXES:
        return Section.read(file, lambda data: _reshape(fromstring(data.lstrip())))
    return Section.read(file)


def _reshape(element: Element) -> dict[str, Any]:
    fields: dict[str, Any] = dict(element.attrib)
    lists: dict[str, list[Any]] = {}
    for child in element:
        match element.tag, child.tag:
            case ("template", tag) | ("tile", "objectgroup" as tag) | (_, "tileoffset" as tag):
                fields[tag] = _reshape(child)
            case _, tag if tag in _LAYER_TYPES:
                lists.setdefault("layers", []).append(_reshape(child) | {"type": _LAYER_TYPES[tag]})
            case _, tag if tag in _LISTS:
                lists.setdefault(_LISTS[tag], []).append(_reshape(child))
            case _, "properties":
                fields["properties"] = _members(child)
            case _, "animation":
                fields["animation"] = [frame.attrib for frame in child]
            case _, "image":
                fields.update(image=child.get("source", ""), transparentcolor=child.get("trans", ""))
            case _, "data":
                fields.update(child.attrib, data=_cells(child, child))
                if chunks := child.findall("chunk"):
                    fields["chunks"] = [{**chunk.attrib, "data": _cells(chunk, child)} for chunk in chunks]
            case _, "polygon" | "polyline":
                pairs = (point.partition(",") for point in child.get("points", "").split())
                fields[child.tag] = [{"x": x, "y": y} for x, _, y in pairs]
            case _, "ellipse" | "point" | "capsule":
                fields[child.tag] = True
            case _, "text":
                fields["text"] = {**child.attrib, "text": child.text or ""}
    return fields | lists


def _cells(holder: Element, data: Element) -> str:
    if "encoding" in data.attrib:
        return holder.text or ""
    return ",".join(tile.get("gid", "0") for tile in holder.iterfind("tile"))


def _members(items: Iterable[Element]) -> list[dict[str, Any]]:
    return [{**item.attrib, "value": _value(item)} for item in items]


def _value(item: Element) -> Any:
    """A custom property's value, as JSON would hold it, but a class's members keep their types."""
    text = item.get("value", item.text or "")
    match item.get("type"):
        case "int" | "object":
            return int(text or 0)
        case "float":
            return float(text or 0)
        case "bool":
            return text.strip().lower() in ("true", "1")
        case "class":
            return _members(item.iterfind("properties/property"))
        case "list":
            return [{"type": entry.get("type", "string"), "value": _value(entry)} for entry in item]
    return text
