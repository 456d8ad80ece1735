"""Passes what a game asks of its window on to it: the title, icon, cursor and clipboard."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from PIL import Image

from glcore.images.pixels import load_image
from glcore.images.texture import Texture
from glcore.runtime.cursor import Cursor
from glcore.runtime.game import icon_path

if TYPE_CHECKING:
    from glcore.render.canvas import Canvas
    from glcore.runtime.playthrough import Playthrough
    from glcore.window.window import Window

# In pixels a side. pyGLFW copies a picture pixel by pixel, and systems refuse much larger cursors.
_LARGEST_ICON, _LARGEST_CURSOR = 128, 256
_SMALLEST_CRISP_ICON = 32


class WindowSync:
    """Games only set attributes, so they run the same with no window. This looks for changes each frame."""

    def __init__(self, playthrough: Playthrough, window: Window, canvas: Canvas) -> None:
        self._playthrough, self._window, self._canvas = playthrough, window, canvas
        self._icon: object = None
        self._cursor: tuple[str | Cursor, float] = ("arrow", 0)

    def update(self, zoom: float) -> None:
        """`zoom` is the number of device pixels to one of the game's."""
        game, input = self._playthrough.game, self._playthrough.input
        if isinstance(game.title, str):  # A game may have given the name to a label of its own.
            self._window.set_title(game.title)
        if game.window_icon is not self._icon:
            self._icon = game.window_icon
            self._show_icon()
        if self._playthrough.plays_itself:
            return  # The viewer's mouse and clipboard are not the game's.
        wanted = (input.cursor, zoom if isinstance(input.cursor, Cursor) else 0)
        if wanted != self._cursor:
            self._cursor = wanted
            self._show_cursor(*wanted)
        if input._copy_waiting:
            input._copy_waiting = False
            self._window.set_clipboard(input.copied)

    def _show_icon(self) -> None:
        icon = self._icon
        if isinstance(icon, Texture):
            image = Image.fromarray(self._canvas.read(icon))
            if icon.smooth is not True:  # or the desktop would blur it as it enlarged it
                image = _resized(image, -(-_SMALLEST_CRISP_ICON // max(icon.size)), crisp=True)
        elif isinstance(icon, str | os.PathLike):
            image = Image.fromarray(load_image(icon_path(self._playthrough.game, icon)))
        else:
            return
        self._window.set_icon(_resized(image, min(_LARGEST_ICON / max(image.size), 1), crisp=False))

    def _show_cursor(self, cursor: str | Cursor, zoom: float) -> None:
        if isinstance(cursor, str):
            self._window.set_cursor(cursor)
            return
        texture, (x, y) = cursor.texture, cursor.hotspot
        scale = cursor.scale * zoom / self._window.pixels_per_point
        crisp = texture.smooth is not True and scale >= 1
        scale = min(round(scale) if crisp else scale, _LARGEST_CURSOR / max(texture.size))
        image = _resized(Image.fromarray(self._canvas.read(texture)), scale, crisp)
        hotspot = min(int(x * scale), image.width - 1), min(int(y * scale), image.height - 1)
        self._window.set_cursor(image, hotspot)


def _resized(image: Image.Image, scale: float, crisp: bool) -> Image.Image:
    size = max(round(image.width * scale), 1), max(round(image.height * scale), 1)
    return image.resize(size, Image.Resampling.NEAREST if crisp else Image.Resampling.LANCZOS)
