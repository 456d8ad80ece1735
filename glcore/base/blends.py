"""The ways in which a draw can mix with what is under it."""

from typing import Literal, TypeAlias, get_args

_Name: TypeAlias = Literal["alpha", "add", "multiply", "screen", "erase", "replace"]
Blend: TypeAlias = _Name | str

BLENDS: tuple[str, ...] = get_args(_Name)


def check_blend(blend: Blend) -> str:
    """A known blend's name. It is the same object each time, so `is` can compare it."""
    if not isinstance(blend, str) or blend not in BLENDS:
        raise ValueError(f"blend is {blend!r}; use one of {', '.join(map(repr, BLENDS))}")
    return BLENDS[BLENDS.index(blend)]
