"""Where each game's saves go."""

import hashlib
import re
import sys
from pathlib import Path

from glcore.base.packed import manifest
from glcore.runtime.game import Game


def saves_folder() -> Path:
    """The user's data folder, which holds one folder a game."""
    from platformdirs import user_data_path  # only a game in a window needs it

    return user_data_path("glcore", appauthor=False)


def save_path(game: Game, executable: str | None = None) -> Path:
    """Where a game's saves go, or would in an `executable`. No two games get the same, safe name."""
    if executable is None and getattr(sys, "frozen", False):
        executable = Path(sys.executable).name
        # A player may rename it. But version 0.1.0 kept saves under the name that it was run by.
        if (packed := manifest()) and not save_path(game, executable).exists():
            executable = packed.name
    name = game.save_name or type(game).__name__
    identity = game.save_name or f"{_home(type(game), executable)}:{type(game).__qualname__}"
    digest = hashlib.sha256(identity.encode(errors="backslashreplace")).hexdigest()[:12]
    return saves_folder() / f"{slug(name)}-{digest}" / "save.json"


def slug(name: str) -> str:
    """A name cut down to what any file system accepts."""
    return re.sub(r"[^a-z0-9]+", "-", name.lower())[:40].strip("-") or "game"


def _home(game: type[Game], executable: str | None) -> str:
    """What tells this game's module from every other: its name if installed, or else its path."""
    module = sys.modules.get(game.__module__)
    spec, file = getattr(module, "__spec__", None), getattr(module, "__file__", None)
    name = spec.name if spec else game.__module__
    if executable:  # which unpacks somewhere new each time
        return f"{executable}:{name}"
    if file is None:
        return f"{name}:{game.title}"
    path = Path(file).resolve()
    installed = name.startswith("glcore.games.") or {"site-packages", "dist-packages"} & set(path.parts)
    return name if installed else str(path)
