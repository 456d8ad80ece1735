"""Sets text in lines. Drawing, measuring and carets all read the result."""

import math
from bisect import bisect_right
from typing import Any

from glcore.base import arguments
from glcore.text import bidi, line_breaking, runs, spans
from glcore.text import prose as proses
from glcore.text.metrics import Metrics
from glcore.text.prose import Prose
from glcore.text.runs import Run, Shaping
from glcore.text.spans import Part

TAB_SPACES = 4
_SOFT_HYPHEN = "\xad"
_UNLIMITED = math.inf
_KEPT = 4096  # Memory for more pieces or characters than this is given back.


class Piece:
    """What a line has of a run: characters `start` to `end` of the text, in the look of `part`.

    Lengths are logical pixels, from the left of its line and the top of the text. A place in the run's
    shaping is at `origin + step * place`; `step` is negative from right to left.
    """

    run: Run
    part: Part
    start: int
    end: int
    size: float
    left: float
    width: float
    origin: float
    step: float
    baseline: float
    line_width: float
    is_line_reversed: bool


class Layout:
    """One text at a time, as `piece_count` pieces in the order of the text.

    A plain string is the one run that it keeps for them all, so that a label costs no memory.
    """

    def __init__(self) -> None:
        self.pieces: list[Piece] = []
        self.text, self.piece_count = "", 0
        self._prose: Prose | None = None
        self._runs: list[Run] = []
        self._plain: Any = None
        self._plain_runs: list[Run] = []

    def set(self, metrics: Metrics, string: Any, size: float, wrap: Any) -> int:
        """Lay out any text, in lines no wider than `wrap` if that is not None, and return its length."""
        # The margin lets text fit a box of exactly its measured width.
        limit = _UNLIMITED if wrap is None else arguments.length("wrap", wrap) + 1e-9 * size
        self._metrics, self._size = metrics, size
        start, end = 0, -1  # of the paragraph
        if type(string) is str and self._set_plain(string):
            end = len(self.text) if self._plain.shaping.is_one_line else end
        else:
            self._parts = spans.parts_of(string)
            prose = self._prose = proses.prose_of(metrics, self._parts)
            self.text, self._runs = prose.text, prose.runs
        if self.piece_count > _KEPT:
            self.pieces = []
        self.piece_count = self.line_count = self._run_number = 0
        self.width = self.height = 0.0
        length = len(self.text)
        while start <= length:
            if start > end:
                end = self.text.find("\n", start)
                end = length if end < 0 else end
            start = self._add_line(start, end, limit)
        return length

    def measure(self, metrics: Metrics, string: Any, size: Any, wrap: Any) -> tuple[float, float]:
        """The width and height of a text's box."""
        self.set(metrics, string, arguments.length("size", size), wrap)
        return self.width, self.height

    def carets(self, metrics: Metrics, string: Any, size: Any) -> list[tuple[int, float]]:
        """The index and x of each place between two characters, and of both ends."""
        self.set(metrics, string, arguments.length("size", size), None)
        stops = [*range(len(self.text) + 1)] if self._prose is None else self._prose.boundaries()
        found, number = [], 0
        for index in stops:
            while number < self.piece_count and self._piece(number).end <= index:
                number += 1
            # A caret stands where the next character begins, or else where the line's last one ends.
            if number < self.piece_count and self._piece(number).start <= index:
                found.append((index, _edge(self._piece(number), index)))
            elif number and self._piece(number - 1).end == index:
                found.append((index, _edge(self._piece(number - 1), index)))
            else:
                found.append((index, 0.0))
        return found

    def index_after(self, count: int) -> int:
        """Where the text's first `count` characters end, as a reader counts them."""
        if self._prose is None:
            return count
        stops = self._prose.boundaries()
        return stops[min(count, len(stops) - 1)]

    def _set_plain(self, text: str) -> bool:
        if self._plain is None or self._plain.shaping.metrics is not self._metrics or self._plain.end > _KEPT:
            self._renew_plain()
        self._plain.end = len(text)
        if self._runs is not self._plain_runs:
            self._prose, self._runs, self._parts = None, self._plain_runs, [spans.UNSTYLED]
        self.text = text
        return len(text) <= spans.MAX_TEXT_LENGTH and bool(self._plain.shaping.look_up(text))

    def _renew_plain(self) -> None:
        if self._plain is None or self._plain.end > _KEPT:
            self._plain = Run(runs.TEXT, Shaping(self._metrics), 0, 0, 0, 0, 0)
            self._plain_runs = [self._plain]
        shaping, metrics = self._plain.shaping, self._metrics
        shaping.metrics, shaping.ascent, shaping.line_height = metrics, metrics.ascent, metrics.line_height

    def _add_line(self, start: int, paragraph_end: int, limit: float) -> int:
        """Add the line that begins at a character, and return where the next begins."""
        first, end, following = self.piece_count, paragraph_end, paragraph_end + 1
        overflow = self._place(start, end, limit)
        while overflow < end:
            too_long = end
            end, following = line_breaking.break_line(self.text, start, overflow, paragraph_end)
            if end < 0:  # A word that is too long for a line of its own is cut.
                end = self._cut(start, overflow)
                following = line_breaking.next_line(self.text, end, paragraph_end)
            self.piece_count = first
            overflow = self._place(start, end, _UNLIMITED)
            if start + 1 < end == following and self.text[end - 1] == _SOFT_HYPHEN:
                self._add_hyphen(end)
                if self._pen > limit and start + 2 < end < too_long:  # Try for an earlier break.
                    overflow = end - 2
        is_reversed = self._prose is not None and paragraph_end in self._prose.reversed_paragraphs
        self._end_line(first, is_reversed)
        return following

    def _place(self, start: int, end: int, limit: float) -> int:
        """Set characters side by side, in order. Return the first that passes `limit`, or `end`."""
        self._pen, index, number = 0.0, start, self._run_number
        while index < end:
            run = self._runs[number]
            number += 1
            if run.end <= start:
                self._run_number = number
                continue
            stop = run.end if run.end < end else end
            piece = self._add_piece(run, self._parts[run.span], index, stop, index > start)
            if self._pen > limit:
                index = max(index, start + 1)
                while index < piece.end and run.kind == runs.TEXT and _edge(piece, index + 1) <= limit:
                    index += 1
                if index < piece.end:
                    return index
            index = piece.end
        return end

    def _add_piece(self, run: Run, part: Part, start: int, end: int, follows: bool) -> Piece:
        if self.piece_count == len(self.pieces):
            self.pieces.append(Piece())
        piece = self.pieces[self.piece_count]
        self.piece_count += 1
        shaping, pen = run.shaping, self._pen
        size = self._size if part.size == spans.INHERITED else part.size
        if run.kind == runs.TEXT:
            # Kerning carries on across a change of colour, but not from the line before.
            first = start - run.offset
            lead = shaping.rights[first - 1] if follows and first else shaping.lefts[first]
            piece.origin = pen - lead * size
            piece.width = (shaping.rights[end - run.offset - 1] - lead) * size
        elif part.icon is not None:
            piece.width = size * part.icon.width / part.icon.height
        else:
            spacing = TAB_SPACES * shaping.rights[0] * size
            piece.width = spacing * ((pen / spacing + 1.000000001) // 1.0) - pen if spacing > 0.0 else 0.0
        piece.run, piece.part = run, part
        piece.start, piece.end = start, end
        piece.size = piece.step = size
        piece.left = pen
        self._pen = pen + piece.width
        return piece

    def _add_hyphen(self, end: int) -> None:
        """Show the soft hyphen at which a line breaks."""
        last = self._piece(self.piece_count - 1)
        shaping = Shaping(last.run.shaping.metrics)
        if last.run.kind == runs.TEXT and shaping.metrics.font.has("-"):
            shaping.look_up("-")
            run = Run(runs.TEXT, shaping, end - 1, end - 1, end, 0, last.run.level)
            if run.level % 2:
                shaping.xs[0] = shaping.rights[0]
            self._add_piece(run, last.part, end - 1, end, False)

    def _cut(self, start: int, overflow: int) -> int:
        """The last place up to `overflow` that is between whole characters; a line has at least one."""
        if self._prose is None:
            return overflow
        stops, last = self._prose.boundaries(), self._piece(self.piece_count - 1).run
        number, least = bisect_right(stops, overflow) - 1, bisect_right(stops, start)
        while number > least and _is_inside_ligature(last, stops[number]):
            number -= 1
        paragraph_end = self.text.find("\n", start, stops[max(number, least)])
        return stops[max(number, least)] if paragraph_end < 0 else paragraph_end

    def _end_line(self, first: int, is_reversed: bool) -> None:
        """A line is as tall as what it holds."""
        above = below = 0.0
        deepest, number = 0, first
        if first == self.piece_count:
            above = self._metrics.line_height * self._size
        while number < self.piece_count:
            piece = self.pieces[number]
            ascent = piece.run.shaping.ascent * piece.size
            descent = piece.run.shaping.line_height * piece.size - ascent
            above, below = ascent if ascent > above else above, descent if descent > below else below
            deepest |= piece.run.level
            number += 1
        while number > first:
            number -= 1
            piece = self.pieces[number]
            piece.baseline, piece.line_width = self.height + above, self._pen
            piece.is_line_reversed = is_reversed
        if deepest:
            self._reorder(self.pieces[first : self.piece_count])
        if self._pen > self.width:
            self.width = self._pen
        self.height += above + below
        self.line_count += 1

    def _reorder(self, line: list[Piece]) -> None:
        pen = 0.0
        for piece in bidi.left_to_right(line, [piece.run.level for piece in line]):
            if piece.run.kind == runs.TEXT:
                lead = piece.left - piece.origin
                piece.origin = pen + piece.width + lead if piece.run.level % 2 else pen - lead
            piece.step = -piece.size if piece.run.level % 2 else piece.size
            piece.left, pen = pen, pen + piece.width

    def _piece(self, number: int) -> Piece:
        return self.pieces[number]


def _edge(piece: Piece, index: int) -> float:
    """The x at which a character of a piece begins; for its `end`, that at which the last one ends."""
    if index == piece.start or index == piece.end or piece.run.kind != runs.TEXT:
        return piece.left + (piece.width if (index == piece.start) == (piece.step < 0.0) else 0.0)
    return piece.origin + piece.step * piece.run.shaping.rights[index - piece.run.offset - 1]


def _is_inside_ligature(run: Run, index: int) -> bool:
    if not (run.shaping.is_shaped and run.start < index < run.end):
        return False
    return run.shaping.firsts[index - run.offset] == run.shaping.firsts[index - run.offset + 1]
