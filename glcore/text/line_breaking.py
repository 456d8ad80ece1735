"""Where lines of text end."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate
from operator import add

_NEWLINE = re.compile("\r\n|[\n\r\v\f\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\xad\u200c-\u200f\u2060\ufe00-\ufe0f\ufeff]")
_SPACES = " \u200b\u3000"
# Kana, ideographs, Hangul and full-width forms, between any two of which a line may end.
_WIDE = "\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef\U00020000-\U0003ffff"
_NEVER_FIRST = re.escape(
    "、。，．・：；？！）」』】〕〉》］｝ー々ゝゞヽヾぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮ…”’,.:;?!)]}%"  # noqa: RUF001
)
_NEVER_LAST = re.escape("（「『【〔〈《［｛“‘([{")  # noqa: RUF001
_BREAK = re.compile(
    rf"(?<=[{_SPACES}])(?![{_SPACES}])"
    r"|(?<=\w[-\u2013\u2014])(?=[^\W\d])"
    rf"|(?:(?<=[{_WIDE}])|(?=[{_WIDE}]))(?<![{_NEVER_LAST}])(?![{_NEVER_FIRST}{_SPACES}])"
)


def clean_lines(text: str) -> list[str]:
    """Split at any kind of line end, join accents to their letters, and expand tabs."""
    text = unicodedata.normalize("NFC", text)
    if text.isprintable():
        return [text]
    return [line.expandtabs(4) for line in _NEWLINE.split(_INVISIBLE.sub("", text))]


def wrap_line(line: str, limit: float, advances: Iterable[float], kerning: Iterable[float]) -> Iterator[str]:
    """Break a line so that no part is wider than `limit`, given its advances and the kerning between them.

    A word that is too long for a line of its own is cut.
    """
    advances = list(advances)
    lefts = [0.0, *accumulate(map(add, advances, kerning))]
    rights = list(map(add, lefts, advances))
    start = 0
    while True:
        # The margin lets text fit a box of exactly its measured width.
        end = max(bisect_right(rights, lefts[start] + limit + 1e-9), start + 1)
        if end >= len(line):
            yield line[start:]
            return
        while end < len(line) and line[end] in _SPACES:
            end += 1
        if end < len(line):
            end = next((at for at in range(end, start, -1) if _BREAK.match(line, at)), end)
        yield line[start:end].rstrip(_SPACES)
        if end == len(line):
            return
        start = end
