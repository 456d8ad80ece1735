"""The car, nose to the right, with its ghost and its shadow."""

import numpy as np
from PIL import Image

from .easel import Easel, Field

_WIDTH, _HEIGHT = 40, 24
_MIDDLE = _HEIGHT / 2


def images() -> dict[str, Image.Image]:
    """The images by file name."""
    shadow = Easel(_WIDTH, _HEIGHT, 1)
    shadow.fill(shadow.blur(shadow.box(3, 3.5, 34, 17, 4), 1.1), "white")
    return {
        "car": _car("#ff4030", "#a8122a", "#fff8f0"),
        "ghost": _car("#a5ecff", "#3c9fe0", "#ffffff", glass="#2a6fb5"),
        "car-shadow": shadow.finish(),
    }


def _car(paint: str, shade: str, trim: str, glass: str = "#131b36") -> Image.Image:
    easel = Easel(_WIDTH, _HEIGHT)
    out = abs(easel.y - _MIDDLE)

    def mirrored(half: list[tuple[float, float]], rounding: float) -> Field:
        corners = [(x, _MIDDLE - y) for x, y in half] + [(x, _MIDDLE + y) for x, y in reversed(half)]
        return easel.shape(corners, rounding)

    def both(mask: Field) -> Field:
        return np.maximum(mask, mask[::-1])

    easel.fill(both(easel.box(7, 2.9, 7, 3, 1) + easel.box(26, 3.2, 6.4, 3, 1)), "#101018")
    flanks: list[tuple[float, float]]
    flanks = [(3, 6.6), (7, 8.3), (13, 8.4), (19, 7.3), (24, 7.4), (30, 8.1), (35.5, 6.7), (38.2, 3)]
    body = mirrored(flanks, 0.9)
    easel.fill(easel.grow(body, 0.55), "#1a0f1f")
    easel.fill(body, paint)
    easel.fill(body * (1 - easel.blur(body, 1.3)) * 1.4, shade)
    easel.fill(body * (abs(out - 1.2) < 0.75), trim)
    easel.fill(
        both(easel.blur(easel.disc(29.5, 6.3, 4, 0.6) + easel.disc(9.5, 6, 3.5, 0.6), 0.5)) * 0.5, "white"
    )

    easel.fill(both(easel.shape([(23.3, 4.9), (22.4, 2.9), (23.8, 2.9), (25, 4.9)], 0.25)), paint)
    cabin = mirrored([(8.6, 3.8), (13, 5.5), (24.3, 5.9), (26.6, 3.6), (27.2, 1)], 0.7)
    easel.fill(cabin, glass)
    easel.fill(cabin * (easel.x - 21.5) / 9 * (easel.y < _MIDDLE + 1 + (24 - easel.x) * 0.7), "#8fdcff")
    easel.fill(cabin * (12.5 - easel.x) / 10, "#8fdcff")
    roof = mirrored([(12.6, 3.8), (21.4, 4.3), (22.4, 1.5)], 0.5)
    pillars = easel.shape([(21, 8), (24.2, 5.9), (24.8, 6.4), (21.6, 8.6)])
    pillars += easel.shape([(13.6, 8.2), (11.6, 6.4), (9.6, 7.4), (12.8, 9)])
    easel.fill(roof + both(pillars), paint)
    easel.fill(roof * 0.14, "white")
    easel.fill(roof * (abs(out - 1.2) < 0.75), trim)

    easel.fill(both(easel.shape([(33.4, 5.7), (35.4, 6), (37, 8.8), (35, 8.2)], 0.3)), "#fffbd0")
    easel.fill(both(easel.box(29, 7.8, 2.8, 0.8, 0.4)), shade)
    wing = mirrored([(2, 8), (5.6, 8), (5.2, 2)], 0.3)
    easel.fill(easel.shift(easel.blur(wing, 0.5), 1, 0) * body * 0.6, "black")
    easel.fill(wing, glass)
    easel.fill(wing * (easel.x > 4.4) * 0.35, "white")
    easel.fill(wing * (out > 6.6), trim)
    return easel.finish()
