"""`glcore play`: a game in a window."""

import argparse
from pathlib import Path

from glcore.cli.options import GAME_HELP, add_game_options, settings_for, whole_number

HELP = "play a game or example in a window; with no name, choose from a menu"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", metavar="GAME", help=GAME_HELP)
    add_game_options(parser)
    parser.add_argument("--steps", type=whole_number, metavar="N", help="stop after N steps, at 60 a second")
    parser.add_argument("--fullscreen", action="store_true", help="fill the screen; F11 switches")
    parser.add_argument("--record", type=Path, metavar="FILE", help="write the run's input, for --replay")
    parser.add_argument(
        "--watch", action="store_true", help="reload the game when its files change, and carry on playing"
    )


def run(args: argparse.Namespace) -> int:
    if args.game is not None and args.watch:
        from glcore.cli import watch

        watch.play(args)
        return 0
    if args.game is not None:
        _play(args.game, args)
        return 0
    if args.record or args.replay or args.settings or args.watch:
        raise ValueError(
            "--record, --replay, --set and --watch need a game; name one, as in glcore play racer"
        )

    from glcore.cli.launcher import Launcher
    from glcore.runtime import loop

    choice = None
    with loop.window_module().Window.series():
        while True:
            launcher = Launcher(selected=choice)
            loop.run(launcher, steps=args.steps, api=args.api, fullscreen=args.fullscreen)
            if (choice := launcher.choice) is None:
                return 0
            args.fullscreen = launcher.fullscreen
            _play(choice, args)


def _play(name: str, args: argparse.Namespace) -> None:
    from glcore.cli.games import load_game
    from glcore.runtime import loop

    game = load_game(name)
    loop.run(
        game,
        args.seed,
        settings=settings_for(game, args),
        demo=args.demo,
        steps=args.steps,
        record=args.record,
        replay=args.replay,
        api=args.api,
        fullscreen=args.fullscreen,
    )
