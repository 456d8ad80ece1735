"""The class that every game extends."""

import os
import sys
from numbers import Integral
from pathlib import Path
from typing import Any

import numpy as np

from glcore.base.color import Color, rgba
from glcore.images.pixels import MAX_SIDE
from glcore.images.texture import Texture
from glcore.runtime.stage import Stage

DEFAULT_SIZE = (640, 480)
SCALINGS = ("fit", "pixel", "lowres", "resize")
WHOLE_SCALINGS = ("pixel", "lowres")
_FLAGS = (int, np.bool_, type(None))


class Game(Stage):
    """Subclass this, write `start`, `update` and `draw`, and pass it to `run` or `simulate`.

    The game's own hooks and tasks run in every step, before and beneath those of its scenes.
    """

    size: tuple[int, int] = DEFAULT_SIZE
    """The picture's size in logical pixels."""
    title: str = "glcore"
    """The window's title. It can be changed while the game runs."""
    background: Color = "black"
    """What the picture is cleared to before `draw`, and what scenes fade through."""
    scaling: str = "fit"
    """How the picture meets the window: "fit" letterboxes, "pixel" uses whole multiples, "lowres" is drawn at
    `size` and then enlarged by one, and under "resize" `size` follows the window."""
    window_size: tuple[int, int] | None = None
    """The size at which the window opens, if not `size`."""
    window_icon: str | os.PathLike[str] | Texture | None = None
    """The window's icon: a texture, or an image file beside the game's code or in the current folder."""
    window_keys: bool = True
    """Whether F3, F11, F12 and Alt+Enter work. With False they are the game's own."""
    fullscreen: bool = False
    """Whether the window fills the screen. It can be changed while the game runs."""
    save_name: str | None = None
    """A name of your own for the game's saves, which then survive moving or renaming its code."""

    def window_closing(self) -> None:
        """Called when the player asks to close the window. Override it to ask first, and `quit` later."""
        self.quit()


def check_game(game: Game) -> None:
    """Refuse settings that would otherwise fail later and less clearly."""
    name = type(game).__name__
    _check_size(f"{name}.size", game.size)
    if game.window_size is not None:
        _check_size(f"{name}.window_size", game.window_size)
    if game.scaling not in SCALINGS:
        raise ValueError(f'{name}.scaling is {game.scaling!r}; use "fit", "pixel", "lowres" or "resize"')
    if not isinstance(game.title, str):
        raise TypeError(f"{name}.title is {game.title!r}; it must be text")
    if not isinstance(game.save_name, str | None):
        raise TypeError(f"{name}.save_name is {game.save_name!r}; it must be text or None")
    rgba(game.background)
    icon = type(game).window_icon  # The instance's may be an attribute of the game's own.
    if isinstance(icon, str | os.PathLike):
        icon_path(game, icon)
    elif not (isinstance(icon, Texture | None) or hasattr(icon, "__get__")):
        raise TypeError(f"{name}.window_icon is {icon!r}; it must be a path, a Texture or None")


def check_fullscreen(game: Game) -> None:
    """`self.fullscreen = ui.Toggle(...)` is an easy slip, and would count as True."""
    if not isinstance(game.fullscreen, _FLAGS):
        raise TypeError(
            f"fullscreen is {game.fullscreen!r}; it says whether the window fills the screen, so set True or "
            "False, and keep a value of your own under another name"
        )


def icon_path(game: Game, icon: str | os.PathLike[str]) -> Path:
    """A game is often started from another folder, so its icon is first looked for beside its code."""
    files = [getattr(sys.modules.get(base.__module__), "__file__", None) for base in type(game).__mro__]
    for path in (*(Path(file).parent / icon for file in files if file), Path(icon)):
        if path.is_file():
            return path
    raise FileNotFoundError(
        f"{type(game).__name__}.window_icon is {os.fspath(icon)!r}, and there is no such file "
        "beside the game's code or in the current folder"
    )


def _check_size(label: str, size: Any) -> None:
    if not (isinstance(size, tuple | list) and [isinstance(side, Integral) for side in size] == [True, True]):
        raise TypeError(f"{label} is {size!r}; it must be two whole numbers, such as (640, 480)")
    if not all(1 <= side <= MAX_SIDE for side in size):
        raise ValueError(f"{label} is {size!r}; each side runs from 1 to {MAX_SIDE}")
