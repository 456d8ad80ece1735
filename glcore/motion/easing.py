"""Easing curves, by name. Each takes 0 to 0 and 1 to 1."""

import math
from collections.abc import Callable
from typing import TypeAlias

from glcore.base.checks import did_you_mean

Easing: TypeAlias = Callable[[float], float]


def _bounce(t: float) -> float:
    # Parabolas of one curvature, each half as wide as the next; the last is cut at its peak.
    hops = ((0.5, 0.5), (2, 1), (5, 2), (11, 4))
    return max((half_width**2 - (11 * t - middle) ** 2) / 16 for middle, half_width in hops)


_FAMILIES: dict[str, Easing] = {
    "quad": lambda t: t * t,
    "cubic": lambda t: t * t * t,
    "sine": lambda t: 1 - math.cos(t * math.pi / 2),
    "expo": lambda t: (math.pow(1024, t) - 1) / 1023,
    "back": lambda t: t * t * (2.7 * t - 1.7),
    "elastic": lambda t: (math.pow(1024, t) - 1) / 1023 * math.cos((1 - t) * math.tau / 0.3),
    "bounce": _bounce,
}


def _variants(family: str, curve: Easing) -> dict[str, Easing]:
    return {
        f"in_{family}": curve,
        f"out_{family}": lambda t: 1 - curve(1 - t),
        f"in_out_{family}": lambda t: curve(2 * t) / 2 if t < 0.5 else 1 - curve(2 - 2 * t) / 2,
    }


EASINGS: dict[str, Easing] = {"linear": lambda t: t} | {
    name: variant for family in _FAMILIES.items() for name, variant in _variants(*family).items()
}


def easing(ease: str | Easing) -> Easing:
    """The curve of that name, or the given function itself."""
    if callable(ease):
        return ease
    if ease in EASINGS:
        return EASINGS[ease]
    hint = did_you_mean(str(ease), EASINGS)
    raise ValueError(
        f"{ease!r} is not an easing{hint}; pass a function, 'linear', "
        f"or in_, out_ or in_out_ followed by one of {', '.join(_FAMILIES)}"
    )
