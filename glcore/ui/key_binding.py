"""The row that rebinds an action."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from glcore.geometry.rect import Rect
from glcore.ui.keys import Stroke
from glcore.ui.look import Lettering, Pen
from glcore.ui.rows import Row, ValueRow, value_box
from glcore.window.events import PointerEvent, PointerUp
from glcore.window.input_names import NAMES, device_of

if TYPE_CHECKING:
    from glcore.runtime.input import Input

Names = tuple[str, ...]

WAIT_STEPS = 300  # Every pad button can be bound, so waiting is a pad's way to cancel.
_DOUBLE_CLICK_STEPS = 20
_CLEARING = ("delete", "backspace", "pad_x")


class KeyBinding(ValueRow[Names]):
    """Shows an action's keys. Once it is chosen, the next key or button replaces those of the same device.

    `value` is `input.binding(action)`, from the menu's first update on. `prompt` shows while it waits.
    """

    def __init__(
        self,
        label: str,
        action: str,
        on_change: Callable[[Names], object] | None = None,
        *,
        prompt: str = "Press a key",
    ) -> None:
        if not isinstance(action, str):
            raise TypeError(f"action is {action!r}; pass the name that you gave to input.bind")
        self.action, self.prompt = action, prompt
        self._input: Input | None = None
        self._waited = 0
        self._caught: str | None = None
        super().__init__(label, (), on_change)

    @property
    def value(self) -> Names:
        """The names of the action's keys and buttons. Setting it binds them."""
        return self._value if self._input is None else self._input.binding(self.action)

    @value.setter
    def value(self, names: Names) -> None:
        self._value = (names,) if isinstance(names, str) else tuple(names)
        if self._input is not None:
            self._input.bind(self.action, *self._value)

    def _begin_step(self, input: Input) -> None:
        if self._input is None and self._value:
            input.bind(self.action, *self._value)
        input.resolve(self.action)  # so that a misspelt action is reported here, and not by a draw
        self._input = input
        self._waited += 1
        self._editing &= self._waited < WAIT_STEPS

    def _choose(self) -> bool:
        self._editing, self._waited = True, 0
        return False

    def _take_key(self, stroke: Stroke) -> bool:
        if not self._editing:
            if stroke.name in _CLEARING:
                self._change(())
            return stroke.name in _CLEARING
        if not stroke.repeat:
            self._editing, self._caught = False, None if stroke.name == "escape" else stroke.name
        return True

    def _take_pointer(self, event: PointerEvent, box: Rect, lettering: Lettering) -> bool:
        if not self._editing:
            return isinstance(event, PointerUp)
        if isinstance(event, PointerUp) and self._waited > _DOUBLE_CLICK_STEPS:
            self._editing, self._caught = False, "mouse_left"
        return False

    def _settle(self, rows: Iterable[Row]) -> None:
        """Bind what was caught. A row that had it loses it, and gets our old key if it has no other."""
        name, self._caught = self._caught, None
        if name is None:
            return
        device = device_of(name)
        old = [each for each in self.value if device_of(each) == device]
        if device == "pad" and old:
            name = f"{old[0].partition('_')[0]}{name[3:]}"  # so that player two's action stays on pad 2
        for other in list(rows):
            if isinstance(other, KeyBinding) and other.action != self.action:
                other._give_up(name, [each for each in old if not _overlap(each, name)][:1])
        kept = [each for each in self.value if each not in old]
        self._change(tuple(sorted([name, *kept], key=device_of)))

    def _give_up(self, taken: str, in_return: list[str]) -> None:
        kept = [each for each in self.value if not _overlap(each, taken)]
        if len(kept) < len(self.value):
            if device_of(taken) not in map(device_of, kept):
                kept += in_return
            self._change(tuple(sorted(kept, key=device_of)))

    def _draw(self, pen: Pen, box: Rect, side: float) -> None:
        # Three devices need whatever room the label leaves.
        left = min(box.x + pen.width(self.label) + pen.lettering.size, value_box(box).left)
        self._draw_label(pen, box)
        self._draw_value(pen, Rect(left, box.y, box.right - left, box.height))

    def _draw_value(self, pen: Pen, box: Rect) -> None:
        if self._editing:
            pen.write(self.prompt, box, 1, alpha=1 if self._waited % 40 < 28 else 0.4)
        elif self._input is not None:
            firsts: dict[str, str] = {}
            own_key = [self.action] if self.action in NAMES else []  # which it keeps, whatever is bound
            for name in (*self.value, *own_key):
                label = self._input.label(name)
                # A bitmap font may lack the player's script, and such keyboards show the US letters too.
                lost = pen.lettering.writable(label).upper() != label.upper()
                firsts.setdefault(device_of(name), name.replace("_", " ").capitalize() if lost else label)
            pen.write(" / ".join(firsts[device] for device in sorted(firsts)) or "-", box, 1)


def _overlap(first: str, second: str) -> bool:
    return not set(NAMES[first]).isdisjoint(NAMES[second])
