"""What a game and a scene have in common: the hooks that the loop calls, and the services that they use."""

from __future__ import annotations

import weakref
from collections.abc import Callable
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar, overload

from glcore.base.errors import GlcoreError
from glcore.base.steps import STEP_SECONDS, STEPS_PER_SECOND
from glcore.runtime.tasks import TaskList

if TYPE_CHECKING:
    from numpy.random import Generator

    from glcore.audio.service import Audio
    from glcore.render.canvas import Canvas
    from glcore.runtime.controls import Controls
    from glcore.runtime.input import Input
    from glcore.runtime.playthrough import Playthrough
    from glcore.runtime.scene import SceneStack
    from glcore.runtime.storage import Storage

LATE_TASK_CAPACITY = 10

T = TypeVar("T")


class Service(Generic[T]):
    """A read-only property that gives way to an attribute, so a game may have a `self.time` of its own."""

    def __init__(self, read: Callable[[Any], T]) -> None:
        self._read = read
        self.__doc__ = read.__doc__

    @overload
    def __get__(self, stage: None, owner: type) -> Self: ...
    @overload
    def __get__(self, stage: Stage, owner: type) -> T: ...
    def __get__(self, stage: Stage | None, owner: type) -> T | Self:
        return self if stage is None else self._read(stage)


class Stage:
    """The base of `Game` and `Scene`. Subclasses need not call `super()` in `__init__` or in any hook."""

    @Service
    def _glcore(self) -> StageRunner:
        # A StageRunner sets an attribute of this name, which hides this method.
        raise GlcoreError(
            f"{type(self).__name__} has not started, so it has no input, rng, tasks or other service yet; "
            "move this line from __init__ into start(), and run the game with glcore.run or glcore.simulate"
        )

    def start(self) -> None:
        """Set up. The services work from here on."""

    def update(self, dt: float) -> None:
        """Advance by one step; `dt` is always 1/60."""

    def draw(self, gfx: Canvas) -> None:
        """Draw the present state without changing it."""

    def stop(self) -> None:
        """Clean up. Called once after `start` has returned, even if the game crashes."""

    def pilot(self, controls: Controls) -> None:
        """Play the demo: called before each step, to look at the state and act through `controls` alone."""

    def quit(self) -> None:
        """End the game after this step."""
        self._glcore.playthrough.running = False

    @Service
    def input(self) -> Input:
        """The keyboard, pointers and gamepads."""
        return self._glcore.playthrough.input

    @Service
    def rng(self) -> Generator:
        """The seeded NumPy generator. `pilot` and `draw` get others, so that they cannot upset a replay."""
        return self._glcore.playthrough.rng

    @Service
    def steps(self) -> int:
        """How many steps the game has completed."""
        return self._glcore.playthrough.steps

    @Service
    def time(self) -> float:
        """Game time in seconds: `steps / 60`."""
        return self._glcore.playthrough.steps / STEPS_PER_SECOND

    @Service
    def age(self) -> float:
        """Seconds for which this scene has been updated. Unlike `time`, it stands still while covered."""
        return self._glcore.steps / STEPS_PER_SECOND

    @Service
    def step_fraction(self) -> float:
        """How far this frame is from the previous step (0) to the latest (1). Outside `draw` it is 1."""
        return self._glcore.step_fraction

    @Service
    def scenes(self) -> SceneStack:
        """The stack of scenes."""
        return self._glcore.playthrough.scenes

    @Service
    def tasks(self) -> TaskList:
        """Tasks that run after each `update`. Every scene has its own, which stop with it."""
        return self._glcore.tasks

    @Service
    def late_tasks(self) -> TaskList:
        """Tasks that run after a frame is drawn, that is, first in the next step."""
        return self._glcore.late_tasks

    @Service
    def audio(self) -> Audio:
        """Sound effects and music."""
        return self._glcore.playthrough.audio

    @Service
    def storage(self) -> Storage:
        """A JSON mapping that lasts from one run to the next."""
        return self._glcore.playthrough.storage


class StageRunner:
    """A game or scene while it runs: calls its hooks and holds its tasks."""

    def __init__(self, stage: Stage, playthrough: Playthrough) -> None:
        self.stage = stage
        self.playthrough = playthrough
        # A scene keeps its game, which the playthrough lets go of when it ends.
        self.game = None if stage is playthrough.game else playthrough.game
        self.tasks = TaskList(blackboard=playthrough.blackboard)
        self.late_tasks = TaskList(LATE_TASK_CAPACITY, playthrough.blackboard)
        self.steps = 0
        self.step_fraction = 1.0
        self._updated_in = -1
        self._cleanup = ExitStack()
        vars(stage)["_glcore"] = self

    def start(self) -> None:
        self._cleanup.callback(self.late_tasks.clear)
        self._cleanup.callback(self.tasks.clear)
        self.stage.start()
        self._cleanup.callback(self.stage.stop)

    def update(self) -> None:
        self.stage.update(STEP_SECONDS)
        self.tasks.update(STEP_SECONDS)
        self.steps += 1
        self._updated_in = self.playthrough.steps

    def draw(self, gfx: Canvas, step_fraction: float) -> None:
        # A frozen scene would otherwise shake between its last two states.
        if self._updated_in == self.playthrough.steps - 1:
            self.step_fraction = step_fraction
        try:
            with gfx.push():
                self.stage.draw(gfx)
        finally:
            self.step_fraction = 1.0

    def notify(self, hook: str) -> bool:
        """Call a hook. False if the game or scene keeps a value of its own under that name."""
        if callable(method := getattr(self.stage, hook)):
            method()
        return callable(method)

    def stop(self) -> None:
        try:
            self._cleanup.close()
        finally:
            self.stage = weakref.proxy(self.stage)  # The stage keeps its runner, for the services.
