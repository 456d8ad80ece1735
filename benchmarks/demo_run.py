"""One game's demo in a process of its own, so that peak memory is the game's alone. It prints JSON.

Arguments: `headless`, `window` or `every-frame`, then the game and the demo's steps.
"""

import json
import resource
import sys
import time

import numpy as np

import glcore
from glcore.cli.games import load_game
from glcore.runtime.cycles import older_objects_set_aside

STEPS_PER_FRAME = 5  # A demo takes minutes to reach its busiest part, so only a sample of it is drawn.
STEPS_PER_KEY = 50
# From the title through the options, a pause and its options, and back. "." waits. Then the racer shows each
# course, and the other two are left to lose.
TOURS = {
    "Racer": "down down enter down escape up up enter . . . escape tab escape down down enter . down"
    + " enter" * 4,
    "Shooter": "down enter down escape up enter . escape tab escape down down enter . enter" + " ." * 40,
    "Ninja": "down enter down escape up enter . escape tab escape down enter . enter" + " ." * 40,
}


def headless(game: type[glcore.Game], steps: int) -> dict[str, float]:
    """A frame is a step, drawing, and reading the pixels back, which a window does not have to do."""
    frames, worst_step = [], 0.0
    with glcore.simulate(game, demo=True) as sim:
        sim.frame()  # Opening the canvas is start-up, not a frame.
        while sim.running and sim.steps < steps:
            began = time.perf_counter()
            sim.step()
            worst_step = max(worst_step, time.perf_counter() - began)
            if (sim.steps - 1) % STEPS_PER_FRAME == 0:
                sim.frame()
                frames.append(time.perf_counter() - began)
    median, p95, p99, worst = (np.percentile(frames, [50, 95, 99, 100]) * 1000).tolist()
    return {"median": median, "p95": p95, "p99": p99, "worst": worst, "worst_step": worst_step * 1000}


def every_frame(game: type[glcore.Game], steps: int) -> dict[str, float]:
    """The median and the slowest of all frames after the first: of the game's tour, and then its demo.

    A frame is a step and its drawing, in this thread's own time, so that a busy machine adds no spikes.
    """
    keys = TOURS.get(game.__name__, "").split()
    tour = _frame_times(game, len(keys) * STEPS_PER_KEY, keys) if keys else []
    demo = _frame_times(game, steps, [])
    return {"median": float(np.median(demo)) * 1000, "worst": max(tour + demo) * 1000}


def _frame_times(game: type[glcore.Game], steps: int, keys: list[str]) -> list[float]:
    seconds = []
    # As under `run`, the collector leaves out what is older than the game.
    with older_objects_set_aside(), glcore.simulate(game, demo=not keys) as sim:
        while sim.running and sim.steps < steps:
            turn, wait = divmod(sim.steps, STEPS_PER_KEY)
            if keys and wait == STEPS_PER_KEY - 1 and keys[turn] != ".":
                sim.tap(keys[turn])
            began = time.thread_time()
            sim.step()
            sim._playthrough.draw(sim.canvas)  # `sim.frame` would read the pixels back too.
            sim.canvas.finish()
            seconds.append(time.thread_time() - began)
    return seconds[1:]


def window(game: type[glcore.Game], steps: int) -> dict[str, float]:
    """After the first frame: those shown a second, those in the slowest second, and the longest wait."""
    shown = []

    def draw(self: glcore.Game, gfx: glcore.Canvas) -> None:
        shown.append(time.perf_counter())
        game.draw(self, gfx)

    counted = type(game.__name__, (game,), {"draw": draw, "__module__": game.__module__})
    glcore.run(counted, seed=0, demo=True, steps=steps)
    times = np.array(shown[1:]) - shown[1]
    whole_seconds = np.bincount(times.astype(int))[:-1]
    fps = (len(times) - 1) / times[-1]
    return {"fps": fps, "least": float(min(whole_seconds, default=fps)), "worst": max(np.diff(times)) * 1000}


def peak_megabytes() -> float:
    """The most memory that this process has had resident."""
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


if __name__ == "__main__":
    where, name, steps = sys.argv[1:]
    measure = {"headless": headless, "window": window, "every-frame": every_frame}[where]
    result = measure(load_game(name), int(steps))
    print(json.dumps(result | {"megabytes": peak_megabytes()}))
