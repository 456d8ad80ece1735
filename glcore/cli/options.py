"""The arguments that `play`, `shot` and `video` share."""

import argparse
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from glcore.runtime.game import Game
    from glcore.testing.simulation import Simulation

GAME_HELP = "racer, shooter, ninja, an example's name, or your game's file"
_FLAGS = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)


def add_game_options(parser: argparse.ArgumentParser) -> None:
    """Add --demo, --seed, --set, --replay and --gles."""
    parser.add_argument("--demo", action="store_true", help="let the game's pilot play")
    parser.add_argument("--seed", type=whole_number, metavar="N", help="seed the game's random numbers")
    parser.add_argument(
        "--set",
        type=_setting,
        action="append",
        default=[],
        dest="settings",
        metavar="NAME=VALUE",
        help="pass a setting to the game, such as the racer's course=FILE",
    )
    parser.add_argument("--replay", type=Path, metavar="FILE", help="play a recording")
    parser.add_argument(
        "--gles", action="store_const", const="gles", default="auto", dest="api", help="use OpenGL ES 3.0"
    )


def open_simulation(args: argparse.Namespace, pixel_ratio: float = 1) -> "Simulation[Game]":
    """Start `args.game` headless, as the options say."""
    from glcore.cli.games import load_game
    from glcore.testing.simulation import simulate

    game = load_game(args.game)
    return simulate(
        game,
        args.seed or 0,
        settings=settings_for(game, args),
        demo=args.demo,
        replay=args.replay,
        api=args.api,
        pixel_ratio=pixel_ratio,
    )


def settings_for(game: "type[Game]", args: argparse.Namespace) -> dict[str, Any]:
    """The --set values as constructor arguments. Each is text, unless its default is a number or a bool."""
    if not args.settings:
        return {}
    parameters = inspect.signature(game).parameters
    takes_any = any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters.values())
    settings = {}
    for name, text in args.settings:
        if name not in parameters and not takes_any:
            known = ", ".join(parameters) or "none, as its __init__ takes no arguments"
            raise ValueError(f"{game.__name__} has no setting {name!r}; its settings are: {known}")
        kind = type(parameters[name].default) if name in parameters else str
        convert: dict[type, Callable[[str], Any]] = {int: int, float: float, bool: _flag}
        try:
            settings[name] = convert.get(kind, str)(text)
        except (ValueError, KeyError):
            raise ValueError(f"the setting {name} is {text!r}; it must be of type {kind.__name__}") from None
    return settings


def whole_number(text: str) -> int:
    """An argparse type for 0, 1, 2..."""
    if not text.strip().replace("_", "").isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 0 up")
    return int(text)


def _flag(text: str) -> bool:
    return _FLAGS[text.strip().lower()]


def _setting(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} has no '='; write NAME=VALUE")
    return name.strip().replace("-", "_"), value
