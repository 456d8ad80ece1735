"""What stands beside the road, seen from above. The front of each faces down."""

import numpy as np
from PIL import Image

from .easel import Easel

_SHIRTS = ("#f5352f", "#fff8f0", "#ffd04a", "#4aa8ff", "#ff8fb8", "#6ff0b4", "#ff8a3d", "#fff8f0")
_HAIR = ("#2a1c1c", "#2a1c1c", "#5b3622", "#e6b98c", "#f0cf7a")


def images() -> dict[str, Image.Image]:
    """The images by file name."""
    return {"stand": _stand(), "pits": _pits(), "tent": _tent(), "tyres": _tyres()}


def _stand() -> Image.Image:
    rng = np.random.default_rng(1)
    easel = Easel(104, 46)
    easel.fill(easel.box(1, 2, 102, 43, 1.5), "#d9dbe4")
    shirts, heads = np.zeros((len(_SHIRTS), *easel.x.shape)), np.zeros((len(_HAIR), *easel.x.shape))
    for left in (3.5, 37, 70.5):
        for top in np.arange(5) * 5.4 + 15:
            easel.fill(easel.box(left, top, 30, 5.4), "#46548f")
            easel.fill(easel.box(left, top + 4.2, 30, 1.2), "#272e57")
            for x in left + 2.2 + np.flatnonzero(rng.random(7) < 0.88) * 4.27:
                y = top + 2.3 + rng.uniform(-0.4, 0.4)
                shirts[rng.integers(len(shirts))] += easel.disc(x, y, 2, 1.5)
                heads[rng.integers(len(heads))] += easel.disc(x, y + 0.3, 1)
    for mask, color in zip([*shirts, *heads], _SHIRTS + _HAIR, strict=True):
        easel.fill(mask, color)
    easel.fill(easel.box(1, 42.4, 102, 2.6), "#fff8f0")
    easel.fill(easel.box(1, 42.4, 102, 2.6) * (easel.x // 13 % 2), "#e8408a")

    scallops = np.hypot(easel.x % 8 - 4, (easel.y - 14) * 1.5) < 4
    awning = np.maximum(easel.box(0, 0, 104, 14), scallops)
    easel.fill(easel.shift(easel.blur(awning, 1), 0, 2.5) * easel.box(1, 2, 102, 43) * 0.55, "#141030")
    easel.fill(awning, "#fff8f0")
    easel.fill(awning * (easel.x // 8 % 2 == 0), "#ee3f4a")
    easel.fill(awning * (easel.y < 5) * 0.2, "#141030")
    easel.fill(awning * (easel.y - 10) / 28, "#141030")
    return easel.finish()


def _pits() -> Image.Image:
    easel = Easel(116, 54)
    easel.fill(easel.box(0, 6, 116, 48, 3), "#c3c6d1")
    easel.fill(easel.box(1.5, 6, 113, 46.5, 2), "#737a90")
    for bay, color in enumerate(("#4aa8ff", "#ffd04a", None, "#6ff0b4", "#fff8f0")):
        x = 14 + bay * 22
        easel.fill(easel.box(x - 9.5, 18, 19, 32.5) - easel.box(x - 8.7, 18, 17.4, 31.7), "#e9e2c4")
        if color:
            body = easel.box(x - 6, 22, 12, 26, 4)
            easel.fill(easel.shift(easel.blur(body, 0.8), 1, 1) * 0.6, "#141030")
            easel.fill(body, color)
            easel.emboss(body, 0.8, 0.4)
            easel.fill(easel.box(x - 4.6, 27, 9.2, 14.5, 2.6), "#1b2547")
            easel.fill(easel.box(x - 3.8, 29.8, 7.6, 7.6, 1.2), color)
    roof = easel.box(2, 0, 112, 26, 1.5)
    easel.fill(easel.shift(easel.blur(roof, 1), 0, 2.5) * (easel.y > 20) * 0.6, "#141030")
    easel.fill(roof, "#4c63b0")
    easel.fill(roof * (easel.x % 3.5 < 0.9) * 0.35, "#171a4e")
    easel.fill(roof * (easel.y % 4.3 < 0.6) * 0.2, "#171a4e")
    hips = np.minimum(easel.x - 2, 114 - easel.x) < 13 - abs(easel.y - 13)
    ends = np.minimum(easel.x - 2, 114 - easel.x) < np.minimum(easel.y, 26 - easel.y)
    easel.fill(roof * (easel.y > 13) * ~hips * 0.2, "white")
    easel.fill(roof * ends * 0.22, "#141030")
    easel.fill(easel.box(14, 11.8, 88, 2.4, 1.2), "#e6e9f5")
    easel.fill(easel.box(2, 24.6, 112, 1.4), "#ffd04a")
    return easel.finish()


def _tent() -> Image.Image:
    """A white parasol, for tinting."""
    easel = Easel(20, 20)
    turn = np.arctan2(easel.y - 10, easel.x - 10)
    cloth = easel.shape([(10 + 9.8 * np.cos(a), 10 + 9.8 * np.sin(a)) for a in np.arange(8) * np.pi / 4])
    panel = (turn // (np.pi / 4) + 0.5) * np.pi / 4
    easel.fill(cloth, "white")
    easel.fill(cloth * (0.17 + 0.17 * np.cos(panel - np.pi / 4)), "#302050")
    easel.fill(cloth * (turn // (np.pi / 4) % 2) * 0.1, "#302050")
    easel.fill(easel.disc(10, 10, 1.1), "#5a4a60")
    return easel.finish()


def _tyres() -> Image.Image:
    """A white stack, for tinting."""
    easel = Easel(8, 8)
    ring = easel.disc(4, 4, 3.5) - easel.disc(4, 4, 1.5)
    easel.fill(easel.disc(4, 4, 3.95), "#20202c")
    easel.fill(ring, "white")
    easel.emboss(ring, 0.5, 0.4)
    return easel.finish()
