"""Refusals that the game layer shares, so that one mistake gets one message wherever it is made."""

import os
from collections.abc import Iterable
from difflib import get_close_matches
from numbers import Real
from pathlib import Path

from glcore.core.errors import GlcoreError


def in_range(name: str, value: float, lowest: float, highest: float) -> float:
    """`value` as a float, refused unless it is a number in the range."""
    if not isinstance(value, float | int | Real):
        raise TypeError(f"{name} is {value!r}; pass a number from {lowest:g} to {highest:g}")
    if not lowest <= value <= highest:
        raise ValueError(f"{name} is {value}; pass a number from {lowest:g} to {highest:g}")
    return float(value)


def did_you_mean(name: str, choices: Iterable[str]) -> str:
    """A hint to put after an unknown name, or nothing if no choice is near it."""
    return "".join(f" (did you mean {near!r}?)" for near in get_close_matches(name, choices, 1, 0.5))


def read_file(path: Path, noun: str, max_bytes: int) -> bytes:
    """The content of a user's file, which the messages call a `noun`."""
    try:
        if path.is_dir():
            raise GlcoreError(f"{path} is a folder; give the path of the {noun} itself")
        if not path.is_file():
            raise FileNotFoundError(f"there is no {noun} at {path}; check the path and the folder")
        if path.stat().st_size > max_bytes:
            raise GlcoreError(f"{path} is over the limit of {max_bytes >> 20:,} MB; split or shorten it")
        return path.read_bytes()
    except PermissionError:
        raise GlcoreError(f"{path} cannot be read; give yourself permission, or copy it") from None


def check_writable(path: Path) -> None:
    """Find out now, and not after an hour's play or filming, that a file cannot be written."""
    if path.is_dir():
        raise GlcoreError(f"cannot write {path}: it is a folder; name a file")
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    if not folder.is_dir():
        raise GlcoreError(f"cannot write {path}: {folder.name} is a file, not a folder; name another place")
    if not os.access(folder, os.W_OK):
        raise GlcoreError(f"cannot write {path}: {folder} is read-only; name another place")
