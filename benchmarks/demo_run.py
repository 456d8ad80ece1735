"""One game's demo in a process of its own, so that peak memory is the game's alone. It prints JSON.

Arguments: `headless GAME STEPS` or `window GAME STEPS`.
"""

import json
import resource
import sys
import time

import numpy as np

import glcore
from glcore.cli.games import load_game

STEPS_PER_FRAME = 5  # A demo takes minutes to reach its busiest part, so only a sample of it is drawn.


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


def window(game: type[glcore.Game], steps: int) -> dict[str, float]:
    """Frames really shown a second, once the first has loaded what it needs."""
    shown = []

    def draw(self: glcore.Game, gfx: glcore.Canvas) -> None:
        shown.append(time.perf_counter())
        game.draw(self, gfx)

    counted = type(game.__name__, (game,), {"draw": draw, "__module__": game.__module__})
    glcore.run(counted, seed=0, demo=True, steps=steps)
    return {"fps": (len(shown) - 2) / (shown[-1] - shown[1])}


def peak_megabytes() -> float:
    """The most memory that this process has had resident."""
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


if __name__ == "__main__":
    where, name, steps = sys.argv[1:]
    result = {"headless": headless, "window": window}[where](load_game(name), int(steps))
    print(json.dumps(result | {"megabytes": peak_megabytes()}))
