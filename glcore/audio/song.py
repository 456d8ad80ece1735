"""Song: music or an effect for the four-voice chip."""

import copy
import io
import os
import re
from collections.abc import Iterable
from pathlib import Path

from glcore.audio import SAMPLE_RATE
from glcore.audio.mml import SEMITONES, Note, parse
from glcore.audio.tokens import MmlError
from glcore.audio.track import Track
from glcore.base.files import read_file

_MAX_FILE_BYTES = 1 << 20  # room for the longest text that the parser takes
_NOTE_NAMES = ("c", "c+", "d", "d+", "e", "f", "f+", "g", "g+", "a", "a+", "b")
# In MML, no dot is followed by one of these words.
_FILE_NAME = re.compile(r"[^\n]*\.(mml|txt|wav|ogg|opus|mp3|flac|midi?|png|json)", re.IGNORECASE)


class Song:
    """A tune or an effect for the chip, from MML text or the path of an MML file.

    `duration` is its length in seconds, and `notes` lists the notes of each voice that it uses.
    """

    def __init__(self, source: str | os.PathLike[str]) -> None:
        if isinstance(source, str) and not _FILE_NAME.fullmatch(source):
            notes, self.duration = parse(source)
        elif isinstance(source, str | os.PathLike):
            notes, self.duration = _parse_file(Path(source))
        else:
            raise TypeError(f"a Song is made from MML text or a path, not {type(source).__name__}")
        self.length = self.duration * SAMPLE_RATE
        self._set_notes(notes)

    def __repr__(self) -> str:
        return f"<Song of {self.duration:.2f} s for {', '.join(self.notes) or 'no voice'}>"

    @property
    def scale(self) -> tuple[str, ...]:
        """The names of the notes that the song uses, from c upward. Noise has no pitch, and is left out."""
        pitched = (note for voice, notes in self.notes.items() if voice != "noise" for note in notes)
        return tuple(
            _NOTE_NAMES[step] for step in sorted({key % 12 for note in pitched for key in note.keys})
        )

    def in_scale(self, scale: "Song | str | Iterable[str]") -> "Song":
        """A copy with each note moved to the nearest in `scale`: a song, or names as in "a b c e f"."""
        if isinstance(scale, Song):
            scale = scale.scale
        names = [
            str(name).lower()
            for name in (scale.replace(",", " ").split() if isinstance(scale, str) else scale)
        ]
        if not names or not SEMITONES.keys() >= set(names):
            raise ValueError(
                f"the scale is {scale!r}, but must be note names with spaces between: 'a b c+ e f'"
            )
        steps = {SEMITONES[name] % 12 for name in names}
        by_distance = sorted(range(-6, 7), key=abs)
        shifts = [next(shift for shift in by_distance if (step + shift) % 12 in steps) for step in range(12)]

        def moved(note: Note) -> Note:
            return note._replace(keys=tuple(key + shifts[key % 12] for key in note.keys))

        song = copy.copy(self)
        song._set_notes(
            {v: notes if v == "noise" else list(map(moved, notes)) for v, notes in self.notes.items()}
        )
        return song

    def _set_notes(self, notes: dict[str, list[Note]]) -> None:
        self.notes = notes
        self.tracks = {voice: Track(part, self.duration) for voice, part in notes.items()}


def _parse_file(path: Path) -> tuple[dict[str, list[Note]], float]:
    try:
        content = io.BytesIO(read_file(path, "MML file", _MAX_FILE_BYTES))
        return parse(io.TextIOWrapper(content, encoding="utf-8-sig").read())
    except UnicodeDecodeError:
        raise MmlError(
            f"{path} is not UTF-8 text; save it as UTF-8, or use glcore.Sound for a recording"
        ) from None
    except MmlError as error:
        raise MmlError(f"{path}: {error}") from None
