"""Refusals that every layer shares, so that one mistake gets one message wherever it is made."""

from collections.abc import Iterable
from difflib import get_close_matches
from numbers import Real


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
