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
HAND = 0.3  # the share of the way to its goal that the pointer covers in a step
CELL = 2  # the width of a column in the map of danger
MARGINS = ((2, 30.0), (9, 1.0))  # room to leave around a shot, and the cost of not leaving it

_STEPS = np.arange(1, FORESIGHT_STEPS + 1)
_OFFSETS = np.array(
    [0, *(side * far for far in (3, 6, 10, 15, 21, 28, 36, 46, 60, 80, 105, 140) for side in (-1, 1))]
)
# The pointer eases toward its goal and the ship toward the pointer. Step by step, these are the shares that
# are left of the ship's distance from the goal, and that the pointer's distance from it adds.
_SHIP_LAG = (1 - ship.FOLLOW) ** _STEPS
_HAND_LAG = ship.FOLLOW * np.convolve((1 - HAND) ** _STEPS, _SHIP_LAG / (1 - ship.FOLLOW))[:FORESIGHT_STEPS]
_URGENCY = 0.92**_STEPS


class Pilot:
    """Tries a few places for the pointer, and takes the safe one that is nearest to a target."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._steps = 0
        self._pointer = self._goal = world.ship.position.x

    def fly(self, controls: glcore.Controls, rng: np.random.Generator) -> None:
        """Play one step."""
        world = self._world
        if self._steps % THINKING_STEPS == 0:
            self._goal = self._best_goal(self._target() + rng.uniform(-3, 3))
            controls.hold(
                "fire", world.boss.fighting if world.boss else (world.enemies.pool.xy[:, 1] > IN_VIEW).any()
            )
        self._steps += 1
        self._pointer += HAND * (self._goal - self._pointer)
        controls.pointer_move(round(self._pointer, 1), world.ship.position.y)

    def _best_goal(self, target: float) -> float:
        x = self._world.ship.position.x
        goals = np.append(x + _OFFSETS, self._goal).clip(ship.LEFTMOST, ship.RIGHTMOST)
        paths = goals[:, None] + np.outer(x - goals, _SHIP_LAG) + np.outer(self._pointer - goals, _HAND_LAG)
        risk = self._danger()[_STEPS - 1, (paths / CELL).astype(int)] @ _URGENCY
        # Safety first; then the target; then a steady hand.
        cost = risk + 0.001 * abs(goals - target) + 0.00002 * (goals - self._goal) ** 2
        return float(goals[cost.argmin()])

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
