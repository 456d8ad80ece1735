"""Particle systems."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from glcore.base import arrays
from glcore.base.blends import check_blend
from glcore.base.color import Color, packed
from glcore.base.steps import STEP_SECONDS, TIME_TOLERANCE
from glcore.geometry.vec2 import Vec2
from glcore.images.texture import Texture
from glcore.particles.curves import INTERVALS, ColorCurve, Curve, sample, sample_colors
from glcore.particles.pool import Pool

if TYPE_CHECKING:
    from glcore.render.canvas import Canvas

Range: TypeAlias = float | Sequence[float]

DOT_SIZE = 6
LEAST_DEFAULT_CAPACITY, MOST_DEFAULT_CAPACITY = 1000, 1_000_000
_WHITE = 0xFFFFFFFF


class Particles:
    """Particles born at (x, y): `rate` a second, and in bursts from `emit`.

    Up to `capacity` live at once: by default 1,000, or as many as `rate` and `life` call for at the start.

    Each draws its `life` (seconds), `speed` (pixels a second), `direction`, `angle` (degrees) and `spin`
    (degrees a second) from a number or a `(low, high)` range, and starts within `radius` of the emitter.
    `velocity` is an x range and a y range, added to the speed. `gravity` is an acceleration, downward or
    (x, y), and `drag` the rate at which speed decays. `alpha`, `size` (width in pixels) and `color` are
    curves over life: one value, evenly spaced keys, or a function of 0 to 1. With no texture it draws discs.

    `x`, `y`, `rate`, `life`, `speed`, `direction`, `velocity`, `radius`, `gravity`, `drag` and `blend` are
    attributes that can change at any time.
    """

    def __init__(
        self,
        texture: Texture | None = None,
        capacity: int | None = None,
        *,
        rate: float = 0,
        life: Range = 1,
        speed: Range = 0,
        direction: Range = (0, 360),
        velocity: tuple[Range, Range] = (0, 0),
        gravity: float | Sequence[float] = 0,
        drag: float = 0,
        x: float = 0,
        y: float = 0,
        radius: float = 0,
        angle: Range = 0,
        spin: Range = 0,
        alpha: Curve = 1,
        size: Curve | None = None,
        color: ColorCurve = "white",
        blend: str = "alpha",
        seed: int | np.random.Generator = 0,
    ) -> None:
        if not isinstance(texture, Texture | None):
            raise TypeError(f"texture is {texture!r}; pass a Texture, or None for discs")
        check_blend(blend)
        if not 0 <= rate < math.inf:
            raise ValueError(f"rate is {rate!r}; pass 0 or more particles a second")
        if not hasattr(velocity, "__len__") or len(velocity) != 2:
            raise ValueError(f"velocity is {velocity!r}; pass an x range and a y range")
        for name, value in [("speed", speed), ("direction", direction), *(("velocity", v) for v in velocity)]:
            _bounds(name, value)
        if min(_bounds("life", life)) < 0 or max(_bounds("life", life)) == 0:
            raise ValueError(f"life is {life!r}; a particle lives for more than 0 seconds")
        self.x, self.y, self.radius, self.rate, self.life = x, y, radius, rate, life
        self.speed, self.direction, self.velocity = speed, direction, velocity
        self.gravity, self.drag, self.blend = gravity, drag, blend
        self._texture = texture
        self._angle, self._spin = _bounds("angle", angle), _bounds("spin", spin)
        self._turns = any(self._angle + self._spin)
        self._tinted = False

        colors = sample_colors(color)
        colors[:, 3] *= sample("alpha", alpha).clip(0, 1)
        self._colors = _unless_constant(colors.round().astype(np.uint8))
        natural_size = DOT_SIZE if texture is None else texture.size[0]
        sizes = sample("size", natural_size if size is None else size).clip(0, None)
        self._scales = _unless_constant((sizes / (2 if texture is None else natural_size)).astype(np.float32))

        if capacity is None:
            stream = rate * (max(_bounds("life", life)) + STEP_SECONDS)
            capacity = math.ceil(min(max(stream, LEAST_DEFAULT_CAPACITY), MOST_DEFAULT_CAPACITY))
        # Points are complex numbers: one flat column is much faster to add to and to compact than pairs.
        columns: dict[str, Any] = {"xy": "c8", "velocity": "c8", "death": "f8", "life": "f4", "tint": "u4"}
        self._pool = Pool(capacity, **columns, **({"angle": "f4", "spin": "f4"} if self._turns else {}))
        self._rng = np.random.default_rng(seed)
        self._clock = 0.0
        self._owed = 0.0

    def __len__(self) -> int:
        return len(self._pool)

    @property
    def capacity(self) -> int:
        """The most that can live at once. Births beyond it are skipped."""
        return self._pool.capacity

    @property
    def xy(self) -> NDArray[np.float32]:
        """The living particles' positions, oldest first: a writable (n, 2) view."""
        return _pairs(self._pool.xy)

    @property
    def velocities(self) -> NDArray[np.float32]:
        """Their velocities, in pixels a second: a writable (n, 2) view."""
        return _pairs(self._pool.velocity)

    @property
    def progress(self) -> NDArray[np.float32]:
        """How far each is through its life, from 0 to 1."""
        seconds_left = (self._pool.death - self._clock).astype(np.float32)
        return np.asarray(1 - seconds_left / self._pool.life)

    def emit(
        self,
        count: ArrayLike = 1,
        x: ArrayLike | None = None,
        y: ArrayLike | None = None,
        *,
        color: Color | Sequence[Color] | None = None,
        speed: Range | None = None,
        direction: Range | None = None,
    ) -> int:
        """Add a burst, and return how many fitted. What is given applies to this burst alone.

        `color` multiplies the system's own colour. Arrays as `count`, `x` or `y` make a burst for each row,
        and `color` may then have one for each.
        """
        if isinstance(x, Vec2):  # It would pass for the x of two bursts.
            raise TypeError(f"x is {x}; pass a point as two numbers, as in emit(count, *point)")
        counts = arrays.numbers("count", count)
        xs = arrays.numbers("x", self.x if x is None else x)
        ys = arrays.numbers("y", self.y if y is None else y)
        tint = (
            _WHITE if color is None else packed(color) if arrays.is_one_color(color) else arrays.colors(color)
        )
        tints, room = np.asarray(tint, np.uint32), self.capacity - len(self)
        if counts.ndim or xs.ndim or ys.ndim or tints.ndim:
            counts, xs, ys, tints = _one_burst(counts, xs, ys, tints, room)
        total = float(counts)
        if not total >= 0:
            raise ValueError(f"count is {count!r}; emit 0 or more particles")
        self._tinted = self._tinted or (color is not None and bool((tints != _WHITE).any()))
        speed, direction = (
            self.speed if speed is None else speed,
            self.direction if direction is None else direction,
        )
        return self._spawn(np.zeros(int(min(total, room))), xs + 1j * ys, speed, direction, tints)

    def update(self, dt: float) -> None:
        """Age and move the particles, retire the dead, and add those that `rate` calls for."""
        if not 0 <= dt < math.inf:
            raise ValueError(f"dt is {dt!r}; pass 0 or more seconds")
        self._clock += dt
        if len(self._pool):
            self._pool.remove(self._pool.death <= self._clock + TIME_TOLERANCE)
            self._move(dt)
        self._owed += self.rate * dt
        births = int(self._owed + TIME_TOLERANCE)
        if births > 0 and dt:
            self._owed -= births
            # Births are spread through the step, or a fast stream would leave in visible shells.
            span = min(dt, max(_bounds("life", self.life)))
            count = min(math.ceil(births * (span / dt)), self.capacity - len(self))
            ages = np.arange(count, 0, -1) * (span / max(count, 1))
            self._spawn(ages, complex(self.x, self.y), self.speed, self.direction, _WHITE)

    def draw(self, gfx: Canvas, alpha: float = 1) -> None:
        """Draw the living particles, oldest first."""
        if not len(self._pool):
            return
        colors, scales = self._colors, self._scales
        if len(colors) > 1 or len(scales) > 1:
            samples = (self.progress * INTERVALS + 0.5).astype(np.intp)
            if len(colors) > 1:
                colors = colors.take(samples, axis=0, mode="clip")
            if len(scales) > 1:
                scales = scales.take(samples, mode="clip")
        if self._tinted:
            colors = _multiply(np.asarray(self._pool.tint), colors)
        color = colors if len(colors) > 1 else tuple(colors[0].tolist())
        scale = scales if len(scales) > 1 else float(scales[0])
        if self._texture is None:
            gfx.circles(self.xy, scale, color, alpha=alpha, blend=self.blend)
        else:
            angle = self._pool.angle if self._turns else 0
            gfx.draw_many(
                self._texture, self.xy, angle=angle, scale=scale, color=color, alpha=alpha, blend=self.blend
            )

    def clear(self) -> None:
        """Remove every particle."""
        self._pool.clear()

    def _move(self, dt: float) -> None:
        pool, gravity = self._pool, self._acceleration()
        xy, velocity = pool.xy, pool.velocity
        if self.drag:
            _pairs(velocity)[...] *= math.exp(-self.drag * dt)
        _pairs(xy)[...] += _pairs(velocity) * dt
        if gravity:
            xy += gravity * (dt * dt / 2)
            velocity += gravity * dt
        if self._turns:
            pool.angle += pool.spin * dt

    def _spawn(self, ages: NDArray[Any], origin: Any, speed: Range, direction: Range, tint: Any) -> int:
        count = len(ages)
        if not count:
            return 0

        def pick(name: str, value: Range) -> Any:
            low, high = _bounds(name, value)
            return low if low == high else low + (high - low) * self._rng.random(count)

        life = pick("life", self.life)
        velocity = pick("speed", speed) * np.exp(1j * np.radians(pick("direction", direction)))
        velocity = velocity + (pick("velocity", self.velocity[0]) + 1j * pick("velocity", self.velocity[1]))
        fall = self._acceleration() * ages
        xy = origin + (velocity + fall / 2) * ages
        if self.radius:
            xy += (
                self.radius * np.sqrt(self._rng.random(count)) * np.exp(2j * np.pi * self._rng.random(count))
            )
        turning = (
            {"angle": pick("angle", self._angle), "spin": pick("spin", self._spin)} if self._turns else {}
        )
        seconds_left = life - ages
        self._pool.add(
            xy=xy,
            velocity=velocity + fall,
            death=self._clock + seconds_left,
            life=life,
            tint=tint,
            **turning,
        )
        if seconds_left.min() <= TIME_TOLERANCE:
            count -= self._pool.remove(self._pool.death <= self._clock + TIME_TOLERANCE)
        return count

    def _acceleration(self) -> complex:
        gravity: Any = self.gravity
        return complex(*gravity) if hasattr(gravity, "__len__") else complex(0, gravity)


def _one_burst(
    counts: NDArray[Any], xs: NDArray[Any], ys: NDArray[Any], tints: NDArray[Any], room: int
) -> list[NDArray[Any]]:
    """Many bursts as one: how many of their particles fit, and the x, y and tint of each of those."""
    bursts = next((len(array) for array in (xs, ys, counts) if array.ndim), 1)
    for name, array in ("x", xs), ("y", ys), ("count", counts), ("color", tints):
        arrays.one_or_each(name, array, bursts, ())
    arrays.within("count", counts, 0, math.inf, "emit 0 or more particles")
    ends = np.minimum(np.full(bursts, np.minimum(counts * 1.0, room), np.intp).cumsum(), room)
    burst = ends.searchsorted(np.arange(ends[-1] if bursts else 0), "right")
    return [np.asarray(len(burst)), *(array.take(burst, mode="clip") for array in (xs, ys, tints))]


def _bounds(name: str, value: Any) -> tuple[float, float]:
    try:
        low, high = value if hasattr(value, "__len__") else (value, value)
        if math.isfinite(low) and math.isfinite(high):
            return low, high
    except TypeError:
        raise TypeError(f"{name} is {value!r}; pass a number or a (low, high) range") from None
    except ValueError:
        pass
    raise ValueError(f"{name} is {value!r}; pass a finite number or a (low, high) range")


def _pairs(points: NDArray[np.complex64]) -> NDArray[np.float32]:
    return points.view(np.float32).reshape(-1, 2)


def _unless_constant(table: NDArray[Any]) -> NDArray[Any]:
    """A flat curve shrinks to one sample, which spares `draw` a look-up for each particle."""
    return table[:1] if (table == table[0]).all() else table


def _multiply(tints: NDArray[np.uint32], colors: NDArray[np.uint8]) -> NDArray[np.uint8]:
    product = tints.view(np.uint8).astype(np.uint16)
    product *= (colors if len(colors) == len(tints) else colors.repeat(len(tints), axis=0)).ravel()
    product += 255  # with the shift, a division by 255 that is exact for 0 and for white
    product >>= 8
    return product.astype(np.uint8).reshape(-1, 4)
