"""The one mover: a box that slides among obstacles, whether they come from a map or from a list."""

import math
from typing import Any, Protocol

from glcore.collide import sweep
from glcore.collide.sweep import SKIN, Obstacle, Plane

_MOST_TURNS = 100_000  # A turn is a change of direction: one for each tile of a ramp.
_MOST_TURNS_ON_THE_SPOT = 8  # After these the box is wedged.
_ONE_WAY_DEPTH = 0.25  # how much of its height a box may be into a one-way platform and still stand on it
_ONE_WAY_FACING = -0.5  # The faces of one that block are those within 60 degrees of level.
_SIDEWAYS_COST = 1.5  # so that a box that is slightly into a ramp is lifted, rather than pushed back
_TOEHOLD = 1e-3


class Terrain(Protocol):
    """Obstacles that are too many to list. They lie in `extent`, and are fetched a `stride` at a time."""

    extent: tuple[float, float, float, float]
    stride: float

    def obstacles_in(self, left: float, top: float, right: float, bottom: float) -> list[Obstacle]:
        """At least those that reach into a box."""


class Mover:
    """A box, and the sides of it that have run into something. `ground` is the floor that it last met."""

    def __init__(
        self, x: float, y: float, width: float, height: float, max_slope: float, step: float
    ) -> None:
        self.x, self.y, self.width, self.height, self._step = x, y, width, height, step
        # A hair over, so that a slope of exactly this angle counts.
        angle = (max_slope + 1e-5) * math.pi / 180.0
        self._floor_facing, self.steepest = -math.cos(angle), math.tan(angle)
        self._walks = max_slope > 0.0
        self.left = self.right = self.ceiling = self.floor = self._drops = False
        self.ground: Plane | None = None
        self._loose: list[Obstacle] = []
        self._terrain: Terrain | None = None
        self._fetched: list[Obstacle] = []
        self._fetched_box = (0.0, 0.0, -1.0, -1.0)
        self._ignored: Any = None
        self._pressed: list[Plane] = []
        self._dx = self._dy = self._margin = 0.0

    def place_among(self, loose: list[Obstacle], terrain: Terrain | None, margin: float) -> None:
        """Give it its obstacles. The terrain is fetched with a margin, so that once is usually enough."""
        self._loose, self._terrain, self._margin = loose, terrain, margin + self._step + 0.01

    def ride(self, carrier: Any, dx: float, dy: float) -> bool:
        """Go along with a platform that has moved. False if that is no longer under the box."""
        left, top = self.x + dx - 1.0, self.y + dy
        right, bottom = left + self.width + 2.0, top + 2.0 * self.height + 1.0
        for obstacle in self._near(left, top, right, bottom):
            if obstacle.carrier is carrier and obstacle.reaches(left, top, right, bottom):
                self._ignored = carrier
                self._slide(dx, dy)
                self._ignored = self.ground = None
                self.left = self.right = self.ceiling = self.floor = False
                return True
        return False

    def move(self, dx: float, dy: float, is_riding: bool, drops: bool) -> None:
        """Get clear of what it is slightly inside, then slide, and keep to the ground if it was on it."""
        presses_down = dy > 0.0 or (is_riding and dy == 0.0)
        if drops and dy >= 0.0:
            under = self._first_hit(0.0, _TOEHOLD)
            if under is not None and under.obstacle.is_one_way:
                dy = max(dy, self.height * _ONE_WAY_DEPTH + _TOEHOLD)  # or the next move would lift it back
        self._drops = drops
        self._get_clear(dy >= 0.0)
        if presses_down and (dx != 0.0 or dy == 0.0):
            under = self._first_hit(0.0, 2.0 * SKIN)
            if under is not None and self._is_floor(under):
                self._seat(under)
                self.floor, self.ground, dy = True, under, 0.0
        self._slide(dx, dy)
        if presses_down and self.ground is not None and dx != 0.0:
            self._keep_to_ground(self.ground, dx)

    def _slide(self, dx: float, dy: float) -> None:
        """Go to the first hit, and then on along its surface with what is left of the move."""
        self._dx, self._dy = dx, dy
        for pressed in self._pressed:
            if self._dx * pressed.normal_x + self._dy * pressed.normal_y < 0.0:
                self._turn(pressed, False)
        ramp, on_the_spot = None, 0
        for _ in range(_MOST_TURNS):
            dx, dy = self._dx, self._dy
            if (dx == 0.0 and dy == 0.0) or on_the_spot > _MOST_TURNS_ON_THE_SPOT:
                return
            if ramp is not None:  # It is climbed at the full speed across, as far as its top.
                to_top = ramp.top_x - self.x - (self.width if dx > 0.0 else 0.0)
                dx = min(dx, max(to_top, 0.0)) if dx > 0.0 else max(dx, min(to_top, 0.0))
                dy = -dx * ramp.normal_x / ramp.normal_y
            hit = self._first_hit(dx, dy)
            time = 1.0 if hit is None else hit.time
            self.x, self.y = self.x + dx * time, self.y + dy * time
            self._dx, self._dy = self._dx - dx * time, self._dy * (1.0 - time)
            on_the_spot = 0 if (abs(dx) + abs(dy)) * time > SKIN else on_the_spot + 1
            was_climbing, ramp = ramp is not None, None
            if hit is not None:
                self._seat(hit)
                if not self._step_over(hit):
                    self._turn(hit, was_climbing)
                    if self._is_floor(hit) and self._dx * hit.normal_x < 0.0:
                        ramp = hit

    def _turn(self, hit: Plane, was_climbing: bool) -> None:
        """Note which side ran into a plane, and leave of the move what can go along it."""
        normal_x, normal_y = hit.normal_x, hit.normal_y
        if self._is_floor(hit):
            self.floor, self.ground, self._dy = True, hit, 0.0  # Gravity does not drag it down a ramp.
            return
        is_ceiling = normal_y >= abs(normal_x) - SKIN
        self.ceiling = self.ceiling or is_ceiling
        if was_climbing or not is_ceiling:
            facing = -self._dx if was_climbing else normal_x
            self.left, self.right = self.left or facing > 0.0, self.right or facing < 0.0
        into = self._dx * normal_x + self._dy * normal_y
        along_x, along_y = self._dx - into * normal_x, self._dy - into * normal_y
        if was_climbing or (self._walks and normal_y < 0.0 and along_y < min(self._dy, 0.0)):
            self._dx = 0.0  # What is too steep to walk on gives no lift.
        else:
            self._dx, self._dy = along_x, along_y

    def _seat(self, hit: Plane) -> None:
        """Put the box exactly against a plane that it touches, so that rounding cannot add up."""
        if hit.normal_x == 0.0:
            self.y = hit.top_y - self.height if hit.normal_y < 0.0 else hit.top_y
        elif hit.normal_y == 0.0:
            self.x = hit.top_x - self.width if hit.normal_x < 0.0 else hit.top_x
        else:
            gap = hit.gap_to(self.x, self.y, self.x + self.width, self.y + self.height)
            if abs(hit.normal_y) >= 0.5:
                self.y -= gap / hit.normal_y
            else:
                self.x -= gap / hit.normal_x

    def _step_over(self, hit: Plane) -> bool:
        """Get a toe onto a lip that is lower than `step`, as shapes drawn by hand leave between tiles."""
        if self.ground is None or self._dy != 0.0 or self._dx * hit.normal_x >= 0.0 or self._is_floor(hit):
            return False
        x, y = self.x, self.y
        rise, toe = self._step - _TOEHOLD, min(max(self._dx, -_TOEHOLD), _TOEHOLD)
        above = self._first_hit(0.0, -rise) if rise > 0.0 else None
        rise *= 1.0 if above is None else above.time
        self.y -= rise
        if rise > 0.0 and self._first_hit(toe, 0.0) is None:
            self.x += toe
            under = self._first_hit(0.0, rise)
            if under is not None and self._is_floor(under):
                self.y += rise * under.time
                self._seat(under)
                self.ground, self._dx = under, self._dx - toe
                return True
        self.x, self.y = x, y
        return False

    def _keep_to_ground(self, last: Plane, dx: float) -> None:
        """Follow a slope down. A ledge between two level floors is still a fall."""
        reach = self._step + abs(dx) * self.steepest + 2.0 * SKIN
        under = self._first_hit(0.0, reach)
        if under is not None and self._is_floor(under):
            is_downhill = last.normal_x * dx > 0.0 or under.normal_x * dx > 0.0
            if is_downhill or under.time == 0.0 or under.time * reach < self._step - _TOEHOLD:
                self.y += reach * under.time
                self._seat(under)
                self.ground = under

    def _is_floor(self, hit: Plane) -> bool:
        return hit.normal_y <= self._floor_facing

    def _get_clear(self, can_land: bool) -> None:
        """Take the shortest way out of all that it is slightly inside. If squeezed, it goes no deeper."""
        left, top, right, bottom = self.x, self.y, self.x + self.width, self.y + self.height
        shallow, deep, across, down = [], 0, [0.0], [0.0]
        for planes in self._planes_in(left, top, right, bottom):
            nearest = sweep.shallowest(planes, left, top, right, bottom)
            if nearest is None:
                continue
            up = sweep.way_out(planes, 0.0, -1.0)
            if nearest.obstacle.is_one_way:
                if can_land and up <= self.height * _ONE_WAY_DEPTH:
                    shallow.append(planes)
                    down.append(-up)
                continue
            count = len(across) + len(down)
            down += [way for way in (-up, sweep.way_out(planes, 0.0, 1.0)) if abs(way) <= self.height / 2.0]
            sideways = -sweep.way_out(planes, -1.0, 0.0), sweep.way_out(planes, 1.0, 0.0)
            across += [way for way in sideways if abs(way) <= self.width / 2.0]
            if len(across) + len(down) > count:
                shallow.append(planes)
            else:
                deep += 1
        if not shallow:
            return
        for _, dy, dx in sorted(
            [(abs(x) * _SIDEWAYS_COST + abs(y), y, x) for x in set(across) for y in set(down)]
        ):
            if self._is_clear(left + dx, top + dy, shallow, deep):
                self.x, self.y = left + dx, top + dy
                return
        for planes in shallow:
            nearest = sweep.shallowest(planes, left, top, right, bottom)
            if nearest is not None and (self._is_floor(nearest) or not nearest.obstacle.is_one_way):
                self._pressed.append(nearest)

    def _is_clear(self, left: float, top: float, shallow: list[list[Plane]], allowed: int) -> bool:
        """Whether a box there is out of what it was slightly inside, and in no more than it was deep in."""
        right, bottom = left + self.width, top + self.height
        for planes in shallow:
            if sweep.shallowest(planes, left, top, right, bottom) is not None:
                return False
        for planes in self._planes_in(left, top, right, bottom):
            nearest = sweep.shallowest(planes, left, top, right, bottom)
            if nearest is not None and not nearest.obstacle.is_one_way:
                allowed -= 1
        return allowed >= 0

    def _first_hit(self, dx: float, dy: float) -> Plane | None:
        best = self._best_hit(self._loose, dx, dy, 0.0, 1.0, None)
        return best if self._terrain is None else self._search(self._terrain, dx, dy, 0.0, 1.0, best)

    def _search(
        self, terrain: Terrain, dx: float, dy: float, start: float, end: float, best: Plane | None
    ) -> Plane | None:
        """A long path is searched a part at a time, so that its cost follows its length and not its area."""
        left, top, right, bottom = self._swept(dx, dy, start, end)
        low_x, low_y, high_x, high_y = terrain.extent
        if right < low_x or left > high_x or bottom < low_y or top > high_y:
            return best
        if best is not None and best.time < start:
            return best
        if (abs(dx) + abs(dy)) * (end - start) > terrain.stride:
            middle = (start + end) / 2.0
            return self._search(
                terrain, dx, dy, middle, end, self._search(terrain, dx, dy, start, middle, best)
            )
        return self._best_hit(self._fetch(left, top, right, bottom), dx, dy, start, end, best)

    def _best_hit(
        self, obstacles: list[Obstacle], dx: float, dy: float, start: float, end: float, best: Plane | None
    ) -> Plane | None:
        """Of hits at one time, a face goes before a corner, so that the joins in a wall never catch."""
        left, top, right, bottom = self._swept(dx, dy, start, end)
        for planes in self._planes_of(obstacles, left, top, right, bottom):
            hit = sweep.first_touch(planes, self.x, self.y, self.x + self.width, self.y + self.height, dx, dy)
            if hit is None or (hit.obstacle.is_one_way and hit.normal_y > _ONE_WAY_FACING):
                continue
            if best is not None and abs(hit.time - best.time) * (abs(dx) + abs(dy)) <= SKIN / 2.0:
                if hit.normal_y < best.normal_y if hit.is_corner == best.is_corner else best.is_corner:
                    best = hit
            elif best is None or hit.time < best.time:
                best = hit
        return best

    def _swept(self, dx: float, dy: float, start: float, end: float) -> tuple[float, float, float, float]:
        return (
            self.x + min(dx * start, dx * end) - 8.0 * SKIN,
            self.y + min(dy * start, dy * end) - 8.0 * SKIN,
            self.x + self.width + max(dx * start, dx * end) + 8.0 * SKIN,
            self.y + self.height + max(dy * start, dy * end) + 8.0 * SKIN,
        )

    def _planes_in(self, left: float, top: float, right: float, bottom: float) -> list[list[Plane]]:
        return self._planes_of(self._near(left, top, right, bottom), left, top, right, bottom)

    def _planes_of(
        self, obstacles: list[Obstacle], left: float, top: float, right: float, bottom: float
    ) -> list[list[Plane]]:
        """The planes of each convex part that can block the box within an area."""
        found = []
        for obstacle in obstacles:
            if not obstacle.reaches(left, top, right, bottom) or (self._drops and obstacle.is_one_way):
                continue
            if self._ignored is not None and obstacle.carrier is self._ignored:
                continue
            outline, x, y = obstacle.outline, obstacle.x, obstacle.y
            if not outline.is_convex and outline.holds(
                self.x + self.width / 2.0 - x, self.y + self.height / 2.0 - y
            ):
                continue  # Its edges would trap a box that is inside.
            for part in outline.parts():
                if part.reaches(left - x, top - y, right - x, bottom - y):
                    # Something must be thick, or it could not be told which side of the other it is on.
                    both_thin = part.count <= 2 and min(self.width, self.height) <= 2.0 * SKIN
                    found.append(sweep.planes_of(obstacle, part, 4.0 * SKIN if both_thin else 0.0))
        return found

    def _near(self, left: float, top: float, right: float, bottom: float) -> list[Obstacle]:
        return self._loose if self._terrain is None else self._loose + self._fetch(left, top, right, bottom)

    def _fetch(self, left: float, top: float, right: float, bottom: float) -> list[Obstacle]:
        low_x, low_y, high_x, high_y = self._fetched_box
        if self._terrain is not None and (left < low_x or top < low_y or right > high_x or bottom > high_y):
            margin = min(self._margin, self._terrain.stride / 4.0)
            self._fetched_box = left - margin, top - margin, right + margin, bottom + margin
            self._fetched = self._terrain.obstacles_in(
                left - margin, top - margin, right + margin, bottom + margin
            )
        return self._fetched
