"""The menu that `glcore play` opens: the games and examples, with the selected one playing itself."""

import importlib
from contextlib import ExitStack

from glcore.cli.games import GAMES, bundled, load_game
from glcore.geometry.rect import Rect
from glcore.images.texture import Texture
from glcore.render.canvas import Canvas
from glcore.runtime.cycles import free_unused
from glcore.runtime.game import WHOLE_SCALINGS, Game
from glcore.runtime.playthrough import Playthrough
from glcore.ui.menu import BACK_CONTROLS, CHOOSE_CONTROLS, DOWN_CONTROLS, UP_CONTROLS
from glcore.window.events import PointerMove

_LIST = Rect(24, 92, 232, 452)
_STAGE = Rect(284, 28, 652, 440)
_ROW_HEIGHT, _HEADING_HEIGHT = 30, 34
_INK, _DIM, _ACCENT = "#e9edf7", "#8792ab", "#ffc94d"
_FRAME, _PANEL, _NIGHT = "#2b3350", "#171c2d", "#0d101b"

# Loading a game takes a moment, so scrolling past one must not load it.
_PREVIEW_DELAY_STEPS = 8
_FADE_STEPS = 12
_REPEAT_DELAY_STEPS, _REPEAT_INTERVAL_STEPS = 20, 4


class Launcher(Game):
    """Quits with the player's pick in `choice`, which is None if they left."""

    size = (960, 600)
    title = "glcore"
    background = _NIGHT

    def __init__(self, selected: str | None = None) -> None:
        self.choice: str | None = None
        self._modules = bundled()
        self._names = list(self._modules)
        self._index = self._names.index(selected) if selected else 0
        self._scroll = self._scroll_goal = 0.0
        self._steps_selected = self._steps_held = 0
        self._preview: _Preview | None = None

    @property
    def selected(self) -> str:
        return self._names[self._index]

    def start(self) -> None:
        self.input.bind("up", *UP_CONTROLS)
        self.input.bind("down", *DOWN_CONTROLS)
        self.input.bind("choose", *CHOOSE_CONTROLS)
        self.input.bind("leave", *BACK_CONTROLS)
        self._reveal()
        self._scroll = self._scroll_goal

    def update(self, dt: float) -> None:
        self._follow_keys()
        clicked = self._follow_pointer()
        self._scroll += (self._scroll_goal - self._scroll) * 0.3
        if clicked or self.input.pressed("choose"):
            self.choice = self.selected
        if self.choice or self.input.pressed("leave"):
            self.quit()
            return
        self._steps_selected += 1
        if self._steps_selected == _PREVIEW_DELAY_STEPS:
            self.stop()
            self._preview = _Preview(self.selected, self._modules[self.selected])
        if self._preview is not None:
            self._preview.step()

    def stop(self) -> None:
        if self._preview is not None:
            self._preview.close()
            finished, self._preview = [self._preview], None
            free_unused(finished)

    def draw(self, gfx: Canvas) -> None:
        gfx.rect(*_STAGE.inflated(3), _FRAME, radius=4)
        gfx.rect(*_STAGE, "black")
        if self._preview is not None:
            self._preview.draw(gfx)
        gfx.rect(0, 0, _LIST.right + 6, self.size[1], _PANEL)
        gfx.text("glcore", _LIST.x + 12, 26, _ACCENT, size=36)
        with gfx.clip(*_LIST):
            self._draw_list(gfx)
        gfx.text(_label(self.selected), _STAGE.x, _STAGE.bottom + 18, _INK, size=26)
        gfx.text(
            f"glcore play {self.selected}", _STAGE.right, _STAGE.bottom + 28, _ACCENT, size=14, anchor=(1, 0)
        )
        if self._preview is not None and self._preview.name == self.selected:
            gfx.text(self._preview.summary, _STAGE.x, _STAGE.bottom + 56, _DIM, size=16, wrap=_STAGE.width)
        gfx.text("Enter plays, Esc leaves", _LIST.x + 12, 562, _DIM, size=13)
        gfx.text("Close a game's window to come back here", _STAGE.right, 570, _DIM, size=13, anchor=(1, 0))

    def _draw_list(self, gfx: Canvas) -> None:
        for index, name in enumerate(self._names):
            row = self._row(index)
            if index in (0, len(GAMES)):
                gfx.text("EXAMPLES" if index else "GAMES", row.x + 12, row.y - 20, _DIM, size=11)
            if index == self._index:
                gfx.rect(*row, _ACCENT, radius=6)
            color = _NIGHT if index == self._index else _INK
            gfx.text(_label(name), row.x + 12, row.center.y, color, size=16, anchor=(0, 0.5))
        if hidden := self._scroll_limit():
            length = _LIST.height**2 / (_LIST.height + hidden)
            top = _LIST.y + (_LIST.height - length) * self._scroll / hidden
            gfx.rect(_LIST.right - 4, top, 4, length, _DIM, radius=2, alpha=0.5)

    def _follow_keys(self) -> None:
        direction = self.input.held("down") - self.input.held("up")
        self._steps_held = self._steps_held + 1 if direction else 0
        repeats = self._steps_held >= _REPEAT_DELAY_STEPS and self._steps_held % _REPEAT_INTERVAL_STEPS == 0
        if move := direction if repeats else self.input.pressed("down") - self.input.pressed("up"):
            self._select((self._index + move) % len(self._names))
            self._reveal()

    def _follow_pointer(self) -> bool:
        """Scroll, and select what is pointed at. True if the selection or its picture was clicked."""
        pointer, clicked = self.input.pointer, self.input.pressed("mouse_left")
        self._scroll_to(self._scroll_goal - self.input.wheel * 2 * _ROW_HEIGHT)
        if _LIST.contains(pointer) and (
            clicked or any(isinstance(event, PointerMove) for event in self.input.events)
        ):
            for index in range(len(self._names)):
                if self._row(index).contains(pointer):
                    self._select(index)
                    return clicked
        return clicked and _STAGE.contains(pointer)

    def _select(self, index: int) -> None:
        if index != self._index:
            self._index, self._steps_selected = index, 0

    def _reveal(self) -> None:
        top = _offset(self._index)
        self._scroll_to(
            min(max(self._scroll_goal, top + 2 * _ROW_HEIGHT - _LIST.height), top - _HEADING_HEIGHT)
        )

    def _scroll_to(self, goal: float) -> None:
        self._scroll_goal = min(max(goal, 0), self._scroll_limit())

    def _scroll_limit(self) -> float:
        return max(_offset(len(self._names)) - _LIST.height, 0)

    def _row(self, index: int) -> Rect:
        return Rect(_LIST.x, _LIST.y + _offset(index) - round(self._scroll), _LIST.width - 12, _ROW_HEIGHT)


class _Preview:
    """A game's silent demo, drawn through a texture so that it sees a canvas of its own size."""

    def __init__(self, name: str, module: str) -> None:
        self.name = name
        self.summary = (importlib.import_module(module).__doc__ or "").strip().partition("\n")[0]
        self._cleanup = ExitStack()
        self._run = self._cleanup.enter_context(Playthrough(load_game(name), seed=0, storage={}, demo=True))
        self._game = self._run.game
        self._texture = Texture.blank(*self._game.size, smooth=self._game.scaling not in WHOLE_SCALINGS)

    def step(self) -> None:
        if self._run.running:
            self._run.step()

    def draw(self, gfx: Canvas) -> None:
        with gfx.target(self._texture):
            self._run.draw(gfx)
        width, height = self._texture.size
        scale = min(_STAGE.width / width, _STAGE.height / height)
        gfx.draw(self._texture, *_STAGE.center, scale=scale, alpha=min(self._run.steps / _FADE_STEPS, 1))

    def close(self) -> None:
        self._cleanup.close()


def _offset(index: int) -> float:
    return index * _ROW_HEIGHT + _HEADING_HEIGHT * (1 if index < len(GAMES) else 2)


def _label(name: str) -> str:
    return name.replace("_", " ").capitalize()
