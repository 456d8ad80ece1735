"""What the screens around the action look like."""

import math
from collections.abc import Sequence

import numpy as np

import glcore

from ...options import either, hint
from ..controls import MOVES
from ..rules.arena import HEIGHT, WIDTH
from ..rules.referee import Run
from ..rules.stages import STAGES
from . import art
from .backdrop import draw_backdrop
from .hud import MIDDLE, draw_heading, draw_hearts, draw_panel, draw_table
from .layers import draw_puffs, draw_ship

# Each one's middle, width, heading and actions.
INSTRUCTIONS = ((126, 240, "MOVE", MOVES), (368, 228, "FIRE", "fire"), (560, 144, "PAUSE", "pause_game"))
OPTIONS_BUTTON = glcore.Rect.from_center(MIDDLE, 340, 240, 36)


def draw_menu(gfx: glcore.Canvas, menu: glcore.Menu) -> None:
    """A menu in the game's own frame, with a star at the chosen row."""
    draw_panel(gfx, menu.bounds)
    menu.draw(gfx)
    row = menu.row(menu.selected)
    gfx.draw(art.STAR, row.left + 20, row.center.y, scale=art.ZOOM)


def draw_title(gfx: glcore.Canvas, best: int, seconds: float, input: glcore.Input) -> None:
    """The logo, the best score and the instructions."""
    gfx.draw(art.LOGO, MIDDLE, 96 + 4 * math.sin(2 * seconds), scale=art.ZOOM)
    if best:
        draw_panel(gfx, glcore.Rect.from_center(MIDDLE, 182, 200, 32))
        art.write(gfx, f"BEST {best:06}", MIDDLE, 183, art.GOLD)
    art.fill(gfx, 0, HEIGHT - 46, WIDTH, 46, art.PANEL)
    art.fill(gfx, 0, HEIGHT - 48, WIDTH, art.ZOOM, art.EDGE)
    for x, width, name, actions in INSTRUCTIONS:
        key, pad = _hint(input, actions, "keyboard"), _hint(input, actions, "pad").replace("PAD ", "")
        mouse = {"MOVE": "MOUSE", "FIRE": _hint(input, "fire", "mouse").removeprefix("LEFT ")}.get(name, "")
        how = either(mouse, key, pad, separator="/")
        art.write(gfx, name, x, HEIGHT - 33, art.SKY)
        zoom = art.ZOOM if art.FONT.measure(how, size=8 * art.ZOOM)[0] <= width else 1
        gfx.text(how, x, HEIGHT - 13, size=8 * zoom, font=art.FONT, anchor=art.CENTRE)


def draw_pause(gfx: glcore.Canvas, input: glcore.Input) -> None:
    """Dim the frozen action."""
    art.fill(gfx, 0, 0, WIDTH, HEIGHT, art.INK, alpha=0.6)
    draw_heading(gfx, "PAUSED", 156, art.SKY)
    draw_panel(gfx, OPTIONS_BUTTON)
    box = OPTIONS_BUTTON.inflated(-14)
    color = art.GOLD if OPTIONS_BUTTON.contains(input.pointer) else art.WHITE
    art.write(gfx, "OPTIONS", box.left, box.center.y + 1, color, anchor=art.LEFT)
    art.write(gfx, "TAB/PAD Y", box.right + 2, box.center.y + 1, art.MUTED, anchor=art.RIGHT)
    if keys := [key for device in ("keyboard", "mouse", "pad") if (key := _hint(input, "mute", device))]:
        art.write(gfx, f"{keys[0]} TURNS THE SOUND ON OR OFF", MIDDLE, 384, art.MUTED)


def draw_options(gfx: glcore.Canvas, menu: glcore.Menu, advice: str) -> None:
    """The menu under its heading, over the dimmed scene."""
    art.fill(gfx, 0, 0, WIDTH, HEIGHT, art.INK, alpha=0.75)
    draw_heading(gfx, "OPTIONS", 44, art.SKY)
    draw_panel(gfx, menu.bounds)
    menu.draw(gfx)
    art.write(gfx, advice.upper(), MIDDLE, 456, art.MUTED)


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


def _hint(input: glcore.Input, actions: str | Sequence[str], device: str) -> str:
    def label(name: str) -> str:
        """The font has only the Latin script, and other keyboards show the US letters too."""
        printed = input.label(name).upper()
        return printed if set(printed) <= {" ", *art.LETTERS} else name.replace("_", " ")

    return hint(input, actions, device, label).upper()


def _tally(run: Run) -> dict[str, str]:
    return {"PUFFS POPPED": str(run.popped), "STARS CAUGHT": str(run.stars)}
