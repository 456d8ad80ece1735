"""What the benchmark's scenes draw, as seeded data.

The race against other libraries imports this in an environment without glcore's dependencies,
so it needs NumPy only.
"""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T")

WIDTH, HEIGHT = 1280, 720
IMAGE_COUNT, IMAGE_SIDE = 16, 8
STEP_SECONDS = 1 / 60
MOVERS = 100
CAMERA_ZOOM = 0.8
LABEL_SIZE = 16
RIBBON_POINTS, RIBBON_WIDTH = 20, 6
STAR_CORNERS, CURVE_WIDTH = 10, 3
PARTICLE_LIFE_SECONDS = (0.5, 1.5)  # One second on average, so the rate is also the number alive.
PARTICLE_SPEED = (0.0, 300.0)
PARTICLE_WARM_UP_STEPS = (0.05,) * 30  # Outlasts the longest life, so deaths have caught up with births.


def images() -> NDArray[np.uint8]:
    """Sixteen RGBA images. They are lopsided, so that a wrong angle shows in the picture."""
    y, x = np.mgrid[:IMAGE_SIDE, :IMAGE_SIDE]
    hues = np.arange(IMAGE_COUNT)[:, None] / IMAGE_COUNT + (0, 1 / 3, 2 / 3)
    colors = 140 + 115 * np.cos(2 * np.pi * hues)
    pixels = np.empty((IMAGE_COUNT, IMAGE_SIDE, IMAGE_SIDE, 4), np.uint8)
    pixels[..., :3] = colors[:, None, None] * np.where(x < 3, 0.3, 1.0)[..., None]
    pixels[..., 3] = np.where((x < 3) & (y < 3), 96, 255)
    return pixels


def camera_offset(frame: int) -> tuple[int, int]:
    """The camera scales by CAMERA_ZOOM, then translates by this."""
    return 160 + frame % 16, 90


class Crowd:
    """Things spread over the screen. Each keeps its look, and moves and turns on every frame."""

    def __init__(self, count: int, seed: int = 0) -> None:
        rng = np.random.default_rng(seed)
        self.count = count
        self.image = rng.integers(IMAGE_COUNT, size=count, dtype=np.uint8)
        self.scale = rng.uniform(0.75, 1.75, count).astype(np.float32)
        self.radius = rng.uniform(4, 12, count).astype(np.float32)
        self.additive = rng.random(count) < 0.5
        palette = rng.integers(64, 256, (256, 3), dtype=np.uint8)
        self.color = palette[rng.integers(len(palette), size=count)]
        self._home = rng.uniform((16, 16), (WIDTH - 16, HEIGHT - 16), (count, 2)).astype(np.float32)
        self._sway = rng.uniform(-8, 8, (count, 2)).astype(np.float32)
        self._heading = rng.uniform(0, 180, count).astype(np.float32)

    def xy(self, frame: int) -> NDArray[np.float32]:
        """Centres, (count, 2)."""
        return self._home + self._sway * np.float32(np.sin(frame / 10))

    def angle(self, frame: int) -> NDArray[np.float32]:
        """Degrees clockwise."""
        return self._heading + np.float32(frame * 7 % 180)

    def pick(self, textures: Sequence[T]) -> list[T]:
        """The texture of each thing, given a library's own form of the sixteen images."""
        return [textures[image] for image in self.image.tolist()]

    def colors(self) -> list[tuple[int, int, int]]:
        """The tint of each thing."""
        return [(red, green, blue) for red, green, blue in self.color.tolist()]

    def rows(self, frame: int, owners: Iterable[Any], *more: Iterable[Any]) -> list[tuple[Any, ...]]:
        """(owner, x, y, angle, *more) for each thing, in plain Python numbers."""
        xs, ys = self.xy(frame).T.tolist()
        return list(zip(owners, xs, ys, self.angle(frame).tolist(), *more, strict=True))

    def paths(self, frame: int) -> NDArray[np.float32]:
        """A wavy path from each thing, (count, RIBBON_POINTS, 2)."""
        along = np.arange(RIBBON_POINTS)
        turns = np.radians(2 * self._heading)[:, None] + 0.6 * np.sin(along / 3 + frame / 10)
        steps = 8 * np.stack([np.cos(turns), np.sin(turns)], axis=-1)
        return np.array(self.xy(frame)[:, None] + steps.cumsum(axis=1), np.float32)

    def stars(self, frame: int) -> NDArray[np.float32]:
        """A concave outline around each thing, (count, STAR_CORNERS, 2)."""
        corner = np.arange(STAR_CORNERS)
        turns = np.radians(self.angle(frame))[:, None] - corner * 2 * np.pi / STAR_CORNERS
        reach = (self.radius[:, None] + 4) * (1 + corner % 2)
        return np.array(
            self.xy(frame)[:, None] + np.dstack([reach * np.cos(turns), reach * np.sin(turns)]), np.float32
        )

    def curves(self, frame: int) -> NDArray[np.float32]:
        """The four points of a cubic curve from each thing, (count, 4, 2)."""
        return np.ascontiguousarray(self.paths(frame)[:, ::6])

    def flashing(self, frame: int) -> NDArray[np.bool_]:
        """A different fifth of the things on each frame."""
        return np.asarray((np.arange(self.count) + frame) % 5 == 0)


def still_and_moving(count: int) -> tuple[Crowd, Crowd]:
    """The two parts of the static scene. All are rasterised on every frame: nobody may pre-render them."""
    movers = min(MOVERS, count)
    return Crowd(count - movers), Crowd(movers, seed=1)


def label_places(count: int) -> list[tuple[int, int]]:
    """Top left corners on a grid of 200, which further labels go over again."""
    return [(8 + i % 8 * 158, 8 + i // 8 % 25 * 28) for i in range(count)]


def label_texts(count: int, frame: int) -> list[str]:
    """Strings that do not come back, so that caching whole labels wins nothing."""
    return [f"Score {(frame * count + i) * 7919 % 10_000_000:07d}" for i in range(count)]
