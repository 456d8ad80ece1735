"""`glcore video`: a run of a game as an animation, a film or a soundtrack, with no display."""

import argparse
from pathlib import Path

from glcore.cli.options import GAME_HELP, add_game_options, open_simulation

HELP = "record a game as a GIF, WebP, MP4 or WAV; needs no display"
DEFAULT_SECONDS = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("game", metavar="GAME", help=GAME_HELP)
    parser.add_argument("out", type=Path, metavar="OUT", help="a .gif, .webp, .mp4 (with sound) or .wav file")
    add_game_options(parser)
    parser.add_argument(
        "--seconds",
        type=float,
        metavar="S",
        help=f"how long to record (default: {DEFAULT_SECONDS}, or the rest of a recording)",
    )
    parser.add_argument("--skip", type=float, default=0, metavar="S", help="seconds to run before recording")
    parser.add_argument("--fps", type=float, metavar="N", help="frames a second (default: 30, or 60 for MP4)")
    parser.add_argument(
        "--scale", type=float, default=1, metavar="X", help="record at X times the game's size"
    )


def run(args: argparse.Namespace) -> int:
    """Write the file."""
    from glcore.base.steps import STEPS_PER_SECOND
    from glcore.video.filming import check_options, record

    seconds = DEFAULT_SECONDS if args.seconds is None else args.seconds
    check_options(args.out, seconds, args.fps, args.scale, args.skip)
    skipped = round(args.skip * STEPS_PER_SECOND)
    # Drawing larger keeps shapes and text sharp; drawing smaller would lose the thin parts of the art.
    with open_simulation(args, pixel_ratio=max(args.scale, 1)) as sim:
        if args.seconds is None and sim.replay_steps is not None:
            if sim.replay_steps <= skipped:
                length = sim.replay_steps / STEPS_PER_SECOND
                raise ValueError(f"{args.replay} ends after {length:.2f} s; lower --skip, or give --seconds")
            seconds = (sim.replay_steps - skipped) / STEPS_PER_SECOND
        record(sim, args.out, seconds, fps=args.fps, scale=min(args.scale, 1), skip=args.skip)
    seconds = (sim.steps - skipped) / STEPS_PER_SECOND
    print(f"wrote {args.out}: {seconds:.2f} s, {args.out.stat().st_size / 1000:,.0f} kB")
    return 0
