"""Scenes, and the stack that decides which of them run and show."""

from __future__ import annotations

import weakref
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any, NamedTuple

from glcore.base.errors import GlcoreError
from glcore.base.steps import STEPS_PER_SECOND
from glcore.render.veil import draw_veil
from glcore.runtime.cycles import free_unused
from glcore.runtime.stage import Service, Stage, StageRunner

if TYPE_CHECKING:
    from glcore.render.canvas import Canvas
    from glcore.runtime.game import Game
    from glcore.runtime.playthrough import Playthrough

MAX_FADE_SECONDS = 60


class Scene(Stage):
    """One screen of a game, with the same hooks and services as the game itself."""

    if TYPE_CHECKING:
        game: Game  # a plain attribute to type checkers, so that a subclass can narrow it to its own game
    else:

        @Service
        def game(self):
            """The game that the scene belongs to."""
            return self._glcore.game

    @Service
    def size(self) -> tuple[int, int]:
        """The game's size in logical pixels."""
        return self._glcore.playthrough.game.size

    @property
    def fullscreen(self) -> bool:
        """Whether the window fills the screen."""
        return self._glcore.playthrough.game.fullscreen

    @fullscreen.setter
    def fullscreen(self, on: bool) -> None:
        self._glcore.playthrough.game.fullscreen = on

    def scene_covered(self) -> None:
        """Called when another scene is pushed over this one, before that one starts."""

    def scene_uncovered(self) -> None:
        """Called when this scene is the top one again, after the one above has stopped."""


class _Layer(NamedTuple):
    scene: Scene
    runner: StageRunner
    overlay: bool


class _Change(NamedTuple):
    keep: int
    scene: Scene | None
    overlay: bool
    fade_steps: int


class SceneStack:
    """A game's scenes. Only the top one is updated.

    A change asked for during a step happens when the step ends, so no two scenes see the same press.
    With `fade`, in seconds, the old scene freezes and fades out, and the new one fades in as it runs.
    Overlays fade over what is beneath them, and other scenes through the background.
    """

    def __init__(self, playthrough: Playthrough) -> None:
        self._playthrough = playthrough
        self._layers: list[_Layer] = []
        self._changes: deque[_Change] = deque()
        self._planned: list[Scene] = []  # the stack once every change has been made
        # The latest scenes to stop. One that was still in use then is tried again when the next ones stop.
        self._stopped: deque[weakref.ref[Scene]] = deque(maxlen=4)
        self._deferring = False
        self._fade_steps = 1
        self._darkness = 0.0
        self._first_faded: int | None = None  # If only overlays are fading, the lowest of them.

    def __len__(self) -> int:
        return len(self._layers)

    def __iter__(self) -> Iterator[Scene]:
        return iter([layer.scene for layer in self._layers])

    @property
    def top(self) -> Scene | None:
        """The scene that is being updated, if any."""
        return self._layers[-1].scene if self._layers else None

    @property
    def fading(self) -> bool:
        """Whether a fade is under way."""
        return bool(self._darkness) or any(change.fade_steps for change in self._changes)

    def push(self, scene: Scene | type[Scene], overlay: bool = False, *, fade: float = 0) -> None:
        """Cover the top scene, which freezes. Under an `overlay` it is still drawn."""
        self._plan(len(self._planned), _as_scene(scene), overlay, fade)

    def pop(self, *, fade: float = 0) -> None:
        """Stop the top scene, and carry on with the one beneath."""
        if not self._planned:
            raise GlcoreError("there is no scene to pop; to end the game, call quit()")
        self._plan(len(self._planned) - 1, None, False, fade)

    def replace(self, scene: Scene | type[Scene], overlay: bool = False, *, fade: float = 0) -> None:
        """Stop the top scene, if there is one, and start this one in its place."""
        self._plan(max(len(self._planned) - 1, 0), _as_scene(scene), overlay, fade)

    def reset(self, scene: Scene | type[Scene], *, fade: float = 0) -> None:
        """Stop every scene and start this one, as "quit to title" does."""
        self._plan(0, _as_scene(scene), False, fade)

    def _plan(self, keep: int, scene: Scene | None, overlay: bool, fade: float) -> None:
        if not 0 <= fade <= MAX_FADE_SECONDS:
            raise ValueError(f"fade is {fade}; pass seconds from 0 to {MAX_FADE_SECONDS}")
        if any(scene is other for other in self._planned[:keep]):
            raise ValueError(f"this {type(scene).__name__} is already on the stack; push a new one")
        self._planned[keep:] = [] if scene is None else [scene]
        self._changes.append(_Change(keep, scene, overlay, round(fade * STEPS_PER_SECOND / 2)))
        if not self._deferring:
            self._make_changes()

    def _make_changes(self) -> None:
        self._deferring = True
        try:
            while self._changes:
                keep, scene, overlay, _ = self._changes[0]
                if not self._is_faded_out(self._changes[0]):
                    return
                self._changes.popleft()
                finished = []
                while len(self._layers) > keep:
                    finished.append(self._layers[-1].scene)
                    self._layers.pop().runner.stop()
                if self._layers and scene is None:
                    self._layers[-1].runner.notify("scene_uncovered")
                elif self._layers and not finished:
                    self._layers[-1].runner.notify("scene_covered")
                if scene is not None:
                    self._layers.append(_Layer(scene, StageRunner(scene, self._playthrough), overlay))
                    self._layers[-1].runner.start()
                if finished:
                    self._free(finished)
        finally:
            self._deferring = False

    def _is_faded_out(self, change: _Change) -> bool:
        """Set up the fade that a change asks for, and say whether the change can now be made."""
        keep, scene, overlay, fade_steps = change
        leaving, replay = self._layers[keep:], self._playthrough.replay
        only_overlays = (overlay or scene is None) and all(layer.overlay for layer in leaving)
        # Every fade in a version 1 recording went through the background, and its steps are counted so.
        through_background = replay is not None and replay.version == 1
        through_background |= not only_overlays or (self._darkness > 0 and self._first_faded is None)
        first_faded = keep if fade_steps and not through_background else None
        if self._first_faded not in (None, first_faded):
            self._darkness, self._first_faded = 0.0, None
        if not fade_steps:
            return True
        self._first_faded, self._fade_steps = first_faded, fade_steps
        if first_faded is not None and not (leaving and scene):
            self._fade_steps *= 2  # One that only comes, or only goes, has the whole time.
        if not self._playthrough.steps or (first_faded is not None and not leaving):
            self._darkness = 1.0  # There is nothing to fade out.
        is_dark = self._darkness >= 1
        if is_dark and first_faded is not None and scene is None:
            self._darkness = 0.0  # There is nothing to fade in.
        return is_dark

    def _free(self, finished: list[Any]) -> None:
        latest = [weakref.ref(scene) for scene in finished]
        finished += [earlier() for earlier in self._stopped]
        self._stopped += latest
        # What these hold is in use, so the search can stop there, short of whatever the scenes share.
        living = [self._playthrough, self._playthrough.game, *self]
        free_unused(finished, living + [part for holder in living for part in vars(holder).values()])

    # The rest is called by the playthrough.

    def _begin_step(self) -> StageRunner | None:
        """Hold changes back until `_end_step`, and give the scene that runs in this step."""
        self._deferring = True
        return self._layers[-1].runner if self._layers and not self._changes else None

    def _end_step(self) -> None:
        self._deferring = False
        if self._changes:
            self._make_changes()
        # Changes left in the queue run once the fade is complete. Rounding lands the fade exactly on 0 and 1.
        if self._changes or self._darkness:
            level = round(self._darkness * self._fade_steps) + (1 if self._changes else -1)
            self._darkness = min(max(level / self._fade_steps, 0.0), 1.0)
            self._make_changes()

    def _draw(self, gfx: Canvas, step_fraction: float) -> None:
        if not (self._layers or self._darkness):
            return
        lowest = max((i for i, layer in enumerate(self._layers) if not layer.overlay), default=0)
        faded = self._first_faded if self._darkness else None
        for layer in self._layers[lowest:faded]:
            layer.runner.draw(gfx, step_fraction)
        if faded is not None:
            with gfx.layer(1 - self._darkness):
                for layer in self._layers[faded:]:
                    layer.runner.draw(gfx, step_fraction)
        elif self._darkness:
            game = self._playthrough.game
            draw_veil(gfx, game.size, game.background, self._darkness)

    def _stop_all(self) -> None:
        # The scenes stay listed, so that a test can look at how the game ended.
        self._deferring = True
        self._playthrough = weakref.proxy(self._playthrough)
        with ExitStack() as stops:
            for layer in self._layers:
                stops.callback(layer.runner.stop)


def _as_scene(scene: Scene | type[Scene]) -> Scene:
    if isinstance(scene, Scene):
        return scene
    if isinstance(scene, type) and issubclass(scene, Scene):
        return scene()
    raise TypeError(f"{scene!r} is not a scene; pass a subclass of glcore.Scene, or an instance of one")
