"""Finding a game: bundled, an example, or in a user's file."""

import ast
import importlib
import importlib.util
import inspect
import pkgutil
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib.machinery import SourceFileLoader, SourcelessFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

import glcore
from glcore.base.checks import did_you_mean
from glcore.base.errors import GlcoreError
from glcore.base.files import read_file
from glcore.runtime.game import Game

GAMES = ("racer", "shooter", "ninja")
_ENTRY_FILES = ("__init__.py", "game.py", "main.py", "__main__.py")
_MAX_SOURCE_BYTES = 64 << 20


def bundled() -> dict[str, str]:
    """The module of each bundled game and example, by name, games first."""
    examples = importlib.import_module("glcore.games.examples")
    names = sorted(module.name for module in pkgutil.iter_modules(examples.__path__))
    return {name: f"glcore.games.{name}" for name in GAMES} | {
        name: f"{examples.__name__}.{name}" for name in names if not name.startswith("_")
    }


def load_game(name_or_path: str | Path) -> type[Game]:
    """The game with this bundled name, or in this file or folder. `FILE:Class` picks one of several."""
    if module := bundled_module(name_or_path):
        return game_in_module(importlib.import_module(module), str(name_or_path))
    return game_in_file(*find_game_file(name_or_path))


def bundled_module(name_or_path: str | Path) -> str | None:
    """The module of the bundled game with this name, if there is one."""
    return bundled().get(_as_bundled_name(name_or_path)) if isinstance(name_or_path, str) else None


def _as_bundled_name(text: str) -> str:
    return text.strip().lower().replace("-", "_").removeprefix("examples/").removeprefix("examples.")


def find_game_file(name_or_path: str | Path) -> tuple[Path, str]:
    """The file that `FILE`, `FOLDER` or `FILE:Class` means, and the class's name if it has one."""
    text = str(name_or_path)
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
        modules = bundled()
        hint = did_you_mean(_as_bundled_name(text), modules)
        raise FileNotFoundError(
            f"there is no game or file called {file!r}{hint}; "
            f"give a Python file or one of: {', '.join(modules)}"
        )
    if path.suffix.lower() not in (".py", ".pyw", ""):
        raise GlcoreError(f"{path} is not a Python file; give the file that defines the game")
    return path, class_name


def game_in_file(path: Path, class_name: str) -> type[Game]:
    """Run a file of source or, in a packed game, of bytecode, and give its game."""
    source = read_file(path, "game", _MAX_SOURCE_BYTES)
    if b"\0" in source and path.suffix != ".pyc":
        raise GlcoreError(f"{path} is damaged, or is not Python text; save the game's code as UTF-8")
    with _as_script(path) as ran:
        try:
            module = _import(path.resolve())
            if class_name:
                return game_in_module(module, str(path), class_name)
            games = _own_games(module)
            if not ran and games and (len(games) > 1 or _needs_arguments(*games)):
                _run_main_block(module, source, path)
        except SystemExit:
            if class_name or not ran:  # otherwise it is only a script that ends in sys.exit(main())
                raise GlcoreError(
                    f'{path} exits as it loads; put its last lines under `if __name__ == "__main__":`, '
                    "and call glcore.run there"
                ) from None
    return ran[0] if ran else game_in_module(module, str(path))


@contextmanager
def _as_script(path: Path) -> Iterator[list[type[Game]]]:
    """Hide our command line from a script, and collect what it passes to `glcore.run` instead of playing."""
    ran: list[type[Game]] = []

    def run(game: Any, *_: object, settings: Mapping[str, Any] | None = None, **__: object) -> None:
        ran.append(_as_class(game(**settings) if settings else game))

    argv, sys.argv = sys.argv, [str(path)]
    vars(glcore)["run"] = run
    try:
        yield ran
    finally:
        del vars(glcore)["run"]  # the package loads it again on demand
        sys.argv = argv


def _run_main_block(module: ModuleType, source: bytes, path: Path) -> None:
    """Run what is under `if __name__ == "__main__"`, which says which game to play and how to make it."""
    for node in ast.parse(source).body:
        if isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'":
            exec(compile(ast.Module(node.body, []), path.resolve(), "exec"), vars(module))


def _needs_arguments(game: type[Game]) -> bool:
    try:
        inspect.signature(game).bind()
    except TypeError:
        return True
    return False


def _import(path: Path) -> ModuleType:
    name = put_on_path(path)
    return importlib.import_module(name) if name else _run_file(path)


def put_on_path(path: Path) -> str | None:
    """Let a file import its neighbours, as Python would. If it is in a package, give its module's name."""
    parts = [] if path.stem == "__init__" else [path.stem]
    root = path.parent
    while any((root / name).is_file() for name in ("__init__.py", "__init__.pyc")) and root != root.parent:
        parts.insert(0, root.name)
        root = root.parent
    for folder in (root, path.parent):
        if str(folder) not in sys.path:
            sys.path.insert(0, str(folder))
    importlib.invalidate_caches()
    return None if root == path.parent or any("." in part for part in parts) else ".".join(parts)


def _run_file(path: Path) -> ModuleType:
    # Under its own name where that is free, so that a neighbour which imports it back gets the same module.
    name = path.stem.replace(".", "_")
    while name in sys.modules or name in sys.stdlib_module_names:
        name += "_"
    loader = (SourcelessFileLoader if path.suffix == ".pyc" else SourceFileLoader)(name, str(path))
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
    members = {
        "__new__": lambda _, **settings: original(**settings) if settings else game,
        "__module__": original.__module__,
        "__signature__": inspect.signature(original),
    }
    return type(original.__name__, (original,), members)


def _named_games(module: ModuleType) -> dict[str, type[Game]]:
    return {
        name: value
        for name, value in vars(module).items()
        if isinstance(value, type) and issubclass(value, Game) and value is not Game
    }


def _own_games(module: ModuleType) -> set[type[Game]]:
    """The games that a module defines, or else imports, less those that are only the base of another."""
    found = set(_named_games(module).values())
    games = {game for game in found if game.__module__ == module.__name__} or found
    return games - {base for game in games for base in game.__mro__[1:]}


def game_in_module(module: ModuleType, label: str, class_name: str = "") -> type[Game]:
    """The module's one game, or the one with this name. Errors call the module `label`."""
    found = _named_games(module)
    if class_name in found:
        return found[class_name]
    games = set() if class_name else _own_games(module)
    if len(games) == 1:
        return games.pop()
    if not found:
        raise GlcoreError(f"{label} defines no game; write a subclass of glcore.Game in it")
    raise GlcoreError(
        f"{label} has the games {', '.join(found)}; pick one, as in {label}:{next(iter(found))}"
    )
