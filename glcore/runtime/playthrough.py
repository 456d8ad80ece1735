"""One run of a game, a step at a time. It knows no window and no clock, so every front end shares it."""

from __future__ import annotations

import os
import weakref
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack
from numbers import Integral
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from glcore.audio.service import Audio
from glcore.base.steps import STEP_SECONDS
from glcore.runtime.controls import Controls
from glcore.runtime.crash_recorder import CrashRecorder
from glcore.runtime.game import Game, check_fullscreen, check_game
from glcore.runtime.input import Input
from glcore.runtime.recording import Recorder, Recording, load_recording
from glcore.runtime.save_paths import save_path
from glcore.runtime.scene import SceneStack
from glcore.runtime.stage import StageRunner
from glcore.runtime.storage import Storage, open_storage
from glcore.window.events import CloseRequest, Event, Focus, Fullscreen, Resize

if TYPE_CHECKING:
    from glcore.render.canvas import Canvas

FilePath = str | os.PathLike[str]

_PILOT_STREAM, _DRAW_STREAM = 0, 1


class Playthrough:
    """A game and its services. Entering it starts the game; leaving it stops the game and writes its files.

    With `storage` None the player's own save is used. A replay brings its own seed, settings and storage.
    """

    def __init__(
        self,
        game: Game | type[Game],
        *,
        seed: int,
        storage: Mapping[str, Any] | None,
        settings: Mapping[str, Any] | None = None,
        demo: bool = False,
        record: FilePath | None = None,
        replay: FilePath | None = None,
    ) -> None:
        game_class = game if isinstance(game, type) else type(game)
        if not issubclass(game_class, Game):
            raise TypeError(f"{game!r} is not a game; pass a subclass of glcore.Game, or an instance of one")
        if not isinstance(seed, Integral):
            raise TypeError(f"seed is {seed!r}; pass a whole number")
        if seed < 0:
            raise ValueError(f"seed is {seed}; it cannot be negative")
        settings = dict(settings or {})
        if settings and not isinstance(game, type):
            raise TypeError("settings are arguments for the game's constructor; pass the class with them")
        if replay is not None and record is not None and Path(record).resolve() == Path(replay).resolve():
            raise ValueError(f"record and replay both name {replay}; record to another file")
        self.replay: Recording | None = None if replay is None else load_recording(replay, game, settings)
        if self.replay is not None:
            seed, storage, settings, demo = self.replay.seed, self.replay.storage, self.replay.settings, False
        # Before the game is built, as its constructor may change a list or dict among the settings.
        self._recorder: Recorder | None = None
        if record is not None:
            self._recorder = Recorder(Path(record), game, int(seed), settings)
        elif storage is None:
            self._recorder = CrashRecorder.if_packed(game, int(seed), settings)

        self.game: Game = game(**settings) if isinstance(game, type) else game
        check_game(self.game)
        self.running: bool = True
        self.steps: int = 0
        self.input: Input = Input()
        self._report_size()
        self.input._replaying = self.replay is not None and self.replay.steps > 0
        self.input._layout |= self.replay.keyboard if self.replay else {}
        self.audio: Audio = Audio()
        self.storage: Storage = open_storage(save_path(self.game)) if storage is None else Storage(storage)
        self.blackboard: dict[str, Any] = {}
        self.scenes: SceneStack = SceneStack(self)
        self.plays_itself: bool = demo or self.replay is not None

        self._runner: StageRunner = StageRunner(self.game, self)
        self._pilot: Controls | None = Controls(self.input) if demo else None
        self._seed: int = int(seed)
        self._rng: np.random.Generator | None = np.random.default_rng(seed)
        self._pilot_rng: np.random.Generator | None = self._side_rng(_PILOT_STREAM) if demo else None
        self._script: Iterator[Iterable[Event]] = self.replay.events_by_step() if self.replay else iter(())
        self._cleanup: ExitStack = ExitStack()

    def __enter__(self) -> Self:
        with ExitStack() as cleanup:
            cleanup.callback(self._let_go)
            if self._recorder is not None:
                self._recorder.open(self.storage._values, self.input._layout)
                cleanup.callback(self._recorder.close)
            cleanup.callback(self.storage.save)
            cleanup.callback(self._runner.stop)
            cleanup.callback(self.scenes._stop_all)
            self._runner.start()
            if self._recorder is not None:  # Only now, so that a failed start keeps the old recording.
                cleanup.callback(self._recorder.save)
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *exception: object) -> None:
        self.running = False
        self._cleanup.close()

    @property
    def rng(self) -> np.random.Generator:
        """The generator for the hook that is running."""
        if self._rng is None:
            self._rng = self._side_rng(_DRAW_STREAM, self.steps)
        return self._rng

    def step(self) -> None:
        """Advance the game by one step."""
        self._gather_input()
        scene = self.scenes._begin_step()
        if CloseRequest in map(type, self.input.events) and not self._runner.notify("window_closing"):
            self.running = False
        self._runner.late_tasks.update(STEP_SECONDS)
        if scene is not None:
            scene.late_tasks.update(STEP_SECONDS)
        self._runner.update()
        if scene is not None:
            scene.update()
        self.steps += 1
        self.scenes._end_step()
        check_fullscreen(self.game)
        self.audio.advance()
        self.storage._autosave()

    def draw(self, gfx: Canvas, step_fraction: float = 1.0) -> None:
        """Clear to the background, and draw the game and then its scenes."""
        gfx.clear(self.game.background)
        # Frames come at the screen's pace, so drawing must not use up the game's random numbers.
        game_rng, self._rng = self._rng, None
        try:
            self._runner.draw(gfx, step_fraction)
            self.scenes._draw(gfx, step_fraction)
        finally:
            self._rng = game_rng

    def _let_go(self) -> None:
        """Avoid a cycle: the game keeps the playthrough, so that its services can be read afterwards."""
        self.game = weakref.proxy(self.game)
        del self._runner

    def _side_rng(self, *stream: int) -> np.random.Generator:
        # Not `rng.spawn`, which would change what the game's own `rng.spawn` gives.
        return np.random.default_rng(np.random.SeedSequence(self._seed, spawn_key=stream))

    def _gather_input(self) -> None:
        if self._pilot is not None:
            self._run_pilot(self._pilot)
        if self.input._replaying:
            self._play_back()
        self.input.advance()
        if self._recorder is not None:
            self._recorder.add_step(self.input.events)
        for event in self.input.events:
            if isinstance(event, Resize) and self.game.scaling == "resize":
                self.game.size = (event.width, event.height)
            elif isinstance(event, Fullscreen):
                self.game.fullscreen = event.on
            elif isinstance(event, Focus) and not event.focused and self._pilot is not None:
                self._pilot.release_all()  # or it would believe that it still held its keys
        self._report_size()

    def _report_size(self) -> None:
        # The clicks in a version 1 recording were made on menus that took every game for the default size.
        if self.replay is None or self.replay.version > 1:
            self.input.picture_size = self.game.size

    def _play_back(self) -> None:
        assert self.replay is not None
        self.input._queue += next(self._script)
        self.input._replaying = self.steps + 1 < self.replay.steps

    def _run_pilot(self, controls: Controls) -> None:
        # A replay runs without the pilot, so the pilot must not use up the game's random numbers.
        game_rng, self._rng = self._rng, self._pilot_rng
        try:
            self.game.pilot(controls)
            if (scene := self.scenes.top) is not None:
                scene.pilot(controls)
        finally:
            self._rng = game_rng
