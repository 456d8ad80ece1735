"""Reads AngelCode's BMFont files, in their text and XML forms."""

import re
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

import numpy as np

from glcore.base.errors import GlcoreError
from glcore.base.files import read_file
from glcore.images.document import Section
from glcore.images.pixels import Pixels, premultiply
from glcore.text import ink

MAX_FILE_BYTES = 64 << 20
MAX_LENGTH = 1024  # texels, for a glyph's size and place
MISSING = ""  # in place of a character: the glyph for those that the font lacks
_FIELD = re.compile(r'\b(\w+)\s*=\s*(?:"([^"]*)"|(\S*))')
_CHANNELS = {4: 0, 2: 1, 1: 2, 8: 3}  # by the bit that names each


class Cell(NamedTuple):
    """A glyph's pixels, their corner from the pen at the top of the line, and its advance; in texels."""

    pixels: Pixels
    left: int
    top: int
    advance: float


class Description(NamedTuple):
    """A whole font. Lengths are in texels."""

    em: float
    ascent: float
    line_height: float
    is_smooth: bool
    cells: dict[str, Cell]
    kerning: dict[tuple[str, str], float]


def read(path: Path) -> Description:
    """A .fnt file and the images that it names."""
    tags: dict[str, list[dict[str, Any]]] = {}
    for tag, fields in _entries(path):
        tags.setdefault(tag, []).append(fields)
    if "distanceField" in tags:
        raise GlcoreError(f"{path} is a distance-field font, which glcore does not read; export plain images")
    if "common" not in tags or "char" not in tags:
        raise GlcoreError(f"{path} is not a BMFont file, or has no characters; export it as text or XML")
    top = Section({**tags, "info": tags.get("info", [{}])[0], "common": tags["common"][0]}, path, str(path))
    info, common = top.section("info"), top.section("common")
    line_height = common.number("lineHeight", low=1, high=MAX_LENGTH)
    is_packed = common.flag("packed")
    pages = {page.integer("id", 0): page.image("file") for page in top.sections("page", "page")}
    if not is_packed:
        pages = {number: _inked(pixels) for number, pixels in pages.items()}
    # The id is a code point unless the tool was set to the code page of Windows.
    is_ansi = not info.flag("unicode", True) and info.text("charset").upper() == "ANSI"
    cells = {
        _character(char, "id", is_ansi): _cell(char, pages, is_packed)
        for char in top.sections("char", "char")
    }
    kerning = {
        (_character(pair, "first", is_ansi), _character(pair, "second", is_ansi)): pair.number("amount")
        for pair in top.sections("kerning", "kerning")
    }
    em = abs(info.number("size", 0, -MAX_LENGTH, MAX_LENGTH)) or line_height
    ascent = common.number("base", line_height, -MAX_LENGTH, MAX_LENGTH)
    return Description(em, ascent, line_height, info.flag("smooth", True), cells, kerning)


def _entries(path: Path) -> list[tuple[str, dict[str, str]]]:
    content = read_file(path, "font", MAX_FILE_BYTES)
    if content.startswith(b"BMF"):
        raise GlcoreError(f"{path} is a binary BMFont file, which glcore does not read; export text or XML")
    if content.startswith((b"\0\1\0\0", b"OTTO", b"ttcf")):
        raise GlcoreError(f"{path} is a TrueType or OpenType font; load it with glcore.Font(path)")
    if content.startswith(b"\x89PNG"):
        raise GlcoreError(f"{path} is an image; give its .fnt file, or use BitmapFont(texture, characters)")
    if content.startswith((b"\xff\xfe", b"\xfe\xff")):
        raise GlcoreError(f"{path} is in UTF-16; save it as UTF-8")
    # Only the font's name is likely to be in some other encoding, and it is not used.
    text = content.decode("utf-8-sig", "replace").strip()
    if text.startswith("{"):
        raise GlcoreError(f"{path} is a BMFont file in JSON, which glcore does not read; export text or XML")
    if text.startswith("<"):
        try:
            return [(element.tag, element.attrib) for element in ElementTree.fromstring(text).iter()]
        except ElementTree.ParseError as error:
            raise GlcoreError(f"{path} is damaged ({error}); export it again") from None
    lines = [line for line in text.splitlines() if line.strip()]
    return [
        (line.split()[0], {name: quoted or bare for name, quoted, bare in _FIELD.findall(line)})
        for line in lines
    ]


def _inked(page: Pixels) -> Pixels:
    """An 8-bit page has no alpha: its greys are the ink."""
    is_grey = page[..., 3].min() == 255 and (page[..., :2] == page[..., 1:3]).all()
    return ink.white(page[..., 0]) if is_grey else premultiply(page)


def _character(section: Section, key: str, is_ansi: bool) -> str:
    code = section.integer(key, None, -1, 0xFFFFFFFF)
    if is_ansi and 0 <= code < 256:
        return bytes([code]).decode("cp1252", "replace")
    return chr(code) if 0 <= code <= 0x10FFFF else MISSING


def _cell(char: Section, pages: dict[int, Pixels], is_packed: bool) -> Cell:
    if (page := pages.get(char.integer("page", 0))) is None:
        raise char.wrong("page", f"the id of one of the file's pages, which are {sorted(pages)}")
    x, y = char.integer("x"), char.integer("y")
    width, height = char.integer("width", None, 0, MAX_LENGTH), char.integer("height", None, 0, MAX_LENGTH)
    pixels = page[y : y + height, x : x + width]
    if width and height and pixels.shape[:2] != (height, width):
        raise char.error(f"it reaches past its {page.shape[1]} x {page.shape[0]} image; export both again")
    if is_packed and pixels.size:
        channel = _CHANNELS.get(char.integer("chnl", 15))
        pixels = ink.white(pixels[..., channel]) if channel is not None else premultiply(np.array(pixels))
    left, top, advance = (
        char.number(key, None, -MAX_LENGTH, MAX_LENGTH) for key in ("xoffset", "yoffset", "xadvance")
    )
    return Cell(pixels, round(left), round(top), advance)
