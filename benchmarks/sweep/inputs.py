"""The data that the sweep's cases draw, in every form that users pass it."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

import glcore
from glcore.cli.bench import drawing, workloads
from glcore.cli.bench.workloads import Crowd

Rows = list[tuple[Any, ...]]

FRESH = (
    *("new_colors", "labels", "accented", "numbers", "paragraphs"),
    *("paths", "double_paths", "listed_paths", "stars", "wave", "hill"),
)
DIM = "uniform float level; vec4 effect(vec4 color, vec2 uv) { return color * level; }"


class Inputs:
    """Each form is made on first use, which is in a warm-up frame, so making it is never timed."""

    def __init__(self, gfx: glcore.Canvas, count: int) -> None:
        self.gfx, self.count, self.frame = gfx, count, 0
        # Unseeded, or one case would find the last one's strings, colours and shapes in glcore's caches.
        self._novelty = np.random.default_rng()
        self.crowd = crowd = Crowd(count)
        self.textures = drawing.textures()
        self.texture = self.textures[0]
        self.xy, self.angle, self.index = crowd.xy(0), crowd.angle(0), crowd.image

    def advance(self, frame: int) -> None:
        """Remake, of the forms in use, those that are new on every frame."""
        self.frame = frame
        in_use = [name for name in FRESH if vars(self).pop(name, None) is not None]
        for name in in_use:
            getattr(self, name)

    @cached_property
    def rows(self) -> Rows:
        return self.crowd.rows(0, self.crowd.pick(self.textures))

    @cached_property
    def numpy_rows(self) -> Rows:
        return list(zip(self.crowd.pick(self.textures), *self.xy.T, self.angle, strict=True))

    @cached_property
    def new_colors(self) -> Rows:
        colors = self._novelty.uniform(0, 255, (self.count, 3))
        return self.crowd.rows(0, map(tuple, colors.tolist()))

    @cached_property
    def distinct(self) -> list[glcore.Texture]:
        """2,000 textures for the usual 5,000 draws, and as many more or fewer as the size asks."""
        pixels = np.random.default_rng(0).integers(0, 256, (min(self.count * 2 // 5 + 1, 20_000), 8, 8, 4))
        return [glcore.Texture(image) for image in pixels.astype(np.uint8)]

    @cached_property
    def distinct_index(self) -> NDArray[np.int64]:
        return np.arange(self.count) % len(self.distinct)

    @cached_property
    def distinct_rows(self) -> Rows:
        return self._rows_of(self.distinct)

    @cached_property
    def region_rows(self) -> Rows:
        return self._rows_of(glcore.Texture(np.hstack(list(workloads.images()))).grid(16, 1))

    @cached_property
    def crisp_rows(self) -> Rows:
        return self._rows_of([glcore.Texture(image, smooth=False) for image in workloads.images()])

    @cached_property
    def mipmapped_rows(self) -> Rows:
        return self._rows_of(glcore.Texture(np.hstack(list(workloads.images())), mipmaps=True).grid(16, 1))

    def _rows_of(self, textures: list[glcore.Texture]) -> Rows:
        return self.crowd.rows(0, (textures[i % len(textures)] for i in range(self.count)))

    @cached_property
    def doubles(self) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        return self.xy.astype(float), self.angle.astype(float)

    @cached_property
    def strided(self) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        state = np.column_stack([self.xy, self.xy, self.angle])
        return state[:, :2], state[:, 4]

    @cached_property
    def whole_xy(self) -> NDArray[np.int64]:
        return self.xy.astype(np.int64)

    @cached_property
    def wide_index(self) -> NDArray[np.int64]:
        return self.index.astype(np.int64)

    @cached_property
    def listed(self) -> list[list[float]]:
        return list(self.xy.tolist())

    @cached_property
    def rgba(self) -> NDArray[np.uint8]:
        return np.insert(self.crowd.color, 3, 200, axis=1)

    @cached_property
    def float_colors(self) -> NDArray[np.float64]:
        return self.crowd.color.astype(float)

    @cached_property
    def fractions(self) -> NDArray[np.float32]:
        return self.crowd.scale * np.float32(0.5)

    @cached_property
    def pairs(self) -> NDArray[np.float32]:
        return np.column_stack([self.fractions, self.fractions[::-1]])

    @cached_property
    def paths(self) -> list[NDArray[np.float32]]:
        return list(self.crowd.paths(int(self._novelty.integers(10**7))))

    @cached_property
    def double_paths(self) -> list[NDArray[np.float64]]:
        return [path.astype(float) for path in self.paths]

    @cached_property
    def listed_paths(self) -> list[list[tuple[float, ...]]]:
        return [list(map(tuple, path.tolist())) for path in self.paths]

    @cached_property
    def stars(self) -> list[NDArray[np.float32]]:
        """Concave outlines of as many points as a path has."""
        i = np.arange(workloads.RIBBON_POINTS)
        turns = 2 * np.pi * (i / len(i) + self._novelty.random())
        star = np.column_stack([np.cos(turns), np.sin(turns)]) * (10 + 10 * (i % 2))[:, None]
        return list((self.xy[:, None] + star).astype(np.float32))

    @cached_property
    def wave(self) -> NDArray[np.float32]:
        """One path that has all of the points, a pixel apart across."""
        along = np.arange(self.count)
        height = 360 + 200 * np.sin(along / 40 + self._novelty.random())
        return np.column_stack([along, height]).astype(np.float32)

    @cached_property
    def hill(self) -> NDArray[np.float32]:
        """The outline of the ground under the wave."""
        return np.vstack([self.wave, np.array([(self.count, 720), (0, 720)], np.float32)])

    @cached_property
    def labels(self) -> Rows:
        texts = workloads.label_texts(self.count, int(self._novelty.integers(10**7)))
        return [(text, *xy) for text, xy in zip(texts, workloads.label_places(self.count), strict=True)]

    @cached_property
    def same_labels(self) -> Rows:
        return self.labels

    @cached_property
    def accented(self) -> Rows:
        return [(text.replace("Score", "Жизнé"), x, y) for text, x, y in self.labels]

    @cached_property
    def numbers(self) -> Rows:
        return [(text.replace("Score ", "00:00."), x, y) for text, x, y in self.labels]

    @cached_property
    def paragraphs(self) -> Rows:
        """The labels' characters, ten labels to a paragraph."""
        texts = [text for text, _, _ in self.labels]
        return [(" ".join(texts[i : i + 10]), *self.labels[i][1:]) for i in range(0, self.count, 10)]

    @cached_property
    def digits(self) -> glcore.BitmapFont:
        return glcore.BitmapFont(glcore.Texture(np.hstack(list(workloads.images()[:12]))), "0123456789:.")

    @cached_property
    def shader(self) -> glcore.Shader:
        return glcore.Shader(DIM)

    @cached_property
    def layer(self) -> glcore.Texture:
        return glcore.Texture.blank(256, 256)

    @cached_property
    def picture(self) -> glcore.Picture:
        with self.gfx.record() as picture:
            self.gfx.draw_many(self.texture, self.xy[:10])
        return picture

    @cached_property
    def video(self) -> tuple[glcore.Texture, NDArray[np.uint8]]:
        """A texture of `count` pixels, and what to write to it."""
        pixels = np.full((max(1, self.count // 320), 320, 4), 200, np.uint8)
        return glcore.Texture(pixels), pixels

    @cached_property
    def level(self) -> glcore.TileMap:
        return drawing.square_map(round(self.count**0.5))

    @cached_property
    def sprites(self) -> list[glcore.Sprite]:
        return [glcore.Sprite(texture, x=x, y=y, angle=angle) for texture, x, y, angle in self.rows]

    @cached_property
    def root(self) -> glcore.Node:
        return glcore.Node()
