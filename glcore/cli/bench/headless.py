"""The scenes that need no canvas from the benchmark: collisions, and frames that are read back."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

import glcore

from .drawing import textures
from .stopwatch import Stopwatch
from .workloads import HEIGHT, WIDTH, Crowd

AREA_PER_CIRCLE = 184  # Square pixels: 5,000 circles fill 1280 x 720, and any other count is as dense.


class Paddle(glcore.Game):
    """A small game of the kind that an agent is trained on: input, a little arithmetic, a few draws."""

    def __init__(self, size: tuple[int, int] = (84, 84), balls: int = 1) -> None:
        self.size = size
        self.balls = Crowd(balls).xy(0) % size
        self.ball = textures()[0]
        self.x = 0.0

    def update(self, dt: float) -> None:
        self.x = (self.x + 200 * dt * self.input.axis("left", "right")) % self.size[0]

    def draw(self, gfx: glcore.Canvas) -> None:
        gfx.draw_many(self.ball, self.balls, angle=90 * self.time)
        gfx.rect(self.x, self.size[1] - 8, 16, 4, "white")


def collide(api: str, watch: Stopwatch, count: int) -> None:
    rng, side = np.random.default_rng(0), math.sqrt(count * AREA_PER_CIRCLE)
    for _ in watch.frames():
        shots, enemies = rng.uniform(0, side, (2, count, 2)).astype(np.float32)
        with watch:
            glcore.collide.pairs(shots, 4, enemies, 4)


def steps(api: str, watch: Stopwatch, count: int) -> None:
    with glcore.simulate(Paddle) as sim:
        sim.press("right")
        for _ in watch.frames():
            with watch:
                sim.step(count)


def frames(size: tuple[int, int], api: str, watch: Stopwatch, count: int) -> None:
    with glcore.simulate(Paddle(size, count), api=api) as sim:
        sim.press("right")
        for _ in watch.frames():
            with watch:
                sim.step()
                sim.frame()
            watch.report(sim.stats)


def translucent_frames(api: str, watch: Stopwatch, count: int) -> None:
    with glcore.offscreen(WIDTH, HEIGHT, api=api) as gfx:
        gfx.clear((40, 80, 160, 128))
        gfx.circles(Crowd(count).xy(0), 100, "gold", alpha=0.5)
        for _ in watch.frames():
            with watch:
                gfx.read()


def episodes(api: str, watch: Stopwatch, count: int) -> None:
    for _ in watch.frames():
        game = Paddle(balls=count)
        with watch, glcore.simulate(game, api=api) as sim:
            sim.frame()


SCENES: dict[str, Callable[[str, Stopwatch, int], None]] = {
    "collide": collide,
    "steps": steps,
    "frames-84": partial(frames, (84, 84)),
    "frames-720": partial(frames, (WIDTH, HEIGHT)),
    "frames-alpha": translucent_frames,
    "episodes": episodes,
}
