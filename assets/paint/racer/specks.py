"""White shapes for the game to tint, and the noise that roughens the ground."""

import numpy as np
from PIL import Image

from .easel import Easel, Field


def images() -> dict[str, Image.Image]:
    """The images by file name."""
    glow, puff, petal, mark, ring = Easel(16, 16), Easel(16, 16), Easel(8, 6), Easel(2, 4), Easel(112, 112, 2)
    glow.fill((1 - np.hypot(glow.x - 8, glow.y - 8) / 8).clip(0, 1) ** 1.2, "white")
    lumps = puff.disc(6.5, 6.5, 3.8) + puff.disc(10, 7.5, 3.4) + puff.disc(7.5, 10, 3.4)
    puff.fill(puff.blur(lumps, 1.1), "white")
    petal.fill(petal.shape([(0, 3), (4, 0.2), (8, 1.2), (6.4, 3), (8, 4.8), (4, 5.8)], 0.4), "white")
    mark.fill(2 - abs(mark.y - 2), "white")

    out, turn = np.hypot(ring.x - 56, ring.y - 56), np.arctan2(ring.y - 56, ring.x - 56)
    ring.fill((out < 55.5) * (0.04 + 0.36 * (out / 55.5) ** 6), "white")
    ring.fill((abs(out - 54) < 1.5) * (turn / (2 * np.pi) * 12 % 1 < 0.7), "white")
    easels = {"glow": glow, "puff": puff, "petal": petal, "mark": mark, "ring": ring}
    return {name: easel.finish() for name, easel in easels.items()} | {
        "grain": _light_and_shade(_noise(128, 128, 0.55)),
        "mottle": _light_and_shade(_noise(96, 144, 4) + 0.45 * _noise(96, 144, 1.2)),
    }


def _noise(height: int, width: int, blur: float) -> Field:
    """Noise that tiles, with a deviation of 1."""
    white = np.random.default_rng(0).normal(size=(height, width))
    frequency = np.hypot(*np.meshgrid(np.fft.fftfreq(width), np.fft.fftfreq(height)))
    noise = np.fft.ifft2(np.fft.fft2(white) * np.exp(-2 * (np.pi * blur * frequency) ** 2)).real
    return np.asarray((noise - noise.mean()) / noise.std())


def _light_and_shade(noise: Field) -> Image.Image:
    """White where the noise is above zero, and black below, more opaque further from it."""
    layers = [(noise > 0) * 255, (abs(noise) * 90).clip(0, 255)]
    return Image.fromarray(np.stack(layers, axis=-1).astype(np.uint8))
