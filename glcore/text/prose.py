"""Cuts a text into runs, by span, direction, script and fallback font, and shapes them."""

import re
from typing import Any

from glcore.text import bidi, characters, runs, spans
from glcore.text.metrics import PADDING, Metrics
from glcore.text.runs import Run, Shaping
from glcore.text.spans import Part

# What a font remembers of the texts set in it, counted in characters.
_REMEMBERED = 200_000
_COST_OF_A_RUN = 40
_COST_OF_A_FONT = 2_000
_CONTROL = re.compile("[\0-\x1f\x7f-\x9f]")
_PLAIN = None, ""  # in place of a face and a script
_TAB = None, "tab"


class Prose:
    """What can be known of a text before its size and width are. Its `runs` are in order, and cover it.

    `reversed_paragraphs` has the index of the end of each paragraph that runs right to left.
    """

    def __init__(self, metrics: Metrics, parts: list[Part], text: str) -> None:
        self.text = text if text.isprintable() else characters.with_plain_line_ends(text)
        self.runs: list[Run] = []
        self.reversed_paragraphs: set[int] = set()
        self._boundaries: list[int] | None = None
        self._levels: list[int] | None = None
        self._span_ends: list[int] = []
        if not bidi.is_left_to_right(text):
            self._find_levels()
        self._add_parts(metrics, parts)
        self._levels = None

    def boundaries(self) -> list[int]:
        """Where each character that a reader counts begins, and then the end."""
        if self._boundaries is None:
            self._boundaries = characters.boundaries(self.text)
        return self._boundaries

    def _add_parts(self, metrics: Metrics, parts: list[Part]) -> None:
        """Spans that differ only in colour are shaped as one, so that their letters join and are kerned."""
        start = end = 0
        for number, part in enumerate(parts):
            end += len(part.text)
            self._span_ends.append(end)
            if part.icon is not None:
                self._add(runs.ICON, Shaping(part.metrics or metrics), start, end)
                start = end
            elif number + 1 == len(parts) or not _is_shaped_with(part, parts[number + 1], metrics):
                self._add_stretch(part.metrics or metrics, start, end)
                start = end

    def _find_levels(self) -> None:
        self._levels = []
        for paragraph in self.text.split("\n"):
            base, levels = bidi.levels(paragraph)
            self._levels += levels
            if base:
                self.reversed_paragraphs.add(len(self._levels))
            self._levels.append(base)

    def _level(self, index: int) -> int:
        return 0 if self._levels is None else self._levels[index]

    def _add_stretch(self, metrics: Metrics, start: int, end: int) -> None:
        """Add text that has one font and one size."""
        text, shaping = self.text[start:end], Shaping(metrics)
        if self._levels is None and shaping.look_up(text):
            self._add(runs.TEXT, shaping, start, end)
            return
        font = metrics.font
        traits = [font.traits(cluster) for cluster in characters.clusters(text)]
        script = next(iter([found.script for found in traits if found.script]), "")
        kind: tuple[Any, str] = _PLAIN
        index, level, spelled = start, self._level(start), list[str]()
        for found in traits:
            # Digits, spaces and punctuation are shaped as the script around them.
            script = found.script or script
            next_level = self._level(index)
            next_kind = _kind(font, found, script, next_level, kind)
            if index > start and (next_kind != kind or next_level != level or kind is _TAB):
                self._add_item(metrics, kind, start, index, "".join(spelled))
                start, spelled = index, []
            kind, level = next_kind, next_level
            spelled.append(found.spelling)
            index += len(found.cluster)
        self._add_item(metrics, kind, start, end, "".join(spelled))

    def _add_item(self, metrics: Metrics, kind: tuple[Any, str], start: int, end: int, spelled: str) -> None:
        """Add text that has one face, script and level. `spelled` is the same in plain characters."""
        shaping = Shaping(metrics)
        if kind is _TAB:
            shaping.look_up(" ")
        elif kind is _PLAIN:
            shaping.look_up(spelled)
        else:
            # Letters join their neighbours even across a change of font or size.
            before = self.text[max(start - 4, 0) : start]
            text = before + _CONTROL.sub("\u2060", self.text[start:end]) + self.text[end : end + 4]
            is_reversed = self._level(start) % 2 == 1
            shaped = metrics.font.shape(kind[0], kind[1], text, len(before), end - start, is_reversed)
            shaping.take(shaped, end - start, is_reversed)
            shaping.ascent, shaping.line_height = metrics.font.line_room(kind[0], kind[1])
        self._add(runs.TAB if kind is _TAB else runs.TEXT, shaping, start, end)

    def _add(self, kind: int, shaping: Shaping, start: int, end: int) -> None:
        """Add a run for each span that the characters lie in."""
        offset, level, span = start, self._level(start), 0
        if self.runs:
            last = self.runs[len(self.runs) - 1]
            span = last.span
        while start < end:
            while self._span_ends[span] <= start:
                span += 1
            stop = min(self._span_ends[span], end)
            self.runs.append(Run(kind, shaping, offset, start, stop, span, level))
            start = stop


def prose_of(metrics: Metrics, parts: list[Part]) -> Prose:
    """The runs of some parts. A text that comes again, in any colours and at any size, costs a look-up."""
    text = spans.joined(parts)
    key: list[object] = [text]
    cost, previous = len(text), spans.UNSTYLED
    for part in parts:
        key.append(4 * len(part.text) + 2 * (part.icon is None) + (part.size == previous.size))
        if part.metrics is not None:
            key.append(part.metrics)
            cost += 0 if part.metrics is previous.metrics else _COST_OF_A_FONT
        previous = part
    prose = metrics.prose.get(tuple(key))
    if prose is None:
        prose = Prose(metrics, parts, text)
        if metrics.prose_cost > _REMEMBERED:
            metrics.prose, metrics.prose_cost = {}, 0
        metrics.prose[tuple(key)] = prose
        metrics.prose_cost += cost + _COST_OF_A_RUN * (len(prose.runs) + 1)
    return prose


def _is_shaped_with(part: Part, following: Part, metrics: Metrics) -> bool:
    is_same_font = (part.metrics or metrics) is (following.metrics or metrics)
    return is_same_font and part.size == following.size and following.icon is None


def _kind(font: Any, found: Any, script: str, level: int, previous: tuple[Any, str]) -> tuple[Any, str]:
    """How a cluster is set: from the tables, as a tab, or shaped in some face and script."""
    if found.cluster == "\t":
        return _TAB
    if found.cluster[len(found.cluster) - 1] == "\n":
        return _PLAIN
    if found.spelling == PADDING * len(found.cluster):  # It is invisible.
        return _PLAIN if previous is _TAB else previous
    if found.spelling and level % 2 == 0 and script in characters.PLAIN_SCRIPTS:
        return _PLAIN
    if not found.script and previous[1] == script and font.carries_on(previous[0], found):
        return previous
    return found.face, script
