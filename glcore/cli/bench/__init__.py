"""`glcore bench`: time the standard scenes on this machine."""

import argparse

HELP = "time the standard scenes on this machine"
MAX_COUNT = 10_000_000
MAX_SECONDS = 600


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the options."""
    add = parser.add_argument
    add("scenes", nargs="*", metavar="SCENE", help="the scenes to time (default: all; see --list)")
    add("--count", type=_count, metavar="N", help="how many things a scene has, in place of its usual number")
    add("--seconds", type=_seconds, default=0.6, metavar="S", help="time for each scene (default: 0.6)")
    add("--json", action="store_true", help="print JSON instead of a table")
    add("--cpu", action="store_true", help="make Mesa skip the drawing, which leaves glcore's own cost")
    add("--gles", action="store_true", help="use OpenGL ES 3.0")
    add("--list", action="store_true", help="describe the scenes, and time nothing")


def run(args: argparse.Namespace) -> int:
    """Time the chosen scenes and print the results."""
    # Every command imports this module for its help, so NumPy and GL wait until here.
    from .command import bench

    return bench(args)


def _count(text: str) -> int:
    digits = text.replace(",", "").replace("_", "")
    if not (digits.isdecimal() and 1 <= int(digits) <= MAX_COUNT):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to {MAX_COUNT:,}")
    return int(digits)


def _seconds(text: str) -> float:
    if not (text.replace(".", "", 1).isdecimal() and float(text) <= MAX_SECONDS):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds from 0 to {MAX_SECONDS}")
    return float(text)
