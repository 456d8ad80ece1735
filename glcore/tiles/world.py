"""The side of a map that things move in: walls, rays, sight and routes."""

import math
from collections.abc import Iterable
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from glcore.base import arguments, arrays
from glcore.base.errors import GlcoreError
from glcore.collide.moving import MAX_MOVE, MAX_SLOPE, Slide, Walls, move_over
from glcore.geometry.affine import Box
from glcore.geometry.vec2 import Point, Vec2
from glcore.nodes.sprite import Sprite
from glcore.tiles import crowds, rays, routes, sight
from glcore.tiles.cells import MAX_CELLS, Span, union
from glcore.tiles.grids import Grid
from glcore.tiles.layers import Layer, TileLayer
from glcore.tiles.mark_bits import FULL, SHAPED
from glcore.tiles.marking import Marker
from glcore.tiles.marks import Marks
from glcore.tiles.routes import Flow
from glcore.tiles.solids import Solids
from glcore.tiles.tileset import Tilesets

MOST_REPAINTS = 256  # After more changes than this, the marks are painted afresh.


class World:
    """The base of `TileMap`. What it works out about the layers is kept, and follows their changes."""

    def __init__(
        self, title: str, grid: Grid, tilesets: Tilesets, layers: list[Layer], size: tuple[int, int] | None
    ) -> None:
        self.layers = layers
        self._title, self._grid, self._tilesets = title, grid, tilesets
        self._finite_span = size and (0, 0, *size)
        self._tile_layers = [layer for layer in layers if isinstance(layer, TileLayer)]
        self._solids: Solids | None = None
        self._marker: Marker | None = None
        self._changes: list[Box] = []
        self._solid_grid: tuple[Marks, int, NDArray[np.bool_]] | None = None

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_solids": None, "_marker": None, "_changes": [], "_solid_grid": None}

    def move(
        self,
        rect: Iterable[float] | Sprite,
        dx: float,
        dy: float,
        walls: Walls = (),
        *,
        one_way: Walls = (),
        drop: bool = False,
        max_slope: float = MAX_SLOPE,
        step: float | None = None,
    ) -> Slide:
        """Slide a box by (dx, dy) against what is solid, at any speed. The rest is as for `collide.move`.

        The result holds the new `rect`, and says which sides hit: `left`, `right`, `ceiling`, `floor`.
        """
        solids = self._current_solids()
        if walls == () and one_way == () and not (solids.exist() or self._tilesets.any_solid()):
            raise GlcoreError(
                f"nothing in {self._title} is solid; name a layer, as in TileMap(path, solid='walls'), "
                "give a layer or tiles a true property named solid in Tiled, or pass from_array solid=[...]"
            )
        return move_over(solids, rect, dx, dy, walls, one_way, drop, max_slope, step)

    def move_many(self, xy: ArrayLike, radius: ArrayLike, delta: ArrayLike) -> NDArray[np.float64]:
        """Where circles end up, sliding along what is solid. `radius` and `delta` are one or one each."""
        points, shape = routes.rows_of("xy", xy)
        radii, deltas = np.empty(len(points)), np.empty_like(points)
        radii[:] = arrays.one_or_each("radius", radius, len(points), ())
        deltas[:] = arrays.one_or_each("delta", delta if len(points) else (0, 0), len(points), (2,))
        views: list[Any] = [points.ravel().data, radii.data, deltas.ravel().data]
        crowds.slide_all(self._marks(), *views)
        return points.reshape(shape)

    @property
    def solid_grid(self) -> NDArray[np.bool_]:
        """Whether any of each cell is solid, by [row, column] from the top left of `bounds`. Read-only."""
        marks = self._marks()
        if self._solid_grid is None or self._solid_grid[:2] != (marks, marks.version):
            grid = marks.inner & (FULL | SHAPED) != 0
            grid.flags.writeable = False
            self._solid_grid = marks, marks.version, grid
        return self._solid_grid[2]

    def raycast(self, segment: Iterable[float]) -> Vec2 | None:
        """The first solid point along (x1, y1, x2, y2), or None."""
        try:
            x1, y1, x2, y2 = segment
        except (TypeError, ValueError):
            raise TypeError(f"{segment!r} is not a segment; pass (x1, y1, x2, y2)") from None
        (x1, y1), (x2, y2) = _place("the start", (x1, y1)), _place("the end", (x2, y2))
        marks = self._marks()
        fraction = -1 if math.isnan(x1 + y1 + x2 + y2) else rays.cast(marks, x1, y1, x2, y2)
        if fraction < 0:
            return None
        # Rounded, so that a hit on a cell's side is exactly on it.
        return Vec2(round(x1 + (x2 - x1) * fraction, 9), round(y1 + (y2 - y1) * fraction, 9))

    def visible_from(self, point: Point, reach: float) -> NDArray[np.float64]:
        """The (n, 2) outline of what can be seen within `reach` pixels. It is empty from inside a wall."""
        (x, y), reach, marks = _place("point", point), arguments.length("reach", reach), self._marks()
        if reach > MAX_MOVE:  # Anything past the far corner of the map will do.
            across, down = marks.columns * marks.width, marks.rows * marks.height
            reach = 2 * (abs(x - marks.left) + abs(y - marks.top) + across + down)
        corners = [] if math.isnan(x + y) else sight.outline(marks, x, y, reach)
        return np.array(corners).reshape(-1, 2).round(9)

    def route(self, start: Point, goal: Point) -> list[Vec2] | None:
        """The points to walk through after `start`, ending at `goal`; None if there is no way."""
        return routes.route(self._marks(), Vec2(*_place("start", start)), Vec2(*_place("goal", goal)))

    def flow_to(self, goal: Point) -> Flow:
        """The way to `goal` from everywhere, for a crowd: `level.flow_to(goal).direction(xy)`."""
        self._current_solids()
        return Flow(self._marks, Vec2(*_place("goal", goal)))

    def _span(self) -> Span:
        filled = (layer.cells.span for layer in self._tile_layers if layer.cells.blocks)
        return self._finite_span or reduce(union, filled, (0, 0, 0, 0))

    def _current_solids(self) -> Solids:
        if self._solids is None:
            self._grid.check_orthogonal(self._title)
            self._solids = Solids(self.layers, self._grid.cell_size)
        changes = self._solids.refresh()
        if changes is None or len(self._changes) + len(changes) > MOST_REPAINTS:
            self._marker, self._changes = None, []
        else:
            self._changes += changes
        return self._solids

    def _marks(self) -> Marks:
        solids, span = self._current_solids(), self._span()
        if self._marker is None or self._marker.marks.span != span:
            if (span[2] - span[0]) * (span[3] - span[1]) > MAX_CELLS:
                raise GlcoreError(
                    f"{self._title} spans {span[2] - span[0]:,} x {span[3] - span[1]:,} cells; crowds, rays, "
                    f"sight and routes work on up to {MAX_CELLS:,}, so bring its parts together or split it"
                )
            self._marker, self._changes = Marker(solids, span, self._grid.cell_size), []
        while self._changes:
            self._marker.repaint(self._changes.pop())
        return self._marker.marks


def _place(name: str, point: Point) -> tuple[float, float]:
    x, y = arguments.pair(name, point)
    if abs(x) > MAX_MOVE or abs(y) > MAX_MOVE:
        raise ValueError(f"{name} is ({x}, {y}); pass finite numbers, of at most {MAX_MOVE:g}")
    return x, y
