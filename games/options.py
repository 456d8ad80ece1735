"""What the three games share around `ui.Options`: its screen, the way there, and hints that follow keys."""

from collections.abc import Callable, Sequence

from glcore import Input, Menu, Rect, Scene, ui

OPEN_KEYS = ("tab", "pad_y")
_ARROWS = {"left", "right", "up", "down"}


class Coverable(Scene):
    """A scene that can leave its signs out while the options are over it."""

    covered = False

    def scene_covered(self) -> None:
        self.covered = True

    def scene_uncovered(self) -> None:
        self.covered = False


class OptionsScreen(Scene):
    """Each game gives this its own `build_menu` and `draw`."""

    def __init__(self, options: ui.Options) -> None:
        self._options = options

    def build_menu(self, rows: list[ui.Row]) -> Menu:
        """A menu of these rows in the game's style."""
        raise NotImplementedError

    def start(self) -> None:
        self.menu = self.build_menu([*self._options.rows(), ui.Button("Back", self.scenes.pop)])
        self.menu.on_back = self.scenes.pop

    def update(self, dt: float) -> None:
        self.menu.update(self.input)

    @property
    def advice(self) -> str:
        """How to work the selected row."""
        if self.menu.editing:
            return "Press a key or button. Esc cancels"
        if isinstance(self.menu.rows[self.menu.selected], ui.KeyBinding):
            return "Enter changes it, Delete clears it"
        return "Esc or pad B goes back"


def wants_options(input: Input, button: Rect) -> bool:
    """A pause screen has a button of its own for this: a new row would send recorded runs astray."""
    clicked = input.pressed("mouse_left") and button.contains(input.pointer)
    return clicked or any(map(input.pressed, OPEN_KEYS))


def hint(
    input: Input, actions: str | Sequence[str], device: str, label: Callable[[str], str] | None = None
) -> str:
    """What an action, or a group of directions, is bound to on the "keyboard", "mouse" or "pad"."""
    names: list[str] = []
    for action in [actions] if isinstance(actions, str) else actions:
        names += [name for name in input.binding(action) if _device(name) == device][:1]
    if set(names) == _ARROWS:
        return "Arrows"
    if len(names) > 1 and all(name.startswith("pad_stick_") for name in names):
        return "Stick"
    labels = list(map(label or input.label, names))
    return (" " if all(len(each) == 1 for each in labels) else ", ").join(labels)


def either(*hints: str, separator: str = " or ") -> str:
    """The hints that are not empty, or a dash if the action has no key at all."""
    return separator.join(filter(None, hints)) or "-"


def _device(name: str) -> str:
    return next((device for device in ("mouse", "pad") if name.startswith(device)), "keyboard")
