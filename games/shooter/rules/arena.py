"""The playing field, and the things that fly across it in straight lines."""

import numpy as np

import glcore

WIDTH, HEIGHT = 640, 480


class Shots(glcore.Task):
    """A pool of circles of one radius, each of which flies on until it is wholly outside the field."""

    def __init__(self, capacity: int, radius: float) -> None:
        self.pool = glcore.Pool(capacity, xy=2, velocity=2, look=int)
        self.radius = radius

    def update(self, dt: float) -> None:
        """Move each shot by one step."""
        if self.pool:
            self.pool.xy += self.pool.velocity
            x, y = self.pool.xy.T
            beyond = np.maximum(abs(x - WIDTH / 2) - WIDTH / 2, abs(y - HEIGHT / 2) - HEIGHT / 2)
            self.pool.remove(beyond >= self.radius)

    def take(self, position: glcore.Vec2, radius: float) -> list[glcore.Vec2]:
        """Remove the shots that hit a circle, and return where they were."""
        if not self.pool:
            return []
        rows, _ = glcore.collide.pairs(self.pool.xy, self.radius, position, radius)
        places = [glcore.Vec2(*xy) for xy in self.pool.xy[rows].tolist()]
        if places:
            self.pool.remove(rows)
        return places
