"""Paints the fingerprints example's sprite."""

from pathlib import Path

import numpy as np
from PIL import Image

from glcore.assets import FOLDER

WIDTH, HEIGHT = 80, 103
FINE = 4  # samples a pixel, each way
RIDGE_PIXELS = 4.6


def paint(folder: Path = FOLDER / "examples") -> None:
    """Write a white whorl, for the example to tint."""
    y, x = (np.mgrid[: HEIGHT * FINE, : WIDTH * FINE] + 0.5) / FINE
    x, y = x - WIDTH / 2, y - HEIGHT / 2
    # The rings are tall around the core, and flatten towards the joint.
    across, along = x - 2 + 0.1 * y + 1.2 * np.sin(y / 9), y + 7
    reach = np.hypot(across * (1 - 0.008 * along.clip(0)), along * 0.78)
    phase = 2 * np.pi * reach / RIDGE_PIXELS + np.arctan2(along, across)
    pressure = _noise(seed=1, cell=3) + 0.5 * _noise(seed=2, cell=14)
    oval = np.hypot(x / (WIDTH / 2 - 1), y / (HEIGHT / 2 - 1))
    ink = (np.sin(phase) + pressure > 2.2 * oval**14 - 0.15) & (oval < 1)
    image = Image.new("RGBA", (WIDTH, HEIGHT), "white")
    image.putalpha(Image.fromarray(ink.astype(np.uint8) * 255).reduce(FINE))
    folder.mkdir(exist_ok=True)
    image.save(folder / "fingerprint.png", optimize=True)


def _noise(seed: int, cell: int) -> np.ndarray:
    coarse = np.random.default_rng(seed).normal(0, 0.35, (HEIGHT // cell, WIDTH // cell)).astype(np.float32)
    return np.asarray(Image.fromarray(coarse).resize((WIDTH * FINE, HEIGHT * FINE), Image.Resampling.BICUBIC))
