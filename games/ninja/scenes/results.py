"""The two ways that a mission ends."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from glcore import Canvas, Controls, Menu, Node, Scene, Sprite, Tween

from ..rules.battle import Battle
from ..rules.field import WIDTH
from ..rules.missions import MISSIONS, RANKS
from ..sounds import song
from ..view.art import GOLD, MUTED, RED, TEXEL, WHITE, picture
from ..view.battle import Landscape, draw_margin
from ..view.signs import caption, heading, menu, swash

if TYPE_CHECKING:
    from ..game import Ninja

MENU_DELAY_SECONDS = 0.8  # so that a last, frantic slash chooses nothing


class Result(Scene):
    """Signs, and a menu that comes a moment later."""

    game: Ninja
    menu: Menu
    signs: Node

    def update(self, dt: float) -> None:
        """Wait for a choice."""
        if self.age > MENU_DELAY_SECONDS:
            self.menu.update(self.input)

    def draw(self, gfx: Canvas) -> None:
        """Draw the signs and the menu."""
        self.signs.draw(gfx)
        self.menu.draw(gfx, min(max((self.age - MENU_DELAY_SECONDS) * 5 + 1, 0), 1))

    def pilot(self, controls: Controls) -> None:
        """Read, and go on."""
        controls.release_all()
        if self.age > 3:
            controls.tap("enter")


def _tally(x: float, y: float, battle: Battle, is_best: bool) -> Node:
    board = Node(x, y)
    board.add(swash(12, 0, 440, 112))
    rows = (
        ("New best score" if is_best else "Score", f"{battle.score:,}"),
        ("Longest combo", battle.best_combo),
    )
    for row, (name, value) in enumerate(rows):
        highlight = is_best and row == 0
        board.add(caption(name, -150, 36 * row - 18, 17, GOLD if highlight else MUTED, side=0))
        board.add(heading(str(value), 150, 36 * row - 18, 26, GOLD if highlight else WHITE, side=1))
    return board


class Defeat(Result):
    """Game over, shown over the battle."""

    def __init__(self, battle: Battle, is_best: bool, retry: Callable[[], object]) -> None:
        self._battle, self._is_best, self._retry = battle, is_best, retry

    def start(self) -> None:
        """Set the screen out."""
        self.audio.music(song("game_over"), loop=False)
        self.signs = Node(alpha=0)
        self.signs.add(swash(WIDTH / 2 + 14, 160, 540, 128, RED, 1)).angle = -3
        self.signs.add(heading("Defeated", WIDTH / 2, 160, 58)).angle = -3
        self.signs.add(_tally(WIDTH / 2, 284, self._battle, self._is_best))
        self.tasks.add(Tween(self.signs, 0.4, alpha=1))
        self.menu = menu(
            self, {"Try again": self._retry, "Back to title": self.game.show_title}, WIDTH / 2, 404
        )

    @property
    def dimming(self) -> float:
        """The battle darkens as the signs come."""
        return 0.55 * self.signs.alpha


class Treasure(Result):
    """The prize and the rank that a mission earns. After the last, all three prizes."""

    def __init__(self, number: int, battle: Battle, is_best: bool, promoted: bool) -> None:
        self.final = number == len(MISSIONS) - 1
        self._number, self._battle, self._is_best, self._promoted = number, battle, is_best, promoted

    def start(self) -> None:
        """Set the screen out."""
        mission = self._battle.mission
        self.audio.music(song("interval"), fade=0.3)
        self._landscape = Landscape(mission.view, self.game.backdrop)
        self.signs = Node()
        self._rays = self.signs.add(Sprite(picture("rays"), 250, 240, color=GOLD, scale=1.8))
        if self.final:
            self._present(MISSIONS[0].treasure, 140, 150, 0.36)
            self._present(MISSIONS[1].treasure, 360, 310, 0.36)
        self._present(mission.treasure, 250, 236, 0.66)
        self.signs.add(swash(260, 424, 380, 76))
        self.signs.add(heading(mission.treasure_title, 250, 424, 28, GOLD))

        x = 690
        self.signs.add(heading("The night is over" if self.final else "Mission complete", x, 84, 42))
        self.signs.add(swash(x + 12, 180, 440, 112))
        self.signs.add(
            caption("PROMOTED TO" if self._promoted else "YOUR RANK", x - 50, 157, 13, MUTED, side=0)
        )
        self.signs.add(heading(RANKS[self.game.records.rank], x - 50, 190, 42, GOLD, side=0))
        seal = self.signs.add(Sprite(picture("seal"), x - 114, 180, angle=-30, scale=3 * TEXEL, alpha=0))
        self.tasks.add(Tween(seal, 0.25, "in_cubic", delay=0.6, angle=-6, scale=0.33, alpha=1))
        self.signs.add(_tally(x, 292, self._battle, self._is_best))

        items: dict[str, Callable[[], object]] = {"Back to title": self.game.show_title}
        if self.final:
            items["Play again"] = partial(self.game.begin_mission, 0)
        else:
            items = {
                "Next mission": partial(self.game.begin_mission, self._number + 1, self._battle.score)
            } | items
        self.menu = menu(self, items, x, 416)

    def update(self, dt: float) -> None:
        """Keep the wind blowing and the light turning."""
        self._landscape.update()
        self._rays.angle += 12 * dt
        super().update(dt)

    def draw(self, gfx: Canvas) -> None:
        """Draw over the mission's landscape."""
        self._landscape.draw(gfx, tint="#7c7490")
        super().draw(gfx)
        draw_margin(gfx)

    def _present(self, name: str, x: float, y: float, scale: float) -> None:
        prize = self.signs.add(Sprite(picture(name), x, y, scale=0))
        self.tasks.add(Tween(prize, 0.6, "out_back", delay=0.15, scale=scale))
