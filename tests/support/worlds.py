"""Random shapes and maps, and slow, plain answers to compare with."""

import heapq
import math

import numpy as np

import glcore
from glcore import Rect, Vec2, collide

CELL = 8


def texture(width=CELL, height=CELL):
    return glcore.Texture(np.full((height, width, 4), 255, np.uint8))


def level_of(cells, size=(CELL, CELL)):
    """A map whose 1s are solid."""
    return glcore.TileMap.from_array(np.asarray(cells, int), [texture(*size)] * 2, solid=[1])


def maze(seed, side=14, fill=0.25):
    return np.random.default_rng(seed).random((side, side)) < fill


def walls_of(cells, size=(CELL, CELL)):
    return [Rect(column * size[0], row * size[1], *size) for row, column in np.argwhere(cells).tolist()]


def free_points(cells, rng, count, margin=0.0, size=(CELL, CELL)):
    places = np.argwhere(~np.asarray(cells, bool))[:, ::-1]
    return (
        places[rng.integers(len(places), size=count)] + rng.uniform(margin, 1 - margin, (count, 2))
    ) * size


def star(rng, x, y, reach, corners=7):
    """A polygon that is usually concave, and goes either way round."""
    angles = (np.arange(corners) + rng.uniform(0, 0.9, corners)) * 360 / corners * rng.choice([-1, 1])
    return collide.Polygon(
        [Vec2(x, y) + Vec2.from_angle(angle, reach * rng.uniform(0.3, 1)) for angle in angles]
    )


def inside(points, x, y):
    """Whether each (x, y) is in a polygon, by counting the edges to its right."""
    x0, y0 = np.asarray(points, float).T[..., None]
    x1, y1 = np.roll(x0, 1, 0), np.roll(y0, 1, 0)
    with np.errstate(divide="ignore", invalid="ignore"):
        crosses = ((y0 <= y) != (y1 <= y)) & (x < x0 + (x1 - x0) * (y - y0) / (y1 - y0))
    return crosses.sum(axis=0) % 2 == 1


def first_entry(ray, walls):
    points = [point for wall in walls if (point := collide.raycast(ray, wall)) is not None]
    return min(points, key=Vec2(*ray[:2]).distance_to, default=None)


def walking_distances(cells, goal, size=(CELL, CELL)):
    """Dijkstra's search from a (column, row), in eight directions, cutting no corner."""
    free = {(column, row) for row, column in np.argwhere(~np.asarray(cells, bool)).tolist()}
    found, queue = {}, [(0.0, goal)]
    while queue:
        cost, (x, y) = heapq.heappop(queue)
        if (x, y) not in found:
            found[x, y] = cost
            for dx, dy in np.ndindex(3, 3):
                if {(x + dx - 1, y + dy - 1), (x + dx - 1, y), (x, y + dy - 1)} <= free:
                    step = math.hypot((dx - 1) * size[0], (dy - 1) * size[1])
                    heapq.heappush(queue, (cost + step, (x + dx - 1, y + dy - 1)))
    return found
