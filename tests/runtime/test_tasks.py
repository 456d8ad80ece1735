import numpy as np
import pytest

from glcore import GlcoreError, Task, TaskList


class Logged(Task):
    def __init__(self, log, name="", act=lambda task: None):
        self.log, self.name, self.act = log, name, act

    def start(self):
        self.log.append(f"{self.name}start")

    def update(self, dt):
        self.log.append(f"{self.name}update")
        return self.act(self)

    def stop(self):
        self.log.append(f"{self.name}stop")

    def receive(self, message):
        self.log.append(f"{self.name}{message}")


def steps_at_which(log, tasks, count):
    """The step of each entry that appears in `log`."""
    steps = []
    for step in range(1, count + 1):
        tasks.update(1 / 60)
        steps += [step] * (len(log) - len(steps))
    return steps


@pytest.mark.parametrize("false", [False, np.float64(1) < 0])
def test_false_ends_a_task_and_none_does_not(false):
    log, tasks, answers = [], TaskList(), iter([None, True, false])
    task = tasks.add(Logged(log, act=lambda _: next(answers)))
    steps_at_which([], tasks, 5)
    assert log == ["start", "update", "update", "update", "stop"]
    assert task not in tasks


def test_a_task_that_raises_is_stopped():
    log, tasks = [], TaskList()
    tasks.add(Logged(log, act=lambda _: 1 / 0))
    with pytest.raises(ZeroDivisionError):
        tasks.update(1)
    assert (log[-1], len(tasks)) == ("stop", 0)


def test_changes_in_the_middle_of_a_step():
    log, tasks = [], TaskList()

    def meddle(task):
        victim.cancel()
        tasks.add(Logged(log, "new "))
        task.cancel()
        return False

    tasks.add(Logged(log, "a ", meddle))
    victim = tasks.add(Logged(log, "b "))
    tasks.add(Logged(log, "c "))
    log.clear()
    tasks.update(1)
    assert log == ["a update", "b stop", "new start", "a stop", "c update"]


def test_clear_stops_all_even_if_one_raises_or_adds():
    log, tasks = [], TaskList()

    class Spiteful(Task):
        def stop(self):
            self.tasks.add(Spiteful())
            raise KeyError

    tasks.add(Spiteful())
    tasks.add(Logged(log))
    with pytest.raises(KeyError):
        tasks.clear()
    assert (log, len(tasks)) == (["start", "stop"], 0)


def test_messages_and_blackboard_are_shared():
    log, board = [], {}
    tasks = TaskList(blackboard=board)
    first, second = tasks.add(Logged(log, "a ")), tasks.add(Logged(log, "b "))
    first.tasks.send("hello")
    assert log[2:] == ["a hello", "b hello"]
    assert first.blackboard is second.blackboard is board


def test_overflow_counts_what_fills_the_list():
    def blink():
        yield

    tasks = TaskList()
    for _ in range(499):
        tasks.add(blink())
    tasks.add(Task())
    with pytest.raises(GlcoreError, match=r"full at 500 \(499 x blink, 1 x Task\)"):
        tasks.add(Task())


@pytest.mark.parametrize(
    ("wait", "expected"), [(0.5, [1, 31, 61]), (None, [1, 2, 3]), (0, [1, 2, 3]), (0.025, [1, 3, 4])]
)
def test_a_generator_waits_without_drift(wait, expected):
    log, tasks = [], TaskList()

    def script():
        for _ in range(3):
            log.append("tick")
            yield wait

    tasks.add(script())
    assert steps_at_which(log, tasks, 100) == expected
    assert len(tasks) == 0


def test_a_generator_waits_for_a_task_and_takes_it_down_with_it():
    log, tasks = [], TaskList()

    def script():
        try:
            yield Logged(log, "short ", lambda _: False)
            yield Logged(log, "endless ")
        finally:
            log.append("closed")

    task = tasks.add(script())
    steps_at_which([], tasks, 3)
    task.cancel()
    assert log == ["short start", "short update", "short stop", "endless start", "endless stop", "closed"]


def test_a_generator_may_clear_its_own_list():
    log, tasks = [], TaskList()

    def script():
        try:
            tasks.clear()
            yield
            log.append("resumed")
        finally:
            log.append("closed")

    tasks.add(script())
    steps_at_which([], tasks, 2)
    assert log == ["closed"]


def test_timers_fire_on_the_exact_step():
    once, often, tasks = [], [], TaskList()
    tasks.after(0.5, lambda: once.append(1))
    assert steps_at_which(once, tasks, 100) == [30]
    tasks.every(0.1, lambda: often.append(1))
    assert steps_at_which(often, tasks, 6000) == list(range(6, 6001, 6))


def test_mistakes_are_named():
    def script(value):
        yield value

    tasks = TaskList()
    with pytest.raises(TypeError, match="call it"):
        tasks.add(script)
    with pytest.raises(ValueError, match="already running"):
        tasks.add(tasks.add(Task()))
    with pytest.raises(ValueError, match="interval"):
        tasks.every(0, print)
    for value, error in [("soon", TypeError), (-1, ValueError), (float("nan"), ValueError)]:
        tasks.add(script(value))
        with pytest.raises(error, match="script yielded"):
            tasks.update(1)


def run_for(tasks, steps):
    for _ in range(steps):
        tasks.update(1 / 60)


@pytest.mark.parametrize("cancelled", [False, True])
def test_waiting_for_a_task_that_has_ended_does_not_run_it_again(cancelled):
    tasks, log = TaskList(), []

    def script():
        bomb = tasks.after(0.05, lambda: log.append("boom"))
        if cancelled:
            bomb.cancel()
        yield 0.1
        yield bomb
        log.append("done")

    tasks.add(script())
    run_for(tasks, 20)
    assert log == (["done"] if cancelled else ["boom", "done"])


def test_waiting_for_a_generator_that_is_running_does_not_hurry_it():
    theirs, ours, steps = TaskList(), TaskList(), []

    def count():
        while True:
            steps.append(1)
            yield

    theirs.add(counting := count())
    ours.add(task for task in [counting])
    for _ in range(10):
        run_for(theirs, 1)
        run_for(ours, 1)
    ours.clear()
    assert (len(steps), len(theirs)) == (10, 1)


def test_a_timer_that_is_added_again_takes_its_whole_time_and_is_nobodys_child():
    tasks, log = TaskList(), []
    timer = tasks.after(0.5, lambda: log.append("ring"))

    def script():
        yield timer
        log.append("done")

    tasks.add(script())
    run_for(tasks, 29)
    timer.cancel()
    tasks.add(timer)
    run_for(tasks, 29)
    assert log == ["done"]
    run_for(tasks, 1)
    assert log == ["done", "ring"]


@pytest.mark.parametrize("end", [TaskList.clear, lambda tasks: next(iter(tasks)).cancel()])
def test_a_chain_deeper_than_the_stack_ends_innermost_first(end):
    tasks, closed = TaskList(2000), []

    def wave(number):
        try:
            yield wave(number + 1)
        finally:
            closed.append(number)

    tasks.add(wave(0))
    run_for(tasks, 1100)
    end(tasks)
    assert (closed, len(tasks)) == (list(reversed(range(1100))), 0)


def test_a_script_cannot_wait_for_itself():
    def script():
        yield task

    tasks = TaskList()
    task = tasks.add(script())
    with pytest.raises(ValueError, match="its own task"):
        run_for(tasks, 1)
