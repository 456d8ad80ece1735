"""Checks by pixels that the libraries all drew the same scene."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

# (block side in pixels, greatest difference). Sprites match closely. Glyphs, curves and joins are each
# library's own, and so are the particles' random numbers, so those are compared more coarsely.
SPRITES = (4, 0.06)
LIMITS = {
    "text": (16, 0.25),
    "shapes": (8, 0.12),
    "trails": (16, 0.2),
    "polygons": (16, 0.2),
    "paths": (16, 0.2),
    "particles": (80, 0.2),
    "particles-by-hand": (80, 0.2),
}


def difference(first: NDArray[np.uint8], second: NDArray[np.uint8], block: int) -> float:
    """The share of their light that two RGB pictures do not have in common: 0 is the same, 1 is none."""
    a, b = (np.asarray(Image.fromarray(picture).reduce(block), float) for picture in (first, second))
    light = np.maximum(a, b).sum()
    return float(np.abs(a - b).sum() / light) if light else 0.0


def faults(scene: str, pictures: dict[str, NDArray[np.uint8]]) -> dict[str, str]:
    """What is wrong with each library whose picture is blank, or unlike most of the others."""
    block, limit = LIMITS.get(scene, SPRITES)
    drawn = {library: picture for library, picture in pictures.items() if np.ptp(picture, axis=(0, 1)).any()}
    found = {library: "drew nothing" for library in pictures if library not in drawn}
    for library, picture in drawn.items():
        gaps = [difference(picture, other, block) for name, other in drawn.items() if name != library]
        if gaps and (gap := sorted(gaps)[(len(gaps) - 1) // 2]) > limit:
            found[library] = f"drew another picture: {gap:.0%} differs, and {limit:.0%} is allowed"
    return found
