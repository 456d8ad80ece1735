"""Measure a million sprites, a small frame, start-up, and the games' frame times and memory."""

import argparse
import compileall
import json
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from PIL import Image
from tqdm import tqdm

import glcore
from glcore.cli.games import GAMES, load_game

from . import environment
from .environment import output_of, variables
from .standings import figure, table

PARTS = ("sprites", "start-up", "games", "frames")
DEFAULT_GAMES = (*GAMES, "platformer")
START_UP_ROUNDS = 5
FRAME_MS = 1000 / 60
LEAST_FPS = 59  # The limiter holds 60, so a rate that keeps up lands on either side of it.
MOST_MEGABYTES = 250
SLOWEST_FRAME_MS = 8
UNCOMPILED_FRAME_MS = 6
UNCOMPILED_SECONDS = 30  # enough for a median
FIRST_PICTURE = {
    "glcore": """
import sys, glcore
with glcore.offscreen(1280, 720) as gfx:
    gfx.clear("navy")
    gfx.draw(glcore.Texture(sys.argv[1]), 640, 360)
    gfx.text("Score 120", 8, 8)
    gfx.save(sys.argv[2])
""",
    "arcade": """
import sys, arcade
window = arcade.Window(1280, 720, visible=False, antialiasing=False)
window.clear(color=(0, 0, 128))
arcade.draw_sprite(arcade.Sprite(sys.argv[1], center_x=640, center_y=360))
arcade.Text("Score 120", 8, 696).draw()
arcade.get_image().save(sys.argv[2])
""",
}


class Figure(NamedTuple):
    """A measurement, with the bound that it should keep, if it has one."""

    name: str
    value: float
    unit: str
    most: float | None = None
    least: float | None = None

    def cells(self) -> list[str]:
        """Its row in the table."""
        row = [self.name, f"{figure(self.value)} {self.unit}"]
        if self.most is not None:
            return [*row, f"at most {self.most:.3g}", "yes" if self.value <= self.most else "no"]
        if self.least is not None:
            return [*row, f"at least {self.least:.3g}", "yes" if self.value >= self.least else "no"]
        return [*row, "", ""]


def sprites() -> Iterator[Figure]:
    """The two CPU-mode budgets, by `glcore bench`."""
    million = _bench("bulk", "--count", "1000000")
    yield Figure("1,000,000 sprites, CPU mode", million["ms"], "ms", most=3)
    yield Figure("1,000,000 sprites, uploaded", million["uploaded_bytes"] / 1e6, "MB")
    yield Figure("50 mixed calls, CPU mode", _bench("small-frame")["ms"], "ms", most=0.2)


def _bench(*arguments: str) -> Any:
    report = output_of(sys.executable, "-m", "glcore", "bench", *arguments, "--cpu", "--json")
    return json.loads(report)["scenes"][0]


def start_up(env: dict[str, str]) -> Iterator[Figure]:
    """From starting Python to a saved PNG of a sprite and a label, in turns. The first round fills caches."""
    # pip compiled arcade when it installed it, but not a checkout of glcore.
    compileall.compile_dir(Path(__file__).parents[1] / "glcore", quiet=1)
    pythons = {"glcore": sys.executable, "arcade": environment.peers_python()}
    seconds: dict[str, list[float]] = {library: [] for library in pythons}
    with tempfile.TemporaryDirectory() as folder:
        sprite = Path(folder, "sprite.png")
        Image.new("RGBA", (32, 32), "red").save(sprite)
        for _ in range(1 + START_UP_ROUNDS):
            for library, python in pythons.items():
                saved, began = Path(folder, f"{library}.png"), time.time()
                output_of(python, "-c", FIRST_PICTURE[library], str(sprite), str(saved), env=env)
                seconds[library].append(saved.stat().st_mtime - began)
                with Image.open(saved) as picture:
                    if picture.convert("RGB").getpixel((640, 360)) != (255, 0, 0):
                        raise SystemExit(f"{library} saved a picture without its sprite")
    ours, theirs = (float(np.median(times[1:])) for times in seconds.values())
    yield Figure("Start to first PNG, glcore", ours, "s")
    yield Figure("Start to first PNG, arcade", theirs, "s")
    yield Figure("Start to first PNG, glcore's share", ours / theirs, "of arcade's", most=0.5)


def game(name: str, demo_seconds: float, window_seconds: float, env: dict[str, str]) -> Iterator[Figure]:
    """Frame times over the demo with no window, then the real rate in one."""
    headless, shown = _demo("headless", name, demo_seconds, env), _demo("window", name, window_seconds, env)
    yield Figure(f"{name}: median frame", headless["median"], "ms", most=FRAME_MS)
    yield Figure(f"{name}: 95th percentile", headless["p95"], "ms", most=FRAME_MS)
    yield Figure(f"{name}: 99th percentile", headless["p99"], "ms", most=FRAME_MS)
    yield Figure(f"{name}: worst frame", headless["worst"], "ms")
    yield Figure(f"{name}: worst step", headless["worst_step"], "ms")
    yield Figure(f"{name}: in a window", shown["fps"], "frames/s", least=LEAST_FPS)
    yield Figure(f"{name}: slowest second in a window", shown["least"], "frames")
    yield Figure(f"{name}: worst frame in a window", shown["worst"], "ms")
    yield Figure(
        f"{name}: peak memory", max(headless["megabytes"], shown["megabytes"]), "MB", most=MOST_MEGABYTES
    )


def frames(name: str, demo_seconds: float) -> Iterator[Figure]:
    """In CPU mode: the slowest frame after the first, and the median frame where nothing is compiled."""
    env = variables("cpu")
    worst = _demo("every-frame", name, demo_seconds, env)["worst"]
    yield Figure(f"{name}: slowest frame, CPU mode", worst, "ms", most=SLOWEST_FRAME_MS)
    env["GLCORE_COMPILED"] = "0"
    median = _demo("every-frame", name, min(demo_seconds, UNCOMPILED_SECONDS), env)["median"]
    yield Figure(f"{name}: median frame, CPU mode, uncompiled", median, "ms", most=UNCOMPILED_FRAME_MS)


def _demo(how: str, name: str, seconds: float, env: dict[str, str]) -> Any:
    run = ("-m", "benchmarks.demo_run", how, name, str(round(seconds * 60)))
    return json.loads(output_of(sys.executable, *run, env=env).splitlines()[-1])


def main() -> int:
    """Print a Markdown table."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks.budgets", description=__doc__)
    add = parser.add_argument
    add(
        "games",
        nargs="*",
        default=DEFAULT_GAMES,
        metavar="GAME",
        help=f"names or files (default: {', '.join(DEFAULT_GAMES)})",
    )
    add("--only", nargs="+", choices=PARTS, default=PARTS, help="the parts to measure (default: all)")
    add("--demo-seconds", type=float, default=180, help="game time of each headless demo (default: 180)")
    add("--window-seconds", type=float, default=10, help="time in a window for each game (default: 10)")
    args = parser.parse_args()
    if not all(0.5 <= seconds <= 3600 for seconds in (args.demo_seconds, args.window_seconds)):
        parser.error("--demo-seconds and --window-seconds are from 0.5 to 3600")
    games = [str(Path(name).resolve()) if Path(name).is_file() else name for name in args.games]
    games = games if {"games", "frames"} & {*args.only} else []
    try:
        for name in games:
            load_game(name)
    except (FileNotFoundError, glcore.GlcoreError) as error:
        parser.error(str(error))

    with environment.display() as display:
        env = variables("raster") | display
        parts = [sprites()] if "sprites" in args.only else []
        parts += [start_up(env)] if "start-up" in args.only else []
        for name in games:
            parts += [game(name, args.demo_seconds, args.window_seconds, env)] if "games" in args.only else []
            parts += [frames(name, args.demo_seconds)] if "frames" in args.only else []
        rows = [found.cells() for part in tqdm(parts, unit="part", leave=False) for found in part]
    print(f"{environment.hardware()}. {environment.driver()}.\n")
    print(table(["Figure", "Measured", "Target", "Met"], rows))
    return 0


if __name__ == "__main__":
    sys.exit(main())
