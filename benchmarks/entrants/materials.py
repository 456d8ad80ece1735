"""What several peers need and do not bring: a packed atlas, a font, sprite objects and NumPy particles."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from font_roboto import font_files
from numpy.typing import NDArray

from glcore.cli.bench import workloads
from glcore.cli.bench.workloads import HEIGHT, IMAGE_COUNT, IMAGE_SIDE, WIDTH

FONT_FILE: str = font_files["Roboto"]
FONT_ASCENT, FONT_LINE = 0.928, 1.172  # In ems.
HALF_SIDE = IMAGE_SIDE / 2
ATLAS_REGIONS = [(1 + i * (IMAGE_SIDE + 2), 1, IMAGE_SIDE, IMAGE_SIDE) for i in range(IMAGE_COUNT)]
SILHOUETTE_REGIONS = [(x, y + IMAGE_SIDE + 2, width, height) for x, y, width, height in ATLAS_REGIONS]


def atlas() -> NDArray[np.uint8]:
    """The images in a row, each with its edge repeated so that neighbours do not bleed."""
    return np.hstack(list(np.pad(workloads.images(), ((0, 0), (1, 1), (1, 1), (0, 0)), mode="edge")))


def atlas_with_silhouettes() -> NDArray[np.uint8]:
    """The atlas, over a white copy of it: how a flash is done without a shader."""
    white = atlas()
    white[..., :3] = 255
    return np.vstack([atlas(), white])


def flipped(xy: NDArray[np.float32]) -> NDArray[np.float32]:
    """Points for a library whose y runs upward."""
    return xy * np.array((1, -1), np.float32) + np.array((0, HEIGHT), np.float32)


@dataclass(slots=True)
class Thing:
    """The cheapest sprite object that Python has, for libraries with no fast one of their own."""

    region: Any
    x: float = 0.0
    y: float = 0.0
    angle: float = 0.0


class Fountain:
    """Particles as a NumPy user would write them by hand: each one that dies is born again in its row."""

    def __init__(self, count: int) -> None:
        rng = np.random.default_rng(0)
        heading = rng.uniform(0, 2 * np.pi, count)
        speed = rng.uniform(*workloads.PARTICLE_SPEED, count)
        self._velocity = np.column_stack([speed * np.cos(heading), speed * np.sin(heading)])
        self._life = rng.uniform(*workloads.PARTICLE_LIFE_SECONDS, count)
        self._age = self._life * rng.random(count)

    def step(self) -> NDArray[np.float64]:
        """Advance one step, and give the top left corners."""
        self._age += workloads.STEP_SECONDS
        self._age[self._age > self._life] = 0
        return self._velocity * self._age[:, None] + (WIDTH / 2 - HALF_SIDE, HEIGHT / 2 - HALF_SIDE)
