"""Painting a course, once, into a texture: grass, road, kerbs and walls, and then the scenery."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from glcore import Canvas, Color, Texture

from .. import art
from ..rules.course import SCREEN
from ..rules.road import EDGE_PIXELS, KERB_PIXELS, WALL_PIXELS, Floats, Points, Road, blur, pairs
from . import scenery

_GRASS, _MOWN, _VERGE = "#4f9e43", "#62b44c", "#86c95a"
_ASPHALT, _SAND, _PAINT, _RED = "#565c74", "#e6cf94", "#f6f2ea", "#e8383f"
_STRIPE_PIXELS = 22
_BEND_PER_PIXEL = 1 / 135  # the curvature from which a bend has kerbs
_CORNER_PER_PIXEL = 1 / 80  # and from which it has sand and tyres


class Ground:
    """The pictures of the courses. Each takes many frames' time to paint, so the first frame paints all."""

    def __init__(self, roads: Sequence[Road]) -> None:
        self._roads = roads
        self._textures: dict[Road, Texture] = {}
        self._painted_for: tuple[Canvas, float] | None = None

    def draw(self, gfx: Canvas, road: Road, tint: Color) -> None:
        """Fill the screen with one of the roads and its park. They are painted finer for a large window."""
        ratio = gfx.pixel_size[0] / SCREEN.width
        large = ratio > 1.5 and gfx.driver.max_texture_size >= 3 * SCREEN.width
        detail = 3 if large else 2 if ratio > 1 else 1.5
        if self._painted_for != (gfx, detail):
            self._textures = {each: _painted(gfx, each, detail) for each in self._roads}
            self._painted_for = gfx, detail
        gfx.draw(self._textures[road], *SCREEN.center, scale=1 / detail, color=tint)


def _painted(gfx: Canvas, road: Road, detail: float) -> Texture:
    rng = np.random.default_rng(int(road.course.fingerprint, 16))
    # A target keeps no second copy outside the GPU.
    texture = Texture.blank(int(SCREEN.width * detail), int(SCREEN.height * detail))
    with gfx.target(texture):
        gfx.scale(detail)
        _grass(gfx, road, rng)
        _sand(gfx, road)
        _asphalt(gfx, road)
        _kerbs(gfx, road)
        _start(gfx, road)
        tiles = np.mgrid[0 : SCREEN.width : 64, 0 : SCREEN.height : 64].reshape(2, -1).T
        gfx.draw_many(art.GRAIN, tiles, size=(64, 64), anchor=(0, 0), alpha=0.055)
        _walls(gfx, road)
        scenery.paint(gfx, road, rng)
    return texture


def _grass(gfx: Canvas, road: Road, rng: np.random.Generator) -> None:
    gfx.clear(_GRASS)
    for x in range(-int(SCREEN.height) - 80, int(SCREEN.width), round(_STRIPE_PIXELS * 2 * math.sqrt(2))):
        gfx.line(x, -40, x + SCREEN.height + 80, SCREEN.height + 40, _MOWN, stroke=_STRIPE_PIXELS)
    gfx.polyline(pairs(road.points), _VERGE, stroke=2 * WALL_PIXELS, closed=True, alpha=0.42)
    gfx.draw(art.MOTTLE, *SCREEN.center, size=SCREEN.size, color="#f4ff70", alpha=0.075)
    for color in ("#2d7a3a", "#9ad862"):
        xy = rng.random((1100, 2)) * SCREEN.size
        gfx.draw_many(art.TUFT, xy, scale=rng.uniform(0.2, 0.36, len(xy)), color=color, alpha=0.55)


def _sand(gfx: Canvas, road: Road) -> None:
    """A trap on the outside of each corner."""
    for side in (-1, 1):
        share = blur(road.curvature * -side > _CORNER_PER_PIXEL, 16 / road.spacing).real
        reach = EDGE_PIXELS + (WALL_PIXELS + 2 - EDGE_PIXELS) * np.minimum(share * 1.6, 1)
        inner, outer = road.side(side * (EDGE_PIXELS - 1)), road.side(side * reach)
        for run in _runs(share > 0.02):
            outline = pairs(np.concatenate([inner[run], outer[run][::-1]]))
            gfx.polygon(outline, _SAND)
            gfx.polyline(outline, "#c2b56c", stroke=1.2)
        for furrow in (36, 40, 44):
            for run in _runs(reach > furrow + 2):
                gfx.ribbon(pairs(road.side(side * furrow)[run]), 1, "#d2b679")


def _asphalt(gfx: Canvas, road: Road) -> None:
    middle = pairs(road.points)
    gfx.polyline(middle, art.SHADOW, stroke=2 * EDGE_PIXELS + 4, closed=True, alpha=0.22)
    gfx.polyline(middle, _ASPHALT, stroke=2 * EDGE_PIXELS, closed=True)
    for side in (-1, 1):
        line = road.side(side * (EDGE_PIXELS - 2.4))
        for run in _runs(_clear(road, line, EDGE_PIXELS - 2.4)):
            gfx.ribbon(pairs(line[run]), 1.3, _PAINT, alpha=0.85)
    # Rubber lies where cars go: toward the inside of each bend.
    worn = road.side(np.tanh(blur(road.curvature, 18 / road.spacing).real * 75) * 11)
    for width in (30, 24, 18, 11):
        gfx.polyline(pairs(worn), "#14162a", stroke=width, closed=True, alpha=0.04)


def _kerbs(gfx: Canvas, road: Road) -> None:
    bends = blur(np.abs(road.curvature) > _BEND_PER_PIXEL, 10 / road.spacing).real > 0.25
    for side in (-1, 1):
        reach = KERB_PIXELS - 3.5
        line = road.side(side * reach)
        for run in _runs(bends & _clear(road, line, reach)):
            gfx.ribbon(pairs(line[run] + (0.6 + 0.8j)), 7.5, art.SHADOW, alpha=0.3)
            _banded(gfx, line[run], 6.5, 8, (_RED, _PAINT))


def _start(gfx: Canvas, road: Road) -> None:
    """The grid, and the finish line where the road enters the last checkpoint and a lap really ends."""
    course = road.course
    with gfx.push():
        gfx.translate(*course.checkpoints[-1])
        gfx.rotate(road.heading(0))
        gfx.polyline([(9, -13), (22, -13), (22, 13), (9, 13)], _PAINT, stroke=1.8, alpha=0.9)
    finish = -round(course.radius / road.spacing)
    with gfx.push():
        gfx.translate(*road.point(finish))
        gfx.rotate(road.heading(finish))
        square = EDGE_PIXELS / 5
        gfx.rect(0, -EDGE_PIXELS, 3 * square, 2 * EDGE_PIXELS, _PAINT)
        for column, row in np.ndindex(3, 10):
            if (column + row) % 2:
                gfx.rect(column * square, row * square - EDGE_PIXELS, square, square, art.INK)


def _walls(gfx: Canvas, road: Road) -> None:
    """Barriers wherever the wall is not inside another stretch's verge, and tyres outside the corners."""
    reach = WALL_PIXELS + 2.5
    for side in (-1, 1):
        line = road.side(side * reach)
        standing = _clear(road, line, reach)
        corners = blur(road.curvature * -side > _CORNER_PER_PIXEL, 12 / road.spacing).real > 0.3
        for run in _runs(standing):
            wall = line[run]
            gfx.ribbon(pairs(wall + (1.8 + 2.4j)), 6, art.SHADOW, alpha=0.36)
            gfx.ribbon(pairs(wall), 5.6, "#39456b")
            gfx.circles(pairs(wall[[0, -1]]), 2.8, "#39456b")
            _banded(gfx, wall - (0.3 + 0.4j), 3.8, 26, ("#eef1f8", "#5f8fe6"))
        for run in _runs(standing & corners):
            stacks = pairs(_spaced(line[run], 7.2))
            colors = [(_RED, _PAINT)[number // 2 % 2] for number in range(len(stacks))]
            gfx.circles(stacks + np.array([1.6, 2.2]), 4, art.SHADOW, alpha=0.3)
            gfx.draw_many(art.TYRES, stacks, scale=1 / art.TEXELS_PER_PIXEL, color=colors)


def _banded(gfx: Canvas, line: Points, width: float, band: float, colors: tuple[str, str]) -> None:
    """A line in two colours, which starts and ends on the first."""
    length = np.abs(np.diff(line)).sum()
    bands = 2 * round(length / band / 2) + 1
    points = pairs(_at(line, np.linspace(0, length, 6 * bands + 1)))
    gfx.ribbon(points, width, colors[0])
    for number in range(1, bands, 2):
        gfx.ribbon(points[6 * number : 6 * number + 7], width, colors[1])


def _spaced(line: Points, gap: float) -> Points:
    length = np.abs(np.diff(line)).sum()
    return _at(line, np.linspace(0, length, math.floor(length / gap) + 1))


def _at(line: Points, distances: Floats) -> Points:
    return np.interp(distances, np.append(0, np.abs(np.diff(line)).cumsum()), line)


def _clear(road: Road, line: Points, pixels: float) -> NDArray[np.bool_]:
    """Which points of a side line are not nearer to some other part of the road than to their own."""
    return road.distances(line) > pixels - 0.3


def _runs(chosen: NDArray[np.bool_]) -> Iterator[NDArray[np.intp]]:
    """The indices of each unbroken stretch of a loop."""
    order = np.roll(np.arange(len(chosen)), -chosen.argmin())
    if chosen.all():
        yield np.append(order, 0)
        return
    edges = np.flatnonzero(np.diff(chosen[order], append=False)) + 1
    for first, end in edges.reshape(-1, 2):
        if end - first > 2:
            yield order[first:end]
