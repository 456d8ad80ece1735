"""A mission being played, and its pause."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from glcore import Canvas, Controls, Rect, events

from ...options import Coverable, either, wants_options
from ..pilot import Pilot
from ..rules.battle import Battle
from ..rules.blade import AIM
from ..rules.field import WIDTH
from ..rules.missions import MISSIONS
from ..sounds import song, sound_battle
from ..view.art import GOLD, MUTED, WHITE
from ..view.battle import BattleView
from ..view.hud import Hud
from ..view.signs import FADE_SECONDS, caption, heading, keys, menu, swash
from .background import Background
from .results import Defeat, Treasure

if TYPE_CHECKING:
    from ..game import Ninja

ENDING_SECONDS = 1.1  # from the last blow to the next screen
REMINDERS = (("Slash", "Swipe", "swing"), ("Throw", "Tap", "throw"), ("Aim", "", AIM))
OPTIONS_BUTTON = Rect.from_center(826, 470, 210, 60)
PAUSED_MUSIC = 0.3  # of the player's volume


class Play(Background):
    """One mission, counted from 0, begun with the score so far."""

    game: Ninja

    def __init__(self, number: int, score: int) -> None:
        self.number, self._first_score = number, score

    def start(self) -> None:
        """Set the battle up and announce it."""
        self.battle = Battle(MISSIONS[self.number], self.rng, self._first_score)
        self.view = BattleView(self.battle, self.game.backdrop)
        self.hud = Hud(self.battle, self.tasks)
        self.hud.announce(f"MISSION {self.number + 1} OF {len(MISSIONS)}", self.battle.mission.title)
        self.audio.music(song("mission"), fade=0.3)
        self._pilot: Pilot | None = None
        self._ending = False

    def update(self, dt: float) -> None:
        """Run the battle, unless the player pauses or leaves the window."""
        clicked = self.hud.dispatch(self.input) and self.hud.pause_button.clicked
        interrupted = clicked or self.input.pressed("pause_game") or events.Focus(False) in self.input.events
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

    def draw_field(self, gfx: Canvas) -> None:
        """Draw the battle and its HUD."""
        self.view.draw(gfx, self.step_fraction)
        if self.age:  # The fade hides the first frame, which has enough to do without new lettering.
            self.hud.draw(gfx)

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


class Pause(Coverable):
    """The controls, and the way out."""

    game: Ninja
    dimming = 0.5

    def start(self) -> None:
        """Set the screen out and quieten the music."""
        items = {"Resume": self.scenes.pop, "Back to title": self.game.show_title, "Quit": self.quit}
        self.menu = menu(self, items, WIDTH / 2, 276)
        self.menu.on_back = self.scenes.pop
        self._set_out()

    def scene_covered(self) -> None:
        """The options need the music as loud as it really is."""
        super().scene_covered()
        self.audio.music_volume = self._music_volume

    def scene_uncovered(self) -> None:
        """The keys and the volume may have changed."""
        super().scene_uncovered()
        self._set_out()

    def _set_out(self) -> None:
        self._music_volume = self.audio.music_volume
        self.audio.music_volume *= PAUSED_MUSIC
        self._button = swash(*OPTIONS_BUTTON.center, *OPTIONS_BUTTON.inflated(6).size)
        self._button_text = self._button.add(heading("Options", -6, -9, 21))
        self._button.add(caption("Tab or pad Y", -6, 13, 13, MUTED))
        self._signs = swash(WIDTH / 2, 148, 380, 96)
        self._signs.add(heading("Paused", -8, 0, 44))
        board = self._signs.add(swash(0, 262, 480, 124))
        for row, (name, gesture, actions) in enumerate(REMINDERS):
            ways = either(gesture, keys(self.input, actions), separator=", ")
            board.add(heading(name, -76, 26 * (row - 1), 17, GOLD, side=1))
            board.add(caption(ways, -60, 26 * (row - 1), 15, MUTED, side=0))

    def update(self, dt: float) -> None:
        """Wait for a choice. Whatever paused the game also resumes it."""
        self._button_text.color = GOLD if OPTIONS_BUTTON.contains(self.input.pointer) else WHITE
        if self.input.pressed("pause_game"):
            self.scenes.pop()
        elif wants_options(self.input, OPTIONS_BUTTON):
            self.game.show_options()
        else:
            self.menu.update(self.input)

    def draw(self, gfx: Canvas) -> None:
        """Draw over the dimmed battle."""
        if not self.covered:
            self._signs.draw(gfx)
            self._button.draw(gfx)
            self.menu.draw(gfx)

    def stop(self) -> None:
        """Bring the music back up."""
        self.audio.music_volume = self._music_volume

    def pilot(self, controls: Controls) -> None:
        """Carry on."""
        controls.tap("enter")
