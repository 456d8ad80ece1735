"""One stage in play."""

import numpy as np

import glcore

from .boss import Boss
from .enemies import Enemies
from .referee import Referee, Run
from .ship import Ship
from .stages import STAGES


class World:
    """Sets up the run's stage on `tasks`, which then plays it."""

    def __init__(
        self, run: Run, tasks: glcore.TaskList, input: glcore.Input, rng: np.random.Generator
    ) -> None:
        self.run = run
        self.stage = STAGES[run.stage - 1]
        self.ship = Ship(input, self.stage.guns)
        self.enemies = Enemies(self.stage.schedule, self.ship)
        self.boss = Boss(tasks, rng) if self.stage.has_boss else None
        self.referee = Referee(run, self.ship, self.enemies, self.boss)
        # Shots move before anyone fires, so that a new one first shows where it came from.
        for task in (self.ship.bolts, *self.referee.hazards, self.referee.stars, self.ship, self.enemies):
            tasks.add(task)
        if self.boss:
            tasks.add(self.boss.fight())
        tasks.add(self.referee)

    @property
    def over(self) -> bool:
        """Whether the stage has been won or lost."""
        if not self.run.lives:
            return True
        if self.boss:
            return self.boss.popped
        return self.enemies.gone and not (self.enemies.orbs.pool or self.referee.stars.pool)
