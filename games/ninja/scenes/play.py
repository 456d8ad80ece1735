"""A mission being played, and its pause."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from glcore import Canvas, Controls, Scene, events

from ..pilot import Pilot
from ..rules.battle import Battle
from ..rules.field import FIELD, WIDTH
from ..rules.missions import MISSIONS
from ..sounds import song, sound_battle
from ..view.art import GOLD, INK, MUTED, prepare
from ..view.battle import BattleView, draw_margin
from ..view.hud import Hud
from ..view.signs import FADE_SECONDS, caption, heading, menu, swash
from .results import Defeat, Treasure

if TYPE_CHECKING:
    from ..game import Ninja

ENDING_SECONDS = 1.1  # from the last blow to the next screen
REMINDERS = (
    ("Slash", "swipe, Z, Space or pad A"),
    ("Throw", "tap, X or pad X"),
    ("Aim", "arrows, WASD or stick"),
)


class Play(Scene):
    """One mission, counted from 0, begun with the score so far."""

    game: Ninja

    def __init__(self, number: int, score: int) -> None:
        self.number, self._first_score = number, score

    def start(self) -> None:
        """Set the battle up and announce it."""
        self.battle = Battle(MISSIONS[self.number], self.rng, self._first_score)
        prepare(self.battle.mission.boss.kind.name)
        self.view = BattleView(self.battle)
        self.hud = Hud(self.battle, self.tasks)
        self.hud.announce(f"MISSION {self.number + 1} OF {len(MISSIONS)}", self.battle.mission.title)
        self.audio.music(song("mission"), fade=0.3)
        self._pilot: Pilot | None = None
        self._ending = False

    def update(self, dt: float) -> None:
        """Run the battle, unless the player pauses or leaves the window."""
        clicked = self.hud.dispatch(self.input) and self.hud.pause_button.clicked
        interrupted = clicked or self.input.pressed("pause") or events.Focus(False) in self.input.events
        if interrupted and not self._ending:
            self.scenes.push(Pause(), overlay=True)
            return
        self.battle.step(self.input)
        self.view.update()
        self.hud.update()
        sound_battle(self, self.battle)
        if (self.battle.won or self.battle.lost) and not self._ending:
            self._ending = True
            self._end()

    def draw(self, gfx: Canvas) -> None:
        """Draw the battle and its HUD."""
        self.view.draw(gfx, self.step_fraction)
        self.hud.draw(gfx)
        draw_margin(gfx)

    def stop(self) -> None:
        """Keep the score, however the mission ends."""
        self.game.records.note(self.battle.score)

    def pilot(self, controls: Controls) -> None:
        """Fight."""
        self._pilot = self._pilot or Pilot(self.battle, controls)
        self._pilot.step()

    def _end(self) -> None:
        records, battle = self.game.records, self.battle
        is_best = battle.score > records.best
        if battle.won:
            treasure = Treasure(self.number, battle, is_best, promoted=self.number >= records.rank)
            show = partial(self.scenes.replace, treasure, fade=FADE_SECONDS)
        else:
            retry = partial(self.game.begin_mission, self.number, self._first_score)
            show = partial(self.scenes.push, Defeat(battle, is_best, retry), overlay=True)
        records.note(battle.score, self.number + 1 if battle.won else 0)
        self.tasks.after(ENDING_SECONDS, show)


class Pause(Scene):
    """The controls, and the way out."""

    game: Ninja

    def start(self) -> None:
        """Set the screen out and quieten the music."""
        self.audio.music_volume = 0.3
        items = {"Resume": self.scenes.pop, "Back to title": self.game.show_title, "Quit": self.quit}
        self.menu = menu(self, items, WIDTH / 2, 276)
        self.menu.on_back = self.scenes.pop
        self._signs = swash(WIDTH / 2, 148, 380, 96)
        self._signs.add(heading("Paused", -8, 0, 44))
        board = self._signs.add(swash(0, 262, 480, 124))
        for row, (action, ways) in enumerate(REMINDERS):
            board.add(heading(action, -76, 26 * (row - 1), 17, GOLD, side=1))
            board.add(caption(ways, -60, 26 * (row - 1), 15, MUTED, side=0))

    def update(self, dt: float) -> None:
        """Wait for a choice. Whatever paused the game also resumes it."""
        if self.input.pressed("pause"):
            self.scenes.pop()
        else:
            self.menu.update(self.input)

    def draw(self, gfx: Canvas) -> None:
        """Draw over the dimmed battle."""
        gfx.rect(*FIELD.inflated(-10), INK, alpha=0.5)
        self._signs.draw(gfx)
        self.menu.draw(gfx)

    def stop(self) -> None:
        """Bring the music back up."""
        self.audio.music_volume = 1

    def pilot(self, controls: Controls) -> None:
        """Carry on."""
        controls.tap("enter")
