"""`glcore info`: what this machine offers, for a bug report."""

import argparse
import platform
from typing import TYPE_CHECKING

from glcore.base import compiled
from glcore.base.errors import GlcoreError

if TYPE_CHECKING:
    from glcore.render.canvas import Canvas

HELP = "show versions, graphics drivers and whether a window can open"
_LIBRARIES = ("moderngl", "glfw", "numpy", "pillow")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    pass


def run(args: argparse.Namespace) -> int:
    from importlib.metadata import version

    from glcore.cli.games import bundled
    from glcore.runtime.save_paths import saves_folder

    _show("glcore", version("glcore"))
    _show("Python", f"{platform.python_version()} on {platform.platform()}")
    _show("Hot modules", compiled.describe())
    _show("Libraries", ", ".join(f"{name} {version(name)}" for name in _LIBRARIES))
    working = [
        _probe("Headless OpenGL", "gl", windowed=False),
        _probe("Headless OpenGL ES", "gles", windowed=False),
        _probe("Window", "auto", windowed=True),
    ]
    _show("Saves", str(saves_folder()))
    _show("Games", ", ".join(bundled()))
    if not any(working):
        raise GlcoreError("nothing can be drawn on this machine; the lines above say why")
    return 0


def _probe(label: str, api: str, windowed: bool) -> bool:
    try:
        with _canvas(api, windowed) as gfx:
            driver = gfx.driver
    except GlcoreError as error:
        _show(label, f"unavailable: {error}")
        return False
    _show(label, f"{driver.version}, {driver.renderer}, textures up to {driver.max_texture_size}")
    return True


def _canvas(api: str, windowed: bool) -> "Canvas":
    from glcore.render.opening import offscreen
    from glcore.runtime.loop import open_screen

    return (
        open_screen("glcore", (16, 16), api, visible=False)[1].canvas
        if windowed
        else offscreen(16, 16, api=api)
    )


def _show(label: str, value: str) -> None:
    print(f"{label:<20}{value}")
