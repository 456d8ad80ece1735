"""Race glcore against its peers, and write race.json, race.md and race.png."""

import argparse
import itertools
import json
import sys
from pathlib import Path

from PIL import Image
from tqdm import tqdm

from glcore.cli.bench.catalog import BESIDE, RACED, SCENES

from . import environment, likeness, standings
from .heat import MODULES, run_heat
from .runner import COLD

FORMAT_VERSION = 1
# Rows that are shown for comparison and not scored, each with the scene whose count it has.
UNSCORED = {"immediate-unpacked": "immediate", "styled-unpacked": "styled", "particles-by-hand": "particles"}
COUNTS = {name: SCENES[UNSCORED.get(name, name)].count for name in [*RACED, *BESIDE, *UNSCORED]}
MODES = ["cpu", "raster"]
ASK_VERSION = "import importlib.metadata, sys; print(importlib.metadata.version(sys.argv[1]))"
ASK_CPU_MODE = "from glcore.cli.bench.mode import enter_cpu_mode; enter_cpu_mode()"


def parse_arguments() -> argparse.Namespace:
    """The command line, with the scenes checked."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks.race", description=__doc__)
    add = parser.add_argument
    add("scenes", nargs="*", metavar="SCENE", help=f"default: all of {', '.join(COUNTS)}")
    add("--libraries", nargs="+", choices=MODULES, default=list(MODULES), help="default: all")
    add("--mode", choices=MODES, help="default: both")
    add("--seconds", type=float, default=1.0, help="time for each library on each scene (default: 1)")
    add("--scale", type=float, default=1.0, help="multiplies each scene's count; the targets are for 1")
    add("--cold", action="store_true", help="empty the caches before each frame, as a game's update does")
    add("--out", type=Path, default=environment.OUT, help="the folder to write (default: benchmarks/out)")
    args = parser.parse_args()
    if unknown := [scene for scene in args.scenes if scene not in COUNTS]:
        parser.error(f"there is no scene {unknown[0]!r}; choose from {', '.join(COUNTS)}")
    if not (0 < args.scale <= 10 and 0 <= args.seconds <= 600):
        parser.error("--scale is above 0 and at most 10, and --seconds is from 0 to 600")
    return args


def run_race(args: argparse.Namespace) -> standings.Race:
    """Run every heat. The pictures of a heat that went wrong are kept beside the results."""
    libraries = [library for library in MODULES if library in args.libraries]
    pythons = {name: sys.executable if name == "glcore" else environment.peers_python() for name in libraries}
    counts = {scene: max(1, round(COUNTS[scene] * args.scale)) for scene in args.scenes or COUNTS}
    modes = [args.mode] if args.mode else MODES
    ask = environment.output_of
    if "cpu" in modes:
        ask(sys.executable, "-c", ASK_CPU_MODE)
    race: standings.Race = {
        "version": FORMAT_VERSION,
        "hardware": environment.hardware(),
        "driver": environment.driver(),
        "versions": {name: ask(python, "-c", ASK_VERSION, name).strip() for name, python in pythons.items()},
        "counts": counts,
        "modes": {mode: {} for mode in modes},
    }
    heats = list(itertools.product(modes, counts))
    with environment.display() as display, tqdm(heats, unit="heat", leave=False) as progress:
        for mode, scene in progress:
            progress.set_description(f"{scene}, {mode}")
            env = environment.variables(mode) | display | {COLD: "1" * args.cold}
            results, pictures = run_heat(pythons, scene, counts[scene], args.seconds, env)
            if mode == "raster" and (faults := likeness.faults(scene, pictures)):
                for library, fault in faults.items():
                    results[library]["fault"] = fault
                for library, picture in pictures.items():
                    Image.fromarray(picture).save(args.out / f"{scene}-{library}.png")
            for library, result in results.items():
                if "log" in result:
                    progress.write(f"{library} failed on {scene}:\n{result['log']}", file=sys.stderr)
            race["modes"][mode][scene] = results
    return race


def main() -> int:
    """The status is 1 if a library crashed or drew the wrong picture. A missed target is only reported."""
    args = parse_arguments()
    args.out.mkdir(parents=True, exist_ok=True)
    race = run_race(args)
    page = standings.markdown(race)
    print(page)
    (args.out / "race.json").write_text(json.dumps(race, indent=2) + "\n", encoding="utf-8")
    (args.out / "race.md").write_text(page, encoding="utf-8")
    chart = [str((args.out / name).resolve()) for name in ("race.json", "race.png")]
    # In a process of its own, because this one may have been started in CPU mode, which draws nothing.
    environment.output_of(
        sys.executable, "-m", "benchmarks.chart", *chart, env=environment.variables("raster")
    )
    print(f"Wrote race.json, race.md and race.png in {args.out}", file=sys.stderr)
    return 1 if standings.faults(race) else 0


if __name__ == "__main__":
    sys.exit(main())
