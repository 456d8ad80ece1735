"""The times of a finished race, and its medal."""

from glcore import Canvas, Controls, Rect, Tween

from .. import art, sounds
from ..rules.car import Drive
from ..rules.circuit import Circuit
from ..rules.course import SCREEN
from ..rules.medals import medal_for
from ..rules.race import Race, clock
from ..view import hud
from ..view.race import View
from .screen import Screen

_WIDTH = 440
_ROW_PIXELS = 26
_READING_SECONDS = 0.6  # so that a foot still on the accelerator does not choose from the menu


class Results(Screen):
    """Shown over the course, where the car has stopped."""

    def __init__(self, circuit: Circuit, race: Race, view: View, record: bool) -> None:
        self.circuit, self.race, self._view, self.record = circuit, race, view, record

    def start(self) -> None:
        self.audio.music(sounds.RESULTS)
        self.medal = medal_for(self.race.total_steps, self.circuit.medal_steps)
        height = 162 + _ROW_PIXELS * max(len(self.race.laps), 3)
        self._card = Rect.from_center(SCREEN.center.x, SCREEN.center.y - 80, _WIDTH, height)
        game = self.game
        items = {"Race again": game.show_race, "Next course": game.show_next_course, "Title": game.show_title}
        self.menu = self.make_menu(items, SCREEN.center.x, self._card.bottom + 88, _WIDTH)
        self.menu.on_back = game.show_title
        self._shown = self._medal_scale = 0.0
        self.tasks.add(Tween(self, 0.4, "out_cubic", _shown=1))
        self.tasks.add(Tween(self._view, 0.4, shade=1))
        self.tasks.add(Tween(self, 0.5, "out_back", delay=0.35, _medal_scale=0.68))

    def update(self, dt: float) -> None:
        self._view.update(self.race.step(Drive(brake=1), dt), dt)
        if self.age > _READING_SECONDS:
            self.menu.update(self.input)

    def pilot(self, controls: Controls) -> None:
        if self.age > 4 and not self.scenes.fading:
            controls.tap("enter")

    def draw(self, gfx: Canvas) -> None:
        self._view.draw(gfx, self.step_fraction)
        gfx.translate(0, (1 - self._shown) * SCREEN.height)
        card, race, circuit = self._card, self.race, self.circuit
        left, right, middle = card.left + 28, card.right - 28, card.center.x
        hud.panel(gfx, card)
        heading = "NEW RECORD!" if self.record else "FINISHED"
        gfx.text(
            heading, left, card.top + 22, art.MINT if self.record else art.PINK, size=22, font=art.SLANTED
        )
        gfx.text(clock(race.total_steps), left, card.top + 44, art.PAPER, size=52, font=art.SLANTED)
        best = circuit.records.race_steps or race.total_steps
        hud.caption(gfx, f"COURSE RECORD  {clock(best)}", left, card.top + 114, art.MUTED)
        gfx.draw(art.MEDAL, right - 46, card.top + 70, scale=self._medal_scale, color=art.METALS[self.medal])
        gfx.rect(left, card.top + 136, right - left, 1, art.SLATE)

        fastest = min(lap.steps for lap in race.laps)
        for row, lap in enumerate(race.laps):
            color = art.MINT if lap.steps == fastest else art.PAPER
            self._row(gfx, row, f"LAP {row + 1}", lap.steps, left, middle - 24, color)
        for row, (medal, steps) in enumerate(circuit.medal_steps.items()):
            self._row(gfx, row, medal.upper(), steps, middle + 24, right, art.METALS[medal])
        self.draw_menu(gfx)

    def _row(
        self, gfx: Canvas, row: int, label: str, steps: int, left: float, right: float, color: str
    ) -> None:
        y = self._card.top + 162 + row * _ROW_PIXELS
        hud.caption(gfx, label, left, y, art.MUTED)
        gfx.text(clock(steps), right, y, color, size=19, font=art.SLANTED, anchor=(1, 0.5))
