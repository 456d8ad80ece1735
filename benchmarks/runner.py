"""One library on one scene, in a process of its own, timing only when the race gives it a turn.

Arguments: entrant module, scene, count, and a folder for results. It writes the line READY when it is
waiting, and reads the length of each turn in seconds from stdin. The end of stdin ends the scene.
"""

import importlib
import json
import os
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from glcore.cli.bench.stopwatch import Stopwatch

from .entrants import SETTINGS

READY = "ready"
COLD = "RACE_COLD"  # If this variable is set, each frame follows a pass over other memory.
_CACHE_BYTES = 16 << 20


def turns() -> Iterator[float]:
    """Wait for each turn."""
    print(READY, flush=True)
    for line in sys.stdin:
        yield float(line)
        print(READY, flush=True)


def main(module: str, scene: str, count: str, folder: str) -> None:
    """Leave MODULE.json and MODULE.npy in the folder, or nothing if the library sits this scene out."""
    os.environ.update(SETTINGS)
    entrant = importlib.import_module(f"benchmarks.entrants.{module}")
    if scene not in entrant.SCENES:
        return
    stage = entrant.Stage()
    other = np.zeros(_CACHE_BYTES if os.environ.get(COLD) else 0, np.uint8)
    watch = Stopwatch(turns(), stage.clear, stage.finish, untimed=lambda: np.add(other, 1, out=other))
    entrant.SCENES[scene](stage, watch, int(count))
    np.save(Path(folder, f"{module}.npy"), stage.read()[..., :3])
    result = {
        "ms": watch.milliseconds,
        "frames": len(watch.seconds),
        "draw_calls": watch.usual("draw_calls"),
        "uploaded_bytes": watch.usual("uploaded_bytes"),
    }
    Path(folder, f"{module}.json").write_text(json.dumps(result), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
