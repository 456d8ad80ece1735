"""`move`, and what it returns."""

from collections.abc import Iterable
from typing import Any, NamedTuple, TypeAlias

from glcore.base import arguments
from glcore.base.checks import in_range
from glcore.collide.mover import Mover, Terrain
from glcore.collide.shapes import Shape, bounds
from glcore.collide.sweep import Obstacle
from glcore.geometry.rect import Rect
from glcore.geometry.shapes import Circle, Polygon, Segment
from glcore.geometry.vec2 import Vec2
from glcore.nodes.bodies import figure_of, near
from glcore.nodes.node import Node
from glcore.nodes.sprite import Sprite

Walls: TypeAlias = Iterable[Shape | Node] | Node

MAX_MOVE = 1e12
MAX_SLOPE = 50.0  # degrees: a little over the 45 that a ramp drawn by hand aims at
STEP_PER_HEIGHT = 1 / 16
_FOOTING = "_glcore_footing"


class _Sides(NamedTuple):
    rect: Rect
    left: bool
    right: bool
    ceiling: bool
    floor: bool


class Slide(_Sides):
    """Where a box ended up, and which of its sides ran into something.

    `ground` is the floor that it met: a shape, a sprite, a map's tile or object, or None.
    """

    ground: Any = None


class _Footing(NamedTuple):
    """What a box stands on, and where that was at the time."""

    carrier: Any
    origin: Vec2


class _StandingRect(Rect):
    """A rectangle that knows what it stands on, so that its next move can go along with it."""

    footing: _Footing | None = None

    def __repr__(self) -> str:
        return repr(Rect(*self))

    def __reduce__(self) -> tuple[Any, ...]:
        return Rect, tuple(self)


def move(
    rect: Iterable[float] | Sprite,
    dx: float,
    dy: float,
    walls: Walls,
    *,
    one_way: Walls = (),
    drop: bool = False,
    max_slope: float = MAX_SLOPE,
    step: float | None = None,
) -> Slide:
    """Slide a box by (dx, dy) against shapes or sprites, at any speed. A sprite given as the box is moved.

    `one_way` lists platforms that block only from above, and `drop` falls through them. Slopes of up to
    `max_slope` degrees are walked on, as are lips lower than `step`: by default a sixteenth of its height.
    """
    return move_over(None, rect, dx, dy, walls, one_way, drop, max_slope, step)


def move_over(
    terrain: Terrain | None,
    body: Iterable[float] | Sprite,
    dx: float,
    dy: float,
    walls: Walls,
    one_way: Walls,
    drop: bool,
    max_slope: float,
    step: float | None,
) -> Slide:
    """`move`, among a terrain's obstacles too."""
    box, footing = _box_of(body)
    if max_slope == 0:
        footing = None  # Seen from above, nothing is stood on.
    x, y, width, height = box
    dx, dy = arguments.number("dx", dx), arguments.number("dy", dy)
    if not (abs(x) + abs(y) + width + height + abs(dx) + abs(dy) <= MAX_MOVE and min(width, height) >= 0):
        raise ValueError(f"cannot move {box} by ({dx}, {dy}); pass finite numbers and no negative size")
    step = height * STEP_PER_HEIGHT if step is None else in_range("step", step, 0, MAX_MOVE)
    mover = Mover(x, y, width, height, in_range("max_slope", max_slope, 0, 89), step)
    carry_x, carry_y = footing.carrier.to_world() - footing.origin if footing else (0.0, 0.0)
    if not abs(carry_x) + abs(carry_y) <= MAX_MOVE:
        footing, carry_x, carry_y = None, 0.0, 0.0
    travel = (abs(dx) + abs(carry_x)) * (1 + mover.steepest) + abs(dy) + abs(carry_y)
    reach = 2 * travel + max(width, height) + step + 1
    loose = [
        Obstacle(figure_of(wall), 0.0, 0.0, is_one_way, wall, wall if isinstance(wall, Sprite) else None)
        for bodies, is_one_way in ((walls, False), (one_way, True))
        for wall in near(bodies, x - reach, y - reach, x + width + reach, y + height + reach)
        if not _is_part_of(wall, body)
    ]
    mover.place_among(loose, terrain, travel)
    is_riding = (
        footing is not None and bool(carry_x or carry_y) and mover.ride(footing.carrier, carry_x, carry_y)
    )
    mover.move(dx, dy, is_riding, bool(drop))
    return _finish(mover, body, box, footing if dy == 0 and not is_riding else None)


def _box_of(body: Any) -> tuple[Rect, _Footing | None]:
    if isinstance(body, Sprite):
        return bounds(body), vars(body).get(_FOOTING)
    try:
        if isinstance(body, Circle | Segment | Polygon):
            raise TypeError
        box = Rect(*[arguments.number("rect", value) for value in body])
    except TypeError:
        raise TypeError(f"cannot move {body!r}; pass a Rect, an (x, y, width, height), or a Sprite") from None
    return box, body.footing if isinstance(body, _StandingRect) else None


def _is_part_of(wall: Any, body: Any) -> bool:
    """Whether a wall is the thing that moves, or hangs from it."""
    while isinstance(wall, Node) and wall is not body:
        wall = wall.parent
    return wall is body


def _finish(mover: Mover, body: Any, start: Rect, footing: _Footing | None) -> Slide:
    """`footing` is kept if the box met no floor: one that is not pressed down has not left its platform."""
    ground = mover.ground and mover.ground.obstacle
    if ground:
        footing = None if ground.carrier is None else _Footing(ground.carrier, ground.carrier.to_world())
    rect = Rect(mover.x, mover.y, mover.width, mover.height)
    if footing:
        rect = _StandingRect(*rect)
        rect.footing = footing
    if isinstance(body, Sprite):
        place = body.to_world() + Vec2(mover.x - start.x, mover.y - start.y)
        body.position = place if body.parent is None else body.parent.to_local(place)
        vars(body)[_FOOTING] = footing
    slide = Slide(rect, mover.left, mover.right, mover.ceiling, mover.floor)
    slide.ground = ground.owner if ground else None
    return slide
