"""What is written over the action, and the frames that it sits in."""

import glcore

from ..rules import boss
from ..rules.arena import WIDTH
from ..rules.referee import MAX_LIVES
from ..rules.world import World
from . import art

MIDDLE = WIDTH / 2
PANEL_WIDTH = 320
BANNER_SECONDS = 2.6
BAR = glcore.Rect.from_center(MIDDLE, 20, 264, 8)


def draw_hud(gfx: glcore.Canvas, world: World, seconds: float) -> None:
    """Score, lives, the boss's health, and the stage's name as it begins."""
    run = world.run
    draw_panel(gfx, glcore.Rect(8, 8, 160, 48))
    for y, label, value, color in (
        (23, "SCORE", run.score, art.WHITE),
        (43, "BEST", max(run.best, run.score), art.GOLD),
    ):
        art.write(gfx, label, 16, y, art.MUTED, anchor=art.LEFT)
        art.write(gfx, f"{value:06}", 162, y, color, anchor=art.RIGHT)
    draw_panel(gfx, glcore.Rect(WIDTH - 124, 8, 116, 48))
    draw_hearts(gfx, run.lives, WIDTH - 66, 23)
    art.write(gfx, "BOSS" if world.boss else f"STAGE {run.stage}", WIDTH - 65, 43, art.MUTED)
    if world.boss and not world.boss.popped:
        _draw_health(gfx, world.boss.health * min(seconds / boss.ENTRANCE_SECONDS, 1))
    if seconds < BANNER_SECONDS:
        _draw_banner(gfx, world, seconds)


def draw_panel(gfx: glcore.Canvas, box: glcore.Rect) -> None:
    """A dark plate with a one-pixel frame whose corners are cut."""
    x, y, width, height = box
    edge = art.ZOOM
    art.fill(gfx, *box.inflated(-edge), art.PANEL)
    for top in (y, y + height - edge):
        art.fill(gfx, x + edge, top, width - 2 * edge, edge, art.EDGE)
    for left in (x, x + width - edge):
        art.fill(gfx, left, y + edge, edge, height - 2 * edge, art.EDGE)


def draw_hearts(gfx: glcore.Canvas, lives: int, x: float, y: float) -> None:
    """A row of hearts, centred on (x, y)."""
    for heart in range(MAX_LIVES):
        place = x + 20 * (heart - (MAX_LIVES - 1) / 2)
        gfx.draw(art.HEART if heart < lives else art.LOST_HEART, place, y, scale=art.ZOOM)


def draw_heading(gfx: glcore.Canvas, text: str, y: float, color: str, alpha: float = 1) -> None:
    """Balloon letters across the middle."""
    gfx.text(
        text, MIDDLE, y, color, size=28 * art.ZOOM, font=art.HEADING_FONT, anchor=art.CENTRE, alpha=alpha
    )


def draw_table(gfx: glcore.Canvas, rows: dict[str, str], top: float) -> None:
    """Labels and values in a panel. The last row is picked out in gold."""
    box = glcore.Rect(MIDDLE - PANEL_WIDTH / 2, top, PANEL_WIDTH, 24 * len(rows) + 20)
    draw_panel(gfx, box)
    for number, (label, value) in enumerate(rows.items(), 1):
        y, last = top + 24 * number - 1, number == len(rows)
        art.write(gfx, label, box.left + 18, y, art.GOLD if last else art.MUTED, anchor=art.LEFT)
        art.write(gfx, value, box.right - 16, y, art.GOLD if last else art.WHITE, anchor=art.RIGHT)


def _draw_health(gfx: glcore.Canvas, health: float) -> None:
    draw_panel(gfx, BAR.inflated(4 * art.ZOOM))
    filled = BAR.width * max(health, 0) / boss.HEALTH
    art.fill(gfx, *BAR, "#2c2550")
    art.fill(gfx, BAR.x, BAR.y, filled, BAR.height, art.RED)
    art.fill(gfx, BAR.x, BAR.y, filled, art.ZOOM, art.WHITE, alpha=0.6)
    for mark in range(boss.HEALTH_PER_PATTERN, boss.HEALTH, boss.HEALTH_PER_PATTERN):
        art.fill(gfx, BAR.x + BAR.width * mark / boss.HEALTH - 1, BAR.y, art.ZOOM, BAR.height, art.INK)


def _draw_banner(gfx: glcore.Canvas, world: World, seconds: float) -> None:
    alpha = min(4 * seconds, 3 * (BANNER_SECONDS - seconds), 1)
    heading, color = ("WARNING!", art.RED) if world.boss else (f"STAGE {world.run.stage}", art.GOLD)
    art.fill(gfx, 0, 280 - 50 * alpha, WIDTH, 100 * alpha, art.INK, alpha=0.7 * alpha)
    for side in (-1, 1):
        art.fill(gfx, 0, 279 + side * 50 * alpha, WIDTH, art.ZOOM, color, alpha=alpha)
    draw_heading(gfx, heading, 268, color, alpha)
    art.write(gfx, world.stage.name, MIDDLE, 311, alpha=alpha)
    art.write(gfx, world.stage.hint, MIDDLE, 458, art.SKY, alpha=alpha)
