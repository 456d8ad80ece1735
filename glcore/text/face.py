"""One face of a font file: what it covers, and how HarfBuzz shapes it."""

from pathlib import Path
from typing import Any

import uharfbuzz

from glcore.base.errors import GlcoreError
from glcore.base.files import read_file
from glcore.text.outlines import Outlines
from glcore.text.typeface import ShapedGlyph

MAX_FILE_BYTES = 512 << 20
REGULAR_WEIGHT = 400
_PAIR_FEATURES = dict.fromkeys(("liga", "clig", "calt", "rlig", "ccmp"), False)
_OUTLINE_TABLES = frozenset({"glyf", "CFF ", "CFF2"})
_CONVERT = "which glcore does not read; convert it to .ttf or .otf"
_OTHER_FORMATS = {
    (b"wOFF",): f"a WOFF web font, {_CONVERT}",
    (b"wOF2",): f"a WOFF2 web font, {_CONVERT}",
    (b"%!PS", b"%!Font", b"\x80\x01"): f"a PostScript Type 1 font, {_CONVERT}",
    (b"STARTFONT",): f"a BDF bitmap font, {_CONVERT}",
    (b"\x01fcp",): f"a PCF bitmap font, {_CONVERT}",
    (b"MZ",): f"a Windows .fon bitmap font, {_CONVERT}",
    (b"PK\x03\x04",): "a ZIP archive; unpack it, and give the path of a .ttf or .otf file from it",
    (b"\x1f\x8b",): "compressed with gzip; unpack it first",
    (b"info ", b"BMF"): "a BMFont file; load it with glcore.BitmapFont(path)",
    (b"\x89PNG",): "an image; cut it into a font with glcore.BitmapFont(texture, characters)",
    (b"version https://git-lfs",): "a Git LFS pointer; fetch the font with `git lfs pull`",
}


class Face:
    """Lengths are in ems. `weights` is the range of a variable font's weight, or else None."""

    def __init__(self, path: Path, index: int = 0, weight: float | None = None) -> None:
        self.path = path
        data = read_file(path, "font", MAX_FILE_BYTES)
        try:
            self._load(data, index, weight)
        except (OSError, UnicodeError) as error:
            raise GlcoreError(f"the font {path} is damaged ({error}); download it again") from None

    def _load(self, data: bytes, index: int, weight: float | None) -> None:
        face = _open(self.path, data, index)
        self.units: int = face.upem
        self.shaper = uharfbuzz.Font(face)
        self.is_colored: bool = face.has_color_paint or face.has_color_layers or face.has_color_png
        self.weights: tuple[float, float] | None = None
        axes = [axis.default_value for axis in face.axis_infos]
        for number, axis in enumerate(face.axis_infos):
            if axis.tag == "wght":
                self.weights = axis.min_value, axis.max_value
                axes[number] = min(max(weight or REGULAR_WEIGHT, axis.min_value), axis.max_value)
        if axes:
            self.shaper.set_var_coords_design(axes)
        self.weight: float = self.shaper.get_style_value(uharfbuzz.StyleTag.WEIGHT)
        has_outlines = not _OUTLINE_TABLES.isdisjoint(face.table_tags)
        self.outlines = Outlines(data, index, axes) if has_outlines else None
        extents = self.shaper.get_font_extents("ltr")
        self.ascent: float = (extents.ascender + extents.line_gap / 2) / self.units
        self.line_height: float = (extents.ascender - extents.descender + extents.line_gap) / self.units

    def has(self, characters: str) -> bool:
        """Whether it has a glyph for each."""
        return all(self.shaper.get_nominal_glyph(ord(character)) for character in characters)

    def plain_glyph(self, character: str) -> tuple[int, float]:
        """A character's glyph and advance. HarfBuzz makes a missing kind of space from the ordinary one."""
        if glyph := self.shaper.get_nominal_glyph(ord(character)):
            return glyph, self.shaper.get_glyph_h_advance(glyph) / self.units
        buffer = self._pair(character)
        return buffer.glyph_infos[0].codepoint, buffer.glyph_positions[0].x_advance / self.units

    def kerning(self, first: str, second: str) -> float:
        """What to add between two plain characters."""
        buffer = self._pair(first + second)
        if len(buffer) != 2:
            return 0.0
        shaped: int = sum(position.x_advance for position in buffer.glyph_positions)
        return shaped / self.units - self.plain_glyph(first)[1] - self.plain_glyph(second)[1]

    def shape(self, script: str, text: str, start: int, length: int, is_reversed: bool) -> list[ShapedGlyph]:
        """See `Typeface.shape`."""
        buffer = _buffer(text, start, length)
        buffer.script, buffer.direction = script or "Zyyy", "rtl" if is_reversed else "ltr"
        buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        uharfbuzz.shape(self.shaper, buffer)
        em = self.units
        shaped: list[ShapedGlyph] = [
            (
                info.cluster - start,
                (self, info.codepoint) if info.codepoint or not text[info.cluster].isspace() else None,
                place.x_advance / em,
                place.x_offset / em,
                place.y_offset / em,
            )
            for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True)
        ]
        return shaped[::-1] if is_reversed else shaped

    def _pair(self, characters: str) -> Any:
        buffer = _buffer(characters)
        buffer.guess_segment_properties()
        uharfbuzz.shape(self.shaper, buffer, _PAIR_FEATURES)
        return buffer


def script_of(cluster: str) -> str:
    """The ISO 15924 tag of a cluster's script, or "" if all scripts share it."""
    buffer = _buffer(cluster)
    buffer.guess_segment_properties()
    return str(buffer.script or "")


def _buffer(text: str, start: int = 0, length: int = -1) -> Any:
    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints(list(map(ord, text)), start, length)
    buffer.language = "und"  # Or HarfBuzz would take the computer's, and text would differ between players.
    return buffer


def _open(path: Path, data: bytes, index: int) -> Any:
    blob = uharfbuzz.Blob(data)
    face = uharfbuzz.Face(blob)
    if not face.glyph_count:
        raise GlcoreError(f"{path} is {_what_it_is(data)}")
    if not 0 <= index < face.count:
        faces = "only one face" if face.count == 1 else f"{face.count} faces, from 0 to {face.count - 1}"
        raise ValueError(f"index is {index}, but {path} has {faces}")
    face = uharfbuzz.Face(blob, index)
    tables = set(face.table_tags)
    is_drawable = face.has_color_paint or face.has_color_layers or face.has_color_png
    if "SVG " in tables and not is_drawable and not _has_ink(face):
        raise GlcoreError(f"{path} is an OpenType-SVG font, which glcore does not read; use its COLR version")
    if tables.isdisjoint(_OUTLINE_TABLES) and not is_drawable:
        if "EBDT" in tables or "bdat" in tables:
            raise GlcoreError(f"{path} has bitmaps and no outlines, {_CONVERT} with outlines")
        raise OSError("it has no outlines")
    return face


def _has_ink(face: Any) -> bool:
    """Whether most glyphs that have SVG pictures have outlines to fall back on."""
    shaper = uharfbuzz.Font(face)
    pictured = [glyph for glyph in range(min(face.glyph_count, 64)) if len(face.get_glyph_color_svg(glyph))]
    inked = [glyph for glyph in pictured if (extents := shaper.get_glyph_extents(glyph)) and extents.width]
    return 2 * len(inked) >= len(pictured)


def _what_it_is(data: bytes) -> str:
    start = data[:1024].removeprefix(b"\xef\xbb\xbf").lstrip()
    for signatures, description in _OTHER_FORMATS.items():
        if start.startswith(signatures):
            return description
    if data[34:36] == b"LP":
        return f"an Embedded OpenType web font, {_CONVERT}"
    if start.startswith(b"<"):
        if b"<svg" in start:
            return f"an SVG font, {_CONVERT}"
        if b"<font>" in start:
            return _OTHER_FORMATS[b"info ", b"BMF"]
        if b"html" in start.lower():
            return "a web page, not a font; download the file itself"
    return "damaged or not a font; use a .ttf, .otf or .ttc file"
