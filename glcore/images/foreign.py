"""Files of art tools that glcore does not read, and what to export from each instead."""

import os
from pathlib import Path

from glcore.base.errors import GlcoreError

LDTK = "an LDtk project; in its Project Settings turn on Tiled export, and open the .tmx that it writes"
_ASEPRITE = "Aseprite's own file; use File > Export Sprite Sheet, and open the JSON or the PNG that it writes"
_LIBGDX = "a libGDX or Spine atlas; pack the images again as JSON (Hash), or as Sparrow / Starling XML"
_SVG = "an SVG drawing; export it as PNG, at the size at which it will be shown"
_KINDS = {
    ".ase": _ASEPRITE,
    ".aseprite": _ASEPRITE,
    ".ldtk": LDTK,
    ".ldtkl": LDTK,
    ".atlas": _LIBGDX,
    ".pack": _LIBGDX,
    ".plist": "a Cocos2d atlas; pack the images again as JSON (Hash), or as Sparrow / Starling XML",
    ".svg": _SVG,
    ".svgz": _SVG,
    ".kra": "Krita's own file; export it as PNG",
    ".xcf": "GIMP's own file; export it as PNG",
    ".tps": "a TexturePacker project; publish it as JSON (Hash), and open that",
    ".tiled-project": "a Tiled project; open one of its maps",
    ".world": "a Tiled world; open each of its maps",
}


def refuse_if_foreign(path: str | os.PathLike[str]) -> None:
    """For a file that could not be read: say what it is, if its ending tells."""
    if kind := _KINDS.get(Path(Path(path).name.lower().removesuffix(".txt")).suffix):
        raise GlcoreError(f"{path} is {kind}") from None
