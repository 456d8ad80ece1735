"""Cuts a text into runs, by span, direction, script and fallback font, and shapes them."""

import re
from typing import Any

from glcore.text import bidi, characters, runs, spans
from glcore.text.metrics import Metrics
from glcore.text.runs import Run, Shaping
from glcore.text.spans import Part

# What a font remembers of the texts set in it, counted in characters.
_REMEMBERED = 200_000
_COST_OF_A_RUN = 40
_COST_OF_A_FONT = 2_000
_CONTROL = re.compile("[\0-\x1f\x7f-\x9f]")
_JOINING = "\u0600"  # No letter before this joins another.
_CONTEXT, _SHORT = 4, 40  # characters
# In place of a face and a script. It must differ from (None, ""), in which a bitmap font shapes everything.
_PLAIN = None, "plain"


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
        while start < end:
            stop = self.text.find("\t", start, end)
            if stop == start:
                shaping, stop = Shaping(metrics), start + 1
                shaping.look_up(" ")
                self._add(runs.TAB, shaping, start, stop)
            else:
                stop = end if stop < 0 else stop
                self._add_words(metrics, start, stop)
            start = stop

    def _add_words(self, metrics: Metrics, start: int, end: int) -> None:
        text, shaping = self.text[start:end], Shaping(metrics)
        if self._levels is None and shaping.look_up(text):
            self._add(runs.TEXT, shaping, start, end)
            return
        font = metrics.font
        traits = [font.traits(cluster) for cluster in characters.clusters(text)]
        letter = traits[0]  # the latest that has a script or, before the first of those, the first
        for found in reversed(traits):
            letter = found if found.script else letter
        kind: tuple[Any, str] = _PLAIN
        index, level, spelled = start, self._level(start), list[str]()
        for found in traits:
            letter = found if found.script else letter
            next_level = self._level(index)
            next_kind = _kind(font, found, letter, next_level, kind)
            if index > start and (next_kind != kind or next_level != level):
                self._add_item(metrics, kind, start, index, "".join(spelled))
                start, spelled = index, []
            kind, level = next_kind, next_level
            spelled.append(found.spelling)
            index += len(found.cluster)
        self._add_item(metrics, kind, start, end, "".join(spelled))

    def _add_item(self, metrics: Metrics, kind: tuple[Any, str], start: int, end: int, spelled: str) -> None:
        """Add text that has one face, script and level. `spelled` is the same in plain characters."""
        if kind is _PLAIN:
            shaping = Shaping(metrics)
            shaping.look_up(spelled)
        else:
            # Letters join their neighbours even across a change of font or size.
            first = max(start - _CONTEXT, 0) if start and self.text[start - 1] >= _JOINING else start
            last = end + _CONTEXT if end < len(self.text) and self.text[end] >= _JOINING else end
            shaping = _shaped(
                metrics, kind, self.text[first:last], start - first, end - start, self._level(start) % 2
            )
        self._add(runs.TEXT, shaping, start, end)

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
    name = tuple(key)
    prose: Prose | None = metrics.remembered.get(name)
    if prose is None:
        prose = Prose(metrics, parts, text)
        # Most text that changes never comes again, and keeping it would only make work for the collector.
        if hash(name) in metrics.remembered or len(text) > _SHORT:
            _remember(metrics, name, prose, cost + _COST_OF_A_RUN * (len(prose.runs) + 1))
        else:
            _remember(metrics, hash(name), None, _COST_OF_A_RUN // 4)
    return prose


def _shaped(
    metrics: Metrics, kind: tuple[Any, str], text: str, start: int, length: int, is_reversed: int
) -> Shaping:
    """The words of a label that changes are mostly those that it had before."""
    key = kind, text, start, length, is_reversed
    shaping: Shaping | None = metrics.remembered.get(key)
    if shaping is None:
        face, script = kind
        shaping = Shaping(metrics)
        text = _CONTROL.sub("\u2060", text)
        shaping.take(
            metrics.font.shape(face, script, text, start, length, is_reversed == 1), length, is_reversed == 1
        )
        shaping.ascent, shaping.line_height = metrics.font.line_room(face, script)
        _remember(metrics, key, shaping, length + _COST_OF_A_RUN)
    return shaping


def _remember(metrics: Metrics, key: object, value: object, cost: int) -> None:
    if metrics.remembered_cost > _REMEMBERED:
        metrics.remembered, metrics.remembered_cost = {}, 0
    metrics.remembered[key] = value
    metrics.remembered_cost += cost


def _is_shaped_with(part: Part, following: Part, metrics: Metrics) -> bool:
    is_same_font = (part.metrics or metrics) is (following.metrics or metrics)
    return is_same_font and part.size == following.size and following.icon is None


def _kind(font: Any, found: Any, letter: Any, level: int, previous: tuple[Any, str]) -> tuple[Any, str]:
    """How a cluster is set: from the tables, or shaped in some face and script.

    Digits, spaces and punctuation take the script of the `letter` before them.
    """
    if found.is_blank:
        return _PLAIN if found.cluster.endswith("\n") else previous
    script = letter.script
    is_plain = script in characters.PLAIN_SCRIPTS
    if not (is_plain or found.script) and previous[1] == script and font.carries_on(previous[0], found):
        return previous
    if found.spelling and level % 2 == 0 and (is_plain or found.face is not letter.face):
        return _PLAIN
    return found.face, script
