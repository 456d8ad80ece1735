"""The title, with the pilot lapping behind it."""

import math

from glcore import Canvas, Controls, Rect, Tween, Vec2

from ...options import either, hint
from .. import art, buttons, pilot, sounds
from ..rules.circuit import Circuit
from ..rules.medals import medal_for
from ..rules.race import Race, clock
from ..view import hud
from ..view.race import View
from .screen import Screen

_MIDDLE = 216  # of the column that holds the logo and the menu
_WIDTH = 340
_HELP = Rect(_MIDDLE - _WIDTH / 2, 524, _WIDTH, 108)
_CONTROLS = {
    "STEER": ("steer_left", "steer_right"),
    "GO": "throttle",
    "BRAKE": "brake",
    "PAUSE": "pause_game",
}


class Title(Screen):
    """Choose a course and start."""

    def __init__(self, circuit: Circuit, browsing: bool = False) -> None:
        self.circuit, self._browsing = circuit, browsing

    def start(self) -> None:
        self.audio.music(sounds.TITLE, fade=0.4)
        self._controls = Controls()
        buttons.bind(self._controls.input)  # The player's own bindings may leave an action out.
        self.race = Race(self.circuit.road, self.rng)
        self._view = View(self.race, self.circuit.records, self.game.ground, self.rng)
        self._view.camera.zoom = 1.7
        self._view.camera.follow(lambda: self.race.car.position - Vec2(115, 0), lag=0.25)
        game = self.game
        items = {"Race": game.show_race, "Next course": game.show_next_course, "Options": game.show_options}
        self.menu = self.make_menu(items | {"Quit": self.quit}, _MIDDLE, 419, _WIDTH)
        self.menu.selected = 1 if self._browsing else 0
        self._help = self._instructions()
        self._logo_x = float(_MIDDLE if self._browsing else -_MIDDLE)
        self.tasks.add(Tween(self, 0.7, "out_back", _logo_x=_MIDDLE))

    def update(self, dt: float) -> None:
        pilot.drive(self.race, self._controls)
        self._controls.input.advance()
        self._view.update(self.race.step(buttons.read(self._controls.input), dt), dt)
        self.race.laps.clear()  # so that it never finishes
        self.menu.update(self.input)

    def scene_uncovered(self) -> None:
        super().scene_uncovered()
        self._help = self._instructions()

    def pilot(self, controls: Controls) -> None:
        if self.age > 1 and not self.scenes.fading:
            controls.tap("enter")

    def draw(self, gfx: Canvas) -> None:
        self._view.shade = 1 if self.covered else 0
        self._view.draw(gfx, self.step_fraction)
        if self.covered:
            return
        gfx.draw(art.LOGO, self._logo_x, 118 + 3 * math.sin(self.age * 2), scale=0.5)
        self._draw_course(gfx, Rect(_HELP.x, 232, _WIDTH, 80))
        self.draw_menu(gfx)
        hud.panel(gfx, _HELP)
        for row, (action, keys, pad) in enumerate(self._help):
            y = _HELP.top + 16 + row * 19
            hud.caption(gfx, action, _HELP.left + 22, y, art.PINK)
            gfx.text(keys, _HELP.left + 102, y, art.PAPER, size=14, font=art.BOLD, anchor=(0, 0.5))
            gfx.text(pad, _HELP.right - 22, y, art.MUTED, size=14, anchor=(1, 0.5))

    def _instructions(self) -> list[tuple[str, str, str]]:
        rows = [
            (name, either(hint(self.input, actions, "keyboard")), hint(self.input, actions, "pad"))
            for name, actions in _CONTROLS.items()
        ]
        button = hint(self.input, "throttle", "mouse")
        return [*rows, ("MOUSE", f"{button} and hold to go" if button else "Hold the round buttons", "")]

    def _draw_course(self, gfx: Canvas, box: Rect) -> None:
        circuit = self.circuit
        name, steps = circuit.course.name, circuit.records.race_steps
        hud.panel(gfx, box)
        size = 25 * min(236 / max(gfx.measure(name, size=25, font=art.SLANTED)[0], 1), 1)
        gfx.text(name, box.left + 22, box.top + 28, art.PAPER, size=size, font=art.SLANTED, anchor=(0, 0.5))
        line = f"BEST {clock(steps)}" if steps else "Drive through the gold rings"
        hud.caption(gfx, line, box.left + 22, box.top + 57, art.GOLD if steps else art.MUTED)
        metal = art.METALS[medal_for(steps, circuit.medal_steps)]
        gfx.draw(art.MEDAL, box.right - 42, box.center.y, scale=0.39, color=metal)
