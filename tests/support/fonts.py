"""Fonts whose every glyph is a known box, and real ones from packages."""

from importlib.util import find_spec
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen


def box_font(path, characters):
    """Each character is one em wide, with ink from 0.1 to 0.9 across and up to 0.7 above the baseline."""
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "box"])
    builder.setupCharacterMap(dict.fromkeys(map(ord, characters), "box"))
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "box": _bar(800)})
    builder.setupHorizontalMetrics({".notdef": (500, 0), "box": (1000, 100)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Boxes", "styleName": "Regular"})
    builder.setupPost()
    builder.save(path)
    return path


def bars(widths):
    """A builder in which each character is 1 em wide, and a bar of so many thousandths, 0.7 em tall."""
    names = {character: f"bar{number}" for number, character in enumerate(widths)}
    glyphs = {".notdef": _bar(500), "space": _bar(0), "extra": _bar(600)}
    glyphs |= {names[character]: _bar(width) for character, width in widths.items()}
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({32: "space"} | {ord(character): name for character, name in names.items()})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (250, 0) if name == "space" else (1000, 100) for name in glyphs})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Bars", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    return builder


def saved(builder, path):
    builder.save(path)
    return path


def packaged(family):
    """The upright variable font of a fontpkg package, such as "noto_sans_thai"."""
    folder = Path(find_spec(f"fontpkg_{family}").origin).parent
    (file,) = [file for file in folder.glob("files/*.ttf") if "Italic" not in file.name]
    return file


def _bar(width):
    pen = TTGlyphPen(None)
    if width:
        pen.moveTo((100, 0))
        for corner in [(100, 700), (100 + width, 700), (100 + width, 0)]:
            pen.lineTo(corner)
        pen.closePath()
    return pen.glyph()
