"""A list of choices for keys, gamepad and pointer."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from itertools import dropwhile
from typing import TYPE_CHECKING, TypeAlias

from glcore.base.color import Color, rgba
from glcore.geometry.rect import Rect
from glcore.window.events import PointerDown, PointerEvent, PointerUp, Press

if TYPE_CHECKING:
    from glcore.render.canvas import Canvas
    from glcore.runtime.input import Input
    from glcore.text.typeface import Typeface

Action: TypeAlias = Callable[[], object]

UP_CONTROLS = ("up", "w", "pad_up", "pad_stick_up")
DOWN_CONTROLS = ("down", "s", "pad_down", "pad_stick_down")
CHOOSE_CONTROLS = ("enter", "kp_enter", "space", "pad_a", "pad_start")
BACK_CONTROLS = ("escape", "pad_b")

# In multiples of the text size.
_ROW_HEIGHT = 2.0
_PADDING = 0.6
_TITLE_SIZE = 1.4
_TITLE_HEIGHT = 2.8


class Menu:
    """A column of choices on a panel centred on (x, y).

    `items` maps each label to the function that it calls, or is just the labels. `on_back` is called for
    Escape or the pad's B; `on_move` and `on_choose` are for sounds. The rest is the look, and each is an
    attribute: `size` is the text's, `accent` fills the selected row, and `panel=None` leaves the panel out.
    """

    def __init__(
        self,
        items: Mapping[str, Action | None] | Iterable[str],
        x: float = 320,
        y: float = 240,
        *,
        title: str = "",
        on_back: Action | None = None,
        on_move: Action | None = None,
        on_choose: Action | None = None,
        width: float = 260,
        size: float = 20,
        font: Typeface | None = None,
        radius: float = 8,
        color: Color = "#e9edf7",
        accent: Color = "#ffc94d",
        selected_color: Color = "#1b1f2e",
        panel: Color | None = "#141826eb",
    ) -> None:
        self.labels = list(items)
        """The text of each row, which may be rewritten: `menu.labels[1] = "Sound: off"`."""
        if isinstance(items, str) or not all(isinstance(label, str) for label in self.labels):
            raise TypeError(f"items is {items!r}; pass a list of labels, or a dict of label to function")
        if not self.labels:
            raise ValueError("items is empty; a menu needs at least one choice")
        self._actions = dict(enumerate(items.values())) if isinstance(items, Mapping) else {}
        for action in (*self._actions.values(), on_back, on_move, on_choose):
            if action is not None and not callable(action):
                raise TypeError(f"{action!r} is not a function; pass the function itself, without calling it")
        for each in (color, accent, selected_color, "black" if panel is None else panel):
            rgba(each)  # so that a wrong one is reported here, and not by the first draw
        self.selected = 0
        """The number of the highlighted row."""
        self.x, self.y, self.title = x, y, title
        self.on_back, self.on_move, self.on_choose = on_back, on_move, on_choose
        self.width, self.size, self.font, self.radius = width, size, font, radius
        self.color, self.accent, self.selected_color, self.panel = color, accent, selected_color, panel
        self._pressed_rows: dict[int, int | None] = {}

    @property
    def bounds(self) -> Rect:
        """The panel."""
        height = len(self.labels) * _ROW_HEIGHT + 2 * _PADDING + (_TITLE_HEIGHT if self.title else 0)
        return Rect.from_center(self.x, self.y, self.width, height * self.size)

    def row(self, index: int) -> Rect:
        """Where a row is drawn and can be clicked."""
        inner, height = self.bounds.inflated(-_PADDING * self.size), _ROW_HEIGHT * self.size
        return Rect(inner.x, inner.bottom - (len(self.labels) - index) * height, inner.width, height)

    def update(self, input: Input) -> str | None:
        """Take this step's input. If a row was chosen, call its function and return its label."""
        if not input.events:
            return None
        before = self.selected
        presses = [event.name for event in input.events if isinstance(event, Press)]
        # A slow frame can bring several presses at once. Those after the choice come too late to move it.
        late = set(dropwhile(lambda name: name not in CHOOSE_CONTROLS, presses))
        steps = any(map(input.pressed, {*DOWN_CONTROLS} - late)) - any(
            map(input.pressed, {*UP_CONTROLS} - late)
        )
        self.selected = (self.selected + steps) % len(self.labels)
        chosen = self._follow_pointers(input) or any(map(input.pressed, CHOOSE_CONTROLS))
        if chosen:
            label = self.labels[self.selected]
            _call(self.on_choose)
            _call(self._actions.get(self.selected))
            return label
        if any(map(input.pressed, BACK_CONTROLS)):
            _call(self.on_back)
        elif self.selected != before:
            _call(self.on_move)
        return None

    def draw(self, gfx: Canvas, alpha: float = 1) -> None:
        """Draw the menu. Text that is too wide for it shrinks to fit."""
        bounds, padding = self.bounds, _PADDING * self.size
        if self.panel is not None:
            corner = self.radius and self.radius + padding / 2
            gfx.rect(*bounds, self.panel, radius=corner, alpha=alpha)
            gfx.rect(*bounds, self.color, radius=corner, stroke=1, alpha=0.18 * alpha)
        if self.title:
            y = bounds.top + padding + 0.45 * _TITLE_HEIGHT * self.size
            self._write(gfx, self.title, y, _TITLE_SIZE * self.size, self.accent, alpha)
        for index, label in enumerate(self.labels):
            row, color = self.row(index), self.color
            if index == self.selected:
                gfx.rect(*row, self.accent, radius=self.radius, alpha=alpha)
                color = self.selected_color
            self._write(gfx, label, row.center.y, self.size, color, alpha)

    def _write(self, gfx: Canvas, text: str, y: float, size: float, color: Color, alpha: float) -> None:
        room = max(self.width - 3 * _PADDING * self.size, 1)
        size *= room / max(gfx.measure(text, size=size, font=self.font)[0], room)
        gfx.text(text, self.x, y, color, size=size, font=self.font, anchor=(0.5, 0.5), alpha=alpha)

    def _follow_pointers(self, input: Input) -> bool:
        """Select what is pointed at. A click is a press and a release on one row, both seen by this menu."""
        for event in input.events:
            if not isinstance(event, PointerEvent):
                continue
            point = (event.x, event.y)
            row = next((i for i in range(len(self.labels)) if self.row(i).contains(point)), None)
            if row is not None:
                self.selected = row
            if isinstance(event, PointerDown):
                self._pressed_rows[event.id] = row
            elif isinstance(event, PointerUp) and self._pressed_rows.pop(event.id, None) == row is not None:
                return True
        return False


def _call(action: Action | None) -> None:
    if action is not None:
        action()
