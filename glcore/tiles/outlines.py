"""The figures that tiles and objects collide as."""

from itertools import pairwise

from glcore.geometry import figure
from glcore.geometry.affine import Matrix
from glcore.geometry.figure import Figure
from glcore.tiles.objects import MapObject
from glcore.tiles.tile import Fit, Tile


def tile_outlines(tile: Tile, fit: Fit) -> list[Figure]:
    """A tile's collision shapes as it is drawn, measured from the bottom left of its box."""
    matrix = fit.matrix()
    matrix.translate(-tile.texture.width / 2, -tile.texture.height / 2)
    return [outline.under(matrix) for shape in tile.shapes for outline in object_outlines(shape)]


def object_outlines(item: MapObject) -> list[Figure]:
    """An object's figures in its layer. Points and text have none."""
    matrix = Matrix()
    matrix.translate(*item.locate(0, 0))
    matrix.rotate(item.angle)
    return [outline.under(matrix) for outline in _unturned(item)]


def _unturned(item: MapObject) -> list[Figure]:
    """Measured from its top left."""
    width, height = item.width, item.height
    if item.tile and (shapes := tile_outlines(item.tile, item.fit(item.tile.texture))):
        return [outline.moved(0, height) for outline in shapes]
    if item.shape == "polygon" and item.points:
        return [figure.polygon([float(x) for x, _ in item.points], [float(y) for _, y in item.points])]
    if item.shape == "polyline":
        return [figure.segment(*map(float, (*start, *end))) for start, end in pairwise(item.points)]
    if item.shape in ("point", "text") or not (width or height):
        return []
    x, y, half_x, half_y = width / 2, height / 2, abs(width) / 2, abs(height) / 2
    if item.shape in ("rect", "tile") or not (width and height):
        return [figure.box(x - half_x, y - half_y, x + half_x, y + half_y)]
    if half_x == half_y:
        return [figure.circle(x, y, half_x)]
    if item.shape == "ellipse":
        return [figure.oval(x, y, half_x, half_y, 1.0)]
    # A capsule is a circle with its halves pulled apart.
    radius = min(half_x, half_y)
    disc = figure.oval(0.0, 0.0, radius, radius, 1.0)
    xs = [x + along + (half_x - radius) * (1 if along > 0 else -1) for along in disc.xs]
    ys = [y + along + (half_y - radius) * (1 if along > 0 else -1) for along in disc.ys]
    return [Figure(xs, ys, 0.0, True)]
