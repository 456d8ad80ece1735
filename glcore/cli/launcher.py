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
from glcore.ui.menu import Menu
from glcore.ui.rows import Button, Heading

_LIST = Rect(14, 76, 240, 476)
_STAGE = Rect(284, 28, 652, 440)
_INK, _DIM, _ACCENT = "#e9edf7", "#8792ab", "#ffc94d"
_FRAME, _PANEL, _NIGHT = "#2b3350", "#171c2d", "#0d101b"

# Loading a game takes a moment, so scrolling past one must not load it.
_PREVIEW_DELAY_STEPS = 8
_FADE_STEPS = 12


class Launcher(Game):
    """Quits with the player's pick in `choice`, which is None if they left."""

    size = (960, 600)
    title = "glcore"
    background = _NIGHT

    def __init__(self, selected: str | None = None) -> None:
        self.choice: str | None = None
        self._modules = bundled()
        # The name of the game in each row, or "" for a heading.
        self._names = ["", *GAMES, "", *(name for name in self._modules if name not in GAMES)]
        headings = map(Heading, ("GAMES", "EXAMPLES"))
        self.menu = Menu(
            [Button(_label(name), self._play) if name else next(headings) for name in self._names],
            *_LIST.center,
            on_back=self.quit,
            width=_LIST.width,
            max_height=_LIST.height,
            size=16,
            row_height=30,
            align="left",
            radius=6,
            selected_color=_NIGHT,
            panel=None,
        )
        self.menu.selected = self._names.index(selected or GAMES[0])
        self._steps_selected = 0
        self._preview: _Preview | None = None

    @property
    def selected(self) -> str:
        return self._names[self.menu.selected]

    def update(self, dt: float) -> None:
        before = self.selected
        self.menu.update(self.input)
        on_stage = _STAGE.contains(self.input.pointer)
        self.input.cursor = "hand" if on_stage else "arrow"
        if on_stage and self.input.pressed("mouse_left"):
            self._play()
        if self.choice:
            return
        if self.selected != before:
            self._steps_selected = 0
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
        gfx.rect(0, 0, _LIST.right + 8, self.size[1], _PANEL)
        gfx.text("glcore", _LIST.x + 20, 26, _ACCENT, size=36)
        self.menu.draw(gfx)
        gfx.text(_label(self.selected), _STAGE.x, _STAGE.bottom + 18, _INK, size=26)
        gfx.text(
            f"glcore play {self.selected}", _STAGE.right, _STAGE.bottom + 28, _ACCENT, size=14, anchor=(1, 0)
        )
        if self._preview is not None and self._preview.name == self.selected:
            gfx.text(self._preview.summary, _STAGE.x, _STAGE.bottom + 56, _DIM, size=16, wrap=_STAGE.width)
        gfx.text("Enter plays, Esc leaves", _LIST.x + 20, 562, _DIM, size=13)
        gfx.text("Close a game's window to come back here", _STAGE.right, 570, _DIM, size=13, anchor=(1, 0))

    def _play(self) -> None:
        self.choice = self.selected
        self.quit()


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


def _label(name: str) -> str:
    return name.replace("_", " ").capitalize()
