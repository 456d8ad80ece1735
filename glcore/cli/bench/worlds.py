"""The scenes that move things in a world: sprites that collide, crowds, routes and sight."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

import glcore

from .drawing import textures
from .stopwatch import Stopwatch
from .workloads import IMAGE_SIDE, Crowd

WALL_SHARE = 0.2
WALKER_RADIUS, WALKER_STEP = 3, 1.5  # pixels, among cells of IMAGE_SIDE


def cave(side: int, wall_share: float = WALL_SHARE) -> tuple[glcore.TileMap, NDArray[np.float64]]:
    """A square map with walls at random, and the middles of its free cells, nearest its own middle first."""
    is_wall = np.random.default_rng(0).random((side, side)) < wall_share
    is_wall[side // 2] = False  # Whatever the size, the middle is not shut in.
    free = (np.argwhere(~is_wall)[:, ::-1] + 0.5) * IMAGE_SIDE
    order = np.hypot(*(free - side * IMAGE_SIDE / 2).T).argsort(kind="stable")
    return glcore.TileMap.from_array(is_wall, textures(), solid=[1]), free[order]


def hits(api: str, watch: Stopwatch, count: int) -> None:
    crowd, root, images = Crowd(count), glcore.Node(), textures()
    sprites = [root.add(glcore.Sprite(texture)) for texture in crowd.pick(images)]
    hero = glcore.Sprite(images[0], 640, 360, angle=30, scale=4)
    for frame in watch.frames():
        for sprite, x, y, angle in crowd.rows(frame, sprites):
            sprite.x, sprite.y, sprite.angle = x, y, angle
        with watch:
            glcore.collide.hits(hero, root)


def move_many(api: str, watch: Stopwatch, count: int) -> None:
    (level, free), rng = cave(2 * math.isqrt(count) + 2), np.random.default_rng(1)
    xy, heading = free[:count], rng.uniform(0, math.tau, count)
    for _ in watch.frames():
        heading += rng.normal(0, 0.3, count)
        delta = WALKER_STEP * np.column_stack([np.cos(heading), np.sin(heading)])
        with watch:
            xy = level.move_many(xy, WALKER_RADIUS, delta)


def flow(api: str, watch: Stopwatch, count: int) -> None:
    level, free = cave(math.isqrt(count))
    farthest = free[-100:]  # Asking about these makes the search cover the whole map.
    for frame in watch.frames():
        with watch:
            level.flow_to(free[frame % min(len(free), 9)]).direction(farthest)


def sight(api: str, watch: Stopwatch, count: int) -> None:
    side = math.isqrt(count)
    level, free = cave(side, min(WALL_SHARE, 2 / side))  # Sparse enough to see to the edges.
    for frame in watch.frames():
        with watch:
            level.visible_from(free[frame % min(len(free), 9)], side * IMAGE_SIDE / 2)


SCENES: dict[str, Callable[[str, Stopwatch, int], None]] = {
    "hits": hits,
    "move-many": move_many,
    "flow": flow,
    "sight": sight,
}
