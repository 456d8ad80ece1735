"""What surrounds a road. Each thing looks for free ground, so any course gets a park of its own."""

import numpy as np

from glcore import Canvas, Texture

from .. import art
from ..rules.course import SCREEN
from ..rules.road import WALL_PIXELS, Floats, Points, Road, pairs

_CELL_PIXELS = 6
_COLUMNS, _ROWS = (np.arange(0.0, side + 1, _CELL_PIXELS) for side in SCREEN.size)
_ROOM_ENOUGH_PIXELS = 90  # more than anything looks for
_SUNLIGHT = 0.6 + 0.8j  # the way that shadows fall
_SCALE = 1 / art.TEXELS_PER_PIXEL
_TREE_RADIUS_PIXELS = 29
_CROWN_SHADOW = "#160f4a"  # blue, as a green shadow turns blossom grey
_BRIGHT = ("#ff8fb8", "#ffd04a", "#fff8f0", "#6fc4ff", "#ff6b57")


class _Land:
    """A grid over the screen that knows how much room there is at each place."""

    def __init__(self, from_road: Floats) -> None:
        x, y = np.meshgrid(_COLUMNS, _ROWS)
        self.places: Points = x + 1j * y
        self.from_wall = from_road - (WALL_PIXELS + 6)
        self.room = self.from_wall.copy()
        # Landmarks stay clear of the screen's edges, and of the HUD in its corners.
        from_side, from_end = np.minimum(x, SCREEN.width - x), np.minimum(y, SCREEN.height - y)
        from_corner = np.maximum(from_side - 175, from_end - 130)
        self.in_view = np.minimum(np.minimum(from_side, from_end), from_corner)

    def least_room(self, places: Points) -> Floats:
        """For each row of places, the room in view at the tightest."""
        rows, columns = (np.round(axis / _CELL_PIXELS).astype(int) for axis in (places.imag, places.real))
        cells = np.ravel_multi_index((rows, columns), self.room.shape, mode="clip")
        return np.asarray(np.minimum(self.room, self.in_view - _CELL_PIXELS).take(cells).min(axis=-1))

    def claim(self, places: Points | complex, radius: float) -> None:
        """Take the ground within `radius` of these places."""
        claimed, reach = np.ravel(places), radius + _ROOM_ENOUGH_PIXELS
        rows, columns = _cells(claimed.imag.tolist(), reach), _cells(claimed.real.tolist(), reach)
        nearest = _distances(self.places[0, columns].real, self.places[rows, 0].imag, claimed)
        self.room[rows, columns] = np.minimum(self.room[rows, columns], nearest - radius)


def _cells(pixels: list[float], reach: float) -> slice:
    first, last = (min(pixels) - reach) / _CELL_PIXELS, (max(pixels) + reach) / _CELL_PIXELS
    return slice(max(int(first), 0), max(int(last), 0) + 1)


def _distances(x: Floats, y: Floats, points: Points) -> Floats:
    """From each place in a grid of these columns and rows to the nearest of the points."""
    across, down = (x - points.real[:, None]) ** 2, (y - points.imag[:, None]) ** 2
    return np.asarray(np.sqrt((across[:, None] + down[..., None]).min(axis=0)))


def _distances_by_patch(x: Floats, y: Floats, points: Points) -> Floats:
    """The same for many points, few of which can be the nearest to any one patch."""

    def patch(x: Floats, y: Floats) -> Floats:
        corner, opposite = complex(x[0], y[0]), complex(x[-1], y[-1])
        from_middle = np.abs(points - (corner + opposite) / 2)
        return _distances(x, y, points[from_middle <= from_middle.min() + abs(opposite - corner)])

    return np.block(
        [[patch(columns, rows) for columns in np.array_split(x, 9)] for rows in np.array_split(y, 6)]
    )


def paint(gfx: Canvas, road: Road, rng: np.random.Generator) -> None:
    """Draw the pits, stands, ponds, parasols, flowers and trees."""
    land = _Land(_distances_by_patch(_COLUMNS, _ROWS, road.points))
    for building in (art.PITS, art.STAND):
        _building(gfx, road, land, building, road.point(0))
    for share_of_lap in (0.3, 0.65):
        _building(gfx, road, land, art.STAND, road.point(round(share_of_lap * len(road.points))))
    for largest in (70, 44):
        _pond(gfx, land, largest, rng)
    _parasols(gfx, land, rng)
    _flowers(gfx, land, rng)
    _trees(gfx, land, rng)


def _building(gfx: Canvas, road: Road, land: _Land, image: Texture, near: tuple[float, float]) -> None:
    """Put a building behind the wall, facing the road, as near to a point as there is room."""
    width, depth = image.width * _SCALE, image.height * _SCALE
    footprint = np.add.outer(np.linspace(-0.5, 0.5, 9) * width, np.linspace(-0.5j, 0.5j, 4) * depth).ravel()
    sites = [(side, WALL_PIXELS + gap + depth / 2) for gap in (11, 17) for side in (-1, 1)]
    middles = np.concatenate([road.side(side * reach) for side, reach in sites])
    turns = np.concatenate([road.directions * -side for side, _ in sites])
    for points in footprint[[0, 3, -4, -1]], footprint:  # The corners alone rule out most sites.
        fits = land.least_room(middles[:, None] + turns[:, None] * points) > 0
        if not fits.any():
            return
        middles, turns = middles[fits], turns[fits]
    best = np.abs(middles - complex(*near)).argmin()
    middle, angle = middles[best], float(np.angle(turns[best], deg=True))
    for height in (2.5, 5, 7.5):
        shadow = middle + _SUNLIGHT * height
        gfx.draw(image, shadow.real, shadow.imag, angle, _SCALE, art.SHADOW, 0.16)
    gfx.draw(image, middle.real, middle.imag, angle, _SCALE)
    land.claim(middle + turns[best] * footprint, 9)


def _pond(gfx: Canvas, land: _Land, largest: float, rng: np.random.Generator) -> None:
    """Fill a wide clearing, if there is one, with water. The middle of the screen is preferred."""
    radii = (np.minimum(land.room, land.in_view) - 12).clip(None, largest)
    best = (radii - 0.05 * np.abs(land.places - complex(*SCREEN.center))).argmax()
    middle, radius = land.places.flat[best], radii.flat[best]
    if radius < 24:
        return
    turn = np.linspace(0, 2 * np.pi, 96, endpoint=False)
    wobble = sum(np.sin(turn * lobes + rng.uniform(0, 7)) * depth for lobes, depth in ((2, 0.13), (3, 0.1)))
    shore = np.exp(1j * turn) * radius * (0.86 + wobble)
    gfx.polygon(pairs(middle + shore * (1 + 7 / radius)), "#3c8a3c", alpha=0.6)
    gfx.polygon(pairs(middle + shore * (1 + 4.5 / radius)), "#e6cf94")
    gfx.polygon(pairs(middle + shore), "#2c8fa3")
    gfx.polygon(pairs(middle + shore * (1 - 1.2 / radius) + _SUNLIGHT * 1.2), "#62d0d2")
    for share in np.linspace(0.92, 0.3, 16):
        gfx.polygon(pairs(middle + shore * share), "#1f7fc4", alpha=0.1)

    def scatter(image: Texture, count: int, nearest: float, furthest: float, turning: float) -> None:
        chosen = shore[(np.arange(count) * 96 // count + rng.integers(0, 96 // count, count))]
        xy = middle + chosen * rng.uniform(nearest, furthest, count)
        angle, scale = rng.uniform(0, turning, count), rng.uniform(0.7, 1.15, count) * _SCALE
        gfx.draw_many(
            image, pairs(xy + _SUNLIGHT * 2), angle=angle, scale=scale, color=art.SHADOW, alpha=0.25
        )
        gfx.draw_many(image, pairs(xy), angle=angle, scale=scale)

    scatter(art.KOI, round(radius / 11), 0.25, 0.55, 360)
    scatter(art.LILY, round(radius / 10), 0.7, 0.8, 360)
    scatter(art.ROCK, round(radius / 7), 1.02, 1.1, 30)
    land.claim(middle + shore[::4] * 0.6, radius * 0.4 + 9)


def _parasols(gfx: Canvas, land: _Land, rng: np.random.Generator) -> None:
    """Groups of picnickers, with a view of the road."""
    for group in range(4):
        spots = land.places[(land.room > 20) & (land.from_wall < 34) & (land.in_view > 20)]
        if not len(spots):
            return
        middle = rng.choice(spots)
        for member in range(3):
            spots = land.places[(land.room > 10) & (np.abs(land.places - middle) < 32)]
            if len(spots):
                spot, color = rng.choice(spots), _BRIGHT[(group * 3 + member) % len(_BRIGHT)]
                shadow = spot + _SUNLIGHT * 5
                gfx.draw(art.TENT, shadow.real, shadow.imag, 0, _SCALE, art.SHADOW, 0.32)
                gfx.draw(art.TENT, spot.real, spot.imag, 0, _SCALE, color)
                land.claim(spot, 12)


def _flowers(gfx: Canvas, land: _Land, rng: np.random.Generator) -> None:
    spots = land.places[land.room > 11]
    for number, bed in enumerate(rng.permutation(spots)[:70]):
        xy = pairs(bed + rng.uniform(-9, 9, 9) + 1j * rng.uniform(-7, 7, 9))
        gfx.circles(xy + 0.6, 1.3, art.SHADOW, alpha=0.3)
        gfx.circles(xy, rng.uniform(0.8, 1.4, len(xy)), _BRIGHT[number % 3])


def _trees(gfx: Canvas, land: _Land, rng: np.random.Generator) -> None:
    """A wood that thickens away from the road, with cherries and bushes along its edge."""
    trees = []
    clear = land.room.copy()  # crowns may overlap each other, but nothing else
    cells = rng.permutation(land.room.size)[:5000]
    tries = zip(cells.tolist(), land.from_wall.take(cells).tolist(), clear.take(cells).tolist(), strict=True)
    for cell, depth, clearing in tries:
        radius = 13 + 7 * rng.random() + min(depth / 11, 13)
        if depth < 70 and rng.random() < 0.3:
            radius = 7 + 3 * rng.random()
        if clearing < radius or land.room.item(cell) < radius * 0.42:
            continue
        if rng.random() > 0.1 + (depth / 120) ** 2:
            continue
        cherry = radius > 12 and rng.random() < (0.55 if depth < 75 else 0.17)
        kinds = (4, 5) if cherry else (0, 0, 1, 1, 2, 2, 3, 3, 7, 7, 7, 6)
        kind = kinds[rng.integers(len(kinds))]
        trees.append((radius, land.places.flat[cell], kind))
        land.claim(land.places.flat[cell], radius * 0.72)

    trees.sort(key=lambda tree: tree[0])
    for radius, place, kind in trees:
        gfx.draw(art.GLOW, place.real, place.imag, 0, radius / 11, art.SHADOW, 0.5)
        if kind in (4, 5):
            fallen = place + (rng.normal(size=40) + 1j * rng.normal(size=40)) * radius * 0.75
            gfx.draw_many(
                art.PETAL, pairs(fallen), angle=rng.uniform(0, 360, 40), scale=0.11, color="#ffc9dc"
            )
    # Smallest first, each with its shadow, so that tall trees shade their neighbours.
    for radius, place, kind in trees:
        scale, shadow = radius / _TREE_RADIUS_PIXELS * _SCALE, place + _SUNLIGHT * radius * 0.38
        gfx.draw(art.TREES[kind], shadow.real, shadow.imag, 0, scale, _CROWN_SHADOW, 0.36)
        gfx.draw(art.TREES[kind], place.real, place.imag, 0, scale)
