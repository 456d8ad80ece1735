"""Running a game in a window, in real time."""

from __future__ import annotations

import logging
import secrets
import sys
import time
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from glcore.audio.output import Speaker
from glcore.base.errors import GlcoreError
from glcore.base.files import claim_numbered
from glcore.base.packed import manifest
from glcore.images.pixels import save_image
from glcore.images.texture import Texture
from glcore.render.showing import read_as_shown
from glcore.runtime.cycles import free_unused, older_objects_set_aside
from glcore.runtime.game import WHOLE_SCALINGS, Game
from glcore.runtime.overlay import FrameTimes, Overlay
from glcore.runtime.pacing import Clock, Pacer
from glcore.runtime.playthrough import FilePath, Playthrough
from glcore.runtime.save_paths import saves_folder, slug
from glcore.runtime.viewport import Size, Viewport, logical_size, place
from glcore.runtime.window_keys import FullscreenKeys, has_window_keys
from glcore.runtime.window_sync import WindowSync
from glcore.window.events import CloseRequest, Event, Fullscreen, PointerEvent, PointerRest, Press, Resize
from glcore.window.input_names import unusual_labels
from glcore.window.signals import exit_on_terminate

if TYPE_CHECKING:
    from glcore.render.screen import Screen
    from glcore.render.stats import Stats
    from glcore.window.window import Window

_TRIES_ES = {"auto": (False, True), "gl": (False,), "gles": (True,)}

_log = logging.getLogger("glcore")


def run(
    game: Game | type[Game],
    seed: int | None = None,
    *,
    settings: Mapping[str, Any] | None = None,
    demo: bool = False,
    steps: int | None = None,
    record: FilePath | None = None,
    replay: FilePath | None = None,
    api: str = "auto",
    fullscreen: bool = False,
) -> None:
    """Play a game, given as a class or an instance, until it quits or its window is closed.

    Without a `seed` each run differs. `settings` are keyword arguments for the game's constructor. `demo`
    lets its pilot play, and `steps` ends the run early. `record` names a file for the run's input, and
    `replay` names one to play. A demo or replay never touches the player's saves, and Escape ends it.
    """
    playthrough = Playthrough(
        game,
        seed=secrets.randbits(32) if seed is None else seed,
        storage={} if demo else None,
        settings=settings,
        demo=demo,
        record=record,
        replay=replay,
    )
    finished = [_play(playthrough, steps, api, fullscreen)]
    del playthrough
    free_unused(finished)


def _play(playthrough: Playthrough, steps: int | None, api: str, fullscreen: bool) -> Loop:
    if steps is None and playthrough.replay is not None:
        steps = playthrough.replay.steps
    game = playthrough.game
    with ExitStack() as cleanup:
        cleanup.enter_context(exit_on_terminate())
        window, screen = open_screen(game.title, game.window_size or game.size, api, **window_options(game))
        cleanup.enter_context(screen)
        if playthrough.replay is None:  # Before the game starts, as it may put labels on its signs there.
            playthrough.input._layout |= unusual_labels(window.layout)
        cleanup.enter_context(Speaker(playthrough.audio))
        cleanup.enter_context(older_objects_set_aside())
        cleanup.enter_context(playthrough)
        loop = Loop(playthrough, window, screen, time, steps)
        cleanup.callback(setattr, window, "redraw", None)  # or GLFW would keep the game alive
        if fullscreen:
            loop.switch_fullscreen(True)
        while loop.running:
            loop.frame()
    return loop


def window_module() -> Any:
    """`glcore.window.window`, which cannot load where GLFW's system libraries are missing."""
    try:
        from glcore.window import window
    except ImportError as error:
        raise GlcoreError(
            f"cannot open a window, as GLFW did not load ({error}); on Linux install libx11-6, "
            "or run without a window with `glcore shot GAME out.png`"
        ) from None
    return window


def window_options(game: Game) -> dict[str, Any]:
    """What `open_screen` needs to know about a game, beside its title and size."""
    return {"name": slug(type(game).__name__), "unit": game.size if game.scaling in WHOLE_SCALINGS else None}


def open_screen(title: str, size: Size, api: str, **options: Any) -> tuple[Window, Screen]:
    """A window, with `options`, and the canvas that draws in it. Closing the canvas closes both."""
    if api not in _TRIES_ES:
        raise ValueError(f'api is {api!r}; use "auto", "gl" or "gles"')
    # Imported here, so that a game file that mentions `run` can be simulated where these cannot load.
    from glcore.render.screen import Screen

    windows = window_module()
    reasons = []
    for es in _TRIES_ES[api]:
        try:
            with ExitStack() as on_failure:
                window = windows.Window(title, size, es=es, **options)
                on_failure.callback(window.close)
                screen = Screen(window, (1, 1), (1, 1))
                on_failure.pop_all()
                return window, screen
        except windows.NoDisplayError:
            raise
        except GlcoreError as error:
            reasons.append(str(error))
    raise GlcoreError(
        f"cannot open a window: {'; '.join(reasons)}. Install or update the graphics driver "
        "(on Debian and Ubuntu: libgl1 libegl1 libgl1-mesa-dri)"
    )


class Loop:
    """Joins a started game to a window and a clock, a frame at a time."""

    def __init__(
        self, playthrough: Playthrough, window: Window, screen: Screen, clock: Clock, steps: int | None = None
    ) -> None:
        self.overlay = Overlay()
        self._playthrough = playthrough
        self._game = playthrough.game
        self._window = window
        self._screen = screen
        self._clock = clock
        self._last_step = sys.maxsize if steps is None else steps
        self._pacer = Pacer(clock)
        self._framebuffer = self._reported_size = self._game.size
        self._wants_screenshot = False
        self._viewers_fullscreen: bool | None = None
        self._fullscreen_keys = FullscreenKeys()
        self._sync = WindowSync(playthrough, window, screen.canvas)
        window.redraw = self._redraw

    @property
    def running(self) -> bool:
        return self._playthrough.running and self._playthrough.steps < self._last_step

    def frame(self) -> None:
        """Take in events, run the steps that are due, show the result and wait for the next frame."""
        now, window = self._clock.perf_counter, self._window
        began = now()
        window.set_fullscreen(self._fullscreen)
        events = window.poll()
        visible = self._follow_window()
        for event in events:
            for meant in self._fullscreen_keys.translate(event, self._game, self._fullscreen):
                self._receive(meant)

        polled = now()
        for _ in range(self._pacer.steps_due(window.refresh_rate)):
            if self.running:
                self._playthrough.step()
        stepped = drawn = now()
        if visible:
            drawn = self._draw()
            window.swap()
        # After the picture, so that painting an icon or a cursor does not hold up the first frame.
        self._sync.update(self._viewport().pixel_size[0] / self._game.size[0])
        self._pacer.wait(window.refresh_rate)
        self.overlay.note(FrameTimes(now() - began, stepped - polled, drawn - stepped))

    def switch_fullscreen(self, on: bool) -> None:
        """As an event, because a game may show the setting, and then a replay has to as well."""
        if self._playthrough.replay is None:
            self._post(Fullscreen(on))
        else:
            self._viewers_fullscreen = on  # The game must see only what was recorded.

    @property
    def _fullscreen(self) -> bool:
        return self._game.fullscreen if self._viewers_fullscreen is None else self._viewers_fullscreen

    def _receive(self, event: Event) -> None:
        match event:
            case Press("f3") if has_window_keys(self._game):
                self.overlay.visible = not self.overlay.visible
            case Press("f12") if has_window_keys(self._game):
                self._wants_screenshot = True
            case Fullscreen(on):
                return self.switch_fullscreen(on)
            case Press("escape") | CloseRequest() if self._playthrough.plays_itself:
                self._playthrough.running = False
        if self._playthrough.plays_itself:
            return None
        if isinstance(event, PointerEvent | PointerRest):
            x, y = self._viewport().to_logical(event.x, event.y)
            event = replace(event, x=round(x, 3), y=round(y, 3))
        return self._post(event)

    def _post(self, event: Event) -> None:
        self._playthrough.input.post(event)

    def _follow_window(self) -> bool:
        """Note the window's size, and say whether there is anything to draw on."""
        framebuffer = self._window.framebuffer_size
        if min(framebuffer) <= 0:
            return False
        self._framebuffer = framebuffer
        size = logical_size(framebuffer, self._window.pixel_ratio)
        if self._game.scaling == "resize" and size != self._reported_size and not self._playthrough.replay:
            self._reported_size = size
            self._post(Resize(*size))
        return True

    def _viewport(self) -> Viewport:
        return place(self._game.size, self._game.scaling, self._framebuffer, self._window.pixel_ratio)

    def _redraw(self) -> None:
        if self._follow_window():
            self._draw()
            self._window.swap()

    def _draw(self) -> float:
        """Gives the time at which the game's own picture was done."""
        screen, viewport = self._screen, self._viewport()
        screen.resize(viewport.size, viewport.size if self._game.scaling == "lowres" else viewport.pixel_size)
        # A screenshot, and the last frame, show a whole step, so that a replay can give the same pixels.
        exact = self._wants_screenshot or not self.running
        self._playthrough.draw(screen.canvas, 1.0 if exact else self._pacer.step_fraction)
        if self._wants_screenshot:
            self._wants_screenshot = False
            self._save_screenshot()
        # Finishing first keeps the panel out of its own figures, and puts the GPU's time into "draw".
        stats = screen.canvas.finish() if self.overlay.visible else None
        done = self._clock.perf_counter()
        if stats is not None:
            self._draw_overlay(viewport, stats)
        screen.present(self._framebuffer, viewport.corner, viewport.pixel_size)
        return done

    def _draw_overlay(self, viewport: Viewport, stats: Stats) -> None:
        gfx = self._screen.canvas
        if gfx.pixel_size != viewport.pixel_size:  # At a low resolution the panel could not be read.
            picture = Texture(gfx.read(), smooth=False)
            self._screen.resize(viewport.size, viewport.pixel_size)
            gfx.draw(picture, anchor=(0, 0), blend="replace")
        self.overlay.draw(gfx, stats, self._window.pixel_ratio)

    def _save_screenshot(self) -> None:
        try:
            # A packed game's current folder is inside its executable.
            folder = saves_folder() / packed.data_folder if (packed := manifest()) else Path.cwd()
            folder.mkdir(parents=True, exist_ok=True)
            path = claim_numbered(folder, slug(type(self._game).__name__), ".png")
            save_image(read_as_shown(self._screen.canvas), path)
        except (OSError, GlcoreError) as error:
            _log.warning("cannot save a screenshot (%s)", error)
        else:
            print(f"saved {path}, after {self._playthrough.steps} steps")
