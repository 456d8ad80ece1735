"""A column of rows for keys, gamepad and pointer."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Literal, TypeAlias

from glcore.base import arguments
from glcore.base.color import Color, rgba
from glcore.geometry.rect import Rect
from glcore.geometry.vec2 import Vec2
from glcore.runtime.game import DEFAULT_SIZE
from glcore.ui.column import Column
from glcore.ui.key_binding import KeyBinding
from glcore.ui.keys import Keys, Stroke
from glcore.ui.labels import Labels
from glcore.ui.look import Lettering, NineSlice, Pen
from glcore.ui.rows import Button, Row, ValueRow, check_function
from glcore.window.events import Event, Paste, PointerDown, PointerEvent, PointerMove, PointerUp, Text, Wheel

if TYPE_CHECKING:
    from glcore.render.canvas import Canvas
    from glcore.runtime.input import Input
    from glcore.text.typeface import Typeface

Action: TypeAlias = Callable[[], object]

# In multiples of the text size.
_PADDING = 0.6
_TITLE_SIZE = 1.4
_TITLE_HEIGHT = 2.8
_WIDTH_WITH_VALUES = 21
_TREMBLE = 0.2  # A mouse that moves no further is at rest.

_SIDES = {"left": 0.0, "center": 0.5, "right": 1.0}
_FEWEST_ROWS_SHOWN = 3
_SCROLL_BAR = -1  # in place of a row's number


class Menu:
    """A column of rows on a panel centred on (x, y), or else in the middle of the game's picture.

    `items` lists rows from `glcore.ui` and plain labels, or maps each label to the function that it calls.
    `on_back` is called for Escape or the pad's B; `on_move` and `on_choose` are for sounds. The rest is the
    look, and each is an attribute: `size` is the text's, `accent` fills the selected row unless there is a
    `highlight`, and `panel=None` leaves the panel out. Past `max_height`, or the screen's top, it scrolls.
    """

    def __init__(
        self,
        items: Mapping[str, Action | None] | Iterable[Row | str],
        x: float | None = None,
        y: float | None = None,
        *,
        title: str = "",
        on_back: Action | None = None,
        on_move: Action | None = None,
        on_choose: Action | None = None,
        width: float | None = None,
        max_height: float | None = None,
        size: float = 20,
        row_height: float | None = None,
        align: Literal["left", "center", "right"] = "center",
        font: Typeface | None = None,
        radius: float = 8,
        color: Color = "#e9edf7",
        accent: Color = "#ffc94d",
        selected_color: Color = "#1b1f2e",
        panel: Color | NineSlice | None = "#141826eb",
        highlight: NineSlice | None = None,
    ) -> None:
        self.rows = _as_rows(items)
        """The rows, which may be added to and removed."""
        for each in (color, accent, selected_color):
            rgba(each)  # so that a wrong one is reported here, and not by the first draw
        if not isinstance(panel, NineSlice | None):
            rgba(panel)
        if not isinstance(highlight, NineSlice | None):
            raise TypeError(f"highlight is {highlight!r}; pass a ui.NineSlice, or give a colour as accent")
        if align not in _SIDES:
            raise ValueError(f'align is {align!r}; use "left", "center" or "right"')
        for name, length in {"size": size, "row_height": row_height, "max_height": max_height}.items():
            if length is not None and not 0 < arguments.number(name, length) < math.inf:
                raise ValueError(f"{name} is {length}; pass a number of pixels over 0")
        if width is None:
            has_values = any(isinstance(row, ValueRow) for row in self.rows)
            width = _WIDTH_WITH_VALUES * size if has_values else 260
        self._x, self._y, self.title = x, y, title
        self._picture_size: tuple[float, float] | None = None  # from the first update on
        self.on_back, self.on_move, self.on_choose = map(check_function, (on_back, on_move, on_choose))
        self.width, self.max_height, self.row_height, self.align = width, max_height, row_height, align
        self.size, self.font, self.radius = size, font, radius
        self.color, self.accent, self.selected_color = color, accent, selected_color
        self.panel, self.highlight = panel, highlight
        self._keys, self._known_lettering = Keys(), Lettering(font, size)
        self._first, self._notches = 0, 0.0
        self._pressed_rows: dict[int, int | None] = {}
        self._pointer = self._resting_at = Vec2(math.inf, math.inf)
        self._moved_by_letter = False
        self._selected = self._nearest_selectable(0, 1)

    @property
    def x(self) -> float:
        """Of the panel's centre."""
        return self._centre().x

    @x.setter
    def x(self, x: float) -> None:
        self._x = x

    @property
    def y(self) -> float:
        """Of the panel's centre."""
        return self._centre().y

    @y.setter
    def y(self, y: float) -> None:
        self._y = y

    @property
    def labels(self) -> Labels:
        """The text of each row, which may be rewritten: `menu.labels[1] = "Sound: off"`."""
        return Labels(self.rows)

    @labels.setter
    def labels(self, labels: Iterable[str]) -> None:
        self.labels.rewrite(labels)

    @property
    def selected(self) -> int:
        """The number of the highlighted row. Setting it scrolls that row into view."""
        return self._selected % max(len(self.rows), 1)  # Rows may have been removed since it was set.

    @selected.setter
    def selected(self, index: int) -> None:
        index = arguments.whole_number("selected", index) % max(len(self.rows), 1)
        self._select(index)
        shown = self._column().shown
        beyond = 1 if shown >= _FEWEST_ROWS_SHOWN else 0  # so that the player sees what comes next
        self._first = min(max(self._column().first, index + beyond + 1 - shown), index - beyond)

    @property
    def editing(self) -> bool:
        """Whether a row is taking text or waiting for a key, when the game's own keys should do nothing."""
        return any(row._editing for row in self.rows)

    @property
    def bounds(self) -> Rect:
        """The panel."""
        return self._column().panel

    def row(self, index: int) -> Rect:
        """Where a row is drawn and can be clicked. One that has scrolled away lies outside the panel."""
        return self._column().row(index)

    def update(self, input: Input) -> str | None:
        """Take this step's input. If a row was chosen, call its function and return its label."""
        self._picture_size = input.picture_size
        if not self.rows:
            return None
        begun: dict[int, Row] = {}
        self._begin_rows(input, begun)
        self._catch_up_with_pointer(input)
        before, back, chosen = self._audible_state(), False, None
        for event in self._keys.read(input):
            command = self._follow(event)
            back |= command == "back"
            if command == "choose":
                row = self.rows[self.selected]
                label = row.label
                _call(self.on_choose)
                chosen = label if row._choose() else chosen
                if isinstance(row, Button):
                    return chosen  # A slow frame can bring further presses, which come too late.
            if not self.rows:
                break
            self._begin_rows(input, begun)  # A row's function may have added some.
        if back:
            _call(self.on_back)
        elif self.rows:
            if (row := self.rows[self.selected])._editing:
                row._end_step(self._box(self.row(self.selected)), self._lettering)
            if chosen is None and self._audible_state() != before:
                _call(self.on_move)
        return chosen

    def draw(self, gfx: Canvas, alpha: float = 1) -> None:
        """Draw the menu. Text that is too wide for it shrinks to fit."""
        column, padding = self._column(gfx.size), _PADDING * self.size
        if isinstance(self.panel, NineSlice):
            self.panel.draw(gfx, column.panel, alpha)
        elif self.panel is not None:
            corner = self.radius and self.radius + padding / 2
            gfx.rect(*column.panel, self.panel, radius=corner, alpha=alpha)
            gfx.rect(*column.panel, self.color, radius=corner, stroke=1, alpha=0.18 * alpha)

        def pen(ink: Color, accent: Color) -> Pen:
            return Pen(gfx, self._lettering, ink, accent, self.radius, alpha)

        plain, selected = pen(self.color, self.accent), pen(self.selected_color, self.selected_color)
        if self.title:
            box = column.area._replace(y=column.panel.top + padding, height=0.9 * _TITLE_HEIGHT * self.size)
            pen(self.accent, self.accent).write(
                self.title, self._box(box, centred=True), 0.5, scale=_TITLE_SIZE
            )
        for index in column.visible:
            row, box = self.rows[index], column.row(index)
            if index == self.selected and self.highlight is not None:
                self.highlight.draw(gfx, box, alpha)
            elif index == self.selected:
                gfx.rect(*box, self.accent, radius=self.radius, alpha=alpha)
            side = _SIDES[self.align]
            box = self._box(box, centred=side == 0.5 and not isinstance(row, ValueRow))
            row._draw(selected if index == self.selected else plain, box, side)
        if column.scrolls:
            plain.fill(column.thumb, self.color, 0.5)

    @property
    def _lettering(self) -> Lettering:
        if not self._known_lettering.is_for(self.font, self.size):
            self._known_lettering = Lettering(self.font, self.size)
        return self._known_lettering

    def _centre(self, size_before_update: tuple[float, float] = DEFAULT_SIZE) -> Vec2:
        width, height = self._picture_size or size_before_update
        return Vec2(width / 2 if self._x is None else self._x, height / 2 if self._y is None else self._y)

    def _column(self, size_before_update: tuple[float, float] = DEFAULT_SIZE) -> Column:
        x, y = self._centre(size_before_update)
        count, padding, height = len(self.rows), _PADDING * self.size, self.row_height or 2 * self.size
        frame = 2 * padding + (_TITLE_HEIGHT * self.size if self.title else 0)
        shown = count
        if self.max_height is not None:
            shown = min(max(int((self.max_height - frame) / height), 1), count)
        elif frame + count * height > 2 * y >= frame + _FEWEST_ROWS_SHOWN * height:
            shown = max(int((2 * (y - padding) - frame) / height), _FEWEST_ROWS_SHOWN)
        panel = Rect.from_center(x, y, self.width, frame + shown * height)
        inner = panel.inflated(-padding)
        area = Rect(inner.x, inner.bottom - shown * height, inner.width, shown * height)
        return Column(panel, area, count, min(max(self._first, 0), count - shown), shown)

    def _box(self, row: Rect, centred: bool = False) -> Rect:
        margin = _PADDING * self.size / 2 if centred else round(_PADDING * self.size)
        return Rect(row.x + margin, row.y, row.width - 2 * margin, row.height)

    def _audible_state(self) -> object:
        row = self.rows[self.selected]
        return row, row.value if isinstance(row, ValueRow) else None

    def _select(self, index: int) -> None:
        if index != self._selected:
            self._selected = index
            for row in self.rows:
                row._editing = False

    def _nearest_selectable(self, start: int, direction: int) -> int:
        count = len(self.rows)
        ring = ((start + direction * offset) % count for offset in range(count))
        return next((index for index in ring if self.rows[index]._selectable), start % count)

    def _scroll_to(self, first: int) -> None:
        """The selection is pushed along, so that Enter never chooses what cannot be seen."""
        self._first = first
        column = self._column()
        self._first = column.first
        selectable = [index for index in column.visible if self.rows[index]._selectable]
        self._select(min(selectable, key=lambda index: abs(index - self._selected), default=self._selected))

    def _begin_rows(self, input: Input, begun: dict[int, Row]) -> None:
        for row in list(self.rows):
            if id(row) not in begun:
                begun[id(row)] = row
                row._begin_step(input)

    def _follow(self, event: Stroke | Event) -> str | None:
        """Act on one event, or give back the command to choose or go back."""
        self._select(self._nearest_selectable(self._selected, 1))
        row, command = self.rows[self._selected], None
        match event:
            case Stroke():
                command = self._follow_key(event, row)
            case PointerDown() | PointerMove() | PointerUp():
                command = "choose" if self._follow_pointer(event) else None
            case Text(text) | Paste(text):
                row._take_text(text)
            case Wheel(_, notches):
                self._notches -= notches
                self._scroll_to(self._column().first + int(self._notches))
                self._notches = math.fmod(self._notches, 1)
        if isinstance(row, KeyBinding):
            row._settle(self.rows)
        return command

    def _follow_key(self, stroke: Stroke, row: Row) -> str | None:
        # A player who moves with W and S can pass through a text field.
        passing = self._moved_by_letter and not row._editing and stroke.name in ("w", "s")
        was_editing = row._editing
        if not passing and row._take_key(stroke):
            if was_editing and not row._editing:
                self._keys.forget()  # or a key that has just been bound would repeat as a command
            return None
        self._keys.drop_text(stroke)
        if stroke.command in ("choose", "back"):
            return None if stroke.repeat else stroke.command
        if stroke.command in ("left", "right"):
            row._adjust(1 if stroke.command == "right" else -1)
        elif stroke.command is not None:
            self._move(stroke.command, stroke.repeat)
            self._moved_by_letter, self._resting_at = stroke.types, self._pointer
        return None

    def _move(self, command: str, repeat: bool) -> None:
        """A press of up or down goes round the ends, and everything else stops at them."""
        column, count = self._column(), len(self.rows)
        if repeat and not (column.scrolls or any(isinstance(row, ValueRow) for row in self.rows)):
            return  # A few buttons are too easily overshot.
        distance = {"up": 1, "down": 1, "home": count, "end": count}.get(command, column.shown)
        way = -1 if command in ("up", "page_up", "home") else 1
        if command in ("up", "down") and not repeat:
            self.selected = self._nearest_selectable(self._selected + way, way)
            return
        onward = range(self._selected, count if way > 0 else -1, way)
        if stops := [index for index in onward if self.rows[index]._selectable]:
            self.selected = stops[min(distance, len(stops) - 1)]

    def _catch_up_with_pointer(self, input: Input) -> None:
        """The mouse may have moved or come up unseen: before the menu opened, or while it was covered."""
        if not any(isinstance(event, PointerUp) for event in input.events):
            self._pressed_rows = {id: row for id, row in self._pressed_rows.items() if id in input.pointers}
        start = input.pointer - input.motion
        first_sight = not input.motion and any(isinstance(event, PointerMove) for event in input.events)
        if start.distance_to(self._pointer) > _TREMBLE * self.size and not first_sight:
            self._resting_at = start
        self._pointer = input.pointer

    def _follow_pointer(self, event: PointerEvent) -> bool:
        """Select what is pointed at. A click is a press and a release on one row, both seen by this menu."""
        column, place = self._column(), Vec2(event.x, event.y)
        under = column.row_at(*place)
        if under is not None and not self.rows[under]._selectable:
            under = None
        if isinstance(event, PointerDown):
            on_bar = column.scrolls and column.gutter.contains(place)
            self._pressed_rows[event.id], self._resting_at = _SCROLL_BAR if on_bar else under, place
            if under is None:
                self.rows[self._selected]._editing = False
            else:
                self._select(under)
        pressed = self._pressed_rows.get(event.id)
        if isinstance(event, PointerUp):
            self._pressed_rows.pop(event.id, None)
        if pressed == _SCROLL_BAR and column.scrolls:
            self._scroll_to(column.first_with_thumb_at(event.y))
        elif (
            pressed is not None
            and pressed in column.visible
            and (pressed == under or self.rows[pressed]._drags)
        ):
            self._select(pressed)
            return self.rows[pressed]._take_pointer(event, self._box(column.row(pressed)), self._lettering)
        elif place.distance_to(self._resting_at) > _TREMBLE * self.size:
            self._resting_at = place
            if under is not None and not self.editing:
                self._select(under)
        return False


def _as_rows(items: Mapping[str, Action | None] | Iterable[Row | str]) -> list[Row]:
    listed = list(items)
    if isinstance(items, str) or not all(isinstance(item, str | Row) for item in listed):
        raise TypeError(f"items is {items!r}; pass a list of labels and rows, or a dict of label to function")
    if isinstance(items, Mapping):
        listed = [Button(*item) for item in items.items()]
    rows = [Button(item) if isinstance(item, str) else item for item in listed]
    if not any(row._selectable for row in rows):
        raise ValueError("items has nothing to select; a menu needs at least one choice")
    return rows


def _call(action: Action | None) -> None:
    if action is not None:
        action()
