"""Playing a game whose files change: each new version catches up with the player, in the same window."""

from __future__ import annotations

import gc
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from enum import Enum, auto
from typing import Any, Protocol

from glcore.audio.output import Speaker
from glcore.audio.service import Audio
from glcore.base.errors import GlcoreError
from glcore.base.steps import STEP_SECONDS, STEPS_PER_SECOND
from glcore.runtime.cycles import free_unused
from glcore.runtime.game import Game
from glcore.runtime.history import History
from glcore.runtime.loop import Loop, open_screen, window_options
from glcore.runtime.notice import Notice
from glcore.runtime.pacing import Pacer
from glcore.runtime.playthrough import Playthrough
from glcore.runtime.viewport import logical_size
from glcore.runtime.window_keys import has_window_keys
from glcore.window import events
from glcore.window.events import CloseRequest, Event, Press
from glcore.window.input_names import unusual_labels
from glcore.window.signals import exit_on_terminate, is_termination

RESTART_KEY, HOLD_KEY = "f5", "f6"

_QUIET_SECONDS = 0.25  # A quicker fast-forward leaves the last frame showing.
_PROGRESS_SECONDS = 0.1
_NOTICE_SECONDS = 0.03
# What a game that was not listening must still hear, or its keys would stick.
_LASTING = events.Release | events.PointerUp | events.Analog | events.Focus | events.KeyLabel


class Superseded(BaseException):
    """Raised inside a game that is stuck, once there is a newer version of it."""


class Source(Protocol):
    """Where the versions of a game come from."""

    @property
    def changed(self) -> bool:
        """Whether there is a newer version than the one that was last loaded."""

    def unload(self) -> None:
        """Let go of the version that was last loaded."""

    def load(self) -> tuple[type[Game], Mapping[str, Any]]:
        """The newest version, and its settings."""

    def report(self, error: Exception) -> str:
        """Take note that this version has failed, and say how."""


class _Next(Enum):
    RELOAD = auto()
    RESTART = auto()
    END = auto()


class Reloader:
    """`options` are a Playthrough's, and the others are those of `run`."""

    def __init__(self, source: Source, steps: int | None, api: str, fullscreen: bool, **options: Any) -> None:
        self._source, self._last_step, self._api, self._options = source, steps, api, options
        self._fullscreen, self._held = fullscreen, False
        self._history = History()
        self._unheard: list[Event] = []
        self._cleanup = ExitStack()
        self._title = "glcore"
        self._shape: object = None  # the window's size and scaling, once it is open
        # It plays nothing, but holds the speaker's listener for one game after another.
        self._sound = Audio()
        self._following: _Next | None = None  # once there is reason to leave the game that is being played
        self._finished: list[Any] = []

    def run(self) -> None:
        """Play until the window is closed or the game quits."""
        with self._cleanup, exit_on_terminate():
            self._cleanup.enter_context(Speaker(self._sound))
            while (following := self._attempt()) is not _Next.END:
                if following is _Next.RESTART:
                    self._history, self._unheard, self._held = History(), [], False
                if self._shape is not None:
                    self._screen.renew()  # The old canvas holds the old fonts and shaders.
                self._source.unload()
                free_unused(self._finished)
                gc.collect()  # Modules and classes are cycles, and hold the game's art.

    def _attempt(self) -> _Next:
        try:
            try:
                with self._exit_as_error():
                    return self._play()
            except Exception as error:
                if self._shape is None:  # If the error was that no window opens, this ends the command.
                    self._fit_window(Game())
                text = self._source.report(error)
            heading = f"The game stopped at step {self._finished[0].steps:,}" if self._finished else ""
            return self._wait(heading or "The game did not load", text)
        except Superseded:
            return _Next.RELOAD

    @contextmanager
    def _exit_as_error(self) -> Iterator[None]:
        """A game that exits with a complaint, or before its first step, is broken, and waits for an edit."""
        try:
            yield
        except SystemExit as ending:
            has_played = self._finished and self._finished[0].steps
            if is_termination(ending) or (has_played and not ending.code):
                raise
            raise GlcoreError(f"the game called sys.exit({ending.code!r})") from None

    def _play(self) -> _Next:
        game, settings = self._source.load()
        playthrough = Playthrough(game, storage={}, settings=settings, **self._options)
        self._finished.append(playthrough)
        self._fit_window(playthrough.game)
        self._history.lend_save(playthrough)
        if playthrough.replay is None:
            if self._history.keyboard is None:
                self._history.keyboard = unusual_labels(self._window.layout)
            playthrough.input._layout |= self._history.keyboard
        with playthrough:
            return self._catch_up(playthrough) or self._carry_on(playthrough)

    def _fit_window(self, game: Game) -> None:
        size, options = game.window_size or game.size, window_options(game)
        self._title, shape = game.title, (size, options["unit"])
        if self._shape is None:
            self._window, self._screen = open_screen(game.title, size, self._api, **options)
            self._cleanup.enter_context(self._screen)
        elif shape != self._shape:
            self._window.resize(*shape)
        self._shape = shape
        self._window.set_title(game.title)

    def _catch_up(self, playthrough: Playthrough) -> _Next | None:
        """Fast-forward, with no sound and no saving. None means that the game has got there."""
        history, due = self._history, time.perf_counter() + _QUIET_SECONDS
        history.repost(playthrough)
        while playthrough.steps < history.steps:
            _step_without_exiting(playthrough)
            history.repost(playthrough)
            if not playthrough.running:
                text = f"With this edit, the same input ends the game before step {history.steps:,}."
                return self._wait(f"The game quit at step {playthrough.steps:,}", text)
            if time.perf_counter() > due:
                heading = f"Fast-forwarding: {_as_time(playthrough.steps)} of {_as_time(history.steps)}"
                progress = playthrough.steps / history.steps
                if following := self._show(Notice(heading, "F5 starts from the beginning.", "", progress)):
                    return following
                due = time.perf_counter() + _PROGRESS_SECONDS
        playthrough.input._copy_waiting = False  # The player may have copied something else since.
        return None

    def _carry_on(self, playthrough: Playthrough) -> _Next:
        self._history.hand_over_save(playthrough)
        playthrough.audio.listeners += self._sound.listeners
        replay = playthrough.replay
        last_step = replay.steps if replay and self._last_step is None else self._last_step
        loop = _WatchedLoop(playthrough, self._window, self._screen, time, last_step)
        loop.history, loop.on_key = self._history, self._on_key
        if self._fullscreen and (replay or not playthrough.steps):
            loop.switch_fullscreen(True)
        self._following = None
        try:
            while loop.running and not self._following:
                if self._held:
                    loop.held_frame()
                    self._following = self._listen(loop)
                else:
                    while self._unheard:
                        loop._receive(self._unheard.pop(0))
                    loop.frame()
                self._following = self._following or (_Next.RELOAD if self._source.changed else None)
            return self._following if self._following and loop.running else _Next.END
        finally:
            self._history.steps, self._fullscreen = playthrough.steps, loop._fullscreen
            self._window.redraw = None
            self._window.set_cursor("arrow")

    def _on_key(self, name: str) -> None:
        if name == RESTART_KEY:
            self._following = _Next.RESTART
        elif name == HOLD_KEY:
            self._held = True

    def _wait(self, heading: str, text: str) -> _Next:
        notice = Notice(heading, "Save an edit to carry on. F5 starts from the beginning.", text)
        self._screen.renew()  # A frame that failed may have left anything queued or open.
        self._window.set_title(f"{self._title} (waiting for an edit)")
        while not (following := self._show(notice)):
            time.sleep(_NOTICE_SECONDS)
        return following

    def _show(self, notice: Notice) -> _Next | None:
        """Draw one frame of a notice, and say whether there is reason to leave it."""
        if min(pixels := self._window.framebuffer_size) > 0:
            self._screen.resize(logical_size(pixels, self._window.pixel_ratio), pixels)
            notice.draw(self._screen.canvas)
            self._screen.present(pixels, (0, 0), pixels)
            self._window.swap()
        return self._listen()

    def _listen(self, held: Loop | None = None) -> _Next | None:
        """Take in the window's events while the game is not being played."""
        following = _Next.RELOAD if self._source.changed else None
        for event in self._window.poll():
            if isinstance(event, CloseRequest):
                return _Next.END
            if event == Press(RESTART_KEY):
                following = _Next.RESTART
            elif event == Press(HOLD_KEY):
                self._held = False
            elif held and event in (Press("f3"), Press("f12")):
                held._receive(event)
            elif isinstance(event, _LASTING):
                self._unheard.append(event)
        return following


class _WatchedLoop(Loop):
    history: History
    on_key: Callable[[str], None]

    def held_frame(self) -> None:
        """Show the game without stepping it."""
        self._window.set_title(f"{self._game.title} (held; F6 carries on)")
        self._pacer = Pacer(self._clock)  # or the game would make up for the time
        self._redraw()
        self._clock.sleep(STEP_SECONDS)

    def _receive(self, event: Event) -> None:
        if isinstance(event, Press) and event.name in (RESTART_KEY, HOLD_KEY) and has_window_keys(self._game):
            self.on_key(event.name)
        else:
            super()._receive(event)

    def _post(self, event: Event) -> None:
        self.history.post(self._playthrough, event)


def _step_without_exiting(playthrough: Playthrough) -> None:
    try:
        playthrough.step()
    except SystemExit as ending:
        if ending.code:
            raise
        playthrough.running = False


def _as_time(steps: int) -> str:
    minutes, seconds = divmod(steps // STEPS_PER_SECOND, 60)
    return f"{minutes}:{seconds:02}"
