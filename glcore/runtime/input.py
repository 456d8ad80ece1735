"""Events, gathered into the state that one step sees."""

from collections import deque

from glcore.base.checks import did_you_mean
from glcore.geometry.vec2 import Vec2
from glcore.window.events import (
    Analog,
    Event,
    Focus,
    PointerDown,
    PointerEvent,
    PointerMove,
    PointerUp,
    Press,
    Release,
    Text,
    Wheel,
)
from glcore.window.input_names import NAMES

# A stick or trigger counts as held from the first figure until it falls under the second, so that one
# resting near the threshold does not chatter.
_PRESS_POINT = 0.5
_RELEASE_POINT = 0.4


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
        self.wheel = 0.0
        """Notches that the wheel turned in this step; positive is away from the player."""
        self.typed = ""
        """The text typed in this step."""
        self.events: list[Event] = []
        """This step's events, in order."""
        self.focused = True
        """Whether the window has the keyboard."""
        self._names: dict[str, tuple[str, ...]] = dict(NAMES) if like is None else like._names
        self._queue: deque[Event] = deque()
        self._replaying = False
        self._values: dict[str, float] = {}
        self._held: set[str] = set()
        self._pressed: set[str] = set()
        self._released: set[str] = set()

    def bind(self, action: str, *names: str) -> None:
        """Make `action` stand for any of these keys, buttons or actions, replacing its earlier binding.

        An action that is named after a key keeps that key as well.
        """
        if not isinstance(action, str):
            raise TypeError(f"an action's name is text, not {action!r}")
        if not names:
            raise ValueError(f"bind({action!r}) names no key; write bind({action!r}, 'space', 'pad_a')")
        controls = list(NAMES.get(action, ()))
        for name in names:
            controls += (isinstance(name, str) and NAMES.get(name)) or self.resolve(name)
        self._names[action] = tuple(dict.fromkeys(controls))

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
        return not self._held.isdisjoint(self.resolve(name))

    def pressed(self, name: str) -> bool:
        """Whether it went down in this step, even if it has already come up."""
        return not self._pressed.isdisjoint(self.resolve(name))

    def released(self, name: str) -> bool:
        """Whether it came up in this step. An action comes up with the last of its keys."""
        controls = self.resolve(name)
        if self._released.isdisjoint(controls):
            return False
        return (self._held - self._released).isdisjoint(controls)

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

    def post(self, event: Event) -> None:
        """Queue an event for the next step. `Controls` is the checked and friendly way to do this."""
        # A recording holds every event of its run, those that the game sent to itself among them.
        if not self._replaying:
            self._queue.append(event)

    def advance(self) -> None:
        """Begin a step: forget the last one's presses and take in the queued events.

        The loop does this for a game's own input; call it once a step on a private one.
        """
        self.events = []
        self.wheel = 0.0
        self.typed = ""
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
            case Wheel(_, y):
                self.wheel += y
            case Text(text):
                self.typed += text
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
                self._held.add(control)
                self._pressed.add(control)
        elif value < _RELEASE_POINT:
            self._held.remove(control)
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
            self.pointer = position
            self._set("mouse_left", float(down))
        return event if down != was_down else PointerMove(event.x, event.y, event.id)

    def _release_all(self) -> None:
        for pointer, (x, y) in list(self.pointers.items()):
            self._apply(PointerUp(x, y, pointer))
        for control in list(self._values):
            self._apply(Release(control))
