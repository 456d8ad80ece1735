"""PyInstaller searches folders by itself, so it finds no editable install, and would take a stale build."""

from typing import Any

from glcore.base.compiled import PACKAGE
from glcore.cli.pack import library


def pre_find_module_path(api: Any) -> None:
    api.search_dirs = [str(PACKAGE.parent)]
    library.pass_over_unusable_builds()
