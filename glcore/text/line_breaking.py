"""Where lines of text end."""

import re
import unicodedata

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


def clean(text: str) -> str:
    """Make every line end a plain one, join accents to their letters, and expand tabs."""
    text = unicodedata.normalize("NFC", text)
    return text if text.isprintable() else _NEWLINE.sub("\n", _INVISIBLE.sub("", text)).expandtabs(4)


def break_line(text: str, start: int, overflow: int) -> tuple[int, int]:
    """Where a line that is full at `overflow` ends, and where the next begins.

    A word that is too long for a line of its own is cut.
    """
    following = overflow
    while following < len(text) and text[following] in _SPACES:
        following += 1
    end = following
    if text[end : end + 1] in ("\n", ""):
        following += 1
    else:
        while end > start and not _BREAK.match(text, end):
            end -= 1
        end = following = end if end > start else following
    return start + len(text[start:end].rstrip(_SPACES)), following
