"""The `glcore` command."""

import argparse
import importlib
import logging
import os
import sys
from collections.abc import Sequence

from glcore.cli.failure import explain

COMMANDS = ("play", "shot", "video", "bench", "new", "pack", "info")
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line, and return its exit status."""
    argv = sys.argv[1:] if argv is None else argv
    parser = _parser(argv[:1] if argv and argv[0] in COMMANDS else COMMANDS)
    args = parser.parse_args(argv)
    if "run" not in args:
        parser.print_help()
        return 0
    logging.basicConfig(format="%(name)s: %(message)s")
    try:
        status: int = args.run(args)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception as error:
        if os.environ.get("GLCORE_TRACEBACK"):
            raise
        print(explain(error), file=sys.stderr)
        return 1
    return status


def _parser(commands: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="glcore", description="Play, film, test and start 2D games.")
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name in commands:
        command = importlib.import_module(f"glcore.cli.{name}")
        subparser = subparsers.add_parser(name, help=command.HELP, description=command.HELP)
        command.add_arguments(subparser)
        subparser.set_defaults(run=command.run)
    return parser


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version  # slow to import, so only when asked

        print(f"glcore {version('glcore')}")
        parser.exit()
