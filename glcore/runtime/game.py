"""The class that every game extends."""

from numbers import Integral
from typing import Any

from glcore.base.color import Color, rgba
from glcore.images.pixels import MAX_SIDE
from glcore.runtime.stage import Stage

SCALINGS = ("fit", "pixel", "resize")


class Game(Stage):
    """Subclass this, write `start`, `update` and `draw`, and pass it to `run` or `simulate`.

    The game's own hooks and tasks run in every step, before and beneath those of its scenes.
    """

    size: tuple[int, int] = (640, 480)
    """The picture's size in logical pixels."""
    title: str = "glcore"
    """The window's title. It can be changed while the game runs."""
    background: Color = "black"
    """What the picture is cleared to before `draw`, and what scenes fade through."""
    scaling: str = "fit"
    """How the picture meets the window: "fit" letterboxes, "pixel" uses whole multiples, and under "resize"
    `size` follows the window."""
    window_size: tuple[int, int] | None = None
    """The size at which the window opens, if not `size`."""
    fullscreen: bool = False
    """Whether the window fills the screen. It can be changed while the game runs."""
    save_name: str | None = None
    """A name of your own for the game's saves, which then survive moving or renaming its code."""


def check_game(game: Game) -> None:
    """Refuse settings that would otherwise fail later and less clearly."""
    name = type(game).__name__
    _check_size(f"{name}.size", game.size)
    if game.window_size is not None:
        _check_size(f"{name}.window_size", game.window_size)
    if game.scaling not in SCALINGS:
        raise ValueError(f'{name}.scaling is {game.scaling!r}; use "fit", "pixel" or "resize"')
    if not isinstance(game.title, str):
        raise TypeError(f"{name}.title is {game.title!r}; it must be text")
    if not isinstance(game.save_name, str | None):
        raise TypeError(f"{name}.save_name is {game.save_name!r}; it must be text or None")
    rgba(game.background)


def _check_size(label: str, size: Any) -> None:
    if not (isinstance(size, tuple | list) and [isinstance(side, Integral) for side in size] == [True, True]):
        raise TypeError(f"{label} is {size!r}; it must be two whole numbers, such as (640, 480)")
    if not all(1 <= side <= MAX_SIDE for side in size):
        raise ValueError(f"{label} is {size!r}; each side runs from 1 to {MAX_SIDE}")
