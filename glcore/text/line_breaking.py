"""Where a line may end: Unicode's rules (UAX #14) from uniseg, and Thai words from BudouX."""

import unicodedata
from functools import cache, lru_cache
from typing import Any

_SPACES = " \r\u200b\u3000"  # These hang past the end of a wrapped line.
_CLOSERS = ".,:;!?)]}'\""
_ENDINGS, _BEGINNINGS, _WITHIN_WORDS = _CLOSERS + "-%", "([{'\"-+$#&", ".,'\""
_HEBREW = "\u0590"
_BEFORE, _AFTER = 6, 3  # how many characters around a place can bear on it, in any real text
_THAI, _AFTER_THAI = "\u0e01", "\u0e5c"  # Every script before Thai puts spaces between words.


def break_line(text: str, start: int, overflow: int, end: int) -> tuple[int, int]:
    """Where a line that is full at `overflow` ends, and where the next begins. Its paragraph ends at `end`.

    If it is all one word, both are -1.
    """
    following = next_line(text, overflow, end)
    if following <= end:
        while following > start and not may_break(text, following):
            following -= 1
        if following == start:
            return -1, -1
    last = min(following, end)
    while last > start and text[last - 1] in _SPACES:
        last -= 1
    return last, following


def next_line(text: str, index: int, end: int) -> int:
    """Where the line after a break begins: past any spaces and, if it is next, the paragraph's `end`."""
    while index < end and text[index] in _SPACES:
        index += 1
    return index + 1 if index == end else index


def may_break(text: str, index: int) -> bool:
    """Whether a line may begin at a character.

    The commonest cases are settled here, so that ordinary Western text never loads the libraries.
    """
    before, after = text[index - 1], text[index]
    if after == " " or before in "([{":
        return False
    if before == " ":
        word_end = index - 1
        while word_end > 0 and text[word_end] == " ":
            word_end -= 1
        if (_is_in_word(after) or after in _BEGINNINGS) and (
            _is_in_word(text[word_end]) or text[word_end] in _ENDINGS
        ):
            return True
    elif _is_in_word(before):
        if _is_in_word(after) or after in _ENDINGS:
            return False
    elif before < "\x7f":
        if after in _CLOSERS or (_is_in_word(after) and before in _WITHIN_WORDS):
            return False
        is_hyphen = before == "-" and index > 1 and text[index - 2] < _HEBREW and _is_in_word(text[index - 2])
        if is_hyphen and _is_in_word(after) and after.isalpha():
            return True
    near = text[max(index - _BEFORE, 0) : index], text[index : index + _AFTER]
    if _THAI <= before < _AFTER_THAI and _THAI <= after < _AFTER_THAI:
        return _starts_thai_word(*near)
    return _unicode_allows("".join(map(_stand_in, near[0])), "".join(map(_stand_in, near[1])))


def _is_in_word(character: str) -> bool:
    return character < _THAI and character.isalnum() and not "\u02b0" <= character <= "\u02ff"


@lru_cache(maxsize=8192)
def _unicode_allows(before: str, after: str) -> bool:
    from uniseg.linebreak import line_break_breakables

    return bool(list(line_break_breakables(before + after))[len(before)])


@lru_cache(maxsize=16384)
def _stand_in(character: str) -> str:
    """One character for all that the rules treat alike, so that most questions have been asked before."""
    from uniseg.linebreak import line_break

    traits = line_break(character), unicodedata.category(character), unicodedata.east_asian_width(character)
    return _stand_ins.setdefault(traits, character)


_stand_ins: dict[object, str] = {}


@lru_cache(maxsize=8192)
def _starts_thai_word(before: str, after: str) -> bool:
    # A mark, a trailing vowel or the sign of repetition never begins one, and a leading vowel never ends one.
    if unicodedata.category(after[0]) == "Mn" or after[0] in "ฯะาำๅๆ" or before.endswith(tuple("เแโใไ")):
        return False
    length = 0
    for word in _thai_parser().parse(before + after):
        length += len(word)
        if length >= len(before):
            break
    return length == len(before)


@cache
def _thai_parser() -> Any:
    import budoux

    return budoux.load_default_thai_parser()
