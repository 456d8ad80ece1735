"""Unicode's bidirectional algorithm (UAX #9), whose rule numbers the comments give.

Each character gets a level: even runs left to right, and odd right to left. It is written here because
python-bidi gives levels only from its older algorithm, which knows neither isolates nor brackets.
"""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Any

_MAX_DEPTH = 125
_MAX_OPEN_BRACKETS = 63
_LATIN_1 = re.compile("[\0-\xff]+")  # None of these runs right to left.
_REMEMBERED_LENGTH = 500
_SAME_DIGIT = {zero + digit: zero for zero in (0x30, 0x660, 0x6F0) for digit in range(10)}
_ISOLATES = frozenset({"LRI", "RLI", "FSI"})
_EMBEDDINGS = frozenset({"LRE", "RLE", "LRO", "RLO"})
_IGNORED = _EMBEDDINGS | {"PDF", "BN"}
_NEUTRAL = _ISOLATES | {"PDI", "B", "S", "WS", "ON"}
_BLANK = _ISOLATES | _IGNORED | {"PDI", "WS"}
_REVERSING = frozenset({"R", "AL", "AN", "RLE", "RLO", "RLI"})
_STRONG = {"L": "L", "R": "R", "EN": "R", "AN": "R"}  # as neutral characters see them


def is_left_to_right(text: str) -> bool:
    """Whether nothing in the text can change its order."""
    return text.isascii() or _REVERSING.isdisjoint(map(unicodedata.bidirectional, _LATIN_1.sub("", text)))


def levels(paragraph: str, base: int | None = None) -> tuple[int, tuple[int, ...]]:
    """The paragraph's level, which by default its first strong letter decides, and each character's."""
    if len(paragraph) > _REMEMBERED_LENGTH:
        return _levels(paragraph, base)
    # A label's digits change, but not its order.
    return _remembered_levels(paragraph.translate(_SAME_DIGIT), base)


def _levels(paragraph: str, base: int | None) -> tuple[int, tuple[int, ...]]:
    # A character that is newer than this Python has no kind.
    kinds = [kind or "L" for kind in map(unicodedata.bidirectional, paragraph)]
    ends = _isolate_ends(kinds)
    base = _first_strong(kinds, ends, 0, len(kinds)) if base is None else base
    types, found = _explicit(kinds, ends, base)
    for sequence, before, after in _sequences(kinds, ends, found, base):
        level = found[sequence[0]]
        direction = "LR"[level % 2]
        resolved = _weak([types[index] for index in sequence], before)
        _brackets(resolved, [paragraph[index] for index in sequence], before, direction)
        _neutral(resolved, before, after, direction)
        for index, kind in zip(sequence, resolved, strict=True):  # I1, I2
            found[index] = level if kind == direction else level + (1 if kind == "R" or level % 2 else 2)
    for index, kind in enumerate(kinds):
        if kind in _IGNORED:
            found[index] = found[index - 1] if index else base
    is_trailing = True
    for index in reversed(range(len(kinds))):  # L1
        is_trailing = kinds[index] in ("S", "B") or (is_trailing and kinds[index] in _BLANK)
        if is_trailing:
            found[index] = base
    return base, tuple(found)


_remembered_levels = lru_cache(maxsize=256)(_levels)


def left_to_right(items: list[Any], item_levels: list[int]) -> list[Any]:
    """The items of a line, in the order in which they show (L2)."""
    line = list(zip(items, item_levels, strict=True))
    for level in range(max(item_levels), (min(item_levels) | 1) - 1, -1):
        start = 0
        for index, (_, depth) in enumerate([*line, (None, -1)]):
            if depth < level:
                line[start:index], start = line[start:index][::-1], index + 1
    return [item for item, _ in line]


@lru_cache(maxsize=512)
def other_bracket(character: str) -> str:
    """The partner of a bracket; any other character is its own."""
    category, code = unicodedata.category(character), ord(character)
    if category not in ("Ps", "Pe") or not unicodedata.mirrored(character):
        return character
    if "\u298d" <= character <= "\u2990":  # The only two pairs that are nested in the chart.
        return chr(0x298D + 0x2990 - code)
    step, partner = (1, "Pe") if category == "Ps" else (-1, "Ps")
    return chr(code + step if unicodedata.category(chr(code + step)) == partner else code + 2 * step)


def _isolate_ends(kinds: list[str]) -> dict[int, int]:
    """The PDI that matches each isolate (BD9)."""
    ends, waiting = {}, []
    for index, kind in enumerate(kinds):
        if kind in _ISOLATES:
            waiting.append(index)
        elif kind == "PDI" and waiting:
            ends[waiting.pop()] = index
    return ends


def _first_strong(kinds: list[str], ends: dict[int, int], index: int, end: int) -> int:
    """P2 and P3."""
    while index < end and kinds[index] not in ("L", "R", "AL"):
        index = ends.get(index, end) if kinds[index] in _ISOLATES else index + 1
    return int(index < end and kinds[index] != "L")


@dataclass(slots=True)
class _Embedding:
    level: int
    override: str = ""
    is_isolate: bool = False


def _explicit(kinds: list[str], ends: dict[int, int], base: int) -> tuple[list[str], list[int]]:
    """Each character's type and level under the embeddings, overrides and isolates (X1 to X8)."""
    types, found, stack = list(kinds), [], [_Embedding(base)]
    excess_isolates = excess_embeddings = open_isolates = 0
    for index, kind in enumerate(kinds):
        if kind == "PDI" and excess_isolates:
            excess_isolates -= 1
        elif kind == "PDI" and open_isolates:
            excess_embeddings, open_isolates = 0, open_isolates - 1
            while not stack.pop().is_isolate:
                pass
        elif kind == "PDF" and not excess_isolates:
            if excess_embeddings:
                excess_embeddings -= 1
            elif len(stack) > 1 and not stack[-1].is_isolate:
                stack.pop()
        top = stack[-1]
        found.append(base if kind == "B" else top.level)
        types[index] = kind if kind == "B" else top.override or kind
        is_isolate = kind in _ISOLATES
        if is_isolate or kind in _EMBEDDINGS:
            is_odd = kind[0] == "R"
            if kind == "FSI":
                is_odd = bool(_first_strong(kinds, ends, index + 1, ends.get(index, len(kinds))))
            level = (top.level + 1) | 1 if is_odd else (top.level + 2) & ~1
            if level <= _MAX_DEPTH and not (excess_isolates or excess_embeddings):
                stack.append(_Embedding(level, kind[0] if kind[2] == "O" else "", is_isolate))
                open_isolates += is_isolate
            elif is_isolate:
                excess_isolates += 1
            elif not excess_isolates:
                excess_embeddings += 1
    return types, found


def _sequences(
    kinds: list[str], ends: dict[int, int], found: list[int], base: int
) -> list[tuple[list[int], str, str]]:
    """The stretches that are resolved together, with the direction before and after each (X9, X10)."""
    kept = [index for index, kind in enumerate(kinds) if kind not in _IGNORED]
    runs = [list(run) for _, run in groupby(kept, found.__getitem__)]
    around = [base, *(found[run[0]] for run in runs), base]
    sequences: list[tuple[list[int], str, str]] = []
    interrupted: dict[int, tuple[list[int], str]] = {}  # by the PDI at which each goes on
    for number, run in enumerate(runs):
        previous, level, following = around[number : number + 3]
        sequence, before = interrupted.pop(run[0], ([], "LR"[max(previous, level) % 2]))
        sequence += run
        if run[-1] in ends:
            interrupted[ends[run[-1]]] = sequence, before
        else:
            following = base if kinds[run[-1]] in _ISOLATES else following
            sequences.append((sequence, before, "LR"[max(level, following) % 2]))
    return sequences


def _weak(types: list[str], before: str) -> list[str]:
    """Marks, numbers and what goes with numbers (W1 to W7)."""
    previous = strong = before
    for index, kind in enumerate(types):
        if kind == "NSM":
            kind = "ON" if previous in _ISOLATES or previous == "PDI" else previous
        previous, strong = kind, kind if kind in ("L", "R", "AL") else strong
        types[index] = "AN" if kind == "EN" and strong == "AL" else "R" if kind == "AL" else kind
    for index in range(1, len(types) - 1):
        kind, number = types[index], types[index - 1]
        if kind in ("ES", "CS") and number == types[index + 1]:
            types[index] = number if number == "EN" or (number, kind) == ("AN", "CS") else kind
    resolved: list[str] = []
    strong = before
    for kind, run in groupby(types):
        start, end = len(resolved), len(resolved) + len(list(run))
        if kind == "ET" and "EN" in types[max(start - 1, 0) : end + 1]:
            kind = "EN"
        strong = kind if kind in ("L", "R") else strong
        kind = "ON" if kind in ("ES", "ET", "CS") else "L" if (kind, strong) == ("EN", "L") else kind
        resolved += [kind] * (end - start)
    return resolved


def _bracket_pairs(types: list[str], characters: list[str]) -> list[tuple[int, int]]:
    """BD16."""
    pairs, waiting, closers = [], list[int](), list[str]()
    for index, character in enumerate(characters):
        if types[index] != "ON" or other_bracket(character) == character:
            continue
        character = unicodedata.normalize("NFC", character)
        if unicodedata.category(character) == "Ps":
            if len(waiting) == _MAX_OPEN_BRACKETS:
                return []
            waiting.append(index)
            closers.append(other_bracket(character))
        elif character in closers:
            depth = len(closers) - 1 - closers[::-1].index(character)
            pairs.append((waiting[depth], index))
            del waiting[depth:], closers[depth:]
    return sorted(pairs)


def _brackets(types: list[str], characters: list[str], before: str, direction: str) -> None:
    """Give both brackets of a pair one direction (N0)."""
    context, scanned = before, 0
    for opening, closing in _bracket_pairs(types, characters):
        for kind in types[scanned:opening]:
            context = _STRONG.get(kind, context)
        scanned = opening
        inside = {_STRONG[kind] for kind in types[opening:closing] if kind in _STRONG}
        for index in (opening, closing) if inside else ():
            types[index] = direction if direction in inside else context
            while index + 1 < len(types) and unicodedata.bidirectional(characters[index + 1]) == "NSM":
                types[index + 1], index = types[index], index + 1


def _neutral(types: list[str], before: str, after: str, direction: str) -> None:
    """Spaces and punctuation go with their neighbours if those agree, or else with the level (N1, N2)."""
    start = 0
    for index, kind in enumerate([*types, after]):
        if kind not in _NEUTRAL:
            if start < index:
                types[start:index] = [before if before == _STRONG[kind] else direction] * (index - start)
            start, before = index + 1, _STRONG[kind]
