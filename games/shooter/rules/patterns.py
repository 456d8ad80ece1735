"""The boss's patterns.

A pattern yields what she fires in each step: velocities, as complex numbers, and a colour. Beads that leave
one point together keep the shape that their velocities have, so a petal is fired by drawing one here.
They crowd into ropes and outlines, which leaves wide lanes however many there are.
"""

from collections.abc import Iterator
from itertools import count, repeat
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Points: TypeAlias = NDArray[np.inexact]

MAGENTA, PINK, VIOLET = range(3)
DOWN = 1j


class Volley(NamedTuple):
    """Beads of one colour that are fired together."""

    velocities: Points
    look: int


Pattern: TypeAlias = Iterator[list[Volley]]


def lotus() -> Pattern:
    """One great flower, petal within petal, which sways so that the lanes between its petals wind."""
    across = np.sin(np.linspace(-np.pi / 2, np.pi / 2, 25))
    petal = (0.76 + 0.2 * np.sqrt(1 - across**2) + 0.08 * (1 - abs(across)) ** 2) * np.exp(0.25j * across)
    for number in count():
        yield [Volley(_around(petal, 8, np.pi / 8 + 0.2 * np.sin(0.24 * number)), number % 3)]
        yield from repeat([], 26)


def comets() -> Pattern:
    """Rings of three-tailed comets, each ring swirling the other way from the last."""
    tail = np.linspace(0, 1, 18) ** 1.3
    head = 1 + 0.03 * np.exp(1j * _turns(13))
    for number in count():
        swirl = (-1) ** number
        angle = np.pi / 8 * number + 0.07 * np.sin(0.5 * number) - 0.1 * swirl
        volleys = []
        for look, droop in ((VIOLET, 0.0), (VIOLET, 0.12), (MAGENTA, 0.06)):
            volleys.append(
                Volley(_around((1 - droop * tail**1.6) * np.exp(0.22j * swirl * tail), 8, angle), look)
            )
        yield [*volleys, Volley(_around(head, 8, angle), PINK)]
        yield from repeat([], 59)


def hearts() -> Pattern:
    """Rings of hearts that swell as they fly, every other ring in the gaps of the last."""
    turn = _turns(44)
    depth = 13 * np.cos(turn) - 5 * np.cos(2 * turn) - 2 * np.cos(3 * turn) - np.cos(4 * turn)
    heart = np.sin(turn) ** 3 - 1j * depth / 16
    for number in count():
        headings = _around(np.ones(1), 8, np.pi / 8 * number + 0.12 * np.sin(0.4 * number))
        yield [Volley(np.add.outer(0.98 * headings, 0.1 * heart).ravel(), number % 3)]
        yield from repeat([], 42)


PATTERNS = (lotus, comets, hearts)


def _turns(parts: int) -> NDArray[np.floating]:
    """A full turn in equal parts, in radians."""
    return np.linspace(0, 2 * np.pi, parts, endpoint=False)


def _around(shape: Points, copies: int, angle: float) -> Points:
    """Copies of a shape all the way round, the first of them `angle` radians from straight down."""
    return np.outer(DOWN * np.exp(1j * (_turns(copies) + angle)), shape).ravel()
