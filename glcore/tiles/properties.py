"""Tiled's colours and custom properties as Python values."""

import re
from typing import Any

from glcore.images.document import Section

_COLOR = re.compile(r"#?([0-9a-f]{2})?([0-9a-f]{6})")


def read_color(section: Section, key: str) -> str | None:
    """A colour as "#rrggbbaa", or None if it is unset. Tiled writes alpha first."""
    if key not in section:
        return None
    match = _COLOR.fullmatch(section.text(key).strip().lower())
    if not match:
        raise section.wrong(key, "a colour such as #rrggbb or #aarrggbb")
    return f"#{match[2]}{match[1] or 'ff'}"


def read_class(section: Section) -> str:
    """What the editor calls Class, which Tiled 1.9 alone saved under that name."""
    return section.text("class") or section.text("type")


def read_properties(section: Section) -> dict[str, Any]:
    """The custom properties of a map, layer, tile or object."""
    if isinstance(section.fields.get("properties"), dict):  # JSON from before Tiled 1.2
        return dict(section.fields["properties"])
    return {item.text("name"): _value(item) for item in section.sections("properties", "property")}


def switch(properties: dict[str, Any], name: str) -> bool | None:
    """A yes-or-no property in any letter case, or None if it is unset. Older maps hold these as text."""
    for key, value in properties.items():
        if key.strip().lower() == name:
            return str(value).strip().lower() in ("true", "1", "yes")
    return None


def _value(item: Section) -> Any:
    match item.text("type"):
        case "color":
            return read_color(item, "value")
        case "file":
            return item.path("value") if "value" in item else None
        case "float":
            return item.number("value", 0, -float("inf"), float("inf"))
        case "list":
            return [_value(entry) for entry in item.sections("value", "item")]
        case "class" if isinstance(item.fields.get("value"), list):
            return {member.text("name"): _value(member) for member in item.sections("value", "member")}
        case "class":
            return _untyped(item.fields.get("value"))
    return item.fields.get("value")


def _untyped(value: Any) -> Any:
    """JSON gives the members of a class no types, but Tiled writes every colour with eight digits."""
    if isinstance(value, dict):
        return {name: _untyped(member) for name, member in value.items()}
    match = _COLOR.fullmatch(value.lower()) if isinstance(value, str) and value.startswith("#") else None
    return f"#{match[2]}{match[1]}" if match and match[1] else value
