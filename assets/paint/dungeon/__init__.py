"""Paints the dungeon example's art, as one sheet with an XML atlas."""

from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from glcore.assets import FOLDER

from ..pixel_art import blank
from . import figures, stonework

SHEET_WIDTH = 256
ROW_HEIGHT = 32


def paint(folder: Path = FOLDER / "dungeon") -> None:
    """Write the image and its atlas."""
    folder.mkdir(exist_ok=True)
    atlas, (sheet, _) = Element("TextureAtlas", imagePath="dungeon.png"), blank(SHEET_WIDTH, SHEET_WIDTH)
    x = y = 0
    for name, frames in (stonework.all_tiles() | stonework.props() | figures.all_figures()).items():
        for number, image in enumerate(frames):
            if x + image.width > SHEET_WIDTH:
                x, y = 0, y + ROW_HEIGHT
            sheet.paste(image, (x, y))
            place = {"x": x, "y": y, "width": image.width, "height": image.height}
            SubElement(
                atlas, "SubTexture", {"name": f"{name}_{number}"} | {k: str(v) for k, v in place.items()}
            )
            x += image.width
    sheet.crop((0, 0, SHEET_WIDTH, y + ROW_HEIGHT)).save(folder / "dungeon.png", optimize=True)
    indent(atlas, " ")
    (folder / "dungeon.xml").write_text(tostring(atlas, "unicode") + "\n", "utf-8", newline="\n")
