"""Runs the scenes one after another in this process, and prints what they cost."""

import argparse
import json
from dataclasses import asdict, dataclass

from tqdm import tqdm

import glcore
from glcore.base import compiled
from glcore.base.checks import did_you_mean

from . import drawing, headless, lettering, worlds
from .catalog import SCENES
from .mode import MEANINGS, enter_cpu_mode, mode_of
from .stopwatch import Stopwatch
from .workloads import HEIGHT, WIDTH

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Result:
    """Medians over one scene's frames. What a scene does not draw is None."""

    name: str
    count: int
    frames: int
    ms: float
    per_second: float
    unit: str
    draw_calls: int | None
    uploaded_bytes: int | None


def bench(args: argparse.Namespace) -> int:
    """Do what the command line asks."""
    names = list(dict.fromkeys(map(_scene_name, args.scenes))) or list(SCENES)
    if args.list:
        print(json.dumps({name: asdict(SCENES[name]) for name in names}) if args.json else _listing(names))
        return 0
    if args.cpu:
        enter_cpu_mode()
    api = "gles" if args.gles else "auto"
    with glcore.offscreen(1, 1, api=api) as gfx:
        mode, driver = mode_of(gfx), gfx.driver
    results = []
    with tqdm(names, unit="scene", leave=False) as progress:
        for name in progress:
            progress.set_description(name)
            results.append(measure(name, args.count or SCENES[name].count, args.seconds, api))
    if args.json:
        about = {"api": driver.api, "renderer": driver.renderer, "version": driver.version}
        scenes = [asdict(result) for result in results]
        print(
            json.dumps(
                {
                    "version": FORMAT_VERSION,
                    "mode": mode,
                    "modules": compiled.describe(),
                    "driver": about,
                    "scenes": scenes,
                },
                indent=2,
            )
        )
    else:
        print(f"Driver: {driver.renderer}, {driver.version}\nMode: {mode} ({MEANINGS[mode]})")
        print(f"Hot modules: {compiled.describe()}\n")
        print(table(results))
        if mode == "cpu" and any(name.startswith("frames-") for name in names):
            print("\nCPU mode has no real pixels to read back, so take the frames- scenes from raster mode.")
    return 0


def measure(name: str, count: int, seconds: float, api: str = "auto") -> Result:
    """Time one scene, on a canvas of its own."""
    if scene := (drawing.SCENES | lettering.SCENES).get(name):
        with glcore.offscreen(WIDTH, HEIGHT, api=api) as gfx:
            watch = Stopwatch([seconds], gfx.clear, gfx.finish)
            scene(gfx, watch, count)
    else:
        watch = Stopwatch([seconds])
        (headless.SCENES | worlds.SCENES)[name](api, watch, count)
    unit, ms = SCENES[name].unit, watch.milliseconds
    per_second = (1 if unit == "frames" else count) * 1000 / ms
    calls, uploaded = watch.usual("draw_calls"), watch.usual("uploaded_bytes")
    return Result(name, count, len(watch.seconds), ms, per_second, unit, calls, uploaded)


def table(results: list[Result]) -> str:
    """One row a scene, in aligned columns."""
    row = "{:<14}{:>10}{:>11}{:>15} {:<8}{:>11}{:>16}".format
    lines = [row("scene", "count", "ms/frame", "per second", "", "draw calls", "uploaded bytes")]
    for it in results:
        costs = ["-" if cost is None else f"{cost:,}" for cost in (it.draw_calls, it.uploaded_bytes)]
        lines.append(row(it.name, f"{it.count:,}", f"{it.ms:.3f}", f"{it.per_second:,.0f}", it.unit, *costs))
    return "\n".join(lines)


def _listing(names: list[str]) -> str:
    return "\n".join(f"{name:<14}{SCENES[name].count:>10,} {SCENES[name].work}" for name in names)


def _scene_name(typed: str) -> str:
    name = typed.lower().replace("_", "-")
    if name not in SCENES:
        hint = did_you_mean(name, SCENES)
        raise glcore.GlcoreError(f"there is no scene {typed!r}{hint}; choose from {', '.join(SCENES)}")
    return name
