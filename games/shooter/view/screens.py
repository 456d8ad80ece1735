"""What the screens around the action look like."""

import math

import numpy as np

import glcore

from ..rules.arena import HEIGHT, WIDTH
from ..rules.referee import Run
from ..rules.stages import STAGES
from . import art
from .backdrop import draw_backdrop
from .hud import MIDDLE, draw_heading, draw_hearts, draw_panel, draw_table
from .layers import draw_puffs, draw_ship

INSTRUCTIONS = (
    (126, "MOVE", "MOUSE/ARROWS/STICK"),
    (368, "FIRE", "CLICK/SPACE/A"),
    (560, "PAUSE", "ESC/START"),
)


def draw_menu(gfx: glcore.Canvas, menu: glcore.Menu) -> None:
    """A menu in the game's own frame, with a star at the chosen row."""
    draw_panel(gfx, menu.bounds)
    menu.draw(gfx)
    row = menu.row(menu.selected)
    gfx.draw(art.STAR, row.left + 20, row.center.y, scale=art.ZOOM)


def draw_title(gfx: glcore.Canvas, best: int, seconds: float) -> None:
    """The logo, the best score and the instructions."""
    gfx.draw(art.LOGO, MIDDLE, 96 + 4 * math.sin(2 * seconds), scale=art.ZOOM)
    if best:
        draw_panel(gfx, glcore.Rect.from_center(MIDDLE, 182, 200, 32))
        art.write(gfx, f"BEST {best:06}", MIDDLE, 183, art.GOLD)
    art.fill(gfx, 0, HEIGHT - 46, WIDTH, 46, art.PANEL)
    art.fill(gfx, 0, HEIGHT - 48, WIDTH, art.ZOOM, art.EDGE)
    for x, action, how in INSTRUCTIONS:
        art.write(gfx, action, x, HEIGHT - 33, art.SKY)
        art.write(gfx, how, x, HEIGHT - 13)


def draw_pause(gfx: glcore.Canvas) -> None:
    """Dim the frozen action."""
    art.fill(gfx, 0, 0, WIDTH, HEIGHT, art.INK, alpha=0.6)
    draw_heading(gfx, "PAUSED", 156, art.SKY)
    art.write(gfx, "M TURNS THE SOUND ON OR OFF", MIDDLE, 340, art.MUTED)


def draw_interval(gfx: glcore.Canvas, run: Run, bonus: int, seconds: float) -> None:
    """The ship at full speed toward the run's stage, under the tally of the last."""
    draw_backdrop(gfx, run.stage, seconds, warp=1)
    sway = math.sin(1.5 * seconds)
    draw_ship(gfx, glcore.Vec2(MIDDLE + 40 * sway, 400), 10 * math.cos(1.5 * seconds), seconds)
    draw_heading(gfx, f"STAGE {run.stage - 1} CLEAR!", 92, art.GOLD)
    draw_table(gfx, _tally(run) | {"HEART BONUS": f"+{bonus}", "SCORE": f"{run.score:06}"}, 136)
    before, coming = STAGES[run.stage - 2], STAGES[run.stage - 1]
    draw_panel(gfx, glcore.Rect(MIDDLE - 160, 262, 320, 64))
    art.write(
        gfx,
        "NEW GUN!" if coming.guns > before.guns else "GET READY!",
        MIDDLE - 142,
        283,
        art.LIME,
        anchor=art.LEFT,
    )
    draw_hearts(gfx, run.lives, MIDDLE + 94, 282)
    art.write(gfx, "NEXT", MIDDLE - 142, 307, art.MUTED, anchor=art.LEFT)
    art.write(gfx, coming.name, MIDDLE + 144, 307, anchor=art.RIGHT)


def draw_ending(gfx: glcore.Canvas, run: Run, seconds: float) -> None:
    """The result, with a lap of honour by whoever won."""
    places = np.arange(4)
    if run.lives:
        draw_ship(gfx, glcore.Vec2(MIDDLE + 180 * math.sin(seconds), 420), 20 * math.cos(seconds), seconds)
        draw_heading(gfx, "YOU WIN!", 84, art.GOLD)
    else:
        xy = np.column_stack((MIDDLE + 80 * (places - 1.5), 432 - 24 * abs(np.sin(4 * seconds + places))))
        draw_puffs(gfx, xy, places * art.FRAMES + int(seconds * 5) % 2, 0)
        draw_heading(gfx, "GAME OVER", 84, art.RED)
    record = {"NEW BEST!" if run.score > run.best else "BEST": f"{max(run.score, run.best):06}"}
    draw_table(gfx, _tally(run) | {"SCORE": f"{run.score:06}"} | record, 128)


def _tally(run: Run) -> dict[str, str]:
    return {"PUFFS POPPED": str(run.popped), "STARS CAUGHT": str(run.stars)}
