"""Which of a game's own files go into its executable."""

import ast
import os
import sys
from collections.abc import Collection, Iterable
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from glcore.base.errors import GlcoreError
from glcore.cli import project

MAX_BYTES = 2 * 10**9
CODE_SUFFIXES = (".py", ".pyw")
_IMPORTERS = {
    "import_module",
    "__import__",
    "iter_modules",
    "walk_packages",
    "run_module",
    "exec",
    "run_path",
    "spec_from_file_location",
}
# Our libraries mention these and never use them. With OpenSSL and SQLite, they weigh 3 MB.
_HEAVY = ["_hashlib", "ssl", "sqlite3"]
_USE_HEAVY = {"asyncio", "dbm", "ftplib", "hashlib", "hmac", "http", "imaplib", "poplib", "shelve", "smtplib"}
_USE_HEAVY |= {"sqlite3", "ssl", "urllib", "xmlrpc"}
_SHARED_FOLDERS = ("Desktop", "Documents", "Downloads")


class Contents(NamedTuple):
    """Paths are absolute, and are packed as they lie under `root`."""

    root: Path
    data: list[Path]
    code: list[Path]  # packed as bytecode
    empty_folders: list[Path]
    imports: list[str]  # the statements with which the code imports libraries


def choose_root(entry: Path, files_read: Iterable[Path]) -> Path:
    """The game's folder or, if the game reads files beside that, the current folder."""
    root = entry.parent
    while (
        (root / "__init__.py").is_file() and (root.parent / "__init__.py").is_file() and root != root.parent
    ):
        root = root.parent
    for file in files_read:
        shared = next((folder for folder in (root, *root.parents) if file.is_relative_to(folder)), None)
        if shared is None or shared == root or _holds_other_things(shared):
            continue  # A file that is far away has a fixed path, so packing it would not help.
        if not shared.is_relative_to(Path.cwd()):
            raise GlcoreError(
                f"the game reads {file}, which is outside its folder; move that into {root}, "
                f"or run glcore pack from {shared} to pack all of that folder"
            )
        root = shared
    return root


def list_files(root: Path, exclude: Collection[str] = (), skip: Collection[Path] = ()) -> list[Path]:
    """The files and folders that may be packed."""
    if _holds_other_things(root):
        raise GlcoreError(f"all of {root} would be packed with the game; give the game a folder of its own")
    paths = list(project.walk(root, exclude, skip))
    sizes = {path: path.stat().st_size for path in paths}
    if sum(sizes.values()) > MAX_BYTES:
        largest = max(sizes, key=sizes.__getitem__)
        raise GlcoreError(
            f"{root} holds over {MAX_BYTES // 10**9} GB, and its largest file is {largest}; "
            "leave out what the game does not need with --exclude"
        )
    return paths


def is_data(path: Path) -> bool:
    """Whether a path is a file, and not Python code."""
    return path.is_file() and path.suffix.lower() not in CODE_SUFFIXES


def gather(root: Path, entry: Path, paths: list[Path], files_read: Collection[Path]) -> Contents:
    """Every data file among `paths`, and the code that the game can reach, but not its maker's scripts."""
    code = [path for path in paths if path.is_file() and not is_data(path)]
    trees = _reachable(root, code, {entry, *(path for path in code if path in files_read)})
    nodes = [node for tree in trees.values() for node in ast.walk(tree)]
    data = [path for path in paths if is_data(path) and path != entry]
    if any(map(_loads_code, nodes)) and any(map(_names_a_script, nodes)):
        data += [path for path in trees if path != entry]
    imports = {line for node in nodes for line in _library_imports(node)}
    parents = {path.parent for path in [*data, *trees]}
    empty = [path for path in paths if path.is_dir() and path not in parents]
    return Contents(root, data, sorted(trees), empty, sorted(imports))


def unneeded_modules(chosen: Contents) -> list[str]:
    """Those that can be left out, if the game imports nothing that might use them."""
    if not (find_spec("_sha2") or find_spec("_sha256")):  # This Python has no hashes but OpenSSL's.
        return []
    own = {Path(part).stem for path in chosen.code for part in path.relative_to(chosen.root.parent).parts}
    light = (sys.stdlib_module_names | own | {"glcore", "numpy", "PIL"}) - _USE_HEAVY
    return _HEAVY if all(line.split()[1].partition(".")[0] in light for line in chosen.imports) else []


def _reachable(root: Path, code: list[Path], start: set[Path]) -> dict[Path, ast.Module]:
    """Errs on the side of taking a module: any import of its name, or of its folder's, counts."""
    trees: dict[Path, ast.Module] = {}
    names: set[str] = set()
    takes_all = False
    waiting = start
    while waiting:
        for path in waiting:
            trees[path] = ast.parse(path.read_bytes(), path)
            for node in ast.walk(trees[path]):
                names.update(_imported_names(node))
                takes_all |= _loads_code(node)
        packages = {parent / "__init__.py" for path in trees for parent in path.parents}
        waiting = {
            path
            for path in code
            if takes_all
            or path in packages
            or names.intersection(path.relative_to(root).with_suffix("").parts)
        } - trees.keys()
    return trees


def _imported_names(node: ast.AST) -> list[str]:
    match node:
        case ast.alias(name=name) | ast.ImportFrom(module=str(name)):
            return name.split(".")
    return []


def _loads_code(node: ast.AST) -> bool:
    """Whether this can run a module whose name is known only as the game runs."""
    match node:
        case ast.Name(id=name) | ast.Attribute(attr=name) | ast.alias(name=name):
            return name in _IMPORTERS
    return False


def _names_a_script(node: ast.AST) -> bool:
    """Code that is looked for as "*.py" or "boss.py" has to be there as source."""
    return isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value.endswith(".py")


def _library_imports(node: ast.AST) -> list[str]:
    match node:
        case ast.Import(names=aliases):
            return [f"import {alias.name}" for alias in aliases]
        case ast.ImportFrom(module=str(module), names=aliases, level=0) if module != "__future__":
            return [f"from {module} import {alias.name}" for alias in aliases]
    return []


def _holds_other_things(folder: Path) -> bool:
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (which does not fail if there is no home)
    return folder in (*home.parents, home, *(home / name for name in _SHARED_FOLDERS), Path(folder.anchor))
