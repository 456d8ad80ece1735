"""Running a game with no window, no sound card and no wall clock."""

from __future__ import annotations

import sys
from collections.abc import Callable, Mapping
from operator import index
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar, cast

import numpy as np
from PIL import Image

from glcore.base.checks import in_range
from glcore.base.errors import GlcoreError
from glcore.images.pixels import png_bytes
from glcore.render.showing import finish_and_read
from glcore.runtime.controls import Controls
from glcore.runtime.cycles import free_unused
from glcore.runtime.game import Game
from glcore.runtime.playthrough import FilePath, Playthrough
from glcore.runtime.window_keys import FullscreenKeys
from glcore.window.events import Event

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from glcore.render.canvas import Canvas
    from glcore.render.stats import Stats

G = TypeVar("G", bound=Game)


class Simulation(Controls, Generic[G]):
    """A started game that moves only when told to. It has every method of `Controls`, to inject input."""

    def __init__(self, playthrough: Playthrough, api: str, pixel_ratio: float) -> None:
        super().__init__(playthrough.input)
        self.game = cast(G, playthrough.game)
        """The game itself."""
        self.stats: Stats | None = None
        """What the last frame cost."""
        self._api = api
        self._pixel_ratio = pixel_ratio
        self._canvas: Canvas | None = None
        self._closed = False
        self._fullscreen_keys = FullscreenKeys()
        self._playthrough = playthrough.__enter__()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __del__(self) -> None:
        # Not in `close`, as a test may look at the game afterwards.
        if self._closed and not sys.is_finalizing():
            finished = list(vars(self).values())
            vars(self).clear()
            free_unused(finished)

    @property
    def steps(self) -> int:
        """How many steps have run."""
        return self._playthrough.steps

    @property
    def running(self) -> bool:
        """False once the game has quit."""
        return self._playthrough.running

    @property
    def replay_steps(self) -> int | None:
        """How many steps the replayed recording has, or None if there is none."""
        replay = self._playthrough.replay
        return None if replay is None else replay.steps

    @property
    def canvas(self) -> Canvas:
        """The canvas that frames are drawn on, which is opened on first use."""
        self._check_open()
        if self._canvas is None:
            from glcore.render.opening import offscreen  # here, so that stepping never loads GL

            self._canvas = offscreen(*self.game.size, api=self._api, pixel_ratio=self._pixel_ratio)
        return self._canvas

    def step(self, count: int = 1) -> None:
        """Run `count` steps, or fewer if the game quits. Draws nothing and needs no GL."""
        self._check_open()
        if index(count) < 0:
            raise ValueError(f"count is {count}; a simulation cannot step backwards")
        playthrough = self._playthrough
        for _ in range(count):
            if not playthrough.running:
                break
            playthrough.step()

    def step_until(self, condition: Callable[[], object], limit: int = 36_000) -> None:
        """Step until `condition()` is true. It is an error if the game quits or `limit` steps pass first."""
        first = self.steps
        while not condition():
            if not self.running or self.steps - first >= limit:
                cause = "the limit was reached" if self.running else "the game quit"
                raise GlcoreError(
                    f"the condition was still false when {cause}, {self.steps - first} steps on"
                )
            self.step()

    def step_to_end(self) -> None:
        """Run the rest of the replayed recording."""
        if self.replay_steps is None:
            raise GlcoreError("there is no recording to reach the end of; pass replay= to simulate")
        self.step(max(self.replay_steps - self.steps, 0))

    def frame(self, fraction: float = 1) -> NDArray[np.uint8]:
        """Draw the game: an opaque (height, width, 4) uint8 array of device pixels, top row first.

        `fraction` is the game's `step_fraction`, as a fast screen would give it between the last two steps.
        """
        fraction = in_range("fraction", fraction, 0, 1)
        gfx = self.canvas
        width, height = self.game.size
        shown = (max(round(width * self._pixel_ratio), 1), max(round(height * self._pixel_ratio), 1))
        gfx.resize((width, height), (width, height) if self.game.scaling == "lowres" else shown)
        self._playthrough.draw(gfx, fraction)
        self.stats, frame = finish_and_read(gfx)
        if gfx.pixel_size != shown:
            frame = np.array(Image.fromarray(frame).resize(shown, Image.Resampling.NEAREST))
        return frame

    def record(self, path: FilePath, seconds: float, **options: Any) -> None:
        """Step for `seconds`, filming a GIF, WebP, MP4 or WAV. See `glcore.video.record`."""
        from glcore.video import record

        record(self, path, seconds, **options)

    def close(self) -> None:
        """Stop the game, write its recording if one was asked for, and free the canvas."""
        self._closed = True
        try:
            self._playthrough.__exit__()
        finally:
            if self._canvas is not None:
                self._canvas.close()
                self._canvas = None

    def _repr_png_(self) -> bytes | None:
        """What a notebook shows."""
        return None if self._closed else png_bytes(self.frame())

    def _post(self, event: Event) -> None:
        for meant in self._fullscreen_keys.translate(event, self.game, self.game.fullscreen):
            self.input.post(meant)

    def _check_open(self) -> None:
        if self._closed:
            raise GlcoreError("this simulation is closed; step and draw inside its with block")


def simulate(
    game: G | type[G],
    seed: int = 0,
    *,
    storage: Mapping[str, Any] | None = None,
    settings: Mapping[str, Any] | None = None,
    demo: bool = False,
    record: FilePath | None = None,
    replay: FilePath | None = None,
    api: str = "auto",
    pixel_ratio: float = 1,
) -> Simulation[G]:
    """Start a game headless. The same seed and input always give the same game.

    `storage` is copied into memory, and the player's saves are never touched. `settings` are keyword
    arguments for the game's constructor. `demo` lets its pilot play. `record` names a file for the run's
    input, written on closing; `replay` names one to play, whose seed, storage and settings are then used.
    """
    playthrough = Playthrough(
        game, seed=seed, storage=storage or {}, settings=settings, demo=demo, record=record, replay=replay
    )
    return Simulation(playthrough, api, pixel_ratio)
