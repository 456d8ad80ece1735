"""Plans one voice of a song as curves over time, so that any stretch of it can be played at once."""

import math
from bisect import bisect
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from glcore.audio import SAMPLE_RATE
from glcore.audio.mml import Note

# Edges this long are still crisp, and no longer click.
ATTACK_SECONDS = 0.002
RELEASE_SECONDS = 0.004
ARPEGGIO_SECONDS = 1 / 30
VIBRATO_DELAY_SECONDS = 0.15
VIBRATO_HERTZ = 6
# A quick fall with a long tail, like a plucked string: (share of the decay time, share of the fall left).
_DECAY_SHAPE = ((0.0, 1.0), (0.2, 0.55), (0.5, 0.2), (1.0, 0.0))
_INSTANT = 1e-6

Points = list[tuple[float, float]]


class Curve:
    """A value that moves in straight lines between points given in seconds."""

    def __init__(self, points: Points) -> None:
        seconds, values = zip(*points, strict=True)
        self._positions = np.array(seconds) * SAMPLE_RATE
        self._values = np.array(values, np.float64)

    def at(self, positions: NDArray[np.float64], first: float, last: float) -> NDArray[np.float64] | float:
        """The values at positions in samples, which lie from `first` to `last`.

        Where the curve is flat this is one number, which spares the chip most of its array work.
        """
        corners, values = self._positions.data, self._values.data
        after = bisect(corners, first)
        if 0 < after < len(corners) and last <= corners[after] and values[after - 1] == values[after]:
            return values[after]
        return np.interp(positions, self._positions, self._values)


class Track:
    """A voice's loudness, MIDI key and duty, and the position in samples at which its last note ends."""

    def __init__(self, notes: Sequence[Note], duration: float) -> None:
        levels: Points = []
        keys: Points = []
        duties: Points = []
        # A slur on the song's last note reaches round the loop, which lets a drone run without a seam.
        joined = notes[-1].slurred and math.isclose(notes[-1].end, duration) and notes[0].start == 0
        joins = [joined, *(a.slurred and a.end == b.start for a, b in pairwise(notes)), joined]
        struck = 0.0
        for note, (from_last, to_next) in zip(notes, pairwise(joins), strict=True):
            if not from_last:
                struck = note.start
            levels += _levels(note, struck, from_last, to_next)
            keys += _keys(note)
            duties += (note.start, note.tone.duty), (note.end - _INSTANT, note.tone.duty)
        if joined:
            levels.insert(0, (0, levels[-1][1]))
        self.level = Curve(levels)
        self.key = Curve(keys)
        self.duty = Curve(duties)
        self.end = notes[-1].end * SAMPLE_RATE


def _levels(note: Note, struck: float, from_last: bool, to_next: bool) -> Points:
    tone = note.tone
    length = (note.end - note.start) * (1 if to_next else tone.gate)
    first = note.start + min(ATTACK_SECONDS, length / 3)
    last = note.start + length - min(RELEASE_SECONDS, length / 3)
    peak = struck + tone.attack
    envelope = [(struck, 0.0)] if tone.attack else []
    for share, left in _DECAY_SHAPE if tone.decay else _DECAY_SHAPE[-1:]:
        envelope.append((peak + share * tone.decay, tone.volume * (tone.sustain + (1 - tone.sustain) * left)))
    points = [] if from_last else [(note.start, 0.0)]
    points.append((first, _value_at(envelope, first)))
    points += [point for point in envelope if first < point[0] < last]
    points.append((last, _value_at(envelope, last)))
    return points if to_next else [*points, (note.start + length - _INSTANT, 0.0)]


def _value_at(points: Points, time: float) -> float:
    if time >= points[-1][0]:
        return points[-1][1]
    after = 1
    while points[after][0] <= time:
        after += 1
    (t0, a), (t1, b) = points[after - 1], points[after]
    return a + (b - a) * (time - t0) / (t1 - t0)


def _keys(note: Note) -> Points:
    start, end, keys = note.start, note.end - _INSTANT, note.keys
    if len(keys) == 1:
        points: Points = [(start, keys[0])]
        if note.tone.vibrato:
            swing = 0.5 / VIBRATO_HERTZ
            begin = start + VIBRATO_DELAY_SECONDS
            for i in range(int((end - begin) / swing)):
                points.append((begin + i * swing, keys[0] + (-1) ** i * note.tone.vibrato * min(1, i / 3)))
        return [*points, (end, keys[0])]
    if note.slides:
        return [(start + (end - start) * i / (len(keys) - 1), key) for i, key in enumerate(keys)]
    points = []
    for i in range(math.ceil((end - start) / ARPEGGIO_SECONDS)):
        time, key = start + i * ARPEGGIO_SECONDS, keys[i % len(keys)]
        points += (time, key), (min(end, time + ARPEGGIO_SECONDS - _INSTANT), key)
    return points
