"""Making a game of what plain `pyinstaller game.py` builds."""

import hashlib
import logging
from collections.abc import Iterable
from pathlib import Path
from types import CodeType

from glcore.base.errors import GlcoreError
from glcore.base.packed import MANIFEST, Manifest
from glcore.cli.pack import contents
from glcore.cli.pack.library import Collected
from glcore.cli.pack.startup import executable_name
from glcore.runtime.save_paths import slug

_log = logging.getLogger("PyInstaller.glcore")


def is_game(code_using_glcore: Iterable[CodeType]) -> bool:
    """A program that only draws with glcore keeps its working folder, and gets none of a game's services."""
    return any(
        "Game" in code.co_names or is_game(inner for inner in code.co_consts if isinstance(inner, CodeType))
        for code in code_using_glcore
    )


def manifest(script: Path, name: str, work: Path) -> Collected:
    """The game's class is not known without running it, so its data folder is named after its script."""
    digest = hashlib.sha256(bytes(script)).hexdigest()[:12]
    file = Manifest(executable_name(name), f"{slug(name)}-{digest}").write(work)
    return [(str(file), str(Path(MANIFEST).parent))]


def game_files(script: Path, skip: list[Path]) -> Collected:
    """The data in the script's folder."""
    try:
        files = list(filter(contents.is_data, contents.list_files(script.parent, skip=skip)))
    except GlcoreError as error:
        _log.warning("glcore took none of the game's files, so name them with --add-data: %s", error)
        return []
    for file in files:
        _log.info("glcore took the game's file %s", file)
    return [(str(file), str(file.parent.relative_to(script.parent))) for file in files]
