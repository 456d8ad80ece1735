"""Time every drawing call at a tenth of its usual size, at it and at ten times it, and flag cliffs."""

import argparse
import sys
import time

from glcore.cli.bench.mode import enter_cpu_mode

from ..standings import figure
from .cases import FAMILIES
from .timing import GROWTH_LIMIT, RATIO_LIMIT, time_case

ROW = "{:<36}{:>9}{:>9}{:>9}{:>9}{:>9}{:>9}{:>7}  {}".format


def main() -> int:
    """Rows are printed as they are measured."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks.sweep", description=__doc__)
    parser.add_argument(
        "words", nargs="*", metavar="WORD", help="only cases whose family/name has one of these"
    )
    parser.add_argument("--raster", action="store_true", help="time whole frames, not glcore's own cost")
    parser.add_argument(
        "--seconds", type=float, default=0.03, help="for each case at each size (default: 0.03)"
    )
    args = parser.parse_args()
    chosen = {
        family: names
        for family, (_, cases) in FAMILIES.items()
        if (
            names := [
                name for name in cases if any(word in f"{family}/{name}" for word in args.words or [""])
            ]
        )
    }
    if not chosen:
        parser.error(f"no case has such a name; the families are {', '.join(FAMILIES)}")
    if not args.raster:
        enter_cpu_mode()
    # With nothing to wait for, processor time is the whole cost, and other programs do not add to it.
    clock = time.perf_counter if args.raster else time.process_time

    print(
        ROW(
            "milliseconds a frame",
            "count",
            "a tenth",
            "usual",
            "tenfold",
            "ratio",
            "growth",
            "calls",
            "cliff",
        )
    )
    flagged = []
    for family, names in chosen.items():
        count, cases = FAMILIES[family]
        plain = time_case(cases["plain"], count, args.seconds, clock)
        for name in dict.fromkeys(["plain", *names]):
            timing = plain if name == "plain" else time_case(cases[name], count, args.seconds, clock)
            times = [*map(figure, timing.ms), "-"][:3]
            ratios = [f"{timing.ms[1] / plain.ms[1]:.1f}x", f"{timing.growth:.1f}x"]
            cliffs = ", ".join(timing.cliffs(plain))
            print(
                ROW(f"{family}/{name}", f"{count:,}", *times, *ratios, timing.draw_calls, cliffs), flush=True
            )
            if cliffs:
                flagged.append(f"{family}/{name}")
    print(
        f"\nA cliff costs over {RATIO_LIMIT}x its plain case, or grows over {GROWTH_LIMIT}x for tenfold work."
    )
    print(f"Cliffs: {', '.join(flagged) or 'none'}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
