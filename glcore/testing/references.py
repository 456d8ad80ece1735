"""Where reference pictures live, what they are called, and which of them no test uses."""

import hashlib
import re
from collections.abc import Iterable
from pathlib import Path
from typing import TypedDict

REFERENCES_FOLDER = "frames"
FAILURES_FOLDER = "frame-failures"
LONGEST_STEM = 80
WINDOWS_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)")


class Failure(TypedDict):
    """One failed snapshot, in plain values that pytest-xdist can send between processes."""

    test: str
    reason: str
    reference: str
    picture: str


class FrameLog(TypedDict):
    """What one test's snapshots did."""

    used: list[str]
    written: list[str]
    failures: list[Failure]


def file_stem(name: str) -> str:
    """Turn a name into a file name that no other name gets, even on a disk that ignores letter case."""
    safe = re.sub(r"[^A-Za-z0-9_.\[\]-]+", "_", name).strip(".")[:LONGEST_STEM]
    if safe == name == name.lower() and not WINDOWS_DEVICES.match(name):
        return name
    if WINDOWS_DEVICES.match(safe.lower()):
        safe = f"_{safe}"
    return f"{safe}-{hashlib.sha256(name.encode(errors='surrogatepass')).hexdigest()[:8]}"


def references_folder(test_file: Path) -> Path:
    """The folder that holds the references of one test file."""
    return test_file.parent / REFERENCES_FOLDER / test_file.stem


def unused_references(passed_files: Iterable[Path], used: set[Path]) -> list[Path]:
    """List the references that are surely unused, given the test files of which every test ran and passed."""
    folders = {references_folder(file) for file in passed_files}
    for frames in {folder.parent for folder in folders}:
        # What a deleted or renamed test file left behind. Other folders here could be the user's art.
        folders.update(
            folder
            for pattern in ("test_*", "*_test")
            for folder in frames.glob(pattern)
            if not (frames.parent / f"{folder.name}.py").exists()
        )
    return sorted(path for folder in folders for path in folder.glob("*.png") if path not in used)
