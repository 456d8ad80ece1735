"""Turns MML commands into notes."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from glcore.audio.tokens import VOICES, Command, MmlError, split_voices

MAX_SECONDS = 20 * 60
LOWEST_KEY, HIGHEST_KEY = 12, 119  # o0 c and o8 b
_LETTERS = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
_ACCIDENTALS = {"": 0, "+": 1, "#": 1, "♯": 1, "-": -1, "♭": -1}
SEMITONES = {
    note + sign: step + shift for note, step in _LETTERS.items() for sign, shift in _ACCIDENTALS.items()
}
_DUTIES = (0.125, 0.25, 0.5, 0.75)
_GROUP_ENDS = {"{": "}", "(": ")"}
_MAX_GROUP_NOTES = 16


class Tone(NamedTuple):
    """How notes are played. Times are seconds, levels run from 0 to 1, and vibrato is in semitones."""

    volume: float = 12 / 15
    duty: float = 0.5
    gate: float = 1.0
    attack: float = 0.0
    decay: float = 0.0
    sustain: float = 1.0
    vibrato: float = 0.0


class Note(NamedTuple):
    """A note, timed in seconds. `keys` are MIDI numbers: several in an arpeggio or slide."""

    start: float
    end: float
    keys: tuple[int, ...]
    slides: bool
    slurred: bool
    tone: Tone


def parse(text: str) -> tuple[dict[str, list[Note]], float]:
    """The notes of each voice that has any, and the song's length in seconds."""
    commands = split_voices(text)
    tempos = {0.0: 120}
    opening = _Part(tempos)
    opening.perform(commands.pop(""))
    parts = {voice: opening.fork() for voice in VOICES}
    parts[VOICES[0]] = opening
    for voice, written in commands.items():
        parts[voice].perform(written)

    beats = sorted({*tempos, max(part.beat for part in parts.values())})
    seconds = np.cumsum([0, *(np.diff(beats) * [60 / tempos[beat] for beat in beats[:-1]])])
    duration = float(seconds[-1])
    if duration == 0:
        raise MmlError("there are no notes; write some, as in 'o5 l8 c d e'")
    if duration > MAX_SECONDS:
        raise MmlError(
            f"the song lasts {duration:,.0f} seconds, over the limit of {MAX_SECONDS:,}; shorten it"
        )
    voices = {}
    for voice, part in parts.items():
        if part.notes:
            spans = np.interp([note[:2] for note in part.notes], beats, seconds).tolist()
            voices[voice] = [
                Note(start, end, *note[2:]) for (start, end), note in zip(spans, part.notes, strict=True)
            ]
    return voices, duration


class _Part:
    """One voice's settings and notes so far. It counts in beats, since any voice may change the tempo."""

    def __init__(self, tempos: dict[float, int]) -> None:
        self.notes: list[Note] = []
        self.beat = 0.0
        self._tempos = tempos
        self._octave = 4
        self._transpose = 0
        self._length = 1.0
        self._tone = Tone()

    def fork(self) -> "_Part":
        part = _Part(self._tempos)
        part._octave, part._transpose = self._octave, self._transpose
        part._length, part._tone = self._length, self._tone
        return part

    def perform(self, commands: list[Command]) -> None:
        remaining = iter(commands)
        for command in remaining:
            name = command.name
            if name in SEMITONES:
                self._sound((self._key(command),), False, command)
            elif name in _GROUP_ENDS:
                keys, end = self._group(command, remaining)
                self._sound(keys, name == "(", end)
            elif name in ("r", "p"):
                self.beat += self._beats(command)
            elif name == "^":
                self._lengthen(self._beats(command))
            elif name == "&":
                self._slur(command)
            else:
                self._set(command)

    def _sound(self, keys: tuple[int, ...], slides: bool, length: Command) -> None:
        beats = self._beats(length)
        last = self._sounding()
        if last and last.slurred and last.keys == keys and last.tone == self._tone and not slides:
            self.notes[-1] = last._replace(slurred=False)
            self._lengthen(beats)
        else:
            self.notes.append(Note(self.beat, self.beat + beats, keys, slides, False, self._tone))
            self.beat += beats

    def _sounding(self) -> Note | None:
        return self.notes[-1] if self.notes and self.notes[-1].end == self.beat else None

    def _lengthen(self, beats: float) -> None:
        last = self._sounding()
        self.beat += beats
        if last:
            self.notes[-1] = last._replace(end=self.beat)

    def _slur(self, command: Command) -> None:
        last = self._sounding()
        if not last:
            raise command.fault("'&' joins two notes, but no note comes before it; write it as in c4&d4")
        if command.numbers:
            self._lengthen(self._beats(command))
        else:
            self.notes[-1] = last._replace(slurred=True)

    def _group(self, start: Command, remaining: Iterator[Command]) -> tuple[tuple[int, ...], Command]:
        end = _GROUP_ENDS[start.name]
        example = f"{start.name}ceg{end}4"
        octave = self._octave
        keys: list[int] = []
        for command in remaining:
            if command.name == end:
                if not 1 <= len(keys) <= _MAX_GROUP_NOTES:
                    raise start.fault(
                        f"a group holds 1 to {_MAX_GROUP_NOTES} notes, but this has {len(keys)}"
                    )
                self._octave = octave
                return tuple(keys), command
            if command.name in SEMITONES and not command.numbers and not command.dots:
                keys.append(self._key(command))
            elif command.name in ("<", ">", "o"):
                self._set(command)
            else:
                raise command.fault(f"a group holds only notes and octaves, then its length, as in {example}")
        raise start.fault(f"this {start.name!r} is never closed; write it as in {example}")

    def _key(self, command: Command) -> int:
        key = 12 * (self._octave + 1) + SEMITONES[command.name] + self._transpose
        if not LOWEST_KEY <= key <= HIGHEST_KEY:
            raise command.fault(f"this note is in octave {key // 12 - 1}, outside 0 to 8; set one, as in o4")
        return key

    def _beats(self, command: Command) -> float:
        plain = 4 / command.number("a length", 1, 192) if command.numbers else self._length
        return plain * (2 - 0.5**command.dots)

    def _set(self, command: Command) -> None:
        match command.name:
            case "<" | ">" if not command.numbers and not command.dots:
                self._octave += 1 if command.name == ">" else -1
            case "<" | ">":
                raise command.fault(
                    f"{command.name!r} moves one octave and takes no number; repeat it for more"
                )
            case "l":
                command.number("a length", 1, 192)
                self._length = self._beats(command)
            case _ if command.dots and command.name in ("o", "k", "t", "v", "q", "@", "@v", "@e"):
                raise command.fault(f"{command.name!r} takes whole numbers; remove the dot")
            case "o":
                self._octave = command.number("an octave", 0, 8)
            case "k":
                self._transpose = command.number("semitones", -48, 48)
            case "t":
                self._tempos[self.beat] = command.number("beats a minute", 10, 1000)
            case _:
                self._tone = _changed(self._tone, command)


def _changed(tone: Tone, command: Command) -> Tone:
    match command.name, command.numbers:
        case "v", _:
            return tone._replace(volume=command.number("a volume", 0, 15) / 15)
        case "q", _:
            return tone._replace(gate=command.number("eighths of the note", 1, 8) / 8)
        case "@", _:
            return tone._replace(duty=_DUTIES[command.number("a duty", 0, 3)])
        case "@v", _:
            return tone._replace(vibrato=command.number("cents", 0, 200) / 100)
        case "@e", (attack, decay, sustain) if 0 <= attack <= 10_000 and decay <= 10_000 and sustain <= 15:
            return tone._replace(attack=attack / 1000, decay=decay / 1000, sustain=sustain / 15)
        case "@e", _:
            raise command.fault(
                "'@e' takes attack and decay in milliseconds up to 10000, then a sustain level from 0 to 15, "
                "as in @e0,200,8"
            )
    raise command.fault(f"{command.name!r} is not a command; notes are a to g, and a comment starts with ';'")
