"""What a packed game knows about itself, from a file that PyInstaller put into it."""

import json
import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple

MANIFEST = "glcore/packed.json"


class Manifest(NamedTuple):
    """None of it depends on where the executable is, or on what a player has renamed it to."""

    name: str  # the executable's, as it was built
    data_folder: str  # its name, within the saves folder
    working_folder: str = "."  # within the bundle, as the next are
    empty_folders: tuple[str, ...] = ()

    def write(self, folder: Path) -> Path:
        """Write the file into `folder`, and give its path."""
        path = folder / Path(MANIFEST).name
        path.write_text(json.dumps(self._asdict()), "ascii")
        return path


def bundle() -> Path:
    """The folder that PyInstaller has unpacked this program into."""
    return Path(vars(sys)["_MEIPASS"])


@cache
def manifest() -> Manifest | None:
    """None unless this program is a packed game."""
    if hasattr(sys, "_MEIPASS") and (path := bundle() / MANIFEST).is_file():
        return Manifest(**json.loads(path.read_bytes()))
    return None
