"""A ninja battle with no waves, in which a test places its own enemies."""

import numpy as np

from glcore import Controls, Vec2
from glcore.games.ninja.rules.battle import Battle
from glcore.games.ninja.rules.blade import bind
from glcore.games.ninja.rules.missions import MISSIONS


class Dojo(Controls):
    def __init__(self, mission=0):
        super().__init__()
        bind(self.input)
        self.battle = Battle(MISSIONS[mission], np.random.default_rng(0))
        self.battle.tasks.clear()
        self.seen = []

    def place(self, kind, x=480, y=270):
        """An enemy that stands still."""
        enemy = self.battle.spawn(kind, Vec2(x, y))
        enemy.task.cancel()
        return enemy

    def step(self, count=1):
        for _ in range(count):
            self.input.advance()
            self.battle.step(self.input)
            self.seen += [happening.name for happening in self.battle.happenings]

    def step_until(self, condition, limit=1200):
        for _ in range(limit):
            if condition():
                return
            self.step()
        raise AssertionError("it never happened")

    def swipe(self, first, *points):
        self.pointer_down(*first)
        for point in points:
            self.pointer_move(*point)
            self.step()
        self.pointer_up()
        self.step(10)

    def slash(self, enemy):
        self.swipe(enemy.position - (0, 100), enemy.position + Vec2(0, 100))

    def throw(self, enemy):
        self.click(*enemy.position)
        self.step(40)
