"""The logo, the medal and the HUD's digits."""

import numpy as np
from PIL import Image

from .easel import Easel, Field

_INK = "#171a2e"
_DIGITS = "0123456789:./"
_CELL = (22, 36)


def images() -> dict[str, Image.Image]:
    """The images by file name."""
    width, height = _CELL
    digits = Easel(width * len(_DIGITS), height, 2)
    for number, digit in enumerate(_DIGITS):
        digits.fill(digits.text(digit, (number + 0.5) * width - 0.5, 29.5, 33), "white")
    return {"digits": digits.finish(), "logo": _logo(), "medal": _medal()}


def _blossom(easel: Easel, x: float, y: float, radius: float, twist: float = 0) -> Field:
    out = np.hypot(easel.x - x, easel.y - y) / radius
    from_tip = abs(((np.arctan2(easel.x - x, y - easel.y) + twist) * 5 / (2 * np.pi) + 0.5) % 1 - 0.5) * 2
    return np.asarray(out < np.minimum(1.04 - 0.56 * from_tip**2.4, 0.84 + from_tip), float)


def _logo() -> Image.Image:
    easel = Easel(400, 190, 2)
    upper, lower = easel.text("SAKURA", 168, 82, 80), easel.text("SPRINT", 236, 150, 80)
    streaks = sum(
        easel.shape([(left + 2, y), (98 - row * 3.4, y), (96 - row * 3.4, y + 9), (left, y + 9)])
        for row, (left, y) in enumerate(((22, 96), (44, 111), (30, 126), (54, 141)))
    )
    lower = lower + streaks
    slanted = easel.x + (easel.y - 158) * 0.21
    band = np.asarray((abs(slanted - 212) < 150) & (abs(easel.y - 165) < 6), float)
    flower = _blossom(easel, 356, 50, 35, 0.3)
    plate = easel.grow(easel.grow(np.maximum(upper + lower + band, flower).clip(0, 1), 3), 4)
    plate = np.maximum(plate, easel.shape([(40, 40), (356, 40), (346, 160), (70, 160)]))
    easel.fill(easel.shift(easel.blur(plate, 2), 2, 5) * 0.55, "#06101c")
    easel.fill(plate, _INK)
    for word, top, light, deep, edge in (
        (upper, 24, "#ffffff", "#ff7fb0", "#b32d6e"),
        (lower, 92, "#fff3a6", "#ff9d2b", "#b8471c"),
    ):
        easel.fill(easel.shift(word, 0.6, 1.7) + easel.shift(word, 1.2, 3.4), edge)
        easel.fill(word, light)
        easel.fill(word * ((easel.y - top) / 66 + 0.16 * (easel.y > top + 30)).clip(0, 1), deep)
    easel.fill(band * (((slanted - 62) // 6 + (easel.y - 159) // 6) % 2), "#fff8f0")

    out, turn = np.hypot(easel.x - 356, easel.y - 50), np.arctan2(easel.y - 50, easel.x - 356)
    easel.fill(flower, "#ffe3ee")
    easel.fill(flower * (1.15 - out / 28), "#f5549a")
    easel.fill((out < 14) * (np.cos(turn * 10) > 0.75), "#fff8f0")
    for way in np.exp(2j * np.pi * np.arange(10) / 10) * 15:
        easel.fill(easel.disc(356 + way.real, 50 + way.imag, 1.7), "#ffd04a")
    easel.fill(out < 4.5, "#ffd04a")
    return easel.finish()


def _medal() -> Image.Image:
    """White, for tinting to its metal."""
    easel = Easel(72, 72, 2)
    turn = np.arctan2(easel.y - 36, easel.x - 36)
    coin = np.asarray(np.hypot(easel.x - 36, easel.y - 36) < 33.5 + 1.3 * np.cos(turn * 20), float)
    face, flower = easel.disc(36, 36, 27), _blossom(easel, 36, 37, 21)
    easel.fill(coin, "#f0f0f0")
    easel.emboss(coin, 1.4)
    easel.fill(face, "#b9b0b0")
    easel.fill(face * (1 - easel.shift(easel.blur(face, 1), 1, 1.5)) * 0.6, _INK)
    easel.fill(easel.shift(easel.blur(flower, 0.8), 1, 1.4) * 0.5, _INK)
    easel.fill(flower, "white")
    easel.emboss(flower, 1, 0.3)
    easel.fill(easel.disc(36, 37, 4), "#b9b0b0")
    return easel.finish()
