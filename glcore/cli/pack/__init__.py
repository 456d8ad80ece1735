"""`glcore pack`: a game as one executable."""

import argparse
from pathlib import Path

from glcore.cli.options import GAME_HELP

HELP = "make one executable of a game, for this system; needs glcore[pack]"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=GAME_HELP)
    parser.add_argument(
        "--out", type=Path, default=Path("dist"), metavar="FOLDER", help="where to put it (default: dist)"
    )
    parser.add_argument(
        "--exclude",
        action="append",
        default=[],
        metavar="PATTERN",
        help="leave out the files and folders that match, such as '*.psd'; it can be repeated",
    )


def run(args: argparse.Namespace) -> int:
    from glcore.cli.pack.command import pack

    pack(args.game, args.out.expanduser(), args.exclude)
    return 0


def hook_folders() -> list[str]:
    """PyInstaller calls this, through its entry point."""
    return [str(Path(__file__).with_name("hooks"))]
