"""The game's flow: title, play, pause, the interval between stages, the ending and the options."""

from collections.abc import Callable, Iterator
from itertools import cycle
from typing import TYPE_CHECKING

import glcore

from ..backlog import Backlog
from ..options import Coverable, OptionsScreen, wants_options
from .controls import bind
from .pilot import Pilot
from .rules.arena import HEIGHT, WIDTH
from .rules.referee import MAX_LIVES, Run
from .rules.stages import STAGES
from .rules.world import World
from .sounds import MENU_PRIORITY, Sounds, song
from .view import art, screens
from .view.backdrop import draw_backdrop
from .view.effects import Effects
from .view.hud import PANEL_WIDTH, draw_hud
from .view.layers import draw_world

if TYPE_CHECKING:
    from .game import Shooter

FADE_SECONDS = 0.5
AFTERMATH_SECONDS = 1.5  # for the last explosion to be seen
INTERVAL_SECONDS = 5
DEAF_SECONDS = 0.8  # so that a player who is still tapping fire does not dismiss a screen unseen
NOT_RESUMING = ("mouse_right", "pad_start")  # Start chooses from the pause menu.
HEART_BONUS = 500
ATTRACT_HEAD_START_STEPS = 480  # so that the title opens on some action
CATCH_UP_STEPS_PER_FRAME = 8
APPEARING_SECONDS = 0.25


class Screen(Coverable):
    """What the scenes share."""

    game: "Shooter"

    @property
    def best(self) -> int:
        """The saved best score."""
        best = self.storage.get("best")
        return best if isinstance(best, int) else 0

    def new_run(self) -> None:
        """Start afresh."""
        self.scenes.reset(Play(Run(self.game.first_stage)), fade=FADE_SECONDS)

    def to_title(self) -> None:
        """Go back to the title."""
        self.scenes.reset(Title(), fade=FADE_SECONDS)

    def show_options(self) -> None:
        """Open the options over this scene."""
        self.scenes.push(Options(self.game.options), overlay=True)

    def make_menu(
        self, items: dict[str, Callable[[], object]] | list[glcore.ui.Row], y: float, width: float
    ) -> glcore.Menu:
        """A menu in the game's style, with its sounds."""
        return glcore.Menu(
            items,
            y=y,
            on_move=lambda: self.audio.play(song("menu_move"), MENU_PRIORITY),
            on_choose=lambda: self.audio.play(song("menu_select"), MENU_PRIORITY),
            width=width,
            size=16,
            font=art.FONT,
            radius=0,
            color=art.MUTED,
            accent=art.BLUE,
            selected_color=art.WHITE,
            panel=None,
        )


class Title(Screen):
    """The logo and the menu, over a game that plays itself."""

    def start(self) -> None:
        self.audio.music(song("title"), fade=FADE_SECONDS)
        self.menu = self.make_menu(
            {"START": self.new_run, "OPTIONS": self.show_options, "QUIT": self.quit}, y=266, width=200
        )
        self._begin_attraction()
        self._backlog = Backlog(CATCH_UP_STEPS_PER_FRAME)
        self._backlog.add(self._step_ahead, ATTRACT_HEAD_START_STEPS)
        self._shown = 0.0
        if not self.steps:  # Before the first frame, nothing can stutter.
            self._backlog.finish()
            self._shown = 1.0

    def update(self, dt: float) -> None:
        self.menu.update(self.input)
        self._backlog.work()
        self._attract()
        if not self._backlog:
            self._shown = min(self._shown + dt / APPEARING_SECONDS, 1)

    def draw(self, gfx: glcore.Canvas) -> None:
        if self._shown:
            draw_world(gfx, self.world, self._effects, self.age, self.step_fraction)
        if self._shown < 1:  # Empty space hides the fight until it has caught up.
            seconds = self.age + (self.step_fraction - 1) / 60
            draw_backdrop(gfx, self.world.run.stage, seconds, alpha=1 - self._shown)
        if not self.covered:
            screens.draw_title(gfx, self.best, self.age, self.input)
            screens.draw_menu(gfx, self.menu)

    def stop(self) -> None:
        self._backlog.finish()

    def pilot(self, controls: glcore.Controls) -> None:
        if self.age > 1:
            controls.tap("enter")

    def _step_ahead(self) -> None:
        self._attract()
        self.tasks.update(1 / 60)

    def _attract(self) -> None:
        if self.world.over:
            self._begin_attraction()
        self._pilot.fly(self._controls, self.rng)
        self._controls.input.advance()

    def _begin_attraction(self) -> None:
        self.tasks.clear()
        self._controls = glcore.Controls()
        bind(self._controls.input)  # The player's own bindings may leave an action out.
        self.world = World(Run(), self.tasks, self._controls.input, self.rng)
        self._effects = self.tasks.add(Effects())
        self._pilot = Pilot(self.world)


class Play(Screen):
    """One stage."""

    def __init__(self, run: Run) -> None:
        self.run = run

    def start(self) -> None:
        if not self.run.score:  # later, the saved best may be this run's own
            self.run.best = self.best
        self.world = World(self.run, self.tasks, self.input, self.rng)
        self._effects = self.tasks.add(Effects())
        self._pilot = Pilot(self.world)
        self.tasks.add(Sounds(self.audio))
        self.tasks.add(self._move_on())
        self.audio.music(song("boss" if self.world.boss else "stage"))

    def update(self, dt: float) -> None:
        if self.input.pressed("pause_game") or glcore.events.Focus(False) in self.input.events:
            self.scenes.push(Pause(), overlay=True)

    def draw(self, gfx: glcore.Canvas) -> None:
        draw_world(gfx, self.world, self._effects, self.age, self.step_fraction)
        draw_hud(gfx, self.world, self.age)

    def stop(self) -> None:
        self.storage["best"] = max(self.best, self.run.score)

    def pilot(self, controls: glcore.Controls) -> None:
        self._pilot.fly(controls, self.rng)

    def _move_on(self) -> Iterator[float | None]:
        while not self.world.over:
            yield None
        yield AFTERMATH_SECONDS
        run = self.run
        bonus = HEART_BONUS * run.lives
        run.score += bonus
        more_to_come = run.lives and run.stage < len(STAGES)
        self.scenes.reset(Interval(run, bonus) if more_to_come else Ending(run), fade=FADE_SECONDS)


class Pause(Screen):
    """A menu over the frozen stage."""

    def start(self) -> None:
        self.menu = self.make_menu(
            {"RESUME": self.scenes.pop, "RESTART": self.new_run, "QUIT": self.to_title}, y=256, width=240
        )
        self.menu.on_back = self.scenes.pop

    def update(self, dt: float) -> None:
        if wants_options(self.input, screens.OPTIONS_BUTTON):
            self.show_options()
        elif self.input.pressed("pause_game") and not any(map(self.input.pressed, NOT_RESUMING)):
            self.scenes.pop()
        else:
            self.menu.update(self.input)

    def draw(self, gfx: glcore.Canvas) -> None:
        if not self.covered:
            screens.draw_pause(gfx, self.input)
            screens.draw_menu(gfx, self.menu)


class Options(OptionsScreen, Screen):
    """Sound, the window and the controls."""

    def build_menu(self, rows: list[glcore.ui.Row]) -> glcore.Menu:
        menu = self.make_menu(rows, y=256, width=600)
        menu.row_height = 28
        return menu

    def draw(self, gfx: glcore.Canvas) -> None:
        screens.draw_options(gfx, self.menu, self.advice)


class Interval(Screen):
    """The flight to the next stage, on which the ship regains a heart."""

    def __init__(self, run: Run, bonus: int) -> None:
        self.run, self._bonus = run, bonus

    def start(self) -> None:
        self.run.stage += 1
        self.run.lives = min(self.run.lives + 1, MAX_LIVES)
        self.audio.stop_effects()
        self.audio.music(song("interval"))

    def update(self, dt: float) -> None:
        skipped = any(map(self.input.pressed, ("enter", "fire", "pad_start")))
        if self.age > INTERVAL_SECONDS or (self.age > DEAF_SECONDS and skipped):
            self.scenes.replace(Play(self.run), fade=FADE_SECONDS)

    def draw(self, gfx: glcore.Canvas) -> None:
        screens.draw_interval(gfx, self.run, self._bonus, self.age + (self.step_fraction - 1) / 60)


class Ending(Screen):
    """Game over, or victory if the run has lives left."""

    def __init__(self, run: Run) -> None:
        self.run = run

    def start(self) -> None:
        self.audio.music(song("victory" if self.run.lives else "game_over"), loop=False)
        self.menu = self.make_menu(
            {"PLAY AGAIN": self.new_run, "TITLE": self.to_title}, y=298, width=PANEL_WIDTH
        )
        self.menu.on_back = self.to_title
        self._fireworks = glcore.Particles(
            art.SPARKLES[2],
            400,
            life=(0.9, 1.5),
            speed=(110, 150),
            drag=1.6,
            gravity=40,
            size=(14, 10, 10, 2),
        )
        self._colors = cycle((art.GOLD, art.SKY, art.MAGENTA, art.LIME))
        if self.run.lives:
            self.tasks.every(0.35, self._launch_firework)

    def update(self, dt: float) -> None:
        self._fireworks.update(dt)
        if self.age > DEAF_SECONDS:
            self.menu.update(self.input)

    def draw(self, gfx: glcore.Canvas) -> None:
        draw_backdrop(gfx, self.run.stage, self.age)
        self._fireworks.draw(gfx)
        screens.draw_ending(gfx, self.run, self.age)
        screens.draw_menu(gfx, self.menu)

    def pilot(self, controls: glcore.Controls) -> None:
        if self.age > 8:
            controls.tap("enter")

    def _launch_firework(self) -> None:
        x = WIDTH / 2 + self.rng.choice((-1, 1)) * self.rng.uniform(200, 280)  # beside the panels
        y = self.rng.uniform(60, HEIGHT - 120)
        self._fireworks.emit(48, x, y, color=next(self._colors))
