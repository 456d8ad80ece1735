"""Times, buttons and messages over the race."""

from glcore import Canvas, Rect, Vec2

from .. import art, buttons
from ..rules.course import SCREEN
from ..rules.race import STEPS_PER_SECOND, Race, clock
from ..rules.records import Records

_TIMES = Rect(10, 12, 162, 128)
_DIGIT_PIXELS = 33
_LONGEST_SHOWN_STEPS = 10 * 60 * STEPS_PER_SECOND - 1


def draw(gfx: Canvas, race: Race, records: Records) -> None:
    """The lap, its time, the best lap, and the buttons."""
    panel(gfx, _TIMES)
    left, right, laps = _TIMES.left + 14, _TIMES.right - 14, race.course.laps
    caption(gfx, "LAP", left, 38, art.PINK)
    _digits(gfx, f"{min(len(race.laps) + 1, laps)}/{laps}", right, 20, art.PAPER)
    steps = race.laps[-1].steps if race.finished else race.lap_steps
    _digits(gfx, clock(min(steps, _LONGEST_SHOWN_STEPS)), right, 55, art.GOLD)

    count = len(race.course.checkpoints)
    pitch = (right - left + 2) / count
    for number in range(count):
        color = art.PINK if number < race.next_checkpoint or race.finished else art.SLATE
        gfx.rect(left + number * pitch, 95, max(pitch - 2, 0.6 * pitch), 5, color, radius=2)
    caption(gfx, "BEST", left, 119, art.MUTED)
    best = clock(records.lap.steps) if records.lap else "-:--.---"
    gfx.text(best, right, 119, art.PAPER, size=17, font=art.SLANTED, anchor=(1, 0.5))

    steer, throttle, _ = race.car.drive
    _button(gfx, buttons.LEFT, steer < -0.3, 180)
    _button(gfx, buttons.RIGHT, steer > 0.3, 0)
    _button(gfx, buttons.THROTTLE, throttle > 0.3, -90, chevrons=2)
    x, y = buttons.PAUSE.center
    gfx.circle(x, y, 20, art.PANEL)
    for offset in (-7, 2):
        gfx.rect(x + offset, y - 8, 5, 16, art.PAPER, radius=1.5)


def panel(gfx: Canvas, box: Rect) -> None:
    """The dark card that text sits on."""
    gfx.rect(*box, art.PANEL, radius=14)


def caption(gfx: Canvas, text: str, x: float, y: float, color: str, anchor: float = 0) -> None:
    """A small label, centred on y."""
    gfx.text(text, x, y, color, size=14, font=art.SLANTED, anchor=(anchor, 0.5))


def lights(gfx: Canvas, lit: int, go: bool, y: float, scale: float, key: str) -> None:
    """The starting lights, red one by one and then all green, with a reminder of the accelerator's `key`."""
    with gfx.push():
        gfx.translate(SCREEN.center.x, y)
        gfx.scale(scale)
        panel(gfx, Rect(-116, -40, 232, 104))
        for number in range(3):
            x, color = (number - 1) * 70, "#2fe08a" if go else "#ff2a35"
            gfx.circle(x, 0, 29, "#0a0b18")
            gfx.circle(x, 0, 24, color if go or number < lit else "#33304a")
            if go or number < lit:
                gfx.draw(art.GLOW, x, 0, scale=2.2, color=color, alpha=0.6, blend="add")
            gfx.draw(art.GLOW, x - 7, -8, scale=0.55, alpha=0.45)
        caption(gfx, "GO!" if go else f"Hold {key} to accelerate", 0, 46, art.MINT if go else art.PAPER, 0.5)


def banner(gfx: Canvas, title: str, time: str, gap: str, color: str, shown: float) -> None:
    """News of a lap, clear of the road. It slides in as `shown` goes from 0 to 1."""
    box = Rect(_TIMES.x - (1 - shown) * _TIMES.right, _TIMES.bottom + 8, _TIMES.width, 70)
    gfx.rect(*box, color, radius=14)
    gfx.text(title, box.center.x, box.top + 24, art.INK, size=26, font=art.SLANTED, anchor=(0.5, 0.5))
    detail = f"{time}   {gap}".rstrip()
    gfx.text(detail, box.center.x, box.top + 51, art.INK, size=16, font=art.SLANTED, anchor=(0.5, 0.5))


def _digits(gfx: Canvas, text: str, right: float, top: float, color: str) -> None:
    """Digits that end at `right`. The font's cells are equal, so marks are tucked in by hand."""
    cell = gfx.measure("0", size=_DIGIT_PIXELS, font=art.DIGITS)[0]
    for character in reversed(text):
        advance = cell * {":": 0.5, ".": 0.5, "/": 0.8}.get(character, 0.93)
        right -= advance
        gfx.text(
            character, right + advance / 2, top, color, size=_DIGIT_PIXELS, font=art.DIGITS, anchor=(0.5, 0)
        )


def _button(gfx: Canvas, box: Rect, down: bool, angle: float, chevrons: int = 1) -> None:
    radius = box.width / 2 - (5 if down else 3)
    gfx.circle(*box.center, radius, art.GOLD if down else art.PANEL)
    gfx.circle(*box.center, radius - 3, art.INK if down else art.PAPER, stroke=1.5, alpha=0.3)
    with gfx.push():
        gfx.translate(*box.center)
        gfx.rotate(angle)
        for number in range(chevrons):
            tip = Vec2(8 + 18 * number - 9 * (chevrons - 1), 0)
            wing = Vec2(-13, 12 + 3 * chevrons)
            arrow = [tip + wing, tip, tip + Vec2(wing.x, -wing.y)]
            gfx.polyline(arrow, art.INK if down else art.PAPER, stroke=6.5)
