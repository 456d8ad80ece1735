"""The countdown and the race, and the pause that can cover them."""

from collections.abc import Iterator

from glcore import Canvas, Controls, Rect, Tween

from ...options import wants_options
from .. import art, buttons, pilot, sounds
from ..rules.car import Drive
from ..rules.circuit import Circuit
from ..rules.course import SCREEN
from ..rules.race import STEPS_PER_SECOND, Passed, Race, clock
from ..view import hud
from ..view.effects import HARD_BUMP_PIXELS_PER_S, skid
from ..view.race import View
from .results import Results
from .screen import Screen

LIGHT_SECONDS = 0.6
_BANNER_SECONDS = 1.8
_FINISH_SECONDS = 1.8
_OPTIONS_BUTTON = Rect.from_center(SCREEN.center.x, 458, 300, 48)


class Play(Screen):
    """One race."""

    def __init__(self, circuit: Circuit) -> None:
        self.circuit = circuit

    def start(self) -> None:
        self.race = Race(self.circuit.road, self.rng)
        self.view = View(self.race, self.circuit.records, self.game.ground, self.rng)
        self.started = False
        self._lit, self._lights_scale = 0, 1.0
        self._message, self._message_shown = ("", "", "", art.PAPER), 0.0
        self._daring = self.rng.uniform(0.94, 1.06)
        self._revs = 0.0
        self.audio.music(None, fade=0.3)
        self.engine = self.audio.play(sounds.ENGINE, loop=True)
        self.tyres = self.audio.play(sounds.SKID, loop=True)
        self.tyres.paused = True
        self.tasks.add(self._countdown())

    def stop(self) -> None:
        self.engine.stop()
        self.tyres.stop()

    def update(self, dt: float) -> None:
        race = self.race
        drive = Drive(brake=0.8) if race.finished else buttons.read(self.input)
        passed = None
        if self.started:
            passed = race.step(drive, dt)
        else:
            race.car.drive = drive  # the engine revs and the tyres smoke, but the car stays put
        self.view.update(passed, dt)
        self._sound_car(drive, dt)
        if passed is Passed.LAP:
            self._end_lap()
        elif passed:
            self.audio.play(sounds.CHECKPOINT, 1, volume=0.7)

        if race.finished:
            return
        clicked = self.input.pressed("mouse_left") and buttons.PAUSE.contains(self.input.pointer)
        if self.input.pressed("pause_game") or clicked:
            self.scenes.push(Pause(self), overlay=True)
        elif self.input.pressed("restart"):
            self.game.show_race()

    def pilot(self, controls: Controls) -> None:
        if self.race.finished:
            controls.release_all()
        else:
            pilot.drive(self.race, controls, self._daring)

    def draw(self, gfx: Canvas) -> None:
        self.view.draw(gfx, self.step_fraction)
        if self.view.shade:
            return
        hud.draw(gfx, self.race, self.circuit.records)
        if self._lights_scale:
            starts_low = self.circuit.course.checkpoints[-1].y >= SCREEN.center.y
            key = self.input.label("throttle") or "the big button"
            hud.lights(gfx, self._lit, self.started, 110 if starts_low else 510, self._lights_scale, key)
        if self._message_shown:
            hud.banner(gfx, *self._message, self._message_shown)

    def _countdown(self) -> Iterator[float]:
        camera = self.view.camera
        camera.zoom = 2
        camera.follow(self.race.car.position, lag=0)
        self.tasks.add(Tween(camera, 2 * LIGHT_SECONDS, "in_out_cubic", delay=LIGHT_SECONDS, zoom=1))
        yield 0.4
        for _ in range(3):
            self._lit += 1
            self.audio.play(sounds.COUNTDOWN, 3)
            yield LIGHT_SECONDS
        self.started = True
        self.audio.play(sounds.GO, 3)
        self.audio.music(sounds.RACE)
        self.tasks.add(Tween(self, 0.25, "in_back", delay=0.3, _lights_scale=0))

    def _end_lap(self) -> None:
        race, records = self.race, self.circuit.records
        lap, before = race.laps[-1], records.lap
        best = records.offer_lap(lap)
        self.audio.play(sounds.BEST_LAP if best else sounds.LAP, 4)
        gap = f"{(lap.steps - before.steps) / STEPS_PER_SECOND:+.2f}" if before else ""
        if race.finished:
            title = "FINISH!"
            self.tasks.add(self._finish(records.offer_race(race.total_steps)))
        elif len(race.laps) == race.course.laps - 1:
            title = "FINAL LAP"
        else:
            title = "BEST LAP!" if best else f"LAP {len(race.laps) + 1}"
        self._message = (title, clock(lap.steps), gap, art.MINT if best else art.GOLD)
        self.tasks.add(Tween(self, 0.3, "out_back", _message_shown=1))
        self.tasks.add(Tween(self, 0.2, "in_quad", delay=_BANNER_SECONDS - 0.2, _message_shown=0))

    def _finish(self, record: bool) -> Iterator[float]:
        self.audio.music(None, fade=1)
        yield _FINISH_SECONDS
        self.scenes.replace(Results(self.circuit, self.race, self.view, record))

    def _sound_car(self, drive: Drive, dt: float) -> None:
        car = self.race.car
        self._revs += (drive.throttle - self._revs) * 6 * dt
        self.engine.paused = False
        self.engine.pitch = 1 + 0.5 * self._revs + car.velocity.length / 160
        self.engine.volume = 0.6 + 0.4 * self._revs
        self.engine.pan = self.tyres.pan = (car.position.x - SCREEN.center.x) / SCREEN.width
        self.tyres.volume = skid(car)
        self.tyres.paused = self.tyres.volume < 0.2  # which gives the drums their voice back
        if car.bump and car.bump.speed > HARD_BUMP_PIXELS_PER_S:
            self.audio.play(sounds.BUMP, 2, volume=min(car.bump.speed / 120, 1), pan=self.engine.pan)


class Pause(Screen):
    """A menu over the frozen race."""

    def __init__(self, play: Play) -> None:
        self._play = play

    def start(self) -> None:
        self._play.view.shade = 1
        self._play.engine.paused = self._play.tyres.paused = True
        self.audio.play(sounds.MENU_SELECT, 5)
        items = {
            "Resume": self.scenes.pop,
            "Restart": self.game.show_race,
            "Quit to title": self.game.show_title,
        }
        self.menu = self.make_menu(items, *SCREEN.center, 300)
        self.menu.title, self.menu.on_back = "PAUSED", self.scenes.pop

    def stop(self) -> None:
        self._play.view.shade = 0

    def update(self, dt: float) -> None:
        if self.input.pressed("pause_game"):
            self.scenes.pop()
        elif wants_options(self.input, _OPTIONS_BUTTON):
            self.game.show_options()
        else:
            self.menu.update(self.input)

    def draw(self, gfx: Canvas) -> None:
        if self.covered:
            return
        self.draw_menu(gfx)
        box = _OPTIONS_BUTTON
        hud.panel(gfx, box)
        color = art.GOLD if box.contains(self.input.pointer) else art.PAPER
        gfx.text("Options", box.left + 28, box.center.y, color, size=21, font=art.SLANTED, anchor=(0, 0.5))
        hud.caption(gfx, "Tab or pad Y", box.right - 28, box.center.y, art.MUTED, 1)
