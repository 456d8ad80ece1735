"""Reads SVG's path data. Points are complex numbers here."""

from __future__ import annotations

import cmath
import math
import re
from typing import TYPE_CHECKING, NoReturn

if TYPE_CHECKING:
    from glcore.geometry.path import Path

MAX_LENGTH = 20_000_000
_GAP = re.compile(r"[\s,\ufeff]*")
_NUMBER = re.compile(r"[+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?")
_FLAG = re.compile("[01]")  # Minifiers run an arc's flags into the next number.
_COMMAND = re.compile("[MLHVCSQTAZmlhvcsqtaz]")


class _Reader:
    def __init__(self, text: str) -> None:
        self.text, self.at = text, 0
        self.take(_GAP)

    def take(self, pattern: re.Pattern[str]) -> str:
        """What matches here, if anything, and step over it and the gap after it."""
        if not (found := pattern.match(self.text, self.at)):
            return ""
        self.at = (_GAP.match(self.text, found.end()) or found).end()
        return found[0]

    def number(self) -> float:
        return float(self.take(_NUMBER) or self.refuse("a number"))

    def point(self) -> complex:
        return complex(self.number(), self.number())

    def flag(self) -> bool:
        return (self.take(_FLAG) or self.refuse("an arc's flag, 0 or 1,")) == "1"

    def refuse(self, wanted: str) -> NoReturn:
        found = repr(self.text[self.at : self.at + 12]) if self.at < len(self.text) else "its end"
        hint = '; pass only what is inside d="..."' if "<" in self.text[:200] else ""
        raise ValueError(f"the path text needs {wanted} at character {self.at + 1}, but has {found}{hint}")


def trace(text: str, path: Path) -> None:
    """Add what the text describes to a path."""
    if not isinstance(text, str):
        raise TypeError(f'the path text is {type(text).__name__}; pass a str such as "M0 0 L9 9"')
    if len(text) > MAX_LENGTH:
        raise ValueError(f"the path text has {len(text):,} characters; the limit is {MAX_LENGTH:,}")
    reader = _Reader(text)
    if text[reader.at : reader.at + 1] not in ("M", "m"):
        reader.refuse("an M")
    command, previous, control = "", "", 0j
    while reader.at < len(text):
        # With no letter the last command repeats, except that a move goes on as lines.
        command = reader.take(_COMMAND) or {"M": "L", "m": "l", "Z": "", "z": ""}.get(command, command)
        verb, here = command.upper(), complex(*path.end)
        base = here if command.islower() else 0j
        # S and T take the mirror image of the last control point, if that was of their own kind of curve.
        mirrored = 2 * here - control if previous and previous in ("CS" if verb == "S" else "QT") else here
        match verb:
            case "M":
                path.move_to(*_numbers(base + reader.point()))
            case "L":
                path.line_to(*_numbers(base + reader.point()))
            case "H":
                path.line_to(base.real + reader.number(), here.imag)
            case "V":
                path.line_to(here.real, base.imag + reader.number())
            case "C" | "S":
                first = base + reader.point() if verb == "C" else mirrored
                control = base + reader.point()
                path.curve_to(*_numbers(first, control, base + reader.point()))
            case "Q" | "T":
                control = base + reader.point() if verb == "Q" else mirrored
                path.quad_to(*_numbers(control, base + reader.point()))
            case "A":
                radii, angle, flags = reader.point(), reader.number(), (reader.flag(), reader.flag())
                _add_arc(path, here, base + reader.point(), abs(radii.real), abs(radii.imag), angle, *flags)
            case "Z":
                path.close()
            case _:
                reader.refuse("a command letter")
        previous = verb


def _add_arc(
    path: Path,
    start: complex,
    end: complex,
    across: float,
    down: float,
    angle: float,
    large: bool,
    clockwise: bool,
) -> None:
    """Find the centre in the space where the ellipse is the unit circle, and the chord's middle is 0."""
    turn, half = cmath.rect(1, math.radians(angle)) if math.isfinite(angle) else 1, 0j
    if across and down:
        chord = (start - end) / 2 / turn
        half = complex(chord.real / across, chord.imag / down)
    length = math.hypot(half.real, half.imag)
    if not 1e-12 < length < math.inf:
        path.line_to(end.real, end.imag)
        return
    if length > 1:  # Radii that cannot span the chord grow until they do.
        across, down, half, length = across * length, down * length, half / length, 1.0
    centre = half / length * math.sqrt(1 - length**2) * (1j if large == clockwise else -1j)
    first = math.degrees(cmath.phase(half - centre))
    sweep = 2 * math.degrees(math.asin(length))
    sweep = (360 - sweep if large else sweep) * (1 if clockwise else -1)
    middle = (start + end) / 2 + turn * complex(centre.real * across, centre.imag * down)
    path.arc(middle.real, middle.imag, (across, down), first, first + sweep, angle=angle)


def _numbers(*points: complex) -> list[float]:
    return [part for point in points for part in (point.real, point.imag)]
