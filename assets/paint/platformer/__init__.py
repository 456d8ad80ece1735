"""Paints the platformer example's art and level."""

import json
from pathlib import Path

from glcore.assets import FOLDER

from ..pixel_art import arranged
from . import hero, lettering, level, scenery, tiles


def paint(folder: Path = FOLDER / "platformer") -> None:
    """Write the images, the hero's sheet and the map."""
    folder.mkdir(exist_ok=True)
    named_tiles, props = tiles.all_tiles(), scenery.props() | {"lift": tiles.lift()}
    fox, fox_sheet = hero.sheet("fox.png")
    images = {
        "fox": fox,
        "font": lettering.font(),
        "tiles": arranged(list(named_tiles.values()), level.COLUMNS),
    }
    for name, image in (images | props | scenery.backdrops()).items():
        image.save(folder / f"{name}.png", optimize=True)
    (folder / "fox.json").write_text(json.dumps(fox_sheet, indent=1) + "\n", "utf-8", newline="\n")
    (folder / "meadow.tmx").write_text(level.tmx(list(named_tiles), props), "utf-8", newline="\n")
