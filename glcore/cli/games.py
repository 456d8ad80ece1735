"""Finding a game: bundled, an example, or in a user's file."""

import importlib
import importlib.util
import pkgutil
import sys
from difflib import get_close_matches
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType

import glcore
from glcore.core.errors import GlcoreError
from glcore.engine.game import Game

GAMES = ("racer", "shooter", "ninja")
_ENTRY_FILES = ("__init__.py", "game.py", "main.py")


def bundled() -> dict[str, str]:
    """The module of each bundled game and example, by name, games first."""
    examples = importlib.import_module("glcore.games.examples")
    names = sorted(module.name for module in pkgutil.iter_modules(examples.__path__))
    return {name: f"glcore.games.{name}" for name in GAMES} | {
        name: f"{examples.__name__}.{name}" for name in names if not name.startswith("_")
    }


def load_game(name_or_path: str | Path) -> type[Game]:
    """The game with this bundled name, or in this file or folder. `FILE:Class` picks one of several."""
    text = str(name_or_path)
    modules = bundled()
    name = text.strip().lower().replace("-", "_").removeprefix("examples/").removeprefix("examples.")
    if isinstance(name_or_path, str) and name in modules:
        return _game_in(importlib.import_module(modules[name]), name)

    file, _, class_name = text.rpartition(":")
    if Path(text).exists() or not (file and class_name.isidentifier()):
        file, class_name = text, ""
    path = Path(file).expanduser()
    if path.is_dir():
        entry = next((path / entry for entry in _ENTRY_FILES if (path / entry).is_file()), None)
        if entry is None:
            raise FileNotFoundError(f"{path} has no {' or '.join(_ENTRY_FILES)}; name the game's own file")
        path = entry
    if not path.is_file():
        nearest = get_close_matches(name, modules, n=1)
        hint = f" (did you mean {nearest[0]!r}?)" if nearest else ""
        raise FileNotFoundError(
            f"there is no game or file called {file!r}{hint}; "
            f"give a Python file or one of: {', '.join(modules)}"
        )
    if path.suffix.lower() not in (".py", ".pyw", ""):
        raise GlcoreError(f"{path} is not a Python file; give the file that defines the game")

    # A script may end in a bare `glcore.run(...)`. That names its game, and must not open a window here.
    ran: list[Game | type[Game]] = []
    vars(glcore)["run"] = lambda game, *_, **__: ran.append(game)
    try:
        module = _import(path.resolve())
    finally:
        del vars(glcore)["run"]  # the package loads it again on demand
    if ran and not class_name:
        return _as_class(ran[0])
    return _game_in(module, str(path), class_name)


def _import(path: Path) -> ModuleType:
    """Put the game's folder on the path, as Python would, so that it can import its neighbours."""
    parts = [] if path.stem == "__init__" else [path.stem]
    root = path.parent
    while (root / "__init__.py").is_file() and root != root.parent:
        parts.insert(0, root.name)
        root = root.parent
    for folder in (root, path.parent):
        if str(folder) not in sys.path:
            sys.path.insert(0, str(folder))
    importlib.invalidate_caches()
    if root == path.parent or any("." in part for part in parts):
        return _run_file(path)
    return importlib.import_module(".".join(parts))


def _run_file(path: Path) -> ModuleType:
    # Under its own name where that is free, so that a neighbour which imports it back gets the same module.
    name = path.stem.replace(".", "_")
    while name in sys.modules or name in sys.stdlib_module_names:
        name += "_"
    loader = SourceFileLoader(name, str(path))
    spec = importlib.util.spec_from_file_location(name, path, loader=loader)
    assert spec is not None
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    loader.exec_module(module)
    return module


def _as_class(game: Game | type[Game]) -> type[Game]:
    """A class that stands for `game`, even if the script has already made the instance."""
    if isinstance(game, type):
        return game
    original = type(game)
    members = {"__new__": lambda _: game, "__module__": original.__module__}
    return type(original.__name__, (original,), members)


def _game_in(module: ModuleType, label: str, class_name: str = "") -> type[Game]:
    found = {
        name: value
        for name, value in vars(module).items()
        if isinstance(value, type) and issubclass(value, Game) and value is not Game
    }
    if class_name:
        games = {found[class_name]} if class_name in found else set()
    else:
        games = {game for game in found.values() if game.__module__ == module.__name__} or set(found.values())
        games -= {base for game in games for base in game.__mro__[1:]}
    if len(games) == 1:
        return games.pop()
    if not found:
        raise GlcoreError(f"{label} defines no game; write a subclass of glcore.Game in it")
    raise GlcoreError(
        f"{label} has the games {', '.join(found)}; pick one, as in {label}:{next(iter(found))}"
    )
