"""In a checkout, shaders/, assets/ and games/ lie beside the package."""

from typing import Any

from glcore.base.compiled import PACKAGE
from glcore.cli.pack import library


def pre_safe_import_module(api: Any) -> None:
    if (parent := library.folder_of("shaders").parent) != PACKAGE:
        api.append_package_path(str(parent))
