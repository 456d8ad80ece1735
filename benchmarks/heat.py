"""One heat of the race: every library on one scene, each in its own process, taking turns."""

import contextlib
import json
import tempfile
from pathlib import Path
from subprocess import PIPE, Popen
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .environment import ROOT
from .runner import READY

MODULES = {
    "glcore": "with_glcore",
    "pygame-ce": "with_pygame",
    "raylib": "with_raylib",
    "arcade": "with_arcade",
    "pyglet": "with_pyglet",
    "skia-python": "with_skia",
}
TURNS = 5  # Short turns, round and round, so that a machine's drift falls on everyone alike.


def run_heat(
    pythons: dict[str, str], scene: str, count: int, seconds: float, env: dict[str, str]
) -> tuple[dict[str, dict[str, Any]], dict[str, NDArray[np.uint8]]]:
    """The results and last pictures of the libraries that entered, given each one's interpreter.

    All set up at once, which is not timed. After that only one runs at a time.
    """
    with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as stack:
        runners = {}
        for library, python in pythons.items():
            command = [python, "-m", "benchmarks.runner", MODULES[library], scene, str(count), folder]
            with Path(folder, f"{library}.log").open("wb") as log:
                runner = Popen(command, cwd=ROOT, env=env, stdin=PIPE, stdout=PIPE, stderr=log, text=True)
            runners[library] = stack.enter_context(runner)
            stack.callback(runner.kill)
        entered = [runner for runner in runners.values() if _wait_until_ready(runner)]
        for _ in range(TURNS):
            entered = [runner for runner in entered if _take_turn(runner, seconds / TURNS)]
        for runner in entered:
            assert runner.stdin
            runner.stdin.close()

        results, pictures = {}, {}
        for library, runner in runners.items():
            record = Path(folder, f"{MODULES[library]}.json")
            if runner.wait():
                said = Path(folder, f"{library}.log").read_text(encoding="utf-8", errors="replace")
                results[library] = {"fault": f"exited with status {runner.returncode}", "log": said}
            elif record.exists():
                results[library] = json.loads(record.read_text(encoding="utf-8"))
                pictures[library] = np.load(record.with_suffix(".npy"))
        return results, pictures


def _take_turn(runner: Popen[str], seconds: float) -> bool:
    print(seconds, file=runner.stdin, flush=True)
    return _wait_until_ready(runner)


def _wait_until_ready(runner: Popen[str]) -> bool:
    """False if the process ended instead. Other lines are the libraries' greetings."""
    assert runner.stdout
    return any(line.strip() == READY for line in runner.stdout)
