"""How a recording says which game to build: its constructor's arguments, and the files that they name."""

import hashlib
import pickle
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from glcore.base.errors import GlcoreError
from glcore.runtime.game import Game
from glcore.runtime.json_values import naming

_TUPLE, _DICT = "$tuple", "$dict"


def pack_settings(settings: Mapping[str, Any]) -> dict[str, Any]:
    """Settings as JSON values that unpack to exactly the same. Those that cannot are refused."""
    packed = {}
    for name, value in settings.items():
        with naming("settings", name):
            packed[name] = _pack(value)
    return packed


def unpack_settings(packed: Mapping[str, Any]) -> dict[str, Any]:
    """The reverse of `pack_settings`."""
    try:
        return {name: _unpack(value) for name, value in packed.items()}
    except TypeError as error:
        raise ValueError(f'"settings" holds a damaged tuple or dict ({error})') from None


def _pack(value: Any) -> Any:
    kind = type(value)
    if kind in (str, int, float, bool, type(None)):
        return value
    if kind is list:
        return [_pack(item) for item in value]
    if kind is tuple:
        return {_TUPLE: _pack(list(value))}
    if kind is not dict:
        raise TypeError(
            f"a recording cannot hold the {kind.__name__} {value!r:.80}; pass plain text, numbers, booleans, "
            "None, tuples, lists and dicts, and convert them in the game's constructor"
        )
    if all(type(key) is str and key not in (_TUPLE, _DICT) for key in value):
        return {key: _pack(item) for key, item in value.items()}
    return {_DICT: [[_pack(key), _pack(item)] for key, item in value.items()]}


def _unpack(value: Any) -> Any:
    match value:
        case list():
            return [_unpack(item) for item in value]
        case dict() if _TUPLE in value:
            return tuple(_unpack(value[_TUPLE]))
        case dict() if _DICT in value:
            return dict(_unpack(value[_DICT]))
        case dict():
            return {key: _unpack(item) for key, item in value.items()}
    return value


def texts_in(value: Any) -> Iterator[str]:
    """The strings in a setting, any of which may name a file."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | tuple | dict):
        for part in value.values() if isinstance(value, dict) else value:
            yield from texts_in(part)


def file_digest(path: str) -> str | None:
    """A file's SHA-256, or None if there is no such file to read."""
    with suppress(OSError):
        if Path(path).is_file():
            digest = hashlib.sha256()
            with Path(path).open("rb") as file:
                while block := file.read(2**20):
                    digest.update(block.replace(b"\r", b""))  # Git and editors change line endings.
            return digest.hexdigest()
    return None


def check_instance(game: Game, settings: Mapping[str, Any]) -> None:
    """Refuse a ready-made game unless it is just what its class builds from `settings`."""
    name = type(game).__name__
    advice = (
        f"a recording holds settings and not a game's attributes, so pass the class {name} itself, "
        "with its arguments in settings={...}"
    )
    try:
        built = type(game)(**settings)
    except TypeError as error:
        raise GlcoreError(f"cannot build another {name} ({error}); {advice}") from None
    for attribute in vars(game) | vars(built):
        if not _same(getattr(game, attribute, ...), getattr(built, attribute, ...)):
            raise GlcoreError(f"this {name}'s {attribute} may differ from that of a new one; {advice}")


def _same(first: object, second: object) -> bool:
    # Not `==`, which arrays refuse, most classes lack, and takes 1 for 1.0.
    try:
        return first is second or pickle.dumps(first) == pickle.dumps(second)
    except (pickle.PicklingError, AttributeError, TypeError, RecursionError):
        return False
