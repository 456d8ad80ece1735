"""The demo pilot. It plays by pointer alone, and so shows that sideways is enough to dodge everything."""

import numpy as np
from numpy.typing import NDArray

import glcore

from .rules import enemies, ship
from .rules.arena import WIDTH
from .rules.world import World

THINKING_STEPS = 3
FORESIGHT_STEPS = 60
IN_VIEW = 90  # it lets puffs come this far down, to be seen, before it goes for them
CELL = 2  # the width of a column in the map of danger
MARGINS = ((2, 30.0), (9, 1.0))  # room to leave around a shot, and the cost of not leaving it

_STEPS = np.arange(1, FORESIGHT_STEPS + 1)
_OFFSETS = np.array(
    [0, *(side * far for far in (3, 6, 10, 15, 21, 28, 36, 46, 60, 80, 105) for side in (-1, 1))]
)
_PROGRESS = 1 - (1 - ship.FOLLOW) ** _STEPS
_URGENCY = 0.92**_STEPS


class Pilot:
    """Tries a few places for the pointer, and takes the safe one that is nearest to a target."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._steps = 0

    def fly(self, controls: glcore.Controls, rng: np.random.Generator) -> None:
        """Play one step."""
        self._steps += 1
        if self._steps % THINKING_STEPS:
            return
        world = self._world
        x, y = world.ship.position
        goals = (x + _OFFSETS).clip(ship.LEFTMOST, ship.RIGHTMOST)
        paths = x + np.outer(goals - x, _PROGRESS)
        risk = self._danger()[_STEPS - 1, (paths / CELL).astype(int)] @ _URGENCY
        target = self._target() + rng.uniform(-3, 3)
        cost = risk + 0.001 * abs(goals - target) + 0.00001 * (goals - x) ** 2
        controls.pointer_move(goals[cost.argmin()], y)
        controls.hold(
            "fire", world.boss.fighting if world.boss else (world.enemies.pool.xy[:, 1] > IN_VIEW).any()
        )

    def _target(self) -> float:
        """The x at which to be: under the boss, ahead of the handiest puff, or under a star."""
        world = self._world
        x, y = world.ship.position
        if world.boss:
            return world.boss.position.x
        puffs, stars = world.enemies.pool, world.referee.stars.pool
        flight_steps = (y - puffs.xy[:, 1]) / ship.BOLT_SPEED
        in_range = (puffs.xy[:, 1] > IN_VIEW) & (flight_steps > 5)
        leads = (puffs.xy[:, 0] + 0.8 * flight_steps * puffs.velocity[:, 0])[in_range]
        near = abs(stars.xy[:, 1] - y + 30) < 50
        choices = [*leads, *stars.xy[near, 0]] or [*stars.xy[:1, 0]] or [WIDTH / 2]
        return float(min(choices, key=lambda choice: abs(choice - x)))

    def _danger(self) -> NDArray[np.float64]:
        """The cost of being in each column of the ship's row, at each step to come."""
        world = self._world
        row = world.ship.position.y
        columns = WIDTH // CELL
        edges = np.zeros((FORESIGHT_STEPS, columns + 1))
        threats = [(shots.pool, shots.radius) for shots in world.referee.hazards]
        for pool, radius in (*threats, (world.enemies.pool, enemies.RADIUS)):
            if not pool:
                continue
            reach = radius + ship.CORE_RADIUS + MARGINS[-1][0]
            sweep = pool.velocity[:, 1] * FORESIGHT_STEPS / 2
            near = abs(pool.xy[:, 1] + sweep - row) < abs(sweep) + reach
            xy, velocity = pool.xy[near], pool.velocity[near]
            above = row - xy[:, 1] - np.outer(_STEPS, velocity[:, 1])
            for margin, cost in MARGINS:
                clearance = radius + ship.CORE_RADIUS + margin
                when, which = np.nonzero(abs(above) < clearance)
                middle = xy[which, 0] + _STEPS[when] * velocity[which, 0]
                half_chord = np.sqrt(clearance**2 - above[when, which] ** 2)
                for side in (-1, 1):
                    column = np.rint((middle + side * half_chord) / CELL).clip(0, columns).astype(int)
                    np.add.at(edges, (when, column), -side * cost)
        return edges.cumsum(axis=1)
