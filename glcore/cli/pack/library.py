"""What PyInstaller cannot see that glcore needs, worked out from the package and its requirements."""

import sys
from collections.abc import Iterator
from importlib import metadata
from importlib.machinery import EXTENSION_SUFFIXES, FileFinder, SourceFileLoader
from pathlib import Path, PurePath

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from glcore.base import compiled

Collected = list[tuple[str, str]]  # PyInstaller's pairs: a file, and the bundle's folder for it

# Packed only if the game's own code imports them.
_FOR_MAKERS = ("__main__", "assets", "cli", "games", "testing")
_ALSO_FOR_GAMES = ("glcore.cli.pack.startup", "glcore.testing.simulation")
_NOT_DATA = (
    ".py",
    ".pyc",
    ".pyi",
    ".pxd",
    ".pyx",
    ".c",
    ".cpp",
    ".h",
    ".a",
    ".lib",
    ".typed",
    ".stamp",
    ".md",
)
_NOT_DATA_FOLDERS = {"..", "__pycache__", "_examples", "bin", "distutils", "docs", "f2py", "include", "tests"}


def folder_of(name: str) -> Path:
    """Where `shaders`, `assets` or `games` is: in the package once installed, and beside it in a checkout."""
    inside = compiled.PACKAGE / name
    return inside if inside.is_dir() else compiled.PACKAGE.with_name(name)


def pass_over_unusable_builds() -> None:
    """Make PyInstaller find the source of compiled modules that Python would not use either."""
    if compiled.why_uncompiled():
        for folder in {str(source.parent) for source in compiled.SOURCES.values()}:
            sys.path_importer_cache[folder] = FileFinder(folder, (SourceFileLoader, [".py"]))


def modules() -> list[str]:
    """All of the library, as its names load lazily, and the requirements' modules that only C imports."""
    ours = [
        ".".join(["glcore", *path.with_suffix("").parts]).removesuffix(".__init__")
        for path in _own_files()
        if path.suffix == ".py"
    ]
    theirs = [
        file.name.partition(".")[0]
        for file in _required_files()
        if _is_extension(file) and not file.parent.name
    ]
    return [*ours, "glcore.shaders", *_ALSO_FOR_GAMES, *theirs]


def data_files() -> Collected:
    """Shaders, tables, fonts and the shared libraries that are loaded by path."""
    ours = [path for path in _own_files() if _is_data(path)] + [PurePath("__init__.pyi")]
    return [
        *((str(compiled.PACKAGE / path), str("glcore" / path.parent)) for path in ours),
        *data_in("shaders"),
        *((str(file.locate()), str(file.parent)) for file in _required_files() if _is_data(file)),
    ]


def data_in(name: str, *left_out: str) -> Collected:
    """The data in `shaders`, `assets` or `games`, but for some of its folders."""
    folder = folder_of(name)
    paths = [path.relative_to(folder) for path in folder.rglob("*") if path.is_file()]
    return [
        (str(folder / path), str("glcore" / PurePath(name) / path.parent))
        for path in paths
        if _is_data(path) and path.parts[0] not in left_out
    ]


def _own_files() -> Iterator[Path]:
    for file in sorted(compiled.PACKAGE.rglob("*")):
        path = file.relative_to(compiled.PACKAGE)
        if file.is_file() and Path(path.parts[0]).stem not in (*_FOR_MAKERS, "shaders"):
            yield path


def _required_files() -> Iterator[metadata.PackagePath]:
    """The files of all that glcore requires, directly or not."""
    seen, waiting = set(), ["glcore"]
    while waiting:
        for requirement in map(Requirement, metadata.requires(waiting.pop()) or ()):
            name = canonicalize_name(requirement.name)
            if name not in seen and (not requirement.marker or requirement.marker.evaluate({"extra": ""})):
                seen.add(name)
                waiting.append(name)
                yield from (file for file in metadata.files(name) or () if Path(file.locate()).is_file())


def _is_extension(path: PurePath) -> bool:
    # Any shared library may end in a bare ".so". An extension's name also says which Python it is for.
    return path.name.endswith(tuple(suffix for suffix in EXTENSION_SUFFIXES if suffix != ".so")) or (
        ".cpython-" in path.name
    )


def _is_data(path: PurePath) -> bool:
    if path.suffix in _NOT_DATA or _is_extension(path) or _NOT_DATA_FOLDERS.intersection(path.parts):
        return False
    # PyInstaller follows extensions to the libraries in these folders, and takes only those in use.
    return not any(part.endswith((".dist-info", ".egg-info", ".libs", ".dylibs")) for part in path.parts[:-1])
