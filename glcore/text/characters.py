"""What Unicode says about characters: which need shaping, which show, and which a reader counts as one."""

import re
import unicodedata
from bisect import bisect_right
from functools import cache, lru_cache
from itertools import accumulate
from typing import Any

# Each pair starts and ends a range of scripts that run left to right, with a glyph for each character.
_UNSHAPED = (
    *(0x20, 0x590),  # Latin, Greek, Cyrillic and Armenian
    *(0x10A0, 0x1100),  # Georgian
    *(0x1D00, 0x2D00),  # more Latin and Greek; punctuation and symbols
    *(0x2E00, 0x3164, 0x3165, 0xA4D0),  # Chinese and Japanese, but for an invisible filler
    *(0xA640, 0xA800),  # more Cyrillic and Latin
    *(0xAC00, 0xD7A4),  # Korean syllables
    *(0xE000, 0xFB07),  # private use, as in icon fonts; more ideographs
    *(0xFE10, 0xFE70, 0xFF00, 0xFF9E, 0xFFE0, 0xFFEF),  # full-width and half-width forms
    *(0x20000, 0x40000),  # rare ideographs
    *(0xF0000, 0x110000),  # private use
)
# The same by ISO 15924 tag. "" is what belongs to no script.
PLAIN_SCRIPTS = frozenset(
    {"", "Latn", "Grek", "Cyrl", "Armn", "Geor", "Hani", "Hira", "Kana", "Bopo", "Hang"}
)
_NEVER_PLAIN = frozenset({"Mn", "Mc", "Me", "Cc", "Cf", "Zl", "Zp"})
_OTHER_LINE_END = re.compile("\r(?!\n)|[\v\f\x85\u2028\u2029]")


def is_plain(character: str) -> bool:
    """Whether its glyph and its place follow from it alone, and from kerning."""
    is_listed = bisect_right(_UNSHAPED, ord(character)) % 2 == 1
    return is_listed and unicodedata.category(character) not in _NEVER_PLAIN


def with_plain_line_ends(text: str) -> str:
    """The text at the same length, with "\\n" last in every kind of line end."""
    return _OTHER_LINE_END.sub("\n", text)


def clusters(text: str) -> list[str]:
    """The text cut into what readers see as single characters: Unicode's grapheme clusters."""
    # Left to \X, each flag in a row would count all those before it.
    found: list[str] = _compiled(r"\p{RI}\p{RI}(?=\p{RI})|\X").findall(text)
    return found


@lru_cache(maxsize=4096)
def visible_part(cluster: str) -> str:
    """A cluster without its controls, joiners and selectors, and with accents joined to their letters."""
    invisible = _compiled(r"(?![\t\n])[\p{Default_Ignorable_Code_Point}\p{Cc}]")
    return unicodedata.normalize("NFC", invisible.sub("", cluster))


def boundaries(text: str) -> list[int]:
    """The index at which each character that a reader counts begins, and then the text's length.

    What is invisible counts as part of the character before it.
    """
    pieces = clusters(text)
    starts = accumulate(map(len, pieces), initial=0)
    counted = [start for start, piece in zip(starts, pieces, strict=False) if visible_part(piece)]
    return [0, *counted[1:], len(text)] if counted else [len(text)]


@cache
def _compiled(pattern: str) -> Any:
    import regex  # Plain text never needs it.

    return regex.compile(pattern)
