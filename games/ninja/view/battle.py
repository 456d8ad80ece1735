"""Draws a battle as a print: the landscape, the fight, and the paper margin."""

from glcore import Camera, Canvas, Particles, Vec2

from ..rules.battle import Battle
from ..rules.field import FIELD, HEIGHT, STEP_SECONDS, WIDTH
from .art import GOLD, INK, PAPER, TEXEL, WHITE, picture
from .backdrop import Backdrop
from .effects import Effects
from .figures import Hero, draw_enemy

MARGIN_PIXELS = 9  # as wide as the strongest shake, so that nothing shows beyond the landscape
WEATHER = {  # the colours of what drifts on the wind, and of the mist
    "dusk": ("#ffcf7a", "#ff9a7040"),
    "night": ("#ffc4d8", "#8fb8d030"),
    "dawn": ("#fffaf0", "#fbeed666"),
}


class Landscape:
    """A mission's picture, with mist and petals on the wind."""

    def __init__(self, name: str, backdrop: Backdrop) -> None:
        self._name, self._time = name, 0.0
        self._backdrop = backdrop
        self._petals = Particles(
            picture("petal"),
            80,
            rate=7,
            life=10,
            x=WIDTH + 260,
            y=40,
            radius=250,
            velocity=((-190, -90), (15, 65)),
            angle=(0, 360),
            spin=(-200, 200),
            size=(12, 7, 12, 8, 12, 7, 12, 8, 12, 0),
            color=WEATHER[name][0],
        )
        self._petals.update(10)

    def update(self) -> None:
        """Advance by one step."""
        self._time += STEP_SECONDS
        self._petals.update(STEP_SECONDS)

    def draw(self, gfx: Canvas, tint: str | None = None) -> None:
        """Draw it over the whole screen."""
        backdrop = self._backdrop.texture(gfx, self._name)
        gfx.draw(backdrop, *FIELD.center, color=tint, size=FIELD.size, blend="replace")
        for start, y, pixels_per_s in ((620, 104, 9), (1010, 352, 16)):
            x = (start - pixels_per_s * self._time) % (WIDTH + 360) - 180
            gfx.draw(picture("mist"), x, y, scale=TEXEL, color=WEATHER[self._name][1])
        self._petals.draw(gfx)


def draw_margin(gfx: Canvas) -> None:
    """Draw the bare paper round the print."""
    for inset, width, color in ((0, MARGIN_PIXELS, PAPER), (MARGIN_PIXELS - 1, 2, INK)):
        x, y, across, down = FIELD.inflated(-inset)
        # Four bars, as one stroked rectangle would shade the whole screen.
        for far_side in (0, 1):
            gfx.rect(x, y + far_side * (down - width), across, width, color)
            gfx.rect(x + far_side * (across - width), y, width, down, color)


class BattleView:
    """Everything that is seen of a battle, apart from the HUD."""

    def __init__(self, battle: Battle, backdrop: Backdrop) -> None:
        self._battle = battle
        self._camera = Camera((WIDTH, HEIGHT))
        self._landscape, self._hero = Landscape(battle.mission.view, backdrop), Hero()
        self.effects = Effects(self._camera)

    def update(self) -> None:
        """Catch up with the battle's latest step."""
        self._landscape.update()
        self._hero.update(self._battle)
        self.effects.update(self._battle)
        self._camera.update(STEP_SECONDS)

    def draw(self, gfx: Canvas, step_fraction: float) -> None:
        """Draw the battle between its last two steps."""
        battle = self._battle
        with self._camera.apply(gfx, step_fraction):
            self._landscape.draw(gfx)
            self.effects.stains.draw(gfx)
            self._hero.draw(gfx, battle)
            for enemy in battle.enemies:
                draw_enemy(gfx, enemy, battle.time, step_fraction)
            self._draw_shuriken(gfx, step_fraction)
            self.effects.draw(gfx)
        if battle.blade.cutting:
            self._draw_blade(gfx)
        if battle.blade.steered:
            self._draw_reticle(gfx, battle.blade.previous_reticle.lerp(battle.blade.reticle, step_fraction))

    def _draw_shuriken(self, gfx: Canvas, step_fraction: float) -> None:
        stars = self._battle.shuriken
        places = stars.xy - stars.velocity * (STEP_SECONDS * (1 - step_fraction))
        for (x, y), velocity in zip(places.tolist(), stars.velocity.tolist(), strict=True):
            gfx.draw(
                picture("streak"), x, y, Vec2(*velocity).angle, (0.2, 0.4), alpha=0.7, anchor=(0.85, 0.5)
            )
            gfx.draw(picture("shuriken"), x, y, x + y, TEXEL)

    def _draw_blade(self, gfx: Canvas) -> None:
        trail = self._battle.blade.trail
        if len(trail) >= 2:
            # An ink edge keeps yellow clear against the sun, and a white core makes it steel.
            gfx.ribbon(trail.points, trail.widths * 1.3, INK, alpha=0.55)
            trail.draw(gfx)
            gfx.ribbon(trail.points, trail.widths * 0.25, WHITE, alpha=0.85)

    def _draw_reticle(self, gfx: Canvas, centre: Vec2) -> None:
        for extra, color in ((2, INK), (0, GOLD)):
            gfx.circle(*centre, 19 + extra, color, stroke=3 + 2 * extra)
            gfx.circle(*centre, 2.5 + extra, color)
            for turn in range(0, 360, 90):
                spoke = Vec2.from_angle(turn + 60 * self._battle.time)
                start, end = centre + spoke * (12 - extra), centre + spoke * (27 + extra)
                gfx.line(*start, *end, color, stroke=3 + 2 * extra)
