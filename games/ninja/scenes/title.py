"""The title, over a battle that plays itself."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from glcore import Canvas, Controls, Label, Node, Sprite, Tween

from ...backlog import Backlog
from ..pilot import Pilot
from ..rules.battle import Battle
from ..rules.blade import AIM, bind
from ..rules.field import HEIGHT, WIDTH
from ..rules.missions import MISSIONS, RANKS
from ..sounds import song
from ..view.art import GOLD, INK, MUTED, TEXEL, frames, picture
from ..view.battle import BattleView
from ..view.signs import caption, heading, keys, menu, swash
from .background import Background

if TYPE_CHECKING:
    from ..game import Ninja

LESSONS = (
    ("lantern", "Swipe to slash", "or", "swing"),
    ("wisp", "Tap to throw", "or", "throw"),
    ("fireball", "Slash fire back", "Aim:", AIM),
)
SHOWN_MISSION = MISSIONS[1]
HEAD_START_STEPS = 240  # so that the title opens on a fight
CATCH_UP_STEPS_PER_FRAME = 40


class Title(Background):
    """The logo, the instructions, the records and the first menu."""

    game: Ninja

    def start(self) -> None:
        """Set the screen out."""
        self.audio.music(song("title"), fade=0.5)
        self._backlog = Backlog(CATCH_UP_STEPS_PER_FRAME)
        self._start_attraction()
        if not self.steps:  # Before the first frame, nothing can stutter.
            self._backlog.finish()
        rank = self.game.records.rank
        items: dict[str, Callable[[], object]] = {"Begin": partial(self.game.begin_mission, 0)}
        if 0 < rank < len(MISSIONS):
            items = {f"Continue: mission {rank + 1}": partial(self.game.begin_mission, rank)} | items
        self.menu = menu(self, items | {"Options": self.game.show_options, "Quit": self.quit}, WIDTH / 2, 387)
        self.menu.row_height = 36

        self._signs = Node()
        logo = self._signs.add(Sprite(picture("logo"), WIDTH / 2, 166, scale=0.8, alpha=0))
        self.tasks.add(Tween(logo, 0.5, "out_back", scale=0.555, alpha=1))
        self._signs.add(swash(850, 46, 200, 68))
        self._signs.add(heading(RANKS[rank], 842, 37, 21, GOLD))
        self._signs.add(caption(f"Best {self.game.records.best:,}", 842, 58, 13))
        self._hints: list[Label] = []
        for place, (name, action, *_) in enumerate(LESSONS):
            lesson = self._signs.add(Node(140 + 270 * place, HEIGHT - 39))
            lesson.add(Sprite(frames(name)[0], scale=0.45 * TEXEL if place < 2 else 0.62 * TEXEL))
            lesson.add(heading(action, 38, -9, 19, side=0))
            self._hints.append(lesson.add(caption("", 38, 13, 13, MUTED, side=0)))
        self._write_hints()

    def scene_uncovered(self) -> None:
        """The keys may have changed."""
        super().scene_uncovered()
        self._write_hints()

    def update(self, dt: float) -> None:
        """Run the battle behind, and the menu."""
        if self._battle.boss or self._battle.lost:
            self._start_attraction()
        self._backlog.add(self._attract)
        self._backlog.work()
        self.menu.update(self.input)

    def draw_field(self, gfx: Canvas) -> None:
        """Draw the title over the battle."""
        self._view.draw(gfx, self.step_fraction)
        if not self.covered:
            gfx.rect(0, HEIGHT - 70, WIDTH, 70, INK, alpha=0.94)
            self._signs.draw(gfx)
            self.menu.draw(gfx)

    def stop(self) -> None:
        """Use up the random numbers that the battle behind is due."""
        self._backlog.finish()

    def pilot(self, controls: Controls) -> None:
        """Start after a look at the title."""
        if self.age > 1:
            controls.tap("enter")

    def _write_hints(self) -> None:
        for label, (*_, opening, actions) in zip(self._hints, LESSONS, strict=True):
            ways = keys(self.input, actions)
            label.text = f"{opening} {ways}" if ways else ""

    def _start_attraction(self) -> None:
        self._battle = Battle(SHOWN_MISSION, self.rng)
        self._view = BattleView(self._battle, self.game.backdrop)
        self._controls = Controls()
        bind(self._controls.input)  # The player's own bindings may leave an action out.
        self._pilot = Pilot(self._battle, self._controls)
        self._backlog.add(partial(self._battle.step, self._controls.input), HEAD_START_STEPS)

    def _attract(self) -> None:
        self._pilot.step()
        self._controls.input.advance()
        self._battle.step(self._controls.input)
        self._view.update()
