"""Work that lasts several steps: tasks, generator scripts and timers, and the list that runs them."""

from collections import Counter
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack
from numbers import Real
from types import GeneratorType
from typing import Any, TypeAlias, TypeVar, overload
from weakref import WeakValueDictionary

from glcore.base.errors import GlcoreError
from glcore.base.steps import TIME_TOLERANCE

Script: TypeAlias = Iterator[Any]
TaskT = TypeVar("TaskT", bound="Task")

# By the generator's id. A generator has one task, however many lists and scripts it is handed to.
_SCRIPT_TASKS: "WeakValueDictionary[int, Task]" = WeakValueDictionary()


class Task:
    """Something that runs a little each step. Override any of `start`, `update`, `stop` and `receive`.

    From `start` on, `tasks` is the list that runs it and `blackboard` the dict that the list's tasks share.
    """

    tasks: "TaskList"
    blackboard: dict[Any, Any]
    _running_in: "TaskList | None" = None
    _starts = 0  # tells one run of a task from the next

    def start(self) -> None:
        """Called when the task is added."""

    def update(self, dt: float) -> bool | None:
        """Called each step. Returning False ends the task."""
        return True

    def stop(self) -> None:
        """Called once when the task ends, whatever ends it."""

    def receive(self, message: Any) -> None:
        """Called with each message sent to the list."""

    def cancel(self) -> None:
        """End the task now. Does nothing if it is not running."""
        if self._running_in is not None:
            self._running_in.remove(self)

    def _label(self) -> str:
        return type(self).__name__


class TaskList:
    """Runs tasks in the order they were added. It may be changed at any time, also by its own tasks."""

    def __init__(self, capacity: int = 500, blackboard: dict[Any, Any] | None = None) -> None:
        if capacity < 1:
            raise ValueError(f"capacity is {capacity!r}; a task list holds at least 1 task")
        self.capacity = capacity
        self.blackboard = {} if blackboard is None else blackboard
        # Keyed by turn, so that a task removed and added again within a step is not taken for its old self.
        self._by_turn: dict[int, Task] = {}
        self._turn_by_id: dict[int, int] = {}
        self._turns = 0
        self._clearing = False

    def __len__(self) -> int:
        return len(self._by_turn)

    def __iter__(self) -> Iterator[Task]:
        return (task for _, task in self._still_running())

    def __contains__(self, task: object) -> bool:
        return id(task) in self._turn_by_id

    @overload
    def add(self, task: TaskT) -> TaskT: ...
    @overload
    def add(self, task: Script) -> Task: ...
    def add(self, task: Task | Script) -> Task:
        """Start a `Task` or a generator, and return its task. It is first updated by the next `update`.

        A generator yields seconds to wait, nothing to wait one step, or another task to wait for its end.
        """
        task = _as_task(task)
        if task._running_in is not None:
            raise ValueError(f"this {task._label()} is already running; cancel it first, or add a new one")
        if self._clearing:
            return task
        if len(self) >= self.capacity:
            raise GlcoreError(self._overflow_message(task))
        self._turns += 1
        self._by_turn[self._turns] = task
        self._turn_by_id[id(task)] = self._turns
        task._running_in = task.tasks = self
        task.blackboard = self.blackboard
        task._starts += 1
        try:
            task.start()
        except BaseException:
            self.remove(task)
            raise
        return task

    def after(self, seconds: float, action: Callable[[], object]) -> Task:
        """Call `action` once, `seconds` from now."""
        return self.add(_Timer(seconds, action, repeats=False))

    def every(self, seconds: float, action: Callable[[], object]) -> Task:
        """Call `action` every `seconds`, without drift, until the returned task is cancelled."""
        return self.add(_Timer(seconds, action, repeats=True))

    def remove(self, task: Task) -> None:
        """End a task and call its `stop`. Does nothing if it is not running here."""
        turn = self._turn_by_id.pop(id(task), None)
        if turn is not None:
            del self._by_turn[turn]
            task._running_in = None
            task.stop()

    def update(self, dt: float) -> None:
        """Run one step of every task. A task that raises is ended, and its exception passes on."""
        if not self._by_turn:
            return
        for turn, task in self._still_running():
            alive: object = False
            try:
                alive = task.update(dt)
            finally:
                # Not `is False`: a comparison of NumPy values gives NumPy's own False.
                if alive is not None and not alive and turn in self._by_turn:
                    self.remove(task)

    def send(self, message: Any) -> None:
        """Hand `message` to every running task's `receive`, now."""
        for task in self:
            task.receive(message)

    def clear(self) -> None:
        """End every task, in order. Tasks that they add while stopping never start."""
        was_clearing, self._clearing = self._clearing, True
        try:
            with ExitStack() as endings:  # goes on to the rest if one `stop` raises
                for task in reversed(self._by_turn.values()):
                    endings.callback(self.remove, task)
        finally:
            self._clearing = was_clearing

    def _still_running(self) -> Iterator[tuple[int, Task]]:
        return (entry for entry in list(self._by_turn.items()) if entry[0] in self._by_turn)

    def _overflow_message(self, newcomer: Task) -> str:
        kinds = Counter(task._label() for task in self).most_common(5)
        census = ", ".join(f"{count} x {label}" for label, count in kinds)
        return (
            f"no room for {newcomer._label()}: the task list is full at {self.capacity} ({census}); "
            "end tasks that are done, or raise the list's capacity"
        )


def _as_task(task: object) -> Task:
    if isinstance(task, Task):
        return task
    if isinstance(task, GeneratorType):
        return _SCRIPT_TASKS.setdefault(id(task), _ScriptTask(task))
    hint = "; call it, as in tasks.add(blink())" if callable(task) else ""
    raise TypeError(f"{task!r} is not a task; a task is a Task object or a generator{hint}")


class _ScriptTask(Task):
    def __init__(self, script: "GeneratorType[Any, None, Any]") -> None:
        self._script: Generator[Any, None, Any] = script
        self._name = script.__name__
        self._resuming = False
        self._wait = 0.0
        self._awaited: Task | None = None
        self._awaited_run = 0
        self._owns_awaited = False

    def update(self, dt: float) -> bool:
        if self._awaited is not None and self._is_waiting_for(self._awaited):
            return True
        self._awaited = None
        self._wait -= dt
        if self._wait > TIME_TOLERANCE:
            return True
        # Waits do not drift: if one ends 5 ms late, the next is 5 ms shorter.
        overshoot = -self._wait if -self._wait < dt - TIME_TOLERANCE else 0.0
        self._resuming = True
        try:
            request = next(self._script)
        except StopIteration:
            return False
        finally:
            self._resuming = False
        if self._running_in is None:  # it ended itself, and could not be closed while it ran
            self._script.close()
        else:
            self._wait_for(request, overshoot)
        return True

    def stop(self) -> None:
        # Ends the tasks that it started, innermost first. A loop, as a chain can be deeper than the stack.
        with ExitStack() as endings:
            if not self._resuming:
                endings.callback(self._script.close)
            task: Task = self
            while isinstance(task, _ScriptTask) and (child := task._take_child()) is not None:
                endings.callback(child.cancel)
                task = child

    def _is_waiting_for(self, task: Task) -> bool:
        return task._running_in is not None and task._starts == self._awaited_run

    def _take_child(self) -> Task | None:
        """Stop waiting, and give the awaited task if this script started it and it is still running."""
        task, self._awaited = self._awaited, None
        return task if task is not None and self._owns_awaited and self._is_waiting_for(task) else None

    def _wait_for(self, request: object, overshoot: float) -> None:
        self._wait = 0.0
        if request is None:
            return
        if isinstance(request, Task | GeneratorType):
            self._awaited = _as_task(request)
            if self._awaited is self:
                raise ValueError(f"{self._name} yielded its own task, and would wait for ever; yield another")
            self._owns_awaited = not self._awaited._starts
            self._awaited_run = max(self._awaited._starts, 1)
            if self._owns_awaited:
                self.tasks.add(self._awaited)
        elif not isinstance(request, Real):
            raise TypeError(f"{self._name} yielded {request!r}; yield seconds, a task, or nothing")
        elif float(request) >= 0:
            self._wait = float(request) - overshoot
        else:
            raise ValueError(f"{self._name} yielded {request!r}; a wait is 0 seconds or more")

    def _label(self) -> str:
        return self._name


class _Timer(Task):
    def __init__(self, seconds: float, action: Callable[[], object], repeats: bool) -> None:
        if not callable(action):
            raise TypeError(f"action is {action!r}; pass the function itself, without calling it")
        if not seconds >= (0.001 if repeats else 0):
            raise ValueError(f"seconds is {seconds!r}; a delay is 0 or more, and an interval 0.001 or more")
        self._interval = seconds
        self._action = action
        self._repeats = repeats

    def start(self) -> None:
        self._wait = self._interval

    def update(self, dt: float) -> bool:
        self._wait -= dt
        while self._wait <= TIME_TOLERANCE and self._running_in is not None:
            self._action()
            if not self._repeats:
                return False
            self._wait += self._interval
        return True

    def _label(self) -> str:
        return f"timer for {getattr(self._action, '__name__', 'an action')}"
