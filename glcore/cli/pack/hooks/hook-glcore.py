"""Gives PyInstaller all that glcore needs and, if the program is a game, the game's own files."""

from pathlib import Path
from typing import Any

from PyInstaller.config import CONF
from PyInstaller.utils.hooks import get_hook_config

from glcore.cli.pack import library, plain

hiddenimports = library.modules()
excludedimports = ["imageio_ffmpeg", "pytest"]
datas = library.data_files()


def hook(api: Any) -> None:
    if get_hook_config(api, "glcore", "manifest") is False:
        return
    if plain.is_game(api.module_graph.get_code_using("glcore").values()):
        script, work = Path(CONF["main_script"]), Path(CONF["workpath"])
        api.add_datas(plain.manifest(script, CONF["specnm"], work))
        if get_hook_config(api, "glcore", "game_files") is not False:
            api.add_datas(plain.game_files(script, skip=[work.parent, Path(CONF["distpath"])]))
