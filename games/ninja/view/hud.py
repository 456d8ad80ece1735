"""The lives, score, progress, combo, hints and banners, as a tree of nodes."""

from glcore import Canvas, Node, Sprite, TaskList, Touch, TouchTarget, Tween

from ..rules.battle import LIVES, MAX_MULTIPLIER, Battle
from ..rules.enemies import Script
from ..rules.field import HEIGHT, WIDTH
from .art import GOLD, INK, MUTED, PAPER, RED, TEXEL, WHITE, picture
from .signs import caption, heading, swash

TOP_Y = 40
BAR_PIXELS = 250


class PauseButton(TouchTarget):
    """A round button with two bars. A stroke that only starts or ends on it is no click."""

    def __init__(self, x: float, y: float) -> None:
        super().__init__(52, 52, x, y)
        self.clicked = self._pressed = False
        self.signal.connect(self._on_touch)

    def _on_touch(self, touch: Touch) -> bool:
        self._pressed = touch.phase == "start" or (self._pressed and self.covers(touch.local))
        self.clicked = self._pressed and touch.phase == "end"
        return touch.phase == "start"

    def paint(self, gfx: Canvas, alpha: float) -> None:
        """Draw the button."""
        gfx.circle(0, 0, 19, INK, alpha=0.92 * alpha)
        for x in (-6, 2):
            gfx.rect(x, -7, 4, 14, PAPER, alpha=alpha)


class Progress(Node):
    """A dot for each wave, and then the boss's health."""

    def __init__(self, battle: Battle) -> None:
        super().__init__(WIDTH / 2 - 8, TOP_Y + 10)
        self._battle = battle

    def paint(self, gfx: Canvas, alpha: float) -> None:
        """Draw the dots or the bar."""
        battle, waves = self._battle, len(self._battle.mission.waves)
        if battle.boss:
            width = BAR_PIXELS * battle.boss.health / battle.boss.kind.health
            gfx.rect(-BAR_PIXELS / 2, -4, BAR_PIXELS, 8, "#4a4058", radius=2, alpha=alpha)
            gfx.rect(-BAR_PIXELS / 2, -4, width, 8, GOLD if battle.boss.dazed else RED, radius=2, alpha=alpha)
            return
        for wave in range(waves):
            color = (
                GOLD if wave < battle.waves_cleared else WHITE if wave == battle.waves_cleared else "#5d536c"
            )
            gfx.circle(20 * (wave - waves / 2), 0, 4, color, alpha=alpha)
        gfx.circle(10 * waves, 0, 6, RED, alpha=alpha)


class Hud(Node):
    """Follows a battle. Its animations run in `tasks`."""

    def __init__(self, battle: Battle, tasks: TaskList) -> None:
        super().__init__()
        self._battle, self._tasks = battle, tasks
        self.add(swash(118, TOP_Y, 204, 58))
        self._hearts = [
            self.add(Sprite(picture("life"), 48 + 31 * n, TOP_Y, scale=0.42)) for n in range(LIVES)
        ]
        self.add(swash(WIDTH / 2, TOP_Y, 340, 58))
        self._place = self.add(caption(battle.mission.title.upper(), WIDTH / 2 - 8, TOP_Y - 8, 13))
        self.add(Progress(battle))
        self.add(swash(792, TOP_Y, 204, 58))
        self.add(caption("SCORE", 712, TOP_Y + 1, 11, MUTED, side=0))
        self._score = self.add(heading("", 862, TOP_Y, 25, side=1))
        self.pause_button = self.add(PauseButton(920, TOP_Y))

        self._combo = self.add(Node(112, 118, angle=-7, alpha=0))
        self._combo.add(swash(4, 0, 180, 62, RED, 1))
        self._combo.add(heading("COMBO", -66, 2, 17, side=0))
        self._multiplier = self._combo.add(heading("", 0, 0, 38, "#ffe08a", side=0))
        self._shown_combo = 0

        self._hint = self.add(Node(WIDTH / 2, HEIGHT - 34, alpha=0))
        self._hint.add(swash(14, 0, 620, 46))
        self._advice = self._hint.add(caption("", 0, 0, 17))
        self.update()

    def update(self) -> None:
        """Catch up with the battle."""
        battle = self._battle
        self._score.text = f"{battle.score:,}"
        self._advice.text = battle.hint or self._advice.text
        self._hint.alpha += (bool(battle.hint) - self._hint.alpha) * 0.15
        self._hint.visible = self._hint.alpha > 0.01
        if battle.combo > max(self._shown_combo, 1):
            self._multiplier.text = f"\N{MULTIPLICATION SIGN}{min(battle.combo, MAX_MULTIPLIER)}"
            self._combo.alpha, self._combo.scale = 1, 1.25
            self._tasks.add(Tween(self._combo, 0.15, "out_quad", scale=1))
        elif battle.combo < 2:
            self._combo.alpha = max(self._combo.alpha - 0.03, 0)
        self._shown_combo = battle.combo
        for happening in battle.happenings:
            if happening.name == "hurt":
                heart = self._hearts[battle.lives]
                heart.scale = 2 * TEXEL
                self._tasks.add(Tween(heart, 0.5, "out_cubic", scale=0.34, color="#40486080"))
            elif happening.name == "boss":
                self._place.text = battle.mission.boss.title.upper()
                self.announce("BEWARE", battle.mission.boss.title, RED)

    def announce(self, above: str, title: str, color: str = INK) -> None:
        """Sweep a banner across the screen."""
        banner = self.add(Node(WIDTH / 2 - 120, 230, angle=-3, alpha=0))
        banner.add(swash(16, 0, 660, 140, color, 0.95))
        banner.add(caption(above, 0, -28, 16, "#ffe08a"))
        banner.add(heading(title, 0, 12, 46))
        self._tasks.add(_sweep(banner))


def _sweep(banner: Node) -> Script:
    yield Tween(banner, 0.35, "out_cubic", x=WIDTH / 2, alpha=1)
    yield 1.3
    yield Tween(banner, 0.3, "in_cubic", x=WIDTH / 2 + 120, alpha=0)
    banner.remove()
