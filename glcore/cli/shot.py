"""`glcore shot`: one frame of a game as a picture, with no display."""

import argparse
from pathlib import Path

from glcore.cli.options import GAME_HELP, add_game_options, open_simulation, whole_number

HELP = "save one frame of a game as a picture; needs no display"
DEFAULT_STEPS = 60
_SUFFIXES = (".png", ".webp", ".jpg", ".jpeg", ".bmp")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=GAME_HELP)
    parser.add_argument("out", type=Path, metavar="OUT.png", help="the picture to write")
    add_game_options(parser)
    parser.add_argument(
        "--steps",
        type=whole_number,
        metavar="N",
        help=f"steps to run first (default: {DEFAULT_STEPS}, or the whole of a recording)",
    )
    parser.add_argument("--scale", type=float, default=1, metavar="X", help="draw at X times the game's size")


def run(args: argparse.Namespace) -> int:
    from glcore.base.checks import in_range
    from glcore.base.files import check_writable
    from glcore.images.pixels import save_image

    if args.out.suffix.lower() not in _SUFFIXES:
        raise ValueError(f"cannot write {args.out}; a picture's name ends in {', '.join(_SUFFIXES)}")
    check_writable(args.out)
    in_range("--scale", args.scale, 0.01, 64)
    with open_simulation(args, args.scale) as sim:
        sim.step(next(count for count in (args.steps, sim.replay_steps, DEFAULT_STEPS) if count is not None))
        frame = sim.frame()
    save_image(frame, args.out)
    print(f"wrote {args.out}: {frame.shape[1]} x {frame.shape[0]}, after {sim.steps} steps")
    return 0
