"""Checked access to the files that art tools write. Every error says where in which file it arose."""

import json
import math
import unicodedata
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path
from reprlib import repr as brief
from typing import Any
from xml.etree.ElementTree import ParseError

from glcore.base.errors import GlcoreError
from glcore.base.files import read_file
from glcore.images.foreign import refuse_if_foreign
from glcore.images.pixels import Pixels, load_image

MAX_FILE_BYTES = 256 << 20
MAX_NUMBER = 1e9
_FLAGS = {"1": True, "true": True, "0": False, "false": False}


class Section:
    """One object of a document, with typed fields. Numbers and flags may be text, as they are in XML."""

    __slots__ = ("fields", "file", "where")

    def __init__(self, fields: Any, file: Path, where: str) -> None:
        self.fields: dict[str, Any] = fields
        self.file = file
        self.where = where
        if not isinstance(fields, dict):
            raise self.error(f"expected named fields but found {brief(fields)}; export the file again")

    @classmethod
    def read(cls, file: Path, parse: Callable[[bytes], Any] = json.loads) -> "Section":
        """The top section of a file."""
        content = read_file(file, "file", MAX_FILE_BYTES)
        try:
            return cls(parse(content), file, str(file))
        except (ValueError, LookupError, ParseError, RecursionError) as error:
            refuse_if_foreign(file)
            raise GlcoreError(
                f"{file} cannot be read ({error}); it is damaged or of another type, "
                "so export it again, as UTF-8 XML or JSON"
            ) from None

    def __contains__(self, key: str) -> bool:
        return self.fields.get(key) not in (None, "")

    def error(self, problem: str) -> GlcoreError:
        """An error that names this section."""
        return GlcoreError(f"{self.where}: {problem}")

    def wrong(self, key: str, rule: str) -> GlcoreError:
        """An error that names a field, its value and the rule that it breaks."""
        found = brief(self.fields[key]) if key in self.fields else "missing"
        return self.error(f"{key} is {found}; it must be {rule}")

    def number(
        self, key: str, default: float | None = None, low: float = -MAX_NUMBER, high: float = MAX_NUMBER
    ) -> float:
        """A number from `low` to `high`. It is required unless there is a default."""
        raw: Any = self.fields.get(key, default)
        try:
            value = float(raw)
        except (TypeError, ValueError, OverflowError):
            value = math.nan
        if not low <= value <= high:
            raise self.wrong(key, f"a number from {low:,.0f} to {high:,.0f}")
        return value

    def integer(self, key: str, default: int | None = None, low: float = 0, high: float = MAX_NUMBER) -> int:
        """A whole number from `low` to `high`. It is required unless there is a default."""
        value = self.number(key, default, low, high)
        if not value.is_integer():
            raise self.wrong(key, "a whole number")
        return int(value)

    def flag(self, key: str, default: bool = False) -> bool:
        """True or false."""
        value = _FLAGS.get(str(self.fields.get(key, default)).lower())
        if value is None:
            raise self.wrong(key, "true or false")
        return value

    def text(self, key: str, default: str | None = "") -> str:
        """A string. It is required if the default is None."""
        value = self.fields.get(key, default)
        if not isinstance(value, str):
            raise self.wrong(key, "text")
        return value

    def choice(self, key: str, choices: Collection[str], default: str) -> str:
        """One of a few words."""
        value = self.text(key).strip().lower() or default
        if value not in choices:
            raise self.wrong(key, f"one of {', '.join(choices)}")
        return value

    def section(self, key: str) -> "Section":
        """A nested section; an empty one if it is absent."""
        return Section(self.fields.get(key, {}), self.file, f"{self.where}, {key}")

    def sections(self, key: str, noun: str, keyed_by: str = "name") -> list["Section"]:
        """The sections in a list, each a `noun` in errors. A mapping's keys go in the field `keyed_by`."""
        items = self.fields.get(key, [])
        if isinstance(items, dict) and all(isinstance(item, dict) for item in items.values()):
            items = [{**item, keyed_by: name} for name, item in items.items()]
        if not (isinstance(items, list) and all(isinstance(item, dict) for item in items)):
            raise self.wrong(key, f"a list with the fields of each {noun}")
        return [
            Section(item, self.file, f"{self.where}, {noun} {item.get(keyed_by) or item.get('id', number)!r}")
            for number, item in enumerate(items)
        ]

    def path(self, key: str) -> Path:
        """The path in a field, which is relative to this section's file."""
        return self.file.parent / self.text(key, None).replace("\\", "/")

    def linked_file(self, key: str) -> Path:
        """The path in a field, which must lead to a file."""
        path = self.path(key)
        with suppress(OSError, ValueError, RecursionError):
            if (found := _as_spelled_on_disk(path)).is_file():
                return found
        raise FileNotFoundError(
            f"{self.where} refers to {self.fields[key]!r}, but there is no file at {path}; "
            "put it there or correct the reference"
        )

    def image(self, key: str, clear: tuple[int, ...] | None = None) -> Pixels:
        """The RGBA pixels of the image that a field refers to, with any colour key cleared."""
        try:
            return load_image(self.linked_file(key), clear)
        except GlcoreError as error:
            raise self.error(str(error)) from None


def _as_spelled_on_disk(path: Path) -> Path:
    """Find a file whatever its letter case and form of accents, as the artist's Mac or PC did."""
    if path.exists():
        return path
    folder = _as_spelled_on_disk(path.parent)
    matches = [entry for entry in folder.iterdir() if _folded(entry.name) == _folded(path.name)]
    return matches[0] if len(matches) == 1 else folder / path.name


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
