"""Chooses between the compiled modules and their source.

A module is compiled if a .pxd file lies beside it. Compiled modules call into one another directly, so they
are used all together or not at all: only if the last build finished, and its sources are unchanged since.
"""

import os
import sys
import zlib
from collections.abc import Sequence
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path

PACKAGE = Path(__file__).parents[1]
SOURCES = {
    f"glcore.{file.parent.name}.{file.stem}": file.with_suffix(".py")
    for file in sorted(PACKAGE.glob("*/*.pxd"))
}
STAMP_NAME = f"build{EXTENSION_SUFFIXES[0]}.stamp"  # Each Python has a build of its own.


def fingerprint() -> str:
    """A checksum of all that goes into a build, which the build leaves in its stamp."""
    files = [file for source in SOURCES.values() for file in (source, source.with_suffix(".pxd"))]
    return f"{zlib.crc32(b''.join(map(Path.read_bytes, files))):08x}"


def why_uncompiled() -> str | None:
    """What rules out the compiled modules, and the way to get them; None if nothing does."""
    if os.environ.get("GLCORE_COMPILED") == "0":
        return "GLCORE_COMPILED is 0; unset it for the faster, compiled modules"
    stamp = PACKAGE / "base" / STAMP_NAME
    if not all(
        file.exists() for file in [stamp, *(s.with_suffix(EXTENSION_SUFFIXES[0]) for s in SOURCES.values())]
    ):
        return "they were not built; to draw several times as fast, install a C compiler, then glcore again"
    if stamp.read_text("ascii") != fingerprint():
        return "their source has changed since they were built; to rebuild them, install glcore again"
    return None


def choose() -> None:
    """Make imports pass over compiled modules that must not be used. A frozen program has no source."""
    if SOURCES and all(map(Path.exists, SOURCES.values())):
        sys.meta_path.insert(0, _SourceFinder(why_uncompiled()))


def describe() -> str:
    """Which is in use, in one line."""
    reasons = [
        finder.reason for finder in sys.meta_path if isinstance(finder, _SourceFinder) and finder.reason
    ]
    if not SOURCES and not any(PACKAGE.glob(f"*/*{EXTENSION_SUFFIXES[0]}")):
        reasons = ["it was when this program was packed"]
    return f"uncompiled, as {reasons[0]}" if reasons else "compiled"


class _SourceFinder:
    def __init__(self, reason: str | None) -> None:
        self.reason = reason

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if not name.startswith("glcore.") or (name in SOURCES and not self.reason):
            return None
        # A module that is no longer compiled may have left its build behind, too.
        source = PACKAGE.joinpath(*name.split(".")[1:]).with_suffix(".py")
        is_hidden = source.with_suffix(EXTENSION_SUFFIXES[0]).exists() and source.exists()
        return spec_from_file_location(name, source) if is_hidden else None
