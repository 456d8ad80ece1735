"""Events, gathered into the state that one step sees."""

from collections import deque

from glcore.base.checks import did_you_mean
from glcore.geometry.vec2 import Vec2
from glcore.runtime.cursor import CURSOR_NAMES, Cursor
from glcore.runtime.game import DEFAULT_SIZE
from glcore.window.events import (
    Analog,
    Drop,
    Event,
    Focus,
    KeyLabel,
    Paste,
    PointerDown,
    PointerEvent,
    PointerMove,
    PointerRest,
    PointerUp,
    Press,
    Release,
    Text,
    Wheel,
)
from glcore.window.input_names import NAMES, label_of

# A stick or trigger counts as held from the first figure until it falls under the second, so that one
# resting near the threshold does not chatter.
_PRESS_POINT = 0.5
_RELEASE_POINT = 0.4

_STILL = Vec2(0.0, 0.0)


class Input:
    """The keyboard, pointers and gamepads as of this step.

    A game has one as `self.input`. `Input(like=self.input)` is a private one with the same actions, for a
    `Controls` to drive.
    """

    def __init__(self, like: "Input | None" = None) -> None:
        self.pointer = Vec2(0.0, 0.0)
        """Where pointer 0, the mouse, was last seen, in logical pixels."""
        self.pointers: dict[int, Vec2] = {}
        """Where each pointer that is down is, by id."""
        self.motion = _STILL
        """How far the mouse moved in this step, in logical pixels. A captured cursor meets no edge."""
        self.wheel = 0.0
        """Notches that the wheel turned in this step; positive is away from the player."""
        self.typed = ""
        """The text typed in this step."""
        self.pasted = ""
        """The text that the player pasted in this step."""
        self.copied = ""
        """The text that the game last gave to `copy`."""
        self.dropped: list[str] = []
        """The paths of the files dropped on the window in this step."""
        self.events: list[Event] = []
        """This step's events, in order."""
        self.focused = True
        """Whether the window has the keyboard."""
        self.picture_size: tuple[int, int] = DEFAULT_SIZE if like is None else like.picture_size
        """The game's `size`, which pointers are measured in."""
        self._names: dict[str, tuple[str, ...]] = dict(NAMES) if like is None else like._names
        self._bindings: dict[str, tuple[str, ...]] = {} if like is None else like._bindings
        self._layout: dict[str, str] = {} if like is None else like._layout
        self._cursor: str | Cursor = "arrow"
        self._copy_waiting = self._pointer_seen = False
        self._step = 0
        self._queue: deque[Event] = deque()
        self._replaying = False
        self._values: dict[str, float] = {}
        self._held: dict[str, int] = {}  # the step in which each went down
        self._pressed: set[str] = set()
        self._released: set[str] = set()

    @property
    def cursor(self) -> str | Cursor:
        """The mouse cursor: "arrow", "hand", "text", "crosshair", "hidden", "captured", or a `Cursor`."""
        return self._cursor

    @cursor.setter
    def cursor(self, cursor: str | Cursor) -> None:
        if not isinstance(cursor, Cursor) and not (isinstance(cursor, str) and cursor in CURSOR_NAMES):
            raise (ValueError if isinstance(cursor, str) else TypeError)(
                f"cursor is {cursor!r}; use one of {', '.join(map(repr, CURSOR_NAMES))}, "
                "or glcore.Cursor(texture, hotspot)"
            )
        self._cursor = cursor

    def bind(self, action: str, *names: str) -> None:
        """Make `action` stand for any of these keys, buttons or actions, replacing its earlier binding.

        With no names it is cleared. An action that is named after a key keeps that key as well.
        """
        if not isinstance(action, str):
            raise TypeError(f"an action's name is text, not {action!r}")
        binding: list[str] = []
        for name in names:
            binding += [name] if isinstance(name, str) and name in NAMES else self.binding(name)
        self._bindings[action] = tuple(dict.fromkeys(binding))
        controls = (control for name in (action, *binding) for control in NAMES.get(name, ()))
        self._names[action] = tuple(dict.fromkeys(controls))

    def binding(self, action: str) -> tuple[str, ...]:
        """The keys and buttons that an action was given, as `bind` takes them."""
        self.resolve(action)
        return self._bindings.get(action, (action.lower(),))

    def label(self, name: str) -> str:
        """What the player's keyboard prints on a key, or a button's name. An action gives its first key's."""
        names = self.binding(name)
        return "".join(label_of(first, self._layout) for first in ([name] if name in NAMES else names[:1]))

    def resolve(self, name: str) -> tuple[str, ...]:
        """The keys and buttons that a name stands for."""
        try:
            return self._names[name]
        except (KeyError, TypeError):
            if not isinstance(name, str):
                raise TypeError(f"a key, button or action is named by one string, not {name!r}") from None
        if name.lower() in NAMES:
            return NAMES[name.lower()]
        hint = did_you_mean(name.lower(), self._names)
        raise ValueError(f"{name!r} is not a key, button or action{hint}; make an action with input.bind")

    def held(self, name: str) -> bool:
        """Whether a key, button or action is down."""
        return not self._held.keys().isdisjoint(self.resolve(name))

    def pressed(self, name: str) -> bool:
        """Whether it went down in this step, even if it has already come up."""
        return not self._pressed.isdisjoint(self.resolve(name))

    def repeated(self, name: str, delay: int = 24, interval: int = 4) -> bool:
        """Whether it was pressed in this step or is repeating: after `delay` steps held, every `interval`."""
        if not (delay >= 1 and interval >= 1):
            raise ValueError(f"delay is {delay} and interval is {interval}; each is 1 or more steps")
        if self.pressed(name):
            return True
        controls = self.resolve(name)
        latest = max((step for control, step in self._held.items() if control in controls), default=None)
        return latest is not None and (late := self._step - latest - delay) >= 0 and late % interval == 0

    def released(self, name: str) -> bool:
        """Whether it came up in this step. An action comes up with the last of its keys."""
        controls = self.resolve(name)
        if self._released.isdisjoint(controls):
            return False
        return (self._held.keys() - self._released).isdisjoint(controls)

    def value(self, name: str) -> float:
        """How far it is pushed, from 0 to 1. Keys are 0 or 1; sticks and triggers can be between."""
        strongest = 0.0
        controls = self.resolve(name)
        for control, value in self._values.items():
            if value > strongest and control in controls:
                strongest = value
        return strongest

    def axis(self, negative: str, positive: str) -> float:
        """From -1 to 1: the value of `positive` less that of `negative`."""
        return self.value(positive) - self.value(negative)

    def vector(self, left: str = "left", right: str = "right", up: str = "up", down: str = "down") -> Vec2:
        """A direction with y down, never longer than 1, so that diagonals are no faster."""
        x, y = self.axis(left, right), self.axis(up, down)
        length = max(1.0, (x * x + y * y) ** 0.5)
        return Vec2(x / length, y / length)

    def copy(self, text: str) -> None:
        """Put text on the player's clipboard. A simulation, demo or replay only keeps it in `copied`."""
        if not isinstance(text, str):
            raise TypeError(f"text is {text!r}; pass a string")
        self.copied, self._copy_waiting = text, True

    def post(self, event: Event) -> None:
        """Queue an event for the next step. `Controls` is the checked and friendly way to do this."""
        # A recording holds every event of its run, those that the game sent to itself among them.
        if not self._replaying:
            self._queue.append(event)

    def advance(self) -> None:
        """Begin a step: forget the last one's presses and take in the queued events.

        The loop does this for a game's own input; call it once a step on a private one.
        """
        self._step += 1
        self.events, self.dropped = [], []
        self.motion, self.wheel = _STILL, 0.0
        self.typed = self.pasted = ""
        self._pressed.clear()
        self._released.clear()
        queue = self._queue
        while queue and not self._presses_again(queue[0]):
            self._apply(queue.popleft())

    def _presses_again(self, event: Event) -> bool:
        # `pressed` can report one press a step, so a second one waits, along with whatever follows it.
        if isinstance(event, Press):
            control = event.name
        elif isinstance(event, PointerDown) and event.id == 0:
            control = "mouse_left"
        else:
            return False
        return control in self._pressed and control not in self._held

    def _apply(self, event: Event) -> None:
        match event:
            case Press("mouse_left"):
                return self._apply(PointerDown(*self.pointer))
            case Release("mouse_left"):
                return self._apply(PointerUp(*self.pointer))
            case Press(name):
                if name in self._held:
                    return None
                self._set(name, 1.0)
            case Release(name):
                if name not in self._values:
                    return None
                self._set(name, 0.0)
            case Analog(name, value):
                self._set(name, value)
            case PointerDown() | PointerMove() | PointerUp():
                event = self._track(event)
            case PointerRest(x, y):
                self.pointer, self._pointer_seen = Vec2(x, y), True
                if 0 in self.pointers:
                    self.pointers[0] = self.pointer
            case Wheel(_, y):
                self.wheel += y
            case Text(text):
                self.typed += text
            case Paste(text):
                self.pasted += text
            case Drop(path):
                self.dropped.append(path)
            case KeyLabel(name, label):
                self._layout[name] = label
            case Focus(focused):
                self.focused = focused
                if not focused:
                    self._release_all()
        return self.events.append(event)

    def _set(self, control: str, value: float) -> None:
        if value:
            self._values[control] = value
        else:
            self._values.pop(control, None)
        if control not in self._held:
            if value >= _PRESS_POINT:
                self._held[control] = self._step
                self._pressed.add(control)
        elif value < _RELEASE_POINT:
            del self._held[control]
            self._released.add(control)

    def _track(self, event: PointerEvent) -> Event:
        """Follow a pointer. A second down, or an up with no down, only moves it."""
        was_down = event.id in self.pointers
        down = was_down if isinstance(event, PointerMove) else isinstance(event, PointerDown)
        position = Vec2(event.x, event.y)
        if down:
            self.pointers[event.id] = position
        elif was_down:
            del self.pointers[event.id]
        if event.id == 0:
            if self._pointer_seen:
                self.motion += position - self.pointer
            self.pointer, self._pointer_seen = position, True
            self._set("mouse_left", float(down))
        return event if down != was_down else PointerMove(event.x, event.y, event.id)

    def _release_all(self) -> None:
        for pointer, (x, y) in list(self.pointers.items()):
            self._apply(PointerUp(x, y, pointer))
        for control in list(self._values):
            self._apply(Release(control))
