"""Splits MML text into one flat list of commands for each voice, with repeats and macros written out."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from glcore.base.errors import GlcoreError

VOICES = ("pulse1", "pulse2", "triangle", "noise")
VERSION = 1
MAX_CHARACTERS = 200_000
MAX_COMMANDS = 100_000

_TOKEN = re.compile(
    r"""
      (?P<comment>;.*|//.*|^\s*\#.*)
    | \b(?P<label>[a-z][a-z0-9]{0,15}(?:\ [12])?)\s{0,8}:\s{0,8}(?P<version>[0-9]{1,9})?
    | ^\s*(?P<define>\$\w+)\s*=
    | (?P<macro>\$\w+)
    | (?P<name>[a-g][-+\#♯♭]?|@[ev]?|[^\s|])
      (?P<numbers>(?:\s{0,8}-?[0-9]{1,9}(?:\s{0,8},\s{0,8}[0-9]{1,9}){0,8})?)(?P<dots>\.*)
    """,
    re.VERBOSE | re.IGNORECASE,
)


class MmlError(GlcoreError, ValueError):
    """Faulty MML, which is a wrong argument when given as text and bad content when read from a file."""


class Command(NamedTuple):
    """One command, such as `c+8.`, and where it was written."""

    name: str
    numbers: tuple[int, ...]
    dots: int
    line: int
    column: int

    def fault(self, message: str) -> MmlError:
        """An error that points at this command."""
        return MmlError(f"line {self.line}, column {self.column}: {message}")

    def number(self, meaning: str, lowest: int, highest: int) -> int:
        """The command's only number, which must lie in a range."""
        if len(self.numbers) != 1 or not lowest <= self.numbers[0] <= highest:
            found = ",".join(map(str, self.numbers)) or "no number"
            raise self.fault(f"{self.name!r} takes {meaning} from {lowest} to {highest}, but has {found}")
        return self.numbers[0]


def split_voices(text: str) -> dict[str, list[Command]]:
    """The commands under each voice's label. Those before any label are under ""."""
    if len(text) > MAX_CHARACTERS:
        raise MmlError(f"the text is over the limit of {MAX_CHARACTERS:,} characters; split the song")
    voices: dict[str, list[Command]] = {"": []}
    macros: dict[str, list[Command]] = {}
    voice = ""
    writer = _Writer(voices[voice])
    for number, line in enumerate(text.splitlines(), 1):
        for kind, command in _scan(line, number):
            if kind == "label":
                voice = command.name
                writer.switch(voices.setdefault(voice, []))
            elif kind == "define":
                if command.name in macros:
                    raise command.fault(f"{command.name} is already defined; choose another name")
                writer.switch(macros.setdefault(command.name, []))
            elif kind == "macro":
                body = macros.get(command.name)
                if body is None or body is writer.commands:
                    raise command.fault(f"{command.name} is not defined; write '{command.name} = ...' above")
                writer.extend(body, 1, command)
            else:
                writer.add(command)
        if writer.commands is not voices[voice]:  # A definition ends with its line.
            writer.switch(voices[voice])
    writer.switch([])
    return voices


def _scan(line: str, number: int) -> Iterator[tuple[str, Command]]:
    for match in _TOKEN.finditer(line):
        if match["name"]:
            numbers = tuple(map(int, match["numbers"].split(","))) if match["numbers"] else ()
            yield (
                "name",
                Command(match["name"].lower(), numbers, len(match["dots"]), number, match.start() + 1),
            )
        elif not match["comment"]:
            kind = "label" if match["label"] else "define" if match["define"] else "macro"
            command = Command(match[kind].lower().replace(" ", ""), (), 0, number, match.start(kind) + 1)
            if kind != "label" or _is_voice(command, match["version"]):
                yield kind, command


def _is_voice(label: Command, version: str | None) -> bool:
    if label.name == "version":
        if version != str(VERSION):
            raise label.fault(f"this is MML version {version}, and glcore reads {VERSION}; upgrade glcore")
        return False
    if label.name not in VOICES:
        raise label.fault(f"{label.name!r} is not a voice; use one of {', '.join(VOICES)}")
    if version:
        raise label.fault(f"the number {version} follows no command; write a length after its note, as in c4")
    return True


class _Writer:
    """Appends to a voice or a macro, and counts before it copies so that nested repeats cannot explode."""

    def __init__(self, commands: list[Command]) -> None:
        self.commands = commands
        self._open_repeats: list[tuple[int, Command]] = []
        self._total = 0

    def switch(self, commands: list[Command]) -> None:
        if self._open_repeats:
            raise self._open_repeats[-1][1].fault("this '[' is never closed; end the repeat with ']'")
        self.commands = commands

    def add(self, command: Command) -> None:
        if command.name == "[":
            if command.numbers:
                raise command.fault("a repeat's count goes after its end, as in [cde]4")
            self._open_repeats.append((len(self.commands), command))
        elif command.name == "]":
            if not self._open_repeats:
                raise command.fault("this ']' closes nothing; start the repeat with '['")
            times = command.number("a count", 1, 9999) if command.numbers else 2
            start, _ = self._open_repeats.pop()
            if times > 1:
                self.extend(self.commands[start:], times - 1, command)
        else:
            self.extend([command], 1, command)

    def extend(self, commands: list[Command], times: int, cause: Command) -> None:
        self._total += len(commands) * times
        if self._total > MAX_COMMANDS:
            raise cause.fault(
                f"written out, the song passes the limit of {MAX_COMMANDS:,} commands; repeat less"
            )
        self.commands += commands * times
